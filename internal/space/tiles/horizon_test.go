package tiles_test

import (
	"math/rand/v2"
	"testing"

	"github.com/throng/throng/internal/space/tiles"
	"github.com/throng/throng/internal/testing/gridtest"
)

func TestNothingIsVisibleBeyondTheHorizon(t *testing.T) {
	const limit = 1000
	r, near := rand.New(rand.NewPCG(1, 9)), 0
	for range 400 {
		g := gridtest.Random(r, 60, false)
		for range 10 {
			from := gridtest.Point(r, g)
			horizon := (*tiles.Map)(g).Horizon(from, limit)
			if w, h := g.Size(); horizon < 12 && min(w, h) > 30 {
				near++
			}
			for range 200 {
				if to := gridtest.Point(r, g); tiles.Distance(from, to) > horizon && g.Visible(from, to) {
					t.Fatalf("%v sees %v, beyond a horizon of %v, on\n%v", from, to, horizon, gridtest.Rows(g))
				}
			}
		}
	}
	if near < 50 {
		t.Errorf("only %d horizons were near", near)
	}
}
