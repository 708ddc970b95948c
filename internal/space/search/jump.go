package search

import (
	"math/bits"

	"github.com/throng/throng/internal/space/tiles"
)

// jumpFrom offers the next tile in each onward direction at which a cheapest path may have to turn.
func (s *Search) jumpFrom(n node) {
	x, y := n.tile().XY()
	for set := onward[n.entered()][s.rows.Around(x, y)]; set != 0; set &= set - 1 {
		d := direction(bits.TrailingZeros8(set))
		dx, dy := stepX[d&7], stepY[d&7]
		var steps int
		switch {
		case dy == 0:
			steps = s.scanRow(x, y, dx)
		case dx == 0:
			steps = s.scanColumn(x, y, dy)
		default:
			steps = s.scanDiagonal(x, y, d, n.cost)
		}
		if steps > 0 {
			s.offer(tiles.TileAt(x+steps*dx, y+steps*dy), d, n.cost+octile(steps, steps*int(d&1))*s.least)
		}
	}
}

// scanDiagonal stops where a straight scan finds something. It also stops after some tiles
// regardless, so that open ground far from the goal waits its turn and is seldom scanned at all.
func (s *Search) scanDiagonal(x, y int, d direction, cost int64) int {
	const longest = 16
	dx, dy := stepX[d&7], stepY[d&7]
	for steps := 1; cost+octile(steps, steps)*s.least <= s.limit; steps++ {
		x, y = x+dx, y+dy
		if steps == longest || tiles.TileAt(x, y) == s.goal || s.scanRow(x, y, dx) > 0 || s.scanColumn(x, y, dy) > 0 {
			return steps
		}
		if onward[nowhere][s.rows.Around(x, y)]>>d&1 == 0 {
			break
		}
	}
	return 0
}

func (s *Search) scanRow(x, y, step int) int {
	goalX, goalY := s.goal.XY()
	return s.scan(s.rows, x, y, step, goalX, goalY)
}

func (s *Search) scanColumn(x, y, step int) int {
	goalX, goalY := s.goal.XY()
	return s.scan(s.cols, y, x, step, goalY, goalX)
}

// scan counts the steps along a line to the goal, or to the first tile just past the end of a wall
// beside the line. It returns 0 if a wall comes first.
func (s *Search) scan(p *tiles.Plane, from, line, step, goal, goalLine int) int {
	const stride = tiles.WindowTiles - 1
	var steps int
	var deadEnd bool
	for x := from; ; x += stride * step {
		s.scans++
		if step > 0 {
			ahead, left, right := p.Window(x, line), p.Window(x, line-1), p.Window(x, line+1)
			if stops := (ahead | left<<1&^left | right<<1&^right) & (2<<stride - 2); stops != 0 {
				i := bits.TrailingZeros64(stops)
				steps, deadEnd = x+i-from, ahead>>i&1 != 0
				break
			}
		} else {
			ahead, left, right := p.Window(x-stride, line), p.Window(x-stride, line-1), p.Window(x-stride, line+1)
			if stops := (ahead | left>>1&^left | right>>1&^right) & (1<<stride - 1); stops != 0 {
				i := bits.Len64(stops) - 1
				steps, deadEnd = from-(x-stride+i), ahead>>i&1 != 0
				break
			}
		}
	}
	if toGoal := (goal - from) * step; line == goalLine && toGoal > 0 && toGoal <= steps {
		return toGoal
	}
	if deadEnd {
		return 0
	}
	return steps
}
