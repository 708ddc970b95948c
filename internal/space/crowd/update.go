package crowd

import "github.com/throng/throng/internal/base/batch"

// Outcome selects the walkers of a part by what happened to them on this tick.
type Outcome struct {
	// HitWall ran into a wall. Deflected were moved noticeably off their step.
	HitWall, Deflected batch.Mask
	// Settled can get no nearer to their destination, because others stand on it or have arrived there.
	// Queued wait in a queue that moves, so they are not stuck.
	Settled, Queued batch.Mask
	// Pressing would have settled, but have room within their tolerance, and so go on past those who have arrived.
	// It lasts from tick to tick.
	Pressing batch.Mask
	// Blocked are held up by solid or anchored bodies, or queue behind a solid, and need a path round them.
	Blocked batch.Mask
}

// Solver is the scratch that one goroutine needs to update parts. Its zero value is ready to use.
type Solver struct {
	*Crowd
	part *Part
	// grids are those that the part's bodies can meet: on the ground, or in the air.
	grids []*grid
	out   Outcome
	self  self

	// These have an entry for each row of the part. contactGaps is the widest gap to a contact.
	rowSlots            *batch.Words
	speeds, contactGaps batch.Floats
	contactCounts       batch.Words

	scratch  scratch
	queries  queries
	search   search
	group    walker8
	contacts []contact
	// hidden is set if a wall has kept a solid from being one of the contacts.
	hidden    bool
	obstacles obstacleList
}

// scratch is columns that any pass may overwrite. None is read by a later pass.
type scratch struct {
	runs
	gap, reach, a, b batch.Floats
	words            batch.Words
	moveX, moveY     batch.Floats
	rows             batch.List
}

// self is the body that is being updated.
type self struct {
	*body
	row  uint8
	slot uint32
	// at is its position before the tick.
	at   vec
	mass float32
	// step and speed are set only for a walker. step is exact, unlike the body's packed copy.
	step  vec
	speed float32
}

// Update moves the bodies of a part for one tick. Steering comes last, so the sample that a walker
// chooses takes effect on the next tick, when its neighbours can see it too.
func (s *Solver) Update(c *Crowd, part int) Outcome {
	p := s.setPart(c, part)
	resting := p.resting()
	walking := p.Walking.AndNot(resting)
	standing := p.Bodies.AndNot(p.Walking).AndNot(p.Fixed)
	var pushable batch.Mask
	if !p.Solid {
		pushable = standing
	}

	withNeighbours := s.findNeighbours(pushable.Or(walking))
	s.moveStanding(standing, pushable.And(withNeighbours))
	s.moveWalkers(walking, walking.And(withNeighbours))
	s.holdResting(resting)
	s.steerWalkers()
	return s.out
}

// setPart points the solver at a part.
func (s *Solver) setPart(c *Crowd, part int) *Part {
	if s.contacts == nil {
		// These sizes fit a dense crowd from the start, so that a steady tick does not allocate.
		s.contacts, s.search.found = make([]contact, 0, 64), make([]uint32, 0, 2048)
		s.obstacles.resize(256)
	}
	p := &c.Parts[part]
	s.Crowd, s.part, s.rowSlots, s.out = c, p, &c.slots[part], Outcome{Pressing: p.Pressing}
	s.search.index, s.grids = &c.index, c.gridsOf(p)
	prefetch(p, s.rowSlots)
	return p
}

// setSelf makes a row the body that is being updated.
func (s *Solver) setSelf(i uint8) {
	me, p, slot := &s.self, s.part, s.rowSlots[i]
	b := &s.bodies[slot]
	me.body, me.row, me.slot, me.at, me.mass = b, i, slot, vec{s.xs[slot], s.ys[slot]}, s.mass(b)
	if b.is(walks) {
		me.step = p.step(i)
		me.speed = me.step.length()
	}
	s.search.seed = b.id + s.Now
}
