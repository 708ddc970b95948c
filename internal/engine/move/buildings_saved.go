package move

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/tiles"
)

// Covered is a tile that buildings have made a wall, and what it returns to when the last has gone.
type Covered struct {
	X, Y   int
	Ground grid.Cost
}

// CoveredTiles lists the tiles under buildings, row by row.
func (w *World) CoveredTiles() []Covered {
	list := make([]Covered, 0, len(w.covers))
	for tile, c := range w.covers {
		list = append(list, Covered{int(tile.x), int(tile.y), c.ground})
	}
	slices.SortFunc(list, byRow)
	return list
}

func byRow(a, b Covered) int { return cmp.Or(a.Y-b.Y, a.X-b.X) }

// CheckCovered refuses saved tiles that no building could have covered on this map.
func (w *World) CheckCovered(saved []Covered) error {
	width, height := w.state.Grid.Size()
	for n, c := range saved {
		inOrder := n == 0 || byRow(c, saved[n-1]) > 0
		if !inOrder || c.X >= width || c.Y >= height || w.state.Grid.At(c.X, c.Y) != tiles.Wall {
			return fmt.Errorf("tile (%d, %d) cannot be under a building", c.X, c.Y)
		}
	}
	return nil
}

// RestoreCovered takes over the checked tiles of a saved world, whose actors have been loaded. It edits
// the map only where the footprints of this world's config differ from those that were saved.
//
// The order of edits shows in the boxes that walkers review, so it goes by actor: that of rows means nothing.
func (w *World) RestoreCovered(saved []Covered) {
	w.Ground.Keep(w.profiles)
	w.Ground.Footprints.Clear()
	w.covers = make(map[tileKey]cover, len(saved))
	for _, c := range saved {
		w.covers[keyOf(c.X, c.Y)] = cover{ground: c.Ground}
	}
	buildings := slices.SortedFunc(w.Buildings(), byActor)
	w.Ground.ReplaceDoorways(func() {
		for _, r := range buildings {
			w.addFootprint(r.Plot())
			if !r.IsOpenDoor() {
				w.coverTiles(r.Plot())
			}
		}
		for _, c := range saved {
			w.uncoverIfBare(keyOf(c.X, c.Y))
		}
		w.restoreDoors(buildings)
	})
}

// DigestCovered adds the links, and the ground under the buildings and under terrain that lasts a time.
func (w *World) DigestCovered(d *state.Digest) {
	w.laid.digest(d)
	w.digestLinks(d)
	for tile, c := range w.covers {
		*d += state.Digest(fmath.Mix(uint64(tile.y)<<40 | uint64(tile.x)<<8 | uint64(c.ground) | 1<<62))
	}
}
