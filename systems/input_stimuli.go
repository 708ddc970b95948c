package systems

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// delivery is the stimuli of one tick, sorted for delivery.
type delivery struct {
	stimuli state.Stream[state.Stimulus]
	// direct holds batch<<40 | row<<32 | place in stimuli, in order.
	direct []uint64
	// Broadcasts, which are the stimuli with a radius, are indexed by their centre, the loud ones
	// apart, so that one of those does not widen everybody's search among the quiet.
	broadcasts [2]broadcasts
	// summaries is indexed like stimuli.
	summaries []summary
}

// summary is all of a stimulus that most listeners need, in half a cache line.
type summary struct {
	event             int32
	reach2, magnitude float32
	source            ecs.Entity
	from              grid.Point
	team              uint32
	relation          defs.Relation
	// about is set if the stimulus says what it is about.
	about bool
}

type broadcasts struct {
	spatial.Index
	loudest, reach2 float32
	count           int
	// alike is set if all are the one event, with one radius and for anyone.
	alike  bool
	event  int32
	blocks []*broadcastBlock
	parts  []spatial.Part
}

type broadcastBlock struct {
	x, y batch.Floats
	// ids are places in stimuli, from 1.
	ids batch.Words
}

const (
	quietRadius = 16
	// broadcastCrowd is how many stimuli from one cell a listener examines.
	broadcastCrowd = 64
)

func (p *delivery) sort(s *sim.Sim, k *work) {
	p.stimuli.Clear()
	p.stimuli.Fit(s.World.Pending.Stimuli.Len())
	p.stimuli, s.World.Pending.Stimuli = s.World.Pending.Stimuli, p.stimuli
	if room := p.stimuli.Room(); cap(p.summaries) < room || cap(p.summaries) > 2*room+1024 {
		p.direct, p.summaries = make([]uint64, 0, room), make([]summary, 0, room)
	}
	p.direct, p.summaries = p.direct[:0], p.summaries[:p.stimuli.Len()]
	for n := range p.broadcasts {
		p.broadcasts[n].count, p.broadcasts[n].loudest = 0, 0
	}
	warmListeners(s.World, &p.stimuli)
	var radius, reach2 float32
	for n := range p.stimuli.Len() {
		source, m := p.stimuli.At(n)
		p.summaries[n] = summary{m.Event, 0, m.Magnitude, source, m.From, m.Team, m.Relation, m.HasAbout}
		if m.Radius > 0 {
			if m.Radius != radius {
				radius, reach2 = m.Radius, fmath.Reach2(m.Radius)
			}
			p.summaries[n].reach2 = reach2
			tier := &p.broadcasts[0]
			if m.Radius > quietRadius {
				tier = &p.broadcasts[1]
			}
			tier.add(s, m, n)
		} else if r, ok := s.World.Find(m.To); ok && s.Brain(r) != nil && s.Brain(r).Listens(m.Event) {
			p.direct = append(p.direct, uint64(k.first[r.Table.Index()]*batch.Size+r.Index)<<32|uint64(n))
		}
	}
	s.Sorter.Sort(p.direct)
	for n := range p.broadcasts {
		p.broadcasts[n].build()
	}
}

// directTo is the part of direct that is for one batch.
func (p *delivery) directTo(batchNumber int) []uint64 {
	from, _ := slices.BinarySearch(p.direct, uint64(batchNumber)<<40)
	rest := p.direct[from:]
	to := 0
	for to < len(rest) && rest[to]>>40 == uint64(batchNumber) {
		to++
	}
	return rest[:to]
}

func (h *broadcasts) add(s *sim.Sim, m *state.Stimulus, place int) {
	if h.count == len(h.blocks)*batch.Size {
		h.blocks = append(h.blocks, new(broadcastBlock))
	}
	b, i, at := h.blocks[h.count/batch.Size], uint8(h.count), s.World.OnMap(m.Center)
	b.x[i], b.y[i], b.ids[i] = at.X, at.Y, uint32(place+1)
	h.alike = m.Relation == defs.Anyone && (h.count == 0 || h.alike && m.Event == h.event && m.Radius == h.loudest)
	h.event = m.Event
	h.count, h.loudest = h.count+1, max(h.loudest, m.Radius)
}

func (h *broadcasts) build() {
	if h.count == 0 {
		return
	}
	h.parts, h.reach2 = h.parts[:0], fmath.Reach2(h.loudest)
	for n, b := range h.blocks[:(h.count+batch.Size-1)/batch.Size] {
		h.parts = append(h.parts, spatial.Part{Sel: batch.FirstN(h.count - n*batch.Size), X: &b.x, Y: &b.y, ID: &b.ids})
	}
	h.Build(state.CellShift, broadcastCrowd, h.parts)
}
