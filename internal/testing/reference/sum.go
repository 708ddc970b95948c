package reference

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
)

// overGoals builds a sum of a place, as a vector, over the goals that pass a condition and give one. It counts those too.
func (c *compiler) overGoals(goalType string, value defs.Target, filter defs.Condition) func(*actor) (x, y, count float32) {
	defer c.drawForIt()()
	t, where, place := c.goalTypes[goalType], c.condition(filter), c.target(value)
	c.reads = append(c.reads, t)
	return func(a *actor) (x, y, count float32) {
		outer := a.scope
		for g := range a.known(t) {
			a.goal, a.it = g, ref{actor: g.actor, at: g.at, ok: true}
			if !where(a) {
				continue
			}
			if p := place(a); p.ok {
				x, y, count = fmath.Add(x, p.at.X), fmath.Add(y, p.at.Y), count+1
			}
		}
		a.scope = outer
		return x, y, count
	}
}

func (c *compiler) goalCount(d defs.GoalCount) number {
	return c.goalSum(defs.GoalSum{GoalDef: d.GoalDef, Value: defs.Const(1), Where: d.Where}, false)
}

func (c *compiler) goalSum(d defs.GoalSum, mean bool) number {
	total := c.overGoals(d.GoalDef, defs.Coordinates{X: d.Value, Y: defs.Const(0)}, d.Where)
	return func(a *actor) float32 {
		sum, _, count := total(a)
		if mean {
			return fmath.Div(sum, count)
		}
		return sum
	}
}

func (c *compiler) goalPlaceSum(d defs.GoalPlaceSum, mean bool) target {
	total := c.overGoals(d.GoalDef, d.Value, d.Where)
	return func(a *actor) ref {
		x, y, count := total(a)
		if mean {
			return placeAt(fmath.Div(x, count), fmath.Div(y, count), count > 0)
		}
		return placeAt(x, y, true)
	}
}
