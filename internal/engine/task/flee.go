package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
)

// moveAway runs straight away from the threat. Against a wall it looks for a sidestep.
func (b *Builder) moveAway(d defs.MoveAway) *Node {
	m, threat, safe := b.mover(d.Gait, 0), b.Target(d.From), b.Number(d.Distance)
	return b.Lasting(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		fromX, fromY, exists := threat.Places(c, sel)
		_, distance := m.arrived(c, exists, fromX, fromY)
		ok = batch.LessEq(exists, safe(c, exists), distance)
		going := exists.AndNot(ok)
		m.begin(c, fresh.And(going))
		reach := m.stride(c, going)
		going.Remove(m.stuck(c, going, reach))

		detour, bumped := c.Flags(program.Detour), going.And(*c.Flags(program.Bumped))
		c.Flags(program.Bumped).Remove(bumped)
		detour.Remove(bumped)
		var list batch.List
		for _, i := range bumped.Rows(&list) {
			if way, found := sidestep(c.W.Grid, c.Row(i).Position(), grid.Point{X: fromX[i], Y: fromY[i]}); found {
				c.Floats(program.WayX)[i], c.Floats(program.WayY)[i] = way.X, way.Y
				detour.Set(i)
			}
		}
		straight := going.AndNot(*detour)
		detour.Remove(toWaypoint(c, going.And(*detour), reach))

		x, y := c.XY()
		stepX, stepY := c.Floats(program.StepX), c.Floats(program.StepY)
		for _, i := range straight.Rows(&list) {
			ux, uy := float32(1), float32(0)
			if distance[i] > 0 {
				ux, uy = fmath.Div(x[i]-fromX[i], distance[i]), fmath.Div(y[i]-fromY[i], distance[i])
			}
			stepX[i], stepY[i] = fmath.Mul(ux, reach[i]), fmath.Mul(uy, reach[i])
		}
		c.Flags(program.Moving).Add(straight)
		return ok, sel.AndNot(ok).AndNot(going)
	}, nil)
}

var sidesteps = [...]grid.Point{{X: 1.5}, {Y: 1.5}, {X: -1.5}, {Y: -1.5}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: -1, Y: -1}, {X: 1, Y: -1}}

// sidestep is the nearby place, in a clear line, that gains the most on a threat.
func sidestep(g *grid.Grid, from, threat grid.Point) (best grid.Point, found bool) {
	farthest := fmath.Distance(from.X, from.Y, threat.X, threat.Y)
	for _, offset := range sidesteps {
		to := grid.Point{X: from.X + offset.X, Y: from.Y + offset.Y}
		if d := fmath.Distance(to.X, to.Y, threat.X, threat.Y); d > farthest && g.Clear(from, to) {
			best, found, farthest = to, true, d
		}
	}
	return best, found
}
