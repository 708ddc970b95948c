package task

import (
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
)

// chooseWay gives each row a way to its destination: straight, by a waypoint, or waiting for the
// path queue. It selects the rows that have none.
func (m *mover) chooseWay(c *eval.Context, sel batch.Mask, toX, toY, distance *batch.Floats) (noWay batch.Mask) {
	planned, onPath, detour, waiting := c.Flags(program.Planned), c.Flags(program.OnPath), c.Flags(program.Detour), c.Flags(program.Waiting)
	var list batch.List
	spoiled := m.drifted(c, sel.And(*planned), toX, toY, distance)
	doubtful := sel.And(*c.Flags(program.Bumped))
	c.Flags(program.Bumped).Remove(sel)
	if c.W.MapChanged {
		doubtful.Add(sel.And(detour.Or(*onPath)))
	}
	doubtful.Remove(*waiting)
	if doubtful.Any() {
		for _, i := range doubtful.Rows(&list) {
			if r := c.Row(i); !wayIsClear(r) {
				spoiled.Set(i)
			} else if c.Table.Radius > 0 && canSkip(r) {
				planned.Clear(i)
			}
		}
	}
	onPath.Remove(spoiled)
	choosing := sel.AndNot(*planned).Or(spoiled)
	if choosing.Empty() {
		return none
	}
	planned.Add(choosing)
	waiting.Remove(choosing)
	detour.Remove(choosing)
	x, y := c.XY()
	wayX, wayY, planX, planY := c.Floats(program.WayX), c.Floats(program.WayY), c.Floats(program.PlanX), c.Floats(program.PlanY)
	for _, i := range choosing.Rows(&list) {
		c.Ahead.Fetch()
		way, verdict, to := grid.Point{}, nav.Later, grid.Point{X: toX[i], Y: toY[i]}
		if onPath.Has(i) {
			path := c.Row(i).EditList(program.Path)
			way, verdict = state.PointAt(*path, len(*path)/2-1), nav.Via
			*path = (*path)[:len(*path)-2]
			if len(*path) == 0 {
				onPath.Clear(i)
			}
		} else if planX[i], planY[i] = to.X, to.Y; c.W.Host.Path == nil {
			way, verdict = c.W.Paths.Route(&c.Nav, grid.Point{X: x[i], Y: y[i]}, to, m.tolerance)
		}
		switch verdict {
		case nav.Via:
			wayX[i], wayY[i] = way.X, way.Y
			detour.Set(i)
		case nav.NoWay:
			noWay.Set(i)
		case nav.Later:
			waiting.Set(i)
			c.Out.Commands.Add(c.ID(i), state.Command{Op: state.FindPath, Target: c.ID(i), Value: components.PlaceValue(to), Amount: m.tolerance})
		}
	}
	return noWay
}

// drifted selects the rows whose destination has moved by more than half a tile, and by more than a
// quarter of its distance, since their way was chosen.
func (m *mover) drifted(c *eval.Context, sel batch.Mask, toX, toY, distance *batch.Floats) batch.Mask {
	if distance == nil || sel.Empty() {
		return none
	}
	drift := c.NewFloats()
	batch.Distance(sel, drift, c.Floats(program.PlanX), c.Floats(program.PlanY), toX, toY)
	sel = batch.Less(sel, m.half, drift)
	if sel.Empty() {
		return none
	}
	slack := c.NewFloats()
	batch.Mul(sel, slack, distance, m.quarter)
	return batch.Less(sel, slack, drift)
}

// wayIsClear reports whether a row is heading for a waypoint that it can still walk to. After an edit
// of the map, the rest of its path is tested too.
func wayIsClear(r state.Row) bool {
	w, from := r.Table.W, r.Position()
	switch {
	case !r.Flag(program.Planned):
	case !r.Flag(program.Detour) || !w.Grid.Clear(from, r.Point(program.WayX)):
		return false
	default:
		from = r.Point(program.WayX)
	}
	if path := r.List(program.Path); w.MapChanged && r.Flag(program.OnPath) {
		for n := len(path)/2 - 1; n >= 0; n-- {
			to := state.PointAt(path, n)
			if !w.Grid.Clear(from, to) {
				return false
			}
			from = to
		}
	}
	return true
}

// Deliver hands an agent the answer to its path request, if it is still waiting for one. With an
// empty path it chooses its way again, or goes straight if the path is the host's.
func Deliver(r state.Row, path []grid.Point, ok bool) {
	if !r.Flag(program.Waiting) {
		return
	}
	r.SetFlag(program.Waiting, false)
	r.SetFlag(program.Refused, !ok)
	r.SetFlag(program.Planned, ok && len(path) == 0 && r.Table.W.Host.Path != nil)
	if ok && len(path) > 0 {
		list := r.EditList(program.Path)
		*list = (*list)[:0]
		for _, p := range slices.Backward(path) {
			*list = state.AppendPoint(*list, p)
		}
		r.SetFlag(program.OnPath, true)
	}
}

// failsAtOnce selects the rows that have a path, or wait for one, and whose new move would fail at once.
// They keep the path: under a RevalSelector it is that of a later move, which goes on.
func (m *mover) failsAtOnce(c *eval.Context, sel batch.Mask, toX, toY *batch.Floats) (noWay batch.Mask) {
	sel = sel.And(c.Flags(program.OnPath).Or(*c.Flags(program.Waiting)))
	if sel.Empty() {
		return none
	}
	width, height := c.W.Grid.Size()
	inside := batch.Inside(sel, toX, toY, float32(width), float32(height))
	noWay = sel.AndNot(inside)
	if c.W.Host.Path != nil {
		return noWay
	}
	var list batch.List
	for _, i := range inside.Rows(&list) {
		if _, verdict := c.W.Paths.Route(&c.Nav, c.Row(i).Position(), grid.Point{X: toX[i], Y: toY[i]}, m.tolerance); verdict == nav.NoWay {
			noWay.Set(i)
		}
	}
	return noWay
}
