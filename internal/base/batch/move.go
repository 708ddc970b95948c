package batch

import (
	"math"

	"github.com/throng/throng/internal/base/fmath"
)

// The kernels of this file keep the rows that are not selected.

// Steer sets step to fmath.Steer, and returns the rows that the step takes to their aim.
func Steer(sel Mask, stepX, stepY, x, y, aimX, aimY, reach *Floats) (arrives Mask) {
	if AVX2 {
		return steerAVX2(sel, stepX, stepY, x, y, aimX, aimY, reach)
	}
	for _, i := range sel.Rows(new(List)) {
		dx, dy, there := fmath.Steer(x[i], y[i], aimX[i], aimY[i], reach[i])
		stepX[i], stepY[i] = dx, dy
		arrives.SetIf(i, there)
	}
	return arrives
}

// Advance turns the rows that have a step to face along it, and moves those that stay on their
// tile. It returns the others, unmoved.
func Advance(sel Mask, x, y, stepX, stepY, faceX, faceY *Floats) (crossing Mask) {
	if AVX2 {
		return advanceAVX2(sel, x, y, stepX, stepY, faceX, faceY)
	}
	for _, i := range sel.Rows(new(List)) {
		dx, dy := stepX[i], stepY[i]
		if dx != 0 || dy != 0 {
			faceX[i], faceY[i] = dx, dy
		}
		if toX, toY := x[i]+dx, y[i]+dy; sameFloor(x[i], toX) && sameFloor(y[i], toY) {
			x[i], y[i] = toX, toY
		} else {
			crossing.Set(i)
		}
	}
	return crossing
}

// sameFloor is quickest for places on a map, whose floor is a conversion.
func sameFloor(a, b float32) bool {
	if math.Float32bits(a)|math.Float32bits(b) < 1<<31 && a+b < 1<<30 {
		return int32(a) == int32(b)
	}
	return math.Floor(float64(a)) == math.Floor(float64(b))
}
