package systems

import (
	"github.com/throng/throng/components"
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
	if w.W.DiedLastTick {
		// The flag lasts one tick, so it cannot wait for a row that is not running.
		holding = w.Live()
	}
	holding = w.NonZero(holding, t.Held)
	if holding.Empty() {
		return
	}
	memory.Open(w.Batch, t)
	if w.W.DiedLastTick {
		w.sift(holding, w.aboutGone)
	}
	var list batch.List
	rows := expiring.And(holding).Rows(&list)
	memory.Warm(rows)
	for _, i := range rows {
		memory.Expire(i, w.Now)
	}
	w.sift(due.And(holding), func(sel batch.Mask, goals *state.Goals) batch.Mask { return w.invalid(&m.Validator, sel, goals) })
}

// valid selects the new goals that pass the validators. One that does not is never stored, so it
// pushes no other out, moves no bound copy and is not shared.
func (w *worker) valid(m *brain.Memory, sel batch.Mask, goals *state.Goals) batch.Mask {
	if m.Validator.Any && sel.Any() {
		sel.Remove(w.invalid(&m.Validator, sel, goals))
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
	for slot := memory.Type.Capacity - 1; slot >= 0; slot-- {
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

// invalid tests each goal's actor where it really is. A goal with no actor is tested by its place
// alone, and a team's agent, which has no place, tests only tags and conditions.
func (w *worker) invalid(v *brain.Validator, sel batch.Mask, goals *state.Goals) batch.Mask {
	defer w.Release(w.Mark())
	var list batch.List
	ids, at, sensed, valid := w.NewWords(), w.NewWhereabouts(), w.NewWords(), sel
	splitGoals(sel.Rows(&list), goals, ids, sensed, at)
	unseen := sel
	if v.Implied {
		unseen.Remove(batch.Is(sel, sensed, w.Now))
	}
	if unseen.Any() {
		rows := unseen.Rows(&list)
		if places := w.W.Gather(rows, ids, at); places.Any() {
			unseen.Remove(places)
			rows = unseen.Rows(&list)
		}
		for n := range v.Tags {
			valid.Remove(unseen.AndNot(w.Tagged(unseen, rows, at, &v.Tags[n])))
		}
	}
	if v.Holds != nil && valid.Any() {
		outer := w.Goal
		w.Goal = w.NewScope()
		w.Goal.Reset(goals, valid)
		valid = v.Holds(&w.Context, valid)
		w.Goal = outer
	}
	if w.Table.Kind == state.Bodiless {
		return sel.AndNot(valid)
	}
	own, actor := w.Sensor.OwnSite(valid), state.Ref{IDs: ids, X: &at.X, Y: &at.Y}
	if v.Within != nil {
		distance := w.NewFloats()
		w.Sensor.Distances(valid, distance, &own, &actor)
		valid = batch.Less(valid, distance, v.Within)
	}
	if v.Sight {
		valid = w.Sensor.InSight(valid, &own, &actor)
	}
	return sel.AndNot(valid)
}

// splitGoals copies the parts of goals that a validator needs to columns.
//
//go:noinline
func splitGoals(rows []uint8, all *state.Goals, actors, sensed *batch.Words, at *state.Whereabouts) {
	goals, ids, ticks, x, y := all[:], actors[:], sensed[:], at.X[:], at.Y[:]
	for _, i := range rows {
		g := &goals[i]
		ids[i], ticks[i], x[i], y[i] = uint32(g.Actor()), g.Sensed(), g.At().X, g.At().Y
	}
}

// insert adds one goal to the open memory, if it is valid and there is room.
func (w *worker) insert(m *brain.Memory, i uint8, slot int, goal components.Goal, until uint32) bool {
	defer w.Release(w.Mark())
	goals := w.NewScope().Goals
	goals[i] = goal
	return w.valid(m, batch.One(i), goals).Any() && w.Memory.Insert(i, slot, &goals[i], until)
}
