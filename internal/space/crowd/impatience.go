package crowd

// Only a solid blocks a passage for good. Impatience grows with time while a walker is held up, and falls
// once it makes progress. The more it has, the less room the walker leaves to others, until it squeezes past.
const (
	// A walker that is held up has at least queueImpatience. Behind those who go its way it gets no more,
	// so it queues and never squeezes.
	queueImpatience = impatienceRate / 2
	// Up to pushImpatience it steers less and less round those who stand, so that they have to step aside.
	pushImpatience = impatienceRate
	// From squeezeImpatience on it overlaps others more and more. At maxImpatience only a solid stops it.
	squeezeImpatience = impatienceRate * 2
	maxImpatience     = impatienceRate * 7 / 2
	// Above committedImpatience a walker that overlaps another goes on through, whatever made it start.
	// Otherwise it could be pushed back out halfway.
	committedImpatience = impatienceRate * 5 / 2
)

const (
	// A walker is held up while its progress is below heldUpProgress of its step. One that squeezes past
	// is through only at throughProgress, so that it does not stop squeezing as soon as it starts to move.
	heldUpProgress, throughProgress = 0.25, 0.8
	// A queue counts as moving for queueMovingSeconds after someone ahead made progress. That spans the
	// pauses of a queue that stops and goes.
	queueMovingSeconds = 1
	// goRoundSeconds is how long a walker that still moves tries to get round those who stand, before it squeezes.
	// One that is Pressing gives them as long to move up.
	goRoundSeconds = 2.5
	// Where there is room to pass, walkers that cross squeeze only once nobody ahead has made progress for
	// deadlockSeconds. A shorter jam usually clears without an overlap.
	deadlockSeconds = 1.5
)

// squeezeScale is the share of the sum of their radii that two bodies keep apart, at the greater impatience of the two.
func squeezeScale(impatience int) float32 {
	if impatience <= squeezeImpatience {
		return 1
	}
	return float32(float32(max(maxImpatience-impatience, 0)) * (1.0 / (maxImpatience - squeezeImpatience)))
}

// progress is the share of its step that self has just gained along its heading. Within a few steps of a
// destination that it heads for, it is how much nearer it has got, because a walker that circles its
// destination also gains along its heading.
func (s *Solver) progress(heading vec, toGo float32) float32 {
	const fewSteps, straightCos = 3, 0.9
	me := &s.self
	moved, toDest := s.part.moved(me.row), s.part.dest(me.row).minus(me.at)
	if toGo < float32(me.speed*fewSteps) && toDest.dot(heading) > float32(toGo*straightCos) {
		return (toGo - toDest.minus(moved).length()) / me.speed
	}
	return moved.dot(heading) / me.speed
}

// updateImpatience updates the impatience and the stall of self, and reports it as Queued or Settled. If
// self is held up, it also returns the blockers.
//
// The stall is 0 once a walker has made progress for a while, or is going at full speed. Otherwise it is one more
// than the least of its own and those of the walkers ahead. So a low stall passes back along a queue of any length
// whose head moves, and in a deadlock the stall grows for all.
func (s *Solver) updateImpatience(st steering, neighbours []uint32, heading vec, toGo, seconds float32) (steering, blockers) {
	me := &s.self
	if s.part.Skipped[me.row] == 0 {
		seconds = float32(seconds * float32(s.steerPeriod))
	}
	change := max(int(float32(seconds*impatienceRate)+0.5), 1)
	progress, impatience := s.progress(heading, toGo), st.impatience()
	heldUp, squeezing := progress < heldUpProgress, impatience > squeezeImpatience && progress < throughProgress
	if !heldUp && !squeezing {
		if impatience <= change {
			return st.withImpatience(0).withStall(0), blockers{}
		}
		stall := min(st.stall()+1, maxStall)
		if progress >= throughProgress {
			// One who gets through a door is out of sight of the queue before its impatience has worn off.
			stall = 0
		}
		return st.withImpatience(impatience - change).withStall(stall), blockers{}
	}

	by := s.findBlockers(neighbours, heading)
	narrow := (by.solid || by.standing || by.crossing) && s.tooNarrowToPass(heading, me.radius+by.maxRadius)
	stall := min(st.stall()+1, by.minStall+1, maxStall)
	if by.queueBlocked || by.solid && narrow {
		stall = blockedBySolid
	}
	queueMoves := stall <= st.stall() || float32(float32(by.minStall)*seconds) < queueMovingSeconds
	s.out.Queued.SetIf(me.row, queueMoves && stall < maxStall && !by.solid)
	s.out.Settled.SetIf(me.row, heldUp && s.settles(&by, toGo, impatience))

	ceiling, stalledSeconds := queueImpatience, float32(float32(stall)*seconds)
	halted := s.part.moved(me.row).near(vec{}, float32(me.speed*heldUpProgress))
	switch {
	case stall == blockedBySolid:
		// Nobody gets past a solid, so to squeeze would only stir the queue.
	case (by.standing || by.crossing) && narrow:
		// There is no room to go round, so it starts to squeeze in half the time.
		ceiling, change = maxImpatience, 2*change
	case by.overlapping && impatience > committedImpatience,
		by.crossing && stalledSeconds > deadlockSeconds,
		by.standing && (halted && !s.part.Pressing.Has(me.row) || stalledSeconds > goRoundSeconds):
		ceiling = maxImpatience
	case by.standing, by.crossing, by.endsLeft, by.endsRight:
		ceiling = squeezeImpatience
	case by.solid:
		ceiling = pushImpatience
	}
	impatience = min(max(ceiling, impatience-change), max(impatience+change, queueImpatience))
	return st.withStall(stall).withImpatience(impatience), by
}
