package move

import (
	"slices"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// NeedColumns adds the columns that every move writes, whatever the map.
func NeedColumns(n *program.Needs) {
	n.Walks = true
	n.Floats = append(n.Floats, program.StepX, program.StepY, program.FaceX, program.FaceY,
		program.WaypointX, program.WaypointY, program.ProgressX, program.ProgressY)
	n.Words = append(n.Words, program.ProgressDue)
	n.Flags = slices.Concat(n.Flags, []program.FlagID{program.Moving, program.Coasting}, pathFlags[:], moveFlags[:])
}

// NeedTurns adds the columns that [Mover.Face] writes.
func NeedTurns(n *program.Needs) {
	n.Floats = append(n.Floats, program.TurnX, program.TurnY, program.FaceX, program.FaceY)
	n.Flags = append(n.Flags, program.Turning)
}

// RunningColumns lists the columns that mean something for as long as a move runs, also on a tick with no step: progress
// is still to be checked, and a move that ends may coast on its last step.
func RunningColumns() ([]program.FloatID, []program.WordID) {
	return []program.FloatID{program.StepX, program.StepY, program.ProgressX, program.ProgressY},
		[]program.WordID{program.ProgressDue, program.Setbacks}
}

// moveFlags last as long as one move.
var moveFlags = [...]program.FlagID{program.NoPath, program.BuiltIn, program.Bumped, program.Stalled}

// contactFlags are what a body's move and the crowd tell each other.
var contactFlags = [...]program.FlagID{program.Arrived, program.Jostled, program.Joined, program.Queued,
	program.Pressing, program.Bypassing, program.Blocked}

// ProvideColumns gives a table whose agents walk the columns that depend on the map, on their bodies and on whether
// level of detail is in use. It comes before the brains of each tick.
func ProvideColumns(t *state.Table, detail bool) {
	provideLegs(t)
	if hasPaths(t) || t.HasBodies() {
		t.AddFloats(program.DestinationX)
		t.AddFloats(program.DestinationY)
	}
	if t.HasBodies() {
		t.AddFloats(program.Tolerance)
		t.AddWords(program.TargetActor)
		t.AddWords(program.Setbacks)
		for _, id := range contactFlags {
			t.AddFlags(id)
		}
	}
	if detail && Avoids(t) {
		t.AddWords(program.Skipped)
	}
}

// hasPaths reports whether a move of the table's agents may have to do more than go straight.
func hasPaths(t *state.Table) bool {
	return !t.Terrain.Plain() || takesLinks(t) || t.W.Host.Path != nil && !t.Terrain.Flies()
}

// Avoids reports whether the engine works out how the rows of a table keep apart.
func Avoids(t *state.Table) bool {
	return (t.Kind == state.Bodies || t.Kind == state.Ghosts) && t.HasBodies() && (!t.W.Host.Moves || t.W.Host.Avoids)
}

func (m *Mover) clearFlags(sel batch.Mask, flags []program.FlagID) {
	for _, flag := range flags {
		m.visit.Flags(flag).Remove(sel)
	}
}

// constant is a register that holds one number in every row.
func constant(v float32) *batch.Floats {
	register := new(batch.Floats)
	batch.FillFloats(batch.FirstN(batch.Size), register, v)
	return register
}

var one, half, quarter = constant(1), constant(0.5), constant(0.25)
