package tiles

import "github.com/throng/throng/internal/base/fmath"

// beam is the lines of sight between two slopes.
type beam struct{ low, high float32 }

// maxBeams is how many a quarter of the view is split into. Further shadows are left out.
const maxBeams = 24

// Horizon is a distance beyond which nothing is Visible from a point on the map, or limit if it finds
// none within that. It casts shadows outward, so it is quick where walls are dense.
func (m *Map) Horizon(from Point, limit float32) (horizon float32) {
	if !m.Contains(from) {
		return 0
	}
	for _, quarter := range [...]struct {
		plane         *Plane
		ahead, across float32
		lines, length int
		step          int
	}{
		{&m.planes[byRow], from.Y, from.X, m.h, m.w, 1}, {&m.planes[byRow], from.Y, from.X, m.h, m.w, -1},
		{&m.planes[byColumn], from.X, from.Y, m.w, m.h, 1}, {&m.planes[byColumn], from.X, from.Y, m.w, m.h, -1},
	} {
		var rooms [2][maxBeams]beam
		beams := append(rooms[0][:0], beam{-1, 1})
		far := float32(int(quarter.ahead)+1) - quarter.ahead
		if quarter.step < 0 {
			far = quarter.ahead - float32(int(quarter.ahead))
		}
		// The beams that enter a line of tiles light it, up to its far side.
		for n, line := 1, int(quarter.ahead)+quarter.step; len(beams) > 0; n, line = n+1, line+quarter.step {
			far++
			steepest := max(-beams[0].low, beams[len(beams)-1].high)
			horizon = max(horizon, fmath.Mul(far+1.0/64, fmath.Sqrt(1+fmath.Mul(steepest, steepest))))
			if horizon >= limit {
				return limit
			}
			if line < 0 || line >= quarter.lines {
				break
			}
			beams = quarter.plane.shade(rooms[n%2][:0], beams, line, quarter.length, quarter.across, max(far-1, 1.0/64), far)
		}
	}
	return horizon
}

// shade appends what is left of some beams after a line of tiles, which lies between two distances.
// Shadows are cut a little narrow, so that rounding never hides what Visible sees.
func (p *Plane) shade(left, beams []beam, line, length int, origin, near, far float32) []beam {
	const narrow = 1.0 / 256
	for _, b := range beams {
		first := int(origin+min(fmath.Mul(b.low, near), fmath.Mul(b.low, far))+MaxSide) - MaxSide
		last := int(origin + max(fmath.Mul(b.high, near), fmath.Mul(b.high, far)))
		for x := first; x <= last && b.low <= b.high; x++ {
			start := x
			for x <= last && (x < 0 || x >= length || p.wall(x, line)) {
				x++
			}
			if x == start {
				continue
			}
			from, to := float32(start)-origin+narrow, float32(x)-origin-narrow
			if low := min(from/near, from/far); low >= b.low && len(left) < cap(left) {
				left = append(left, beam{b.low, min(low, b.high)})
			} else if low >= b.low {
				break // out of room, so the rest of the beam goes on unshaded
			}
			b.low = max(b.low, to/near, to/far)
		}
		switch {
		case b.low > b.high:
		case len(left) < cap(left):
			left = append(left, b)
		default:
			left[len(left)-1].high = b.high
		}
	}
	return left
}
