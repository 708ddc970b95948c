package link

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"
)

// Charter is what the processes of a world agree on, by name.
type Charter map[string]string

// ErrAmended says that the charter has changed since it was read, and must be read again.
var ErrAmended = errors.New("another process has changed the charter")

const charterKey = "charter"

// storedCharter is where a world's charter is, and the revision that was last read.
type storedCharter struct {
	bucket   jetstream.KeyValue
	revision uint64
}

// Charter reads the charter of the world. If there is none, it founds the world with the one given.
func (l *Link) Charter(ctx context.Context, founding Charter) (Charter, error) {
	text, err := json.Marshal(founding)
	if err != nil {
		return nil, err
	}
	c := &l.charter
	if c.bucket, err = l.bucket(ctx, jetstream.KeyValueConfig{Bucket: "throng_" + l.World}); err != nil {
		return nil, err
	}
	err = l.persist(ctx, "reading the charter", func(ctx context.Context) (err error) {
		if c.revision, err = c.bucket.Create(ctx, charterKey, text); !errors.Is(err, jetstream.ErrKeyExists) {
			return err
		}
		entry, err := c.read(ctx)
		if err == nil {
			text, c.revision = entry.Value(), entry.Revision()
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	var stored Charter
	if err := json.Unmarshal(text, &stored); err != nil {
		return nil, fmt.Errorf("the charter of the world %q is damaged: %w", l.World, err)
	}
	return stored, nil
}

func (c *storedCharter) read(ctx context.Context) (jetstream.KeyValueEntry, error) {
	entry, err := c.bucket.Get(ctx, charterKey)
	if errors.Is(err, jetstream.ErrKeyNotFound) {
		return nil, fmt.Errorf("a replica lacks it: %w", jetstream.ErrNoStreamResponse)
	}
	return entry, err
}

// checkCharter is ErrAmended if the charter is no longer the one that was read.
func (l *Link) checkCharter(ctx context.Context) error {
	return l.persist(ctx, "reading the charter", func(ctx context.Context) error {
		entry, err := l.charter.read(ctx)
		if err == nil && entry.Revision() > l.charter.revision {
			return ErrAmended
		}
		return err
	})
}

// replaceCharter is ErrAmended if another write came first, which may be an earlier try of its own.
func (l *Link) replaceCharter(ctx context.Context, next Charter) error {
	text, err := json.Marshal(next)
	if err != nil {
		return err
	}
	return l.persist(ctx, "writing the charter", func(ctx context.Context) error {
		_, err := l.charter.bucket.Update(ctx, charterKey, text, l.charter.revision)
		if wrongSequence(err) {
			return ErrAmended
		}
		return err
	})
}
