package reference

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/space/nav"
)

// terrain is the ground as the actor meets it.
func (a *actor) terrain() *nav.Terrain {
	if a.mover.terrain == nil {
		build := a.build()
		a.mover.terrain = a.w.ground.TerrainOf(build.Radius, build.Clearance, build.Flies)
	}
	return a.mover.terrain
}

// build is the archetype as far as it describes a body, which the agent of a team lacks.
func (a *actor) build() *defs.Archetype {
	if a.archetype == nil || a.bodiless {
		return new(defs.Archetype)
	}
	return a.archetype.def
}

// flies reports whether a target stands for a flier: its actor or its occupant.
func (r ref) flies() bool {
	return r.actor.exists() && r.actor.terrain().Flies() || r.occupant.exists() && r.occupant.terrain().Flies()
}
