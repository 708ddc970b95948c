//go:build !purego

package batch

import "unsafe"

//go:noescape
func addAVX2(sel Mask, dst, a, b *Floats)

//go:noescape
func subAVX2(sel Mask, dst, a, b *Floats)

//go:noescape
func mulAVX2(sel Mask, dst, a, b *Floats)

//go:noescape
func divAVX2(sel Mask, dst, a, b *Floats)

//go:noescape
func minAVX2(sel Mask, dst, a, b *Floats)

//go:noescape
func maxAVX2(sel Mask, dst, a, b *Floats)

//go:noescape
func distanceAVX2(sel Mask, dst, ax, ay, bx, by *Floats)

//go:noescape
func splatAVX2(sel Mask, dst *Floats, v float32)

//go:noescape
func digestAVX2(sel Mask, dst *Words, v *Floats)

//go:noescape
func fillWordsAVX2(sel Mask, dst *Words, v uint32)

//go:noescape
func copyWordsAVX2(sel Mask, dst, src *Words)

//go:noescape
func lessAVX2(sel Mask, a, b *Floats) Mask

//go:noescape
func lessEqAVX2(sel Mask, a, b *Floats) Mask

//go:noescape
func equalAVX2(sel Mask, a, b *Floats) Mask

//go:noescape
func isAVX2(sel Mask, a *Words, v uint32) Mask

//go:noescape
func atMostAVX2(sel Mask, a *Words, v uint32) Mask

//go:noescape
func sameAVX2(sel Mask, a, b *Words) Mask

//go:noescape
func anyBitsAVX2(sel Mask, a *Words, bits uint32) Mask

//go:noescape
func allBitsAVX2(sel Mask, a *Words, bits uint32) Mask

//go:noescape
func insideAVX2(sel Mask, x, y *Floats, w, h float32) Mask

//go:noescape
func steerAVX2(sel Mask, stepX, stepY, x, y, aimX, aimY, reach *Floats) Mask

//go:noescape
func advanceAVX2(sel Mask, x, y, stepX, stepY, faceX, faceY *Floats) Mask

//go:noescape
func listAVX2(sel Mask, buf *List) int

//go:noescape
func prefetchKB(from unsafe.Pointer)
