package crowd

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

// Outcome selects the walkers of a part by what befell them.
type Outcome struct {
	// Bumped met a wall, and Jostled were turned noticeably from their step.
	Bumped, Jostled batch.Mask
	// Joined are held up by one who stands on their goal or has arrived there, and Queued in a queue that moves.
	Joined, Queued batch.Mask
}

// Mover is what one goroutine needs to move parts. Its zero value is ready to use.
type Mover struct {
	*Crowd
	part   *Part
	levels []*level
	out    Outcome
	self   self

	sieve    sieve
	search   search
	contacts []contact
	hazards  []hazard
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

// Move moves the bodies of a part.
func (m *Mover) Move(c *Crowd, part int) Outcome {
	if m.hazards == nil {
		// With room for a dense crowd from the start, a steady tick does not allocate.
		m.contacts, m.hazards, m.search.found = make([]contact, 0, 64), make([]hazard, 0, 256), make([]uint32, 0, 2048)
	}
	p := &c.Parts[part]
	m.Crowd, m.part, m.search.index, m.levels, m.out = c, p, &c.index, c.inUse[0], Outcome{}
	if p.Terrain.Flies() {
		m.levels = c.inUse[1]
	}
	slots := &c.slots[part]
	warm(p, slots)
	var list batch.List
	standing := p.Bodies.AndNot(p.Walking).AndNot(p.Fixed)
	var pushable batch.Mask
	if !p.Solid {
		pushable = standing
	}
	company := m.inCompany(pushable.Or(p.Walking))
	pushable = pushable.And(company)

	still := standing.AndNot(pushable)
	batch.FillFloats(still, p.TakenX, 0)
	batch.FillFloats(still, p.TakenY, 0)
	batch.FillWords(still, p.Temper, 0)
	for _, i := range pushable.Rows(&list) {
		m.become(i, slots[i])
		m.stand()
	}
	alone := p.Walking.AndNot(company)
	calm := batch.Is(alone, p.Temper, 0)
	for _, i := range p.Walking.And(company).Rows(&list) {
		m.become(i, slots[i])
		m.walk(m.touch(contactGap(float32(m.self.pace*m.Frame), m.self.radius)))
	}
	m.contacts = m.contacts[:0]
	for _, i := range alone.AndNot(calm).Rows(&list) {
		s := &m.self
		s.body, s.i, s.at, s.step = &m.bodies[slots[i]], i, vec{p.X[i], p.Y[i]}, p.step(i)
		m.walk(false)
	}
	m.walkCalm(calm)
	for _, i := range m.looking(&list) {
		m.become(i, slots[i])
		p.Temper[i] = uint32(m.look(temper(p.Temper[i])))
	}
	return m.out
}

// looking lists the walkers that look ahead on this tick. Their turns are spread over the ticks by actor.
// One whose step makes up for skipped ticks always looks.
func (m *Mover) looking(list *batch.List) []uint8 {
	p, n := m.part, 0
	for _, i := range p.Walking.Rows(list) {
		list[uint8(n)] = i
		n += count((m.Now+p.ID[i]*0x9e3779b1>>24)&(m.period-1) == 0) | count(p.Skipped[i] > 0)
	}
	return list[:n]
}

func (m *Mover) become(i uint8, slot uint32) {
	s, p := &m.self, m.part
	b := &m.bodies[slot]
	s.body, s.i, s.slot, s.at, s.mass = b, i, slot, vec{m.xs[slot], m.ys[slot]}, m.mass(b)
	if b.is(walks) {
		s.step = p.step(i)
		s.pace = s.step.length()
	}
	m.search.salt = b.id + m.Now
}

// walk moves a body along its course, as far as the others let it.
func (m *Mover) walk(touching bool) {
	s, p := &m.self, m.part
	move, t := s.course, s.temper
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
	p.Temper[s.i] = uint32(t)
	m.out.Bumped.SetIf(s.i, m.take(move))
	off := p.taken(s.i).minus(s.step)
	m.out.Jostled.SetIf(s.i, t&eased != 0 && off.dot(off) > float32(s.step.dot(s.step)*(noticeable*noticeable)))
}

// noticeable is the share of its step by which a walker must be off it to count as jostled.
const noticeable = 0.1

// contactGap is the widest gap to another that can bear on a move.
func contactGap(move, radius float32) float32 {
	return fmath.Max(fmath.Min(float32(2*move), farthest), float32(radius*cushion))
}

// take makes as much of a move as the others and the walls allow, and reports whether it met a wall.
func (m *Mover) take(move vec) (bumped bool) {
	s, p := &m.self, m.part
	if len(m.contacts) > 0 {
		move = m.confine(move)
	}
	end, bumped := p.Terrain.Slide(s.at.point(), s.at.plus(move).point())
	if bumped && m.Advise && !p.Terrain.Fits(s.at.point()) {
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
	p.TakenX[s.i], p.TakenY[s.i] = move.x, move.y
	if !m.Advise {
		p.X[s.i], p.Y[s.i] = end.X, end.Y
	}
	return bumped
}
