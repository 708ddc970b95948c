package crowd

import "github.com/throng/throng/internal/base/fmath"

// blockers sums up the bodies just ahead of a walker that is held up.
type blockers struct {
	// These say that it touches a body at which its walk ends: to its left, to its right, and on the destination itself.
	endsLeft, endsRight, endsOnDest bool
	// These say who is in the way: a solid, another body that stands, a walker that goes another way.
	solid, standing, crossing bool
	// immovable is set if a standing blocker will hardly step aside, because it is fixed or over twice as heavy.
	immovable bool
	// anchored is set if only the game can move one.
	anchored bool
	// queueBlocked is set if it follows a walker that is blockedBySolid.
	queueBlocked bool
	// overlapping is set if it is deeper than the slop in a standing or crossing blocker.
	overlapping bool
	// maxRadius is the greatest among the solid, standing and crossing blockers.
	maxRadius float32
	// minStall is the least among the walkers ahead.
	minStall int
}

// inTheWayCos is the cosine of the widest angle from the heading, about 73 degrees, at which a body is
// in the way. One further to the side can be passed.
const inTheWayCos = 0.3

// findBlockers sums up the neighbours that are in the way of self.
func (s *Solver) findBlockers(neighbours []uint32, heading vec) blockers {
	me, by := &s.self, blockers{minStall: maxStall}
	for _, slot := range neighbours {
		b, at := &s.bodies[slot], vec{s.xs[slot], s.ys[slot]}
		offset := at.minus(me.at)
		distance, minDist := offset.length(), me.radius+b.radius
		ahead, gap := offset.dot(heading), distance-minDist
		if slot == me.slot || ahead <= 0 || gap > minDist+float32(2*me.speed) || s.someReachFar && s.walledOff(b, at) {
			continue
		}
		if b.is(walks) {
			by.minStall = min(by.minStall, b.steering.stall())
			// The other must also walk away from self. Two that converge are each ahead of the other, and
			// would keep each other blocked after the solid has gone.
			by.queueBlocked = by.queueBlocked || b.steering.stall() == blockedBySolid &&
				ahead > float32(distance*inTheWayCos) && b.goesSameWay(heading) && b.step.vec().dot(offset) > 0
		} else if s.walkEndsAt(me.body, b, me.at, at) {
			if gap < float32(minDist*2*slop) {
				right := offset.dot(heading.right()) > 0
				by.endsLeft, by.endsRight = by.endsLeft || !right, by.endsRight || right
				by.endsOnDest = by.endsOnDest || at.near(s.part.dest(me.row), minDist)
			}
			continue
		}
		overlapping := gap < float32(minDist*-slop)
		if !overlapping && (ahead < float32(distance*inTheWayCos) || gap > float32(minDist*0.5)+me.speed) {
			continue
		}
		switch {
		case b.is(solid):
			by.solid, by.maxRadius = true, fmath.Max(by.maxRadius, b.radius)
			continue
		case !b.is(walks):
			by.standing, by.immovable = true, by.immovable || b.is(fixed) || s.mass(b) > float32(2*me.mass)
			by.anchored = by.anchored || s.isAnchored(b)
		case b.goesSameWay(heading):
			continue
		default:
			by.crossing = true
		}
		by.overlapping, by.maxRadius = by.overlapping || overlapping, fmath.Max(by.maxRadius, b.radius)
	}
	return by
}

// tooNarrowToPass reports whether walls are within a distance of self on both sides.
func (s *Solver) tooNarrowToPass(heading vec, distance float32) bool {
	terrain, at, aside := s.part.terrain(s.self.row), s.self.at, heading.right().times(distance)
	return !terrain.Clear(at.point(), at.plus(aside).point()) && !terrain.Clear(at.point(), at.minus(aside).point())
}
