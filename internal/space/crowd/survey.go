package crowd

import (
	"math/bits"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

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
	// threatened is set if its step would hit someone, and opposed if someone ahead comes the other way.
	threatened, opposed bool
	// near counts the walkers about it, and strangers those of them that go another way.
	near, strangers int
	// solid is set if one of the hazards is.
	solid bool
}

// hazards is up to eight bodies that a walker may run into, measured ahead of the walker and to its right.
type hazards struct {
	atX, atY, courseX, courseY floats8
	// clearing is the square of the distance from the walker to where it would graze a body.
	clearing floats8
	// alarm and heed weigh a body in the urgency and the depth of an assessment.
	alarm, heed floats8
	// lanes has a bit for each that counts. The others are those that a view counts, and those at whom the move may end.
	lanes, threats, oncoming, near, strangers, solid, mayEnd uint8
}

// meets gives two measures of a collision with one of them, at a course relative to its own: closing is
// positive if it comes nearer, and square if it is then hit.
func (h *hazards) meets(lane int, relative vec) (closing, square float32) {
	closing = fmath.Max(relative.dot(vec{h.atX[lane], h.atY[lane]}), 0)
	return closing, float32(closing*closing) - float32(relative.dot(relative)*h.clearing[lane])
}

// eye is the walker that surveys.
type eye struct {
	at, heading, goal  vec
	radius, mass, pace float32
	// left is the distance to its goal.
	left float32
	// Another's step along its own is that of a stranger below followed, and comes the other way below opposed.
	followed, opposed float32
	// firm is its firmness, and minding the weight of one who stands.
	firm, minding float32
	ref, quarry   uint32
}

// sight is the scratch of a survey. The three lists are equally long.
type sight struct {
	slots   []words8
	bodies  []eight
	hazards []hazards
}

// reserve makes the lists long enough for a number of bodies.
func (s *sight) reserve(bodies int) {
	n := (bodies + 7) / 8
	s.slots, s.bodies, s.hazards = resize(s.slots, n), resize(s.bodies, n), resize(s.hazards, n)
}

// survey lists the hazards. It leaves out those at whom the move ends, and those who stand beyond its goal,
// to which a distance is left.
func (m *Solver) survey(found []uint32, heading vec, left float32, t temper) (v view) {
	s, seen := &m.self, &m.sight
	if seen.reserve(len(found)); len(found) == 0 {
		return v
	}
	seen.slots[len(seen.slots)-1] = all(s.slot)
	for n, slot := range found {
		seen.slots[n>>3][n&7] = slot
	}
	var e eye
	e.at, e.heading, e.goal, e.left = s.at, heading, m.part.goal(s.i), left
	e.radius, e.mass, e.pace, e.ref, e.quarry = s.radius, s.mass, s.pace, s.ref, m.part.Target[s.i]
	e.followed, e.opposed, e.firm = s.pace*following, s.pace*-0.5, firmness(t.impatience())
	e.minding = 1 / (1 + float32(float32(min(t.impatience(), pushy))*float32(boldness/pushy)))
	if batch.AVX2 {
		fetchAVX2(&m.index, seen.slots, &seen.bodies[0])
		surveyAVX2(&e, seen.bodies, &seen.hazards[0])
	} else {
		clear(seen.hazards)
		for n, slot := range found {
			m.measure(&e, slot, &seen.hazards[n>>3], n&7)
		}
	}

	for n := range seen.hazards {
		h := &seen.hazards[n]
		for doubtful := h.mayEnd & h.lanes; doubtful != 0; doubtful &= doubtful - 1 {
			lane := bits.TrailingZeros8(doubtful)
			if slot := seen.slots[n][lane]; m.endsAt(s.body, &m.bodies[slot], s.at, vec{m.xs[slot], m.ys[slot]}) {
				h.lanes &^= 1 << lane
			}
		}
		v.threatened = v.threatened || h.threats&h.lanes != 0
		v.opposed = v.opposed || h.oncoming&h.lanes != 0
		v.solid = v.solid || h.solid&h.lanes != 0
		v.near += bits.OnesCount8(h.near & h.lanes)
		v.strangers += bits.OnesCount8(h.near & h.strangers & h.lanes)
	}
	return v
}

// measure puts a body in a lane of some hazards.
func (m *Solver) measure(e *eye, slot uint32, h *hazards, lane int) {
	b, bit := &m.bodies[slot], func(on bool) uint8 { return uint8(count(on)) << lane }
	offset, course := vec{m.xs[slot], m.ys[slot]}.minus(e.at).seenFrom(e.heading), vec{}
	distance2, apart, weight := offset.dot(offset), e.radius+b.radius, float32(1)
	switch {
	case b.ref == e.ref:
		return
	case b.is(walks):
		step := b.wish.vec().seenFrom(e.heading)
		stranger := step.x < e.followed
		h.strangers |= bit(stranger)
		h.near |= bit(distance2 < float32(float32(apart*apart)*rankReach))
		h.oncoming |= bit(offset.x > 0) & bit(step.x < e.opposed)
		course = b.course.seenFrom(e.heading)
		course = course.plus(step.minus(course).times(float32(float32(count(stranger)) * intent)))
	case offset.x > e.left+float32(apart*0.5):
		return
	case !b.is(solid):
		weight = e.minding
	}
	if !b.is(solid) {
		apart, weight = float32(apart*e.firm), float32(weight*float32(e.firm*e.firm))
	}
	if !b.is(fixed) {
		mass := m.mass(b)
		weight = float32(weight * fmath.Min(float32(2*mass)/(mass+e.mass), 1))
	}
	apart = float32(apart * comfort)
	apart2 := float32(apart*apart) + leastRadius*leastRadius
	clearing := fmath.Max(distance2-apart2, float32(apart2*leastClearing))
	h.atX[lane], h.atY[lane], h.courseX[lane], h.courseY[lane] = offset.x, offset.y, course.x, course.y
	h.clearing[lane], h.alarm[lane] = clearing, weight/clearing
	h.heed[lane] = float32(weight*(heed*priceUnits)) / (apart2 + float32(clearing*fading))
	_, square := h.meets(lane, vec{e.pace, 0}.minus(course))
	h.lanes |= bit(true)
	h.threats |= bit(square > 0)
	h.solid |= bit(b.is(solid))
	h.mayEnd |= bit(b.id == e.quarry || !b.is(walks))
}

// count is 1 for true, without a branch.
func count(on bool) int {
	if on {
		return 1
	}
	return 0
}
