package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

// Asking says how the expressions being built will be asked, which decides what they draw at random.
type Asking struct {
	// Each are the candidates that get draws of their own.
	Each Candidates
	// Period is the ticks from one asking to the next, where that is fixed. Where it is not, Stopwatch measures it.
	// With neither, each asking is an occasion of its own, and stands for a second.
	Period    uint32
	Stopwatch *Stopwatch
}

// Candidates is a set of the things that an expression is asked of in turn, on one tick.
type Candidates uint8

// The candidates: the goal in scope, the sender of the event being heard, the target of an effect, and `it`.
const (
	EachGoal Candidates = 1 << iota
	EachSender
	EachTarget
	EachIt
)

// Ask holds for the expressions that are built until done is called.
func (b *Builder) Ask(how Asking) (done func()) {
	outer := b.asking
	b.asking = how
	return func() { b.asking = outer }
}

// drawFor adds to the candidates until done is called.
func (b *Builder) drawFor(each Candidates) (done func()) {
	how := b.asking
	how.Each |= each
	return b.Ask(how)
}

// draw numbers a row's candidates. It is 0 where there are none, and an effect on the agent itself has none.
func (each Candidates) draw(c *Context, i uint8) (n uint32) {
	if each&EachGoal != 0 && c.Goal.Has.Has(i) {
		goal := &c.Goal.Goals[i]
		n = fmath.CandidateDraw(n, uint32(goal.Actor()), goal.At().X, goal.At().Y)
	}
	if each&EachSender != 0 {
		heard := &c.Stimuli.Summaries()[c.Heard[i]]
		n = fmath.CandidateDraw(n, uint32(heard.Source), heard.From.X, heard.From.Y)
	}
	if each&EachTarget != 0 && c.Subject.Actor(i) != c.ID(i) {
		n = fmath.CandidateDraw(n, uint32(c.Subject.Actor(i)), c.Subject.X[i], c.Subject.Y[i])
	}
	if each&EachIt != 0 {
		n = fmath.CandidateDraw(n, c.It.IDs[i], c.It.X[i], c.It.Y[i])
	}
	return n
}

// Random is a row's nth draw in [0, 1), on this tick, from the stream of a node.
func (c *Context) Random(salt uint64, i uint8, n uint32) float32 {
	return fmath.Random(c.W.Seed, salt, c.IDs()[i], c.Now, n)
}

// share builds a draw in [0, 1) from the stream of a node.
func (b *Builder) share(salt uint64) Number {
	each := b.asking.Each
	return func(c *Context, sel batch.Mask) *batch.Floats {
		out := c.NewFloats()
		var list batch.List
		for _, i := range sel.Rows(&list) {
			var n uint32
			if each != 0 {
				n = each.draw(c, i)
			}
			out[i] = c.Random(salt, i, n)
		}
		return out
	}
}

func (b *Builder) random(d defs.RandomRange) Number {
	least, most, share := b.Number(d.Min), b.Number(d.Max), b.share(d.Salt)
	return func(c *Context, sel batch.Mask) *batch.Floats {
		lo, hi, out := least(c, sel), most(c, sel), share(c, sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			out[i] = fmath.Between(lo[i], hi[i], out[i])
		}
		return out
	}
}

// chance never holds among a candidate's abort conditions, since no time has passed for it.
func (b *Builder) chance(d defs.Chance) Condition {
	perSecond, share, span := b.Number(d.PerSecond), b.share(d.Salt), b.span()
	return tidy(func(c *Context, sel batch.Mask) (holds batch.Mask) {
		if c.Admitting {
			return holds
		}
		rates, shares := perSecond(c, sel), share(c, sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			holds.SetIf(i, shares[i] < fmath.Mul(rates[i], span(c, i)))
		}
		return holds
	})
}

// span builds the seconds that one asking stands for.
func (b *Builder) span() func(c *Context, i uint8) float32 {
	rate, period, watch := b.Rate, b.asking.Period, b.asking.Stopwatch
	switch {
	case watch != nil:
		watch.start(b)
		return func(c *Context, i uint8) float32 { return fmath.Seconds(max(watch.read(c, i), c.stride(i)), rate) }
	case period > 0:
		return func(c *Context, i uint8) float32 { return fmath.Seconds(max(period, c.stride(i)), rate) }
	}
	return func(*Context, uint8) float32 { return 1 }
}

// stride is the ticks that a row has to make up, this one included.
func (c *Context) stride(i uint8) uint32 {
	if c.Late.Has(i) {
		return c.Stride[i]
	}
	return 1
}
