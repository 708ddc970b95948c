package reference

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

// patrol is one agent's Patrol node. Its heading, and the route that it last saw, last from one run to the next.
type patrol struct {
	*gait
	// The waypoints are either targets or those of a route.
	targets []target
	route   func(a *actor) defs.Route
	follows bool

	heading int
	seen    defs.Route
}

func (c *compiler) patrol(d defs.Patrol) blueprint {
	if len(d.Points) == 0 {
		return c.task(defs.Fail{})
	}
	model := patrol{gait: c.gait(d.Gait, d.Tolerance), follows: slices.ContainsFunc(d.Points, canMove)}
	if first, ok := d.Points[0].(defs.Var); ok && c.variable(first.VarKey).holds == defs.RouteVar {
		v := c.variable(first.VarKey)
		model.route = func(a *actor) defs.Route {
			if held := v.in(a).route; held != nil {
				return *held
			}
			return nil
		}
	} else {
		model.targets = each(d.Points, c.destination)
	}
	return entered(func() step {
		p := model
		return p.run
	})
}

func (p *patrol) length() int { return len(p.targets) + len(p.seen) }

func (p *patrol) waypoint(a *actor, n int, fresh bool) ref {
	switch {
	case p.route == nil:
		to := p.targets[n](a)
		if to.building() != nil {
			return ref{at: p.aim(a, to, fresh), ok: to.ok}
		}
		return to
	case n < len(p.seen):
		return ref{at: grid.Point{X: p.seen[n].X, Y: p.seen[n].Y}, ok: true}
	}
	return ref{}
}

// reached measures to the nearest place where the agent fits, if a waypoint is too near a wall.
func (p *patrol) reached(a *actor, to ref) bool {
	if place := a.terrain().Arrival(a.at, to.at); place != to.at {
		return distance(a.at, place)-max(radii(a.ref(), to)-distance(to.at, place), 0) <= p.tolerance
	}
	return gap(a.ref(), to) <= p.tolerance
}

// advance heads for the next waypoint, and reports whether that is the first again.
func (p *patrol) advance() bool {
	p.heading = (p.heading + 1) % max(p.length(), 1)
	return p.heading == 0
}

func (p *patrol) run(a *actor, fresh bool) result {
	if p.route != nil {
		now := p.route(a)
		if len(now) < len(p.seen) || !slices.Equal(now[:len(p.seen)], p.seen) {
			p.heading, fresh = 0, true
		}
		p.seen = now
	}
	if p.heading > 0 && p.heading >= p.length() {
		p.heading = 0
		return succeeded
	}
	to := p.waypoint(a, p.heading, fresh)
	for ; to.ok && p.reached(a, to); to = p.waypoint(a, p.heading, true) {
		if p.advance() {
			return succeeded
		}
		fresh = true
	}
	outcome, left := failed, float32(0)
	if to.ok {
		outcome, left = p.head(a, a.terrain().Arrival(a.at, to.at), p.follows, fresh)
	}
	for left > 0 && p.heading+1 < p.length() {
		next := p.waypoint(a, p.heading+1, true)
		if !next.ok {
			break
		}
		p.advance()
		p.begin(a)
		to, left = next, p.extend(a, a.terrain().Arrival(a.at, to.at), a.terrain().Arrival(a.at, next.at), left)
	}
	if outcome == failed {
		p.heading = min(p.heading+1, p.length())
	}
	return outcome
}
