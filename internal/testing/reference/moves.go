package reference

import (
	"cmp"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/space/nav"
)

func canMove(def defs.Target) bool {
	_, fixed := def.(defs.Point)
	return !fixed
}

// stateless is a move that keeps nothing but its entry.
func stateless(run step) blueprint { return entered(func() step { return run }) }

func (c *compiler) moveTo(d defs.MoveTo) blueprint {
	g, target, follows := c.gait(d.Gait, d.Tolerance), c.destination(d.Target), canMove(d.Target)
	walk := func(a *actor, to ref, fresh bool) result {
		g := g.touching(a, to)
		needsSight := *cmp.Or(d.RequireLineOfSight, new(to.actor != nil))
		if !to.ok {
			return failed
		}
		there := gap(a.ref(), to) <= g.tolerance
		g.tolerance += radii(a.ref(), to)
		place := a.terrain().Arrival(a.at, to.at)
		if to.building() == nil && place != to.at {
			g.tolerance = nav.ToleranceLeft(g.tolerance, to.at, place)
			there = there || distance(a.at, place) <= g.tolerance
		}
		if there && (!needsSight || a.w.sees(a.ref(), to)) {
			return succeeded
		}
		aim := g.aim(a, to, fresh)
		if to.building() == nil {
			aim = place
		}
		outcome, _ := g.head(a, aim, follows, fresh)
		return outcome
	}
	watches := c.behavior.goalType != nil && resolve.MustLive(d.Target, c.behavior.goalType.def)
	return entered(func() step {
		var seenAlive bool
		return func(a *actor, fresh bool) result {
			to := target(a)
			dead := watches && to.ok && to.actor.isDead()
			if seenAlive = !fresh && (seenAlive || !dead); seenAlive && dead {
				return failed
			}
			return walk(a, to, fresh)
		}
	})
}

func (c *compiler) moveAway(d defs.MoveAway) blueprint {
	g, threat, wanted := c.gait(d.Gait, 0), c.fromEntry(d.From), c.number(d.Distance)
	return entered(func() step {
		var safe, far float32
		return func(a *actor, fresh bool) result {
			if a.isBuilding() {
				return failed
			}
			m, from := &a.mover, threat(a)
			from.at, _ = nearestPoints(from, a.ref(), 0)
			if fresh && from.ok {
				safe, far = wanted(a), 0
				if safe > 0 {
					safe = fmath.Add(safe, radii(a.ref(), from))
				}
			}
			if !from.ok || distance(a.at, from.at) >= safe {
				return resultOf(from.ok)
			}
			if fresh {
				g.begin(a)
			}
			flight := func() nav.Flight {
				return nav.Flight{Terrain: a.terrain(), Scratch: &a.w.scratch, Threat: from.at, Safe: safe, Far: far,
					Heading: nav.HeadingOf(m.State, m.cornered), Waypoint: m.Waypoint}
			}
			f, reach := flight(), g.reach(a)
			if g.stuck(a, f.Aim(a.at), reach) {
				return failed
			}
			f = flight()
			step, passes := f.Step(a.at, reach, nav.News{Bumped: m.bumped, Review: a.inReview()})
			m.step, m.moving, m.bumped, far = step, true, false, f.Far
			m.State, m.Wants, m.cornered, m.Waypoint = f.Heading.State(), nav.NoCorridor, f.Heading == nav.Cornered, f.Waypoint
			if passes {
				g.passed(a)
			}
			return running
		}
	})
}

func (c *compiler) wander(d defs.Wander) blueprint {
	g, radius := c.gait(d.Gait, 0.1), c.number(d.Radius)
	around := c.ontoMap(d.Around, c.target(cmp.Or(d.Around, defs.Target(defs.Self{}))))
	return leaf(func() step {
		var to grid.Point
		return func(a *actor, fresh bool) result {
			if fresh {
				middle := around(a)
				if !middle.ok {
					return failed
				}
				g.begin(a)
				to = a.somewhereNear(middle.at, radius(a), d.Salt)
			}
			if g.arrived(a, to) {
				return succeeded
			}
			outcome, _ := g.walk(a, to, false)
			return outcome
		}
	})
}

// somewhereNear draws a place that the agent can reach. It halves the radius after every six misses.
func (a *actor) somewhereNear(middle grid.Point, radius float32, salt uint64) grid.Point {
	if !a.terrain().Fits(a.terrain().NearestFit(a.at)) {
		return a.terrain().Exit(a.at)
	}
	longest := fmath.Mul(radius, 2)
	for draw := uint32(0); draw < 48; radius = fmath.Mul(radius, 0.5) {
		for range 6 {
			x, y := fmath.Between(-1, 1, a.random(salt, draw)), fmath.Between(-1, 1, a.random(salt, draw+1))
			to := grid.Point{X: fmath.Add(middle.X, fmath.Mul(x, radius)), Y: fmath.Add(middle.Y, fmath.Mul(y, radius))}
			draw += 2
			if fmath.Length2(x, y) <= 1 && a.terrain().WandersTo(&a.w.scratch, a.at, middle, to, longest) {
				return to
			}
		}
	}
	return a.at
}

func (c *compiler) face(d defs.Face) blueprint {
	target := c.fromEntry(d.Target)
	return stateless(func(a *actor, _ bool) result {
		to := target(a)
		if !to.ok {
			return failed
		}
		if x, y, _ := fmath.Steer(a.at.X, a.at.Y, to.at.X, to.at.Y, 1); x != 0 || y != 0 {
			a.mover.turn, a.mover.turning = grid.Point{X: x, Y: y}, true
		}
		if d.Hold {
			return running
		}
		return succeeded
	})
}
