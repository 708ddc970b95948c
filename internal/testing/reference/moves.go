package reference

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

func canMove(def defs.Target) bool {
	_, fixed := def.(defs.Point)
	return !fixed
}

// stateless is a lasting leaf that keeps nothing of its own.
func stateless(run step) blueprint { return leaf(func() step { return run }) }

func (c *compiler) moveTo(d defs.MoveTo) blueprint {
	g, target, follows := c.gait(d.Gait, d.Tolerance), c.target(d.Target), canMove(d.Target)
	return stateless(func(a *actor, fresh bool) result {
		to := target(a)
		if !to.ok || g.arrived(a, to.at) {
			return resultOf(to.ok)
		}
		return g.head(a, to.at, follows, fresh)
	})
}

func (c *compiler) moveAway(d defs.MoveAway) blueprint {
	g, threat, safe := c.gait(d.Gait, 0), c.target(d.From), c.number(d.Distance)
	return stateless(func(a *actor, fresh bool) result {
		l, from := &a.mover, threat(a)
		gap := distance(a.at, from.at)
		if !from.ok || gap >= safe(a) {
			return resultOf(from.ok)
		}
		if fresh {
			g.begin(a)
		}
		reach := g.reach(a)
		if g.stuck(a, reach) {
			return failed
		}
		if l.bumped {
			l.bumped, l.detour = false, a.sidestep(from.at)
		}
		switch {
		case l.detour:
			l.detour = !a.steer(l.waypoint, reach)
		case gap == 0:
			l.step, l.moving = grid.Point{X: reach}, true
		default:
			l.step, l.moving = grid.Point{X: fmath.Mul(fmath.Div(a.at.X-from.at.X, gap), reach), Y: fmath.Mul(fmath.Div(a.at.Y-from.at.Y, gap), reach)}, true
		}
		return running
	})
}

// sidestep heads for the nearby place, in a clear line, that gains the most on a threat, if any does.
func (a *actor) sidestep(threat grid.Point) (found bool) {
	best := distance(a.at, threat)
	for _, offset := range [...][2]float32{{1.5, 0}, {0, 1.5}, {-1.5, 0}, {0, -1.5}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}} {
		to := grid.Point{X: a.at.X + offset[0], Y: a.at.Y + offset[1]}
		if gap := distance(to, threat); gap > best && a.w.grid.Clear(a.at, to) {
			a.mover.waypoint, best, found = to, gap, true
		}
	}
	return found
}

func (c *compiler) wander(d defs.Wander) blueprint {
	g, radius := c.gait(d.Gait, 0.1), c.number(d.Radius)
	return leaf(func() step {
		var to grid.Point
		return func(a *actor, fresh bool) result {
			if fresh {
				g.begin(a)
				to = a.somewhereNear(radius(a), d.Salt)
			}
			if g.arrived(a, to) {
				return succeeded
			}
			return g.walk(a, to, false)
		}
	})
}

// somewhereNear draws a place that the agent can reach. It halves the radius after every six misses.
func (a *actor) somewhereNear(radius float32, salt uint64) grid.Point {
	for draw := uint32(0); draw < 48; radius = fmath.Mul(radius, 0.5) {
		for range 6 {
			x, y := fmath.Between(-1, 1, a.random(salt, draw)), fmath.Between(-1, 1, a.random(salt, draw+1))
			to := grid.Point{X: fmath.Add(a.at.X, fmath.Mul(x, radius)), Y: fmath.Add(a.at.Y, fmath.Mul(y, radius))}
			draw += 2
			if fmath.Length2(x, y) <= 1 && a.w.grid.Connected(a.at, to) {
				return to
			}
		}
	}
	return a.at
}

// route gives the number of a Patrol's waypoints, and the nth of them, or the first if there are too few.
type route func(a *actor, n int) (length int, waypoint ref)

func (c *compiler) route(points []defs.Target) route {
	if d, ok := points[0].(defs.Var); ok && c.variable(d.VarKey).holds == defs.RouteVar {
		v := c.variable(d.VarKey)
		return func(a *actor, n int) (int, ref) {
			held := v.in(a).route
			if held == nil || len(*held) == 0 {
				return 0, ref{}
			}
			if n >= len(*held) {
				n = 0
			}
			return len(*held), ref{at: grid.Point((*held)[n]), ok: true}
		}
	}
	targets := each(points, c.target)
	return func(a *actor, n int) (int, ref) { return len(targets), targets[n](a) }
}

func (c *compiler) patrol(d defs.Patrol) blueprint {
	if len(d.Points) == 0 {
		return c.task(defs.Fail{})
	}
	g, waypoint, follows := c.gait(d.Gait, d.Tolerance), c.route(d.Points), slices.ContainsFunc(d.Points, canMove)
	return leaf(func() step {
		// heading lasts from one run to the next.
		heading := 0
		return func(a *actor, fresh bool) result {
			for ; ; fresh = true {
				length, to := waypoint(a, heading)
				if !to.ok {
					return failed
				}
				if heading >= length {
					heading = 0
				}
				if !g.arrived(a, to.at) {
					return g.head(a, to.at, follows, fresh)
				}
				heading = (heading + 1) % length
				if heading == 0 {
					return succeeded
				}
			}
		}
	})
}

func (c *compiler) face(d defs.Face) blueprint {
	target := c.target(d.Target)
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
