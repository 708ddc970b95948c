package fmath

import "math"

// Linear rises from 0 at lo to 1 at hi. Where they are equal it is a step.
func Linear(x, lo, hi float32) float32 {
	if lo == hi {
		if x >= hi {
			return 1
		}
		return 0
	}
	return Clamp(Div(Sub(x, lo), Sub(hi, lo)), 0, 1)
}

// Smoothstep is Linear with both ends eased.
func Smoothstep(x, lo, hi float32) float32 {
	t := Linear(x, lo, hi)
	return float32(float32(t*t) * (3 - float32(2*t)))
}

// Logistic is an S curve that is one half at mid.
func Logistic(x, mid, slope float32) float32 {
	z := Clamp(Mul(Sub(mid, x), slope), -80, 80)
	return float32(1 / (1 + exp(float64(z))))
}

// Curve interpolates between points sorted by x, and is flat beyond the first and the last.
func Curve(x float32, points [][2]float32) float32 {
	if len(points) == 0 {
		return 0
	}
	last := points[0]
	if x <= last[0] {
		return last[1]
	}
	for _, p := range points[1:] {
		if x < p[0] {
			return Between(last[1], p[1], Linear(x, last[0], p[0]))
		}
		last = p
	}
	return last[1]
}

// exp is e to the x, for |x| up to 700.
func exp(x float64) float64 {
	twos := math.Floor(float64(x/math.Ln2) + 0.5)
	rest := x - float64(twos*math.Ln2)
	sum := 1.0
	for n := 10.0; n > 0; n-- {
		sum = 1 + float64(float64(sum*rest)/n)
	}
	return float64(sum * math.Float64frombits(uint64(1023+int64(twos))<<52))
}
