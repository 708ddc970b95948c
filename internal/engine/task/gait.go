package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/move"
)

// gait is what all moves share. Package move does the moving: a node only works out where to, and how fast.
type gait struct {
	move.Gait
	// perTick is the distance covered in a tick.
	perTick eval.Number
}

func (b *Builder) gait(d defs.Gait, tolerance float32) *gait {
	move.NeedColumns(b.Needs)
	floats, words := move.RunningColumns()
	b.own.Floats, b.own.Words = append(b.own.Floats, floats...), append(b.own.Words, words...)

	step := perTick(d.Speed, b.Rate)
	fixed, constant := eval.Constant(step)
	g := &gait{move.Gait{MayHalt: !constant || fixed == 0, Tolerance: b.Splat(tolerance), StuckAfter: b.Ticks(*d.StuckAfter)}, b.Number(step)}
	if d.Speed == defs.Const(0) {
		g.perTick = archetypeSpeed(b.Rate)
	}
	return g
}

// perTick is the distance that a speed covers in a tick.
func perTick(speed defs.Number, rate float32) defs.Number {
	return defs.Math{Op: defs.Div, A: defs.Math{Op: defs.Max, A: speed, B: defs.Const(0)}, B: defs.Const(rate)}
}

// archetypeSpeed serves a move with no speed of its own. Archetypes share behaviors, so it is read from the table.
func archetypeSpeed(rate float32) eval.Number {
	return func(c *eval.Context, sel batch.Mask) *batch.Floats {
		out := c.NewFloats()
		batch.FillFloats(sel, out, fmath.Div(c.Table.Speed, rate))
		return out
	}
}

// of is the gait of some rows on this tick.
func (g *gait) of(c *eval.Context, sel batch.Mask) move.Gait {
	now := g.Gait
	now.PerTick = g.perTick(c, sel)
	now.Reach = c.Mover.Reach(sel, now.PerTick)
	return now
}
