package bench

import (
	"math"
	"math/rand/v2"

	"github.com/throng/throng"
)

const (
	walkerRadius = 0.4
	walkerSpeed  = 2.0
	crowdRate    = 30
	arrivalRange = 0.5 // an agent this near its goal has arrived, and is removed
)

func pointAt(x, y float64) throng.Point { return throng.Point{X: float32(x), Y: float32(y)} }
func between(a, b throng.Point) float64 {
	return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y))
}

// crowdScene is where some walkers start, and where they go.
type crowdScene struct {
	w, h              int
	wallX, gap0, gap1 int // the column wallX is wall but for rows gap0 to gap1-1; 0 is no wall
	ticks, warm       int
	from, to          []throng.Point
}

func (s *crowdScene) add(from, to throng.Point) {
	s.from, s.to = append(s.from, from), append(s.to, to)
}

type shaker struct{ *rand.Rand }

func (r shaker) shake(by float64) float64 { return (2*r.Float64() - 1) * by }

// circleScene has 250 on a ring swap to the opposite side.
func circleScene(r shaker) crowdScene {
	s := crowdScene{w: 128, h: 128, ticks: 240 * crowdRate}
	for i := range 250 {
		y, x := math.Sincos(2 * math.Pi * float64(i) / 250)
		s.add(pointAt(64+50*x+r.shake(.05), 64+50*y+r.shake(.05)), pointAt(64-50*x, 64-50*y))
	}
	return s
}

// doorScene has a block of walkers, or two opposed ones, go through a gap of 4 tiles.
func doorScene(r shaker, columns, rows int, twoWay bool) crowdScene {
	s := crowdScene{w: 61, h: 40, wallX: 30, gap0: 18, gap1: 22, ticks: 300 * crowdRate}
	for c := range columns {
		for row := range rows {
			x, y := 24.5-1.2*float64(c), 20+1.2*(float64(row)-float64(rows-1)/2)
			s.add(pointAt(x+r.shake(.1), y+r.shake(.1)), pointAt(x+28, y))
			if twoWay {
				s.add(pointAt(61-x+r.shake(.1), y+r.shake(.1)), pointAt(61-x-28, y))
			}
		}
	}
	return s
}

// crossScene has two streams of 1,000 meet at right angles.
func crossScene(r shaker) crowdScene {
	s := crowdScene{w: 200, h: 200, ticks: 240 * crowdRate}
	for c := range 50 {
		for row := range 20 {
			a, b := 80-1.5*float64(c), 100+1.5*(float64(row)-9.5)
			s.add(pointAt(a+r.shake(.2), b+r.shake(.2)), pointAt(a+113.5, b))
			s.add(pointAt(b+r.shake(.2), a+r.shake(.2)), pointAt(b, a+113.5))
		}
	}
	return s
}

// openScene has each walk 15 tiles in a random direction, at a density of agents to a tile.
func openScene(r shaker, n int, density float64, ticks int) crowdScene {
	per, pitch := int(math.Ceil(math.Sqrt(float64(n)))), 1/math.Sqrt(density)
	side := int(math.Ceil(float64(per)*pitch)) + 4
	s := crowdScene{w: side, h: side, ticks: ticks, warm: 30}
	for _, i := range r.Perm(per * per)[:n] {
		x := 2 + (float64(i%per)+.5)*pitch + r.shake((pitch-.85)/2)
		y := 2 + (float64(i/per)+.5)*pitch + r.shake((pitch-.85)/2)
		for {
			dy, dx := math.Sincos(2 * math.Pi * r.Float64())
			if gx, gy := x+15*dx, y+15*dy; min(gx, gy) > 2 && max(gx, gy) < float64(side-2) {
				s.add(pointAt(x, y), pointAt(gx, gy))
				break
			}
		}
	}
	return s
}

// crowdScenes makes each scene by name.
var crowdScenes = map[string]func(shaker) crowdScene{
	"circle":   circleScene,
	"door":     func(r shaker) crowdScene { return doorScene(r, 10, 20, true) },
	"door20":   func(r shaker) crowdScene { return doorScene(r, 4, 5, true) },
	"oneway":   func(r shaker) crowdScene { return doorScene(r, 10, 20, false) },
	"cross":    crossScene,
	"10k-0.1":  func(r shaker) crowdScene { return openScene(r, 10_000, .1, 30*crowdRate) },
	"10k-0.5":  func(r shaker) crowdScene { return openScene(r, 10_000, .5, 30*crowdRate) },
	"100k-0.1": func(r shaker) crowdScene { return openScene(r, 100_000, .1, 60) },
	"100k-0.5": func(r shaker) crowdScene { return openScene(r, 100_000, .5, 60) },
}

func newCrowdScene(name string, seed uint64) *crowdScene {
	s := crowdScenes[name](shaker{rand.New(rand.NewPCG(seed, 0))})
	return &s
}

// freeWalk is the seconds that a point needs by the shortest way.
func (s *crowdScene) freeWalk(i int) float64 {
	a, b := s.from[i], s.to[i]
	length := between(a, b)
	if s.wallX > 0 { // in these scenes a start and its goal have the same y, give or take the shake
		if y := min(max(float64(b.Y), float64(s.gap0)), float64(s.gap1)); y != float64(b.Y) {
			if a.X > b.X {
				a, b = b, a
			}
			length = between(a, pointAt(float64(s.wallX), y)) + 1 + between(pointAt(float64(s.wallX+1), y), b)
		}
	}
	return (length - arrivalRange) / walkerSpeed
}
