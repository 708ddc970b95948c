package sense

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/base/radix"
	"github.com/throng/throng/internal/engine/state"
)

// Stimuli is the stimuli of one tick, sorted for delivery.
type Stimuli struct {
	all state.Stream[state.Stimulus]
	// summaries is indexed like all.
	summaries []Summary
	// direct holds batch<<40 | row<<32 | place in all, in order. Batches are numbered through the world.
	direct []uint64
	// broadcasts is indexed by event, and is nil for one that has never been sent with a radius. sent lists those
	// that have been on this tick.
	broadcasts, sent []*broadcasts
	// audiences is indexed like the tables.
	audiences []audience
}

// Hearing is the events that mean something to an archetype.
type Hearing struct {
	// All is set if every event does. Otherwise it is those in Events, which is sorted.
	All    bool
	Events []int32
	// Combined are those that it adds up, of which it must miss none.
	Combined []int32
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
	for _, kind := range p.sent {
		kind.clear()
	}
	p.sent = p.sent[:0]
	warmListeners(s, &p.all)
	if s.Program.Config.GoesStraight() && !s.HeardOfShots {
		s.HeardOfShots = namesAShot(s, &p.all)
	}
	var radius, reach2 float32
	for n := range p.all.Len() {
		source, m := p.all.At(n)
		p.summaries[n] = Summary{m.Event, 0, m.Magnitude, source, m.From, m.Team, m.Relation, m.HasAbout}
		if m.Radius > 0 {
			if m.Radius != radius {
				radius, reach2 = m.Radius, fmath.Reach2(m.Radius)
			}
			p.summaries[n].reach2 = reach2
			p.broadcast(s, m, n)
		} else if r, ok := s.Find(m.To); ok && p.audiences[r.Table.Index()].Hears(m.Event) {
			p.direct = append(p.direct, uint64(p.audiences[r.Table.Index()].firstBatch*batch.Size+r.Index)<<32|uint64(n))
		}
	}
	sorter.Sort(p.direct)
	for _, kind := range p.sent {
		kind.build()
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

// namesAShot reports whether some stimulus can make a goal about a shot. One that is about another actor makes none about its source.
func namesAShot(w *state.World, stimuli *state.Stream[state.Stimulus]) bool {
	isShot := func(actor ecs.Entity) bool {
		r, exists := w.Find(actor)
		return exists && r.Table.Shot
	}
	for source, m := range stimuli.All() {
		if isShot(cmp.Or(m.AboutActor, source)) || slices.ContainsFunc(m.Payload[:], func(p state.PayloadActor) bool { return p.Actor != 0 && isShot(p.Actor) }) {
			return true
		}
	}
	return false
}
