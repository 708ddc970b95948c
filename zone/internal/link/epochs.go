package link

import (
	"context"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"
)

// Epochs has the tick at which each epoch of a world began, but for the first. Each amendment of the charter
// begins one, and every record is marked with the number of its own. The messages that an epoch has stored
// for ticks of the next are void.
type Epochs []uint32

// Since is the first tick of the present epoch.
func (e Epochs) Since() uint32 { return e.start(len(e)) }

func (e Epochs) start(epoch int) uint32 {
	if epoch == 0 {
		return 0
	}
	return e[epoch-1]
}

// EarlierMessages visits the messages that the zone was sent in earlier epochs, from a tick on.
func (l *Link) EarlierMessages(ctx context.Context, from uint32, visit func(tick uint32, data []byte) error) error {
	for _, zone := range l.Neighbours {
		stream, err := l.streamOf(ctx, zone)
		if err == nil {
			err = l.readEarlier(ctx, stream, zone, from, func(r record) error { return visit(r.tick, r.data) })
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readEarlier is EarlierMessages for one neighbour. That may have stopped short of the end of an epoch.
func (l *Link) readEarlier(ctx context.Context, stream jetstream.Stream, zone int, next uint32, visit func(record) error) error {
	return l.readAll(ctx, stream, l.route(zone, l.Zone), func(r record) error {
		if r.epoch >= len(l.Epochs) || r.tick >= l.Epochs[r.epoch] || r.tick < next {
			return nil
		}
		if next = max(next, l.Epochs.start(r.epoch)); r.tick > next {
			return errMissing(next, r.first, r.tick)
		}
		next++
		if err := visit(r); err != nil {
			return fmt.Errorf("message %d: %w", r.first, err)
		}
		return nil
	})
}

// ReceiveEarlier is Receive for a tick before the present epoch. A neighbour that never sent for it gives no data.
func (l *Link) ReceiveEarlier(tick uint32) []Message {
	messages := make([]Message, len(l.peers))
	for n, p := range l.peers {
		if r, sent := p.earlier[tick]; sent {
			messages[n], p.taken = Message{r.data, r.sum, r.first}, r.first
			delete(p.earlier, tick)
		}
	}
	return messages
}

// StoreDeparted stores, for a zone whose checkpoint is from before the present epoch, who has left it since.
func (l *Link) StoreDeparted(ctx context.Context, data []byte) error {
	return l.write(ctx, l.subject(l.Zone, "departed"), &record{tick: l.Epochs.Since(), data: data}, true)
}

// Departed is what StoreDeparted has stored for the present epoch.
func (l *Link) Departed(ctx context.Context) ([]byte, error) {
	subject := l.subject(l.Zone, "departed")
	var found *record
	err := l.readAll(ctx, l.stream, subject, func(r record) error {
		if r.epoch == len(l.Epochs) {
			found = &r
		}
		return nil
	})
	if err != nil {
		return nil, err
	} else if found == nil {
		return nil, fmt.Errorf("reading %s: the record is missing", subject)
	}
	return found.data, nil
}
