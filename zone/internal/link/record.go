package link

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// record is an input, a message or a checkpoint. It is stored as one part, or as several if it is large.
type record struct {
	epoch int
	tick  uint32
	// sum is the writer's own.
	sum  uint32
	data []byte
	// first and last are the sequences of its parts.
	first, last uint64
}

// header marks each part with its record's tick and sum, its own number from 1, and the number of parts.
const header, headerForm = "Throng-Record", "tick %d sum %d part %d of %d"

// epochHeader has the number of a record's epoch, unless that is 0.
const epochHeader = "Throng-Epoch"

const (
	// largestPart keeps a checkpoint from holding up for long the messages that are written beside it.
	largestPart = 256 << 10
	// headerRoom is more than the headers of a part take, which count toward the server's limit.
	headerRoom = 512
)

func (l *Link) partSize() int {
	return int(min(max(l.js.Conn().MaxPayload()-headerRoom, 1), largestPart))
}

// write stores a record, each part once the one before it is acknowledged, and notes its sequences. Unless
// it is fenced, it goes through even if another process has taken the zone over.
func (l *Link) write(ctx context.Context, subject string, r *record, fenced bool) error {
	size := l.partSize()
	parts := max((len(r.data)+size-1)/size, 1)
	// The parts of two processes must not be mixed.
	fenced = fenced || parts > 1
	for part := 1; part <= parts; part++ {
		m := &nats.Msg{Subject: subject, Data: r.data[(part-1)*size : min(part*size, len(r.data))],
			Header: nats.Header{header: {fmt.Sprintf(headerForm, r.tick, r.sum, part, parts)}}}
		if len(l.Epochs) > 0 {
			m.Header.Set(epochHeader, strconv.Itoa(len(l.Epochs)))
		}
		id := subject + " " + strconv.FormatUint(l.fence, 10) + " " + strconv.FormatUint(uint64(r.tick), 10) + " " + strconv.Itoa(part)
		sequence, err := l.publish(ctx, m, id, fenced)
		if err != nil {
			return err
		}
		if r.last = sequence; part == 1 {
			r.first = sequence
		}
	}
	return nil
}

func (l *Link) publish(ctx context.Context, m *nats.Msg, id string, fenced bool) (sequence uint64, err error) {
	options := []jetstream.PublishOpt{jetstream.WithMsgID(id), jetstream.WithRetryAttempts(0)}
	if fenced {
		options = append(options, jetstream.WithExpectLastSequenceForSubject(l.fence, l.subject(l.Zone, "holder")))
	}
	err = l.persist(ctx, "writing to "+m.Subject, func(ctx context.Context) error {
		if fenced {
			l.fenced.Lock()
			defer l.fenced.Unlock()
		}
		ack, err := l.js.PublishMsg(ctx, m, options...)
		if err == nil {
			sequence = ack.Sequence
		}
		return err
	})
	if wrongSequence(err) {
		l.stop(ErrLeaseLost)
		return 0, ErrLeaseLost
	}
	return sequence, err
}

// mark is what the header of a part says.
type mark struct {
	tick, sum   uint32
	part, parts int
	epoch       int
}

func markOf(sequence uint64, h nats.Header) (m mark, err error) {
	if _, err := fmt.Sscanf(h.Get(header), headerForm, &m.tick, &m.sum, &m.part, &m.parts); err != nil || m.part < 1 || m.part > m.parts {
		return m, fmt.Errorf("message %d is damaged, or is not a zone's: its header %s is %q", sequence, header, h.Get(header))
	}
	if m.epoch, err = strconv.Atoi(cmp.Or(h.Get(epochHeader), "0")); err != nil || m.epoch < 0 {
		return m, fmt.Errorf("message %d is damaged: its header %s is %q", sequence, epochHeader, h.Get(epochHeader))
	}
	return m, nil
}

// assembly puts the parts on one subject together. A record that its writer did not finish is dropped.
type assembly struct {
	record
	have mark
}

// add takes the next part, and reports whether it completes the record. A part that was retried after the server
// had forgotten it comes twice, and then does not follow on.
func (a *assembly) add(m mark, sequence uint64, data []byte) bool {
	expected := a.have
	expected.part++
	switch {
	case m.part == 1:
		a.record = record{epoch: m.epoch, tick: m.tick, sum: m.sum, data: data[:len(data):len(data)], first: sequence}
	case m == expected:
		a.data = append(a.data, data...)
	default:
		return false
	}
	a.have, a.last = m, sequence
	return m.part == m.parts
}

// last is the last message on a subject of the zone's stream, or nil.
func (l *Link) last(ctx context.Context, subject string) (*jetstream.RawStreamMsg, error) {
	return l.get(ctx, subject, func(ctx context.Context) (*jetstream.RawStreamMsg, error) {
		return l.stream.GetLastMsgForSubject(ctx, subject)
	})
}

func (l *Link) get(ctx context.Context, subject string, get func(context.Context) (*jetstream.RawStreamMsg, error)) (m *jetstream.RawStreamMsg, err error) {
	err = l.persist(ctx, "reading "+subject, func(ctx context.Context) (err error) {
		if m, err = get(ctx); errors.Is(err, jetstream.ErrMsgNotFound) {
			return nil
		}
		return err
	})
	return m, err
}

// readAll visits the complete records on a subject.
func (l *Link) readAll(ctx context.Context, stream jetstream.Stream, subject string, visit func(record) error) error {
	var parts assembly
	for next := uint64(1); ; {
		m, err := l.get(ctx, subject, func(ctx context.Context) (*jetstream.RawStreamMsg, error) {
			return stream.GetMsg(ctx, next, jetstream.WithGetMsgSubject(subject))
		})
		if m == nil {
			return err
		}
		mark, err := markOf(m.Sequence, m.Header)
		if err == nil && parts.add(mark, m.Sequence, m.Data) {
			err = visit(parts.record)
		}
		if err != nil {
			return fmt.Errorf("reading %s: %w", subject, err)
		}
		next = m.Sequence + 1
	}
}
