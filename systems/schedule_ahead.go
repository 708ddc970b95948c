package systems

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// A world too large for the cache spends much of a tick waiting for memory. Nothing here changes a
// result: it only reads early, in an order that lets the waits overlap.

// cachedRows is a size of table or world that stays in the cache from one tick to the next.
const cachedRows = 8192

// lookAhead starts on the columns of the table's next batch.
// The list lasts until the table's last batch, or the end of the job.
func (w *worker) lookAhead() {
	t, a := w.Table, &w.Ahead
	if t.Len() <= cachedRows || w.Block+1 == t.Blocks() || w.tick.work.steps&think == 0 {
		a.Clear()
		return
	}
	if a.Len() == 0 {
		w.listColumns(state.Batch{Table: t})
	}
	a.Start(w.Block + 1)
}

func (w *worker) listColumns(first state.Batch) {
	for id, c := range first.Table.WordColumns {
		if c != nil && !w.W.Program.Columns.Words.All[id].Seldom {
			batch.Want(&w.Ahead, c.Block(0))
		}
	}
	for id, c := range first.Table.FloatColumns {
		if c != nil && !w.W.Program.Columns.Floats.All[id].Seldom {
			batch.Want(&w.Ahead, c.Block(0))
		}
	}
	if len(first.Table.GoalTypes) > 0 {
		batch.Want(&w.Ahead, first.Goals(program.Bound))
	}
}

// warmTargets reads the rows that commands are about to change, while those are still in the order
// of space.
//
//go:noinline
func warmTargets(w *state.World) (sum float32) {
	for _, cmd := range w.Pending.Commands.All() {
		if r, ok := w.Find(cmd.Target); ok && cmd.Op == state.ModifyStat {
			sum += r.Float(w.Program.Stats.All[cmd.Index].Base)
		}
	}
	return sum
}
