package reference

import "github.com/throng/throng/internal/space/nav"

// terrain is the ground as the actor meets it.
func (a *actor) terrain() *nav.Terrain {
	if a.mover.terrain == nil {
		a.mover.terrain = a.w.ground.Terrain(0)
		if a.archetype != nil && a.archetype.def.Flies {
			a.mover.terrain = a.w.ground.Sky()
		} else if a.archetype != nil {
			a.mover.terrain = a.w.ground.Terrain(a.archetype.def.Clearance)
		}
	}
	return a.mover.terrain
}

// flies reports whether a target stands for a flier: its actor or its occupant.
func (r ref) flies() bool {
	return r.actor.exists() && r.actor.terrain().Flies() || r.occupant.exists() && r.occupant.terrain().Flies()
}
