package crowd

import (
	"math/bits"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

// sampleCount fills two vectors.
const sampleCount = 16

// perSample is a number for each sample.
type perSample = [sampleCount]float32

// samples is the velocities that a walker chooses among, as shares of its step ahead and to its right.
type samples struct{ ahead, right perSample }

// The samples are the step itself, a wide turn to each side, the current sample, and a coarse and a fine
// ring round the current one. So a walker refines its choice from turn to turn, and needs few samples on each.
// Sample n is pattern.at(n), plus the current sample times patternFollows[n].
var pattern, patternFollows = func() (offsets samples, follows perSample) {
	const coarseRing, fineRing = 0.7, 0.155
	offsets.ahead[0] = 1
	offsets.ahead[1], offsets.right[1] = 0.4, 0.8
	offsets.ahead[2], offsets.right[2] = 0.4, -0.8
	follows[3] = 1
	for n := range 6 {
		x, y := fmath.Direction(float32(60 * n))
		offsets.ahead[4+n], offsets.right[4+n], follows[4+n] = x*coarseRing, y*coarseRing, 1
		x, y = fmath.Direction(float32(60*n + 30))
		offsets.ahead[10+n], offsets.right[10+n], follows[10+n] = x*fineRing, y*fineRing, 1
	}
	return offsets, follows
}()

func (s *samples) at(n int) vec { return vec{s.ahead[n], s.right[n]} }

// placeAround lays the pattern round the current sample. No sample is longer than the step.
func (s *samples) placeAround(current vec) {
	if batch.AVX2 {
		placeAroundAVX2(s, &pattern, &patternFollows, current)
		return
	}
	for n := range sampleCount {
		sample := pattern.at(n).plus(current.times(patternFollows[n]))
		sample = sample.times(1 / fmath.Sqrt(fmath.Max(sample.dot(sample), 1)))
		s.ahead[n], s.right[n] = sample.x, sample.y
	}
}

// sampleCollisions is the collisions that each sample would lead to.
type sampleCollisions struct {
	// urgency is the greatest weight of an obstacle divided by the ticks until it is hit.
	urgency perSample
	// depth sums how squarely each obstacle is hit, in penaltyUnits. Slowing down hardly lowers it, so
	// walkers turn instead, and streams that cross form files and do not sweep each other along.
	depth [sampleCount]int32
}

// slowImpactShare is the square of the relative speed, as a share of the square of the walker's own, at
// which a collision counts for half its depth. So a walker hardly minds one that it is keeping pace with.
const slowImpactShare = 0.1

// predict tests each sample, at a speed, against each obstacle. slowImpactSq is the squared relative speed
// that slowImpactShare gives.
func (c *sampleCollisions) predict(s *samples, obstacles []obstacle8, speed, slowImpactSq float32) {
	if batch.AVX2 {
		predictAVX2(s, obstacles, speed, slowImpactSq, c)
		return
	}
	for n := range sampleCount {
		velocity, urgency, depth := s.at(n).times(speed), float32(0), int32(0)
		for k := range obstacles {
			o := &obstacles[k]
			for lanes := o.used; lanes != 0; lanes &= lanes - 1 {
				lane := bits.TrailingZeros8(lanes) & 7
				relative := velocity.minus(vec{o.velocityX[lane], o.velocityY[lane]})
				if closing, discriminant := o.sweep(lane, relative); discriminant >= 0 {
					depth += int32(float32(discriminant*o.depthWeight[lane]) / (relative.dot(relative) + slowImpactSq))
					urgency = fmath.Max(float32((closing+fmath.Sqrt(discriminant))*o.urgencyWeight[lane]), urgency)
				}
			}
		}
		c.urgency[n], c.depth[n] = urgency, depth
	}
}
