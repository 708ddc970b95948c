package systems

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/goals"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// takeExpiring selects the rows in which a goal of some type may have run out, and leaves it to the validation of
// each type to say when the next will.
func (w *worker) takeExpiring(awake batch.Mask) (expiring batch.Mask) {
	if w.Table.HasWords(program.Expires) {
		expiring = w.Over(awake, program.Expires)
		batch.FillWords(expiring, w.Words(program.Expires), program.Forever)
	}
	return expiring
}

// validate drops the goals that have run out, whose actor is gone or dead, or that fail a validator.
func (w *worker) validate(m *brain.Memory, awake, expiring batch.Mask) {
	t, memory := m.Type, &w.Memory
	var due batch.Mask
	if m.Validator.Any {
		due = w.Due(awake, m.Validation)
	}
	if !t.Expiring {
		expiring = batch.Mask{}
	}
	holding := due.Or(expiring)
	someGone := w.W.DiedLastTick || w.W.ShotEndedLastTick && w.W.HeardOfShots && t.Heard
	if someGone {
		// The flag lasts one tick, so it cannot wait for a row that is not running.
		holding = w.Live()
	}
	holding = w.NonZero(holding, t.Held)
	if holding.Empty() {
		return
	}
	memory.Open(w.Batch, t)
	if someGone {
		w.sift(holding, w.aboutGone)
	}
	var list batch.List
	rows := expiring.And(holding).Rows(&list)
	memory.Warm(rows)
	for _, i := range rows {
		memory.Expire(i, w.Now)
	}
	w.sift(due.And(holding), func(sel batch.Mask, goals *state.Goals) batch.Mask {
		return m.Validator.Refuses(&w.Context, sel, goals)
	})
}

// valid selects the new goals that pass the validators. One that does not is never stored, so it
// pushes no other out, moves no bound copy and is not shared.
func (w *worker) valid(m *brain.Memory, sel batch.Mask, goals *state.Goals) batch.Mask {
	if m.Validator.Any && sel.Any() {
		sel.Remove(m.Validator.Refuses(&w.Context, sel, goals))
	}
	return sel
}

// sift drops the goals of the open memory that a test selects. It takes one slot at a time for all
// rows, from the last, so that a drop moves only goals that have been tested.
func (w *worker) sift(sel batch.Mask, test func(batch.Mask, *state.Goals) batch.Mask) {
	if sel.Empty() {
		return
	}
	defer w.Release(w.Mark())
	memory, inSlot := &w.Memory, w.NewScope().Goals
	var list batch.List
	for slot := goals.Slots(w.Batch, sel, memory.Type) - 1; slot >= 0; slot-- {
		if has := goals.WithSlot(w.Batch, sel, memory.Type, slot); has.Any() {
			memory.CopySlot(has.Rows(&list), slot, inSlot)
			for _, i := range test(has, inSlot).Rows(&list) {
				memory.Drop(i, slot)
			}
		}
	}
}

// aboutGone selects the goals whose actor has been destroyed, or is dead where the open memory holds no dead.
func (w *worker) aboutGone(sel batch.Mask, goals *state.Goals) (gone batch.Mask) {
	defer w.Release(w.Mark())
	var list batch.List
	ids := w.NewWords()
	for _, i := range sel.Rows(&list) {
		actor := goals[i].Actor()
		ids[i] = uint32(actor)
		if !w.W.ECS.Alive(actor) && actor != 0 {
			gone.Set(i)
		}
	}
	if !w.Memory.Type.Def.IncludeDead {
		gone.Add(w.DeadActors(sel, ids))
	}
	return gone
}

// refusesAsDead reports whether an actor is dead, and a goal type holds no dead.
func (w *worker) refusesAsDead(t *program.GoalType, actor ecs.Entity) bool {
	return w.W.HasDead && !t.Def.IncludeDead && w.W.IsDead(actor)
}

// insert adds one goal to the open memory, if it is valid and there is room.
func (w *worker) insert(m *brain.Memory, i uint8, slot int, goal state.Goal, until uint32) bool {
	defer w.Release(w.Mark())
	goals := w.NewScope().Goals
	goals[i] = goal
	return w.valid(m, batch.One(i), goals).Any() && w.Memory.Insert(i, slot, &goals[i], until)
}
