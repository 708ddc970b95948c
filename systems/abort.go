package systems

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// abort ends the behaviors that must not go on. An agent under a global abort does nothing more on
// this tick; any other goes on to choose again.
func (w *worker) abort() {
	awake := w.Flags(program.Awake)
	if stopped := w.stopped(*awake); stopped.Any() {
		w.brain.Abort(&w.Context, stopped)
		awake.Remove(stopped)
	}
	w.abortEach(*awake)
}

// stopped selects the rows in which a global abort condition holds.
func (w *worker) stopped(awake batch.Mask) batch.Mask {
	if w.brain.GlobalAbort == nil || awake.Empty() {
		return batch.Mask{}
	}
	return w.brain.GlobalAbort(&w.Context, awake)
}

// abortForDeath aborts the behaviors of the living in the dead, and those of the dead in the revived. It selects their rows.
func (w *worker) abortForDeath(awake batch.Mask) (aborted batch.Mask) {
	observer, wasDead, dead := w.thinker.observer, w.W.Program.WasDead, w.Dead(awake)
	revived := awake.And(w.ReadFlags(wasDead)).AndNot(dead)
	if observer == nil && w.Table.HasFlags(wasDead) {
		w.Flags(wasDead).Assign(awake, dead)
	}
	for rest := w.NonZero(dead.Or(revived), program.Running); rest.Any(); {
		e, rows := w.brain.Peel(&w.Context, &rest)
		rule := Death
		switch {
		case e.RunsOnlyDead:
			rows, rule = rows.And(revived), Revival
		case e.RunsDead:
			continue
		default:
			rows = rows.And(dead)
		}
		aborted.Add(rows)
		if observer == nil {
			e.End(&w.Context, rows, state.Aborted)
		} else if rows.Any() {
			observer.abortedBy = rule
		}
	}
	return aborted
}

// abortEach aborts the behaviors that a death or a revival ends, that a modifier has withdrawn, or whose own conditions hold.
func (w *worker) abortEach(awake batch.Mask) {
	a := w.brain
	if w.W.HasDead || a.RunsDead {
		awake.Remove(w.abortForDeath(awake))
	}
	awake = w.abortReconciled(awake)
	var modified batch.Mask
	if a.Modifiable {
		modified = awake.And(*w.Flags(program.Rethink))
	}
	rest := modified
	if len(a.Abortable) > fewAbortable {
		rest = awake
	} else {
		for _, e := range a.Abortable {
			w.abortIf(e, batch.Is(awake.AndNot(modified), w.Words(program.Running), e.Number), batch.Mask{})
		}
	}
	for rest = w.NonZero(rest, program.Running); rest.Any(); {
		e, rows := a.Peel(&w.Context, &rest)
		w.abortIf(e, rows, w.withdrawn(e, rows.And(modified)))
	}
}

// fewAbortable is how many behaviors are quicker to look for one by one than to sort all rows for.
const fewAbortable = 4

// abortIf aborts a behavior in the rows of withdrawn, and in those where its own conditions hold.
func (w *worker) abortIf(e *brain.Entry, rows, withdrawn batch.Mask) {
	var held batch.Mask
	rows.Remove(withdrawn)
	if e.Abort != nil && rows.Any() {
		e.Resume(&w.Context, rows)
		held = e.Abort(&w.Context, rows)
	}
	if observer := w.thinker.observer; observer != nil {
		observer.aborts(withdrawn, held)
		return
	}
	e.End(&w.Context, withdrawn.Or(held), state.Aborted)
}

// withdrawn selects the rows in which a modifier has disabled a behavior, or no longer injects it.
func (w *worker) withdrawn(e *brain.Entry, sel batch.Mask) batch.Mask {
	if sel.Empty() {
		return sel
	}
	offered := w.offered(e, sel).Or(sel.And(*w.Flags(program.Fallback)))
	if len(e.Sources) == 0 {
		offered = sel
	}
	return sel.AndNot(e.Enabled(&w.Context, offered))
}
