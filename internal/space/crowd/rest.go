package crowd

import "github.com/throng/throng/internal/base/batch"

// A walker that is hemmed in by a queue rests: it keeps exactly still, nothing pushes it, and it only looks
// now and then whether the queue has moved up. So a long queue neither seethes nor costs much.

const (
	// A walker is hemmed in if it has hemmedIn contacts and no rank, and has moved by under hemmedShare of its step.
	hemmedIn, hemmedShare = 5, 0.5
	// headWait is the wait below which a walker is at the head of its queue. There it takes all its care, or fewer would get through.
	headWait = 4
	// roused is the most impatience that a walker catches from others.
	roused = hindered + 6
	// restShare is the share of its step below which a walker may come to rest.
	restShare = 0.15
	// A walker is behind another that is straight ahead, within the angle that has the cosine inLine, and
	// within a gap of closeUp in its own radii.
	inLine, closeUp = 0.75, 1
)

func (m *Solver) hemmed(i uint8, pace float32) bool {
	t := temper(m.part.Steering[i])
	return m.touched[i] >= hemmedIn && t.rank() == 0 && t.wait() >= headWait && m.part.taken(i).near(vec{}, float32(pace*hemmedShare))
}

// resting selects the walkers that rest.
func (p *Part) resting() batch.Mask { return batch.AllBits(p.Walking, p.Steering, uint32(atRest)) }

// queue is what a walker that is hemmed in finds about it.
type queue struct {
	// behind is set if it is close behind one that is held up, and mixed if someone stands or is barred by a solid.
	behind, mixed bool
	// wait is the least among those ahead, and unrest the most impatience. One who goes another way counts as roused.
	wait, unrest int
}

func (m *Solver) queue(found []uint32, heading vec) queue {
	s, behind, q := &m.self, 0, queue{wait: barred}
	for _, slot := range found {
		b := &m.bodies[slot]
		switch {
		case slot == s.slot:
			continue
		case !b.is(walks) || b.temper.wait() == barred:
			q.mixed = true
		case !b.goes(heading):
			q.unrest = roused
		}
		offset := vec{m.xs[slot], m.ys[slot]}.minus(s.at)
		ahead, distance2, reach := offset.dot(heading), offset.dot(offset), b.radius+float32(s.radius*(1+closeUp))
		front := count(ahead > 0)
		q.wait, q.unrest = min(q.wait, b.temper.wait()|(front-1)&barred), max(q.unrest, b.temper.impatience())
		behind |= front & count(float32(ahead*ahead) > float32(distance2*(inLine*inLine))) & count(distance2 < float32(reach*reach)) &
			count(b.course.dot(heading) < float32(s.pace*heldShare))
	}
	q.behind = behind != 0
	return q
}

// rest lets the walker rest until its next look, if it can. Whether the queue moves is for those at its
// head to find out, who do not rest.
//
// To let someone through, a queue must give way several deep. So unrest is catching, and wanes from each
// to the next as impatience does.
func (m *Solver) rest(t temper, found []uint32, heading vec) (next temper, rests bool) {
	s := &m.self
	if !m.hemmed(s.i, s.pace) {
		return t, false
	}
	q := m.queue(found, heading)
	if unrest := max(t.impatience(), min(q.unrest, roused)); unrest > hindered {
		return t.withImpatience(unrest), false
	}
	if q.mixed || !q.behind || q.wait < headWait || m.part.taken(s.i).dot(heading) > float32(s.pace*restShare) {
		return t, false
	}
	m.out.Queued.Set(s.i)
	return (atRest | eased).withWait(min(min(t.wait(), q.wait)+1, longestWait-1)).withImpatience(hindered), true
}
