package systems

import (
	"math/rand/v2"
	"testing"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

// The index gives neighbours in an order that depends on the order of rows.
func TestAvoidIsBoundedAndIgnoresTheOrderOfNeighbours(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tiles, err := grid.FromRows([]string{".#", ".."})
	if err != nil {
		t.Fatal(err)
	}
	from := grid.Point{X: 0.8, Y: 1.1}
	direction := func() (p grid.Point) {
		p.X, p.Y = fmath.Direction(360 * random.Float32())
		return p
	}
	for range 2000 {
		const radius = 0.3
		a := newWalker(scaled(direction(), []float32{0, 1e-30, 0.1, 5, 1e6}[random.IntN(5)]), radius)
		near := make([]neighbour, random.IntN(12))
		for i := range near {
			near[i] = neighbour{direction(), fmath.Between(-2*radius, a.margin, random.Float32()), fmath.Between(-1, 1, random.Float32())}
		}
		want := a.avoid(near, tiles, from)
		if !(fmath.Distance(0, 0, want.X, want.Y) <= (a.length+radius)*1.001) {
			t.Fatalf("a step of %v became %v", a.step, want)
		}
		random.Shuffle(len(near), func(i, j int) { near[i], near[j] = near[j], near[i] })
		if got := a.avoid(near, tiles, from); got != want {
			t.Fatalf("%v in one order, and %v in another", want, got)
		}
	}
}
