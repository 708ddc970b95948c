package state

import "github.com/throng/throng/ecs"

// Edited lists the actors that have changed one at a time, so that an index need not be built again for a few. The
// list never grows past the room that its reader has given it, which is none in a world that has no reader.
type Edited struct {
	Actors []ecs.Entity
	// Incomplete is set by a change that the list does not have.
	Incomplete bool
}

// Changed notes that any actor may have come, moved, or changed its size, its tags or its team.
func (w *World) Changed() {
	w.Changes++
	w.Edited.Incomplete = true
}

// Changed is World.Changed for one actor.
func (r Row) Changed() {
	w := r.Table.W
	w.Changes++
	if listed := w.Edited.Actors; len(listed) < cap(listed) {
		w.Edited.Actors = append(listed, r.ID())
	} else {
		w.Edited.Incomplete = true
	}
}

// Rearranged notes that rows have come, gone or changed places. Whoever adds a row also calls Changed.
func (w *World) Rearranged() {
	w.Rearrangements++
	w.Changes++
}

// NoteJump notes that the actor has been moved other than by a step. Only the game reads that, to draw the actor.
func (r Row) NoteJump() { r.SetWord(r.Table.W.Program.Jumped, r.Table.W.Now+1) }

// JumpedSince reports whether the actor has jumped since the tick before the one given ended.
func (r Row) JumpedSince(tick uint32) bool { return r.Word(r.Table.W.Program.Jumped) > tick }
