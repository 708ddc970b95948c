package formation

import (
	"cmp"
	"slices"

	"github.com/throng/throng/grid"
)

// item is a start or a place while it is being matched.
type item struct {
	at     grid.Point
	number int
	// across and along are its coordinates by the direction that its part of the group travels.
	across, along float32
}

// match reorders places so that the nth goes with the nth start, and few walks cross. It returns the
// members in an order that keeps neighbours together.
func match(starts, places []grid.Point) (sequence []int) {
	from, to := make([]item, len(starts)), make([]item, len(starts))
	for n := range starts {
		from[n], to[n] = item{at: starts[n], number: n}, item{at: places[n], number: n}
	}
	halve(from, to)
	sequence = make([]int, len(starts))
	for n := range from {
		sequence[n], places[from[n].number] = from[n].number, to[n].at
	}
	return sequence
}

// halve splits both sides along the line between their centroids, and so on within each half. Walks on
// one side of such a line seldom cross those on the other.
func halve(from, to []item) {
	if len(from) < 2 {
		return
	}
	var x, y float64
	for n := range from {
		x, y = x+float64(to[n].at.X-from[n].at.X), y+float64(to[n].at.Y-from[n].at.Y)
	}
	direction := unit(cmp.Or(grid.Point{X: float32(x), Y: float32(y)}, grid.Point{X: 1}))
	for _, side := range [...][]item{from, to} {
		for n := range side {
			p := side[n].at
			side[n].across, side[n].along = float32(p.Y*direction.X)-float32(p.X*direction.Y), float32(p.X*direction.X)+float32(p.Y*direction.Y)
		}
		slices.SortFunc(side, func(a, b item) int {
			if a.across != b.across {
				return cmp.Compare(a.across, b.across)
			}
			return cmp.Or(cmp.Compare(a.along, b.along), a.number-b.number)
		})
	}
	half := len(from) / 2
	halve(from[:half], to[:half])
	halve(from[half:], to[half:])
}

// mostUncrossed is how many walks are compared with each other. A larger group is taken in parts, since
// the cost grows with the square.
const mostUncrossed = 2048

// uncross swaps the places of two members whose straight walks cross, where that is allowed, until no
// such two are left. Each swap shortens the sum of the walks, so it ends.
func uncross(sequence []int, starts, places []grid.Point, allowed func(a, b int) bool) {
	for part := range slices.Chunk(sequence, mostUncrossed) {
		walks, queue, queued := make([]walk, len(part)), make([]int, len(part)), make([]bool, len(part))
		for n, member := range part {
			walks[n], queue[n], queued[n] = walkOf(starts[member], places[member]), n, true
		}
		for len(queue) > 0 {
			a := queue[0]
			queue, queued[a] = queue[1:], false
			for b := walks[a].nextCrossing(walks, 0); b >= 0; b = walks[a].nextCrossing(walks, b+1) {
				first, second := part[a], part[b]
				if !allowed(first, second) {
					continue
				}
				places[first], places[second] = places[second], places[first]
				for _, n := range [...]int{a, b} {
					walks[n] = walkOf(starts[part[n]], places[part[n]])
					if !queued[n] {
						queue, queued[n] = append(queue, n), true
					}
				}
			}
		}
	}
}

// walk is a straight walk: its start, and the offset of its end.
type walk struct{ x, y, dx, dy float64 }

func walkOf(from, to grid.Point) walk {
	x, y := float64(from.X), float64(from.Y)
	return walk{x, y, float64(to.X) - x, float64(to.Y) - y}
}

// nextCrossing is the first of some walks, from an index on, that crosses this one, or -1.
func (w walk) nextCrossing(walks []walk, from int) int {
	for n := from; n < len(walks); n++ {
		if other := &walks[n]; w.parts(other) && other.parts(&w) {
			return n
		}
	}
	return -1
}

// parts reports whether the ends of another walk are on either side of this one's line. The margin is far
// above the rounding, so that walks which only touch never count.
func (w *walk) parts(other *walk) bool {
	const margin = 1e-7
	start := float64(w.dx*(other.y-w.y)) - float64(w.dy*(other.x-w.x))
	end := start + float64(w.dx*other.dy) - float64(w.dy*other.dx)
	return float64(start*end) < 0 && min(max(start, end), -min(start, end)) > margin
}
