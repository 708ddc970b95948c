package crowd

import (
	"math"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

// maxSteerRate is the most turns to steer that a walker gets in a second. Sampling costs too much for
// every tick, and pushes deal with what happens between turns.
const maxSteerRate = 8

// How far a walker looks for obstacles.
const (
	// The range is what it walks in rangeSeconds, which leaves it time to turn gently. rangeRadii caps
	// that, and so the number of neighbours of a fast walker.
	rangeSeconds = 1.4
	rangeRadii   = 16
	// In a jam only the nearest matter, so it looks jammedRangeRadii ahead, or as far as it walks until its next turn.
	jammedRangeRadii = 5
	// rangeShift is the share of the range by which the circle of the search is shifted ahead, since
	// those behind matter less.
	rangeShift = 0.4
)

// wallSeconds is how long a sample must stay clear of walls. At usual tick rates that is past the next turn.
const wallSeconds = 0.3

// steerWalkers chooses a sample for each walker whose turn it is.
func (s *Solver) steerWalkers() {
	p, rows := s.part, s.dueToSteer()
	var list batch.List
	for _, i := range rows.Rows(&list) {
		if !s.setQueryAhead(i) {
			p.Steering[i] &= uint32(smoothed)
			rows.Clear(i)
		}
	}
	s.runQueries(rows)
	// With no steering and no neighbours, steer would change nothing.
	rows.Remove(batch.Is(batch.Is(rows, p.Steering, 0), &s.queries.count, 0))
	for _, i := range rows.Rows(&list) {
		s.setSelf(i)
		p.Steering[i] = uint32(s.steer(steering(p.Steering[i])))
	}
}

// dueToSteer selects the walkers whose turn it is. A hash of the actor spreads the turns over the ticks.
// Those that rest or are slow and alone skip every second turn. One whose step makes up for skipped ticks
// always steers, or it could miss all its turns.
func (s *Solver) dueToSteer() batch.Mask {
	p, phases := s.part, &s.scratch.words
	for i, id := range p.ID {
		phases[i] = s.phase(id)
	}
	notDue := batch.AnyBits(p.Walking, phases, s.steerPeriod-1)
	secondTurn := batch.AnyBits(p.Walking.AndNot(notDue), phases, s.steerPeriod)
	notDue.Add(s.slowAndAlone(secondTurn).Or(secondTurn.And(p.resting())))
	return p.Walking.AndNot(batch.Is(notDue, p.Skipped, 0))
}

func (c *Crowd) phase(id uint32) uint32 { return c.Now + id*0x9e3779b1>>24 }

// slowAndAlone selects the walkers that have no steering, and cover only a small share of their range in
// two periods. They still see an obstacle in time if they skip a turn.
func (s *Solver) slowAndAlone(rows batch.Mask) batch.Mask {
	const share = 0.25
	p, tmp, ticks := s.part, &s.scratch, float32(2*s.steerPeriod)
	if ticks*s.tickSeconds > rangeSeconds*share {
		return batch.Mask{}
	}
	rows = batch.Is(rows, p.Steering, 0)
	batch.Splat(rows, &tmp.a, 0)
	batch.Distance(rows, &tmp.b, p.StepX, p.StepY, &tmp.a, &tmp.a)
	batch.Splat(rows, &tmp.a, p.Radius)
	batch.CopyFloats(rows.And(p.Resized), &tmp.a, p.Radii)
	batch.Splat(rows, &tmp.reach, rangeRadii*share/ticks)
	batch.Mul(rows, &tmp.a, &tmp.a, &tmp.reach)
	batch.Splat(rows, &tmp.reach, maxRange*share/ticks)
	return batch.Less(batch.Less(rows, &tmp.b, &tmp.a), &tmp.b, &tmp.reach)
}

// setQueryAhead sets a row's query to the circle in which it looks for obstacles. The range ends at the
// destination, but always takes in the nearest bodies. It reports false if the row has no heading.
func (s *Solver) setQueryAhead(i uint8) bool {
	p, q, slot := s.part, &s.queries, s.rowSlots[i]
	at, step, radius := vec{s.xs[slot], s.ys[slot]}, p.step(i), p.radius(i)
	speed := step.length()
	if speed < minSpeed {
		return false
	}
	reach := min(float32(speed/s.stepSeconds(p, i)*rangeSeconds), float32(radius*rangeRadii), maxRange, p.dest(i).minus(at).length())
	if s.jammed(i, speed) {
		reach = min(reach, max(float32(radius*jammedRangeRadii), float32(speed*float32(s.steerPeriod))))
	}
	reach = max(reach, float32(4*radius))
	shift := float32(reach * rangeShift)
	centre := at.plus(step.times(1 / speed).times(shift))
	q.x[i], q.y[i], q.reach[i] = centre.x, centre.y, radius+(reach-shift)
	return true
}

// steer is one turn of self. It returns the steering that holds until the next.
func (s *Solver) steer(st steering) steering {
	me, neighbours := &s.self, s.neighbours()
	seconds, heading := s.stepSeconds(s.part, me.row), me.step.times(1/me.speed)
	toGo := s.part.dest(me.row).minus(me.at).length()

	st, rests := s.tryToRest(st, neighbours, heading)
	if rests {
		return st
	}
	if st&restMark == restMark {
		// It wakes, and sets off slowly.
		st = st.withSample(vec{heldUpProgress, 0})
	}
	var held blockers
	if st != 0 {
		before := st
		st, held = s.updateImpatience(st, neighbours, heading, toGo, seconds)
		s.out.Blocked.SetIf(me.row, s.Blocks() && s.looksForWayRound(before, st, &held))
	}
	seen := s.findObstacles(neighbours, heading, toGo, st)
	round, goingRound := vec{}, false
	if (held.endsLeft || held.endsRight) && !held.endsOnDest {
		round, goingRound = s.goRoundArrived(st, &held, heading, toGo)
	}
	s.pressOn(st, &held)

	switch {
	case goingRound:
		st = st.withSample(round) | smoothed
	case !seen.stepCollides:
		st &^= sampleBits
	default:
		penalty := newPenalty(me.velocity.toFrame(heading).times(1/me.speed), seconds, seen.oncoming)
		if held.solid && st.stall() != blockedBySolid || held.immovable && st.impatience() <= squeezeImpatience {
			penalty.preferSideways(st.sample())
		}
		sample := s.bestSample(st.sample(), &penalty, seconds)
		// A walker that backed away from a solid would run at it again and again, and each run would count
		// as progress. A queue whose members backed away would surge to and fro.
		if seen.solid || s.jammed(me.row, me.speed) && seen.crossing == 0 {
			sample.x = fmath.Max(sample.x, 0)
		}
		st = st.withSample(sample) | smoothed
	}

	if st&smoothed == 0 {
		return st.withPriority(0)
	}
	// Priority goes to a walker that is outnumbered by those who go other ways, and to one that has nearly arrived.
	outnumbered := (maxPriority + 1) * seen.crossing / (seen.near + 1)
	nearness := maxPriority - int(fmath.Min(float32(2*toGo)/me.radius, maxPriority))
	return st.withPriority(max(outnumbered, nearness))
}

// bestSample finds the sample with the least penalty that leads into no wall. Sample 0 is the step, which
// follows the path and so needs no test.
func (s *Solver) bestSample(current vec, penalty *penalty, seconds float32) vec {
	me := &s.self
	var candidates samples
	var collisions sampleCollisions
	var penalties perSample
	candidates.placeAround(current)
	collisions.predict(&candidates, s.obstacles.groups, me.speed, float32(float32(me.speed*me.speed)*slowImpactShare))
	penalty.score(&candidates, &collisions, &penalties)

	probe := me.step.times(fmath.Max(wallSeconds/seconds, 1))
	for {
		best := leastPenalty(&penalties)
		if best == 0 || s.part.terrain(me.row).Clear(me.at.point(), me.at.plus(probe.fromFrame(candidates.at(best))).point()) {
			return candidates.at(best)
		}
		penalties[best] = float32(math.Inf(1))
	}
}

// smoothSeconds is about how long a change of velocity takes. It is near the time between two turns, so
// that a series of samples joins into a curve.
const smoothSeconds = 0.115

// smooth is the velocity that a walker tries next: part of the way from its last move to its chosen sample,
// and no longer than its step. A lag under 1/32 of the step is dropped, so that smoothing ends exactly.
func smooth(last, step vec, st steering, seconds float32) vec {
	chosen := step.fromFrame(st.sample())
	lag, speedSq := last.minus(chosen).times(smoothSeconds/(smoothSeconds+seconds)), step.dot(step)
	velocity := chosen.plus(lag.times(float32(oneIf(lag.dot(lag) > float32(speedSq*(1.0/1024))))))
	if lengthSq := velocity.dot(velocity); lengthSq > speedSq {
		return velocity.times(fmath.Sqrt(speedSq / lengthSq))
	}
	return velocity
}
