package crowd

import "github.com/throng/throng/internal/base/batch"

// Outcome selects the walkers of a part by what befell them.
type Outcome struct {
	// HitWall met a wall, and Deflected were turned noticeably from their step.
	HitWall, Deflected batch.Mask
	// Settled are held up by one who stands on their goal or has arrived there, and Queued in a queue that moves.
	Settled, Queued batch.Mask
}

// Solver is what one goroutine needs to move parts. Its zero value is ready to use.
type Solver struct {
	*Crowd
	part   *Part
	levels []*level
	out    Outcome
	self   self

	// own has the slot of each row. paces has the length of its step, gaps the widest gap to a contact,
	// and touched the number of its contacts.
	own         *batch.Words
	paces, gaps batch.Floats
	touched     batch.Words

	sieve    sieve
	nearby   nearby
	search   search
	gang     gang
	contacts []contact
	sight    sight
}

// self is the body being moved.
type self struct {
	*body
	i    uint8
	slot uint32
	at   vec
	mass float32
	// step is the displacement that a walker wishes for, and pace its length.
	step vec
	pace float32
}

// Update moves the bodies of a part.
func (m *Solver) Update(c *Crowd, part int) Outcome {
	if m.contacts == nil {
		// With room for a dense crowd from the start, a steady tick does not allocate.
		m.contacts, m.search.found = make([]contact, 0, 64), make([]uint32, 0, 2048)
		m.sight.reserve(256)
	}
	p := &c.Parts[part]
	m.Crowd, m.part, m.own, m.search.index, m.levels, m.out = c, p, &c.slots[part], &c.index, c.inUse[0], Outcome{}
	if p.Terrain.Flies() {
		m.levels = c.inUse[1]
	}
	warm(p, m.own)
	standing := p.Bodies.AndNot(p.Walking).AndNot(p.Fixed)
	var pushable batch.Mask
	if !p.Solid {
		pushable = standing
	}
	resting := p.resting()
	walking := p.Walking.AndNot(resting)
	company := m.findCompany(pushable.Or(walking))
	m.standAll(standing, pushable.And(company))
	m.walkAll(walking, walking.And(company))
	batch.FillFloats(resting, p.MovedX, 0)
	batch.FillFloats(resting, p.MovedY, 0)
	batch.FillWords(resting, &m.touched, hemmedIn)
	m.lookAll()
	return m.out
}

// findCompany searches round some rows for contacts, and selects those that may have one.
func (m *Solver) findCompany(rows batch.Mask) batch.Mask {
	p, n := m.part, &m.nearby
	rows = m.inCompany(rows)
	for _, i := range rows.Rows(new(batch.List)) {
		radius := p.radius(i)
		m.paces[i] = p.step(i).length()
		m.gaps[i] = contactGap(float32(float32(m.paces[i]*m.FrameTicks)*float32(count(p.Walking.Has(i)))), radius)
		n.x[i], n.y[i], n.reach[i] = p.X[i], p.Y[i], radius+m.gaps[i]
	}
	m.findNearby(rows)
	return rows.AndNot(batch.Is(rows, &n.count, 0))
}

// standAll moves the rows that stand, of which only some can be pushed.
func (m *Solver) standAll(rows, pushable batch.Mask) {
	p, still := m.part, rows.AndNot(pushable)
	batch.FillFloats(still, p.MovedX, 0)
	batch.FillFloats(still, p.MovedY, 0)
	batch.FillWords(still, p.Steering, 0)
	for _, i := range pushable.Rows(new(batch.List)) {
		m.become(i)
		m.stand()
	}
}

// walkAll moves the walkers, of which only some have company.
func (m *Solver) walkAll(rows, company batch.Mask) {
	p := m.part
	var list batch.List
	clear(m.touched[:])
	alone, others := m.walkInGangs(company)
	for _, i := range others.Rows(&list) {
		m.become(i)
		m.walk(m.touch(m.neighbours(), m.gaps[i]))
		m.touched[i] = uint32(len(m.contacts))
	}
	m.contacts = m.contacts[:0]
	alone.Add(rows.AndNot(company))
	calm := batch.Is(alone, p.Steering, 0)
	for _, i := range alone.AndNot(calm).Rows(&list) {
		s := &m.self
		s.body, s.i, s.at, s.step = &m.bodies[m.own[i]], i, vec{p.X[i], p.Y[i]}, p.step(i)
		m.walk(false)
	}
	m.walkCalm(calm)
}

func (m *Solver) become(i uint8) {
	s, p, slot := &m.self, m.part, m.own[i]
	b := &m.bodies[slot]
	s.body, s.i, s.slot, s.at, s.mass = b, i, slot, vec{m.xs[slot], m.ys[slot]}, m.mass(b)
	if b.is(walks) {
		s.step = p.step(i)
		s.pace = s.step.length()
	}
	m.search.salt = b.id + m.Now
}

// walk moves a body along its course, as far as the others let it.
func (m *Solver) walk(touching bool) {
	s, p := &m.self, m.part
	move, t := s.course, temper(p.Steering[s.i])
	if touching {
		t |= eased
		move = m.giveWay()
	} else if t&aimBits == 0 && move == s.step {
		t &^= eased
	}
	// Among others, a body stops before it turns back.
	if s.temper&eased != 0 && move.dot(p.taken(s.i)) < 0 {
		move = vec{}
	}
	p.Steering[s.i] = uint32(t)
	m.out.HitWall.SetIf(s.i, m.take(move))
	off := p.taken(s.i).minus(s.step)
	m.out.Deflected.SetIf(s.i, t&eased != 0 && off.dot(off) > float32(s.step.dot(s.step)*(noticeable*noticeable)))
}

// noticeable is the share of its step by which a walker must be off it to count as jostled.
const noticeable = 0.1

// contactGap is the widest gap to another that can bear on a move.
func contactGap(move, radius float32) float32 {
	return max(min(float32(2*move), farthest), float32(radius*cushion))
}

// take makes as much of a move as the others and the walls allow, and reports whether it met a wall.
func (m *Solver) take(move vec) (bumped bool) {
	s, p := &m.self, m.part
	if len(m.contacts) > 0 {
		move = m.confine(move)
	}
	end, bumped := p.Terrain.Slide(s.at.point(), s.at.plus(move).point())
	if bumped && m.HostMoves && !p.Terrain.Fits(s.at.point()) {
		// The game's walls are not the map's here.
		bumped = false
	}
	if bumped {
		move = vec{end.X, end.Y}.minus(s.at)
		if share := m.allowed(move); share < 1 {
			end, _ = p.Terrain.Slide(s.at.point(), s.at.plus(move.times(share)).point())
			move = vec{end.X, end.Y}.minus(s.at)
		}
	}
	p.MovedX[s.i], p.MovedY[s.i] = move.x, move.y
	if !m.HostMoves {
		p.X[s.i], p.Y[s.i] = end.X, end.Y
	}
	return bumped
}
