package tests

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/grid"
)

// ray is a line in 64 bits, for measuring a cast against.
type ray struct{ x, y, dx, dy, length float64 }

func rayOf(from, to throng.Point) ray {
	dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
	length := math.Hypot(dx, dy)
	return ray{float64(from.X), float64(from.Y), dx / cmp.Or(length, 1), dy / cmp.Or(length, 1), length}
}

func (r ray) at(distance float64) (x, y float64) { return r.x + r.dx*distance, r.y + r.dy*distance }

// clearance is how far a shot that has gone some distance is from touching an actor. It is convex in that distance.
func (w *fair) clearance(r ray, radius float32, a throng.Actor) func(distance float64) float64 {
	at, reach, isHut := w.Position(a), float64(radius+w.Radius(a)), w.Archetype(a) == "Hut"
	return func(distance float64) float64 {
		x, y := r.at(distance)
		x, y = math.Abs(x-float64(at.X)), math.Abs(y-float64(at.Y))
		if isHut {
			return max(x-1.5, y-0.5) - reach - 1.0/16
		}
		return math.Hypot(x, y) - max(reach, 1.0/16)
	}
}

// lowest is the least that a convex function takes from 0 to end.
func lowest(f func(float64) float64, end float64) float64 {
	low, high := 0.0, end
	for high-low > 1e-4 {
		if a, b := (2*low+high)/3, (low+2*high)/3; f(a) < f(b) {
			high = b
		} else {
			low = a
		}
	}
	return f(low)
}

// inWall reports whether a place is deeper in a wall than a margin. With a negative one it need only be that near.
func (w *fair) inWall(x, y, margin float64) bool {
	walls := 0
	for _, corner := range [...][2]float64{{-1, -1}, {-1, 1}, {1, -1}, {1, 1}} {
		if w.Tile(int(math.Floor(x+corner[0]*margin)), int(math.Floor(y+corner[1]*margin))) == grid.Wall {
			walls++
		}
	}
	return walls == 4 || margin < 0 && walls > 0
}

func TestRaycastIsBruteForce(t *testing.T) {
	const doubt = 2e-3
	touched, stopped := 0, 0
	for seed := range uint64(6) {
		w := newFair(t, seed)
		for round := range 150 {
			for range pick(w.dice, 0, 1, 5, 20) {
				w.change()
			}
			from, to, radius, filter := w.place(), w.place(), pick[float32](w.dice, 0, 0, 0.25, 1, 3, 20), w.filter()
			if w.dice.IntN(3) == 0 {
				to = w.Position(pick(w.dice, w.all...))
			}
			r := rayOf(from, to)
			if w.inWall(r.x, r.y, -doubt) {
				continue
			}
			hits, end := w.Raycast(nil, from, to, radius, filter), r.length
			where := fmt.Sprintf("seed %d, round %d: from %v to %v, of radius %v", seed, round, from, to, radius)
			if !slices.IsSortedFunc(hits, func(a, b throng.Hit) int { return cmp.Compare(a.Distance, b.Distance) }) {
				t.Fatalf("%s: out of order: %v", where, hits)
			}
			for _, hit := range hits {
				if x, y := r.at(float64(hit.Distance)); math.Hypot(x-float64(hit.At.X), y-float64(hit.At.Y)) > doubt {
					t.Fatalf("%s: %v is not on the ray", where, hit)
				}
			}
			if last := len(hits) - 1; last >= 0 && hits[last].Actor == 0 {
				hits, end, stopped = hits[:last], float64(hits[last].Distance), stopped+1
				// It stops a hair short of the wall's face, which along a slanting ray is more.
				if x, y := r.at(end); !w.inWall(x, y, -0.05) {
					t.Fatalf("%s: there is no wall after %v", where, end)
				}
			}
			for distance := 0.0; distance < end; distance += 0.05 {
				if x, y := r.at(distance); w.inWall(x, y, doubt) {
					t.Fatalf("%s: it passes a wall after %v", where, distance)
				}
			}
			found := map[throng.Actor]bool{}
			for _, hit := range hits {
				if found[hit.Actor] || !w.passes(hit.Actor, filter) {
					t.Fatalf("%s: %v comes twice, or fails the filter", where, hit)
				}
				clearance, distance := w.clearance(r, radius, hit.Actor), float64(hit.Distance)
				if clearance(distance) > doubt || distance > 0 && lowest(clearance, distance) < -doubt {
					t.Fatalf("%s: %v is not where it first touches", where, hit)
				}
				found[hit.Actor], touched = true, touched+1
			}
			for _, a := range w.all {
				if !found[a] && w.passes(a, filter) && lowest(w.clearance(r, radius, a), end) < -doubt {
					t.Fatalf("%s: it misses actor %d", where, a)
				}
			}
		}
	}
	if touched < 5000 || stopped < 100 {
		t.Errorf("the rays touched only %d actors and %d walls", touched, stopped)
	}
}

