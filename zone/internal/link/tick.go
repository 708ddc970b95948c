package link

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// ErrDiverged is the error of a replay that has not arrived at what the zone told its neighbours before.
var ErrDiverged = errors.New("the replay has diverged from the run that it repeats")

// peer is a neighbour.
type peer struct {
	zone   int
	stream jetstream.Stream
	// sent marks the last part that was stored for it before this process took over.
	sent mark

	// records has its messages, one for each tick. taken is the first sequence of the last one taken.
	records chan record
	taken   uint64
	// earlier has, by tick, those from before the present epoch that the zone has yet to take.
	earlier map[uint32]record
}

// has reports whether the message for a tick was stored before this process took over.
func (p *peer) has(tick uint32) bool {
	return p.sent.parts > 0 && (tick < p.sent.tick || tick == p.sent.tick && p.sent.part == p.sent.parts)
}

// readAhead bounds the parts, and the records, that wait for a zone which is catching up.
const readAhead = 16

// Resume reads what earlier processes have done from a tick on, and starts to read the neighbours' messages.
func (l *Link) Resume(ctx context.Context, tick uint32) error {
	since := l.Epochs.Since()
	l.inputs, l.decided = map[uint32]record{}, since
	err := l.readAll(ctx, l.stream, l.subject(l.Zone, "input"), func(r record) error {
		if r.tick < tick {
			l.lastInput = r.last
		} else {
			l.inputs[r.tick], l.decided = r, max(r.tick+1, since)
		}
		return nil
	})
	for n := 0; n < len(l.Neighbours) && err == nil; n++ {
		p := &peer{zone: l.Neighbours[n], records: make(chan record, readAhead)}
		l.peers = append(l.peers, p)
		if err = l.findSent(ctx, p); err == nil {
			err = l.listen(ctx, p, max(tick, since))
		}
		if err == nil && tick < since {
			p.earlier = map[uint32]record{}
			err = l.readEarlier(ctx, p.stream, p.zone, tick, func(r record) error {
				p.earlier[r.tick] = r
				return nil
			})
		}
	}
	return err
}

func (l *Link) findSent(ctx context.Context, p *peer) error {
	last, err := l.last(ctx, l.route(l.Zone, p.zone))
	if last == nil {
		return err
	}
	if p.sent, err = markOf(last.Sequence, last.Header); err != nil {
		return fmt.Errorf("reading %s: %w", last.Subject, err)
	}
	l.decided = max(l.decided, p.sent.tick+1)
	if p.sent.epoch < len(l.Epochs) {
		p.sent = mark{}
	}
	return nil
}

// listen starts to read a neighbour's messages, from the first that its stream still has.
func (l *Link) listen(ctx context.Context, p *peer, tick uint32) (err error) {
	if p.stream, err = l.streamOf(ctx, p.zone); err != nil {
		return err
	}
	subject := l.route(p.zone, l.Zone)
	var parts jetstream.MessagesContext
	err = l.persist(ctx, "reading "+subject, func(ctx context.Context) error {
		consumer, err := p.stream.OrderedConsumer(ctx, jetstream.OrderedConsumerConfig{FilterSubjects: []string{subject}})
		if err == nil {
			parts, err = consumer.Messages(jetstream.PullMaxMessages(readAhead), jetstream.PullHeartbeat(patience))
		}
		return err
	})
	if err == nil {
		context.AfterFunc(l.alive, parts.Stop)
		l.background.Go(func() { l.stop(fmt.Errorf("reading %s: %w", subject, l.gather(p, parts, tick))) })
	}
	return err
}

