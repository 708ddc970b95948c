// Package fmath is arithmetic and hashing that give the same bits on every target.
//
// Go may fuse a product and a sum into one instruction with one rounding. An explicit conversion
// forbids that, which is why every product here and in the engine is wrapped in one.
package fmath

import "math"

// Largest is the value at which arithmetic saturates.
const Largest = math.MaxFloat32

// Saturate maps the infinities to the largest finite values, and NaN to 0.
func Saturate(x float32) float32 {
	switch {
	case x > Largest:
		return Largest
	case x < -Largest:
		return -Largest
	case x != x:
		return 0
	}
	return x
}

// Finite reports whether x is neither NaN nor infinite.
func Finite(x float32) bool { return x >= -Largest && x <= Largest }

// Add is a saturating sum.
func Add(a, b float32) float32 { return Saturate(float32(a + b)) }

// Sub is a saturating difference.
func Sub(a, b float32) float32 { return Saturate(float32(a - b)) }

// Mul is a saturating product.
func Mul(a, b float32) float32 { return Saturate(float32(a * b)) }

// Div is a saturating quotient. Division by zero gives 0.
func Div(a, b float32) float32 {
	if b == 0 {
		return 0
	}
	return Saturate(float32(a / b))
}

// Min returns b on a tie, as the vector instruction does, so the sign of a zero is portable.
func Min(a, b float32) float32 {
	if a < b {
		return a
	}
	return b
}

// Max returns b on a tie, like Min.
func Max(a, b float32) float32 {
	if a > b {
		return a
	}
	return b
}

// Clamp limits x to [lo, hi]; hi wins if they cross.
func Clamp(x, lo, hi float32) float32 { return Min(Max(x, lo), hi) }

// Abs clears the sign.
func Abs(x float32) float32 { return math.Float32frombits(math.Float32bits(x) &^ (1 << 31)) }

// Sqrt is correctly rounded everywhere.
func Sqrt(x float32) float32 { return float32(math.Sqrt(float64(x))) }

// Length2 is the squared length of (x, y). It may be infinite.
func Length2(x, y float32) float32 { return float32(x*x) + float32(y*y) }

// Distance is the distance between two finite points, at most Largest.
func Distance(ax, ay, bx, by float32) float32 { return Min(Sqrt(Length2(bx-ax, by-ay)), Largest) }

// Reach2 is the largest squared length whose root is at most r, so that a test on squares agrees
// with a test on Distance. It is negative for a negative r.
func Reach2(r float32) float32 {
	if r < 0 {
		return -1
	}
	bits := math.Float32bits(Mul(r, r))
	for Sqrt(math.Float32frombits(bits)) > r {
		bits--
	}
	for Sqrt(math.Float32frombits(bits+1)) <= r {
		bits++
	}
	return math.Float32frombits(bits)
}

// Steer is the step that takes (x, y) at most reach toward an aim, and whether it gets there.
// reach must not be negative.
func Steer(x, y, aimX, aimY, reach float32) (dx, dy float32, arrives bool) {
	dx, dy = aimX-x, aimY-y
	length := Sqrt(Length2(dx, dy))
	if length <= reach {
		return dx, dy, true
	}
	share := float32(reach / length)
	return float32(dx * share), float32(dy * share), false
}

// Outreach is the largest distance that is at most a gap once some radii are taken from it, so that a test on
// the distance between centres agrees with a test on the gap. Neither may be negative.
func Outreach(gap, radii float32) float32 {
	if radii == 0 {
		return gap
	}
	bits := math.Float32bits(Add(gap, radii))
	for math.Float32frombits(bits)-radii > gap {
		bits--
	}
	for math.Float32frombits(bits+1)-radii <= gap {
		bits++
	}
	return math.Float32frombits(bits)
}