func TestRaysAtBuildingsAndEdges(t *testing.T) {
	g := newHostGame(t, fairConfig, throng.Options{})
	hut := hostMust(g.Spawn(throng.Spawn{Name: "hut", Archetype: "Hut", At: hostPoint(10.5, 5.5)}))
	hostMust(g.Spawn(throng.Spawn{Name: "man", Archetype: "Man", At: hostPoint(20.375, 5.5)}))
	small := throng.Filter{RequireAll: []throng.TagID{hostMust(g.TagID("Kind.Small"))}}
	for _, c := range []struct {
		name     string
		from, to float32
		filter   throng.Filter
		want     string
	}{
		{"at a building", 1, 30, throng.Filter{}, "hut 8.94, wall 9.00, "},
		{"at one that fails the filter", 1, 30, small, "wall 9.00, "},
		{"for a tag that nobody has", 1, 30, throng.Filter{RequireAll: []throng.TagID{{}}}, "wall 9.00, "},
		{"out of a building", 10.5, 30, throng.Filter{Except: hut}, "man 20.00, "},
		{"without end", 15, 3e38, throng.Filter{}, "man 20.00, wall 64.00, "},
		{"short of a body", 15, 19.9, throng.Filter{}, ""},
		{"of no length, in a body", 20.5, 20.5, throng.Filter{}, "man 20.50, "},
		{"from off the map", -1, 30, throng.Filter{}, "wall -1.00, "},
	} {
		got := ""
		for _, hit := range g.Raycast(nil, hostPoint(c.from, 5.5), hostPoint(c.to, 5.5), 0, c.filter) {
			got += fmt.Sprintf("%s %.2f, ", cmp.Or(g.Name(hit.Actor), "wall"), hit.At.X)
		}
		hostEqual(t, c.name, got, c.want)
	}
}

func TestARayPassesShotsUnlessItAsksForATag(t *testing.T) {
	g := newHostGame(t, hostTask("{MoveStraight: {speed: 10, distance: 30}}"), throng.Options{Tags: []string{"Rocket"}})
	shot := hostMust(g.Spawn(throng.Spawn{Archetype: "A", Tags: []string{"Rocket"}, At: hostPoint(5, 5)}))
	g.run(2)
	from, to, rockets := hostPoint(1, 5), hostPoint(20, 5), throng.Filter{RequireAny: []throng.TagID{hostMust(g.TagID("Rocket"))}}
	hostEqual(t, "with no tag", len(g.Raycast(nil, from, to, 0, throng.Filter{})), 0)
	hostEqual(t, "with one", len(g.Raycast(nil, from, to, 0, rockets)), 1)
	hostEqual(t, "near", fmt.Sprint(g.Near(nil, hostPoint(7, 5), 0.1, throng.Filter{})), fmt.Sprint([]throng.Actor{shot}))
	hostEqual(t, "its path", len(g.Path(nil, shot)), len(hostMust(g.Explain(shot)).Path))
}

func TestQuestionsStayOnTheirFloor(t *testing.T) {
	s := newScenario(t, `
scene:
  map: {floors: [{width: 8, height: 8}, {width: 8, height: 8}]}
  actors: [{name: below, at: [4, 4]}, {name: above, at: [4, 4, 1]}]`)
	below, above := s.Named("below"), s.Named("above")
	hostEqual(t, "near", fmt.Sprint(s.Floor(0).Near(nil, hostPoint(1, 1), 1e6, throng.Filter{})), fmt.Sprint([]throng.Actor{below}))
	hostEqual(t, "along a wide ray", fmt.Sprint(s.Floor(0).Raycast(nil, hostPoint(1, 1), hostPoint(7, 7), 1e6, throng.Filter{})),
		fmt.Sprint([]throng.Hit{{Actor: below, At: hostPoint(1, 1)}}))
	hostEqual(t, "in sight", s.Sees(below, above), false)
}
