package sense

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/state"
)

// visible reports whether nothing hides two places from each other. Each comes with the actor that is
// there, or null. Neither is hidden by the wall that it is in, or flies over.
func visible(w *state.World, a ecs.Entity, from grid.Point, b ecs.Entity, to grid.Point) bool {
	if w.Host.Sight != nil {
		return w.Floors.Same(from, to) && w.Host.Sight(from, to)
	}
	if w.Screened(from, to) {
		return false
	}
	m := w.Grid
	if w.HasFliers {
		if fromAloft, toAloft := overWall(w, a, from), overWall(w, b, to); fromAloft || toAloft {
			return m.VisibleAloft(from, to, fromAloft, toAloft)
		}
	}
	return m.Visible(from, to) || m.VisibleInWalls(from, to)
}

// overWall reports whether an actor flies, and its place is a wall.
func overWall(w *state.World, actor ecs.Entity, at grid.Point) bool {
	if w.Grid.Free(at) {
		return false
	}
	r, ok := w.Find(actor)
	return ok && r.Table.Terrain.Flies()
}

// inSight is visible between the nearest points of two actors, of which either may be a building. A
// building sees whatever touches it or is inside it.
func inSight(w *state.World, a ecs.Entity, from grid.Point, b ecs.Entity, to grid.Point) bool {
	own, other := ExtentAt(w, a, from), ExtentAt(w, b, to)
	if own.IsPoint() && other.IsPoint() {
		return visible(w, a, from, b, to)
	}
	from, to = own.outside().Nearest(other.outside())
	// A building is behind a wall that stands against it, and not in it. So it is hidden from whatever is not in one.
	ownWalled, otherWalled := !w.Grid.Free(from), !w.Grid.Free(to)
	if inWall := ownWalled && own.IsPoint() || otherWalled && other.IsPoint(); (ownWalled || otherWalled) && !inWall && w.Host.Sight == nil {
		return from == to
	}
	return from == to || visible(w, a, from, b, to)
}

// InSight is inSight for the game.
func InSight(w *state.World, a ecs.Entity, from grid.Point, b ecs.Entity, to grid.Point) bool {
	return inSight(w, a, from, b, to)
}
