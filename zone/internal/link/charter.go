package link

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/nats-io/nats.go/jetstream"
)

// Charter is what all the processes of a world must have alike, by name.
type Charter map[string]string

// ErrMismatch is the error of a process that does not fit the world that it would join.
var ErrMismatch = errors.New("this process does not fit the world")

const charterKey = "charter"

// agree founds the world, or else compares its charter with this process's.
func (l *Link) agree(ctx context.Context, own Charter) error {
	// Asked once, so that a server without JetStream is an error and not a wait.
	if _, err := l.js.AccountInfo(ctx); errors.Is(err, jetstream.ErrJetStreamNotEnabled) || errors.Is(err, jetstream.ErrJetStreamNotEnabledForAccount) {
		return err
	}
	text, err := json.Marshal(own)
	if err != nil {
		return err
	}
	bucket, err := l.bucket(ctx, jetstream.KeyValueConfig{Bucket: "throng_" + l.World})
	if err != nil {
		return err
	}
	err = l.persist(ctx, "reading the charter", func(ctx context.Context) error {
		if _, err := bucket.Create(ctx, charterKey, text); !errors.Is(err, jetstream.ErrKeyExists) {
			return err
		}
		entry, err := bucket.Get(ctx, charterKey)
		if errors.Is(err, jetstream.ErrKeyNotFound) {
			return fmt.Errorf("a replica lacks it: %w", jetstream.ErrNoStreamResponse)
		} else if err == nil {
			text = entry.Value()
		}
		return err
	})
	if err != nil {
		return err
	}
	var founded Charter
	if err := json.Unmarshal(text, &founded); err != nil {
		return fmt.Errorf("the charter of the world %q is damaged: %w", l.World, err)
	}
	if differences := founded.differences(own); len(differences) > 0 {
		return fmt.Errorf("%w %q: %s", ErrMismatch, l.World, strings.Join(differences, "; "))
	}
	return nil
}

func (c Charter) differences(own Charter) (list []string) {
	names := maps.Clone(own)
	maps.Copy(names, c)
	for _, name := range slices.Sorted(maps.Keys(names)) {
		if c[name] != own[name] {
			list = append(list, fmt.Sprintf("the %s is %q here and %q there", name, own[name], c[name]))
		}
	}
	return list
}

// bucket opens a bucket, and makes it if there is none.
func (l *Link) bucket(ctx context.Context, config jetstream.KeyValueConfig) (bucket jetstream.KeyValue, err error) {
	config.Replicas, config.Storage = l.Replicas, jetstream.FileStorage
	err = l.persist(ctx, "opening the bucket "+config.Bucket, func(ctx context.Context) (err error) {
		if bucket, err = l.js.KeyValue(ctx, config.Bucket); errors.Is(err, jetstream.ErrBucketNotFound) {
			bucket, err = l.js.CreateKeyValue(ctx, config)
		}
		return err
	})
	return bucket, err
}
