package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// Condition narrows a selection to the rows for which it holds. It gives its scratch back.
type Condition func(c *Context, sel batch.Mask) batch.Mask

// Condition builds a condition.
func (b *Builder) Condition(def defs.Condition) Condition {
	switch d := def.(type) {
	case defs.Bool:
		if d {
			return b.All(nil)
		}
		return b.Any(nil)
	case defs.And:
		return b.All(d.Conditions)
	case defs.Or:
		return b.Any(d.Conditions)
	case defs.Not:
		inner := b.Condition(d.Condition)
		return func(c *Context, sel batch.Mask) batch.Mask { return sel.AndNot(inner(c, sel)) }
	case defs.Compare:
		return b.compare(d)
	case defs.SameActor:
		return tidy(b.sameActor(d))
	case defs.SameText:
		return tidy(b.sameText(d))
	case defs.TargetHasTags:
		return b.hasTags(d.Target, b.TagQuery(d.TagQuery))
	case defs.TargetIsValid:
		return tidy(b.exists(d.Target))
	case defs.TargetIsDead:
		return tidy(b.isDead(d.Target))
	case defs.TargetIsEnemy:
		return tidy(b.related(d.Target, defs.Enemy))
	case defs.TargetIsAlly:
		return tidy(b.related(d.Target, defs.Ally))
	case defs.DoorIsOpen:
		return tidy(b.doorIs(d.Target, b.Doors.Open))
	case defs.DoorIsLocked:
		return tidy(b.doorIs(d.Target, b.Doors.Locked))
	case defs.HasLineOfSight:
		return tidy(b.inSight(d))
	case defs.CanActivateAbility:
		ability := b.Abilities.Get(d.AbilityID)
		return func(c *Context, sel batch.Mask) batch.Mask { return c.CanActivate(sel, ability) }
	case defs.GoalTypeExists:
		return b.knows(d.GoalDef)
	case defs.IsOnCooldown:
		b.Needs.Asked = append(b.Needs.Asked, d.BehaviorID)
		cooldown := b.Cooldown(d.BehaviorID)
		return func(c *Context, sel batch.Mask) batch.Mask { return sel.AndNot(c.Over(sel, cooldown)) }
	case defs.BoundGoalLost:
		b.UsesGoal = true
		return boundGoalLost
	case defs.Chance:
		return b.chance(d)
	case defs.HostCondition:
		return tidy(b.Host.Conditions[d.Name](b, d.Args))
	}
	panic(Unknown(def))
}

// tidy makes a condition give back its scratch.
func tidy(inner Condition) Condition {
	return func(c *Context, sel batch.Mask) batch.Mask {
		mark := c.Mark()
		sel = inner(c, sel)
		c.Release(mark)
		return sel
	}
}

func (b *Builder) conditions(list []defs.Condition) []Condition {
	built := make([]Condition, len(list))
	for i, def := range list {
		built[i] = b.Condition(def)
	}
	return built
}

// All holds where every condition does. A row is not tested past its first failure.
func (b *Builder) All(list []defs.Condition) Condition {
	parts := b.conditions(list)
	if len(parts) == 1 {
		return parts[0]
	}
	return func(c *Context, sel batch.Mask) batch.Mask {
		for _, part := range parts {
			if sel.Empty() {
				break
			}
			sel = part(c, sel)
		}
		return sel
	}
}

// Any holds where some condition does. A row is not tested past its first success.
func (b *Builder) Any(list []defs.Condition) Condition {
	parts := b.conditions(list)
	if len(parts) == 1 {
		return parts[0]
	}
	return func(c *Context, sel batch.Mask) batch.Mask {
		rest := sel
		for _, part := range parts {
			if rest.Empty() {
				break
			}
			rest = rest.AndNot(part(c, rest))
		}
		return sel.AndNot(rest)
	}
}

// compare relies on numbers never being NaN, so that each comparison has an exact opposite.
func (b *Builder) compare(d defs.Compare) Condition {
	left, right := b.sides(d)
	kernel := [...]func(batch.Mask, *batch.Floats, *batch.Floats) batch.Mask{
		defs.Lt: batch.Less, defs.Gte: batch.Less, defs.Lte: batch.LessEq, defs.Gt: batch.LessEq, defs.Eq: batch.Equal, defs.Neq: batch.Equal,
	}[d.Op]
	opposite := d.Op == defs.Gte || d.Op == defs.Gt || d.Op == defs.Neq
	return func(c *Context, sel batch.Mask) batch.Mask {
		c.Ahead.Fetch()
		mark := c.Mark()
		yes := kernel(sel, left(c, sel), right(c, sel))
		c.Release(mark)
		if opposite {
			return sel.AndNot(yes)
		}
		return yes
	}
}

func (b *Builder) knows(goalType string) Condition {
	t := b.goalType(goalType)
	if t.Reaction == 0 {
		return func(c *Context, sel batch.Mask) batch.Mask { return c.NonZero(sel, t.Held) }
	}
	return b.compare(defs.Compare{A: defs.GoalCount{GoalDef: goalType, Where: defs.Bool(true)}, Op: defs.Gt, B: defs.Const(0)})
}

// boundGoalLost never holds for a candidate, whose goal has only just been picked.
func boundGoalLost(c *Context, sel batch.Mask) batch.Mask {
	if c.Goal != &c.bound {
		return batch.Mask{}
	}
	return sel.And(c.ReadFlags(program.Lost))
}

// CanActivate selects the rows for which an ability has cooled, is not blocked and can be paid for.
func (c *Context) CanActivate(sel batch.Mask, a *program.Ability) batch.Mask {
	sel = c.Matching(c.Over(sel, a.Ready), &a.Unblocked)
	mark := c.Mark()
	for _, cost := range a.Costs {
		price := c.NewFloats()
		batch.Splat(sel, price, cost.Value)
		sel = batch.LessEq(sel, price, c.OwnStat(sel, cost.Stat))
	}
	c.Release(mark)
	return sel
}
