package nav

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/testing/gridtest"
)

func TestRoutePictures(t *testing.T) {
	for _, c := range []struct {
		name, picture string
		wall          byte // the mark that stands in a wall
		tolerance     float32
		want          Verdict
	}{
		{"clear", "a..b", 0, 0, Straight},
		{"round a lone wall", "a.#.b ..w..", 0, 0, Via},
		{"round a corner", "a#b w..", 0, 0, Via},
		{"round dear ground", "a999b .w...", 0, 0, Via},
		{"cut off", "a#b", 0, 1.9, NoWay},
		{"cut off, but close enough", "a.w#b", 0, 2, Via},
		{"a wall, from the near side", "#### a.wb .### ....", 'b', 1, Via},
		{"a wall out of reach", "a..b", 'b', 0.9, NoWay},
		{"out of a wall", ".aw.b", 'a', 0, Via},
		{"buried", "a#b", 'a', 0, NoWay},
		{"a long way round", "a#b .#. .#. .#. .#. .#. ...", 0, 0, Later},
	} {
		g, marks := gridtest.Picture(t, c.picture)
		if p, ok := marks[c.wall]; ok {
			g.Set(int(p.X), int(p.Y), grid.Wall)
		}
		way, v := NewQueue(g, 0).Route(new(Scratch), marks['a'], marks['b'], c.tolerance)
		if v != c.want || v == Via && way != marks['w'] {
			t.Errorf("%s: verdict %d by %v, want %d by %v", c.name, v, way, c.want, marks['w'])
		}
	}
}

func TestPointsThatAreNowhere(t *testing.T) {
	g, marks := gridtest.Picture(t, "a#.")
	q, nan, inf := NewQueue(g, 0), float32(math.NaN()), float32(math.Inf(1))
	for _, p := range []grid.Point{{X: nan}, {Y: inf}, {X: -3e38, Y: 3e38}, {X: -9}} {
		for _, tolerance := range []float32{nan, -1, 1} {
			_, there := q.Route(new(Scratch), marks['a'], p, tolerance)
			_, back := q.Route(new(Scratch), p, marks['a'], inf)
			if there != NoWay || back != NoWay {
				t.Errorf("%v within %v: verdicts %d and %d", p, tolerance, there, back)
			}
		}
	}
}

func TestDistance(t *testing.T) {
	g, marks := gridtest.Picture(t, "a#b#d .#.## c..##")
	for mark, want := range map[byte]float32{'a': 0, 'b': 6, 'c': 2} {
		if got, ok := Distance(new(Scratch), g, marks['a'], marks[mark]); !ok || got != want {
			t.Errorf("to %c: %v, want %v", mark, got, want)
		}
	}
	if _, ok := Distance(new(Scratch), g, marks['a'], marks['d']); ok {
		t.Error("found a way into a closed room")
	}
}

func TestFollowingRouteAlwaysArrives(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 3))
	shared := 0
	for round := range 150 {
		g := gridtest.Random(r, 100, round%3 == 0)
		p := party{t: t, g: g, q: NewQueue(g, []int{300, 0}[round%2]), speed: 0.7, reach: 0.01}
		var goals []grid.Point
		for range 1 + r.IntN(12) {
			goal := gridtest.FreePoint(r, g)
			for range r.IntN(60) {
				if from := gridtest.FreePoint(r, g); g.Connected(from, goal) {
					p.walkers, goals = append(p.walkers, walker{at: from}), append(goals, goal)
				}
			}
		}
		p.finish(30_000, func(int) {}, func(i int) grid.Point { return goals[i] })
		shared += p.shared
	}
	if shared == 0 {
		t.Error("no flow field was used")
	}
}

// switchback is a map of long walls with gaps at alternate ends.
func switchback(side, spacing int) *grid.Grid {
	g, _ := grid.Random(side, side, 0.03, 1)
	for i := 1; i*spacing < side; i++ {
		gridtest.Fill(g, i*spacing, i%2*6, 1, side-6, grid.Wall)
	}
	return g
}

func TestACrowdReachesAMovingGoal(t *testing.T) {
	for name, door := range map[string]int{"still map": 1 << 30, "a door on every tick": 1, "on every third": 3} {
		t.Run(name, func(t *testing.T) {
			r := rand.New(rand.NewPCG(2, 3))
			g := switchback(96, 24)
			gridtest.Fill(g, 73, 20, 2, 60, grid.Open) // the goal paces just behind a wall
			p := party{t: t, g: g, q: NewQueue(g, 500), speed: 0.5, reach: 1}
			goal := gridtest.Centre(73, 20)
			for len(p.walkers) < 300 {
				if from := gridtest.FreePoint(r, g); g.Connected(from, goal) && from.X > 1 {
					p.walkers = append(p.walkers, walker{at: from})
				}
			}
			p.finish(3000, func(tick int) {
				goal.Y = 20.5 + float32(max(tick%500-250, 250-tick%500))/5
				if tick%door == 0 {
					g.Set(0, 0, 1-g.At(0, 0))
				}
			}, func(int) grid.Point { return goal })
		})
	}
}
