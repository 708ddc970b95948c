package bench

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

// A stride is the distance covered in a tick.
const roamStride, roamRadius, roamTolerance = 1.5 / 30, 4, 0.1

// pursuit is a chase or a flight. Its stride toward the target is negative for a flight.
type pursuit struct{ toward, limit2 float32 }

var pursuits = [2]pursuit{{3.0 / 30, 1.2 * 1.2}, {-4.0 / 30, 7 * 7}}

func (p pursuit) stride() float32 { return fmath.Abs(p.toward) }

func (p pursuit) ends(distance2 float32) bool { return (distance2-p.limit2)*p.toward <= 0 }

func (a *army) placeNear(p grid.Point) grid.Point {
	for {
		u, v := float32(2*a.share())-1, float32(2*a.share())-1
		if to := (grid.Point{X: p.X + float32(u*roamRadius), Y: p.Y + float32(v*roamRadius)}); fmath.Length2(u, v) <= 1 && a.ground.Free(to) {
			return to
		}
	}
}

// steer heads for a place, or for the waypoint of a detour. It returns the whole strides left to go.
func (a *army) steer(row uint32, s *soldier, to grid.Point, stride float32) uint32 {
	if s.detour {
		to = s.round
	}
	dx, dy := to.X-a.at[row].X, to.Y-a.at[row].Y
	strides := fmath.Sqrt(fmath.Length2(dx, dy)) / stride
	if strides <= 1 {
		s.detour, strides = false, 1
	}
	a.velocity[row] = grid.Point{X: dx / strides, Y: dy / strides}
	return uint32(strides)
}

// roam sets a velocity for a whole leg, and sleeps through it.
func (a *army) roam(row uint32, s *soldier) (done bool) {
	if apart2(a.at[row], s.way) <= roamTolerance*roamTolerance {
		return true
	}
	s.deadline = a.now + max(a.steer(row, s, s.way, roamStride)-1, 1)
	return false
}

// pursue steers those who chase or flee with no wall in the way.
func (a *army) pursue(first, end int) {
	rows, n, at := a.rows, 0, a.at
	for i, mode := range a.mode[first:end] {
		rows[n] = uint32(first + i)
		n += int(mode & pursuing)
	}
	for _, row := range rows[:n] {
		p, to, rule := at[row], at[a.target[row]], pursuits[a.mode[row]&retreating>>1]
		d2 := apart2(p, to)
		if rule.ends(d2) {
			a.finish(row)
			continue
		}
		share := rule.toward / fmath.Sqrt(d2+1e-12)
		a.velocity[row] = grid.Point{X: (to.X - p.X) * share, Y: (to.Y - p.Y) * share}
	}
}

// move adds the velocities, and then looks for walls only where a soldier has left its tile.
func (a *army) move() {
	var crossed [runRows]cellEntry
	for first := 0; first < len(a.at); first += runRows {
		at, n := a.at[first:min(first+runRows, len(a.at))], 0
		for i, v := range a.velocity[first:][:len(at)] {
			p := at[i]
			to := grid.Point{X: p.X + v.X, Y: p.Y + v.Y}
			at[i], crossed[n%runRows] = to, cellEntry{p, uint32(first + i)}
			n += oneIf((int(p.X)^int(to.X))|(int(p.Y)^int(to.Y)) != 0) | oneIf(to.X < 0) | oneIf(to.Y < 0)
		}
		for _, c := range crossed[:n] {
			var bumped bool
			if a.at[c.row], bumped = a.ground.Slide(c.at, a.at[c.row]); bumped {
				a.goRound(c.row)
			}
		}
	}
}

var sidesteps = [...]grid.Point{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}

// goRound gives a waypoint to a soldier that has walked into a wall.
func (a *army) goRound(row uint32) {
	s, p := &a.soldiers[row], a.at[row]
	to := a.at[a.target[row]]
	a.wake[row], s.detour = a.now+1, false
	if s.doing == fleeing {
		farthest := apart2(p, to)
		for _, d := range sidesteps {
			if next := (grid.Point{X: p.X + d.X, Y: p.Y + d.Y}); apart2(next, to) > farthest && a.ground.Free(next) {
				s.round, s.detour, farthest = next, true, apart2(next, to)
			}
		}
		return
	}
	if s.doing == roaming {
		to, s.deadline = s.way, a.now+1
	}
	if s.round, s.detour = a.pastCorner(p, a.velocity[row], to); s.detour {
		return
	}
	if a.path, _, s.detour = a.ground.Path(a.path[:0], p, to); !s.detour {
		a.finish(row)
		return
	}
	a.path[0] = p
	a.path = a.ground.Smooth(a.path)
	s.round = a.path[min(1, len(a.path)-1)]
}

// pastCorner is a place just beyond the end of a lone wall, on the side of the destination.
func (a *army) pastCorner(p, heading, to grid.Point) (way grid.Point, ok bool) {
	beyond := func(from, toward float32) float32 {
		if toward > from {
			return float32(int(from)) + 1.05
		}
		return float32(int(from)) - 0.05
	}
	if ahead := p.X + heading.X; !a.ground.Free(grid.Point{X: ahead, Y: p.Y}) {
		way = grid.Point{X: p.X, Y: beyond(p.Y, to.Y)}
		return way, a.ground.Free(way) && a.ground.Free(grid.Point{X: ahead, Y: way.Y})
	}
	way = grid.Point{X: beyond(p.X, to.X), Y: p.Y}
	return way, a.ground.Free(way) && a.ground.Free(grid.Point{X: way.X, Y: p.Y + heading.Y})
}
