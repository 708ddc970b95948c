package tiles

import "github.com/throng/throng/internal/base/fmath"

// deepest is how many tiles in from open ground a point in a wall can still be seen.
const deepest = 3

// InWallReach is more than the distance from a point in a wall to where it is seen from outside.
const InWallReach = 1.5 * deepest

// VisibleInWalls is Visible for two points of which either is in a wall, and false for any others. Such a point
// shows on the faces of its wall that are nearest to it. So ore in the near side of a thick wall is hidden from the far side.
func (m *Map) VisibleInWalls(a, b Point) bool {
	if m.Free(a) && m.Free(b) || !m.OnOneFloor(a, b) {
		return false
	}
	from, to := m.surface(a, b), m.surface(b, a)
	return from == b || to == a || m.Visible(from, to)
}

// surface is where a point shows toward another. For one in a wall that is the nearest place just outside the largest
// square of walls round its tile, or the other point if the square holds that.
func (m *Map) surface(p, toward Point) Point {
	const outside = 1.0 / 256
	if m.Free(p) {
		return p
	}
	x, y, ring := int(p.X), int(p.Y), 1
	for ring < deepest && m.walled(x, y, ring) {
		ring++
	}
	return Point{
		X: fmath.Clamp(toward.X, float32(x-ring+1)-outside, float32(x+ring)+outside),
		Y: fmath.Clamp(toward.Y, float32(y-ring+1)-outside, float32(y+ring)+outside),
	}
}

// walled reports whether no tile within some steps of one is open.
func (m *Map) walled(x, y, steps int) bool {
	for dy := -steps; dy <= steps; dy++ {
		for dx := -steps; dx <= steps; dx++ {
			if m.Has(x+dx, y+dy) && m.At(x+dx, y+dy) != Wall {
				return false
			}
		}
	}
	return true
}
