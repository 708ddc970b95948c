package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/base/radix"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/crowd"
)

// Commit takes the steps that Act has set, in four passes:
//
//  1. StartCommit, which takes agents over links, and lists the batches that have bodies as the parts of the crowd.
//  2. CopyBodies for each part, and then SortBodies. Bodies read each other only from those copies.
//  3. CommitBodies for each part, Commit for each other batch that has a brain, and ServePaths.
//  4. EndCommit.
//
// The calls of CopyBodies may run at the same time, and so may all of the third pass.

// StartCommit returns the number of parts.
func (w *World) StartCommit(sorter *radix.Sorter) (parts int) {
	s, frame := w.state, max(w.Frame, 1)
	w.Frame = 0
	w.cross()
	if frame > 1 {
		w.shortenSteps(frame)
	}
	w.bodies.listParts(s, sorter)
	if len(w.bodies.Parts) > 0 {
		w.bodies.AssignSlots(crowd.Tick{Now: s.Now, Rate: s.Program.Rate, HostMoves: s.Host.Moves, FrameTicks: frame})
	}
	return len(w.bodies.Parts)
}

// EndCommit finds paths round solids, and brings loads to their carriers.
func (w *World) EndCommit() {
	w.storeHeldAnswers()
	w.passSolids()
	w.carry()
	w.state.Changed()
}

// shortenSteps turns steps that were set for a whole frame of the game's into those of one tick.
func (w *World) shortenSteps(frame float32) {
	var list batch.List
	for _, t := range w.state.Tables {
		if !t.HasBrain {
			continue
		}
		for b := range t.Batches() {
			for _, i := range b.ReadFlags(program.Moving).Rows(&list) {
				stepX, stepY := b.Floats(program.StepX), b.Floats(program.StepY)
				stepX[i], stepY[i] = fmath.Div(stepX[i], frame), fmath.Div(stepY[i], frame)
			}
		}
	}
}

// Commit moves and turns the rows of a batch, unless it is a part of the crowd.
func Commit(b state.Batch) {
	if Avoids(b.Table) {
		return
	}
	switch moving := b.ReadFlags(program.Moving); {
	case b.Table.W.Host.Moves || b.Table.Kind == state.Bodiless:
		faceSteps(b, moving)
	case moving.Any():
		takeSteps(b, moving.AndNot(takeStraightSteps(b)))
	}
	turn(b)
}

// takeSteps moves rows that are no bodies by their steps, as far as walls let them.
func takeSteps(b state.Batch, moving batch.Mask) {
	x, y := b.XY()
	stepX, stepY, terrain := b.Floats(program.StepX), b.Floats(program.StepY), b.Table.Terrain
	// With no clearance, only a step that leaves its tile can meet a wall.
	sliding := moving
	if terrain.Clearance() == 0 {
		sliding = batch.Advance(moving, x, y, stepX, stepY, b.Floats(program.FaceX), b.Floats(program.FaceY))
	} else {
		faceSteps(b, moving)
	}
	bumped := b.Flags(program.Bumped)
	var list batch.List
	rows := sliding.Rows(&list)
	if terrain.Clearance() > 0 {
		rows = terrain.Advance(rows, x[:], y[:], stepX[:], stepY[:])
	} else if !terrain.Flies() {
		rows = terrain.CrossFreely(rows, x[:], y[:], stepX[:], stepY[:])
	}
	for _, i := range rows {
		end, hit := terrain.Slide(grid.Point{X: x[i], Y: y[i]}, grid.Point{X: x[i] + stepX[i], Y: y[i] + stepY[i]})
		x[i], y[i] = end.X, end.Y
		bumped.SetIf(i, hit)
	}
}

// faceSteps turns each row the way that it means to go.
func faceSteps(b state.Batch, moving batch.Mask) {
	if moving.Empty() {
		return
	}
	stepX, stepY := b.Floats(program.StepX), b.Floats(program.StepY)
	moving.Remove(batch.Equal(batch.Equal(moving, stepX, &state.NoFloats), stepY, &state.NoFloats))
	batch.CopyFloats(moving, b.Floats(program.FaceX), stepX)
	batch.CopyFloats(moving, b.Floats(program.FaceY), stepY)
}

// turn applies the turns that Act has set, which win over the facing of a step.
func turn(b state.Batch) {
	if turning := b.ReadFlags(program.Turning); turning.Any() {
		batch.CopyFloats(turning, b.Floats(program.FaceX), b.Floats(program.TurnX))
		batch.CopyFloats(turning, b.Floats(program.FaceY), b.Floats(program.TurnY))
		b.Flags(program.Turning).Remove(turning)
	}
}
