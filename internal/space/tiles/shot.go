package tiles

import "github.com/throng/throng/internal/base/fmath"

// FirstWall is the share of a line that lies before the first wall on it, or before the edge of the map. It leaves a
// hair's gap, and is 1 if there is no such wall. The line starts on the map, and its own tile does not count. It gets
// past an exact corner unless that is between two walls.
func (m *Map) FirstWall(from, to Point) (share float32, found bool) {
	if m.unbroken(from, to, true) {
		return 1, false
	}
	a, b := pair{from.X, from.Y}, pair{to.X, to.Y}
	s := m.walk(a.fix(), shorten(a, b).fix(), Dearest, true)
	if !s.blocked() {
		return 1, false
	}
	axis := 0
	if s.step[0] == 0 {
		axis = 1
	}
	face := float32(s.tile[axis]+max(s.step[axis], 0)) - float32(float32(s.step[axis])*gap)
	return fmath.Clamp(fmath.Div(face-a[axis], b[axis]-a[axis]), 0, 1), true
}
