package stage

import (
	"image"
	"math/rand/v2"
	"testing"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

func TestFreeTilesMatchAScan(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for seed := range uint64(200) {
		g, err := grid.Random(13, 9, random.Float32(), seed)
		if err != nil {
			t.Fatal(err)
		}
		free, area, n := newFreeTiles((*tiles.Map)(g)), image.Rect(random.IntN(14), random.IntN(10), random.IntN(14), random.IntN(10)), 0
		for y := area.Min.Y; y < area.Max.Y; y++ {
			for x := area.Min.X; x < area.Max.X; x++ {
				if g.At(x, y) == grid.Wall {
					continue
				}
				if gotX, gotY := free.nth(area, n); gotX != x || gotY != y {
					t.Fatalf("seed %d, %v: tile %d is %d %d, want %d %d", seed, area, n, gotX, gotY, x, y)
				}
				n++
			}
		}
		if got := free.in(area); got != n {
			t.Fatalf("seed %d, %v: %d free, want %d", seed, area, got, n)
		}
	}
}
