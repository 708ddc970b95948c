package grid_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/testing/gridtest"
)

var nan = float32(math.NaN())

func at(x, y float32) grid.Point { return grid.Point{X: x, Y: y} }

func TestBadGridsAreRefused(t *testing.T) {
	failure := func(_ *grid.Grid, err error) error { return err }
	for want, err := range map[string]error{
		"0 x 3":                          failure(grid.New(0, 3)),
		"must be 1 to 4096":              failure(grid.New(1, grid.MaxSide+1)),
		"0 x 0":                          failure(grid.FromRows(nil)),
		"row 2, column 2: this row has":  failure(grid.FromRows([]string{"..", "."})),
		"row 1, column 2: 'é' is not a ": failure(grid.FromRows([]string{".é"})),
		"walls is NaN":                   failure(grid.Random(1, 1, nan, 0)),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestSetShowsInVersionAndPlainButNotInAClone(t *testing.T) {
	g, _ := grid.New(3, 1)
	version, clone := g.Version(), g.Clone()
	g.Set(0, 0, grid.Open)
	g.Set(-1, 0, 5)
	if g.Version() != version || !g.Plain() {
		t.Error("a Set that changes nothing showed")
	}
	g.Set(0, 0, 7)
	g.Set(1, 0, grid.Wall)
	if g.Version() == version || g.Plain() || !slices.Equal(gridtest.Rows(g), []string{"7#."}) {
		t.Errorf("after two changes: %v", gridtest.Rows(g))
	}
	if !clone.Plain() || !clone.Connected(at(0, 0), at(2, 0)) {
		t.Error("the clone changed")
	}
	if gridtest.Fill(g, 0, 0, 3, 1, grid.Open); !g.Plain() {
		t.Error("not plain again")
	}
}

func TestOffTheMapIsWall(t *testing.T) {
	g, _ := grid.New(2, 2)
	in := at(1, 1)
	for _, p := range []grid.Point{at(-0.01, 1), at(2, 1), at(1, 2), at(nan, 1), at(1, float32(math.Inf(1))), at(-1e30, 0)} {
		_, _, ok := g.Path(nil, in, p)
		end, bumped := g.Slide(in, p)
		if ok || g.Free(p) || g.Visible(in, p) || g.Clear(p, in) || g.Connected(p, p) || !bumped || !g.Free(end) {
			t.Errorf("%v is not treated as wall", p)
		}
	}
}

func TestRegionsAgreeWithAFloodAfterChanges(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for round := range 60 {
		g := gridtest.Random(r, 60, false)
		w, h := g.Size()
		for change := range 1500 {
			g.Set(r.IntN(w), r.IntN(h), grid.Cost(min(r.IntN(5)/2, 1)))
			if change%100 != 0 {
				continue
			}
			g = g.Clone()
			region := flood(g)
			for range 300 {
				a, b := r.IntN(w*h), r.IntN(w*h)
				want := region[a] != 0 && region[a] == region[b]
				if g.Connected(gridtest.Centre(a%w, a/w), gridtest.Centre(b%w, b/w)) != want {
					t.Fatalf("round %d, change %d: tiles %d and %d: want connected = %v", round, change, a, b, want)
				}
			}
		}
	}
}

func flood(g *grid.Grid) []int {
	w, h := g.Size()
	region := make([]int, w*h)
	var fill func(x, y, id int)
	fill = func(x, y, id int) {
		if g.At(x, y) != grid.Wall && region[y*w+x] == 0 {
			region[y*w+x] = id
			fill(x+1, y, id)
			fill(x-1, y, id)
			fill(x, y+1, id)
			fill(x, y-1, id)
		}
	}
	for i := range region {
		fill(i%w, i/w, i+1)
	}
	return region
}
