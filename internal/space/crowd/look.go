package crowd

import (
	"math"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

// looksASecond is the most often that a walker looks ahead.
const looksASecond = 8

// How far a walker looks.
const (
	// sightSeconds is the range in seconds of its own walk, and sightRadii the most that this can be.
	sightSeconds = 1.4
	sightRadii   = 16
	// One that is hemmed in sees no further than hemmedRadii, or than it walks until its next look.
	hemmedRadii = 5
	// sightAhead is the share of that range by which the circle that it sees is shifted ahead.
	sightAhead = 0.4
	// horizon is the seconds beyond which a collision is not urgent.
	horizon = 2.3
)

// What an aim costs. To slow down by a share s costs s * (haste + s * slowing), and to bear right by a
// share r costs r * (r * bearing - keepRight).
const (
	haste, slowing = 0.18, 1.8
	bearing        = 0.9
	keepRight      = 0.045
	// keepRightOpposed takes its place when someone comes the other way.
	keepRightOpposed = 0.135
	// steadiness is the price of a change of course as long as the step.
	steadiness = 0.29
	// caution is the price of a collision that is a second away.
	caution = 0.12
	// slightShare is the square of the relative speed, as a share of its own, that a walker half minds.
	slightShare = 0.1
	// wallSeconds is how long an aim must stay clear of walls.
	wallSeconds = 0.3
)

// lookAll has the walkers look whose turn it is.
func (m *Solver) lookAll() {
	p, rows := m.part, m.looking()
	var list batch.List
	for _, i := range rows.Rows(&list) {
		if !m.face(i) {
			p.Steering[i] &= uint32(eased)
			rows.Clear(i)
		}
	}
	m.findNearby(rows)
	// One that is calm and sees nobody stays so.
	rows.Remove(batch.Is(batch.Is(rows, p.Steering, 0), &m.nearby.count, 0))
	for _, i := range rows.Rows(&list) {
		m.become(i)
		p.Steering[i] = uint32(m.look(temper(p.Steering[i])))
	}
}

// looking selects the walkers that look ahead on this tick. Their turns are spread over the ticks by actor.
// One whose step makes up for skipped ticks always looks.
func (m *Solver) looking() batch.Mask {
	p, turns := m.part, &m.sieve.found
	for i, id := range p.ID {
		turns[i] = m.Now + id*0x9e3779b1>>24
	}
	waiting := batch.AnyBits(p.Walking, turns, m.period-1)
	second := batch.AnyBits(p.Walking.AndNot(waiting), turns, m.period)
	waiting.Add(m.unhurried(second).Or(second.And(p.resting())))
	return p.Walking.AndNot(batch.Is(waiting, p.Skipped, 0))
}

// unhurried selects the walkers that can leave out every second look: they are calm, and in two periods
// they walk only a small share of what they see.
func (m *Solver) unhurried(rows batch.Mask) batch.Mask {
	const share = 0.25
	p, v, ticks := m.part, &m.sieve, float32(2*m.period)
	if ticks*m.tickSeconds > sightSeconds*share {
		return batch.Mask{}
	}
	rows = batch.Is(rows, p.Steering, 0)
	batch.Splat(rows, &v.a, 0)
	batch.Distance(rows, &v.b, p.StepX, p.StepY, &v.a, &v.a)
	batch.Splat(rows, &v.a, p.Radius)
	batch.CopyFloats(rows.And(p.Resized), &v.a, p.Radii)
	batch.Splat(rows, &v.edge, sightRadii*share/ticks)
	batch.Mul(rows, &v.a, &v.a, &v.edge)
	batch.Splat(rows, &v.edge, farthest*share/ticks)
	return batch.Less(batch.Less(rows, &v.b, &v.a), &v.b, &v.edge)
}

// face sets the search of a row to the circle that it sees. It reports false if the row has no heading.
func (m *Solver) face(i uint8) bool {
	p, n, slot := m.part, &m.nearby, m.own[i]
	at, step, radius := vec{m.xs[slot], m.ys[slot]}, p.step(i), p.radius(i)
	pace := step.length()
	if pace < leastPace {
		return false
	}
	sight := min(float32(pace/m.seconds(p, i)*sightSeconds), float32(radius*sightRadii), farthest, p.goal(i).minus(at).length())
	if m.hemmed(i, pace) {
		sight = min(sight, max(float32(radius*hemmedRadii), float32(pace*float32(m.period))))
	}
	sight = max(sight, float32(4*radius))
	ahead := float32(sight * sightAhead)
	centre := at.plus(step.times(1 / pace).times(ahead))
	n.x[i], n.y[i], n.reach[i] = centre.x, centre.y, radius+(sight-ahead)
	return true
}

// look chooses a walker's aim for the ticks until its next look.
func (m *Solver) look(t temper) temper {
	s, found := &m.self, m.neighbours()
	seconds, heading, left := m.seconds(m.part, s.i), s.step.times(1/s.pace), m.part.goal(s.i).minus(s.at).length()
	t, rests := m.rest(t, found, heading)
	if rests {
		return t
	}
	if t&atRest == atRest {
		t = t.withAim(vec{heldShare, 0})
	}
	var o obstacles
	if t != 0 {
		t, o = m.wait(t, found, heading, left, seconds)
	}
	v := m.survey(found, heading, left, t)
	round, circling := vec{}, false
	if (o.endsLeft || o.endsRight) && !o.endsHere {
		round, circling = m.goRound(t, &o, heading, left)
	}
	switch {
	case circling:
		t = t.withAim(round) | eased
	case !v.threatened:
		t &^= aimBits
	default:
		prices := tariffFor(s.course.seenFrom(heading).times(1/s.pace), seconds, v.opposed)
		if o.solid && t.wait() != barred || o.immovable && t.impatience() <= pressing {
			prices.skirt(t.aim())
		}
		aim := m.choose(t.aim(), &prices, seconds)
		// One that backed away from a solid would take run after run at it, and each would count as progress.
		// A queue whose members backed away would surge to and fro.
		if v.solid || m.hemmed(s.i, s.pace) && v.strangers == 0 {
			aim.x = fmath.Max(aim.x, 0)
		}
		t = t.withAim(aim) | eased
	}
	if t&eased == 0 {
		return t.withRank(0)
	}
	// Right of way goes to the outnumbered, and to one that is all but there.
	outnumbered, nearness := (highestRank+1)*v.strangers/(v.near+1), highestRank-int(fmath.Min(float32(2*left)/s.radius, highestRank))
	return t.withRank(max(outnumbered, nearness))
}

// choose finds the cheapest aim that leads into no wall.
func (m *Solver) choose(present vec, prices *tariff, seconds float32) vec {
	s := &m.self
	var f fan
	var a assessment
	var costs lanes
	f.spread(present)
	a.assess(&f, m.sight.hazards, s.pace, float32(float32(s.pace*s.pace)*slightShare))
	prices.price(&f, &a, &costs)

	probe := s.step.times(fmath.Max(wallSeconds/seconds, 1))
	for {
		best := cheapest(&costs)
		if best == 0 || m.part.Terrain.Clear(s.at.point(), s.at.plus(probe.turned(f.at(best))).point()) {
			return f.at(best)
		}
		costs[best] = float32(math.Inf(1))
	}
}

// tariffFor completes the squares of the prices, for a walker on a course.
func tariffFor(course vec, seconds float32, opposed bool) tariff {
	right := float32(keepRight)
	if opposed {
		right = keepRightOpposed
	}
	weight := vec{slowing + steadiness, bearing + steadiness}
	pull := vec{slowing + haste/2, float32(right / 2)}.plus(course.times(steadiness))
	return tariff{calm: seconds / horizon, fear: caution * priceUnits / seconds,
		best: vec{pull.x / weight.x, pull.y / weight.y}, weight: weight.times(priceUnits)}
}

// skirt makes it best to go on along one who will not move, to the side that the walker already bears to. Else it would
// stay in the first notch of a row of them.
func (t *tariff) skirt(present vec) {
	t.best = vec{0.1, 1}
	if present.y < 0 {
		t.best.y = -1
	}
}

// cheapest relies on costs that are not negative, whose bits order as they do. Ties go to the first.
func cheapest(costs *lanes) int {
	least := uint64(math.MaxUint64)
	for n, cost := range costs {
		least = min(least, uint64(math.Float32bits(cost))<<32|uint64(n))
	}
	return int(least % fanSize)
}

// easeSeconds is about how long a change of course takes.
const easeSeconds = 0.115

// ease is the displacement that a walker tries next: from its last toward its aim.
func ease(last, step vec, t temper, seconds float32) vec {
	aim := step.turned(t.aim())
	lag, pace2 := last.minus(aim).times(easeSeconds/(easeSeconds+seconds)), step.dot(step)
	course := aim.plus(lag.times(float32(count(lag.dot(lag) > float32(pace2*(1.0/1024))))))
	if length2 := course.dot(course); length2 > pace2 {
		return course.times(fmath.Sqrt(pace2 / length2))
	}
	return course
}
