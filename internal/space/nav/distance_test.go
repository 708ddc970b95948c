package nav

import (
	"math/rand/v2"
	"testing"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/testing/gridtest"
)

// eachTrip draws pairs of places on random maps. Many share their tiles, and many lie on edges and corners.
func eachTrip(side int, visit func(t *Terrain, from, to grid.Point)) {
	r := rand.New(rand.NewPCG(1, 2))
	within := func(tile grid.Point) grid.Point {
		if r.IntN(2) == 0 {
			return grid.Point{X: float32(int(tile.X)) + r.Float32()*0.999, Y: float32(int(tile.Y)) + r.Float32()*0.999}
		}
		return grid.Point{X: float32(int(tile.X)) + float32(r.IntN(2))/2, Y: float32(int(tile.Y)) + float32(r.IntN(2))/2}
	}
	for range 60 {
		ground := NewGround(gridtest.Random(r, side, r.IntN(3) == 0))
		for range 20 {
			from, to := gridtest.FreePoint(r, ground.Grid), gridtest.FreePoint(r, ground.Grid)
			for range 20 {
				visit(ground.Terrain([]float32{0, 0, 0.02, 0.3, 0.5, 0.8}[r.IntN(6)]), within(from), within(to))
			}
		}
	}
}

func TestDistanceDoesNotDependOnWhatIsRemembered(t *testing.T) {
	var remembering, forgetful Scratch
	eachTrip(20, func(terrain *Terrain, from, to grid.Point) {
		forgetful.measured.m = nil
		want, wantWay := terrain.Distance(&forgetful, from, to)
		if got, way := terrain.Distance(&remembering, from, to); way != wantWay || way && got != want {
			t.Fatalf("from %v to %v with a clearance of %v: %v %v, and afresh %v %v", from, to, terrain.Clearance(), got, way, want, wantWay)
		}
	})
}

func TestNeedsCourseAgreesWithRoute(t *testing.T) {
	var s Scratch
	needed := 0
	eachTrip(90, func(terrain *Terrain, from, to grid.Point) {
		if end, ok := terrain.NeedsCorridor(from, to); ok {
			needed++
			if waypoint, v := terrain.route(&s, from, to, 1); v != later || terrain.tile(waypoint) != end {
				t.Fatalf("from %v to %v with a clearance of %v, route gives %d by %v", from, to, terrain.Clearance(), v, waypoint)
			}
		}
	})
	if needed < 500 {
		t.Errorf("only %d trips need a corridor", needed)
	}
}
