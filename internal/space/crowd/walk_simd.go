package crowd

import "github.com/throng/throng/internal/base/batch"

// maxGroupNeighbours and maxGroupPush, in tiles, keep the fixed-point sums of walkAVX2 within 32 bits.
// A walker that exceeds either is left to the Go code.
const (
	maxGroupNeighbours = 32
	maxGroupPush       = 3
)

// walker8 is a group of eight walkers, one in each lane. walkAVX2 does findContacts, pushedVelocity and
// clampToLimits for them all at once.
type walker8 struct {
	// Entry 0 has the walkers, and entry k the k-th neighbour of each. A walker that has no more
	// neighbours is padded with itself, which is never a contact.
	bodies [1 + maxGroupNeighbours]body8
	slots  [1 + maxGroupNeighbours]words8

	stepX, stepY, speed, contactGap floats8
	// lastX and lastY are the move that a walker must not turn back from.
	lastX, lastY, destX, destY      floats8
	separationScale, maxPushedSpeed floats8
	target                          words8

	// These are the scratch of the assembly.
	HeadingX, HeadingY      floats8
	Impatience              words8
	Collisions, Separations pushSum8
	Limits                  [maxGroupNeighbours]limit8

	// The rest are results. fallback and deflected have a bit for each lane. A lane falls back to the Go
	// code if it meets a rare case that the assembly leaves out, and its other results then mean nothing.
	moveX, moveY        floats8
	contacts            words8
	fallback, deflected uint32
}

// pushSum8 is a pushSum in each lane.
type pushSum8 struct{ X, Y, Shares words8 }

// limit8 is the normal and the limit of a contact in each lane. Both are 0 where there is no contact.
type limit8 struct{ X, Y, Limit floats8 }

// walkInGroups is walk for rows whose queries have been run, eight at a time. It does not move the rows
// that turn out to be alone, nor the remaining ones, which need the Go code.
func (s *Solver) walkInGroups(rows batch.Mask) (alone, remaining batch.Mask) {
	p, g, tmp := s.part, &s.group, &s.scratch
	if !batch.AVX2 || s.FrameTicks > 1 {
		return alone, rows
	}
	var list batch.List
	var solved, deflected batch.Mask
	for order := s.sortByNeighbours(rows, &list); len(order) > 0; {
		members := order[:min(len(order), 8)]
		order = order[len(members):]
		neighbours := s.loadGroup(members)
		gatherAVX2(&s.index, g.slots[:1+neighbours], &g.bodies[0])
		walkAVX2(g, neighbours)
		for lane, i := range members {
			lane &= 7
			tmp.moveX[i], tmp.moveY[i], s.contactCounts[i] = g.moveX[lane], g.moveY[lane], g.contacts[lane]
			solved.SetIf(i, g.fallback>>lane&1 == 0)
			deflected.SetIf(i, g.deflected>>lane&1 != 0)
		}
	}

	alone = batch.Is(solved, &s.contactCounts, 0)
	pushed := solved.AndNot(alone)
	for _, i := range s.moveFreely(pushed, &tmp.moveX, &tmp.moveY) {
		at := vec{p.X[i], p.Y[i]}
		end, hitWall := p.terrain(i).Slide(at.point(), at.plus(vec{tmp.moveX[i], tmp.moveY[i]}).point())
		if hitWall {
			// A slide along a wall must be checked against the contacts, which only the Go code keeps.
			pushed.Clear(i)
		} else if !s.HostMoves {
			p.X[i], p.Y[i] = end.X, end.Y
		}
	}
	batch.CopyFloats(pushed, p.MovedX, &tmp.moveX)
	batch.CopyFloats(pushed, p.MovedY, &tmp.moveY)
	for _, i := range pushed.Rows(&list) {
		p.Steering[i] |= uint32(smoothed)
	}
	s.out.Deflected.Add(deflected.And(pushed))
	return alone, rows.AndNot(pushed).AndNot(alone)
}

// sortByNeighbours lists the rows that fit in a group by their number of neighbours, so that a group needs
// little padding.
func (s *Solver) sortByNeighbours(rows batch.Mask, order *batch.List) []uint8 {
	const tooMany = maxGroupNeighbours + 1
	var list batch.List
	var starts [tooMany + 2]uint16
	unsorted, counts := rows.Rows(&list), &s.queries.count
	for _, i := range unsorted {
		starts[min(counts[i], tooMany)+1]++
	}
	for n := range tooMany {
		starts[n+1] += starts[n]
	}
	for _, i := range unsorted {
		next := &starts[min(counts[i], tooMany)]
		order[uint8(*next)] = i
		*next++
	}
	return order[:starts[maxGroupNeighbours]]
}

// loadGroup puts up to eight rows in the lanes of the group. The last row must have the most neighbours,
// and their number is returned.
func (s *Solver) loadGroup(rows []uint8) (neighbours int) {
	p, g, q := s.part, &s.group, &s.queries
	for lane := range 8 {
		g.slots[0][lane] = s.rowSlots[rows[min(lane, len(rows)-1)]]
	}
	neighbours = int(q.count[rows[len(rows)-1]])
	table := g.slots[1:][:neighbours]
	for k := range table {
		table[k] = g.slots[0]
	}
	g.fallback = 0
	for lane, i := range rows {
		lane &= 7
		for k, slot := range q.answer(i) {
			table[k][lane] = slot
		}
		speed, smoothing := s.speeds[i], float32(oneIf(steering(p.Steering[i])&smoothed != 0))
		g.stepX[lane], g.stepY[lane], g.speed[lane], g.contactGap[lane] = p.StepX[i], p.StepY[i], speed, s.contactGaps[i]
		g.lastX[lane], g.lastY[lane] = p.MovedX[i]*smoothing, p.MovedY[i]*smoothing
		g.destX[lane], g.destY[lane], g.target[lane] = p.DestX[i], p.DestY[i], p.Target[i]
		g.separationScale[lane], g.maxPushedSpeed[lane] = separationScale(speed, s.stepSeconds(p, i)), maxPushedSpeed(speed, p.radius(i))
		g.fallback |= uint32(oneIf(speed < minSpeed)|oneIf(speed >= maxLength)) << lane
	}
	return neighbours
}
