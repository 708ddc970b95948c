package task

import (
	"math/bits"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// patrol is a Patrol node. It succeeds on reaching its last waypoint.
type patrol struct {
	gait *gait
	// The waypoints are either points or those of a route variable.
	points []*eval.Target
	route  eval.Variable
	// fixed has those of points that are plain places, by their number.
	fixed map[uint32]grid.Point
	// moving is set if a waypoint can move.
	moving bool
	// heading is the number of the next waypoint. It is past the last once that has failed.
	heading program.WordID
	// seen is how many words the route had when last seen, and digest a hash of them.
	seen, digest program.WordID
}

func (b *Builder) patrol(d defs.Patrol) *Node {
	p := &patrol{gait: b.gait(d.Gait, d.Tolerance), heading: b.kept("kept"), fixed: map[uint32]grid.Point{}}
	entry := new(eval.Entry)
	for _, def := range d.Points {
		point, fixed := def.(defs.Point)
		if fixed {
			p.fixed[uint32(len(p.points))] = b.Place(point)
		}
		p.moving = p.moving || !fixed
		if v, ok := def.(defs.Var); ok && b.Variable(v.VarKey).Type == defs.RouteVar {
			p.route, p.seen, p.digest = b.Variable(v.VarKey), b.kept("route"), b.kept("route")
		} else {
			p.points = append(p.points, b.destination(entry, def))
		}
	}
	if len(d.Points) == 0 {
		return b.check(defs.Bool(false))
	}
	return b.entered(entry, p.run)
}

func (p *patrol) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	m, gait := &c.Mover, p.gait.of(c, sel)
	to := move.Destination{X: c.NewFloats(), Y: c.NewFloats(), Tolerance: gait.Tolerance, Distance: c.NewFloats(), Left: c.NewFloats()}
	ownX, ownY := c.XY()
	sums := c.NewFloats()
	resumed := sel.AndNot(fresh)
	fresh.Add(p.rerouted(c, sel))
	ok = p.nothingLeft(c, fresh)
	sel.Remove(ok)
	going := sel
	crowded := m.Joined(sel.AndNot(fresh))
	for turning := sel; turning.Any(); crowded = none {
		known := p.waypoints(c, turning, fresh, to.X, to.Y, sums)
		m.Fit(known, to.X, to.Y, sums)
		failed.Add(turning.AndNot(known))
		going.Remove(failed)
		batch.Distance(going, to.Distance, ownX, ownY, to.X, to.Y)
		turning = p.reached(c, known, fresh, to.Distance, sums).Or(known.And(crowded))
		turning.Remove(c.Elsewhere(turning, to.X, to.Y))
		ok.Add(p.advance(c, turning))
		going, turning, fresh = going.AndNot(ok), turning.AndNot(ok), fresh.Or(turning)
	}
	m.Finish(ok.And(resumed), &to, true)
	missing := failed
	failed.Add(m.TryBegin(&gait, fresh.And(going), &to))
	going.Remove(failed)
	if !p.moving {
		to.Distance = nil
	}
	lost, landing := m.Walk(&gait, going, &to)
	p.goOn(c, &gait, landing, &to)
	if c.Table.HasInertia() {
		m.PassThrough(&gait, going.AndNot(lost), &to, func(i uint8, n uint32) (grid.Point, bool) { return p.after(c, i, n) })
	}
	failed.Add(lost)
	if failed.Any() {
		*eval.ScratchOf[batch.Mask](c, &missingPointKey) = missing
	}
	p.skip(c, failed)
	return ok, failed
}

// after is the nth waypoint after the one that a row is heading for, from 0, unless that is past the last or is worked out.
func (p *patrol) after(c *eval.Context, i uint8, n uint32) (at grid.Point, known bool) {
	n += c.Words(p.heading)[i] + 1
	if p.route.Var == nil {
		at, known = p.fixed[n]
	} else if route := p.route.Route(c, i); int(n) < len(route)/2 {
		at, known = state.PointAt(route, int(n)), true
	}
	return at, known
}

// skip has the next run go on after the waypoint that has failed, if there was one.
func (p *patrol) skip(c *eval.Context, sel batch.Mask) {
	if sel.Empty() {
		return
	}
	heading := c.Words(p.heading)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		heading[i] = min(heading[i]+1, p.length(c, i))
	}
}

// nothingLeft sends back to the first waypoint, and selects, the rows whose last has failed.
func (p *patrol) nothingLeft(c *eval.Context, fresh batch.Mask) (done batch.Mask) {
	if fresh.Empty() {
		return none
	}
	heading := c.Words(p.heading)
	var list batch.List
	for _, i := range c.NonZero(fresh, p.heading).Rows(&list) {
		done.SetIf(i, heading[i] >= p.length(c, i))
	}
	batch.FillWords(done, heading, 0)
	return done
}

