package crowd

import "github.com/throng/throng/internal/base/batch"

// minDeflection is the share of its step by which a walker must be off it to count as Deflected. Smaller
// corrections are too slight to see.
const minDeflection = 0.1

// moveWalkers moves the walkers that do not rest, each by the cheapest route that gives the result of walk.
func (s *Solver) moveWalkers(rows, withNeighbours batch.Mask) {
	p := s.part
	var list batch.List
	clear(s.contactCounts[:])
	long := s.longSteps(rows)
	rare := long.Or(s.besideWalledOff(withNeighbours))
	alone, remaining := s.walkInGroups(withNeighbours.AndNot(rare))
	for _, i := range remaining.Or(rare).Rows(&list) {
		s.setSelf(i)
		var neighbours []uint32
		if withNeighbours.Has(i) {
			neighbours = s.neighbours()
		}
		s.walk(s.findContacts(neighbours, s.contactGaps[i]))
		s.contactCounts[i] = uint32(len(s.contacts))
		if long.Has(i) || s.hidden {
			s.stopAtSolids()
		}
	}

	s.contacts = s.contacts[:0]
	alone.Add(rows.AndNot(withNeighbours).AndNot(rare))
	straight := batch.Is(alone, p.Steering, 0)
	for _, i := range alone.AndNot(straight).Rows(&list) {
		// With no contacts, walk needs only this much of setSelf.
		me := &s.self
		me.body, me.row, me.at, me.step = &s.bodies[s.rowSlots[i]], i, vec{p.X[i], p.Y[i]}, p.step(i)
		s.walk(false)
	}
	s.walkStraight(straight)
}

// walk moves self by its velocity, as far as its contacts and the walls let it.
func (s *Solver) walk(hasContacts bool) {
	me, p := &s.self, s.part
	move, st := me.velocity, steering(p.Steering[me.row])
	if hasContacts {
		st |= smoothed
		move = s.pushedVelocity()
	} else if st&sampleBits == 0 && move == me.step {
		st &^= smoothed
	}
	// Among others, a walker stops for a tick before it turns back, so that it does not vibrate.
	if me.steering&smoothed != 0 && move.dot(p.moved(me.row)) < 0 {
		move = vec{}
	}
	p.Steering[me.row] = uint32(st)
	s.out.HitWall.SetIf(me.row, s.applyMove(move))
	off := p.moved(me.row).minus(me.step)
	s.out.Deflected.SetIf(me.row, st&smoothed != 0 && off.dot(off) > float32(me.step.dot(me.step)*(minDeflection*minDeflection)))
}

// walkStraight is walk for rows that have no contact and no steering. Each takes exactly its step.
func (s *Solver) walkStraight(rows batch.Mask) {
	p := s.part
	batch.CopyFloats(rows, p.MovedX, p.StepX)
	batch.CopyFloats(rows, p.MovedY, p.StepY)
	for _, i := range s.moveFreely(rows, p.StepX, p.StepY) {
		s.self.row, s.self.at = i, vec{p.X[i], p.Y[i]}
		s.out.HitWall.SetIf(i, s.applyMove(p.step(i)))
	}
}

// moveFreely makes the moves that plainly hit no wall, and lists the other rows.
func (s *Solver) moveFreely(rows batch.Mask, byX, byY *batch.Floats) []uint8 {
	p, list := s.part, &s.scratch.rows
	switch {
	case s.HostMoves, p.Resizer != nil && rows.And(p.Resized).Any():
		return rows.Rows(list)
	case p.Terrain.Clearance() > 0:
		return p.Terrain.Advance(rows.Rows(list), p.X[:], p.Y[:], byX[:], byY[:])
	}
	// With no clearance, only a move that leaves its tile can.
	return batch.Advance(rows, p.X, p.Y, byX, byY, &s.scratch.a, &s.scratch.b).Rows(list)
}

// applyMove makes as much of a move as the contacts of self and the walls allow.
func (s *Solver) applyMove(move vec) (hitWall bool) {
	me, p := &s.self, s.part
	if len(s.contacts) > 0 {
		move = s.clampToLimits(move)
	}
	terrain := p.terrain(me.row)
	end, hitWall := terrain.Slide(me.at.point(), me.at.plus(move).point())
	if hitWall && s.HostMoves && !terrain.Fits(me.at.point()) {
		// The game has put the body where the map has a wall, so the map's walls do not count here.
		hitWall = false
	}
	if hitWall {
		// The slide along the wall may lead into a contact.
		move = vec{end.X, end.Y}.minus(me.at)
		if share := s.shareWithinLimits(move); share < 1 {
			end, _ = terrain.Slide(me.at.point(), me.at.plus(move.times(share)).point())
			move = vec{end.X, end.Y}.minus(me.at)
		}
	}
	p.MovedX[me.row], p.MovedY[me.row] = move.x, move.y
	if !s.HostMoves {
		p.X[me.row], p.Y[me.row] = end.X, end.Y
	}
	return hitWall
}
