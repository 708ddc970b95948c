package systems

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// verdict remembers where a group's conditions hold, so that its behaviors share one evaluation.
type verdict struct {
	round, trial uint64
	// holds is for the group's own conditions, and admits for those of its parents too.
	asked, holds    batch.Mask
	reached, admits batch.Mask
}

// inPool selects the rows in which a behavior is offered, and no modifier disables it.
func (w *worker) inPool(e *brain.Entry, sel batch.Mask) batch.Mask {
	return e.Enabled(&w.Context, w.offered(e, sel))
}

// offered selects the rows in which some source of a behavior is open, whatever its group's conditions.
func (w *worker) offered(e *brain.Entry, sel batch.Mask) (open batch.Mask) {
	for n := range e.Sources {
		open.Add(e.Sources[n].Open(&w.Context, sel))
	}
	return open
}

// cool selects the rows in which a behavior is not on cooldown.
func (w *worker) cool(e *brain.Entry, sel batch.Mask) batch.Mask {
	marked := sel.And(w.ReadFlags(e.Cooling))
	if marked.Empty() {
		return sel
	}
	over := w.Over(marked, e.Cooled)
	if w.thinker.observer == nil {
		w.Flags(e.Cooling).Remove(over)
	}
	return sel.AndNot(marked).Or(over)
}

// admit selects the rows in which a candidate's shared conditions and preconditions hold, and its
// abort conditions do not.
func (w *worker) admit(e *brain.Entry, sel batch.Mask) batch.Mask {
	c, observer := &w.Context, w.thinker.observer
	w.thinker.trial++
	var admitted batch.Mask
	for n := range e.Sources {
		open := e.Sources[n].Open(c, sel.AndNot(admitted))
		if group := e.Sources[n].Group; group != nil && open.Any() {
			open = w.groupAdmits(group, open)
		}
		admitted.Add(open)
	}
	if admitted.Any() {
		observer.applies(Preconditions)
		admitted = e.Admit(c, admitted)
	}
	if e.Abort != nil && admitted.Any() {
		observer.applies(AbortConditions)
		w.Admitting = true
		admitted.Remove(e.Abort(c, admitted))
		w.Admitting = false
	}
	return admitted
}

func (w *worker) groupAdmits(g *brain.PoolGroup, sel batch.Mask) batch.Mask {
	t := &w.thinker
	v := &t.groups[g.Index]
	if v.trial != t.trial {
		v.trial, v.reached, v.admits = t.trial, batch.Mask{}, batch.Mask{}
		if v.round != t.round || g.UsesGoal {
			v.round, v.asked, v.holds = t.round, batch.Mask{}, batch.Mask{}
		}
	}
	open := sel.AndNot(v.reached)
	v.reached.Add(open)
	if !g.Root && open.Any() {
		shut := open
		for _, parent := range g.Parents {
			shut.Remove(w.groupAdmits(parent, shut))
		}
		open.Remove(shut)
	}
	if ask := open.AndNot(v.asked); ask.Any() {
		v.asked.Add(ask)
		v.holds.Add(g.Holds(&w.Context, ask))
	}
	if t.observer != nil {
		t.observer.testedGroup(g, open, v.holds)
	}
	v.admits.Add(open.And(v.holds))
	return sel.And(v.admits)
}

// begin starts a behavior that has not been through admission, with its goal if there is one.
func (w *worker) begin(e *brain.Entry, sel batch.Mask) {
	var goals *eval.Scope
	if e.Pick != program.None {
		goals = w.NewScope()
		w.brain.Picks[e.Pick].Select(&w.Context, sel, goals)
	}
	e.Begin(&w.Context, sel, goals)
}

// beginDefault starts the default behavior.
func (w *worker) beginDefault(sel batch.Mask) {
	if observer := w.thinker.observer; observer == nil {
		w.begin(w.brain.Default, sel)
		w.Flags(program.Fallback).Add(sel)
	} else if sel.Any() {
		observer.starts(w.brain.Default, ByDefault)
	}
}

// obey starts the behaviors that the host has forced, and selects their rows. It drops a request that the dead cannot follow.
func (w *worker) obey(awake batch.Mask) (obeying batch.Mask) {
	forced := w.NonZero(awake, program.Forced)
	if forced.Empty() {
		return forced
	}
	observer, numbers := w.thinker.observer, w.Words(program.Forced)
	for rest := forced; rest.Any(); {
		number, rows := state.Peel(&rest, numbers)
		obeying.Add(w.brain.Pool[number-1].Able(&w.Context, rows))
	}
	if observer != nil {
		if obeying.Any() {
			observer.starts(w.brain.Pool[numbers[obeying.First()]-1], Forced)
		}
		return obeying
	}
	w.UseBound()
	w.brain.Abort(&w.Context, obeying)
	for rest := obeying; rest.Any(); {
		number, rows := state.Peel(&rest, numbers)
		w.begin(w.brain.Pool[number-1], rows)
	}
	batch.FillWords(forced, numbers, 0)
	return obeying
}
