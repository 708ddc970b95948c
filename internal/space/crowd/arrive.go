package crowd

import "github.com/throng/throng/internal/base/fmath"

// Many walkers cannot all reach one destination, so a walk also ends against those who have arrived there.
// A crowd that comes from one side would then settle as a tail, each against the last. So a walker first
// goes round those who have arrived, for as long as it finds a free place nearer in. And it does not
// settle at all while there is room within its tolerance: it presses on, as it would past any who stand.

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
	if p.Pressing.Has(i) {
		return target == b.id
	}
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
	me, terrain := &s.self, s.part.terrain(s.self.row)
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

// pressOn starts self Pressing where it would settle against others, and stops that once it is held up with no room left.
func (s *Solver) pressOn(st steering, by *blockers) {
	i := s.self.row
	switch {
	case s.out.Settled.Has(i):
		if (by.endsLeft || by.endsRight) && s.hasRoom() {
			s.out.Settled.Clear(i)
			s.out.Pressing.Set(i)
		}
	case s.out.Pressing.Has(i) && st.impatience() >= queueImpatience:
		s.out.Pressing.Put(i, s.hasRoom())
	}
}

// hasRoom reports whether self could stand within its tolerance. It tries the destination and then rings of
// places round it, since walkers stop at the rim and leave the middle free.
func (s *Solver) hasRoom() bool {
	const maxRings, maxPlaces, inside = 4, 48, 1.0 / 32
	me, terrain := &s.self, s.part.terrain(s.self.row)
	dest, rim := s.part.dest(me.row), fmath.Min(s.part.Tolerance[me.row]-inside, maxLength)
	free := func(place vec) bool {
		return s.isFree(place) && terrain.Fits(place.point()) && !terrain.Parted(place.point(), dest.point())
	}
	if free(dest) {
		return true
	}
	rings := int(fmath.Min(rim/me.radius+1, maxRings))
	for ring := 1; ring <= rings && rim > 0; ring++ {
		out := float32(rim*float32(ring)) / float32(rings)
		places := int(fmath.Min(float32(8*out)/me.radius+4, maxPlaces))
		for n := range places {
			var direction vec
			direction.x, direction.y = fmath.Direction(float32(360*n) / float32(places))
			if free(dest.plus(direction.times(out))) {
				return true
			}
		}
	}
	return false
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
