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

// turned is by.x of a, and by.y of its right.
func (a vec) turned(by vec) vec {
	return vec{float32(a.x*by.x) - float32(a.y*by.y), float32(a.y*by.x) + float32(a.x*by.y)}
}

// seenFrom is how far a leads along a unit vector, and to its right.
func (a vec) seenFrom(heading vec) vec { return a.turned(vec{heading.x, -heading.y}) }

func (a vec) near(b vec, distance float32) bool {
	off := a.minus(b)
	return off.dot(off) < float32(distance*distance)
}

// within shortens a to a length.
func (a vec) within(most float32) vec {
	if length2 := a.dot(a); length2 > float32(most*most) {
		return a.times(most / fmath.Sqrt(length2))
	}
	return a
}

// roughVec keeps the upper half of the bits of each axis, which is over two digits.
type roughVec uint32

func (a vec) rough() roughVec {
	return roughVec(math.Float32bits(a.x)&^0xffff | math.Float32bits(a.y)>>16)
}

func (r roughVec) vec() vec {
	return vec{math.Float32frombits(uint32(r) &^ 0xffff), math.Float32frombits(uint32(r) << 16)}
}

// total adds numbers as integers, so that their order cannot change the sum.
type total int64

const totalScale = 1 << 24

func (t *total) add(v float32) { *t += total(v * totalScale) }
func (t total) value() float32 { return float32(float32(t) / totalScale) }
