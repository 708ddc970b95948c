package link

import (
	"context"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"
)

// LastCheckpoint is the last complete one, or nil, and the tick that is the next to run from it.
func (l *Link) LastCheckpoint(ctx context.Context) (data []byte, tick uint32, err error) {
	var last record
	err = l.readAll(ctx, l.stream, l.subject(l.Zone, "checkpoint"), func(r record) error {
		last = r
		return nil
	})
	if err == nil && last.epoch < len(l.Epochs) && last.tick > l.Epochs.Since() {
		err = fmt.Errorf("a process of an earlier release has stored a checkpoint for tick %d, after the world was upgraded at tick %d", last.tick, l.Epochs.Since())
	}
	return last.data, last.tick, err
}

// cut is a subject that is needed only from a sequence on.
type cut struct {
	stream  jetstream.Stream
	subject string
	from    uint64
}

// StoreCheckpoint starts to store the checkpoint from which a tick is the next to run, and then to trim the
// streams behind it. data is called on another goroutine. The result is closed when all is done, or the link
// has stopped with the cause.
func (l *Link) StoreCheckpoint(tick uint32, data func() []byte) <-chan struct{} {
	cuts := []cut{{l.stream, l.subject(l.Zone, "input"), l.lastInput + 1}, {l.stream, l.subject(l.Zone, "holder"), l.fence}}
	if len(l.Epochs) > 0 && tick >= l.Epochs.Since() {
		cuts = append(cuts, cut{l.stream, l.subject(l.Zone, "departed"), l.fence})
	}
	for _, p := range l.peers {
		// The last message stays, since it tells its writer's successor how far that had got.
		cuts = append(cuts, cut{p.stream, l.route(p.zone, l.Zone), p.taken})
	}
	done := make(chan struct{})
	l.background.Go(func() {
		defer close(done)
		subject, r := l.subject(l.Zone, "checkpoint"), record{tick: tick, data: data()}
		err := l.write(l.alive, subject, &r, true)
		if err == nil {
			err = l.trim(append(cuts, cut{l.stream, subject, r.first}))
		}
		if err != nil {
			l.stop(err)
		}
	})
	return done
}

func (l *Link) trim(cuts []cut) error {
	for _, c := range cuts {
		// To the server, a purge up to 0 is one of everything.
		if c.from <= 1 {
			continue
		}
		err := l.persist(l.alive, "trimming "+c.subject, func(ctx context.Context) error {
			return c.stream.Purge(ctx, jetstream.WithPurgeSubject(c.subject), jetstream.WithPurgeSequence(c.from))
		})
		if err != nil {
			return err
		}
	}
	return nil
}