// gather passes on one message for each tick from next on, until it fails or the link stops.
func (l *Link) gather(p *peer, parts jetstream.MessagesContext, next uint32) error {
	for message := new(assembly); ; {
		m, err := parts.Next()
		if err != nil {
			return err
		}
		about, err := m.Metadata()
		if err != nil {
			return err
		}
		mark, err := markOf(about.Sequence.Stream, m.Headers())
		switch {
		case err != nil:
			return err
		case mark.epoch != len(l.Epochs):
		case mark.tick > next:
			// A successor trims what it no longer needs.
			return cmp.Or(l.checkFence(l.alive), errMissing(next, about.Sequence.Stream, mark.tick))
		case mark.tick == next && message.add(mark, about.Sequence.Stream, m.Data()):
			next++
			select {
			case p.records <- message.record:
			case <-l.alive.Done():
				return l.Stopped()
			}
		}
	}
}

func errMissing(tick uint32, sequence uint64, found uint32) error {
	return fmt.Errorf("the message for tick %d is missing, and message %d is for tick %d", tick, sequence, found)
}

// Decided reports whether an earlier process has fixed the input of a tick.
func (l *Link) Decided(tick uint32) bool { return tick < l.decided }

// Input is the input of a tick: the one that was fixed before, or else what take gives, once it is stored.
func (l *Link) Input(ctx context.Context, tick uint32, take func() []byte) ([]byte, error) {
	r := l.inputs[tick]
	delete(l.inputs, tick)
	if !l.Decided(tick) && take != nil {
		if r = (record{tick: tick, data: take()}); len(r.data) > 0 {
			if err := l.write(ctx, l.subject(l.Zone, "input"), &r, true); err != nil {
				return nil, err
			}
		}
	}
	l.lastInput = max(l.lastInput, r.last)
	return r.data, nil
}

// Message is for a neighbour, or from one.
type Message struct {
	Data []byte
	// Sum is compared when a replay comes to the last tick that was sent.
	Sum uint32
	// Sequence is where a message that has come in starts in its sender's stream.
	Sequence uint64
}

// Send stores the message for each neighbour, in their order, unless an earlier process has.
//
// The first is fenced, and storing it fixes the tick's input. The others follow from that, so whoever
// writes them writes the same, and they go at once and unfenced.
func (l *Link) Send(ctx context.Context, tick uint32, messages []Message) error {
	for n, p := range l.peers {
		if p.sent.parts > 0 && p.sent.tick == tick && p.sent.sum != messages[n].Sum {
			return fmt.Errorf("%w: the message for zone %d differs", ErrDiverged, p.zone)
		}
	}
	send := func(n int) error {
		if p := l.peers[n]; !p.has(tick) {
			return l.write(ctx, l.route(l.Zone, p.zone), &record{tick: tick, sum: messages[n].Sum, data: messages[n].Data}, n == 0)
		}
		return nil
	}
	if len(messages) == 0 {
		return nil
	}
	if err := send(0); err != nil {
		return err
	}
	var others sync.WaitGroup
	faults := make([]error, len(messages))
	for n := 1; n < len(messages); n++ {
		others.Go(func() { faults[n] = send(n) })
	}
	others.Wait()
	return cmp.Or(faults...)
}

// Receive waits for the next message of each neighbour, and gives them in their order.
func (l *Link) Receive(ctx context.Context) ([]Message, error) {
	messages, wait := make([]Message, 0, len(l.peers)), l.newWait()
	reports := time.NewTicker(patience / 4)
	defer reports.Stop()
	for len(messages) < len(l.peers) && l.ended(ctx) == nil {
		select {
		case r := <-l.peers[len(messages)].records:
			l.peers[len(messages)].taken = r.first
			messages = append(messages, Message{r.data, r.sum, r.first})
		case <-reports.C:
			wait.report(l.silent(len(messages)), nil)
		case <-ctx.Done():
		case <-l.alive.Done():
		}
	}
	return messages, l.ended(ctx)
}

// silent lists the neighbours, from one on, that have nothing waiting.
func (l *Link) silent(from int) (zones []int) {
	for _, p := range l.peers[from:] {
		if len(p.records) == 0 {
			zones = append(zones, p.zone)
		}
	}
	return zones
}
