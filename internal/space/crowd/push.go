package crowd

import "github.com/throng/throng/internal/base/fmath"

// A walker gets two kinds of push from its contacts. A collision push takes out the part of its velocity
// that would close a gap too fast. A separation push keeps walkers a little apart before they collide.

const (
	// closingShare is how much of a gap two walkers may close in a tick, and partingShare how much of an
	// overlap they undo. Both are below 1, so that a contact is resolved over several ticks, without a jolt.
	closingShare = 0.7
	partingShare = 0.3
	// separationGap is the gap, in radii, below which walkers separate. Without it a jam packs solid.
	separationGap = 0.25
	// separationSpeed is how fast, in steps, walkers that touch move apart. sidestepSpeed is how fast they
	// move round each other when they meet head on. It is the greater, so that they pass and do not just rebound.
	separationSpeed, sidestepSpeed = 0.8, 1.5
	// sidestepBias is how far to its right a walker can have another, as a sine, and still pass it on the
	// right. So two that meet nearly head on choose the same rule.
	sidestepBias = 0.36
	// These are the sums of shares up to which each kind of push counts in full. One collision push already
	// resolves its contact, while separation is meant to add up in a dense crowd.
	maxSeparationShares, maxCollisionShares = 8, 1
)

// pushSum adds up the pushes on a body, each weighted by the body's share of it.
type pushSum struct{ x, y, shares fixedSum }

func (p *pushSum) add(push vec, share float32) {
	push = push.times(share)
	p.x.add(push.x)
	p.y.add(push.y)
	p.shares.add(share)
}

// total is scaled down if the shares add up to more than maxShares, since so many pushes would overshoot together.
func (p *pushSum) total(maxShares float32) vec {
	return vec{p.x.value(), p.y.value()}.times(maxShares / fmath.Max(p.shares.value(), maxShares))
}

// pushedVelocity is the velocity of self after the pushes of its contacts.
func (s *Solver) pushedVelocity() vec {
	me := &s.self
	var collisions, separations pushSum
	for n := range s.contacts {
		c := &s.contacts[n]
		if c.endsAtMe && !c.endsMyWalk {
			// A walker does not push the one that it walks to.
			continue
		}
		share := float32(1)
		if c.is(walks) && !c.endsMyWalk {
			share = c.share
			s.separate(c, &separations)
		}
		allowed := fmath.Max(float32(c.gap*closingShare), float32(c.gap*partingShare))
		if excess := me.velocity.minus(c.velocity).dot(c.normal) - allowed; excess > 0 {
			collisions.add(c.normal.times(-excess), share)
		}
	}
	separation := separations.total(maxSeparationShares).times(separationScale(me.speed, s.stepSeconds(s.part, me.row)))
	return me.velocity.plus(separation).plus(collisions.total(maxCollisionShares)).clampLength(maxPushedSpeed(me.speed, me.radius))
}

// separationScale turns a separation push into tiles, for a step that takes some seconds. Smoothing
// carries most of a move over to the next tick, so each tick adds only the share that smoothing takes away.
func separationScale(speed, seconds float32) float32 {
	return float32(speed*seconds) / (smoothSeconds + seconds)
}

// maxPushedSpeed keeps a pushed walker to its own speed. One that hardly moves can still be pushed an
// eighth of its radius.
func maxPushedSpeed(speed, radius float32) float32 { return max(speed, float32(radius*0.125)) }

// separate pushes self away from another walker, harder if that one is ahead, and round it if it is oncoming.
func (s *Solver) separate(c *contact, separations *pushSum) {
	me := &s.self
	strength := 1 - fmath.Max(c.gap, 0)/float32(fmath.Min(me.radius, c.radius)*separationGap)
	if strength <= 0 || me.speed < minSpeed {
		return
	}
	heading := me.step.times(1 / me.speed)
	ahead := heading.dot(c.normal)
	push := c.normal.times(float32(-separationSpeed * (1 + float32(ahead*0.5))))
	if oncoming := -c.step.vec().dot(heading) / me.speed; oncoming > 0 && ahead > 0 {
		tangent := c.normal.right()
		if tangent.dot(heading) < -sidestepBias {
			tangent = tangent.times(-1)
		}
		push = push.plus(tangent.times(float32(sidestepSpeed*ahead) * fmath.Min(oncoming, 1)))
	}
	separations.add(push.times(strength), c.share)
}
