package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
)

// wide is Number for arithmetic on times, which takes two registers a result. Package resolve says which numbers need it.
type wide func(c *Context, sel batch.Mask) wides

type wides struct{ high, low *batch.Floats }

func (w wides) at(i uint8) fmath.Wide { return fmath.Wide{High: w.high[i], Low: w.low[i]} }

func (w wides) set(i uint8, x fmath.Wide) { w.high[i], w.low[i] = x.High, x.Low }

func (w wides) fill(sel batch.Mask, x fmath.Wide) {
	batch.FillFloats(sel, w.high, x.High)
	batch.FillFloats(sel, w.low, x.Low)
}

func (w wides) copy(sel batch.Mask, from wides) {
	batch.CopyFloats(sel, w.high, from.high)
	batch.CopyFloats(sel, w.low, from.low)
}

func (c *Context) newWides() wides { return wides{c.NewFloats(), c.NewFloats()} }

var wideOperators = [...]func(c fmath.Clock, a, b fmath.Wide) fmath.Wide{
	defs.Add: fmath.Clock.Add, defs.Sub: fmath.Clock.Sub, defs.Mul: fmath.Clock.Mul,
	defs.Div: fmath.Clock.Div, defs.Max: fmath.Clock.Max, defs.Min: fmath.Clock.Min,
}

// rounded builds a timed number for a use that takes a float32.
func (b *Builder) rounded(def defs.Number) Number {
	number := b.wide(def)
	return func(c *Context, sel batch.Mask) *batch.Floats { return number(c, sel).high }
}

// Parts builds numbers of which one changes whenever a number does.
func (b *Builder) Parts(def defs.Number) []Number {
	if !b.Config.IsTimed(def) {
		return []Number{b.Number(def)}
	}
	number := b.wide(def)
	return []Number{b.rounded(def), func(c *Context, sel batch.Mask) *batch.Floats { return number(c, sel).low }}
}

func (b *Builder) wide(def defs.Number) wide {
	switch d := def.(type) {
	case defs.SecondsSinceStart:
		return now
	case defs.Math:
		return b.wideOperation(wideOperators[d.Op], d.A, d.B)
	case defs.Remainder:
		return b.wideOperation(fmath.Clock.Remainder, d.A, d.B)
	case defs.Clamp:
		return b.wideOperation(fmath.Clock.Min, defs.Math{Op: defs.Max, A: d.Value, B: d.Min}, d.Max)
	case defs.Abs:
		return b.wideOperation(func(_ fmath.Clock, x, _ fmath.Wide) fmath.Wide { return x.Abs() }, d.Value, defs.Const(0))
	case defs.Floor:
		return b.wideOperation(func(c fmath.Clock, x, _ fmath.Wide) fmath.Wide { return c.Floor(x) }, d.Value, defs.Const(0))
	case defs.Choose:
		return b.wideChoice(d)
	case defs.RandomRange:
		if b.Config.IsTimed(d) {
			return b.wideRandom(d)
		}
	case defs.Var:
		if v := b.Variable(d.VarKey); v.IsTimed() {
			return v.wides
		}
	}
	number := b.narrow(def)
	return func(c *Context, sel batch.Mask) wides { return wides{number(c, sel), &state.NoFloats} }
}

func now(c *Context, sel batch.Mask) wides {
	out := c.newWides()
	out.fill(sel, c.W.Program.Clock().At(c.Now))
	return out
}

func (v Variable) wides(c *Context, sel batch.Mask) wides {
	if !v.Shared(c) {
		return wides{c.ReadFloats(v.X), c.ReadFloats(v.Y)}
	}
	out := c.newWides()
	c.eachTeam(sel, func(rows batch.Mask, team *state.Team) { out.fill(rows, state.WideOf(c.teamValue(team, v.Var))) })
	return out
}

// wideOperation keeps its last result, since many rows have the same operands where there is only time and constants.
func (b *Builder) wideOperation(op func(c fmath.Clock, a, b fmath.Wide) fmath.Wide, first, second defs.Number) wide {
	left, right, clock := b.wide(first), b.wide(second), b.Clock()
	return func(c *Context, sel batch.Mask) wides {
		out := c.newWides()
		mark := c.Mark()
		xs, ys := left(c, sel), right(c, sel)
		var x, y, result fmath.Wide
		var list batch.List
		for n, i := range sel.Rows(&list) {
			if n == 0 || xs.at(i) != x || ys.at(i) != y {
				x, y = xs.at(i), ys.at(i)
				result = op(clock, x, y)
			}
			out.set(i, result)
		}
		c.Release(mark)
		return out
	}
}

func (b *Builder) wideChoice(d defs.Choose) wide {
	condition, then, otherwise := b.Condition(d.Condition), b.wide(d.Then), b.wide(d.Else)
	return func(c *Context, sel batch.Mask) wides {
		out := c.newWides()
		mark := c.Mark()
		yes := condition(c, sel)
		if yes.Any() {
			out.copy(yes, then(c, yes))
		}
		if no := sel.AndNot(yes); no.Any() {
			out.copy(no, otherwise(c, no))
		}
		c.Release(mark)
		return out
	}
}

func (b *Builder) wideRandom(d defs.RandomRange) wide {
	least, most, share, clock := b.wide(d.Min), b.wide(d.Max), b.share(d.Salt), b.Clock()
	return func(c *Context, sel batch.Mask) wides {
		lo, hi, shares, out := least(c, sel), most(c, sel), share(c, sel), c.newWides()
		var list batch.List
		for _, i := range sel.Rows(&list) {
			out.set(i, clock.Between(lo.at(i), hi.at(i), shares[i]))
		}
		return out
	}
}

// sides builds two numbers that compare as those of a comparison do.
func (b *Builder) sides(d defs.Compare) (left, right Number) {
	if !b.Config.IsTimed(d.A, d.B) {
		return b.Number(d.A), b.Number(d.B)
	}
	gap := b.wideOperation(func(c fmath.Clock, x, y fmath.Wide) fmath.Wide { return fmath.Wide{High: c.Compare(x, y)} }, d.A, d.B)
	return func(c *Context, sel batch.Mask) *batch.Floats { return gap(c, sel).high }, b.Number(defs.Const(0))
}
