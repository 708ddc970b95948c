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

// drawn marks the inner points of a path in a picture whose own marks have been wiped.
func drawn(picture string, path []grid.Point) []string {
	rows := strings.Fields(strings.ReplaceAll(picture, "*", "."))
	for _, p := range path[1 : len(path)-1] {
		x, y := int(p.X), int(p.Y)
		rows[y] = rows[y][:x] + "*" + rows[y][x+1:]
	}
	return rows
}

func TestPathPictures(t *testing.T) {
	for name, picture := range map[string]string{
		"cuts no corner": `
			a#b
			*#*
			***`,
		"takes the nearer gap": `
			.....
			.###.
			.###.
			.###.
			a###b
			*****`,
		"goes round dear ground": `
			a999b
			.***.`,
		"crosses it when that is cheaper": `
			a*b
			.#.
			...`,
	} {
		g, marks := gridtest.Picture(t, picture)
		if strings.HasPrefix(name, "crosses") {
			g.Set(1, 0, 4)
		}
		path, _, _ := g.Path(nil, marks['a'], marks['b'])
		if got := drawn(picture, path); !slices.Equal(got, strings.Fields(picture)) {
			t.Errorf("%s:\n%s", name, strings.Join(got, "\n"))
		}
	}
}

func TestSmoothPictures(t *testing.T) {
	for name, picture := range map[string]string{
		"open ground": `
			a.......
			.......b`,
		"keeps the corners": `
			a###b
			*...*`,
		"keeps off dear ground": `
			a999b
			.*.*.`,
	} {
		g, marks := gridtest.Picture(t, picture)
		path, _, _ := g.Path(nil, marks['a'], marks['b'])
		if got := drawn(picture, g.Smooth(path)); !slices.Equal(got, strings.Fields(picture)) {
			t.Errorf("%s:\n%s", name, strings.Join(got, "\n"))
		}
	}
}

// stepCost is infinite for a step that is not allowed.
func stepCost(g *grid.Grid, x, y, toX, toY int) float64 {
	length := math.Hypot(float64(toX-x), float64(toY-y))
	if length > 1.5 || min(g.At(x, y), g.At(toX, y), g.At(x, toY), g.At(toX, toY)) == grid.Wall {
		return math.Inf(1)
	}
	return length * (float64(g.At(x, y)) + float64(g.At(toX, toY))) / 2
}

// cheapest relaxes steps until no tile gets cheaper.
func cheapest(g *grid.Grid, from grid.Point) []float64 {
	w, h := g.Size()
	costs := slices.Repeat([]float64{math.Inf(1)}, w*h)
	open := []int{int(from.Y)*w + int(from.X)}
	for costs[open[0]] = 0; len(open) > 0; open = open[1:] {
		x, y := open[0]%w, open[0]/w
		for i := range 9 {
			toX, toY := x+i%3-1, y+i/3-1
			if c := costs[open[0]] + stepCost(g, x, y, toX, toY); !math.IsInf(c, 1) && c < costs[toY*w+toX]-1e-9 {
				costs[toY*w+toX], open = c, append(open, toY*w+toX)
			}
		}
	}
	return costs
}

func TestPathsAreLegalAndCheapest(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 2))
	for round := range 300 {
		g := gridtest.Random(r, []int{12, 40, 150}[round%3], round%2 == 0)
		w, _ := g.Size()
		from := gridtest.FreePoint(r, g)
		costs := cheapest(g, from)
		for range 15 {
			to := gridtest.Point(r, g)
			want := costs[int(to.Y)*w+int(to.X)]
			path, length, ok := g.Path(nil, from, to)
			if ok == math.IsInf(want, 1) {
				t.Fatalf("round %d: %v to %v: ok is %v", round, from, to, ok)
			} else if !ok {
				continue
			}
			walked := 0.0
			for i, p := range path[1:] {
				walked += stepCost(g, int(path[i].X), int(path[i].Y), int(p.X), int(p.Y))
			}
			if math.Abs(length-want) > 1e-4 || math.Abs(walked-want) > 1e-4 {
				t.Fatalf("round %d: %v to %v: length %v, walked %v, want %v", round, from, to, length, walked, want)
			}
			path = g.Smooth(path)
			if path[0] != gridtest.Centre(int(from.X), int(from.Y)) || path[len(path)-1] != gridtest.Centre(int(to.X), int(to.Y)) {
				t.Fatalf("round %d: %v to %v has the wrong ends: %v", round, from, to, path)
			}
			for i, p := range path[1:] {
				if !g.Clear(path[i], p) {
					t.Fatalf("round %d: the leg from %v to %v is blocked", round, path[i], p)
				}
			}
		}
	}
}
