package snapshot

import (
	"errors"
	"fmt"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// succession is what becomes of a saved pool under an archetype, which may be nil.
type succession struct {
	// These are indexed by a place in the saved pool, from 1. numbers holds the new place, or 0.
	numbers []uint32
	changed []bool
}

func succeed(pool []behavior, a *brain.Archetype, p *prints) succession {
	places := map[string]uint32{}
	if a != nil {
		for _, e := range a.Pool {
			places[e.Def.Name] = e.Number
		}
	}
	s := succession{[]uint32{0}, []bool{false}}
	for _, b := range pool {
		s.numbers, s.changed = append(s.numbers, places[b.name]), append(s.changed, places[b.name] == 0 || p.structure(b.name) != b.print)
	}
	return s
}

func poolOf(a *brain.Archetype, p *prints) (pool []behavior) {
	if a != nil {
		for _, e := range a.Pool {
			pool = append(pool, behavior{e.Def.Name, p.structure(e.Def.Name)})
		}
	}
	return pool
}

// stoppage is a behavior that was running in the image, and is gone.
type stoppage struct {
	row      int
	behavior string
	event    state.Event
}

var errPool = errors.New("an agent runs a behavior that is not in its pool")

// translatePool renumbers the Running and Forced columns, and stops the behaviors that have left the pool.
func (f *filler) translatePool() error {
	pool := f.saved.pool
	if !f.within(program.Team, len(f.W.Teams)-1) {
		return errors.New("an actor is of no known team")
	}
	if !f.within(program.Running, len(pool)) || !f.within(program.Forced, len(pool)) {
		return errPool
	}
	for place, number := range f.numbers {
		if number == 0 {
			continue
		}
		if err := f.carryOver(uint32(place), f.brain.Pool[number-1]); err != nil {
			return fmt.Errorf("behavior %q: %w", pool[place-1].name, err)
		}
	}
	forced := f.wordRows(program.Forced)
	for n, number := range forced {
		forced[n] = f.numbers[number]
	}
	running := f.wordRows(program.Running)
	for n, number := range running {
		running[n] = f.numbers[number]
		if number != 0 && (running[n] == 0 || f.Kind == state.Bodiless && deposed(f.row(n), f.W.Program)) {
			f.stop(f.row(n), pool[number-1].name)
		}
	}
	return nil
}

// wordRows is nil for a column that the table lacks.
func (f *filler) wordRows(id program.WordID) []uint32 {
	if !f.HasWords(id) {
		return nil
	}
	return f.AddWords(id).Rows()
}

func (f *filler) within(id program.WordID, most int) bool {
	var found uint32
	for _, word := range f.wordRows(id) {
		found = max(found, word)
	}
	return uint64(found) <= uint64(most)
}

// stop wipes a behavior whose nodes no longer exist, and so cannot be aborted.
func (f *filler) stop(r state.Row, name string) {
	event := state.Event{Kind: state.Aborted}
	if r.Flag(program.HasGoal) && len(f.GoalTypes) > 0 {
		goal := r.Goal(program.Bound)
		event.Holds, event.Target, event.At = state.HoldsPlace, goal.Actor(), goal.At()
	}
	f.stopped, f.exact = append(f.stopped, stoppage{r.Index, name, event}), false
	clearSlots(r)
	unbind(r)
	for _, id := range [...]program.WordID{program.Running, program.Started, program.Claimed} {
		r.SetWord(id, 0)
	}
	r.SetFlag(program.Fallback, false)
}

// clearSlots leaves a row with no running node.
func clearSlots(r state.Row) {
	columns := &r.Table.W.Program.Columns
	for id, c := range r.Table.FloatColumns {
		if c != nil && isSlot(&columns.Floats.All[id]) {
			r.SetFloat(program.FloatID(id), 0)
		}
	}
	for id, c := range r.Table.WordColumns {
		if def := &columns.Words.All[id]; c != nil && isSlot(def) && !def.List {
			r.SetWord(program.WordID(id), 0)
		}
	}
	for id, c := range r.Table.FlagColumns {
		if c != nil && isSlot(&columns.Flags.All[id]) {
			r.SetFlag(program.FlagID(id), false)
		}
	}
}

func unbind(r state.Row) {
	for _, t := range r.Table.W.Program.GoalTypes.All {
		r.SetFlag(t.Binding, false)
	}
	r.SetFlag(program.HasGoal, false)
	r.SetFlag(program.Lost, false)
}

// dropActions takes some Go actions out of the nodes that a row is running, so that an abort does not end them.
func dropActions(r state.Row, e *brain.Entry, drop func(name string) bool) {
	for _, n := range e.Nodes {
		if action, is := n.Def.(defs.Action); is && drop(action.Name) {
			r.SetFlag(n.Flag, false)
		}
	}
}
