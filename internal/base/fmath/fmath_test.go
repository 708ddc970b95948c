package fmath

import (
	"math"
	"testing"
)

func TestArithmeticStaysFinite(t *testing.T) {
	for name, c := range map[string][2]float32{
		"sum":      {Add(Largest, Largest), Largest},
		"product":  {Mul(-Largest, 2), -Largest},
		"by zero":  {Div(1, 0), 0},
		"quotient": {Div(Largest, 0.5), Largest},
		"distance": {Distance(-Largest, 0, Largest, 0), Largest},
		"nan":      {Saturate(float32(math.NaN())), 0},
		"step":     {Linear(3, 3, 3), 1},
		"falling":  {Linear(1, 4, 0), 0.75},
		"eased":    {Smoothstep(1, 0, 4), 0.15625},
		"curve":    {Curve(3, [][2]float32{{0, 0}, {2, 1}, {4, 0}}), 0.5},
	} {
		if c[0] != c[1] {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
}

func TestTicks(t *testing.T) {
	for _, c := range []struct {
		seconds, rate float32
		want          uint32
	}{{0.5, 10, 5}, {1, 30, 30}, {0.2, 30, 6}, {0.7, 10, 7}, {0.21, 10, 3}, {1e-9, 60, 1}, {-1, 30, 0},
		{30 * 86400, 60, 155520000}, {Largest, 60, MaxTicks}} {
		if got := Ticks(c.seconds, c.rate); got != c.want {
			t.Errorf("%v s at %v Hz: got %d, want %d", c.seconds, c.rate, got, c.want)
		}
	}
}

func TestFunctionsAgreeWithTheStandardLibrary(t *testing.T) {
	for d := float32(0); d < 360; d += 0.25 {
		x, y := Direction(d - 720)
		sin, cos := math.Sincos(float64(d) * math.Pi / 180)
		if math.Abs(float64(x)-cos) > 1e-7 || math.Abs(float64(y)-sin) > 1e-7 || Abs(Degrees(x, y)-d) > 1e-4 {
			t.Fatalf("%v degrees: got (%v, %v), and back %v", d, x, y, Degrees(x, y))
		}
		if got, want := Logistic(d, 180, 0.125), 1/(1+math.Exp(float64(180-d)/8)); math.Abs(float64(got)-want) > 1e-7 {
			t.Fatalf("logistic(%v): got %v, want %v", d, got, want)
		}
	}
}

func TestReach2IsTheLastSquareInRange(t *testing.T) {
	for i := range uint32(1000) {
		r := float32(Random(1, 2, i, 0, 0) * 50)
		if r2 := Reach2(r); Sqrt(r2) > r || Sqrt(math.Nextafter32(r2, Largest)) <= r {
			t.Fatalf("Reach2(%v) = %v", r, r2)
		}
	}
}

func TestConeIncludesItsEdge(t *testing.T) {
	limit := ConeLimit(45)
	if !InCone(0, 0, 3, 3, limit) || InCone(1, 0, 3, 3.01, limit) || !InCone(1, 0, -1, 0, ConeLimit(180)) {
		t.Error("wrong side of the edge")
	}
}

func TestPhasesAreLevel(t *testing.T) {
	var counts [6]int
	for actor := range uint32(60000) {
		counts[Phase(actor, 6)]++
	}
	for _, n := range counts {
		if n < 9700 || n > 10300 {
			t.Fatalf("uneven phases: %v", counts)
		}
	}
}
