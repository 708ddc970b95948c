package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// moveTo is a MoveTo node.
type moveTo struct {
	*mover
	def    defs.MoveTo
	target *eval.Target
	// via is nil for a move that follows no graph.
	via *tour
	// surround is nil unless bodies may walk to buildings.
	surround *surround
}

func (b *Builder) moveTo(d defs.MoveTo) *Node {
	m := &moveTo{mover: b.mover(d.Gait, d.Tolerance), def: d, target: b.Target(d.Target)}
	if _, fixed := d.Target.(defs.Point); !fixed {
		m.surround = b.surround()
	}
	if d.Via != "" {
		m.via = b.tour(d.Via)
	}
	return b.Lasting(m.run, nil)
}

func (m *moveTo) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	to, quarry := destination{tolerance: m.near}, &state.NoWords
	var site eval.Ref
	if c.Table.HasBodies() && m.target.IsActor() {
		site = m.target.Resolve(c, sel)
		quarry, to.tolerance = site.IDs, touching(c, site.OK, site.IDs, m.near)
	} else {
		site = m.target.Site(c, sel)
	}
	exists := site.OK
	to.x, to.y = site.X, site.Y
	buildings := to.measureTo(c, &site, m.surround)
	ok = m.arrived(c, &site, fresh, &to)
	settle(c, ok.AndNot(fresh), &to)
	if !m.def.StopOnFinish {
		c.Flags(program.Coasting).Add(ok.AndNot(fresh))
	}
	going := exists.AndNot(ok)
	if m.via == nil && fresh.Any() {
		going.Remove(failsAtOnce(c, fresh.And(going), &to))
	}
	m.begin(c, fresh.And(going))
	if _, fixed := m.def.Target.(defs.Point); fixed {
		to.distance = nil
	}
	if m.via != nil {
		going = m.via.aim(c, m.mover, going, fresh, &to)
	}
	if c.Table.HasBodies() {
		batch.CopyWords(going, c.Words(program.TargetActor), quarry)
		// To other bodies, one that walks to a building is bound for its own doorstep.
		batch.FillWords(going.And(buildings), c.Words(program.TargetActor), 0)
	}
	lost, _ := m.walk(c, going, &to)
	return ok, sel.AndNot(ok).AndNot(going.AndNot(lost))
}

func (m *moveTo) arrived(c *eval.Context, site *eval.Ref, fresh batch.Mask, to *destination) batch.Mask {
	sel := site.OK
	joining := sel.AndNot(fresh)
	if m.via != nil {
		joining = m.via.onLastLeg(c, joining)
	}
	there := batch.LessEq(sel, to.distance, to.tolerance).Or(atRest(c, joined(c, joining), to))
	if m.def.RequireLineOfSight {
		own := c.OwnSite(there)
		return c.InSight(there, &own, site)
	}
	return there
}

func (b *Builder) wander(d defs.Wander) *Node {
	m, radius, toX, toY := b.mover(d.Gait, 0.1), b.Number(d.Radius), b.floatSlot(), b.floatSlot()
	var around *eval.Target
	if d.Around != nil {
		around = b.Target(d.Around)
	}
	return b.Lasting(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		to := destination{x: c.Floats(toX), y: c.Floats(toY), tolerance: m.near}
		middle := c.OwnSite(fresh)
		if around != nil && fresh.Any() {
			middle = around.Resolve(c, fresh)
		}
		missing := fresh.AndNot(middle.OK)
		sel, fresh = sel.AndNot(missing), middle.OK
		if fresh.Any() {
			m.begin(c, fresh)
			radii := radius(c, fresh)
			var list batch.List
			for _, i := range fresh.Rows(&list) {
				at := placeNear(c, i, middle.At(i), radii[i], d.Salt)
				to.x[i], to.y[i] = at.X, at.Y
			}
		}
		ok = batch.LessEq(sel, measure(c, sel, to.x, to.y), m.near).Or(joined(c, sel))
		failed, _ = m.walk(c, sel.AndNot(ok), &to)
		return ok, failed.Or(missing)
	}, nil)
}

// placeNear draws a place within a radius of a middle, and within twice that by walking. In a tight spot it looks
// ever closer, and in the end gives the agent's own place. An agent in a wall takes the way out.
func placeNear(c *eval.Context, i uint8, middle grid.Point, radius float32, salt uint64) grid.Point {
	from, terrain, longest := c.Row(i).Position(), c.Table.Terrain, fmath.Mul(radius, 2)
	if !terrain.Fits(from) {
		return terrain.Exit(from)
	}
	for try := uint32(0); try < 24; try++ {
		u, v := fmath.Between(-1, 1, c.Random(salt, i, 2*try)), fmath.Between(-1, 1, c.Random(salt, i, 2*try+1))
		to := grid.Point{X: fmath.Add(middle.X, fmath.Mul(u, radius)), Y: fmath.Add(middle.Y, fmath.Mul(v, radius))}
		if fmath.Length2(u, v) <= 1 && terrain.WandersTo(&c.Nav, from, middle, to, longest) {
			return to
		}
		if try%6 == 5 {
			radius = fmath.Mul(radius, 0.5)
		}
	}
	return from
}

func (b *Builder) face(d defs.Face) *Node {
	target := b.Target(d.Target)
	b.Needs.Floats = append(b.Needs.Floats, program.TurnX, program.TurnY, program.FaceX, program.FaceY)
	b.Needs.Flags = append(b.Needs.Flags, program.Turning)
	turn := func(c *eval.Context, sel batch.Mask) batch.Mask {
		toX, toY, exists := target.Places(c, sel)
		x, y := c.XY()
		turnX, turnY, turning := c.Floats(program.TurnX), c.Floats(program.TurnY), c.Flags(program.Turning)
		var list batch.List
		for _, i := range exists.Rows(&list) {
			if dx, dy, _ := fmath.Steer(x[i], y[i], toX[i], toY[i], 1); dx != 0 || dy != 0 {
				turnX[i], turnY[i] = dx, dy
				turning.Set(i)
			}
		}
		return exists
	}
	if !d.Hold {
		return b.instant(turn)
	}
	return b.Lasting(func(c *eval.Context, sel, _ batch.Mask) (ok, failed batch.Mask) {
		return none, sel.AndNot(turn(c, sel))
	}, nil)
}
