package tiles

import (
	"math/rand/v2"
	"testing"
)

func TestQuickTestsOfAMarginAgreeWithTheExact(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, width := range []int{20, MaxSide} {
		m, err := New(width, 20, func(_, _ int) uint8 { return uint8(min(random.IntN(12), 1)) })
		if err != nil {
			t.Fatal(err)
		}
		// Many places lie on sixteenths of a tile, where a walker just touches a wall.
		coordinate := func(middle, spread float32) float32 {
			v := middle + spread*(2*random.Float32()-1)
			if random.IntN(2) == 0 {
				return float32(int(16*v)) / 16
			}
			return v
		}
		var x, y, stepX, stepY [256]float32
		for range 100_000 {
			margin, spread := float32(1+random.IntN(8))/16, []float32{0.1, 1, 8}[random.IntN(3)]
			a := Point{coordinate(float32(width-10), 11), coordinate(10, 11)}
			x[0], y[0], stepX[0], stepY[0] = a.X, a.Y, coordinate(0, spread), coordinate(0, spread)
			b := Point{a.X + stepX[0], a.Y + stepY[0]}
			want := m.passesExactly(a, b, margin)
			if cramped := len(m.Cramped([]uint8{0}, x[:], y[:], 0, margin)) > 0; cramped == m.Fits(a, margin) {
				t.Fatalf("with a margin of %v, Cramped is %v at %v", margin, cramped, a)
			}
			if m.Passes(a, b, margin) != want || len(m.AdvanceWithin([]uint8{0}, x[:], y[:], stepX[:], stepY[:], 0, margin)) == 0 && !want {
				t.Fatalf("with a margin of %v, whether %v passes to %v should be %v", margin, a, b, want)
			}
		}
	}
}
