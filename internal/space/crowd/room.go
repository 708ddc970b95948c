package crowd

import "github.com/throng/throng/internal/base/fmath"

// Two bodies divide the gap between them by a rule that both work out alike, so whatever the other does they cannot end
// deeper in each other than they give. To stay put is always allowed.

// heaped is the overlap, as a share of the two radii, of walkers that were put on top of each other.
const heaped = 0.3

// leastShare is the part of a gap that is kept for a body whose course needs none of it.
const leastShare = 0.15

// roomToward is how far a move may lead toward a contact. One that is firm does not give.
func roomToward(c *contact, course vec, firm bool) float32 {
	room := c.gap
	if !firm {
		room += float32(c.apart * give)
		// Those in a heap would pin each other where they are.
		if c.gap < float32(c.apart*-heaped) {
			return longest
		}
	}
	room = fmath.Max(room, 0)
	if c.is(fixed) {
		return room
	}
	// The one whose course needs less leaves the rest to the other, so a file of walkers can close up.
	own, theirs := fmath.Max(course.dot(c.toward), 0), fmath.Max(-c.course.dot(c.toward), 0)
	lesser := fmath.Clamp(fmath.Min(own, theirs), float32(room*leastShare), float32(room*0.5))
	switch {
	case own < theirs:
		return lesser
	case own > theirs:
		return room - lesser
	}
	return float32(room * 0.5)
}

// rounding is the share of a move by which it may overstep without counting.
const rounding = 1.0 / 4096

// confine is the move within the room that is nearest to a wanted one: that one, or one along the limit
// that it oversteps most.
func (m *Solver) confine(move vec) vec {
	var worst *contact
	var most float32
	for n := range m.contacts {
		c := &m.contacts[n]
		if over := move.dot(c.toward) - c.room; over > most || over == most && worst != nil && c.id < worst.id {
			worst, most = c, over
		}
	}
	if worst == nil {
		return move
	}
	base, along := worst.toward.times(worst.room), worst.toward.right()
	slide := move.dot(along)
	if slide < 0 {
		along, slide = along.times(-1), -slide
	}
	for n := range m.contacts {
		c := &m.contacts[n]
		if closing := along.dot(c.toward); closing > rounding {
			slide = fmath.Min(slide, fmath.Max(c.room-base.dot(c.toward), 0)/closing)
		}
	}
	move = base.plus(along.times(slide))
	return move.times(m.allowed(move))
}

// allowed is the share of a move that stays within the room.
func (m *Solver) allowed(move vec) float32 {
	share, slack := float32(1), float32((fmath.Abs(move.x)+fmath.Abs(move.y))*rounding)
	for n := range m.contacts {
		c := &m.contacts[n]
		if closing := move.dot(c.toward); closing > c.room+slack {
			share = fmath.Min(share, c.room/closing)
		}
	}
	return share
}
