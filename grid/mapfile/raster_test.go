package mapfile_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
)

// field loads some walls on a map of 20 x 20 tiles of 10 pixels.
func field(t *testing.T, walls string) *grid.Grid {
	t.Helper()
	l, err := loadLevel(strings.Replace(level("", objects("Collisions", walls)), `width="4" height="3"`, `width="20" height="20"`, 1), mapfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return l.Grid
}

// A ring of any thickness holds a walker in, whether it is one line, one polygon, or a rectangle for each side.
func TestThinShapesLeaveNoGap(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 200 {
		sides, turn, thickness := 4+random.IntN(20), random.Float64(), []float64{0.1, 2, 6, 9.9, 10, 14}[random.IntN(6)]
		corner := func(n int, radius float64) (x, y float64) {
			sin, cos := math.Sincos(turn + 2*math.Pi*float64(n)/float64(sides))
			return 100 + radius*cos, 100 + radius*sin
		}
		var line, back, boxes string
		for n := range sides + 1 {
			x, y := corner(n, 80)
			nextX, nextY := corner(n+1, 80)
			innerX, innerY := corner(n, 80-thickness)
			line, back = line+fmt.Sprintf(" %f,%f", x, y), fmt.Sprintf(" %f,%f", innerX, innerY)+back
			boxes += fmt.Sprintf(`<object x="%f" y="%f" width="%f" height="%f" rotation="%f"/>`,
				x, y, math.Hypot(nextX-x, nextY-y)+0.01, thickness, math.Atan2(nextY-y, nextX-x)*180/math.Pi)
		}
		for _, walls := range []string{`<object><polyline points="` + line + `"/></object>`, `<object><polygon points="` + line + back + `"/></object>`, boxes} {
			g, middle := field(t, walls), grid.Point{X: 10.5, Y: 10.5}
			if !g.Free(middle) || g.Connected(middle, grid.Point{X: 0.5, Y: 0.5}) {
				t.Fatalf("%s gives\n%s", walls, strings.ReplaceAll(drawing(g), " ", "\n"))
			}
		}
	}
}

func TestADoorOverATileWideIsOpen(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		left, y, thickness := 50+50*random.Float64(), 50+50*random.Float64(), 25*random.Float64()
		right := left + 10.1 + 5*random.Float64()
		boxes := fmt.Sprintf(`<object y="%[1]f" width="%[2]f" height="%[4]f"/><object x="%[3]f" y="%[1]f" width="200" height="%[4]f"/>`, y, left, right, thickness)
		lines := fmt.Sprintf(`<object y="%[1]f"><polyline points="0,0 %[2]f,0"/></object><object y="%[1]f"><polyline points="%[3]f,0 200,0"/></object>`, y, left, right)
		// Each side ends in a short piece of its own, as when walls are drawn tile by tile.
		jambs := fmt.Sprintf(`<object y="%[1]f" width="%[2]f" height="%[4]f"/><object x="%[2]f" y="%[1]f" width="2" height="%[4]f"/>
			<object x="%[3]f" y="%[1]f" width="2" height="%[4]f"/><object x="%[5]f" y="%[1]f" width="200" height="%[4]f"/>`, y, left-2, right, thickness, right+2)
		pillars := fmt.Sprintf(`<object x="%[2]f" y="%[1]f" width="200" height="40"><capsule/></object><object x="%[3]f" y="%[1]f" width="200" height="40"><capsule/></object>`, y, left-200, right)
		for _, walls := range []string{boxes, lines, jambs, pillars} {
			if g := field(t, walls); !g.Connected(grid.Point{X: 0.5, Y: 0.5}, grid.Point{X: 0.5, Y: 19.5}) {
				t.Fatalf("%s gives\n%s", walls, strings.ReplaceAll(drawing(g), " ", "\n"))
			}
		}
	}
}

func TestAWideShapeCoversOnlyCentres(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	for range 200 {
		x, y, radius := 200*random.Float64(), 200*random.Float64(), 10+50*random.Float64()
		g := field(t, fmt.Sprintf(`<object x="%f" y="%f" width="%[3]f" height="%[3]f"><ellipse/></object>`, x-radius, y-radius, 2*radius))
		for i := range 400 {
			beyond := math.Hypot(float64(i%20*10+5)-x, float64(i/20*10+5)-y) - radius
			if wall := g.At(i%20, i/20) == grid.Wall; beyond > 0.1 && wall || beyond < -0.1 && !wall {
				t.Fatalf("a circle of %v at %v, %v gives\n%s", radius, x, y, strings.ReplaceAll(drawing(g), " ", "\n"))
			}
		}
	}
}
