package crowd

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
	// freshSeconds is how long news of progress stays good.
	freshSeconds = 1
	// roundSeconds is how long a walker tries to get round those who stand.
	roundSeconds = 2.5
	// deadlockSeconds is how long nobody in a queue must have got on before walkers squeeze past each
	// other where there is room to pass.
	deadlockSeconds = 1.5
)

// firmness is the share of their radii that two keep apart, when one of them is so impatient.
func firmness(impatience int) float32 {
	if impatience <= pressing {
		return 1
	}
	return float32(float32(max(ghostly-impatience, 0)) * (1.0 / (ghostly - pressing)))
}

// progress is the share of its step by which the walker has just got on. Within a few steps of a goal that it
// heads for, that is by how much it has got nearer: each long step round the goal also leads ahead.
func (m *Solver) progress(heading vec, left float32) float32 {
	const fewSteps, straight = 3, 0.9
	s := &m.self
	taken, toGoal := m.part.taken(s.i), m.part.goal(s.i).minus(s.at)
	if left < float32(s.pace*fewSteps) && toGoal.dot(heading) > float32(left*straight) {
		return (left - toGoal.minus(taken).length()) / s.pace
	}
	return taken.dot(heading) / s.pace
}

// wait notes whether the walker is held up, and by whom. It returns what is in its way.
//
// A walker's wait is 0 once it has got on for a while, and else one more than the least of its own and
// of those ahead. So it stops growing just when news of progress comes down the queue, however long that
// is, and in a deadlock it grows for all.
func (m *Solver) wait(t temper, found []uint32, heading vec, left, seconds float32) (temper, obstacles) {
	s := &m.self
	if m.part.Skipped[s.i] == 0 {
		seconds = float32(seconds * float32(m.period))
	}
	passed := max(int(float32(seconds*impatienceRate)+0.5), 1)
	progress, impatience := m.progress(heading, left), t.impatience()
	held, squeezing := progress < heldShare, impatience > pressing && progress < freeShare
	if !held && !squeezing {
		if impatience <= passed {
			return t.withImpatience(0).withWait(0), obstacles{}
		}
		return t.withImpatience(impatience - passed).withWait(min(t.wait()+1, longestWait)), obstacles{}
	}

	o := m.obstacles(found, heading)
	narrow := (o.solid || o.standing || o.crossing) && m.narrow(heading, s.radius+o.widest)
	wait := min(t.wait()+1, o.wait+1, longestWait)
	if o.barred || o.solid && narrow {
		wait = barred
	}
	news := wait <= t.wait() || float32(float32(o.wait)*seconds) < freshSeconds
	m.out.Queued.SetIf(s.i, news && wait < longestWait && !o.solid)
	m.out.Settled.SetIf(s.i, held && m.joins(&o, left, impatience))

	limit, waited := hindered, float32(float32(wait)*seconds)
	halted := m.part.taken(s.i).near(vec{}, float32(s.pace*heldShare))
	switch {
	case wait == barred:
		// To press on would only stir the queue.
	case (o.standing || o.crossing) && narrow:
		// There is no way round to wait for.
		limit, passed = ghostly, 2*passed
	case o.entered && impatience > committed, o.crossing && waited > deadlockSeconds, o.standing && (halted || waited > roundSeconds):
		limit = ghostly
	case o.standing, o.crossing, o.endsLeft, o.endsRight:
		limit = pressing
	case o.solid:
		limit = pushy
	}
	impatience = min(max(limit, impatience-passed), max(impatience+passed, hindered))
	return t.withWait(wait).withImpatience(impatience), o
}
