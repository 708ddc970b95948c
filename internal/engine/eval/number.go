package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
)

// Number gives a finite number for each selected row. The result may be a column or a constant, so
// it must not be written; it lasts until the caller releases its scratch.
type Number func(c *Context, sel batch.Mask) *batch.Floats

// Number builds a number.
func (b *Builder) Number(def defs.Number) Number {
	if b.Config.IsTimed(def) {
		return b.rounded(def)
	}
	return b.narrow(def)
}

// narrow builds a number that is worked out as a float32.
func (b *Builder) narrow(def defs.Number) Number {
	if v, ok := Constant(def); ok {
		register := b.Splat(v)
		return func(*Context, batch.Mask) *batch.Floats { return register }
	}
	switch d := def.(type) {
	case defs.Math:
		return b.math(d)
	case defs.Clamp:
		return b.math(defs.Math{Op: defs.Min, A: defs.Math{Op: defs.Max, A: d.Value, B: d.Min}, B: d.Max})
	case defs.Abs:
		return b.mapped(d.Value, fmath.Abs)
	case defs.Floor:
		return b.mapped(d.Value, fmath.Floor)
	case defs.Sqrt:
		return b.mapped(d.Value, fmath.Root)
	case defs.Remainder:
		return b.response(d.A, d.B, defs.Const(0), func(x, divisor, _ float32) float32 { return fmath.Remainder(x, divisor) })
	case defs.SecondsSinceStart:
		return b.rounded(d)
	case defs.PlaceX:
		return b.coordinate(d.Of, 0)
	case defs.PlaceY:
		return b.coordinate(d.Of, 1)
	case defs.FloorOf:
		return b.floorOf(d)
	case defs.Choose:
		return b.choose(d)
	case defs.RandomRange:
		return b.random(d)
	case defs.Linear:
		x, lo, hi := b.Config.FromOrigin(d.Value, d.Lo, d.Hi)
		return b.response(x, lo, hi, fmath.Linear)
	case defs.Smoothstep:
		x, lo, hi := b.Config.FromOrigin(d.Value, d.Lo, d.Hi)
		return b.response(x, lo, hi, fmath.Smoothstep)
	case defs.Logistic:
		x, mid, _ := b.Config.FromOrigin(d.Value, d.Mid, d.Mid)
		return b.response(x, mid, d.Slope, fmath.Logistic)
	case defs.Curve:
		return b.curve(d)
	case defs.Var:
		return b.numberVar(d.VarKey)
	case defs.StatValue:
		return b.stat(d)
	case defs.Distance:
		return b.distance(d)
	case defs.PathDistance:
		return b.pathDistance(d)
	case defs.GoalAge:
		return b.ofGoal(func(c *Context, g state.Goal) float32 { return fmath.Seconds(c.Now-g.Created(), c.W.Program.Rate) })
	case defs.GoalUnsensedFor:
		return b.ofGoal(func(c *Context, g state.Goal) float32 { return fmath.Seconds(c.Now-g.Sensed(), c.W.Program.Rate) })
	case defs.GoalMagnitude:
		return b.ofGoal(func(_ *Context, g state.Goal) float32 { return g.Magnitude() })
	case defs.GoalCount:
		return b.goalCount(d)
	case defs.GoalSum:
		return b.goalSum(d, false)
	case defs.GoalMean:
		return b.goalSum(defs.GoalSum(d), true)
	case defs.IsActiveBehavior:
		return b.isActive(d)
	case defs.Elapsed:
		b.UsesGoal = true
		return elapsed
	case defs.TeamAlive:
		return b.teamAlive()
	case defs.HostNumber:
		return b.Host.Numbers[d.Name](b, d.Args)
	}
	panic(Unknown(def))
}

var operators = [...]struct {
	scalar func(a, b float32) float32
	kernel func(sel batch.Mask, dst, a, b *batch.Floats)
}{
	defs.Add: {fmath.Add, batch.Add}, defs.Sub: {fmath.Sub, batch.Sub}, defs.Mul: {fmath.Mul, batch.Mul},
	defs.Div: {fmath.Div, batch.Div}, defs.Max: {fmath.Max, batch.Max}, defs.Min: {fmath.Min, batch.Min},
}

// Operator is an arithmetic operator on two numbers.
func Operator(op defs.MathOp) func(a, b float32) float32 { return operators[op].scalar }

// Constant folds a number that is the same for every agent on every tick.
func Constant(def defs.Number) (float32, bool) {
	switch d := def.(type) {
	case defs.Const:
		return float32(d), true
	case defs.Math:
		if y, ok := Constant(d.B); ok {
			if x, ok := Constant(d.A); ok {
				return operators[d.Op].scalar(x, y), true
			}
		}
	}
	return 0, false
}

func (b *Builder) math(d defs.Math) Number {
	left, right, kernel := b.Number(d.A), b.Number(d.B), operators[d.Op].kernel
	return func(c *Context, sel batch.Mask) *batch.Floats {
		out := c.NewFloats()
		mark := c.Mark()
		kernel(sel, out, left(c, sel), right(c, sel))
		c.Release(mark)
		return out
	}
}

func (b *Builder) choose(d defs.Choose) Number {
	condition, then, otherwise := b.Condition(d.Condition), b.Number(d.Then), b.Number(d.Else)
	return func(c *Context, sel batch.Mask) *batch.Floats {
		out := c.NewFloats()
		mark := c.Mark()
		yes := condition(c, sel)
		if yes.Any() {
			batch.CopyFloats(yes, out, then(c, yes))
		}
		if no := sel.AndNot(yes); no.Any() {
			batch.CopyFloats(no, out, otherwise(c, no))
		}
		c.Release(mark)
		return out
	}
}

func (b *Builder) mapped(def defs.Number, f func(float32) float32) Number {
	value := b.Number(def)
	return func(c *Context, sel batch.Mask) *batch.Floats {
		in, out := value(c, sel), c.NewFloats()
		var list batch.List
		for _, i := range sel.Rows(&list) {
			out[i] = f(in[i])
		}
		return out
	}
}

func (b *Builder) curve(d defs.Curve) Number {
	points := make([][2]float32, len(d.Points))
	for i, p := range d.Points {
		points[i] = [2]float32{p.X, p.Y}
	}
	return b.mapped(d.Value, func(x float32) float32 { return fmath.Curve(x, points) })
}

func (b *Builder) response(x, p, q defs.Number, f func(x, p, q float32) float32) Number {
	first, second, third := b.Number(x), b.Number(p), b.Number(q)
	return func(c *Context, sel batch.Mask) *batch.Floats {
		xs, ps, qs, out := first(c, sel), second(c, sel), third(c, sel), c.NewFloats()
		var list batch.List
		for _, i := range sel.Rows(&list) {
			out[i] = f(xs[i], ps[i], qs[i])
		}
		return out
	}
}

// Timer writes the deadline of a duration that begins now.
type Timer func(c *Context, sel batch.Mask, deadlines *batch.Words)

// Timer builds a timer.
func (b *Builder) Timer(duration defs.Number) Timer {
	if seconds, ok := Constant(duration); ok {
		ticks := b.Ticks(seconds)
		return func(c *Context, sel batch.Mask, deadlines *batch.Words) { batch.FillWords(sel, deadlines, c.Now+ticks) }
	}
	number := b.Number(duration)
	return func(c *Context, sel batch.Mask, deadlines *batch.Words) {
		seconds := number(c, sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			deadlines[i] = c.Now + c.W.Program.Ticks(seconds[i])
		}
	}
}
