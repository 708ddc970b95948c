package formation

import (
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// room is the places that have been given out, in cells as wide as the lattice's gap.
type room struct {
	frame
	taken []grid.Point
	cells map[tile][]grid.Point
}

func newRoom(f frame) *room { return &room{frame: f, cells: map[tile][]grid.Point{}} }

func (r *room) cell(p grid.Point) tile { return tile{int(p.X / r.gap), int(p.Y / r.gap)} }

func (r *room) take(p grid.Point) {
	r.taken = append(r.taken, p)
	r.cells[r.cell(p)] = append(r.cells[r.cell(p)], p)
}

// free reports whether a place is a gap from every other, allowing for rounding.
func (r *room) free(p grid.Point) bool {
	at, least := r.cell(p), float32(r.gap*0.98)
	for n := range 9 {
		for _, other := range r.cells[tile{at.x + n%3 - 1, at.y + n/3 - 1}] {
			if tiles.Distance(p, other) < least {
				return false
			}
		}
	}
	return true
}

// squeezed is the same room with half the gap.
func (r *room) squeezed() *room {
	closer := newRoom(frame{r.origin, r.front, r.gap / 2})
	for _, p := range r.taken {
		closer.take(p)
	}
	return closer
}

// closest is the least gap to which a party is squeezed.
const closest = 1.0 / 64

// fill takes some free places for a party, nearest to its anchor first. It prefers the lattice, then any
// spot of a tile, and then a finer lattice. It gives fewer only if even the finest is full.
func (r *room) fill(p *party, count int) (found []grid.Point) {
	offer := func(to *room, place grid.Point) {
		if len(found) < count && p.reaches(place) && to.free(place) {
			to.take(place)
			found = append(found, place)
		}
	}
	var reached []tile
	for t := range p.flood {
		reached = append(reached, t)
		r.pointsOn(t, offer)
		if len(found) == count {
			return found
		}
	}
	for _, t := range reached {
		for _, spot := range t.spots() {
			offer(r, spot)
		}
	}
	spaced := len(found)
	for closer := r; len(found) < count && closer.gap/2 >= closest; {
		closer = closer.squeezed()
		for n := 0; n < len(reached) && len(found) < count; n++ {
			closer.pointsOn(reached[n], offer)
		}
	}
	for _, place := range found[spaced:] {
		r.take(place)
	}
	return found
}

// pointsOn offers each point of the lattice that lies on a tile.
func (r *room) pointsOn(t tile, offer func(*room, grid.Point)) {
	const halfDiagonal = 0.71
	file, rank := r.locate(t.spots()[0])
	reach := halfDiagonal / r.gap
	first := func(middle float32) int { return int(math.Ceil(float64(middle - reach))) }
	for y := first(rank); float32(y) <= rank+reach; y++ {
		for x := first(file); float32(x) <= file+reach; x++ {
			if p := r.point(float32(x), float32(y)); p.X >= 0 && p.Y >= 0 && tileOf(p) == t {
				offer(r, p)
			}
		}
	}
}
