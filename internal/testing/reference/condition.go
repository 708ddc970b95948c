package reference

import "github.com/throng/throng/defs"

type condition func(a *actor) bool

var comparisons = [...]func(x, y float32) bool{
	defs.Gt: func(x, y float32) bool { return x > y }, defs.Gte: func(x, y float32) bool { return x >= y },
	defs.Lt: func(x, y float32) bool { return x < y }, defs.Lte: func(x, y float32) bool { return x <= y },
	defs.Eq: func(x, y float32) bool { return x == y }, defs.Neq: func(x, y float32) bool { return x != y },
}

func (c *compiler) condition(def defs.Condition) condition {
	switch d := def.(type) {
	case defs.Bool:
		return func(*actor) bool { return bool(d) }
	case defs.And:
		return c.allOf(d.Conditions...)
	case defs.Or:
		return c.anyOf(d.Conditions...)
	case defs.Not:
		inner := c.condition(d.Condition)
		return func(a *actor) bool { return !inner(a) }
	case defs.Compare:
		if c.IsTimed(d.A, d.B) {
			return c.compareTimes(d)
		}
		op, x, y := comparisons[d.Op], c.number(d.A), c.number(d.B)
		return func(a *actor) bool { return op(x(a), y(a)) }
	case defs.SameActor:
		other := c.target(d.B)
		return c.ofActor(d.A, func(a, it *actor) bool { return it.exists() && it == other(a).actor })
	case defs.SameText:
		x, y := c.operand(d.A, defs.TextVar), c.operand(d.B, defs.TextVar)
		return func(a *actor) bool { return x(a).set && x(a).number == y(a).number }
	case defs.TargetHasTags:
		q := c.tagQuery(d.TagQuery)
		return c.ofActor(d.Target, func(_, it *actor) bool { return it.exists() && it.matches(q) })
	case defs.TargetIsDead:
		dead := c.tags[c.Settings.DeadTag]
		return c.ofActor(d.Target, func(_, it *actor) bool { return it != nil && (it.destroyed || it.has(dead)) })
	case defs.TargetIsEnemy:
		return c.ofActor(d.Target, func(a, it *actor) bool { return it.exists() && a.team.related(defs.Enemy, it.team) })
	case defs.TargetIsAlly:
		return c.ofActor(d.Target, func(a, it *actor) bool { return it.exists() && a.team.related(defs.Ally, it.team) })
	case defs.TargetIsValid:
		return c.exists(d.Target)
	case defs.HasLineOfSight:
		from, to := c.target(d.From), c.target(d.To)
		return func(a *actor) bool {
			p, q := from(a), to(a)
			return p.ok && q.ok && a.w.sees(p, q)
		}
	case defs.CanActivateAbility:
		return c.abilities[d.AbilityID].canStart
	case defs.GoalTypeExists:
		count := c.goalCount(defs.GoalCount{GoalDef: d.GoalDef, Where: defs.Bool(true)})
		return func(a *actor) bool { return count(a) > 0 }
	case defs.IsOnCooldown:
		b := c.behaviors[d.BehaviorID]
		return func(a *actor) bool { return a.archetype != nil && a.w.now < a.cooled[b.index] }
	case defs.Chance:
		return c.chance(d)
	case defs.BoundGoalLost:
		return func(a *actor) bool { return a.goal == &a.bound && a.lost }
	}
	return refuse[condition](c, def)
}

func (c *compiler) allOf(list ...defs.Condition) condition { return c.until(false, list) }

func (c *compiler) anyOf(list ...defs.Condition) condition { return c.until(true, list) }

// until gives an answer as soon as one of the conditions does, and otherwise the opposite.
func (c *compiler) until(answer bool, list []defs.Condition) condition {
	parts := each(list, c.condition)
	return func(a *actor) bool {
		for _, part := range parts {
			if part(a) == answer {
				return answer
			}
		}
		return !answer
	}
}

func (c *compiler) ofActor(def defs.Target, test func(a, it *actor) bool) condition {
	of := c.target(def)
	return func(a *actor) bool { return test(a, of(a).actor) }
}

func (c *compiler) exists(def defs.Target) condition {
	if d, ok := def.(defs.Var); ok && c.variable(d.VarKey).holds != defs.ActorVar {
		v := c.variable(d.VarKey)
		return func(a *actor) bool { return v.in(a).set }
	}
	of := c.target(def)
	return func(a *actor) bool { return of(a).ok }
}
