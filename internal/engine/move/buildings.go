package move

import (
	"iter"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/plot"
)

type tileKey struct{ x, y int32 }

func keyOf(x, y int) tileKey { return tileKey{int32(x), int32(y)} }

// cover is what a world keeps for each tile under a building.
type cover struct {
	buildings int32
	ground    grid.Cost
}

// erect puts a building on the map.
func (w *World) erect(r state.Row) {
	p := r.Plot()
	w.coverTiles(p)
	w.addFootprint(p)
	if r.Table.Door != nil {
		w.placeDoor(r)
	} else {
		w.markDoorways(p)
	}
}

// raze takes a building that is no door off the map.
func (w *World) raze(p plot.Plot) {
	w.removeFootprint(p)
	w.uncoverTiles(p)
	w.markDoorways(p)
}

func (w *World) addFootprint(p plot.Plot) {
	w.Ground.Footprints.Add(p.Box())
	w.buildings++
	w.state.HasBuildings = true
}

func (w *World) removeFootprint(p plot.Plot) {
	w.Ground.Footprints.Remove(p.Box())
	w.buildings--
	w.state.HasBuildings = w.buildings > 0
}

func (w *World) coverTiles(p plot.Plot) {
	if w.covers == nil {
		w.covers = map[tileKey]cover{}
	}
	for x, y := range p.Tiles() {
		tile := keyOf(x, y)
		c, covered := w.covers[tile]
		if !covered {
			c.ground = grid.Cost(w.state.Grid.At(x, y))
			w.setTile(x, y, grid.Wall)
		}
		c.buildings++
		w.covers[tile] = c
	}
}

func (w *World) uncoverTiles(p plot.Plot) {
	for x, y := range p.Tiles() {
		tile := keyOf(x, y)
		c := w.covers[tile]
		c.buildings--
		w.covers[tile] = c
		w.uncoverIfBare(tile)
	}
}

func (w *World) uncoverIfBare(tile tileKey) {
	if c := w.covers[tile]; c.buildings == 0 {
		delete(w.covers, tile)
		w.setTile(int(tile.x), int(tile.y), c.ground)
	}
}

// relocate moves a building. It covers before it uncovers, so that the tiles it keeps are not edited.
func (w *World) relocate(r state.Row, p grid.Point) {
	before := r.Plot()
	r.SetPosition(p)
	switch {
	case r.Plot() == before:
	case r.Table.Door != nil:
		w.Vacate(r)
		w.erect(r)
	default:
		w.erect(r)
		w.raze(before)
	}
}

// Vacate gives back the tiles of an actor that is about to be removed, if it is a building.
func (w *World) Vacate(r state.Row) {
	switch {
	case r.Table.Door != nil:
		w.removeDoor(w.state.Doors.Of(r.ID()))
	case r.Table.IsBuilding():
		w.raze(r.Plot())
	}
}

// Buildings yields the living actors that have a footprint.
func (w *World) Buildings() iter.Seq[state.Row] {
	return func(yield func(state.Row) bool) {
		for _, t := range w.state.Tables {
			for n := 0; t.IsBuilding() && n < t.Len(); n++ {
				if t.Entities()[n] != 0 && !yield(state.Row{Table: t, Index: n}) {
					return
				}
			}
		}
	}
}
