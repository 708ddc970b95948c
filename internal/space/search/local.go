package search

import (
	"math/bits"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

const side = tiles.ChunkSide

// spot is a tile within its chunk: 4 bits of y above 4 of x.
type spot uint8

func spotOf(t tiles.Tile) spot {
	x, y := t.XY()
	return spot(y%side*side + x%side)
}

// in is the spot's tile in the chunk whose first tile is given.
func (s spot) in(corner tiles.Tile) tiles.Tile {
	return corner + tiles.TileAt(int(s%side), int(s/side))
}

func cornerOf(t tiles.Tile) tiles.Tile { return t &^ tiles.TileAt(side-1, side-1) }

// local measures the paths from one tile that stay within its chunk. It floods the chunk only if a
// straight line does not answer.
type local struct {
	m    *tiles.Map
	from tiles.Tile
	// even is the weight of every open tile of the chunk, or 0 if they differ.
	even    int32
	flooded bool
	// tenths is 0 where the flood has not come, and otherwise one more than the cost in tenths.
	tenths [side * side]uint32
}

func (l *local) start(m *tiles.Map, from tiles.Tile) {
	least, most := m.CostRange(from.Box())
	l.m, l.from, l.even, l.flooded = m, from, 0, false
	if least == most {
		l.even = m.Weight(least)
	}
}

// cost is that of the cheapest path to a tile of the same piece.
func (l *local) cost(to tiles.Tile) float32 {
	if a, b := l.from.Centre(), to.Centre(); l.even != 0 && l.m.Clear(a, b) {
		return fmath.Mul(tiles.Distance(a, b), float32(l.even))
	}
	if !l.flooded {
		l.flood()
	}
	return fmath.Div(float32(l.tenths[spotOf(to)]-1), 10)
}

// flood takes tiles first in, first out, and again whenever a cheaper path to one turns up. On ground
// this small that is quicker than keeping them in order. Steps cost 5 and 7 times their two tiles.
func (l *local) flood() {
	left, top := cornerOf(l.from).XY()
	walls, ground := l.survey(left, top)
	var queue [side * side]spot
	var queued [side * side]bool
	clear(l.tenths[:])
	queue[0] = spotOf(l.from)
	l.tenths[queue[0]], l.flooded = 1, true
	for head, waiting := uint8(0), 1; waiting > 0; head, waiting = head+1, waiting-1 {
		at := queue[head]
		queued[at] = false
		x, y := at%side, at/side
		around := walls[y]>>x&7 | walls[y+1]>>x&7<<3 | walls[y+2]>>x&7<<6
		for set := onward[nowhere][around]; set != 0; set &= set - 1 {
			d := bits.TrailingZeros8(set) & 7
			next := at + spot(stepY[d]*side+stepX[d])
			cost := l.tenths[at] + uint32(5+2*(d&1))*(uint32(ground[at])+uint32(ground[next]))
			if cost-1 >= l.tenths[next]-1 {
				continue
			}
			l.tenths[next] = cost
			if !queued[next] {
				queue[head+uint8(waiting)], queued[next] = next, true
				waiting++
			}
		}
	}
}

// survey gives the walls of a chunk's rows, inside a border of wall, and the weights of its tiles.
func (l *local) survey(left, top int) (walls [side + 2]uint32, ground [side * side]int32) {
	const border = 1 | 1<<(side+1)
	rows, _ := l.m.Planes()
	for y := range walls {
		walls[y] = ^uint32(0)
		if y > 0 && y <= side && l.m.Has(left, top+y-1) {
			walls[y] = uint32(uint16(rows.Window(left, top+y-1)))<<1 | border
		}
	}
	for s := range ground {
		ground[s] = l.even
		if l.even == 0 && walls[s/side+1]>>(s%side+1)&1 == 0 {
			ground[s] = l.m.WeightAt(left+s%side, top+s/side)
		}
	}
	return walls, ground
}
