package crowd

import "github.com/throng/throng/internal/base/fmath"

// contact is a body near enough to bear on this tick's move.
type contact struct {
	*body
	// toward is a unit vector.
	toward vec
	// apart is the distance that the two keep, and gap how much further apart than that they are.
	apart, gap float32
	// room is how far toward it the move may lead.
	room float32
	// share is the part of a push between the two that falls to the one being moved.
	share float32
	// awaited is set if the move of the one being moved ends at it, and awaits if its own ends at that one.
	awaited, awaits bool
}

const (
	// give is how deep a move may lead into another, as a share of the two radii.
	give = 0.07
	// farthest is the widest gap, in tiles, over which a body heeds another.
	farthest = 6
	// coincident is the distance within which two are on the same spot.
	coincident = 1e-4
)

// touch lists the contacts among some bodies, which are those within a gap, and reports whether there is one.
func (m *Solver) touch(found []uint32, within float32) bool {
	s := &m.self
	m.contacts = m.contacts[:0]
	for _, slot := range found {
		if slot == s.slot {
			continue
		}
		b, at := &m.bodies[slot], vec{m.xs[slot], m.ys[slot]}
		offset := at.minus(s.at)
		distance, apart := offset.length(), s.radius+b.radius
		if distance-apart > within {
			continue
		}
		m.contacts = append(m.contacts, contact{})
		c := &m.contacts[len(m.contacts)-1]
		c.body = b
		if distance > coincident {
			c.toward = offset.times(1 / distance)
		} else {
			c.toward = parting(s.id, c.id)
		}
		c.awaited = s.is(walks) && m.endsAt(s.body, b, s.at, at)
		c.awaits = b.is(walks) && m.endsAt(b, s.body, at, s.at)
		firm := c.awaited || b.is(solid)
		if !firm && !c.awaits && s.is(walks) {
			apart = float32(apart * firmness(max(s.temper.impatience(), b.temper.impatience())))
		}
		c.apart, c.gap = apart, distance-apart
		mass := m.mass(b)
		c.share = mass / (mass + s.mass)
		c.room = roomToward(c, s.course, firm) / m.FrameTicks
	}
	return len(m.contacts) > 0
}

// parting is the direction in which one of two on the same spot finds the other.
func parting(self, other uint32) (toward vec) {
	toward.x, toward.y = fmath.Direction(float32(fmath.Phase(self+other, 360)))
	if self < other {
		return toward.times(-1)
	}
	return toward
}
