package crowd

import "github.com/throng/throng/internal/base/fmath"

// obstacles is what a walker finds just ahead of it.
type obstacles struct {
	// These say that it touches one at whom its move ends: to its left, to its right, and on the goal itself.
	endsLeft, endsRight, endsHere bool
	// These say who is in the way: a solid, someone else who stands, a walker that it does not follow.
	solid, standing, crossing bool
	// immovable is set for one who stands and will hardly step aside, and barred for a walker that it
	// follows and whose way a solid bars.
	immovable, barred bool
	// entered is set if it is deeper in one of the last two kinds than bodies give, and widest is the greatest
	// radius among all three.
	entered bool
	widest  float32
	// wait is the least among the walkers.
	wait int
}

func (m *Solver) obstacles(found []uint32, heading vec) obstacles {
	s, o := &m.self, obstacles{wait: longestWait}
	for _, slot := range found {
		b, at := &m.bodies[slot], vec{m.xs[slot], m.ys[slot]}
		offset := at.minus(s.at)
		distance, apart := offset.length(), s.radius+b.radius
		ahead, gap := offset.dot(heading), distance-apart
		if slot == s.slot || ahead <= 0 || gap > apart+float32(2*s.pace) {
			continue
		}
		if b.is(walks) {
			o.wait = min(o.wait, b.temper.wait())
			// It must also lead away. Two that converge are each ahead of the other, and would keep each other barred.
			o.barred = o.barred || b.temper.wait() == barred && ahead > float32(distance*0.3) && b.goes(heading) && b.wish.vec().dot(offset) > 0
		} else if m.endsAt(s.body, b, s.at, at) {
			if gap < float32(apart*2*give) {
				right := offset.dot(heading.right()) > 0
				o.endsLeft, o.endsRight = o.endsLeft || !right, o.endsRight || right
				o.endsHere = o.endsHere || at.near(m.part.goal(s.i), apart)
			}
			continue
		}
		entered := gap < float32(apart*-give)
		if !entered && (ahead < float32(distance*0.3) || gap > float32(apart*0.5)+s.pace) {
			continue
		}
		switch {
		case b.is(solid):
			o.solid, o.widest = true, fmath.Max(o.widest, b.radius)
			continue
		case !b.is(walks):
			o.standing, o.immovable = true, o.immovable || b.is(fixed) || m.mass(b) > float32(2*s.mass)
		case b.goes(heading):
			continue
		default:
			o.crossing = true
		}
		o.entered, o.widest = o.entered || entered, fmath.Max(o.widest, b.radius)
	}
	return o
}

// joins reports whether a walker that is held up, with a distance left to its goal, can get no nearer.
// Against one who has arrived it first tries to roll round, until it is wedged between two.
func (m *Solver) joins(o *obstacles, left float32, impatience int) bool {
	switch {
	case o.endsLeft || o.endsRight:
		return o.endsHere || o.endsLeft && o.endsRight || impatience >= roundPatience
	case o.crossing:
		// Of those who press in on one place from all sides, someone must be the first.
		return left < m.self.radius && impatience >= pushy
	}
	return false
}

// goes reports whether a walker goes much the same way as a heading.
func (b *body) goes(heading vec) bool {
	step := b.wish.vec()
	return step.dot(heading) > float32(step.length()*following)
}

// narrow reports whether walls leave no room to either side for two to pass.
func (m *Solver) narrow(heading vec, apart float32) bool {
	terrain, at, aside := m.part.Terrain, m.self.at, heading.right().times(apart)
	return !terrain.Clear(at.point(), at.plus(aside).point()) && !terrain.Clear(at.point(), at.minus(aside).point())
}
