package tiles

import (
	"slices"

	"github.com/throng/throng/internal/base/fmath"
)

// Nearest finds the tile centre nearest to aim, and within radius of it, that can be reached from
// a free point. Of equals it prefers one in a clear line from there, then the first in row order.
func (m *Map) Nearest(from, aim Point, radius float32) (centre Point, found bool) {
	if !fmath.Finite(aim.X) || !fmath.Finite(aim.Y) || !(radius >= 0) {
		return Point{}, false
	}
	// Small boxes first, so that a wide radius costs little when the answer is close.
	for box := float32(2); ; box *= 8 {
		last := box >= min(radius, 2*MaxSide)
		if last {
			box = radius
		}
		centre, found = m.nearestWithin(from, aim, box)
		if found || last {
			return centre, found
		}
	}
}

func (m *Map) nearestWithin(from, aim Point, radius float32) (best Point, found bool) {
	r, region := &m.regions, m.Region(int(from.X), int(from.Y))
	left, right := cover(aim.X, radius, m.w)
	top, bottom := cover(aim.Y, radius, m.h)
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			if (x == left || x%ChunkSide == 0) &&
				!slices.Contains(r.chunks[r.chunkOf(x, y)].pieces, piece{region: region}) {
				x |= ChunkSide - 1
				continue
			}
			c := TileAt(x, y).Centre()
			d := Distance(c, aim)
			if d > radius || m.Region(x, y) != region {
				continue
			}
			if !found || d < radius || m.Clear(from, c) && !m.Clear(from, best) {
				best, radius, found = c, d, true
			}
		}
	}
	return best, found
}

// cover is the range of tiles on one axis that lie within radius of a coordinate.
func cover(at, radius float32, size int) (first, last int) {
	limit := float32(size - 1)
	return int(fmath.Clamp(at-radius, 0, limit)), int(fmath.Clamp(at+radius, 0, limit))
}

// Distance is the length of the straight line between two finite points.
func Distance(a, b Point) float32 { return fmath.Distance(a.X, a.Y, b.X, b.Y) }

// Closest is the point of the line from a to b that is nearest to p.
func Closest(a, b, p Point) Point {
	dx, dy := b.X-a.X, b.Y-a.Y
	along := fmath.Add(fmath.Mul(p.X-a.X, dx), fmath.Mul(p.Y-a.Y, dy))
	share := fmath.Clamp(fmath.Div(along, fmath.Length2(dx, dy)), 0, 1)
	return Point{a.X + fmath.Mul(dx, share), a.Y + fmath.Mul(dy, share)}
}
