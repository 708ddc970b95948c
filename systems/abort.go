package systems

import (
	"github.com/throng/throng/internal/batch"
	"github.com/throng/throng/internal/brain"
	"github.com/throng/throng/internal/program"
	"github.com/throng/throng/internal/state"
)

// abort ends the behaviors that must not go on. An agent under a global abort does nothing more on
// this tick; any other goes on to choose again.
func (w *worker) abort() {
	a, active := w.brain, w.Flags(program.Active)
	if a.GlobalAbort != nil && active.Any() {
		stopped := a.GlobalAbort(&w.Context, *active)
		a.Abort(&w.Context, stopped)
		active.Remove(stopped)
	}
	var modified batch.Mask
	if a.Modifiable {
		modified = active.And(*w.Flags(program.Rethink))
	}
	rest := modified
	if a.Aborts {
		rest = *active
	}
	for rest = w.NonZero(rest, program.Running); rest.Any(); {
		e, rows := a.Peel(&w.Context, &rest)
		ending := w.withdrawn(e, rows.And(modified))
		if e.Abort != nil {
			e.Resume(&w.Context, rows)
			ending.Add(e.Abort(&w.Context, rows.AndNot(ending)))
		}
		e.End(&w.Context, ending, state.Aborted)
	}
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
