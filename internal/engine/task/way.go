package task

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// updateWays gives each row a way to its destination: straight, by a waypoint, or waiting for one. It
// selects the rows that have none. Most have nothing to attend to, and cost no more than a few masks.
func (m *mover) updateWays(c *eval.Context, sel batch.Mask, to *destination) (noWay batch.Mask) {
	planned := c.Flags(program.Planned)
	// Only a version 1 snapshot has a row that waits for the queue without asking it.
	if orphans := sel.And(*c.Flags(program.Waiting)).AndNot(*c.Flags(program.Asking)); orphans.Any() {
		clearFlags(c, orphans.AndNot(hosted(c, orphans)), state.WayFlags[:])
	}
	moved, drifted := m.drifted(c, sel.And(*planned), to)
	bumped, jostled := sel.And(*c.Flags(program.Bumped)), sel.And(c.ReadFlags(program.Jostled))
	c.Flags(program.Bumped).Remove(sel)
	jostled.Remove(unconcerned(c, jostled))
	moved.Remove(unconcerned(c, moved.And(c.ReadFlags(program.Queued))))
	review := moved.Or(jostled)
	if len(c.W.Edits) > 0 {
		review = sel
	}
	review = inReview(c, review)
	jostled = jostled.And(review)
	if jostled.Any() {
		c.Flags(program.Jostled).Remove(jostled)
	}
	drifted.Add(missedEdits(c, sel.And(*planned)))
	attending := sel.AndNot(*planned).Or(drifted).Or(bumped).Or(review)
	if attending.Empty() {
		return none
	}
	attending.Remove(settleNearby(c, attending, sel.AndNot(*planned).Or(drifted), bumped.Or(jostled), to))
	attending.Remove(askFar(c, attending, to))
	c.Ways.Open(c.Batch, c.Out)
	var rerouted batch.Mask
	var list batch.List
	for _, i := range attending.Rows(&list) {
		c.Ahead.Fetch()
		w := walker(c, i, to)
		news := nav.News{Drifted: drifted.Has(i), Bumped: bumped.Has(i), Jostled: jostled.Has(i), Review: review.Has(i), Edits: c.W.Edits}
		noWay.SetIf(i, !w.Update(news))
		rerouted.SetIf(i, w.Rerouted)
		keep(c, i, w)
	}
	m.passed(c, rerouted)
	return noWay
}

// hosted selects the rows whose ways the host chooses.
func hosted(c *eval.Context, sel batch.Mask) batch.Mask {
	if c.W.Host.Path == nil || c.Table.Terrain.Flies() {
		return none
	}
	return sel.AndNot(*c.Flags(program.BuiltIn))
}

// walker loads a row's move from the open ways. It is good until the next call.
func walker(c *eval.Context, i uint8, to *destination) *nav.Walker {
	w := &c.Walker
	c.Ways.Load(i, &w.Path)
	x, y := c.XY()
	w.Terrain, w.Scratch, w.Now = c.Table.Terrain, &c.Nav, c.Now
	w.At, w.To, w.Tolerance, w.Radius = grid.Point{X: x[i], Y: y[i]}, to.at(i), to.tolerance[i], c.Table.Radius
	w.Hosted, w.Calls, w.Rerouted = c.W.Host.Path != nil && hosted(c, batch.One(i)).Any(), false, false
	return w
}

// keep stores a walker's way, and calls the host if it needs a path.
func keep(c *eval.Context, i uint8, w *nav.Walker) {
	c.Ways.Store(i, &w.Path)
	if w.Calls {
		c.Out.Commands.Add(c.ID(i), state.Command{Op: state.FindPath, Target: c.ID(i), Value: components.PlaceValue(w.To)})
	}
}

// unconcerned selects the bodies in a crowd that need not review their way yet. On a course, one that is far
// from its waypoint cannot be swept past it, and takes only every fourth turn.
func unconcerned(c *eval.Context, sel batch.Mask) batch.Mask {
	sel = sel.And(*c.Flags(program.OnCorridor))
	sel.Remove(inTurn(c, sel, 4*c.W.ReviewTicks))
	if sel.Empty() {
		return none
	}
	far := c.NewFloats()
	batch.Splat(sel, far, nav.NearWaypoint(c.Table.Radius))
	return batch.Less(sel, far, measure(c, sel, c.Floats(program.WaypointX), c.Floats(program.WaypointY)))
}

