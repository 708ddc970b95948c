package crowd

import (
	"math"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

// The weights of a sample's penalty. Only their ratios matter.
const (
	// To slow down by a share s of the step costs s * (slowLinear + s * slowSquare). To bear right by a
	// share r costs r * (r * turnSquare - keepRight). So a walker turns sooner than it brakes.
	slowLinear, slowSquare = 0.18, 1.8
	turnSquare             = 0.9
	// keepRight breaks the tie between the two sides. keepRightOncoming takes its place when someone comes
	// the other way, so that both choose their right and streams that meet form files.
	keepRight         = 0.045
	keepRightOncoming = 0.135
	// changeWeight is the penalty for a change of velocity as long as the step. It keeps a walker from
	// wavering between two samples that are about as good.
	changeWeight = 0.29
	// urgencyPenalty is the penalty for each unit of urgency, in collisions per second. A collision that is
	// over horizonSeconds away is not urgent, since the other will probably have turned by then.
	urgencyPenalty = 0.12
	horizonSeconds = 2.3
)

// penaltyUnits is a penalty of 1 in fixed point. Depths are summed as integers, so that their order does not matter.
const penaltyUnits = 1 << 12

// penalty scores a sample by the sum of its depth, its urgency above minUrgency times urgencyScale, and on
// each axis the square of its distance from the ideal sample times a weight.
type penalty struct {
	minUrgency, urgencyScale float32
	ideal, weight            vec
}

// newPenalty folds the weights into one ideal sample, by completing the square on each axis. The velocity
// is the walker's present one, as a sample.
func newPenalty(velocity vec, seconds float32, oncoming bool) penalty {
	right := float32(keepRight)
	if oncoming {
		right = keepRightOncoming
	}
	weight := vec{slowSquare + changeWeight, turnSquare + changeWeight}
	pull := vec{slowSquare + slowLinear/2, float32(right / 2)}.plus(velocity.times(changeWeight))
	return penalty{
		minUrgency:   seconds / horizonSeconds,
		urgencyScale: urgencyPenalty * penaltyUnits / seconds,
		ideal:        vec{pull.x / weight.x, pull.y / weight.y},
		weight:       weight.times(penaltyUnits),
	}
}

// preferSideways makes it ideal to go along a blocker that will not move, to the side that the walker
// already bears to. Otherwise it would stay in the first notch of a row of them.
func (p *penalty) preferSideways(current vec) {
	p.ideal = vec{0.1, 1}
	if current.y < 0 {
		p.ideal.y = -1
	}
}

// score gives each sample its penalty.
func (p *penalty) score(s *samples, c *sampleCollisions, out *perSample) {
	if batch.AVX2 {
		scoreAVX2(s, c, p, out)
		return
	}
	for n := range out {
		off := s.at(n).minus(p.ideal)
		sum := float32(fmath.Max(c.urgency[n]-p.minUrgency, 0)*p.urgencyScale) + float32(c.depth[n])
		sum += float32(float32(off.x*off.x) * p.weight.x)
		out[n] = sum + float32(float32(off.y*off.y)*p.weight.y)
	}
}

// leastPenalty is the number of the best sample, or of the first if several tie. It relies on no penalty
// being negative, so that their bits sort as they do.
func leastPenalty(penalties *perSample) int {
	least := uint64(math.MaxUint64)
	for n, p := range penalties {
		least = min(least, uint64(math.Float32bits(p))<<32|uint64(n))
	}
	return int(least % sampleCount)
}
