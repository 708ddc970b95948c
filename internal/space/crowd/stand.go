package crowd

import "github.com/throng/throng/internal/base/fmath"

const (
	// asideShare is how fast one who stands makes way for a walker within its cushion, in the walker's steps, before that is shared by mass.
	asideShare = 1.5
	// tolerated is the overlap that pushes nobody who stands, as a share of the two radii, and leastMove
	// the shortest move that such a one makes, in radii. They let a crowd come to rest.
	tolerated = 0.01
	leastMove = 1.0 / 1024
	// momentum is the share of its last move that a shoved body keeps. Without it a heap would spread only
	// as fast as heat does.
	momentum = 0.85
	// leeway is how far, in its own radii, one who has arrived leaves its place for a latecomer. Beyond
	// ownPlace it has no place to keep: it has arrived by a wide tolerance, or by touching others.
	leeway, ownPlace = 0.5, 4
	// sameParty is how near to that place, in tiles, a latecomer is bound. It spans a formation of a hundred or so.
	sameParty = 16
)

// stand moves a body that has no step out of others who stand, and out of the way of walkers.
func (m *Solver) stand() {
	s, p := &m.self, m.part
	before, coasting := temper(p.Steering[s.i]), vec{}
	if before&(eased|shoved) == shoved {
		coasting = p.taken(s.i)
	}
	p.MovedX[s.i], p.MovedY[s.i], p.Steering[s.i] = 0, 0, 0
	if !m.touch(m.neighbours(), m.gaps[s.i]) {
		return
	}
	// One that gives up in a jam and tries again has not got on, and must not tell the queue that it has.
	if before.wait() > 0 {
		p.Steering[s.i] = uint32(temper(0).withWait(before.wait()).withImpatience(hindered))
	}
	var shoves, asked, late pushes
	for n := range m.contacts {
		c := &m.contacts[n]
		overlap := fmath.Min(-c.gap-float32(c.apart*tolerated), fmath.Min(s.radius, c.radius))
		switch {
		case c.is(walks) && m.isLatecomer(c):
			m.stepAside(c, &late)
		case c.is(walks):
			m.stepAside(c, &asked)
		case overlap <= 0:
		case c.is(fixed):
			shoves.add(c.toward.times(-overlap), 1)
		default:
			shoves.add(c.toward.times(-overlap), c.share)
		}
	}
	move := shoves.sum(1.5).plus(asked.sum(1))
	if late.shares != 0 {
		move = move.plus(m.tethered(late.sum(1)))
	}
	if move.near(vec{}, float32(s.radius*leastMove)) {
		return
	}
	if asked.shares+late.shares == 0 {
		move = move.plus(coasting.times(momentum).within(s.radius))
		p.Steering[s.i] |= uint32(shoved)
		m.freeToShove()
	} else if gap := contactGap(float32(move.length()*m.FrameTicks), s.radius); gap > m.gaps[s.i] {
		// A long step aside can reach those who were too far to ask for it.
		m.touch(m.search.around(m.levels, s.at, s.radius+gap), gap)
	}
	m.take(move)
}

// freeToShove lets the move lead into those who can be shoved on in turn.
func (m *Solver) freeToShove() {
	for n := range m.contacts {
		if c := &m.contacts[n]; !c.is(walks | fixed) {
			c.room = longest
		}
	}
}

// stepAside is a push across the way of a walker that comes at the body. It is never along that way, so
// the walker cannot carry it off.
func (m *Solver) stepAside(c *contact, all *pushes) {
	step := c.wish.vec()
	pace := step.length()
	if c.awaits || pace < leastPace || c.course.dot(c.toward) >= 0 && c.temper.impatience() == 0 {
		return
	}
	heading := step.times(1 / pace)
	ahead, aside := -heading.dot(c.toward), heading.right()
	if ahead <= 0 {
		return
	}
	// Walkers keep to their right, so one dead ahead goes to their left.
	if aside.dot(c.toward) > -0.05 {
		aside = aside.times(-1)
	}
	all.add(aside.times(fmath.Min(float32(pace*asideShare), m.self.radius)*ahead), c.share)
}

// isLatecomer reports whether the body has arrived on a place of its own, and a walker is bound for somewhere near.
func (m *Solver) isLatecomer(c *contact) bool {
	s := &m.self
	if !s.is(arrived) || !s.at.near(m.part.goal(s.i), float32(s.radius*ownPlace)) {
		return false
	}
	p, i := m.source(c.body)
	return p.goal(i).near(s.at, sameParty)
}

// tethered is as much of a step aside as keeps the body within its leeway, or takes it no further out.
// Nothing would bring it back, so latecomers would break up a formation.
func (m *Solver) tethered(move vec) vec {
	s := &m.self
	off := s.at.minus(m.part.goal(s.i))
	return off.plus(move).within(fmath.Max(off.length(), float32(s.radius*leeway))).minus(off)
}
