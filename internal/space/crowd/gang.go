package crowd

import (
	"github.com/throng/throng/internal/base/batch"
)

const (
	// mostLayers and greatestShove keep the sums of a gang's pushes within 32 bits.
	mostLayers    = 32
	greatestShove = 3
)

// gang is eight walkers, one in each lane, for which gangAVX2 does touch, giveWay and confine. A layer has
// one neighbour of each, or the walker itself once it has no more.
type gang struct {
	// bodies has the walkers, and then the layers.
	bodies [1 + mostLayers]eight
	slots  [1 + mostLayers]words8

	stepX, stepY, pace, within floats8
	// lastX and lastY are the move that a walker must not turn back from.
	lastX, lastY, goalX, goalY floats8
	drift, fastest             floats8
	quarry                     words8

	// Only the assembly uses these.
	HeadingX, HeadingY floats8
	Impatience         words8
	Shoves, Nudges     sums
	Limits             [mostLayers]limit

	moveX, moveY floats8
	contacts     words8
	// These have a bit for each lane. The move of one that is unusual is void.
	unusual, jostled uint32
}

// sums is the pushes on a gang.
type sums struct{ X, Y, Shares words8 }

// limit is the direction of a layer's contacts, and the room toward them. Both are 0 where there is none.
type limit struct{ X, Y, Room floats8 }

// walkInGangs is walk for rows whose neighbours have been listed. It leaves those that turn out to touch
// nobody, and some others.
func (m *Solver) walkInGangs(rows batch.Mask) (alone, others batch.Mask) {
	p, g, v := m.part, &m.gang, &m.sieve
	if !batch.AVX2 || m.FrameTicks > 1 {
		return alone, rows
	}
	var list batch.List
	var usual, jostled batch.Mask
	for order := m.byCompany(rows, &list); len(order) > 0; {
		lanes := order[:min(len(order), 8)]
		order = order[len(lanes):]
		layers := m.muster(lanes)
		fetchAVX2(&m.index, g.slots[:1+layers], &g.bodies[0])
		gangAVX2(g, layers)
		for lane, i := range lanes {
			lane &= 7
			v.moveX[i], v.moveY[i], m.touched[i] = g.moveX[lane], g.moveY[lane], g.contacts[lane]
			usual.SetIf(i, g.unusual>>lane&1 == 0)
			jostled.SetIf(i, g.jostled>>lane&1 != 0)
		}
	}

	alone = batch.Is(usual, &m.touched, 0)
	touching := usual.AndNot(alone)

	// To go along a wall takes the contacts again.
	for _, i := range m.advance(touching, &v.moveX, &v.moveY).Rows(&list) {
		at := vec{p.X[i], p.Y[i]}
		end, bumped := p.Terrain.Slide(at.point(), at.plus(vec{v.moveX[i], v.moveY[i]}).point())
		if bumped {
			touching.Clear(i)
		} else if !m.HostMoves {
			p.X[i], p.Y[i] = end.X, end.Y
		}
	}
	batch.CopyFloats(touching, p.MovedX, &v.moveX)
	batch.CopyFloats(touching, p.MovedY, &v.moveY)
	for _, i := range touching.Rows(&list) {
		p.Steering[i] |= uint32(eased)
	}
	m.out.Deflected.Add(jostled.And(touching))
	return alone, rows.AndNot(touching).AndNot(alone)
}

// byCompany lists the rows that a gang can take, by their number of neighbours, so that its lanes are about equally long.
func (m *Solver) byCompany(rows batch.Mask, order *batch.List) []uint8 {
	const unfit = mostLayers + 1
	var list batch.List
	var starts [unfit + 2]uint16
	unsorted, counts := rows.Rows(&list), &m.nearby.count
	for _, i := range unsorted {
		starts[min(counts[i], unfit)+1]++
	}
	for n := range unfit {
		starts[n+1] += starts[n]
	}
	for _, i := range unsorted {
		next := &starts[min(counts[i], unfit)]
		order[uint8(*next)] = i
		*next++
	}
	return order[:starts[mostLayers]]
}

// muster puts some rows in the lanes of the gang, and counts its layers. The last has the most neighbours.
func (m *Solver) muster(rows []uint8) (layers int) {
	p, g, n := m.part, &m.gang, &m.nearby
	for lane := range 8 {
		g.slots[0][lane] = m.own[rows[min(lane, len(rows)-1)]]
	}
	layers = int(n.count[rows[len(rows)-1]])
	table := g.slots[1:][:layers]
	for k := range table {
		table[k] = g.slots[0]
	}
	g.unusual = 0
	for lane, i := range rows {
		lane &= 7
		for k, slot := range n.listed(i) {
			table[k][lane] = slot
		}
		pace, easing := m.paces[i], float32(count(temper(p.Steering[i])&eased != 0))
		g.stepX[lane], g.stepY[lane], g.pace[lane], g.within[lane] = p.StepX[i], p.StepY[i], pace, m.gaps[i]
		g.lastX[lane], g.lastY[lane] = p.MovedX[i]*easing, p.MovedY[i]*easing
		g.goalX[lane], g.goalY[lane], g.quarry[lane] = p.DestX[i], p.DestY[i], p.Target[i]
		g.drift[lane], g.fastest[lane] = drifting(pace, m.seconds(p, i)), fastest(pace, p.radius(i))
		g.unusual |= uint32(count(pace < leastPace)|count(pace >= longest)) << lane
	}
	return layers
}
