package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
)

func (b *Builder) moveTo(d defs.MoveTo) *Node {
	m, target := b.mover(d.Gait, d.Tolerance), b.Target(d.Target)
	var via *tour
	if d.Via != "" {
		via = b.tour(d.Via)
	}
	_, fixed := d.Target.(defs.Point)
	return b.Lasting(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		x, y, exists := target.Places(c, sel)
		ok, distance := m.arrived(c, exists, x, y)
		if !d.StopOnFinish {
			c.Flags(program.Coasting).Add(ok.AndNot(fresh))
		}
		going := exists.AndNot(ok)
		if via == nil && fresh.Any() {
			going.Remove(m.failsAtOnce(c, fresh.And(going), x, y))
		}
		m.begin(c, fresh.And(going))
		if fixed {
			distance = nil
		}
		if via != nil {
			x, y, going = via.aim(c, m, going, fresh, x, y)
		}
		going.Remove(m.walk(c, going, x, y, distance))
		return ok, sel.AndNot(ok).AndNot(going)
	}, nil)
}

func (b *Builder) wander(d defs.Wander) *Node {
	m, radius, toX, toY := b.mover(d.Gait, 0.1), b.Number(d.Radius), b.floatSlot(), b.floatSlot()
	return b.Lasting(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		x, y := c.Floats(toX), c.Floats(toY)
		if fresh.Any() {
			m.begin(c, fresh)
			radii := radius(c, fresh)
			var list batch.List
			for _, i := range fresh.Rows(&list) {
				to := placeNear(c, i, radii[i], d.Salt)
				x[i], y[i] = to.X, to.Y
			}
		}
		ok, _ = m.arrived(c, sel, x, y)
		return ok, m.walk(c, sel.AndNot(ok), x, y, nil)
	}, nil)
}

// placeNear draws a reachable place within a radius. In a tight spot it looks ever closer, and in the
// end gives the agent's own place.
func placeNear(c *eval.Context, i uint8, radius float32, salt uint64) grid.Point {
	from := c.Row(i).Position()
	for try := uint32(0); try < 24; try++ {
		u, v := fmath.Between(-1, 1, c.Random(salt, i, 2*try)), fmath.Between(-1, 1, c.Random(salt, i, 2*try+1))
		to := grid.Point{X: fmath.Add(from.X, fmath.Mul(u, radius)), Y: fmath.Add(from.Y, fmath.Mul(v, radius))}
		if fmath.Length2(u, v) <= 1 && c.W.Grid.Connected(from, to) {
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