// reached selects the rows that are at their waypoint. In a crowd not everyone can stand on it, so for a
// body that is being jostled, to touch one that is not the last is enough.
func (p *patrol) reached(c *eval.Context, sel, fresh batch.Mask, distance, sums *batch.Floats) batch.Mask {
	there := c.Mover.Within(sel, distance, sums, p.gait.Tolerance)
	if jostled := c.Mover.Jostled(sel.AndNot(fresh)); jostled.Any() {
		var list batch.List
		for _, i := range jostled.Rows(&list) {
			there.SetIf(i, distance[i] <= 2*c.Row(i).Radius() && !p.isLast(c, i))
		}
	}
	return there
}

// advance heads for the next waypoint, and selects the rows that have come round to the first.
func (p *patrol) advance(c *eval.Context, sel batch.Mask) (round batch.Mask) {
	if sel.Empty() {
		return none
	}
	heading := c.Words(p.heading)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		if p.isLast(c, i) {
			heading[i] = 0
			round.Set(i)
		} else {
			heading[i]++
		}
	}
	return round
}

func (p *patrol) isLast(c *eval.Context, i uint8) bool {
	return c.Words(p.heading)[i]+1 >= p.length(c, i)
}

func (p *patrol) length(c *eval.Context, i uint8) uint32 {
	if p.route.Var != nil {
		return uint32(len(p.route.Route(c, i)) / 2)
	}
	return uint32(len(p.points))
}

// goOn lengthens the steps that reach a waypoint toward the ones after it.
func (p *patrol) goOn(c *eval.Context, gait *move.Gait, sel batch.Mask, to *move.Destination) {
	if sel.Empty() || !c.Mover.PassesWaypoints() {
		return
	}
	atX, atY, sums, heading := c.NewFloats(), c.NewFloats(), c.NewFloats(), c.Words(p.heading)
	var list batch.List
	for sel.Any() {
		for _, i := range sel.Rows(&list) {
			if to.Left[i] == 0 || p.isLast(c, i) {
				sel.Clear(i)
			} else {
				atX[i], atY[i] = to.X[i], to.Y[i]
				heading[i]++
			}
		}
		known := p.waypoints(c, sel, sel, to.X, to.Y, sums)
		c.Mover.Fit(known, to.X, to.Y, sums)
		c.Mover.Begin(gait, known)
		for _, i := range sel.Rows(&list) {
			if !known.Has(i) {
				// The next tick finds the waypoint reached, and the one after it missing.
				heading[i]--
				sel.Clear(i)
				continue
			}
			if !c.Mover.WalkOn(i, grid.Point{X: atX[i], Y: atY[i]}, to) {
				sel.Clear(i)
			}
		}
	}
}

// rerouted sends back to the first point, and selects, the rows whose route no longer starts with the
// points that it had.
func (p *patrol) rerouted(c *eval.Context, sel batch.Mask) (changed batch.Mask) {
	if p.route.Var == nil {
		return none
	}
	seen, digest := c.Words(p.seen), c.Words(p.digest)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		route := p.route.Route(c, i)
		shared := min(seen[i], uint32(len(route)))
		sum := digestOf(0, route[:shared])
		changed.SetIf(i, shared < seen[i] || sum != digest[i])
		seen[i], digest[i] = uint32(len(route)), digestOf(sum, route[shared:])
	}
	batch.FillWords(changed, c.Words(p.heading), 0)
	return changed
}

func digestOf(sum uint32, words []uint32) uint32 {
	for _, word := range words {
		sum = bits.RotateLeft32((sum^word)*0x9e3779b1+1, 15)
	}
	return sum
}

// waypoints writes where each row is heading, with the sum of its radius and that of an actor there. It selects the
// rows for which that exists. Those in fresh are setting out for it.
func (p *patrol) waypoints(c *eval.Context, sel, fresh batch.Mask, x, y, sums *batch.Floats) (known batch.Mask) {
	heading := c.Words(p.heading)
	if p.route.Var != nil {
		var list batch.List
		for _, i := range sel.Rows(&list) {
			if route := p.route.Route(c, i); len(route) > 0 {
				if int(heading[i]) >= len(route)/2 {
					heading[i] = 0
				}
				at := state.PointAt(route, int(heading[i]))
				x[i], y[i], sums[i] = at.X, at.Y, 0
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
		at := p.points[n].Site(c, rows)
		c.Mover.AimAt(&p.gait.Gait, &at, fresh, x, y, sums)
		known.Add(at.OK)
	}
	return known
}
