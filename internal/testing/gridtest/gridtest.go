// Package gridtest makes grids and points for tests.
package gridtest

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/throng/throng/grid"
)

// Picture builds a grid from rows separated by white space. Letters and * are open tiles, and marks
// holds the centre of each.
func Picture(t testing.TB, picture string) (g *grid.Grid, marks map[byte]grid.Point) {
	t.Helper()
	rows, marks := strings.Fields(picture), map[byte]grid.Point{}
	for y, row := range rows {
		tiles := []byte(row)
		for x, c := range tiles {
			if c >= 'A' || c == '*' {
				marks[c], tiles[x] = Centre(x, y), '.'
			}
		}
		rows[y] = string(tiles)
	}
	g, err := grid.FromRows(rows)
	if err != nil {
		t.Fatal(err)
	}
	return g, marks
}

// Centre is the middle of a tile.
func Centre(x, y int) grid.Point { return grid.Point{X: float32(x) + 0.5, Y: float32(y) + 0.5} }

// Random makes a grid of up to side x side tiles, with scattered walls and long ones. A weighted
// one has patches of dear ground too.
func Random(r *rand.Rand, side int, weighted bool) *grid.Grid {
	w, h := 1+r.IntN(side), 1+r.IntN(side)
	g, err := grid.Random(w, h, []float32{0, 0.01, 0.05, 0.2, 0.35}[r.IntN(5)], r.Uint64())
	if err != nil {
		panic(err)
	}
	for range r.IntN(8) {
		Fill(g, r.IntN(w), r.IntN(h), 1, r.IntN(h), grid.Wall)
		Fill(g, r.IntN(w), r.IntN(h), r.IntN(w), 1, grid.Wall)
		if weighted {
			Fill(g, r.IntN(w), r.IntN(h), r.IntN(w), r.IntN(h), []grid.Cost{2, 3, 9, 255}[r.IntN(4)])
		}
	}
	g.Set(r.IntN(w), r.IntN(h), grid.Open)
	return g
}

// Fill sets a rectangle of tiles.
func Fill(g *grid.Grid, x, y, w, h int, c grid.Cost) {
	for i := range w * h {
		g.Set(x+i%w, y+i/w, c)
	}
}

// Point is somewhere on the grid, and often exactly on an edge, a corner or a centre.
func Point(r *rand.Rand, g *grid.Grid) grid.Point {
	w, h := g.Size()
	parts := []int{1, 2, 4, 4096}[r.IntN(4)]
	return grid.Point{X: float32(r.IntN(w*parts)) / float32(parts), Y: float32(r.IntN(h*parts)) / float32(parts)}
}

// FreePoint is a Point in an open tile, of which the grid must have one.
func FreePoint(r *rand.Rand, g *grid.Grid) grid.Point {
	for {
		if p := Point(r, g); g.Free(p) {
			return p
		}
	}
}

// Rows draws a grid with costs up to 9 as FromRows reads it.
func Rows(g *grid.Grid) []string {
	w, h := g.Size()
	rows := make([]string, h)
	for y := range rows {
		row := make([]byte, w)
		for x := range row {
			row[x] = "#.23456789+"[min(g.At(x, y), 10)]
		}
		rows[y] = string(row)
	}
	return rows
}

// Maze is a square maze of an odd side, with corridors one tile wide and one way between any two places.
func Maze(r *rand.Rand, side int) *grid.Grid {
	open := make([]bool, side*side)
	open[side+1] = true
	for stack := []int{side + 1}; len(stack) > 0; {
		at, steps := stack[len(stack)-1], []int(nil)
		for _, s := range [...][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}} {
			if x, y := at%side+2*s[0], at/side+2*s[1]; min(x, y) > 0 && max(x, y) < side && !open[y*side+x] {
				steps = append(steps, s[1]*side+s[0])
			}
		}
		if len(steps) == 0 {
			stack = stack[:len(stack)-1]
			continue
		}
		step := steps[r.IntN(len(steps))]
		open[at+step], open[at+2*step], stack = true, true, append(stack, at+2*step)
	}
	g, err := grid.FromFunc(side, side, func(x, y int) grid.Cost {
		if open[y*side+x] {
			return grid.Open
		}
		return grid.Wall
	})
	if err != nil {
		panic(err)
	}
	return g
}
