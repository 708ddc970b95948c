package batch

import (
	"math"
	"math/bits"
)

// Less is the rows where a < b.
func Less(sel Mask, a, b *Floats) (rows Mask) {
	if AVX2 {
		return lessAVX2(sel, a, b)
	}
	for n, word := range sel.words() {
		var passed uint64
		for first := n * 64; word != 0; word &= word - 1 {
			i := uint8(first + bits.TrailingZeros64(word))
			passed |= word & -word & -oneIf(a[i] < b[i])
		}
		rows.words()[n] = passed
	}
	return rows
}

// LessEq is the rows where a <= b.
func LessEq(sel Mask, a, b *Floats) (rows Mask) {
	if AVX2 {
		return lessEqAVX2(sel, a, b)
	}
	for n, word := range sel.words() {
		var passed uint64
		for first := n * 64; word != 0; word &= word - 1 {
			i := uint8(first + bits.TrailingZeros64(word))
			passed |= word & -word & -oneIf(a[i] <= b[i])
		}
		rows.words()[n] = passed
	}
	return rows
}

// Equal is the rows where a == b.
func Equal(sel Mask, a, b *Floats) (rows Mask) {
	if AVX2 {
		return equalAVX2(sel, a, b)
	}
	for n, word := range sel.words() {
		var passed uint64
		for first := n * 64; word != 0; word &= word - 1 {
			i := uint8(first + bits.TrailingZeros64(word))
			passed |= word & -word & -oneIf(a[i] == b[i])
		}
		rows.words()[n] = passed
	}
	return rows
}

// Is is the rows where a == v.
func Is(sel Mask, a *Words, v uint32) (rows Mask) {
	if AVX2 {
		return isAVX2(sel, a, v)
	}
	return between(sel, a, math.MaxUint32, v, 0)
}

// AtMost is the rows where a <= v.
func AtMost(sel Mask, a *Words, v uint32) (rows Mask) {
	if AVX2 {
		return atMostAVX2(sel, a, v)
	}
	return between(sel, a, math.MaxUint32, 0, v)
}

// Same is the rows where a == b.
func Same(sel Mask, a, b *Words) (rows Mask) {
	if AVX2 {
		return sameAVX2(sel, a, b)
	}
	for n, word := range sel.words() {
		var passed uint64
		for first := n * 64; word != 0; word &= word - 1 {
			i := uint8(first + bits.TrailingZeros64(word))
			passed |= word & -word & -oneIf(a[i] == b[i])
		}
		rows.words()[n] = passed
	}
	return rows
}

// AnyBits is the rows where a has any of the bits.
func AnyBits(sel Mask, a *Words, some uint32) (rows Mask) {
	if AVX2 {
		return anyBitsAVX2(sel, a, some)
	}
	return between(sel, a, some, 1, math.MaxUint32-1)
}

// AllBits is the rows where a has all of the bits.
func AllBits(sel Mask, a *Words, some uint32) (rows Mask) {
	if AVX2 {
		return allBitsAVX2(sel, a, some)
	}
	return between(sel, a, some, some, 0)
}

// Inside is the rows where 0 <= x < w and 0 <= y < h.
func Inside(sel Mask, x, y *Floats, w, h float32) (rows Mask) {
	if AVX2 {
		return insideAVX2(sel, x, y, w, h)
	}
	for n, word := range sel.words() {
		var passed uint64
		for first := n * 64; word != 0; word &= word - 1 {
			i := uint8(first + bits.TrailingZeros64(word))
			passed |= word & -word & -oneIf(0 <= x[i] && x[i] < w && 0 <= y[i] && y[i] < h)
		}
		rows.words()[n] = passed
	}
	return rows
}

func oneIf(holds bool) uint64 {
	if holds {
		return 1
	}
	return 0
}

// between is the portable form of every test of words against a constant. It selects the rows where a, under
// a mask, is from least to least+span.
func between(sel Mask, a *Words, mask, least, span uint32) (rows Mask) {
	// fails is 1 or 0.
	fails := func(word uint32) uint64 { return (uint64(span) - uint64(word&mask-least)) >> 63 }
	for n, word := range sel.words() {
		words := (*[64]uint32)(a[n*64:])
		var failed uint64
		if bits.OnesCount64(word) < 32 {
			for rest := word; rest != 0; rest &= rest - 1 {
				failed |= rest & -rest & -fails(words[bits.TrailingZeros64(rest)%64])
			}
		} else {
			for i := 56; i >= 0; i -= 8 {
				w := (*[8]uint32)(words[i:])
				high := ((fails(w[7])*2+fails(w[6]))*2+fails(w[5]))*2 + fails(w[4])
				low := ((fails(w[3])*2+fails(w[2]))*2+fails(w[1]))*2 + fails(w[0])
				failed = failed<<8 | high<<4 | low
			}
		}
		rows.words()[n] = word &^ failed
	}
	return rows
}
