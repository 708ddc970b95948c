package fmath

import "math"

// Floor rounds down.
func Floor(x float32) float32 { return float32(math.Floor(float64(x))) }

// Root is the square root, or 0 for a negative number.
func Root(x float32) float32 { return Sqrt(Max(x, 0)) }

// Remainder lies from 0 up to b, and is 0 if b is. So it wraps a negative number round, as a clock does.
func Remainder(a, b float32) float32 {
	if b == 0 {
		return 0
	}
	whole := math.Floor(float64(a) / float64(b))
	rest := float32(float64(a) - float64(whole*float64(b)))
	// Rounding can leave the range, when a is a tiny negative number or is very many times b.
	if Abs(rest) >= Abs(b) || (rest < 0) != (b < 0) {
		return 0
	}
	return rest
}

// Unit is a vector scaled to length 1. The zero vector stays as it is.
func Unit(x, y float32) (float32, float32) {
	length := math.Sqrt(float64(float64(x)*float64(x)) + float64(float64(y)*float64(y)))
	if length == 0 {
		return 0, 0
	}
	return float32(float64(x) / length), float32(float64(y) / length)
}

// TextID is the number under which a text is stored, the same in every config and on every machine. As the
// bits of a float it is finite and above 0, so a text can lie in a column of numbers and be compared as one.
func TextID(text string) uint32 { return 1<<23 + uint32(Mix(HashString(text))%(254<<23)) }

// IsTextID reports whether some text could have an id.
func IsTextID(id uint32) bool { return id >= 1<<23 && id < 255<<23 }

// PlaceDraw is the draw that a candidate with no actor takes from a random stream.
func PlaceDraw(x, y float32) uint32 {
	return uint32(Mix(uint64(math.Float32bits(x))<<32 | uint64(math.Float32bits(y))))
}
