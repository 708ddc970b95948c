package crowd

import "github.com/throng/throng/internal/base/fmath"

const (
	// closingShare is how much of a gap walkers may close in a tick, and partingShare how much of an overlap they undo.
	closingShare = 0.7
	partingShare = 0.3
	// cushion is the air that walkers like between them, in radii. Without it a jam packs solid.
	cushion = 0.25
	// repulsion and sidling are how fast, in steps, walkers that touch drift apart, and round each other.
	repulsion, sidling = 0.8, 1.5
	// sidleBias is how far to its right a walker can have another, as a sine, and still pass it on the right.
	sidleBias = 0.36
	// mostNudges and mostShoves are the shares of each kind of push that count in full.
	mostNudges, mostShoves = 8, 1
)

// pushes sums the pushes on a body.
type pushes struct{ x, y, shares total }

func (p *pushes) add(push vec, share float32) {
	push = push.times(share)
	p.x.add(push.x)
	p.y.add(push.y)
	p.shares.add(share)
}

// sum is scaled down where the shares come to over most, since so many pushes would overshoot together.
func (p *pushes) sum(most float32) vec {
	return vec{p.x.value(), p.y.value()}.times(most / fmath.Max(p.shares.value(), most))
}

// giveWay is a walker's course, after its share of each collision that the course leads to.
func (m *Solver) giveWay() vec {
	s := &m.self
	var shoves, nudges pushes
	for n := range m.contacts {
		c := &m.contacts[n]
		if c.awaits && !c.awaited {
			continue
		}
		share := float32(1)
		if c.is(walks) && !c.awaited {
			share = c.share
			m.nudge(c, &nudges)
		}
		allowed := fmath.Max(float32(c.gap*closingShare), float32(c.gap*partingShare))
		if excess := s.course.minus(c.course).dot(c.toward) - allowed; excess > 0 {
			shoves.add(c.toward.times(-excess), share)
		}
	}
	drift := nudges.sum(mostNudges).times(drifting(s.pace, m.seconds(m.part, s.i)))
	return s.course.plus(drift).plus(shoves.sum(mostShoves)).within(fastest(s.pace, s.radius))
}

// drifting is how far a whole nudge moves a walker whose step takes some seconds.
func drifting(pace, seconds float32) float32 { return float32(pace*seconds) / (easeSeconds + seconds) }

// fastest is how far a walker can be pushed in a tick.
func fastest(pace, radius float32) float32 { return max(pace, float32(radius*0.125)) }

// nudge keeps a little air between walkers, and slips each round one who comes the other way.
func (m *Solver) nudge(c *contact, nudges *pushes) {
	s := &m.self
	depth := 1 - fmath.Max(c.gap, 0)/float32(fmath.Min(s.radius, c.radius)*cushion)
	if depth <= 0 || s.pace < leastPace {
		return
	}
	heading := s.step.times(1 / s.pace)
	ahead := heading.dot(c.toward)
	drift := c.toward.times(float32(-repulsion * (1 + float32(ahead*0.5))))
	if against := -c.wish.vec().dot(heading) / s.pace; against > 0 && ahead > 0 {
		around := c.toward.right()
		if around.dot(heading) < -sidleBias {
			around = around.times(-1)
		}
		drift = drift.plus(around.times(float32(sidling*ahead) * fmath.Min(against, 1)))
	}
	nudges.add(drift.times(depth), c.share)
}
