package link

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// duplicateWindow is how long the server remembers a write, so as not to store it again when it is retried.
const duplicateWindow = time.Minute

func (l *Link) streamName(zone int) string { return fmt.Sprintf("throng_%s_%d", l.World, zone) }

// streamOf opens the stream of a zone, and makes it if there is none.
func (l *Link) streamOf(ctx context.Context, zone int) (stream jetstream.Stream, err error) {
	name := l.streamName(zone)
	err = l.persist(ctx, "opening the stream "+name, func(ctx context.Context) (err error) {
		stream, err = l.js.CreateStream(ctx, jetstream.StreamConfig{Name: name, Subjects: []string{l.subject(zone, ">")},
			Storage: jetstream.FileStorage, Replicas: l.Replicas, Duplicates: duplicateWindow})
		if errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
			stream, err = l.js.Stream(ctx, name)
		}
		return err
	})
	return stream, err
}

// bucket opens a bucket, and makes it if there is none.
func (l *Link) bucket(ctx context.Context, config jetstream.KeyValueConfig) (bucket jetstream.KeyValue, err error) {
	config.Replicas, config.Storage = l.Replicas, jetstream.FileStorage
	err = l.persist(ctx, "opening the bucket "+config.Bucket, func(ctx context.Context) (err error) {
		if bucket, err = l.js.KeyValue(ctx, config.Bucket); errors.Is(err, jetstream.ErrBucketNotFound) {
			bucket, err = l.js.CreateKeyValue(ctx, config)
		}
		if errors.Is(err, jetstream.ErrBucketExists) {
			bucket, err = l.js.KeyValue(ctx, config.Bucket)
		}
		return err
	})
	return bucket, err
}

// streamOfBucket is the name of the stream that holds a bucket.
func streamOfBucket(bucket jetstream.KeyValue) string { return "KV_" + bucket.Bucket() }

// reconfigure updates a stream if edit reports that it has changed its config.
func (l *Link) reconfigure(ctx context.Context, name string, edit func(*jetstream.StreamConfig) bool) error {
	return l.persist(ctx, "configuring the stream "+name, func(ctx context.Context) error {
		stream, err := l.js.Stream(ctx, name)
		if err != nil {
			return err
		}
		if config := stream.CachedInfo().Config; edit(&config) {
			_, err = l.js.UpdateStream(ctx, config)
		}
		return err
	})
}

// replicate gives the zone's stream and the world's buckets the replicas that this process asks for. It takes
// none away, since a process that has left the option out must not make a world less safe.
func (l *Link) replicate(ctx context.Context) error {
	for _, name := range []string{l.streamName(l.Zone), streamOfBucket(l.charter.bucket), streamOfBucket(l.lease.bucket)} {
		err := l.reconfigure(ctx, name, func(config *jetstream.StreamConfig) bool {
			fewer := config.Replicas < l.Replicas
			config.Replicas = l.Replicas
			return fewer
		})
		if err != nil {
			return err
		}
	}
	return nil
}
