package move

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/state"
)

// SetGround is an edit of the map by the game or by an effect. Under a building it changes what the tile
// will return to.
func (w *World) SetGround(x, y int, cost grid.Cost) {
	tile := keyOf(x, y)
	if c, covered := w.covers[tile]; covered {
		w.covers[tile] = cover{c.buildings, cost}
	} else {
		w.setTile(x, y, cost)
	}
}

// setTile changes a tile of the map. Nothing else may.
func (w *World) setTile(x, y int, cost grid.Cost) {
	s := w.state
	version := s.Grid.Version()
	w.Edits.Set(w.Ground, x, y, cost, s.Now)
	if s.Grid.Version() != version {
		w.LastEdit = s.Now + 1
	}
}

// BuildOf is what the actors of an archetype are like to move among. For nil it is a point that walks.
func (w *World) BuildOf(def *defs.Archetype) state.Build {
	if def == nil {
		return state.Build{Anchored: true, Terrain: w.Ground.Terrain(0)}
	}
	b := state.Build{Speed: def.Speed, Radius: def.Radius, Mass: def.Mass, Solid: def.Solid, Terrain: w.Ground.TerrainOf(def.Radius, def.Clearance, def.Flies)}
	if size := def.Footprint; size != nil {
		b.Footprint = state.Footprint{Width: size[0], Height: size[1]}
	}
	return b
}
