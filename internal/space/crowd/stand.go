package crowd

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

const (
	// asideSpeed is how fast a standing body steps aside, in the walker's steps, before mass shares that
	// out. It is above 1 because a body of the walker's own mass gets only half.
	asideSpeed = 1.5
	// standingSlop is the overlap that pushes nobody who stands, as a share of minDist. minStandingMove is
	// the shortest move of a standing body, in radii. Together they let a crowd become exactly still.
	standingSlop    = 0.01
	minStandingMove = 1.0 / 1024
	// momentum is the share of its last move that a body keeps while it is pushed out of a pile. Without
	// it a pile would spread only by diffusion, which is slow.
	momentum = 0.85
	// A body that has arrived within ownPlaceRadii of its destination has a place in a formation. Further
	// off it has none: it arrived by a wide tolerance, or by touching others.
	ownPlaceRadii = 4
	// leewayRadii is how far such a body leaves its place for a latecomer. Nobody walks back unasked, so
	// more would break up the formation.
	leewayRadii = 0.5
	// A walker is a latecomer if its destination is within formationTiles, which spans a formation of about
	// a hundred. Other walkers are passing through, and get all the room they need.
	formationTiles = 16
)

// moveStanding pushes some of the rows that stand. The others keep still and forget their steering.
func (s *Solver) moveStanding(rows, pushable batch.Mask) {
	p, still := s.part, rows.AndNot(pushable)
	batch.FillFloats(still, p.MovedX, 0)
	batch.FillFloats(still, p.MovedY, 0)
	batch.FillWords(still, p.Steering, 0)
	for _, i := range pushable.Rows(new(batch.List)) {
		s.setSelf(i)
		s.stand()
	}
}

// stand moves self, which has no step, out of others who stand and out of the way of walkers.
func (s *Solver) stand() {
	me, p := &s.self, s.part
	before, lastPush := steering(p.Steering[me.row]), vec{}
	if before&(smoothed|coasting) == coasting {
		lastPush = p.moved(me.row)
	}
	p.MovedX[me.row], p.MovedY[me.row], p.Steering[me.row] = 0, 0, 0
	if !s.findContacts(s.neighbours(), s.contactGaps[me.row]) {
		return
	}
	// A walker that gives up in a jam keeps its stall. If it tried again from 0, the queue behind would take that for progress.
	if before.stall() > 0 {
		p.Steering[me.row] = uint32(steering(0).withStall(before.stall()).withImpatience(queueImpatience))
	}

	var overlaps, passers, latecomers pushSum
	for n := range s.contacts {
		c := &s.contacts[n]
		overlap := fmath.Min(-c.gap-float32(c.minDist*standingSlop), fmath.Min(me.radius, c.radius))
		switch {
		case s.makesRoomFor(c):
			s.moveUp(c, &passers)
		case c.is(walks) && s.isLatecomer(c):
			s.stepAside(c, &latecomers)
		case c.is(walks):
			s.stepAside(c, &passers)
		case overlap <= 0:
		case c.is(fixed):
			overlaps.add(c.normal.times(-overlap), 1)
		default:
			overlaps.add(c.normal.times(-overlap), c.share)
		}
	}
	move := overlaps.total(1.5).plus(passers.total(1))
	if latecomers.shares != 0 {
		move = move.plus(s.clampToLeeway(latecomers.total(1)))
	}
	if move.near(vec{}, float32(me.radius*minStandingMove)) {
		return
	}

	if passers.shares+latecomers.shares == 0 {
		move = move.plus(lastPush.times(momentum).clampLength(me.radius))
		p.Steering[me.row] |= uint32(coasting)
		s.liftPushableLimits()
	} else if gap := contactGap(float32(move.length()*s.FrameTicks), me.radius); gap > s.contactGaps[me.row] {
		// A long step aside can reach bodies beyond the first search.
		s.findContacts(s.search.around(s.grids, me.at, me.radius+gap), gap)
	}
	s.applyMove(move)
	if s.hidden || !move.near(vec{}, s.contactGaps[me.row]) {
		s.stopAtSolids()
	}
}

// liftPushableLimits lets self move into the standing contacts that can be pushed on in turn, so that the
// inside of a pile need not wait for its rim.
func (s *Solver) liftPushableLimits() {
	for n := range s.contacts {
		if c := &s.contacts[n]; !c.is(walks | fixed) {
			c.limit = maxLength
		}
	}
}

// stepAside pushes self across the heading of a walker that comes at it. The push is never along that
// heading, so the walker cannot carry self off.
func (s *Solver) stepAside(c *contact, pushes *pushSum) {
	step := c.step.vec()
	speed := step.length()
	if c.endsAtMe || speed < minSpeed || c.velocity.dot(c.normal) >= 0 && c.steering.impatience() == 0 {
		return
	}
	heading := step.times(1 / speed)
	ahead, aside := -heading.dot(c.normal), heading.right()
	if ahead <= 0 {
		return
	}
	// Walkers keep to their right, so a body that is dead ahead goes to their left.
	if aside.dot(c.normal) > -0.05 {
		aside = aside.times(-1)
	}
	pushes.add(aside.times(fmath.Min(float32(speed*asideSpeed), s.self.radius)*ahead), c.share)
}

// makesRoomFor reports whether self has arrived where a walker that is Pressing is bound. Under level of detail
// the two may never move on the same tick, so that one need not have a step.
func (s *Solver) makesRoomFor(c *contact) bool {
	me := &s.self
	if !me.is(arrived) || !c.is(walks|fixed) || c.is(arrived) {
		return false
	}
	p, i := s.rowOf(c.body)
	target := s.part.Target[me.row]
	return p.Pressing.Has(i) && p.Target[i] == target && (target != 0 || p.dest(i).near(s.part.dest(me.row), me.radius))
}

// moveUp pushes self away from such a walker, and so further in. Those who arrive stop at the rim of their
// tolerance, and would otherwise wall the others out.
func (s *Solver) moveUp(c *contact, pushes *pushSum) {
	if step := c.step.vec(); !c.is(walks) {
		pushes.add(c.normal.times(-s.self.radius), 1)
	} else if step.dot(c.normal) < 0 {
		pushes.add(c.normal.times(-fmath.Min(step.length(), s.self.radius)), 1)
	}
}

// isLatecomer reports whether self has a place in a formation, and a walker is bound for that formation too.
func (s *Solver) isLatecomer(c *contact) bool {
	me := &s.self
	if !me.is(arrived) || !me.at.near(s.part.dest(me.row), float32(me.radius*ownPlaceRadii)) {
		return false
	}
	p, i := s.rowOf(c.body)
	return p.dest(i).near(me.at, formationTiles)
}

// clampToLeeway is as much of a step aside as keeps self within its leeway, or takes it no further out.
func (s *Solver) clampToLeeway(move vec) vec {
	me := &s.self
	off := me.at.minus(s.part.dest(me.row))
	return off.plus(move).clampLength(fmath.Max(off.length(), float32(me.radius*leewayRadii))).minus(off)
}
