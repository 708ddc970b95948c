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
	a, awake := w.brain, w.Flags(program.Awake)
	if a.GlobalAbort != nil && awake.Any() {
		stopped := a.GlobalAbort(&w.Context, *awake)
		a.Abort(&w.Context, stopped)
		awake.Remove(stopped)
	}
	var modified batch.Mask
	if a.Modifiable {
		modified = awake.And(*w.Flags(program.Rethink))
	}
	rest := modified
	if len(a.Abortable) > fewAbortable {
		rest = *awake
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

// abortIf aborts a behavior in the rows of ending, and in those where its own conditions hold.
func (w *worker) abortIf(e *brain.Entry, rows, ending batch.Mask) {
	if rows = rows.AndNot(ending); e.Abort != nil && rows.Any() {
		e.Resume(&w.Context, rows)
		ending = ending.Or(e.Abort(&w.Context, rows))
	}
	e.End(&w.Context, ending, state.Aborted)
}

// withdrawn selects the rows in which a modifier has disabled a behavior, or no longer injects it.
func (w *worker) withdrawn(e *brain.Entry, sel batch.Mask) batch.Mask {
	if sel.Empty() {
		return sel
	}
	offered := w.offered(e, sel).Or(sel.And(*w.Flags(program.Fallback)))
	if len(e.Ways) == 0 {
		offered = sel
	}
	return sel.AndNot(e.Enabled(&w.Context, offered))
}

// offered selects the rows in which some way into the pool is open, whatever its group's conditions.
func (w *worker) offered(e *brain.Entry, sel batch.Mask) (open batch.Mask) {
	for n := range e.Ways {
		open.Add(e.Ways[n].Open(&w.Context, sel))
	}
	return open
}
