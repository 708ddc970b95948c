// Package search finds cheapest paths on a tile map: exactly, over tiles, or nearly so and far more
// quickly, over a graph of portals. Both count their work, so that a budget does not depend on time.
//
// A step costs its length times the mean cost of its two tiles, and never cuts a corner.
package search

import "github.com/throng/throng/internal/space/tiles"

// A direction is 0 to 7, clockwise from +x; the odd ones are diagonal.
type direction uint8

// nowhere is the direction from which a search reaches its first tile.
const nowhere direction = 8

var (
	stepX = [8]int{1, 1, 0, -1, -1, -1, 0, 1}
	stepY = [8]int{0, 1, 1, 1, 0, -1, -1, -1}
)

func (d direction) from(t tiles.Tile) tiles.Tile {
	return t + tiles.Tile(stepY[d&7]<<12+stepX[d&7])
}

// onward is the set of directions worth taking from a tile, by the direction it was entered in and
// the walls around it, when all tiles cost the same: those that a path which takes its diagonal
// steps first can need. onward[nowhere] is every legal step.
var onward = func() (table [nowhere + 1][512]uint8) {
	for walls := range 512 {
		wall := func(d direction) bool { return walls>>(3*stepY[d&7]+stepX[d&7]+4)&1 != 0 }
		var legal uint8
		for d := range nowhere {
			if !wall(d) && (d&1 == 0 || !wall(d-1) && !wall(d+1)) {
				legal |= 1 << d
			}
		}
		table[nowhere][walls] = legal
		for d := range nowhere {
			wanted := uint8(1) << d
			for _, turn := range [2]direction{1, 7} {
				if d&1 == 1 {
					wanted |= 1 << ((d + turn) & 7)
				} else if wall(d + 3*turn) {
					wanted |= 1<<((d+turn)&7) | 1<<((d+2*turn)&7)
				}
			}
			table[d][walls] = wanted & legal
		}
	}
	return table
}()
