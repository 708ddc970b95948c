package snapshot

import (
	"errors"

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
		s.numbers, s.changed = append(s.numbers, places[b.name]), append(s.changed, places[b.name] == 0 || p.behaviors[b.name] != b.print)
	}
	return s
}

func poolOf(a *brain.Archetype, p *prints) (pool []behavior) {
	if a != nil {
		for _, e := range a.Pool {
			pool = append(pool, behavior{e.Def.Name, p.behaviors[e.Def.Name]})
		}
	}
	return pool
}

// stoppage is a behavior that was running in the image, and cannot carry on.
type stoppage struct {
	row      int
	behavior string
	event    state.Event
}

var errPool = errors.New("an agent runs a behavior that is not in its pool")

// translatePool renumbers the Running and Forced columns, and stops the behaviors that have changed.
func (f *filler) translatePool() error {
	pool := f.saved.pool
	if !f.within(program.Team, len(f.W.Teams)-1) {
		return errors.New("an actor is of no known team")
	}
	if !f.within(program.Running, len(pool)) || !f.within(program.Forced, len(pool)) {
		return errPool
	}
	forced := f.wordRows(program.Forced)
	for n, number := range forced {
		forced[n] = f.numbers[number]
	}
	running := f.wordRows(program.Running)
	for n, number := range running {
		running[n] = f.numbers[number]
		if number != 0 && (f.changed[number] || f.Kind == state.Bodiless && deposed(f.row(n), f.W.Program)) {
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
	w, event := f.W, state.Event{Kind: state.Aborted}
	if r.Flag(program.HasGoal) && len(f.GoalTypes) > 0 {
		goal := r.Goal(program.Bound)
		event.Holds, event.Target, event.At = state.HoldsPlace, goal.Actor(), goal.At()
	}
	f.stopped, f.exact = append(f.stopped, stoppage{r.Index, name, event}), false
	for id := range f.WordColumns {
		if def := w.Program.Columns.Words.All[id]; def.Role == program.Instance && !def.List {
			r.SetWord(program.WordID(id), 0)
		}
	}
	for id := range f.FlagColumns {
		if w.Program.Columns.Flags.All[id].Role == program.Instance {
			r.SetFlag(program.FlagID(id), false)
		}
	}
	r.SetWord(program.Running, 0)
	for _, flag := range [...]program.FlagID{program.Fallback, program.HasGoal, program.Lost} {
		r.SetFlag(flag, false)
	}
}
