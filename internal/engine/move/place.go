package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/tiles"
)

// Place puts an actor on the map, at the place nearest to a finite one. A building takes its tiles along.
func (w *World) Place(r state.Row, p grid.Point) {
	if r.Table.IsBuilding() {
		w.relocate(r, p)
	} else {
		r.SetPosition(p)
	}
}

// PlaceNew is Place for an actor that has just been spawned, and so has no tiles to give back.
func (w *World) PlaceNew(r state.Row, p grid.Point) {
	r.SetPosition(p)
	if r.Table.IsBuilding() {
		w.erect(r)
	}
}

// Teleport is Place, and makes the actor forget its step and its path.
func (w *World) Teleport(r state.Row, p grid.Point) {
	r.NoteJump()
	r.SetFlag(program.Tracked, false)
	w.setDown(r, p)
}

func (w *World) setDown(r state.Row, p grid.Point) {
	w.Place(r, p)
	r.SetWord(program.Steering, 0)
	r.SetFlag(program.Moving, false)
	r.SetWord(program.Driven, 0)
	r.SetFlag(program.Arrived, false)
	ForgetPath(r)
	r.SetWord(program.Leg, 0)
	r.SetFlag(program.Afoot, false)
	if r.Table.HasFloats(program.ProgressX) {
		r.SetPoint(program.ProgressX, r.Position())
	}
}

// Put is the host's write of a finite position. It is a teleport unless the host owns movement, or the actor has no
// move of its own: then it is how the actor takes its steps.
func (w *World) Put(r state.Row, p grid.Point) {
	switch {
	case w.state.Host.Moves:
		w.Place(r, p)
	case w.state.OnMap(p) == r.Position():
	case r.Table.MovedByGame():
		w.setDown(r, p)
	default:
		w.Teleport(r, p)
	}
}

// Script is the Teleport of a scene's script, which stands in for the game. A short one is a step of an actor that the game moves.
func (w *World) Script(r state.Row, p grid.Point) {
	const longestStep = 4
	if r.Table.MovedByGame() && tiles.Distance(r.Position(), p) <= longestStep {
		w.setDown(r, p)
	} else {
		w.Teleport(r, p)
	}
}
