package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// patrol is a Patrol node. It succeeds on reaching its last waypoint.
type patrol struct {
	mover *mover
	// The waypoints are either points or those of a route variable.
	points []*eval.Target
	route  eval.Variable
	// moving is set if a waypoint can move.
	moving  bool
	heading program.WordID
}

func (b *Builder) patrol(d defs.Patrol) *Node {
	p := &patrol{mover: b.mover(d.Gait, d.Tolerance), heading: b.kept()}
	for _, def := range d.Points {
		_, fixed := def.(defs.Point)
		p.moving = p.moving || !fixed
		if v, ok := def.(defs.Var); ok && b.Variable(v.VarKey).Type == defs.RouteVar {
			p.route = b.Variable(v.VarKey)
		} else {
			p.points = append(p.points, b.Target(def))
		}
	}
	if len(d.Points) == 0 {
		return b.check(defs.Bool(false))
	}
	return b.Lasting(p.run, nil)
}

func (p *patrol) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	x, y, distance, heading := c.NewFloats(), c.NewFloats(), c.NewFloats(), c.Words(p.heading)
	ownX, ownY := c.XY()
	going, resumed := sel, sel.AndNot(fresh)
	for turning := sel; turning.Any(); {
		known := p.waypoints(c, turning, x, y)
		failed.Add(turning.AndNot(known))
		going.Remove(failed)
		batch.Distance(going, distance, ownX, ownY, x, y)
		turning = batch.LessEq(known, distance, p.mover.near)
		if turning.Empty() {
			break
		}
		var list batch.List
		for _, i := range turning.Rows(&list) {
			heading[i]++
			if int(heading[i]) == p.length(c, i) {
				heading[i] = 0
				ok.Set(i)
			}
		}
		going, turning, fresh = going.AndNot(ok), turning.AndNot(ok), fresh.Or(turning)
	}
	c.Flags(program.Coasting).Add(ok.And(resumed))
	failed.Add(p.mover.failsAtOnce(c, fresh.And(going), x, y))
	going.Remove(failed)
	p.mover.begin(c, fresh.And(going))
	if !p.moving {
		distance = nil
	}
	return ok, failed.Or(p.mover.walk(c, going, x, y, distance))
}

func (p *patrol) length(c *eval.Context, i uint8) int {
	if p.route.Var != nil {
		return len(p.route.Route(c, i)) / 2
	}
	return len(p.points)
}

// waypoints writes where each row is heading, and selects the rows for which that exists.
func (p *patrol) waypoints(c *eval.Context, sel batch.Mask, x, y *batch.Floats) (known batch.Mask) {
	heading := c.Words(p.heading)
	if p.route.Var != nil {
		var list batch.List
		for _, i := range sel.Rows(&list) {
			if route := p.route.Route(c, i); len(route) > 0 {
				if int(heading[i]) >= len(route)/2 {
					heading[i] = 0
				}
				at := state.PointAt(route, int(heading[i]))
				x[i], y[i] = at.X, at.Y
				known.Set(i)
			}
		}
		return known
	}
	for mark := c.Mark(); sel.Any(); c.Release(mark) {
		n, rows := state.Peel(&sel, heading)
		if n >= uint32(len(p.points)) {
			n = 0
			batch.FillWords(rows, heading, 0)
		}
		atX, atY, exists := p.points[n].Places(c, rows)
		batch.CopyFloats(exists, x, atX)
		batch.CopyFloats(exists, y, atY)
		known.Add(exists)
	}
	return known
}
