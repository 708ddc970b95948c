// Package plot says which tiles a building covers, and where a walker goes to get to one.
package plot

import (
	"iter"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// Plot is a rectangle of tiles, without its right and bottom edge.
type Plot struct{ Left, Top, Right, Bottom int }

// Around is the tiles of a map that a footprint covers. They include that of its place, which is on the map.
func Around(g *tiles.Map, at grid.Point, width, height int) Plot {
	floor := g.BoxAt(at)
	left, top := firstTile(at.X, width), firstTile(at.Y, height)
	return Plot{max(left, floor.Left), max(top, floor.Top), min(left+width, floor.Right+1), min(top+height, floor.Bottom+1)}
}

// firstTile centres an odd number of tiles on the tile of a coordinate, and an even one on the nearest
// line between tiles.
func firstTile(at float32, count int) int {
	middle := int(at)
	if count%2 == 0 && at-float32(middle) >= 0.5 {
		middle++
	}
	return middle - count/2
}

// Box is the same tiles as a box, which includes its right and bottom edge.
func (p Plot) Box() tiles.Box {
	return tiles.Box{Left: p.Left, Top: p.Top, Right: p.Right - 1, Bottom: p.Bottom - 1}
}

// Tiles yields the column and the row of each tile, row by row.
func (p Plot) Tiles() iter.Seq2[int, int] {
	return func(yield func(x, y int) bool) {
		for y := p.Top; y < p.Bottom; y++ {
			for x := p.Left; x < p.Right; x++ {
				if !yield(x, y) {
					return
				}
			}
		}
	}
}
