package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
)

// moveAway is a MoveAway node.
type moveAway struct {
	*mover
	threat   *eval.Target
	distance eval.Number
	// safe and far are those of a nav.Flight. They mean nothing until measured is set, which for a node
	// that is running in a version 1 snapshot it is not.
	safe, far program.FloatID
	measured  program.FlagID
}

func (b *Builder) moveAway(d defs.MoveAway) *Node {
	m := &moveAway{mover: b.mover(d.Gait, 0), threat: b.Target(d.From), distance: b.Number(d.Distance), measured: b.flag(b.next("flight measured"))}
	b.lateFloatSlot(&m.safe)
	b.lateFloatSlot(&m.far)
	return b.Lasting(m.run, nil)
}

func (m *moveAway) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	if c.Table.IsBuilding() {
		return none, sel
	}
	threat := m.threat.Site(c, sel)
	fromX, fromY := nearestEdges(c, &threat)
	exists := threat.OK
	safe := c.Floats(m.safe)
	if starting := exists.And(fresh.Or(exists.AndNot(*c.Flags(m.measured)))); starting.Any() {
		batch.CopyFloats(starting, safe, m.distance(c, starting))
		batch.FillFloats(starting, c.Floats(m.far), 0)
		c.Flags(m.measured).Add(starting)
	}
	distance := measure(c, exists, fromX, fromY)
	ok = batch.LessEq(exists, safe, distance)
	going := exists.AndNot(ok)
	m.begin(c, fresh.And(going))
	reach := m.stride(c, going)
	going.Remove(m.stuck(c, going, reach, func(i uint8) grid.Point {
		f := m.flight(c, i, grid.Point{X: fromX[i], Y: fromY[i]})
		return f.Aim(c.Row(i).Position())
	}))
	m.flee(c, going, fromX, fromY, distance, reach)
	return ok, sel.AndNot(ok).AndNot(going)
}

// flight reads a row's flight. A cornered agent has been refused a way.
func (m *moveAway) flight(c *eval.Context, i uint8, threat grid.Point) nav.Flight {
	return nav.Flight{Terrain: c.Table.Terrain, Scratch: &c.Nav, Threat: threat, Safe: c.Floats(m.safe)[i], Far: c.Floats(m.far)[i],
		Planned: c.Flags(program.Planned).Has(i), Detour: c.Flags(program.Detour).Has(i), Cornered: c.Flags(program.NoPath).Has(i),
		Waypoint: grid.Point{X: c.Floats(program.WaypointX)[i], Y: c.Floats(program.WaypointY)[i]}}
}

func (m *moveAway) flee(c *eval.Context, sel batch.Mask, fromX, fromY, distance, reach *batch.Floats) {
	if sel.Empty() {
		return
	}
	x, y := c.XY()
	stepX, stepY, wayX, wayY, far := c.Floats(program.StepX), c.Floats(program.StepY), c.Floats(program.WaypointX), c.Floats(program.WaypointY), c.Floats(m.far)
	bumped, jostled, review := c.Flags(program.Bumped), c.ReadFlags(program.Jostled), inReview(c, sel)
	attending := sel.AndNot(m.keepOn(c, sel.AndNot(*bumped), review, fromX, fromY, distance, reach))
	var passing, detour, cornered batch.Mask
	var list batch.List
	for _, i := range attending.Rows(&list) {
		f := m.flight(c, i, grid.Point{X: fromX[i], Y: fromY[i]})
		step, passes := f.Step(grid.Point{X: x[i], Y: y[i]}, reach[i], nav.News{Bumped: bumped.Has(i), Jostled: jostled.Has(i), Review: review.Has(i)})
		stepX[i], stepY[i], wayX[i], wayY[i], far[i] = step.X, step.Y, f.Waypoint.X, f.Waypoint.Y, f.Far
		passing.SetIf(i, passes)
		detour.SetIf(i, f.Detour)
		cornered.SetIf(i, f.Cornered)
	}
	bumped.Remove(sel)
	if c.Table.HasBodies() {
		c.Flags(program.Jostled).Remove(review)
		// It has no destination, so other bodies are told of one that nobody stands on.
		batch.FillFloats(sel, c.Floats(program.DestinationX), -grid.MaxSide)
	}
	c.Flags(program.Planned).Add(sel)
	c.Flags(program.Detour).Assign(attending, detour)
	c.Flags(program.NoPath).Assign(attending, cornered)
	c.Flags(program.Moving).Add(sel)
	m.passed(c, passing)
}

// keepOn takes the step of a nav.Flight for the rows that have no cause to look round and pass no
// waypoint, which are most. It selects them.
func (m *moveAway) keepOn(c *eval.Context, sel, review batch.Mask, fromX, fromY, distance, reach *batch.Floats) batch.Mask {
	far := c.Floats(m.far)
	sel = sel.And(*c.Flags(program.Planned)).AndNot(*c.Flags(program.NoPath))
	sel.Remove(batch.LessEq(batch.Less(sel, far, c.Floats(m.safe)), far, distance))
	detour := sel.And(*c.Flags(program.Detour))
	straight := batch.Less(sel.AndNot(detour), &state.NoFloats, distance)
	x, y := c.XY()
	stepX, stepY := c.Floats(program.StepX), c.Floats(program.StepY)
	var list batch.List
	for _, i := range straight.Rows(&list) {
		stepX[i], stepY[i] = fmath.Mul((x[i]-fromX[i])/distance[i], reach[i]), fmath.Mul((y[i]-fromY[i])/distance[i], reach[i])
	}
	if detour.Remove(review); detour.Any() {
		detour.Remove(batch.Steer(detour, stepX, stepY, x, y, c.Floats(program.WaypointX), c.Floats(program.WaypointY), reach))
		for _, i := range detour.Rows(&list) {
			stepX[i], stepY[i] = float32(x[i]+stepX[i])-x[i], float32(y[i]+stepY[i])-y[i]
		}
	}
	return straight.Or(detour)
}
