package systems

import (
	"math"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
)

// considerAfterFailures considers a candidate for the selected rows that may have failed to reach some goal. Of the
// rows in which it is not cooling, it selects the rest.
func (w *worker) considerAfterFailures(e *brain.Entry, sel, cool batch.Mask) batch.Mask {
	if e.Pick == program.None {
		return cool
	}
	hindered := w.NonZero(cool, program.Unreached)
	sel = hindered.Or(e.CoolOnlyForUnreached(&w.Context, sel.AndNot(cool)))
	if sel.Empty() {
		return cool
	}
	t, retargeting := &w.thinker, sel.And(w.Incumbent)
	leaving := w.PassedOver(retargeting.And(*w.Flags(program.HasGoal)), e.GoalType, w.Goals(program.Bound))

	// A running behavior does not defend a goal that it cannot reach against its own others.
	undefended := leaving.AndNot(t.led)
	t.unscored.Remove(undefended)
	batch.Splat(undefended, t.best, float32(math.Inf(-1)))
	served := w.tryGoals(e, sel, false)
	t.unscored.Add(undefended.AndNot(t.led))

	served.Add(retargeting.AndNot(leaving).AndNot(*w.Flags(program.Lost)))
	w.tryGoals(e, hindered.AndNot(served), true)
	return cool.AndNot(hindered)
}

// tryGoals tries a candidate with the goals that are passed over, or with the others. It selects the rows in which
// some goal was admitted.
func (w *worker) tryGoals(e *brain.Entry, sel batch.Mask, passedOver bool) (admitted batch.Mask) {
	c, pick, mark := &w.Context, &w.brain.Picks[e.Pick], w.Mark()
	try := func(goals *eval.Scope) {
		rows := w.PassedOver(goals.Has, e.GoalType, goals.Goals)
		if !passedOver {
			rows = goals.Has.AndNot(rows)
		}
		admitted.Add(w.try(e, rows, goals))
		w.Release(mark)
	}
	if pick.Selector != defs.BestGoal {
		goals := w.NewScope()
		pick.Select(c, sel, goals)
		try(goals)
		return admitted
	}
	for slot := range e.GoalType.Capacity {
		goals, ok := pick.Eligible(c, sel, slot)
		if !ok {
			break
		}
		try(goals)
	}
	return admitted
}
