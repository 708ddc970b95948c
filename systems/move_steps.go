package systems

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/tiles"
)

// takeSteps moves rows that are no bodies by their steps, as far as walls let them.
func (w *worker) takeSteps(moving batch.Mask) {
	x, y := w.XY()
	stepX, stepY, terrain := w.Floats(program.StepX), w.Floats(program.StepY), w.Table.Terrain
	// With no clearance, only a step that leaves its tile can meet a wall.
	sliding := moving
	if terrain.Clearance() == 0 {
		sliding = batch.Advance(moving, x, y, stepX, stepY, w.Floats(program.FaceX), w.Floats(program.FaceY))
	} else {
		w.faceSteps(moving)
	}
	bumped := w.Flags(program.Bumped)
	var list batch.List
	rows := sliding.Rows(&list)
	if terrain.Clearance() == 0 && !terrain.Flies() {
		rows = (*tiles.Map)(w.W.Grid).CrossFreely(rows, x[:], y[:], stepX[:], stepY[:])
	}
	for _, i := range rows {
		end, hit := terrain.Slide(grid.Point{X: x[i], Y: y[i]}, grid.Point{X: x[i] + stepX[i], Y: y[i] + stepY[i]})
		x[i], y[i] = end.X, end.Y
		bumped.SetIf(i, hit)
	}
}

// endFrame turns steps that were set for a whole frame of the game's into those of one tick.
func (t *Tick) endFrame() {
	frame := t.s.World.Frame
	t.s.World.Frame = 0
	if frame <= 1 {
		return
	}
	var list batch.List
	for _, b := range t.work.batches {
		for _, i := range b.ReadFlags(program.Moving).Rows(&list) {
			stepX, stepY := b.Floats(program.StepX), b.Floats(program.StepY)
			stepX[i], stepY[i] = fmath.Div(stepX[i], frame), fmath.Div(stepY[i], frame)
		}
	}
}
