//go:build !amd64 || purego

package batch

import "unsafe"

// AVX2 reports whether the assembly forms run. This build has none.
var AVX2 = false

const noAVX2 = "batch: this build has no assembly"

func addAVX2(sel Mask, dst, a, b *Floats)                                    { panic(noAVX2) }
func subAVX2(sel Mask, dst, a, b *Floats)                                    { panic(noAVX2) }
func mulAVX2(sel Mask, dst, a, b *Floats)                                    { panic(noAVX2) }
func divAVX2(sel Mask, dst, a, b *Floats)                                    { panic(noAVX2) }
func minAVX2(sel Mask, dst, a, b *Floats)                                    { panic(noAVX2) }
func maxAVX2(sel Mask, dst, a, b *Floats)                                    { panic(noAVX2) }
func distanceAVX2(sel Mask, dst, ax, ay, bx, by *Floats)                     { panic(noAVX2) }
func splatAVX2(sel Mask, dst *Floats, v float32)                             { panic(noAVX2) }
func digestAVX2(sel Mask, dst *Words, v *Floats)                             { panic(noAVX2) }
func fillWordsAVX2(sel Mask, dst *Words, v uint32)                           { panic(noAVX2) }
func copyWordsAVX2(sel Mask, dst, src *Words)                                { panic(noAVX2) }
func lessAVX2(sel Mask, a, b *Floats) Mask                                   { panic(noAVX2) }
func lessEqAVX2(sel Mask, a, b *Floats) Mask                                 { panic(noAVX2) }
func equalAVX2(sel Mask, a, b *Floats) Mask                                  { panic(noAVX2) }
func isAVX2(sel Mask, a *Words, v uint32) Mask                               { panic(noAVX2) }
func atMostAVX2(sel Mask, a *Words, v uint32) Mask                           { panic(noAVX2) }
func sameAVX2(sel Mask, a, b *Words) Mask                                    { panic(noAVX2) }
func anyBitsAVX2(sel Mask, a *Words, bits uint32) Mask                       { panic(noAVX2) }
func allBitsAVX2(sel Mask, a *Words, bits uint32) Mask                       { panic(noAVX2) }
func insideAVX2(sel Mask, x, y *Floats, w, h float32) Mask                   { panic(noAVX2) }
func steerAVX2(sel Mask, stepX, stepY, x, y, aimX, aimY, reach *Floats) Mask { panic(noAVX2) }
func advanceAVX2(sel Mask, x, y, stepX, stepY, faceX, faceY *Floats) Mask    { panic(noAVX2) }
func listAVX2(sel Mask, buf *List) int                                       { panic(noAVX2) }

func prefetchKB(unsafe.Pointer) {}
