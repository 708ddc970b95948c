package state

import (
	"iter"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/plot"
)

// Footprint is the size of a building, in tiles. It is zero for any other actor.
type Footprint struct{ Width, Height int }

// overhang is more than the distance from a building to its farthest corner. Its tiles are centred on it
// to within half a tile.
func (f Footprint) overhang() float32 {
	return fmath.Distance(0, 0, float32(f.Width/2+2), float32(f.Height/2+2))
}

// IsBuilding reports whether the actors of a table have a footprint.
func (b *Build) IsBuilding() bool { return b.Footprint.Width > 0 }

type tileKey struct{ x, y int32 }

func keyOf(x, y int) tileKey { return tileKey{int32(x), int32(y)} }

// cover is what a world keeps for each tile under a building.
type cover struct {
	buildings int32
	ground    grid.Cost
}

// HasBuildings reports whether any actor has a footprint.
func (w *World) HasBuildings() bool { return len(w.covers) > 0 }

func (r Row) plot() plot.Plot {
	return plot.Around(r.Table.W.Grid, r.Position(), r.Table.Footprint.Width, r.Table.Footprint.Height)
}

func (w *World) coverPlot(p plot.Plot) {
	if w.covers == nil {
		w.covers = map[tileKey]cover{}
	}
	for x, y := range p.Tiles() {
		tile := keyOf(x, y)
		c, covered := w.covers[tile]
		if !covered {
			c.ground = w.Grid.At(x, y)
			w.SetTile(x, y, grid.Wall)
		}
		c.buildings++
		w.covers[tile] = c
	}
}

func (w *World) uncoverPlot(p plot.Plot) {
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
		w.SetTile(int(tile.x), int(tile.y), c.ground)
	}
}

// PlaceNew is Place for an actor that has just been spawned.
func (r Row) PlaceNew(p grid.Point) {
	r.setPosition(p)
	if r.Table.IsBuilding() {
		r.Table.W.coverPlot(r.plot())
	}
}

// relocate moves a building. It covers before it uncovers, so that the tiles it keeps are not edited.
func (r Row) relocate(p grid.Point) {
	before := r.plot()
	r.setPosition(p)
	if after := r.plot(); after != before {
		r.Table.W.coverPlot(after)
		r.Table.W.uncoverPlot(before)
	}
}

// Vacate gives back the tiles of an actor that is about to be removed, if it is a building.
func (r Row) Vacate() {
	if r.Table.IsBuilding() {
		r.Table.W.uncoverPlot(r.plot())
	}
}

// SetGround is an edit of the map by the game or by an effect. Under a building it changes what the tile
// will return to.
func (w *World) SetGround(x, y int, cost grid.Cost) {
	tile := keyOf(x, y)
	if c, covered := w.covers[tile]; covered {
		w.covers[tile] = cover{c.buildings, cost}
	} else {
		w.SetTile(x, y, cost)
	}
}

// Buildings yields the living actors that have a footprint.
func (w *World) Buildings() iter.Seq[Row] {
	return func(yield func(Row) bool) {
		for _, t := range w.Tables {
			for n := 0; t.IsBuilding() && n < t.Len(); n++ {
				if t.Entities()[n] != 0 && !yield(Row{t, n}) {
					return
				}
			}
		}
	}
}
