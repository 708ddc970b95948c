package state

import "github.com/throng/throng/ecs"

// IsGhost reports whether the row is a copy of an actor that another zone owns.
func (r Row) IsGhost() bool { return r.Table.Kind == Ghosts }

// Owns reports whether an actor is alive, and is no ghost.
func (w *World) Owns(actor ecs.Entity) bool {
	r, ok := w.Find(actor)
	return ok && !r.IsGhost()
}