// inReview selects the rows whose turn it is to review their way.
func inReview(c *eval.Context, sel batch.Mask) batch.Mask { return inTurn(c, sel, c.W.ReviewTicks) }

// inTurn selects the rows whose turn it is, in a period that is a power of two. One that level of detail
// has held back may have missed its turn.
func inTurn(c *eval.Context, sel batch.Mask, period uint32) batch.Mask {
	if sel.Empty() {
		return sel
	}
	turn, ids := sel.And(c.Late), c.IDs()
	// Of each bit of the period, a row's number must have it just where the tick does.
	phase := period - 1
	if set := c.Now & phase; set != 0 {
		sel = batch.AllBits(sel, ids, set)
	}
	return turn.Or(sel.AndNot(batch.AnyBits(sel, ids, phase&^c.Now)))
}

// missedEdits selects the rows that level of detail has held back for so long that an edit has come and gone.
func missedEdits(c *eval.Context, sel batch.Mask) (missed batch.Mask) {
	if late := sel.And(c.Late); late.Any() && c.W.LastEdit != 0 {
		var list batch.List
		for _, i := range late.Rows(&list) {
			missed.SetIf(i, c.Stride[i] > c.W.ReviewTicks && c.W.LastEdit+c.Stride[i] > c.Now)
		}
	}
	return missed
}

// drifted selects the rows whose destination has moved by more than half a tile since their way was
// chosen, and among them those where that is more than a quarter of its distance.
func (m *mover) drifted(c *eval.Context, sel batch.Mask, to *destination) (moved, drifted batch.Mask) {
	if to.distance == nil || sel.Empty() {
		return none, none
	}
	drift := c.NewFloats()
	batch.Distance(sel, drift, c.Floats(program.DestinationX), c.Floats(program.DestinationY), to.x, to.y)
	moved = batch.Less(sel, m.half, drift)
	if moved.Empty() {
		return none, none
	}
	slack := c.NewFloats()
	batch.Mul(moved, slack, to.distance, m.quarter)
	return moved, batch.Less(moved, slack, drift)
}

// pass takes the rows whose step reaches their waypoint on along their way, and selects those that get
// to the destination.
func (m *mover) pass(c *eval.Context, sel batch.Mask, to *destination, reach *batch.Floats) (landing batch.Mask) {
	if sel.Empty() || c.W.Frame == state.MidFrame {
		return none
	}
	m.passed(c, sel)
	c.Ways.Open(c.Batch, c.Out)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		w := walker(c, i, to)
		stride := nav.Stride{From: w.At, End: w.Waypoint, Left: max(reach[i]-tiles.Distance(w.At, w.Waypoint), 0)}
		landing.SetIf(i, extend(c, i, w, &stride, to))
	}
	return landing
}

// extend lengthens a row's step, and reports whether that gets to the destination.
func extend(c *eval.Context, i uint8, w *nav.Walker, s *nav.Stride, to *destination) bool {
	arrives := w.Extend(s)
	if c.Table.Routed() {
		keep(c, i, w)
	}
	c.Floats(program.StepX)[i], c.Floats(program.StepY)[i] = s.End.X-s.From.X, s.End.Y-s.From.Y
	if to.left != nil {
		to.left[i] = s.Left
	}
	return arrives
}

// failsAtOnce selects the rows that have a long way, or wait for one, and whose new move would fail at
// once. They keep that way: under a RevalSelector it is that of a later move, which goes on.
func failsAtOnce(c *eval.Context, sel batch.Mask, to *destination) (noWay batch.Mask) {
	sel = sel.And(c.Flags(program.OnHostPath).Or(*c.Flags(program.OnCorridor)).Or(*c.Flags(program.Waiting)))
	if sel.Empty() {
		return none
	}
	width, height := c.W.Grid.Size()
	inside := batch.Inside(sel, to.x, to.y, float32(width), float32(height))
	var list batch.List
	for _, i := range inside.AndNot(hosted(c, inside)).Rows(&list) {
		noWay.SetIf(i, !c.Table.Terrain.Reaches(c.Row(i).Position(), to.at(i), to.tolerance[i]))
	}
	return noWay.Or(sel.AndNot(inside))
}
