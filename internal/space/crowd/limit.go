package crowd

import "github.com/throng/throng/internal/base/fmath"

// Each contact limits a move to a half-plane. Two bodies divide the gap between them by a rule that both
// work out alike, so whatever the other does, their moves cannot add up to more than the gap and the slop.
// No limit is negative, so to stay put is always allowed.

const (
	// slop is how deep a move may lead into another body, as a share of minDist. It leaves bodies that
	// touch some room to slide past each other.
	slop = 0.07
	// Bodies that overlap by more than pileOverlap of minDist were put on top of each other. They set each
	// other no limit, or those in a pile would all be pinned where they are.
	pileOverlap = 0.3
	// minGapShare is the part of a gap that is kept for a body whose velocity needs none of it, so that
	// it can still be pushed that way.
	minGapShare = 0.15
	// limitTolerance is the share of a move by which it may pass a limit. Without it, rounding would stop
	// a move that runs along one.
	limitTolerance = 1.0 / 4096
)

// limitToward is how far a body with some velocity may move toward a contact. A rigid contact has no slop.
func limitToward(c *contact, velocity vec, rigid bool) float32 {
	room := c.gap
	if !rigid {
		room += float32(c.minDist * slop)
		if c.gap < float32(c.minDist*-pileOverlap) {
			return maxLength
		}
	}
	room = fmath.Max(room, 0)
	if c.is(fixed) {
		return room
	}
	// The one that needs less of the room leaves the rest to the other, so a file of walkers can close up.
	own, theirs := fmath.Max(velocity.dot(c.normal), 0), fmath.Max(-c.velocity.dot(c.normal), 0)
	lesser := fmath.Clamp(fmath.Min(own, theirs), float32(room*minGapShare), float32(room*0.5))
	switch {
	case own < theirs:
		return lesser
	case own > theirs:
		return room - lesser
	}
	return float32(room * 0.5)
}

// clampToLimits returns a move that is within all limits. One that is not slides along the limit that it
// passes most, until it meets another.
func (s *Solver) clampToLimits(move vec) vec {
	var worst *contact
	var most float32
	for n := range s.contacts {
		c := &s.contacts[n]
		if over := move.dot(c.normal) - c.limit; over > most || over == most && worst != nil && c.id < worst.id {
			worst, most = c, over
		}
	}
	if worst == nil {
		return move
	}
	base, tangent := worst.normal.times(worst.limit), worst.normal.right()
	slide := move.dot(tangent)
	if slide < 0 {
		tangent, slide = tangent.times(-1), -slide
	}
	for n := range s.contacts {
		c := &s.contacts[n]
		if closing := tangent.dot(c.normal); closing > limitTolerance {
			slide = fmath.Min(slide, fmath.Max(c.limit-base.dot(c.normal), 0)/closing)
		}
	}
	move = base.plus(tangent.times(slide))
	return move.times(s.shareWithinLimits(move))
}

// shareWithinLimits is how much of a move, from 0 to 1, stays within all limits.
func (s *Solver) shareWithinLimits(move vec) float32 {
	share, tolerance := float32(1), float32((fmath.Abs(move.x)+fmath.Abs(move.y))*limitTolerance)
	for n := range s.contacts {
		c := &s.contacts[n]
		if closing := move.dot(c.normal); closing > c.limit+tolerance {
			share = fmath.Min(share, c.limit/closing)
		}
	}
	return share
}
