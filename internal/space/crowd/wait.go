package crowd

import "github.com/throng/throng/internal/base/fmath"

// Impatience grows with time while a walker is held up, and falls again once it gets on. It grows past
// hindered only if those in its way are not ones that it follows.
const (
	hindered = impatienceRate / 2
	// Up to pushy, it minds those who stand less and less, and asks them aside.
	pushy = impatienceRate
	// From pressing on, it squeezes past, ever closer. At ghostly nothing but a solid stops it.
	pressing = impatienceRate * 2
	ghostly  = impatienceRate * 7 / 2
	// One that is so far in goes on, whatever made it start.
	committed = impatienceRate * 5 / 2
)

const (
	// heldShare is the share of its step below which a walker's progress counts as being held up, and
	// freeShare the progress at which one that squeezes past another is through.
	heldShare, freeShare = 0.25, 0.8
	// deadlockSeconds is how long nobody in a queue must have got on before walkers squeeze past each
	// other where there is room to pass.
	deadlockSeconds = 3
)

// firmness is the share of their radii that two keep apart, when one of them is so impatient.
func firmness(impatience int) float32 {
	if impatience <= pressing {
		return 1
	}
	return float32(float32(max(ghostly-impatience, 0)) * (1.0 / (ghostly - pressing)))
}

// wait notes whether the walker is held up, and by whom. It reports whether a solid is in its way.
//
// A walker's wait is 0 once it has got on for a while, and else one more than the least of its own and
// of those ahead. So it stops growing just when news of progress comes down the queue, however long that
// is, and in a deadlock it grows for all.
func (m *Mover) wait(t temper, found []uint32, heading vec, seconds float32) (_ temper, bySolid bool) {
	s := &m.self
	if m.part.Skipped[s.i] == 0 {
		seconds = float32(seconds * float32(m.period))
	}
	passed := max(int(float32(seconds*impatienceRate)+0.5), 1)
	progress, impatience := m.part.taken(s.i).dot(heading)/s.pace, t.impatience()
	held, squeezing := progress < heldShare, impatience > pressing && progress < freeShare
	if !held && !squeezing {
		if impatience <= passed {
			return t.withImpatience(0).withWait(0), false
		}
		return t.withImpatience(impatience - passed).withWait(t.wait() + 1), false
	}

	o := m.obstacles(found, heading)
	wait := min(t.wait(), o.wait) + 1
	m.out.Joined.SetIf(s.i, held && o.joined)
	m.out.Queued.SetIf(s.i, wait <= t.wait() && wait < longestWait && !o.solid)

	limit := hindered
	switch {
	case (o.standing || o.crossing) && m.narrow(heading, s.radius+o.widest):
		// There is no way round to wait for.
		limit, passed = ghostly, 2*passed
	case o.standing, o.entered && impatience > committed, o.crossing && float32(float32(wait)*seconds) > deadlockSeconds:
		limit = ghostly
	case o.crossing, o.solid:
		limit = pushy
	}
	impatience = min(max(limit, impatience-passed), max(impatience+passed, hindered))
	return t.withWait(wait).withImpatience(impatience), o.solid
}

// obstacles is what a walker finds just ahead of it.
type obstacles struct {
	// joined is set if it touches one at whom its move ends.
	joined bool
	// These say who is in the way: a solid, someone else who stands, a walker that it does not follow.
	solid, standing, crossing bool
	// entered is set if it is deeper in one of the last two kinds than bodies give, and widest is their greatest radius.
	entered bool
	widest  float32
	// wait is the least among the walkers.
	wait int
}

func (m *Mover) obstacles(found []uint32, heading vec) obstacles {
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
		} else if m.endsAt(&s.purpose, b, at) {
			o.joined = o.joined || gap < float32(apart*give)
			continue
		}
		entered := gap < float32(apart*-give)
		if !entered && (ahead < float32(distance*0.3) || gap > float32(apart*0.5)+s.pace) {
			continue
		}
		switch {
		case b.is(solid):
			o.solid = true
			continue
		case !b.is(walks):
			o.standing = true
		case m.follows(b, heading):
			continue
		default:
			o.crossing = true
		}
		o.entered, o.widest = o.entered || entered, fmath.Max(o.widest, b.radius)
	}
	return o
}

// follows reports whether a walker goes much the same way as a heading.
func (c *Crowd) follows(b *body, heading vec) bool {
	p, i := c.source(b)
	step := p.step(i)
	return step.dot(heading) > float32(step.length()*following)
}

// narrow reports whether walls leave no room to either side for two to pass.
func (m *Mover) narrow(heading vec, apart float32) bool {
	terrain, at, aside := m.part.Terrain, m.self.at, heading.right().times(apart)
	return !terrain.Clear(at.point(), at.plus(aside).point()) && !terrain.Clear(at.point(), at.minus(aside).point())
}
