package search_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
	"github.com/throng/throng/internal/testing/gridtest"
)

func wayOver(g *search.Graph, from, to grid.Point) (w search.Corridor, work int) {
	var s search.LongSearch
	s.Start(g, tiles.TileOf(to), nil)
	s.Want(tiles.TileOf(from))
	work = s.Run(search.Endless)
	s.Trace(&w, tiles.TileOf(from), math.MaxInt32)
	return w, work
}

func TestAnEditedGraphIsAsGoodAsNew(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 5))
	for round := range 150 {
		g := gridtest.Random(r, 70, round%3 == 0)
		edited := search.NewGraph((*tiles.Map)(g))
		edited.Complete()
		for range 12 {
			w, h := g.Size()
			x, y := r.IntN(w), r.IntN(h)
			g.Set(x, y, []grid.Cost{grid.Wall, grid.Open, 4}[r.IntN(3)])
			edited.Edited(x, y)
			from, to := gridtest.Point(r, g), gridtest.Point(r, g)
			if !g.Connected(from, to) {
				continue
			}
			got, gotWork := wayOver(edited, from, to)
			want, wantWork := wayOver(search.NewGraph((*tiles.Map)(g.Clone())), from, to)
			if !slices.Equal(got.Portals, want.Portals) || got.Cost != want.Cost || gotWork != wantWork {
				t.Fatalf("round %d, from %v to %v: %v for %d nodes, and a new graph gives %v for %d", round, from, to, got, gotWork, want, wantWork)
			}
		}
	}
}

func TestWaysOverPortalsAreNearlyTheCheapest(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 5))
	var got, cheapest float64
	for round := range 300 {
		g := gridtest.Random(r, 150, round%3 == 0)
		from, to := gridtest.FreePoint(r, g), gridtest.FreePoint(r, g)
		if _, length, ok := g.Path(nil, from, to); ok && length > 40 {
			w, _ := wayOver(search.NewGraph((*tiles.Map)(g)), from, to)
			got, cheapest = got+float64(w.Cost)/length, cheapest+1
		}
	}
	if mean := got / cheapest; !(mean > 0.95 && mean < 1.06) {
		t.Errorf("over %v paths, the mean cost is %.3f of the cheapest", cheapest, mean)
	}
}
