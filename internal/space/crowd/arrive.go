package crowd

// Many walkers cannot all reach one destination, so a walk also ends against those who have arrived there.
// A crowd that comes from one side would then settle as a tail, each against the last. So a walker first
// goes round those who have arrived, for as long as it finds a free place nearer in.

const (
	// placeSpacing is the distance between the places that a walker tries, in its own radii: the width of
	// a body, and a little room.
	placeSpacing = 2.5
	// placesPerSide is how many it tries to each side. Each costs a search.
	placesPerSide = 4
	// settleImpatience is the impatience at which it settles where it is. It is below squeezeImpatience, so
	// nobody squeezes into a crowd that has arrived.
	settleImpatience = squeezeImpatience - queueImpatience
)

// walkEndsAt reports whether a walk ends at a body: the walker's target, one that stands on its destination,
// or one that has arrived where it is going. The walker neither steers round such a body nor pushes it.
// This quick test is inlined, and rules out most pairs.
func (c *Crowd) walkEndsAt(walker, b *body, walkerAt, at vec) bool {
	return (walker.is(hasTarget) || !b.is(walks)) && c.walkEndsAtSlow(walker, b, walkerAt, at)
}

func (c *Crowd) walkEndsAtSlow(walker, b *body, walkerAt, at vec) bool {
	// The target bits can show that b is not the target and does not share it, without a cache miss on the walker's row.
	if walker.is(hasTarget) && (walker.steering^steering(b.id))&targetBits != 0 && (walker.steering^b.steering)&targetBits != 0 {
		return false
	}
	p, i := c.rowOf(walker)
	target, dest := p.Target[i], p.dest(i)
	if target == b.id || target == 0 && dest.near(at, walker.radius+b.radius) {
		return true
	}
	// Only a body that is nearer to the destination counts, or two could take turns at settling against each other anywhere.
	if !b.is(arrived) || !dest.near(at, dest.minus(walkerAt).length()) {
		return false
	}
	p, i = c.rowOf(b)
	return p.Target[i] == target && (target != 0 || dest.near(p.dest(i), b.radius))
}

// settles reports whether self, which is held up, can get no nearer to its destination. Against a body that
// has arrived it first tries to go round, until it is wedged between two.
func (s *Solver) settles(by *blockers, toGo float32, impatience int) bool {
	switch {
	case by.endsLeft || by.endsRight:
		return by.endsOnDest || by.endsLeft && by.endsRight || impatience >= settleImpatience
	case by.crossing:
		// When walkers press in on one place from all sides, one of them has to be the first to arrive.
		return toGo < s.self.radius && impatience >= pushImpatience
	}
	return false
}

// goRoundArrived chooses the sample of a walker that touches bodies that have arrived. It does not settle
// while there is a free place nearer in.
func (s *Solver) goRoundArrived(st steering, by *blockers, heading vec, toGo float32) (sample vec, going bool) {
	side := float32(0)
	if st.impatience() < settleImpatience {
		side = s.sideWithFreePlace(heading, toGo, st.sample().y < 0)
	}
	if side != 0 {
		s.out.Settled.Clear(s.self.row)
	}
	switch {
	case side > 0 && by.endsRight, side < 0 && by.endsLeft:
		return vec{0, side}, true
	case !by.endsRight:
		return vec{0.6, 0.8}, true
	case !by.endsLeft:
		return vec{0.6, -0.8}, true
	}
	return vec{}, false
}

// sideWithFreePlace tries places on a circle round the destination, one spacing nearer than self. It
// returns 1 if the nearest free one is to the right, -1 if it is to the left, and 0 if there is none.
func (s *Solver) sideWithFreePlace(heading vec, toGo float32, leftFirst bool) float32 {
	me, terrain := &s.self, s.part.Terrain
	dest, spacing := s.part.dest(me.row), float32(me.radius*placeSpacing)
	if toGo <= spacing {
		return 0
	}
	side := float32(1)
	if leftFirst {
		side = -1
	}
	for n := range 2 * placesPerSide {
		outward := me.at.minus(dest).plus(heading.right().times(float32(side*spacing) * float32(1+n/2)))
		place := dest.plus(outward.times((toGo - spacing) / outward.length()))
		if terrain.Fits(place.point()) && terrain.Clear(me.at.point(), place.point()) && s.isFree(place) {
			return side
		}
		side = -side
	}
	return 0
}

// isFree reports whether self would overlap no standing body at a place.
func (s *Solver) isFree(place vec) bool {
	for _, slot := range s.search.around(s.grids, place, s.self.radius) {
		if b := &s.bodies[slot]; !b.is(walks) && place.near(vec{s.xs[slot], s.ys[slot]}, s.self.radius+b.radius) {
			return false
		}
	}
	return true
}
