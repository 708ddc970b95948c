package nav

import (
	"math"
	"testing"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/testing/gridtest"
)

func TestRoutePictures(t *testing.T) {
	for _, c := range []struct {
		name, picture string
		wall          byte // the mark that stands in a wall
		tolerance     float32
		want          verdict
	}{
		{"clear", "a..b", 0, 0, straight},
		{"round a lone wall", "a.#.b ..w..", 0, 0, via},
		{"round a corner", "a#b w..", 0, 0, via},
		{"round dear ground", "a999b .w...", 0, 0, via},
		{"cut off", "a#b", 0, 1.9, noPath},
		{"cut off, but close enough", "a.w#b", 0, 2, via},
		{"a wall, from the near side", "#### a.wb .### ....", 'b', 1, via},
		{"a wall out of reach", "a..b", 'b', 0.9, noPath},
		{"a long way round", "a#b .#. .#. .#. .#. .#. ...", 0, 0, later},
	} {
		g, marks := gridtest.Picture(t, c.picture)
		if p, ok := marks[c.wall]; ok {
			g.Set(int(p.X), int(p.Y), grid.Wall)
		}
		waypoint, v := NewGround(g).Terrain(0).route(new(Scratch), marks['a'], marks['b'], c.tolerance)
		if v != c.want || v == via && waypoint != marks['w'] {
			t.Errorf("%s: verdict %d by %v, want %d by %v", c.name, v, waypoint, c.want, marks['w'])
		}
	}
}

func TestPointsThatAreNowhere(t *testing.T) {
	g, marks := gridtest.Picture(t, "a#.")
	terrain, nan, inf := NewGround(g).Terrain(0), float32(math.NaN()), float32(math.Inf(1))
	for _, p := range []grid.Point{{X: nan}, {Y: inf}, {X: -3e38, Y: 3e38}, {X: -9}} {
		for _, tolerance := range []float32{nan, -1, 1} {
			_, there := terrain.route(new(Scratch), marks['a'], p, tolerance)
			_, back := terrain.route(new(Scratch), p, marks['a'], inf)
			if there != noPath || back != noPath {
				t.Errorf("%v within %v: verdicts %d and %d", p, tolerance, there, back)
			}
		}
	}
}

func TestDistance(t *testing.T) {
	g, marks := gridtest.Picture(t, "a#b#d .#.## c..##")
	for mark, want := range map[byte]float32{'a': 0, 'b': 6, 'c': 2} {
		if got, ok := NewGround(g).Terrain(0).Distance(new(Scratch), marks['a'], marks[mark]); !ok || got != want {
			t.Errorf("to %c: %v, want %v", mark, got, want)
		}
	}
	if _, ok := NewGround(g).Terrain(0).Distance(new(Scratch), marks['a'], marks['d']); ok {
		t.Error("found a way into a closed room")
	}
}

func TestAWalkerLeavesAWallByTheNearestSideThatLeadsOn(t *testing.T) {
	for _, c := range []struct {
		picture    string
		from, want grid.Point
	}{
		{".#..b", grid.Point{X: 1.5, Y: 0.5}, grid.Point{X: 2 + doorstep, Y: 0.5}},
		{".#..b", grid.Point{X: 1.4, Y: 0.5}, grid.Point{X: 2 + doorstep, Y: 0.5}},
		{".#..b .....", grid.Point{X: 1.4, Y: 0.5}, grid.Point{X: 1 - doorstep, Y: 0.5}},
		{".#...#b", grid.Point{X: 1.4, Y: 0.5}, grid.Point{X: 2 + doorstep, Y: 0.5}},
		{"..#...#b", grid.Point{X: 2.4, Y: 0.5}, grid.Point{X: 2 - doorstep, Y: 0.5}},
		{"#######.b", grid.Point{X: 0.5, Y: 0.5}, grid.Point{X: 7 + doorstep, Y: 0.5}},
	} {
		g, marks := gridtest.Picture(t, c.picture)
		if got, v := NewGround(g).Terrain(0).route(new(Scratch), c.from, marks['b'], 0); v != via || got != c.want {
			t.Errorf("from %v in %s: verdict %d by %v, want %v", c.from, c.picture, v, got, c.want)
		}
	}
}
