package systems

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/batch"
	"github.com/throng/throng/internal/brain"
	"github.com/throng/throng/internal/program"
	"github.com/throng/throng/internal/state"
)

// validate drops the goals that have run out, whose actor is gone, or that fail a validator.
func (w *worker) validate(m *brain.Memory, active batch.Mask) {
	t, memory := m.Type, &w.Memory
	holding := active
	if w.tick.purge {
		// The flag lasts one tick, so it cannot wait for a row that is not running.
		holding = w.Live()
	}
	if holding = w.NonZero(holding, t.Count); holding.Empty() {
		return
	}
	memory.Open(w.Batch, t)
	if w.tick.purge {
		w.sift(holding, w.orphaned)
	}
	if holding = holding.And(active); t.Expires != program.None {
		var list batch.List
		for _, i := range w.Over(holding, t.Expires).Rows(&list) {
			memory.Expire(i, w.Now)
		}
	}
	if !m.Validator.Any {
		return
	}
	due := w.Due(holding, m.Validation)
	w.sift(due, func(sel batch.Mask, goals *state.Goals) batch.Mask { return w.invalid(&m.Validator, sel, goals) })
	w.validateNew(m, due)
}

// validateNew tests the goals made on this tick, except in rows that have just had all theirs tested.
// It takes as many at once as are in different rows.
func (w *worker) validateNew(m *brain.Memory, tested batch.Mask) {
	defer w.Release(w.Mark())
	memory, waiting, slots := &w.Memory, w.NewScope(), w.NewWords()
	flush := func() {
		if waiting.Has.Any() {
			var list batch.List
			for _, i := range w.invalid(&m.Validator, waiting.Has, waiting.Goals).Rows(&list) {
				memory.Drop(i, int(slots[i]))
			}
			waiting.Has = batch.Mask{}
		}
	}
	for _, n := range w.novel {
		if n.memory != m || tested.Has(n.row) {
			continue
		}
		if waiting.Has.Has(n.row) {
			flush()
		}
		if slot, found := memory.Find(n.row, n.actor); found {
			waiting.Goals[n.row], slots[n.row] = memory.Slots[slot][n.row], uint32(slot)
			waiting.Has.Set(n.row)
		}
	}
	flush()
}

// sift drops the goals of the open memory that a test selects. It takes one slot at a time for all
// rows, from the last, so that a drop moves only goals that have been tested.
func (w *worker) sift(sel batch.Mask, test func(batch.Mask, *state.Goals) batch.Mask) {
	memory := &w.Memory
	var list batch.List
	for slot := len(memory.Slots) - 1; slot >= 0 && sel.Any(); slot-- {
		if has := sel.AndNot(batch.AtMost(sel, memory.Count, uint32(slot))); has.Any() {
			for _, i := range test(has, memory.Slots[slot]).Rows(&list) {
				memory.Drop(i, slot)
			}
		}
	}
}

// whereabouts finds the actors of some goals, and selects the rows in which there is none to find.
func (w *worker) whereabouts(sel batch.Mask, goals *state.Goals) (ids *batch.Words, at *state.Whereabouts, missing batch.Mask) {
	var list batch.List
	rows := sel.Rows(&list)
	ids, at = w.NewWords(), w.NewWhereabouts()
	for _, i := range rows {
		ids[i] = uint32(goals[i].Actor())
	}
	return ids, at, w.W.Gather(rows, ids, at)
}

// orphaned selects the goals whose actor has been destroyed.
func (w *worker) orphaned(sel batch.Mask, goals *state.Goals) batch.Mask {
	defer w.Release(w.Mark())
	ids, _, missing := w.whereabouts(sel, goals)
	return batch.AnyBits(missing, ids, ^uint32(0))
}

// invalid tests each goal's actor where it really is. A goal with no actor is tested by its place
// alone, and a team's agent, which has no place, tests only tags.
func (w *worker) invalid(v *brain.Validator, sel batch.Mask, goals *state.Goals) batch.Mask {
	defer w.Release(w.Mark())
	_, at, places := w.whereabouts(sel, goals)
	valid := sel.AndNot(places)
	for n := range v.Tags {
		valid = w.Tagged(valid, at, &v.Tags[n])
	}
	var list batch.List
	if valid.Add(places); w.Table.Kind == state.Bodiless {
		return sel.AndNot(valid)
	}
	if places.Any() {
		for _, i := range places.Rows(&list) {
			at.X[i], at.Y[i] = goals[i].At().X, goals[i].At().Y
		}
	}
	x, y := w.XY()
	if v.Within != nil {
		distance := w.NewFloats()
		batch.Distance(valid, distance, x, y, &at.X, &at.Y)
		valid = batch.Less(valid, distance, v.Within)
	}
	if v.Sight {
		for _, i := range valid.Rows(&list) {
			if !w.W.Visible(grid.Point{X: x[i], Y: y[i]}, grid.Point{X: at.X[i], Y: at.Y[i]}) {
				valid.Clear(i)
			}
		}
	}
	return sel.AndNot(valid)
}
