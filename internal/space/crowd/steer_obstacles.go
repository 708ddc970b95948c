package crowd

import (
	"math/bits"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

const (
	// passingMargin widens an obstacle, so that walkers plan to pass with a little room and not to graze.
	passingMargin = 1.05
	// minTangentShare is the least tangentSq, as a share of the squared sum of the radii. It keeps the
	// urgency of an obstacle that is touched finite.
	minTangentShare = 0.2
	// depthPenalty is the penalty for heading straight at an obstacle that is touched. depthFalloff lowers
	// it with distance, so that the near obstacles decide.
	depthPenalty, depthFalloff = 1.1, 0.033
	// A walker that crosses is expected to return by returnShare from its velocity to its step, because
	// its swerve will not last.
	returnShare = 0.35
	// Walkers count toward priority within a distance whose square is priorityRangeSq times that of the sum
	// of the radii. That takes in about two rings of bodies.
	priorityRangeSq = 7
	// At pushImpatience a standing body weighs 1/(1 + standingDiscount) as an obstacle, so the walker goes
	// at it and it steps aside.
	standingDiscount = 8.0
)

// obstacleSummary is what steer needs to know of all the obstacles together.
type obstacleSummary struct {
	// stepCollides is set if the step would hit an obstacle, and oncoming if one ahead comes the other way.
	stepCollides, oncoming bool
	// near counts the walkers within the range of priority, and crossing those of them that go another way.
	near, crossing int
	// solid is set if an obstacle is solid.
	solid bool
}

// obstacle8 is up to eight obstacles, in the walker's frame: x is ahead of it and y to its right.
type obstacle8 struct {
	atX, atY, velocityX, velocityY floats8
	// tangentSq is the square of the distance from the walker to where it would graze the obstacle.
	tangentSq floats8
	// These weigh an obstacle in the two measures of sampleCollisions.
	urgencyWeight, depthWeight floats8
	// These have a bit for each lane. used marks the obstacles, and the others count only where it is set.
	// mayEndWalk marks those for which walkEndsAt has to be asked.
	used, stepCollides, oncoming, near, crossing, solid, mayEndWalk uint8
}

// sweep intersects a relative velocity with the circle of an obstacle. closing is positive if the two come
// nearer, and the discriminant if they then collide.
func (o *obstacle8) sweep(lane int, relative vec) (closing, discriminant float32) {
	closing = fmath.Max(relative.dot(vec{o.atX[lane], o.atY[lane]}), 0)
	return closing, float32(closing*closing) - float32(relative.dot(relative)*o.tangentSq[lane])
}

// observer is what turning a neighbour into an obstacle needs to know of the walker.
type observer struct {
	at, heading, dest   vec
	radius, mass, speed float32
	// toGo is the distance to the destination.
	toGo float32
	// Another walker crosses if its step along the heading is below crossingBelow, and is oncoming below oncomingBelow.
	crossingBelow, oncomingBelow float32
	squeezeScale, standingWeight float32
	ref, target                  uint32
}

// obstacleList is the obstacles of self, in groups of eight. The three lists are equally long.
type obstacleList struct {
	slots  []words8
	bodies []body8
	groups []obstacle8
}

// resize makes the lists just long enough for a number of bodies.
func (l *obstacleList) resize(bodies int) {
	n := (bodies + 7) / 8
	l.slots, l.bodies, l.groups = resize(l.slots, n), resize(l.bodies, n), resize(l.groups, n)
}

// findObstacles turns the neighbours of self into obstacles. It leaves out those at which the walk ends,
// and those that stand beyond the destination.
func (s *Solver) findObstacles(neighbours []uint32, heading vec, toGo float32, st steering) (sum obstacleSummary) {
	me, list := &s.self, &s.obstacles
	if list.resize(len(neighbours)); len(neighbours) == 0 {
		return sum
	}
	// Spare lanes hold self, which is never an obstacle.
	list.slots[len(list.slots)-1] = splat(me.slot)
	for n, slot := range neighbours {
		list.slots[n>>3][n&7] = slot
	}
	var w observer
	w.at, w.heading, w.dest, w.toGo = me.at, heading, s.part.dest(me.row), toGo
	w.radius, w.mass, w.speed, w.ref, w.target = me.radius, me.mass, me.speed, me.ref, s.part.Target[me.row]
	w.crossingBelow, w.oncomingBelow, w.squeezeScale = me.speed*sameWayCos, me.speed*-0.5, squeezeScale(st.impatience())
	w.standingWeight = 1 / (1 + float32(float32(min(st.impatience(), pushImpatience))*float32(standingDiscount/pushImpatience)))
	if batch.AVX2 {
		gatherAVX2(&s.index, list.slots, &list.bodies[0])
		setObstaclesAVX2(&w, list.bodies, &list.groups[0])
	} else {
		clear(list.groups)
		for n, slot := range neighbours {
			s.setObstacle(&w, slot, &list.groups[n>>3], n&7)
		}
	}

	for n := range list.groups {
		o := &list.groups[n]
		for lanes := o.mayEndWalk & o.used; lanes != 0; lanes &= lanes - 1 {
			lane := bits.TrailingZeros8(lanes)
			if slot := list.slots[n][lane]; s.walkEndsAt(me.body, &s.bodies[slot], me.at, vec{s.xs[slot], s.ys[slot]}) {
				o.used &^= 1 << lane
			}
		}
		sum.stepCollides = sum.stepCollides || o.stepCollides&o.used != 0
		sum.oncoming = sum.oncoming || o.oncoming&o.used != 0
		sum.solid = sum.solid || o.solid&o.used != 0
		sum.near += bits.OnesCount8(o.near & o.used)
		sum.crossing += bits.OnesCount8(o.near & o.crossing & o.used)
	}
	return sum
}

// setObstacle puts a neighbour in a lane of a group of obstacles.
func (s *Solver) setObstacle(w *observer, slot uint32, o *obstacle8, lane int) {
	b, bit := &s.bodies[slot], func(on bool) uint8 { return uint8(oneIf(on)) << lane }
	offset, velocity := vec{s.xs[slot], s.ys[slot]}.minus(w.at).toFrame(w.heading), vec{}
	distanceSq, minDist, weight := offset.dot(offset), w.radius+b.radius, float32(1)
	switch {
	case b.ref == w.ref:
		return
	case b.is(walks):
		step := b.step.vec().toFrame(w.heading)
		crossing := step.x < w.crossingBelow
		o.crossing |= bit(crossing)
		o.near |= bit(distanceSq < float32(float32(minDist*minDist)*priorityRangeSq))
		o.oncoming |= bit(offset.x > 0) & bit(step.x < w.oncomingBelow)
		velocity = b.velocity.toFrame(w.heading)
		velocity = velocity.plus(step.minus(velocity).times(float32(float32(oneIf(crossing)) * returnShare)))
	case offset.x > w.toGo+float32(minDist*0.5):
		return
	case !b.is(solid):
		weight = w.standingWeight
	}
	if !b.is(solid) {
		minDist, weight = float32(minDist*w.squeezeScale), float32(weight*float32(w.squeezeScale*w.squeezeScale))
	}
	if !b.is(fixed) {
		// A lighter body will do most of the avoiding, so it weighs less.
		mass := s.mass(b)
		weight = float32(weight * fmath.Min(float32(2*mass)/(mass+w.mass), 1))
	}
	minDist = float32(minDist * passingMargin)
	minDistSq := float32(minDist*minDist) + minRadius*minRadius
	tangentSq := fmath.Max(distanceSq-minDistSq, float32(minDistSq*minTangentShare))
	o.atX[lane], o.atY[lane], o.velocityX[lane], o.velocityY[lane] = offset.x, offset.y, velocity.x, velocity.y
	o.tangentSq[lane], o.urgencyWeight[lane] = tangentSq, weight/tangentSq
	o.depthWeight[lane] = float32(weight*(depthPenalty*penaltyUnits)) / (minDistSq + float32(tangentSq*depthFalloff))
	_, discriminant := o.sweep(lane, vec{w.speed, 0}.minus(velocity))
	o.used |= bit(true)
	o.stepCollides |= bit(discriminant > 0)
	o.solid |= bit(b.is(solid))
	o.mayEndWalk |= bit(b.id == w.target || !b.is(walks))
}
