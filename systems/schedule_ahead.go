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

// lookAhead starts on the columns of the table's next batch, with its goals if it is likely to think.
// The list lasts until the table's last batch, or the end of the job.
func (w *worker) lookAhead() {
	t, a := w.Table, &w.Ahead
	w.warmed, w.nextWarmed = w.nextWarmed, false
	if t.Len() <= cachedRows || w.Block+1 == t.Blocks() || w.tick.work.steps&think == 0 {
		a.Clear()
		return
	}
	if a.Len() == 0 {
		w.listColumns(state.Batch{Table: t})
	}
	next, think := state.Batch{Table: t, Block: w.Block + 1}, w.brain.Think
	a.Start(next.Block)
	if next.InTurn(batch.One(batch.Size/2), think, w.Now%think.Period).Any() {
		w.nextWarmed = true
		for _, goalType := range t.GoalTypes {
			a.WantGoals(next.Held(goalType))
		}
	}
}

func (w *worker) listColumns(first state.Batch) {
	for _, c := range first.Table.WordColumns {
		if c != nil {
			batch.Want(&w.Ahead.Ahead, c.Block(0))
		}
	}
	for _, c := range first.Table.FloatColumns {
		if c != nil {
			batch.Want(&w.Ahead.Ahead, c.Block(0))
		}
	}
	if len(first.Table.GoalTypes) > 0 {
		batch.Want(&w.Ahead.Ahead, first.Goals(program.Bound))
	}
}

// warmTargets reads the rows that commands are about to change, while those are still in the order
// of space.
//
//go:noinline
func warmTargets(w *state.World) (sum float32) {
	for _, cmd := range w.Pending.Commands.All() {
		if r, ok := w.Find(cmd.Target); ok && cmd.Op == state.ModifyStat {
			sum += r.Float(w.Stats.All[cmd.Index].Base)
		}
	}
	return sum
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

// warmGoals reads the goals of the rows that are about to think, hear or lose one.
func (w *worker) warmGoals(awake batch.Mask) {
	if w.Table.Len() <= cachedRows || w.warmed {
		return
	}
	busy, _ := w.due(awake)
	busy.Add(w.inbox.any.Or(w.expiring(awake)))
	var list batch.List
	for _, m := range w.brain.Memories {
		held := w.Held(m.Type)
		held.Warm(w.NonZero(busy, m.Type.Held).Rows(&list))
	}
}
