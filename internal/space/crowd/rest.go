package crowd

import "github.com/throng/throng/internal/base/batch"

// A walker that is jammed deep in a queue rests: it keeps exactly still, and nothing pushes it. On every
// second turn to steer it checks whether the one ahead has moved, and wakes if so. A long queue therefore
// does not jitter and costs little, and it stops and goes in waves.

const (
	// A walker is jammed if it has jamContacts contacts and no priority, and has moved by under jamProgress
	// of its step. Six equal circles surround one, so five leave it no way out.
	jamContacts, jamProgress = 5, 0.5
	// A walker whose stall is below headStall is at the head of its queue. It is never jammed, because fewer
	// would get through if it looked less far or rested.
	headStall = 4
	// maxSpreadImpatience is the most impatience that a walker takes over from its neighbours. It is only a
	// little above queueImpatience, so it keeps a few ranks awake and makes nobody squeeze.
	maxSpreadImpatience = queueImpatience + 6
	// restProgress is the share of its step below which a walker may start to rest, so that it does not stop with a jolt.
	restProgress = 0.15
	// A walker is close behind another that is within the angle whose cosine is behindCos, about 41 degrees,
	// and within a gap of behindRadii of its own radii.
	behindCos, behindRadii = 0.75, 1
)

func (s *Solver) jammed(i uint8, speed float32) bool {
	st := steering(s.part.Steering[i])
	return s.contactCounts[i] >= jamContacts && st.priority() == 0 && st.stall() >= headStall &&
		s.part.moved(i).near(vec{}, float32(speed*jamProgress))
}

// resting selects the walkers that rest.
func (p *Part) resting() batch.Mask { return batch.AllBits(p.Walking, p.Steering, uint32(restMark)) }

// holdResting keeps the rows that rest still. Their contacts are not searched for, so they count as still jammed.
func (s *Solver) holdResting(rows batch.Mask) {
	batch.FillFloats(rows, s.part.MovedX, 0)
	batch.FillFloats(rows, s.part.MovedY, 0)
	batch.FillWords(rows, &s.contactCounts, jamContacts)
}

// tryToRest lets self rest until its next turn, if it is jammed close behind a walker that is held up.
//
// To let someone through, a queue must give way several bodies deep. So a walker takes over the impatience
// of its neighbours, and stays awake while that is above queueImpatience. It falls on each turn, so it
// spreads only a few bodies from its source.
func (s *Solver) tryToRest(st steering, neighbours []uint32, heading vec) (next steering, rests bool) {
	me := &s.self
	if !s.jammed(me.row, me.speed) {
		return st, false
	}
	q := s.queueAround(neighbours, heading)
	if impatience := max(st.impatience(), min(q.impatience, maxSpreadImpatience)); impatience > queueImpatience {
		return st.withImpatience(impatience), false
	}
	if q.obstructed || !q.closeBehind || q.minStall < headStall || s.part.moved(me.row).dot(heading) > float32(me.speed*restProgress) {
		return st, false
	}
	// Only the head of the queue, which does not rest, can find that it is stuck.
	s.out.Queued.Set(me.row)
	return (restMark | smoothed).withStall(min(min(st.stall(), q.minStall)+1, maxStall-1)).withImpatience(queueImpatience), true
}

// queue sums up the neighbours of a walker that is jammed.
type queue struct {
	// closeBehind is set if it is close behind a body that is held up, and obstructed if a neighbour stands
	// or is blockedBySolid.
	closeBehind, obstructed bool
	// minStall is the least among those ahead. impatience is the greatest among all, and a walker that goes
	// another way counts as having maxSpreadImpatience.
	minStall, impatience int
}

// queueAround runs for most walkers of a large jam, so it tests positions without branches, which would mispredict.
func (s *Solver) queueAround(neighbours []uint32, heading vec) queue {
	me, closeBehind, q := &s.self, 0, queue{minStall: blockedBySolid}
	for _, slot := range neighbours {
		b := &s.bodies[slot]
		switch {
		case slot == me.slot:
			continue
		case !b.is(walks) || b.steering.stall() == blockedBySolid:
			q.obstructed = true
		case !b.goesSameWay(heading):
			q.impatience = maxSpreadImpatience
		}
		offset := vec{s.xs[slot], s.ys[slot]}.minus(me.at)
		ahead, distanceSq, reach := offset.dot(heading), offset.dot(offset), b.radius+float32(me.radius*(1+behindRadii))
		inFront := oneIf(ahead > 0)
		// For a body that is not in front, the mask sets every bit of the stall.
		q.minStall = min(q.minStall, b.steering.stall()|(inFront-1)&blockedBySolid)
		q.impatience = max(q.impatience, b.steering.impatience())
		closeBehind |= inFront &
			oneIf(float32(ahead*ahead) > float32(distanceSq*(behindCos*behindCos))) &
			oneIf(distanceSq < float32(reach*reach)) &
			oneIf(b.velocity.dot(heading) < float32(me.speed*heldUpProgress))
	}
	q.closeBehind = closeBehind != 0
	return q
}
