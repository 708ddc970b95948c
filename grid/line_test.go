package grid_test

import (
	"math/rand/v2"
	"testing"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/testing/gridtest"
)

func TestLinesThroughACorner(t *testing.T) {
	for picture, want := range map[string][2]bool{
		"a. .b": {true, true},
		"a# .b": {true, false},
		".a b#": {true, false},
		"a# #b": {false, false},
		"a#b":   {false, false},
	} {
		g, marks := gridtest.Picture(t, picture)
		if got := [2]bool{g.Visible(marks['a'], marks['b']), g.Clear(marks['a'], marks['b'])}; got != want {
			t.Errorf("%s: visible and clear are %v, want %v", picture, got, want)
		}
	}
}

// touches clips the line against every wall, grown by margin on each side.
func touches(g *grid.Grid, a, b grid.Point, margin float64) bool {
	w, h := g.Size()
	for i := range w * h {
		if g.At(i%w, i/w) != grid.Wall {
			continue
		}
		enter, leave := 0.0, 1.0
		for _, axis := range [][3]float64{{float64(a.X), float64(b.X), float64(i % w)}, {float64(a.Y), float64(b.Y), float64(i / w)}} {
			low, high := (axis[2]-margin-axis[0])/(axis[1]-axis[0]), (axis[2]+1+margin-axis[0])/(axis[1]-axis[0])
			enter, leave = max(enter, min(low, high)), min(leave, max(low, high))
		}
		if enter <= leave {
			return true
		}
	}
	return false
}

func TestLinesAreSymmetricAndAgreeWithGeometry(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for round := range 300 {
		g := gridtest.Random(r, []int{6, 20, 90}[round%3], false)
		for range 150 {
			a, b := gridtest.Point(r, g), gridtest.Point(r, g)
			visible, clear := g.Visible(a, b), g.Clear(a, b)
			if visible != g.Visible(b, a) || clear != g.Clear(b, a) || clear && !(visible && g.Connected(a, b)) ||
				visible && touches(g, a, b, -1e-9) || !clear && !touches(g, a, b, 1e-9) {
				t.Fatalf("%v to %v: visible %v, clear %v on %q", a, b, visible, clear, gridtest.Rows(g))
			}
		}
	}
}

func TestSlide(t *testing.T) {
	for _, c := range []struct {
		name, picture  string
		from, to, want grid.Point
	}{
		{"stops at any speed", "..#.", at(0.5, 0.5), at(1e30, 0.5), at(2, 0.5)},
		{"runs along a wall", ".# .# .#", at(0.5, 0.5), at(1.5, 2.5), at(1, 2.5)},
		{"stops in a corner", ".# #.", at(0.5, 0.5), at(1.5, 1.5), at(1, 1)},
		{"goes round a grazed corner", ".# ..", at(0.9, 0.98), at(1.1, 0.98), at(1, 1)},
		{"leaves a wall", "#..", at(0.5, 0.5), at(2.5, 0.5), at(2.5, 0.5)},
		{"enters no second wall", "##.", at(0.5, 0.5), at(2.5, 0.5), at(1, 0.5)},
		{"steps onto the map", "..", at(2, 0.5), at(1.5, 0.5), at(1.5, 0.5)},
	} {
		g, _ := gridtest.Picture(t, c.picture)
		end, bumped := g.Slide(c.from, c.to)
		if fmath.Distance(end.X, end.Y, c.want.X, c.want.Y) > 0.002 || bumped != (c.to != c.want) {
			t.Errorf("%s: ends at %v, bumped %v; want %v", c.name, end, bumped, c.want)
		}
	}
}

func TestSlideNeverCrossesAWall(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 2))
	for range 300 {
		g := gridtest.Random(r, 30, false)
		p := gridtest.FreePoint(r, g)
		for range 500 {
			reach := []float32{0.05, 0.25, 4, 1e6}[r.IntN(4)]
			to := at(p.X+float32(r.IntN(9)-4)*reach, p.Y+float32(r.IntN(9)-4)*reach)
			end, bumped := g.Slide(p, to)
			if !g.Clear(p, end) || bumped == g.Clear(p, to) || !bumped && end != to {
				t.Fatalf("%v to %v ends at %v, bumped %v, on %q", p, to, end, bumped, gridtest.Rows(g))
			}
			p = end
		}
	}
}

// Far from the origin, rounding pushes a slow walker off a line that was clear.
func TestAClearLineCanBeWalkedInSmallSteps(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 2))
	g, _ := grid.Random(grid.MaxSide, 12, 0.15, 1)
	for range 10_000 {
		p := gridtest.FreePoint(r, g)
		to := at(float32(int(p.X)+r.IntN(13)-6)+0.5, float32(r.IntN(24))/2)
		if !g.Clear(p, to) {
			continue
		}
		from := p
		for step := 0; fmath.Distance(p.X, p.Y, to.X, to.Y) > 0.01; step++ {
			if step > 500 {
				t.Fatalf("%v to %v is stuck at %v", from, to, p)
			}
			dx, dy, _ := fmath.Steer(p.X, p.Y, to.X, to.Y, 0.04)
			p, _ = g.Slide(p, at(p.X+dx, p.Y+dy))
		}
	}
}
