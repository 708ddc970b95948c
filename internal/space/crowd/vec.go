package crowd

import (
	"math"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

type vec struct{ x, y float32 }

func (a vec) plus(b vec) vec       { return vec{a.x + b.x, a.y + b.y} }
func (a vec) minus(b vec) vec      { return vec{a.x - b.x, a.y - b.y} }
func (a vec) times(by float32) vec { return vec{float32(a.x * by), float32(a.y * by)} }
func (a vec) dot(b vec) float32    { return float32(a.x*b.x) + float32(a.y*b.y) }
func (a vec) length() float32      { return fmath.Sqrt(a.dot(a)) }
func (a vec) point() tiles.Point   { return tiles.Point{X: a.x, Y: a.y} }

// right is a quarter turn from +x toward +y.
func (a vec) right() vec { return vec{-a.y, a.x} }

// fromFrame takes a vector out of the frame whose x axis is a: it is local.x of a, plus local.y of its right.
func (a vec) fromFrame(local vec) vec {
	return vec{float32(a.x*local.x) - float32(a.y*local.y), float32(a.y*local.x) + float32(a.x*local.y)}
}

// toFrame is how far a leads along a unit heading, and how far to the right of it.
func (a vec) toFrame(heading vec) vec { return a.fromFrame(vec{heading.x, -heading.y}) }

// near reports whether b is less than a distance from a.
func (a vec) near(b vec, distance float32) bool {
	off := a.minus(b)
	return off.dot(off) < float32(distance*distance)
}

// clampLength shortens a to a length, if it is longer.
func (a vec) clampLength(most float32) vec {
	if lengthSq := a.dot(a); lengthSq > float32(most*most) {
		return a.times(most / fmath.Sqrt(lengthSq))
	}
	return a
}

// packedVec keeps the upper 16 bits of each axis, which is over two decimal digits.
type packedVec uint32

func (a vec) pack() packedVec {
	return packedVec(math.Float32bits(a.x)&^0xffff | math.Float32bits(a.y)>>16)
}

func (p packedVec) vec() vec {
	return vec{math.Float32frombits(uint32(p) &^ 0xffff), math.Float32frombits(uint32(p) << 16)}
}

// fixedSum adds numbers in fixed point, so that their order cannot change the sum.
type fixedSum int64

const fixedScale = 1 << 24

func (s *fixedSum) add(v float32) { *s += fixedSum(v * fixedScale) }
func (s fixedSum) value() float32 { return float32(float32(s) / fixedScale) }

// oneIf is 1 for true and 0 for false. It compiles without a branch.
func oneIf(on bool) int {
	if on {
		return 1
	}
	return 0
}
