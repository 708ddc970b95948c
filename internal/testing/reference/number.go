package reference

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

type number func(a *actor) float32

var operators = [...]func(a, b float32) float32{
	defs.Add: fmath.Add, defs.Sub: fmath.Sub, defs.Mul: fmath.Mul, defs.Div: fmath.Div, defs.Max: fmath.Max, defs.Min: fmath.Min,
}

func (c *compiler) number(def defs.Number) number {
	if c.IsTimed(def) {
		x := c.wide(def)
		return func(a *actor) float32 { return x(a).High }
	}
	switch d := def.(type) {
	case defs.Const:
		return func(*actor) float32 { return float32(d) }
	case defs.Math:
		op, x, y := operators[d.Op], c.number(d.A), c.number(d.B)
		return func(a *actor) float32 { return op(x(a), y(a)) }
	case defs.Abs:
		x := c.number(d.Value)
		return func(a *actor) float32 { return fmath.Abs(x(a)) }
	case defs.Floor:
		return c.ofOne(fmath.Floor, d.Value)
	case defs.Sqrt:
		return c.ofOne(fmath.Root, d.Value)
	case defs.Remainder:
		x, y := c.number(d.A), c.number(d.B)
		return func(a *actor) float32 { return fmath.Remainder(x(a), y(a)) }
	case defs.FloorOf:
		return c.number(defs.Const(0))
	case defs.PlaceX:
		return c.coordinate(d.Of, func(p grid.Point) float32 { return p.X })
	case defs.PlaceY:
		return c.coordinate(d.Of, func(p grid.Point) float32 { return p.Y })
	case defs.PathDistance:
		return c.pathDistance(d)
	case defs.TeamAlive:
		c.w.census = true
		return func(a *actor) float32 { return float32(a.team.alive) }
	case defs.Clamp:
		return c.ofThree(fmath.Clamp, d.Value, d.Min, d.Max)
	case defs.Linear:
		x, lo, hi := c.FromOrigin(d.Value, d.Lo, d.Hi)
		return c.ofThree(fmath.Linear, x, lo, hi)
	case defs.Smoothstep:
		x, lo, hi := c.FromOrigin(d.Value, d.Lo, d.Hi)
		return c.ofThree(fmath.Smoothstep, x, lo, hi)
	case defs.Logistic:
		x, mid, _ := c.FromOrigin(d.Value, d.Mid, d.Mid)
		return c.ofThree(fmath.Logistic, x, mid, d.Slope)
	case defs.Curve:
		x, points := c.number(d.Value), each(d.Points, func(p defs.Point) [2]float32 { return [2]float32{p.X, p.Y} })
		return func(a *actor) float32 { return fmath.Curve(x(a), points) }
	case defs.Choose:
		return choose(c.condition(d.Condition), c.number(d.Then), c.number(d.Else))
	case defs.IsActiveBehavior:
		return choose(func(a *actor) bool { return a.incumbent }, c.number(defs.Const(d.TrueValue)), c.number(defs.Const(d.FalseValue)))
	case defs.RandomRange:
		return c.random(d)
	case defs.Var:
		v := c.variable(d.VarKey)
		return func(a *actor) float32 { return v.in(a).number }
	case defs.StatValue:
		return c.statValue(d)
	case defs.Distance:
		return c.distance(d)
	case defs.GoalAge:
		return ofGoal(func(a *actor) float32 { return a.w.since(a.goal.created) })
	case defs.GoalUnsensedFor:
		return ofGoal(func(a *actor) float32 { return a.w.since(a.goal.sensed) })
	case defs.GoalMagnitude:
		return ofGoal(func(a *actor) float32 { return a.goal.magnitude })
	case defs.GoalSum:
		return c.goalSum(d, false)
	case defs.GoalMean:
		return c.goalSum(defs.GoalSum(d), true)
	case defs.GoalCount:
		return c.goalCount(d)
	case defs.Elapsed:
		return elapsed
	}
	return refuse[number](c, def)
}

func (c *compiler) ofOne(f func(float32) float32, def defs.Number) number {
	x := c.number(def)
	return func(a *actor) float32 { return f(x(a)) }
}

func (c *compiler) ofThree(f func(x, p, q float32) float32, first, second, third defs.Number) number {
	x, p, q := c.number(first), c.number(second), c.number(third)
	return func(a *actor) float32 { return f(x(a), p(a), q(a)) }
}

func choose(holds condition, then, otherwise number) number {
	return func(a *actor) float32 {
		if holds(a) {
			return then(a)
		}
		return otherwise(a)
	}
}

func ofGoal(read number) number {
	return choose(func(a *actor) bool { return a.goal != nil }, read, func(*actor) float32 { return 0 })
}

func elapsed(a *actor) float32 {
	if a.running == nil || a.admitting {
		return 0
	}
	return a.w.since(a.started)
}

func (c *compiler) statValue(d defs.StatValue) number {
	s, of := c.stats[d.StatTag], c.target(d.Target)
	if d.Target == (defs.Self{}) {
		return func(a *actor) float32 { return a.ownStat(s) }
	}
	return func(a *actor) float32 {
		if other := of(a).actor; other.exists() {
			return other.stats[s.index].value
		}
		return 0
	}
}

func (c *compiler) distance(d defs.Distance) number {
	from, to := c.target(d.From), c.target(d.To)
	return func(a *actor) float32 {
		if p, q := from(a), to(a); p.ok && q.ok {
			return gap(p, q)
		}
		return fmath.Largest
	}
}
