package sense

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/base/radix"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// Stimuli is the stimuli of one tick, sorted for delivery.
type Stimuli struct {
	all state.Stream[state.Stimulus]
	// summaries is indexed like all.
	summaries []Summary
	// direct holds batch<<40 | row<<32 | place in all, in order. Batches are numbered through the world.
	direct []uint64
	// Broadcasts, which are the stimuli with a radius, are indexed by their centre, the loud ones
	// apart, so that one of those does not widen everybody's search among the quiet.
	broadcasts [2]broadcasts
	// audiences is indexed like the tables.
	audiences []audience
}

// Hearing is the events that mean something to an archetype.
type Hearing struct {
	// All is set if every event does. Otherwise it is those in Events, which is sorted.
	All    bool
	Events []int32
}

// Hears reports whether an event is one of them.
func (h *Hearing) Hears(event int32) bool {
	_, found := slices.BinarySearch(h.Events, event)
	return found || h.All
}

// audience is a table as a listener, and the number of its first batch on this tick.
type audience struct {
	Hearing
	firstBatch int
}

// Listen says what the agents of a table hear. Those of any other table hear nothing.
func (w *World) Listen(t *state.Table, hearing Hearing) {
	w.Stimuli.cover(w.state)
	w.Stimuli.audiences[t.Index()].Hearing = hearing
}

// cover gives every table an audience, and numbers their batches.
func (p *Stimuli) cover(w *state.World) {
	batches := 0
	for n, t := range w.Tables {
		if n == len(p.audiences) {
			p.audiences = append(p.audiences, audience{})
		}
		p.audiences[n].firstBatch = batches
		batches += t.Blocks()
	}
}

// At is the stimulus at a place, and its source.
func (p *Stimuli) At(place uint32) (ecs.Entity, *state.Stimulus) { return p.all.At(int(place)) }

// Summaries has that of the stimulus at each place.
func (p *Stimuli) Summaries() []Summary { return p.summaries }

// Summary is all of a stimulus that most listeners need, in half a cache line.
type Summary struct {
	Event     int32
	reach2    float32
	Magnitude float32
	Source    ecs.Entity
	From      grid.Point
	team      uint32
	relation  defs.Relation
	// HasAbout is set if the stimulus says what it is about.
	HasAbout bool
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
	// ids are places in all, from 1.
	ids batch.Words
}

const (
	quietRadius = 16
	// broadcastLimit is how many stimuli from one cell a listener examines.
	broadcastLimit = 64
)

// Deliver takes the pending stimuli, and sorts them for the sensors to fetch. Rows must not move until those have.
func (w *World) Deliver(sorter *radix.Sorter) {
	p, s := &w.Stimuli, w.state
	p.cover(s)
	p.all.Clear()
	p.all.Fit(s.Pending.Stimuli.Len())
	p.all, s.Pending.Stimuli = s.Pending.Stimuli, p.all
	if room := p.all.Room(); cap(p.summaries) < room || cap(p.summaries) > 2*room+1024 {
		p.direct, p.summaries = make([]uint64, 0, room), make([]Summary, 0, room)
	}
	p.direct, p.summaries = p.direct[:0], p.summaries[:p.all.Len()]
	for n := range p.broadcasts {
		p.broadcasts[n].count, p.broadcasts[n].loudest = 0, 0
	}
	warmListeners(s, &p.all)
	var radius, reach2 float32
	for n := range p.all.Len() {
		source, m := p.all.At(n)
		p.summaries[n] = Summary{m.Event, 0, m.Magnitude, source, m.From, m.Team, m.Relation, m.HasAbout}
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
		} else if r, ok := s.Find(m.To); ok && p.audiences[r.Table.Index()].Hears(m.Event) {
			p.direct = append(p.direct, uint64(p.audiences[r.Table.Index()].firstBatch*batch.Size+r.Index)<<32|uint64(n))
		}
	}
	sorter.Sort(p.direct)
	for n := range p.broadcasts {
		p.broadcasts[n].build()
	}
}

// directTo is the part of direct that is for one batch.
func (p *Stimuli) directTo(batchNumber int) []uint64 {
	from, _ := slices.BinarySearch(p.direct, uint64(batchNumber)<<40)
	rest := p.direct[from:]
	to := 0
	for to < len(rest) && rest[to]>>40 == uint64(batchNumber) {
		to++
	}
	return rest[:to]
}

func (h *broadcasts) add(s *state.World, m *state.Stimulus, place int) {
	if h.count == len(h.blocks)*batch.Size {
		h.blocks = append(h.blocks, new(broadcastBlock))
	}
	b, i, at := h.blocks[h.count/batch.Size], uint8(h.count), s.OnMap(m.Center)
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
	h.Build(cellShift, broadcastLimit, h.parts)
}

// warmListeners reads each stimulus, and the directory's entry for its listener.
//
//go:noinline
func warmListeners(w *state.World, stimuli *state.Stream[state.Stimulus]) (sum int) {
	for _, m := range stimuli.All() {
		_, row, _ := w.ECS.Locate(m.To)
		sum += row + int(m.Team)
	}
	return sum
}
