package tiles

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestScreenedIsSightThroughWallsButForTheEnds(t *testing.T) {
	const side = 12
	r := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		smoky, _ := New(side, side, func(int, int) uint8 { return 1 })
		smoke, _ := smoky.TerrainNamed("Smoke")
		for range 20 {
			smoky.SetTerrain(r.IntN(side), r.IntN(side), smoke)
		}
		for range 10 {
			point := func() Point { return Point{float32(r.IntN(4*side)) / 4, float32(r.IntN(4*side)) / 4} }
			a, b := point(), point()
			walled, _ := New(side, side, func(x, y int) uint8 {
				if at := TileAt(x, y); smoky.Terrain(x, y) == smoke && at != TileOf(a) && at != TileOf(b) {
					return Wall
				}
				return 1
			})
			if want := !walled.Visible(a, b) && Distance(a, b) > 1.5; smoky.Screened(a, b, []bool{false, true}) != want {
				t.Fatalf("from %v to %v, hidden should be %v", a, b, want)
			}
		}
	}
}

func TestFineScaleKeepsCostsWithinFourPercent(t *testing.T) {
	for cost := float32(0.0625); cost <= Dearest; cost *= 1.01 {
		if got := float32(Fine.weights[Fine.CostOf(cost)]) / float32(Fine.weights[Fine.ordinary]); math.Abs(float64(got/cost-1)) > 0.04 {
			t.Errorf("%v is kept as %v", cost, got)
		}
	}
	for cost := 1; cost <= Dearest; cost++ {
		if got := Whole.CostOf(float32(cost)); int(got) != cost {
			t.Errorf("the whole cost %d is kept as %d", cost, got)
		}
	}
}
