package exchange

import (
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// actualVelocities reads the ActualVelocity of each actor.
func (r *run) actualVelocities(into []grid.Point) {
	t, rows, into := r.table, r.rows[:r.size], into[:r.size]
	switch {
	case t == nil:
		clear(into)
	case move.Avoids(t) && !t.HasFlags(program.Resized) && t.HasFloats(program.MovedX) && t.HasFloats(program.MovedY) && t.HasFlags(program.Awake):
		awake := t.FlagColumns[program.Awake].Words()
		gatherPoints(into, r.column(program.MovedX), r.column(program.MovedY), rows)
		perSecond(into, awake, awake, rows, t.W.Program.Rate)
	default:
		for n, row := range rows {
			into[n] = move.ActualVelocity(state.Row{Table: t, Index: int(row)})
		}
	}
}

// velocities reads the Velocity of each actor.
func (r *run) velocities(into []grid.Point) {
	t, rows, into := r.table, r.rows[:r.size], into[:r.size]
	if t == nil || !t.HasFloats(program.StepX) || !t.HasFloats(program.StepY) || !t.HasFlags(program.Moving) || !t.HasFlags(program.Coasting) {
		clear(into)
		return
	}
	gatherPoints(into, r.column(program.StepX), r.column(program.StepY), rows)
	perSecond(into, t.FlagColumns[program.Moving].Words(), t.FlagColumns[program.Coasting].Words(), rows, t.W.Program.Rate)
}

//go:noinline
func gatherPoints(into []grid.Point, xs, ys []float32, rows []uint32) {
	ys, into = ys[:len(xs)], into[:len(rows)]
	for n, row := range rows {
		into[n] = grid.Point{X: xs[row], Y: ys[row]}
	}
}

// perSecond turns steps into velocities, and masks out those of rows that stand still.
func perSecond(steps []grid.Point, moving, coasting []uint64, rows []uint32, rate float32) {
	coasting, steps = coasting[:len(moving)], steps[:len(rows)]
	for n, row := range rows {
		keep, step := -uint32((moving[row>>6]|coasting[row>>6])>>(row&63)&1), &steps[n]
		x, y := float32(step.X*rate), float32(step.Y*rate)
		if !fmath.Finite(x + y) {
			x, y = fmath.Saturate(x), fmath.Saturate(y)
		}
		step.X, step.Y = math.Float32frombits(math.Float32bits(x)&keep), math.Float32frombits(math.Float32bits(y)&keep)
	}
}
