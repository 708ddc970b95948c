package crowd

import "github.com/throng/throng/internal/base/fmath"

// contact is a neighbour that is near enough to affect this tick's move of self.
type contact struct {
	*body
	// normal is the unit vector from self toward the contact.
	normal vec
	// minDist is the distance that the two centres keep: the sum of the radii, or less while one squeezes
	// past. gap is how much further apart they are, and is negative if they overlap.
	minDist, gap float32
	// limit is how far self may move along the normal.
	limit float32
	// share is the part of a push between the two that moves self. The lighter body has the greater share.
	share float32
	// endsMyWalk is set if the walk of self ends at the contact, and endsAtMe if the contact's ends at self.
	endsMyWalk, endsAtMe bool
}

const (
	// maxRange is the widest gap, in tiles, over which a body notices another. It bounds the cost of a
	// search. A longer step looks for solids alone.
	maxRange = 6
	// Centres within coincident tiles of each other are too near to give a normal.
	coincident = 1e-4
)

// contactGap is the widest gap to a neighbour that can affect a move of some length. It allows for the
// neighbour coming as far, and for the separation between walkers.
func contactGap(move, radius float32) float32 {
	return max(min(float32(2*move), maxRange), float32(radius*separationGap))
}

// findContacts lists the neighbours that are within a gap of self, and reports whether there is one.
func (s *Solver) findContacts(neighbours []uint32, maxGap float32) bool {
	me := &s.self
	s.contacts, s.hidden = s.contacts[:0], false
	for _, slot := range neighbours {
		if slot == me.slot {
			continue
		}
		b, at := &s.bodies[slot], vec{s.xs[slot], s.ys[slot]}
		offset := at.minus(me.at)
		distance, minDist := offset.length(), me.radius+b.radius
		if distance-minDist > maxGap {
			continue
		}
		if s.someReachFar && s.walledOff(b, at) {
			s.hidden = s.hidden || b.is(solid)
			continue
		}
		s.contacts = append(s.contacts, contact{})
		c := &s.contacts[len(s.contacts)-1]
		c.body = b
		if distance > coincident {
			c.normal = offset.times(1 / distance)
		} else {
			c.normal = coincidentNormal(me.id, c.id)
		}
		c.endsMyWalk = me.is(walks) && s.walkEndsAt(me.body, b, me.at, at)
		c.endsAtMe = b.is(walks) && s.walkEndsAt(b, me.body, at, me.at)
		rigid := c.endsMyWalk || b.is(solid)
		if !rigid && !c.endsAtMe && me.is(walks) {
			minDist = float32(minDist * squeezeScale(max(me.steering.impatience(), b.steering.impatience())))
		}
		c.minDist, c.gap = minDist, distance-minDist
		mass := s.mass(b)
		c.share = mass / (mass + me.mass)
		c.limit = limitToward(c, me.velocity, rigid) / s.FrameTicks
	}
	return len(s.contacts) > 0
}

// coincidentNormal makes up a normal for two actors on the same spot. The two get opposite ones, so they part.
func coincidentNormal(self, other uint32) (normal vec) {
	normal.x, normal.y = fmath.Direction(float32(fmath.Phase(self+other, 360)))
	if self < other {
		return normal.times(-1)
	}
	return normal
}
