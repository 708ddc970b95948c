package batch

import (
	"math"
	"unsafe"
)

// The kernels of this file keep the rows of dst that are not selected.

// FillWords sets dst to v.
func FillWords(sel Mask, dst *Words, v uint32) {
	if AVX2 {
		fillWordsAVX2(sel, dst, v)
		return
	}
	for _, i := range sel.Rows(new(List)) {
		dst[i] = v
	}
}

// CopyWords sets dst to src.
func CopyWords(sel Mask, dst, src *Words) {
	if AVX2 {
		copyWordsAVX2(sel, dst, src)
		return
	}
	for _, i := range sel.Rows(new(List)) {
		dst[i] = src[i]
	}
}

// FillFloats sets dst to v.
func FillFloats(sel Mask, dst *Floats, v float32) {
	FillWords(sel, (*Words)(unsafe.Pointer(dst)), math.Float32bits(v))
}

// CopyFloats sets dst to src.
func CopyFloats(sel Mask, dst, src *Floats) {
	CopyWords(sel, (*Words)(unsafe.Pointer(dst)), (*Words)(unsafe.Pointer(src)))
}
