package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Velocity is the step that an agent meant to take on the last tick, in tiles per second.
func Velocity(r state.Row) grid.Point {
	if !r.Flag(program.Moving) && !r.Flag(program.Coasting) {
		return grid.Point{}
	}
	return perSecond(r, program.StepX)
}

// ActualVelocity is the displacement that the last tick gave it, in tiles per second.
func ActualVelocity(r state.Row) grid.Point {
	switch {
	case !r.Flag(program.Awake):
	case Avoids(r.Table) && r.Radius() > 0:
		return perSecond(r, program.MovedX)
	case r.Flag(program.Moving):
		return perSecond(r, program.StepX)
	}
	return grid.Point{}
}

func perSecond(r state.Row, x program.FloatID) grid.Point {
	step, rate := r.Point(x), r.Table.W.Program.Rate
	return grid.Point{X: fmath.Mul(step.X, rate), Y: fmath.Mul(step.Y, rate)}
}
