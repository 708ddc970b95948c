package nav

import (
	"math/rand/v2"
	"testing"

	"github.com/throng/throng/grid"
)

// groundWith is a map of 16 by 16 tiles with some walls.
func groundWith(t *testing.T, wall func(x, y int) bool) *Ground {
	g, err := grid.FromFunc(16, 16, func(x, y int) grid.Cost {
		if wall(x, y) {
			return grid.Wall
		}
		return grid.Open
	})
	if err != nil {
		t.Fatal(err)
	}
	return NewGround(g)
}

func TestAWalkerTooNearAWallIsPushedNoNearer(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, clearance := range []float32{0.42, 0.5, 0.9, 1.4} {
		terrain := groundWith(t, func(x, _ int) bool { return x == 3 }).Terrain(clearance)
		for range 500 {
			from := grid.Point{X: 4 + clearance*(0.1+0.8*r.Float32()), Y: 6 + 4*r.Float32()}
			to := grid.Point{X: from.X + 0.2*r.Float32() - 0.1, Y: from.Y + 0.4*r.Float32() - 0.2}
			if end, _ := terrain.Slide(from, to); end.X < from.X {
				t.Fatalf("with a clearance of %v, a push from %v ends at %v", clearance, from, end)
			}
		}
	}
}

func TestAWalkerGetsOutOfAnyTightPlace(t *testing.T) {
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 5))
		terrain := groundWith(t, func(int, int) bool { return r.IntN(8) == 0 }).Terrain(0.3 + r.Float32())
		for range 50 {
			at, to := grid.Point{X: 16 * r.Float32(), Y: 16 * r.Float32()}, grid.Point{X: 16 * r.Float32(), Y: 16 * r.Float32()}
			exit, found := terrain.ExitToward(at, to, 0)
			for steps, fresh := 0, true; found && terrain.base.Free(at) && !terrain.Fits(at); steps++ {
				next, _ := toward(at, exit, 0.1)
				end, bumped := terrain.Slide(at, next)
				if bumped && fresh || steps > 500 {
					t.Fatalf("seed %d: stopped at %v on the way to %v", seed, at, exit)
				}
				// A walker that is stopped chooses its way again.
				if at, fresh = end, bumped; bumped {
					exit, found = terrain.ExitToward(at, to, 0)
				}
			}
		}
	}
}
