package crowd

import "github.com/throng/throng/internal/base/fmath"

const (
	// comfort is the distance at which walkers like to pass, as a share of the two radii.
	comfort = 1.05
	// leastClearing keeps the urgency of a body that is touched finite.
	leastClearing = 0.2
	// heed is the price of heading straight at a body that is touched, and fading how it falls with distance.
	heed, fading = 1.1, 0.033
	// intent is how far a stranger is expected to return from its course to its step.
	intent = 0.35
	// following is the share of its step along the walker's below which another is a stranger.
	following = 0.3
	// rankReach is the square of the distance, in the two radii, within which others count toward a rank.
	rankReach = 7
	// boldness is how much less a walker that is pushy minds those who stand.
	boldness = 8.0
)

// view sums up what a walker sees.
type view struct {
	// threats counts those whom its step would hit, and oncoming those ahead who come the other way.
	threats, oncoming int
	// near counts the walkers about it, and strangers those of them that go another way.
	near, strangers int
	// solid is set if one of the hazards is.
	solid bool
}

// survey lists the hazards. It leaves out those at whom the move ends, and those who stand beyond its goal,
// to which a distance is left.
func (m *Mover) survey(found []uint32, heading vec, left float32, t temper) (v view) {
	s := &m.self
	hazards, firm := m.hazards[:0], firmness(t.impatience())
	for _, slot := range found {
		b, at := &m.bodies[slot], vec{m.xs[slot], m.ys[slot]}
		if slot == s.slot || m.endsAt(s.body, b, s.at, at) {
			continue
		}
		offset, course := at.minus(s.at).seenFrom(heading), vec{}
		distance2, apart, weight := offset.dot(offset), s.radius+b.radius, float32(1)
		if b.is(walks) {
			step := b.wish.vec().seenFrom(heading)
			stranger, near := count(step.x < float32(s.pace*following)), count(distance2 < float32(float32(apart*apart)*rankReach))
			v.near, v.strangers = v.near+near, v.strangers+near&stranger
			v.oncoming += count(offset.x > 0) & count(step.x < float32(s.pace*-0.5))
			course = b.course.seenFrom(heading)
			course = course.plus(step.minus(course).times(float32(float32(stranger) * intent)))
		} else {
			if offset.x > left+float32(apart*0.5) {
				continue
			}
			if !b.is(solid) {
				weight = 1 / (1 + float32(float32(min(t.impatience(), pushy))*float32(boldness/pushy)))
			}
		}
		if !b.is(solid) {
			apart, weight = float32(apart*firm), float32(weight*float32(firm*firm))
		}
		if !b.is(fixed) {
			mass := m.mass(b)
			weight = float32(weight * fmath.Min(float32(2*mass)/(mass+s.mass), 1))
		}
		apart = float32(apart * comfort)
		apart2 := float32(apart*apart) + leastRadius*leastRadius
		v.solid = v.solid || b.is(solid)
		hazards = append(hazards, hazard{})
		h := &hazards[len(hazards)-1]
		h.at, h.course = offset, course
		h.clearing = fmath.Max(distance2-apart2, float32(apart2*leastClearing))
		h.alarm, h.heed = weight/h.clearing, float32(weight*(heed*priceUnits))/(apart2+float32(h.clearing*fading))
		_, square := h.meets(vec{s.pace, 0}.minus(course))
		v.threats += count(square > 0)
	}
	m.hazards = hazards
	return v
}

// count is 1 for true, without a branch.
func count(on bool) int {
	if on {
		return 1
	}
	return 0
}
