package state

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
)

// ActualVelocity is the displacement that the last tick gave the agent, in tiles per second.
func (r Row) ActualVelocity() grid.Point {
	var moved grid.Point
	switch w := r.Table.W; {
	case !r.Flag(program.Awake):
	case w.Avoids(r.Table) && r.Radius() > 0:
		moved = r.Point(program.MovedX)
	case r.Flag(program.Moving):
		moved = r.Point(program.StepX)
	}
	rate := r.Table.W.Program.Rate
	return grid.Point{X: fmath.Mul(moved.X, rate), Y: fmath.Mul(moved.Y, rate)}
}

// ActualVelocities reads the ActualVelocity of each actor.
func (r *Run) ActualVelocities(into []grid.Point) {
	t, rows, into := r.table, r.rows[:r.size], into[:r.size]
	switch {
	case t == nil:
		clear(into)
	case t.W.Avoids(t) && !t.HasFlags(program.Resized) && t.HasFloats(program.MovedX) && t.HasFloats(program.MovedY) && t.HasFlags(program.Awake):
		awake := t.FlagColumns[program.Awake].Words()
		gatherPoints(into, r.column(program.MovedX), r.column(program.MovedY), rows)
		perSecond(into, awake, awake, rows, t.W.Program.Rate)
	default:
		for n, row := range rows {
			into[n] = Row{t, int(row)}.ActualVelocity()
		}
	}
}
