package batch

import (
	"math"

	"github.com/throng/throng/internal/base/fmath"
)

// The kernels of this file may overwrite rows of dst that are not selected. dst may be an input.

// Add sets dst to fmath.Add of a and b.
func Add(sel Mask, dst, a, b *Floats) {
	if AVX2 {
		addAVX2(sel, dst, a, b)
		return
	}
	for _, i := range sel.Rows(new(List)) {
		dst[i] = fmath.Add(a[i], b[i])
	}
}

// Sub sets dst to fmath.Sub of a and b.
func Sub(sel Mask, dst, a, b *Floats) {
	if AVX2 {
		subAVX2(sel, dst, a, b)
		return
	}
	for _, i := range sel.Rows(new(List)) {
		dst[i] = fmath.Sub(a[i], b[i])
	}
}

// Mul sets dst to fmath.Mul of a and b.
func Mul(sel Mask, dst, a, b *Floats) {
	if AVX2 {
		mulAVX2(sel, dst, a, b)
		return
	}
	for _, i := range sel.Rows(new(List)) {
		dst[i] = fmath.Mul(a[i], b[i])
	}
}

// Div sets dst to fmath.Div of a and b.
func Div(sel Mask, dst, a, b *Floats) {
	if AVX2 {
		divAVX2(sel, dst, a, b)
		return
	}
	for _, i := range sel.Rows(new(List)) {
		dst[i] = fmath.Div(a[i], b[i])
	}
}

// Min sets dst to fmath.Min of a and b.
func Min(sel Mask, dst, a, b *Floats) {
	if AVX2 {
		minAVX2(sel, dst, a, b)
		return
	}
	for _, i := range sel.Rows(new(List)) {
		dst[i] = fmath.Min(a[i], b[i])
	}
}

// Max sets dst to fmath.Max of a and b.
func Max(sel Mask, dst, a, b *Floats) {
	if AVX2 {
		maxAVX2(sel, dst, a, b)
		return
	}
	for _, i := range sel.Rows(new(List)) {
		dst[i] = fmath.Max(a[i], b[i])
	}
}

// Distance sets dst to fmath.Distance between two points.
func Distance(sel Mask, dst, ax, ay, bx, by *Floats) {
	if AVX2 {
		distanceAVX2(sel, dst, ax, ay, bx, by)
		return
	}
	for _, i := range sel.Rows(new(List)) {
		dst[i] = fmath.Distance(ax[i], ay[i], bx[i], by[i])
	}
}

// Splat sets dst to v.
func Splat(sel Mask, dst *Floats, v float32) {
	if AVX2 {
		splatAVX2(sel, dst, v)
		return
	}
	for _, i := range sel.Rows(new(List)) {
		dst[i] = v
	}
}

// Digest mixes the bits of v into dst. A change to either one alone always changes the result.
func Digest(sel Mask, dst *Words, v *Floats) {
	if AVX2 {
		digestAVX2(sel, dst, v)
		return
	}
	for _, i := range sel.Rows(new(List)) {
		dst[i] = mix(dst[i], math.Float32bits(v[i]))
	}
}

func mix(h, v uint32) uint32 {
	h = (h*0x9e3779b1 + 0x7f4a7c15) ^ v
	h = (h ^ h>>16) * 0x85ebca6b
	h = (h ^ h>>13) * 0xc2b2ae35
	return h ^ h>>16
}
