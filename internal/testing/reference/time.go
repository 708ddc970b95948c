package reference

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
)

// wide is a number in 48 bits.
type wide func(a *actor) fmath.Wide

func (v value) wide() fmath.Wide { return fmath.Wide{High: v.number, Low: v.low} }

func wideValue(w fmath.Wide) value { return value{set: true, number: w.High, low: w.Low} }

func (c *compiler) wide(def defs.Number) wide {
	clock := fmath.Clock(c.w.rate)
	ofTwo := func(op func(x, y fmath.Wide) fmath.Wide, first, second defs.Number) wide {
		x, y := c.wide(first), c.wide(second)
		return func(a *actor) fmath.Wide { return op(x(a), y(a)) }
	}
	switch d := def.(type) {
	case defs.SecondsSinceStart:
		return func(a *actor) fmath.Wide { return clock.At(a.w.now) }
	case defs.Var:
		v := c.variable(d.VarKey)
		return func(a *actor) fmath.Wide { return v.in(a).wide() }
	case defs.Math:
		return ofTwo([...]func(x, y fmath.Wide) fmath.Wide{
			defs.Add: clock.Add, defs.Sub: clock.Sub, defs.Mul: clock.Mul, defs.Div: clock.Div, defs.Max: clock.Max, defs.Min: clock.Min,
		}[d.Op], d.A, d.B)
	case defs.Remainder:
		return ofTwo(clock.Remainder, d.A, d.B)
	case defs.Clamp:
		return ofTwo(clock.Min, defs.Math{Op: defs.Max, A: d.Value, B: d.Min}, d.Max)
	case defs.Abs:
		x := c.wide(d.Value)
		return func(a *actor) fmath.Wide { return x(a).Abs() }
	case defs.Floor:
		x := c.wide(d.Value)
		return func(a *actor) fmath.Wide { return clock.Floor(x(a)) }
	case defs.Choose:
		holds, then, otherwise := c.condition(d.Condition), c.wide(d.Then), c.wide(d.Else)
		return func(a *actor) fmath.Wide { return map[bool]wide{true: then, false: otherwise}[holds(a)](a) }
	case defs.RandomRange:
		if c.IsTimed(d) {
			least, most, share := c.wide(d.Min), c.wide(d.Max), c.share(d.Salt)
			return func(a *actor) fmath.Wide { return clock.Between(least(a), most(a), share(a)) }
		}
	}
	x := c.number(def)
	return func(a *actor) fmath.Wide { return fmath.Wide{High: x(a)} }
}

// exact is a number in as many bits as it has.
func (c *compiler) exact(def defs.Number) wide {
	if c.IsTimed(def) {
		return c.wide(def)
	}
	x := c.number(def)
	return func(a *actor) fmath.Wide { return fmath.Wide{High: x(a)} }
}

func (c *compiler) compareTimes(d defs.Compare) condition {
	op, x, y := comparisons[d.Op], c.wide(d.A), c.wide(d.B)
	return func(a *actor) bool { return op(fmath.Clock(a.w.rate).Compare(x(a), y(a)), 0) }
}
