package gridtest

import (
	"math/rand/v2"

	"github.com/throng/throng/grid"
)

// Work is one edit of a map, which gives a rectangle a cost. It may reach over the map's edge.
type Work struct {
	X, Y, W, H int
	Cost       grid.Cost
}

// Do sets each of the work's tiles.
func (w Work) Do(set func(x, y int, cost grid.Cost)) {
	for i := range max(w.W, 0) * max(w.H, 0) {
		set(w.X+i%w.W, w.Y+i/w.W, w.Cost)
	}
}

// House plans the building of a square map as a player would. Long walls, often at the border of a
// chunk, cut it into closed rooms. Then doors of any width open and close, most of them where walls meet.
func House(r *rand.Rand, side, doors int) (works []Work) {
	line := func() int {
		if r.IntN(2) == 0 {
			return r.IntN(side/16+1)*16 + r.IntN(7) - 3
		}
		return r.IntN(side)
	}
	var xs, ys []int
	for range 1 + r.IntN(3) {
		x, y := line(), line()
		xs, ys = append(xs, x), append(ys, y)
		// Four walls end at the corners of one wall tile, which so touches four rooms, or three if one side is blocked.
		works = append(works, Work{x + 1, 0, 1, y, grid.Wall}, Work{x + 1, y + 1, side, 1, grid.Wall}, Work{x - 1, y + 1, 1, side, grid.Wall},
			Work{0, y - 1, x, 1, grid.Wall}, Work{x + r.IntN(3) - 1, y + r.IntN(3) - 1, 1, 1, grid.Wall}, Work{x, y, 1, 1, grid.Wall})
	}
	for range doors {
		width, n := max(r.IntN(16)-6, 1), r.IntN(len(xs))
		door := Work{xs[n], ys[n], 1, 1, []grid.Cost{grid.Open, grid.Open, 4, grid.Wall}[r.IntN(4)]}
		switch r.IntN(5) {
		case 0:
			door.X, door.Y, door.W = line(), door.Y+1-2*r.IntN(2), width
		case 1:
			door.X, door.Y, door.H = door.X+1-2*r.IntN(2), line(), width
		case 2:
			door.X, door.Y, door.W, door.H = door.X-width/2, door.Y-width/2, width, width
		}
		works = append(works, door)
		if r.IntN(4) > 0 {
			door.Cost = grid.Wall
			works = append(works, door)
		}
	}
	return works
}
