package systems

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/batch"
	"github.com/throng/throng/internal/program"
	"github.com/throng/throng/internal/state"
)

// A world too large for the cache spends much of a tick waiting for memory. Nothing here changes a
// result: it only reads early, in an order that lets the waits overlap.

// cachedRows is a size of table or world that stays in the cache from one tick to the next.
const cachedRows = 8192

// lookAhead lists the columns of the table's next batch, with its goals if it is likely to think.
func (w *worker) lookAhead() {
	w.Ahead.Clear()
	t, next := w.Table, state.Batch{Table: w.Table, Block: w.Block + 1}
	if t.Len() <= cachedRows || next.Block == t.Blocks() || w.tick.work.steps&think == 0 || len(t.GoalTypes) == 0 {
		return
	}
	if think := w.brain.Think; w.ReadWords(think.Phase)[batch.Size-1] == w.Now%think.Period {
		for _, scan := range w.brain.Scans[:min(1, len(w.brain.Scans))] {
			for _, slot := range scan.Type.Slots[:min(4, len(scan.Type.Slots))] {
				batch.Want(&w.Ahead, next.Goals(slot))
			}
		}
	}
	batch.Want(&w.Ahead, next.Goals(program.Bound))
	for _, c := range t.FloatColumns {
		if c != nil {
			batch.Want(&w.Ahead, c.Block(next.Block))
		}
	}
	for _, c := range t.WordColumns {
		if c != nil {
			batch.Want(&w.Ahead, c.Block(next.Block))
		}
	}
}

// warmDirectory reads the directory of actors in order, before agents read it at random.
//
//go:noinline
func warmDirectory(w *ecs.World) (sum int) {
	const perLine = 8
	for slot, slots := 0, w.Cursor().Slots; slot < slots; slot += perLine {
		_, row, _ := w.Locate(ecs.Entity(slot))
		sum += row
	}
	return sum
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

// warmListeners reads each message, and the directory's entry for its listener.
//
//go:noinline
func warmListeners(w *state.World, mail *state.Stream[state.Message]) (sum int) {
	for _, m := range mail.All() {
		_, row, _ := w.ECS.Locate(m.To)
		sum += row + int(m.Team)
	}
	return sum
}

// warmGoals reads the first goals of some rows, before a loop that branches on them.
//
//go:noinline
func warmGoals(m *state.Memory, rows []uint8) (sum uint32) {
	for _, goals := range m.Slots[:min(len(m.Slots), 3)] {
		for _, i := range rows {
			sum += goals[i].Sensed()
		}
	}
	return sum
}
