package crowd

// A crowd that comes to one place from one side would settle as a tail, each against the last. So a walker
// that comes up against those who have arrived goes round them, while it sees room a layer nearer.

const (
	// layer is the distance between the places that it tries, in its own radii.
	layer = 2.5
	// placesASide is how many it tries to each side.
	placesASide = 4
	// roundPatience is the impatience at which it settles where it is.
	roundPatience = pressing - hindered
)

// goRound aims a walker that touches some who have arrived. It needs the distance left to its goal.
func (m *Solver) goRound(t temper, o *obstacles, heading vec, left float32) (aim vec, going bool) {
	side := float32(0)
	if t.impatience() < roundPatience {
		side = m.sideWithRoom(heading, left, t.aim().y < 0)
	}
	if side != 0 {
		m.out.Settled.Clear(m.self.i)
	}
	switch {
	case side > 0 && o.endsRight, side < 0 && o.endsLeft:
		return vec{0, side}, true
	case !o.endsRight:
		return vec{0.6, 0.8}, true
	case !o.endsLeft:
		return vec{0.6, -0.8}, true
	}
	return vec{}, false
}

// sideWithRoom is 1 if the nearest free place a layer nearer its goal is to the walker's right, -1 if
// to its left, and 0 if it finds none.
func (m *Solver) sideWithRoom(heading vec, left float32, leftFirst bool) float32 {
	s, terrain := &m.self, m.part.Terrain
	goal, spacing := m.part.goal(s.i), float32(s.radius*layer)
	if left <= spacing {
		return 0
	}
	side := float32(1)
	if leftFirst {
		side = -1
	}
	for n := range 2 * placesASide {
		outward := s.at.minus(goal).plus(heading.right().times(float32(side*spacing) * float32(1+n/2)))
		place := goal.plus(outward.times((left - spacing) / outward.length()))
		if terrain.Fits(place.point()) && terrain.Clear(s.at.point(), place.point()) && m.vacant(place) {
			return side
		}
		side = -side
	}
	return 0
}

// vacant reports whether the walker would fit at a place, among those who stand.
func (m *Solver) vacant(place vec) bool {
	for _, slot := range m.search.around(m.levels, place, m.self.radius) {
		if b := &m.bodies[slot]; !b.is(walks) && place.near(vec{m.xs[slot], m.ys[slot]}, m.self.radius+b.radius) {
			return false
		}
	}
	return true
}
