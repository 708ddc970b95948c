package sense

import (
	"math"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

const (
	quietRadius = 16
	// broadcastLimit is how many stimuli of one event from one cell a listener examines, unless the event combines.
	broadcastLimit = 64
)

// broadcasts is the stimuli of one event that have a radius, indexed by their centre. The loud ones are
// apart, so that one of those does not widen everybody's search among the quiet.
type broadcasts struct {
	event int32
	limit int
	tiers [2]tier
}

type tier struct {
	spatial.Index
	loudest, reach2 float32
	count           int
	// alike is set if all have one radius, and are for anyone.
	alike  bool
	blocks []*broadcastBlock
	parts  []spatial.Part
}

type broadcastBlock struct {
	x, y batch.Floats
	// ids are places in all, from 1.
	ids batch.Words
}

// broadcast files the stimulus at a place with the others of its event.
func (p *Stimuli) broadcast(s *state.World, m *state.Stimulus, place int) {
	for len(p.broadcasts) <= int(m.Event) {
		p.broadcasts = append(p.broadcasts, nil)
	}
	kind := p.broadcasts[m.Event]
	if kind == nil {
		kind = &broadcasts{event: m.Event, limit: broadcastLimit}
		if slices.Contains(s.Program.Combined, s.Program.Labels.List[m.Event]) {
			kind.limit = math.MaxInt32
		}
		p.broadcasts[m.Event] = kind
	}
	if kind.count() == 0 {
		p.sent = append(p.sent, kind)
	}
	tier := &kind.tiers[0]
	if m.Radius > quietRadius {
		tier = &kind.tiers[1]
	}
	tier.add(s, m, place)
}

func (b *broadcasts) count() int { return b.tiers[0].count + b.tiers[1].count }

func (b *broadcasts) clear() {
	for n := range b.tiers {
		b.tiers[n].count, b.tiers[n].loudest = 0, 0
	}
}

func (b *broadcasts) build() {
	for n := range b.tiers {
		b.tiers[n].build(b.limit)
	}
}

func (t *tier) add(s *state.World, m *state.Stimulus, place int) {
	if t.count == len(t.blocks)*batch.Size {
		t.blocks = append(t.blocks, new(broadcastBlock))
	}
	b, i, at := t.blocks[t.count/batch.Size], uint8(t.count), s.OnMap(m.Center)
	b.x[i], b.y[i], b.ids[i] = at.X, at.Y, uint32(place+1)
	t.alike = m.Relation == defs.Anyone && (t.count == 0 || t.alike && m.Radius == t.loudest)
	t.count, t.loudest = t.count+1, max(t.loudest, m.Radius)
}

func (t *tier) build(limit int) {
	if t.count == 0 {
		return
	}
	t.parts, t.reach2 = t.parts[:0], fmath.Reach2(t.loudest)
	for n, b := range t.blocks[:(t.count+batch.Size-1)/batch.Size] {
		t.parts = append(t.parts, spatial.Part{Sel: batch.FirstN(t.count - n*batch.Size), X: &b.x, Y: &b.y, ID: &b.ids})
	}
	t.Build(cellShift, limit, t.parts)
}
