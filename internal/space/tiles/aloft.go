package tiles

import "github.com/throng/throng/internal/base/fmath"

// VisibleAloft is Visible where either point may be aloft. The wall that such a point is over hides
// nothing, as far as the line stays over walls.
func (m *Map) VisibleAloft(a, b Point, aAloft, bAloft bool) bool {
	if !m.OnOneFloor(a, b) {
		return false
	}
	from, to, leavesA, leavesB := a, b, true, true
	if aAloft {
		from, leavesA = m.firstFree(a, b)
	}
	if bAloft {
		to, leavesB = m.firstFree(b, a)
	}
	return !leavesA || !leavesB || m.Visible(from, to) || m.VisibleInWalls(from, to)
}

// firstFree is where a line first is out of the walls, to a sixteenth of a tile, if it ever is.
func (m *Map) firstFree(from, to Point) (Point, bool) {
	steps := int(fmath.Mul(Distance(from, to), 16)) + 1
	for n := range steps {
		share := fmath.Div(float32(n), float32(steps))
		at := Point{X: fmath.Add(from.X, fmath.Mul(to.X-from.X, share)), Y: fmath.Add(from.Y, fmath.Mul(to.Y-from.Y, share))}
		if m.Free(at) {
			return at, true
		}
	}
	return to, m.Free(to)
}
