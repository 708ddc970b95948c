package reference

import (
	"cmp"
	"maps"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// terrain is the ground as the actor meets it.
func (a *actor) terrain() *nav.Terrain {
	if a.mover.terrain == nil {
		build := a.build()
		a.mover.terrain = a.w.ground.TerrainOf(a.w.ground.Profile(a.w.config.Passages(build)), build.Radius, build.Clearance, build.Flies)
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

type layer struct {
	terrain string
	until   uint32
}

// lay gives a tile a terrain for some seconds, or with 0 for good.
func (w *World) lay(x, y int, terrain string, seconds float32) {
	tile := [2]int{x, y}
	if seconds == 0 {
		delete(w.laid, tile)
		_ = w.bare.SetTerrain(x, y, terrain) // the tile is on the map
	} else {
		top := layer{terrain, w.now + max(w.ticks(seconds), 1)}
		for _, l := range w.laid[tile] {
			if l.terrain == terrain {
				top.until = max(top.until, l.until)
			}
		}
		w.laid[tile] = append(w.laid[tile], top)
	}
	w.showTerrain(tile)
}

// showTerrain has the map show the latest terrain of a tile that has not ended.
func (w *World) showTerrain(tile [2]int) {
	name := w.bare.Terrain(tile[0], tile[1])
	for _, l := range w.laid[tile] {
		if l.until > w.now || l.until == w.now && w.lifted != w.now+1 {
			name = l.terrain
		}
	}
	id, _ := (*tiles.Map)(w.grid).TerrainNamed(name)
	w.edits.SetTerrain(w.ground, tile[0], tile[1], id, w.now)
}

func (w *World) liftLayers() {
	w.lifted = w.now + 1
	for _, tile := range slices.SortedFunc(maps.Keys(w.laid), func(a, b [2]int) int { return cmp.Or(a[1]-b[1], a[0]-b[0]) }) {
		w.showTerrain(tile)
	}
}

// screened reports whether terrain hides two places from each other.
func (w *World) screened(a, b grid.Point) bool {
	m := (*tiles.Map)(w.grid)
	opaque := []bool{false}
	for _, name := range m.TerrainNames() {
		opaque = append(opaque, slices.ContainsFunc(w.config.Terrains, func(t defs.Terrain) bool { return t.Name == name && t.BlocksSight }))
	}
	return m.Screened(a, b, opaque)
}

func (c *compiler) terrainAt(d defs.TerrainAt) operand {
	of := c.target(d.Of)
	return func(a *actor) value {
		r, name := of(a), ""
		if !r.ok {
			return value{}
		}
		if !a.w.offMap(r.at) {
			name = a.w.grid.Terrain(int(r.at.X), int(r.at.Y))
		}
		return c.literal(defs.Text(name))
	}
}
