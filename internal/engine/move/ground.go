package move

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/state"
)

// TileEdit is a change to the ground, by the game or by an effect.
type TileEdit struct {
	X, Y int
	// Cost replaces that of the tile, unless KeepsCost is set.
	Cost      grid.Cost
	KeepsCost bool
	Terrain   string
	// Until, unless it is 0, is the tick on which the terrain gives way to what it was laid over.
	Until uint32
}

// SetGround edits a tile of the map. Under a building it changes the cost that the tile will return to.
func (w *World) SetGround(e TileEdit) {
	tile := keyOf(e.X, e.Y)
	switch c, covered := w.covers[tile]; {
	case e.KeepsCost:
	case covered:
		w.covers[tile] = cover{c.buildings, e.Cost}
	default:
		w.setTile(e.X, e.Y, e.Cost)
	}
	if w.state.Doors.Any() {
		w.markDoorway(e.X, e.Y)
	}
	if e.Until == 0 {
		delete(w.laid.byTile, tile)
		w.setTerrain(e.X, e.Y, e.Terrain)
	} else if e.Until > w.state.Now {
		w.lay(e.X, e.Y, Layer{e.Terrain, e.Until})
	}
}

// After is the Until of a terrain that lasts for some seconds from now, or for good if those are not above 0.
func (w *World) After(seconds float32) uint32 {
	if !(seconds > 0) {
		return 0
	}
	return w.state.Now + max(w.state.Program.Ticks(seconds), 1)
}

// setTerrain is setTile for the terrain of a tile.
func (w *World) setTerrain(x, y int, name string) {
	m := w.state.Grid
	if id, err := m.TerrainNamed(name); err == nil && id != m.Terrain(x, y) {
		w.Edits.SetTerrain(w.Ground, x, y, id, w.state.Now)
		w.LastEdit = w.state.Now + 1
	}
}

// setTile changes a tile of the map. Nothing else may.
func (w *World) setTile(x, y int, cost grid.Cost) {
	if now := w.state.Now; w.Edits.Set(w.Ground, x, y, cost, now) {
		w.LastEdit = now + 1
	}
}

// BuildOf is what the actors of an archetype are like to move among. For nil it is a point that walks.
func (w *World) BuildOf(def *defs.Archetype) state.Build {
	profile := w.Ground.Profile(w.state.Program.Config.Passages(cmp.Or(def, new(defs.Archetype))))
	if !slices.Contains(w.profiles, profile) {
		w.profiles = append(w.profiles, profile)
	}
	if def == nil {
		return state.Build{Anchored: true, Terrain: w.Ground.TerrainOf(profile, 0, new(float32), false)}
	}
	b := state.Build{Speed: def.Speed, Radius: def.Radius, Mass: def.Mass, Solid: def.Solid, Terrain: w.Ground.TerrainOf(profile, def.Radius, def.Clearance, def.Flies)}
	b.Acceleration, b.TurnRate = def.Acceleration, def.TurnRate
	b.Moves, b.Shot = w.state.Program.Config.Moves(def.Name), w.state.Program.Config.IsShot(def.Name)
	b.Missile = w.state.Program.Config.IsMissile(def.Name)
	if size := def.Footprint; size != nil {
		b.Footprint = state.Footprint{Width: size[0], Height: size[1]}
		b.Door = w.state.Program.Doors.ByArchetype[def.Name]
	}
	return b
}
