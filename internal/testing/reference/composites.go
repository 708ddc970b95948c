package reference

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
)

func (c *compiler) parallel(d defs.Parallel) blueprint {
	// It succeeds at need successes, and fails at more than spare failures.
	need, spare := len(d.Tasks), 0
	if d.SuccessThreshold > 0 {
		need, spare = d.SuccessThreshold, len(d.Tasks)-d.SuccessThreshold
	} else if d.Policy == defs.WaitAny {
		need = min(need, 1)
	}
	if spare < 0 {
		return c.task(defs.Fail{})
	}
	return c.over(d.Tasks, func(children []*node) step {
		var count [failed + 1]int
		undecided := func() bool { return count[succeeded] < need && count[failed] <= spare }
		return func(a *actor, fresh bool) result {
			if fresh {
				clear(count[:])
			}
			for _, child := range children {
				if undecided() && (fresh || child.running) {
					count[child.tick(a)]++
				}
			}
			if undecided() {
				return running
			}
			abortAll(a, children)
			return resultOf(count[succeeded] == need)
		}
	})
}

func (c *compiler) conditional(d defs.Conditional) blueprint {
	holds := c.condition(d.Condition)
	return c.over([]defs.Task{d.ThenTask, d.ElseTask}, func(branches []*node) step {
		return func(a *actor, fresh bool) result {
			if branches[0].running || fresh && holds(a) {
				return branches[0].tick(a)
			}
			return branches[1].tick(a)
		}
	})
}

func (c *compiler) withLocals(d defs.WithLocalVar) blueprint {
	if len(d.Bindings) == 0 {
		return c.task(d.Body)
	}
	outer := c.locals
	defer func() { c.locals = outer }()
	bindings := each(d.Bindings, func(b defs.Binding) *assignment {
		to := variable{name: b.VarKey, holds: c.typeOf(b.Value), index: c.behavior.locals, local: true}
		if place, ok := b.Value.(defs.ActorOrLocation); ok {
			to.computed, to.holdsGoal = c.computed(place.Selector), resolve.LeadsToGoal(place.Selector, c.holdsGoal)
		}
		bind := newAssignment(to, c.operand(b.Value, to.holds))
		c.locals = append(c.locals, to)
		c.behavior.locals++
		return bind
	})
	return c.around(d.Body, func(body *node) step {
		return func(a *actor, fresh bool) result {
			for _, b := range bindings {
				if fresh && !b.apply(a) {
					return failed
				}
			}
			return body.tick(a)
		}
	})
}

func (c *compiler) randomSelector(d defs.RandomSelector) blueprint {
	weights := each(d.Weights, c.number)
	for len(weights) < len(d.Tasks) {
		weights = append(weights, c.number(defs.Const(1)))
	}
	return c.over(d.Tasks, func(children []*node) step {
		tried, current := make([]bool, len(children)), 0
		return func(a *actor, fresh bool) result {
			r := failed
			if fresh {
				clear(tried)
			} else {
				r = children[current].tick(a)
			}
			for round := 0; r == failed; round++ {
				current = draw(a, d.Salt, round, weights, tried)
				if current < 0 {
					break
				}
				tried[current], r = true, children[current].tick(a)
			}
			return r
		}
	})
}

// draw picks an untried child, or gives -1. Each takes the place of the pick so far with the chance of
// its weight in the total so far, so those of no weight go last, in order.
func draw(a *actor, salt uint64, round int, weights []number, tried []bool) int {
	pick, total := -1, float32(0)
	for k := range weights {
		if tried[k] {
			continue
		}
		weight := max(weights[k](a), 0)
		total = fmath.Add(total, weight)
		if pick < 0 || a.random(salt, uint32(round*len(weights)+k)) < fmath.Div(weight, total) {
			pick = k
		}
	}
	return pick
}
