package crowd

import (
	"math/bits"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

const fanSize = 16

// lanes is a number for each aim of a fan.
type lanes = [fanSize]float32

// fan is the aims that a walker chooses among, as shares of its step ahead and to its right.
type fan struct{ ahead, right lanes }

// A fan has the step itself, a wide turn to each side, the walker's present aim, and two rings round that.
// Each of its aims is an offset, plus a share of the present one.
var offsets, presentShares = func() (f fan, shares lanes) {
	const farRing, nearRing = 0.7, 0.155
	f.ahead[0] = 1
	f.ahead[1], f.right[1] = 0.4, 0.8
	f.ahead[2], f.right[2] = 0.4, -0.8
	shares[3] = 1
	for n := range 6 {
		x, y := fmath.Direction(float32(60 * n))
		f.ahead[4+n], f.right[4+n], shares[4+n] = x*farRing, y*farRing, 1
		x, y = fmath.Direction(float32(60*n + 30))
		f.ahead[10+n], f.right[10+n], shares[10+n] = x*nearRing, y*nearRing, 1
	}
	return f, shares
}()

func (f *fan) at(n int) vec { return vec{f.ahead[n], f.right[n]} }

// spread lays the fan round an aim. None of it is longer than the step.
func (f *fan) spread(present vec) {
	if batch.AVX2 {
		spreadAVX2(f, &offsets, &presentShares, present)
		return
	}
	for n := range fanSize {
		aim := offsets.at(n).plus(present.times(presentShares[n]))
		aim = aim.times(1 / fmath.Sqrt(fmath.Max(aim.dot(aim), 1)))
		f.ahead[n], f.right[n] = aim.x, aim.y
	}
}

// assessment is what each aim of a fan would lead to.
type assessment struct {
	// urgency is the inverse of the ticks until the first collision.
	urgency lanes
	// depth sums how squarely it hits each hazard, in priceUnits. To slow down is no way to lower it, so
	// streams that cross form lanes, and do not sweep each other along.
	depth [fanSize]int32
}

// priceUnits is the price of a unit of depth, inverted.
const priceUnits = 1 << 12

// assess takes the fan at a pace. A relative course whose square is slight counts for half the depth.
func (a *assessment) assess(f *fan, all []hazards, pace, slight float32) {
	if batch.AVX2 {
		assessAVX2(f, all, pace, slight, a)
		return
	}
	for n := range fanSize {
		course, urgency, depth := f.at(n).times(pace), float32(0), int32(0)
		for k := range all {
			h := &all[k]
			for lanes := h.lanes; lanes != 0; lanes &= lanes - 1 {
				lane := bits.TrailingZeros8(lanes) & 7
				relative := course.minus(vec{h.courseX[lane], h.courseY[lane]})
				if closing, square := h.meets(lane, relative); square >= 0 {
					depth += int32(float32(square*h.heed[lane]) / (relative.dot(relative) + slight))
					urgency = fmath.Max(float32((closing+fmath.Sqrt(square))*h.alarm[lane]), urgency)
				}
			}
		}
		a.urgency[n], a.depth[n] = urgency, depth
	}
}

// tariff prices an aim: its depth, its urgency above calm times fear, and on each axis the square of its
// distance from the best aim times a weight.
type tariff struct {
	calm, fear   float32
	best, weight vec
}

func (t *tariff) price(f *fan, a *assessment, costs *lanes) {
	if batch.AVX2 {
		priceAVX2(f, a, t, costs)
		return
	}
	for n := range costs {
		off := f.at(n).minus(t.best)
		cost := float32(fmath.Max(a.urgency[n]-t.calm, 0)*t.fear) + float32(a.depth[n])
		cost += float32(float32(off.x*off.x) * t.weight.x)
		costs[n] = cost + float32(float32(off.y*off.y)*t.weight.y)
	}
}
