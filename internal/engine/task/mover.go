package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
)

// mover is what all moves share: choosing a way, stepping along it, and noticing that it leads nowhere.
// An agent makes one move at a time, so this state is in the fixed columns and not in a node's slots.
type mover struct {
	// reach is the distance covered in a tick.
	reach      eval.Number
	stuckAfter uint32
	tolerance  float32

	// near is the tolerance, and the others are the constants of drifted, as registers.
	near, half, quarter *batch.Floats
}

func (b *Builder) mover(g defs.Gait, tolerance float32) *mover {
	n := b.Needs
	n.Walks = true
	n.Floats = append(n.Floats, program.StepX, program.StepY, program.FaceX, program.FaceY, program.WayX, program.WayY, program.MarkX, program.MarkY)
	n.Words = append(n.Words, program.MarkDue)
	n.Flags = append(append(n.Flags, program.Moving, program.Coasting), wayFlags[:]...)
	speed := defs.Math{Op: defs.Max, A: g.Speed, B: defs.Const(0)}
	m := &mover{reach: b.Number(defs.Math{Op: defs.Div, A: speed, B: defs.Const(b.Rate)}), stuckAfter: b.Ticks(*g.StuckAfter),
		tolerance: tolerance, half: b.Splat(0.5), quarter: b.Splat(0.25)}
	m.near = b.Splat(m.tolerance)
	return m
}

var wayFlags = [...]program.FlagID{program.Planned, program.Detour, program.OnPath, program.Waiting, program.Refused, program.Bumped, program.Stalled}

// begin forgets the last way.
func (m *mover) begin(c *eval.Context, sel batch.Mask) {
	if sel.Empty() {
		return
	}
	for _, flag := range wayFlags {
		c.Flags(flag).Remove(sel)
	}
	x, y := c.XY()
	batch.CopyFloats(sel, c.Floats(program.MarkX), x)
	batch.CopyFloats(sel, c.Floats(program.MarkY), y)
	batch.FillWords(sel, c.Words(program.MarkDue), c.Now+m.stuckAfter)
}

// arrived measures the distance to a destination, and selects the rows within tolerance of it.
func (m *mover) arrived(c *eval.Context, sel batch.Mask, toX, toY *batch.Floats) (batch.Mask, *batch.Floats) {
	distance := c.NewFloats()
	x, y := c.XY()
	batch.Distance(sel, distance, x, y, toX, toY)
	return batch.LessEq(sel, distance, m.near), distance
}

// stride is how far each row may go on this tick.
func (m *mover) stride(c *eval.Context, sel batch.Mask) *batch.Floats {
	reach := m.reach(c, sel)
	late := sel.And(c.Late)
	if late.Empty() {
		return reach
	}
	longer := c.NewFloats()
	batch.CopyFloats(sel, longer, reach)
	var list batch.List
	for _, i := range late.Rows(&list) {
		longer[i] = fmath.Mul(reach[i], float32(c.Stride[i]))
	}
	return longer
}

// stuck checks progress once every stuckAfter. The first check without any drops the way; a second
// in a row selects the agent. Progress is a quarter of a tile, or a tenth of what was possible.
func (m *mover) stuck(c *eval.Context, sel batch.Mask, reach *batch.Floats) (stuck batch.Mask) {
	if m.stuckAfter == 0 {
		return none
	}
	deadlines := c.Words(program.MarkDue)
	due := batch.AtMost(sel, deadlines, c.Now)
	if due.Empty() {
		return none
	}
	x, y := c.XY()
	markX, markY, stalled := c.Floats(program.MarkX), c.Floats(program.MarkY), c.Flags(program.Stalled)
	var idle batch.Mask
	var list batch.List
	for _, i := range due.Rows(&list) {
		if fmath.Distance(markX[i], markY[i], x[i], y[i]) <= fmath.Min(0.25, fmath.Mul(reach[i], float32(m.stuckAfter)/10)) {
			idle.Set(i)
		}
		markX[i], markY[i], deadlines[i] = x[i], y[i], c.Now+m.stuckAfter
	}
	idle.Remove(*c.Flags(program.Waiting))
	stuck = idle.And(*stalled)
	stalled.Assign(due, idle)
	c.Flags(program.Planned).Remove(idle)
	c.Flags(program.OnPath).Remove(idle)
	return stuck
}

// walk takes one step toward a destination, and selects the rows that have to give up. distance is
// nil if the destination cannot move.
func (m *mover) walk(c *eval.Context, sel batch.Mask, toX, toY, distance *batch.Floats) (failed batch.Mask) {
	if sel.Empty() {
		return none
	}
	width, height := c.W.Grid.Size()
	reach := m.stride(c, sel)
	going := batch.Inside(sel, toX, toY, float32(width), float32(height))
	going.Remove(m.stuck(c, going, reach))
	if !c.W.Routed() {
		step(c, going, toX, toY, reach)
		return sel.AndNot(going)
	}
	going.Remove(*c.Flags(program.Refused))
	going.Remove(m.chooseWay(c, going, toX, toY, distance))
	walking := going.AndNot(*c.Flags(program.Waiting))
	detour := walking.And(*c.Flags(program.Detour))
	step(c, walking.AndNot(detour), toX, toY, reach)
	c.Flags(program.Planned).Remove(toWaypoint(c, detour, reach))
	return sel.AndNot(going)
}

// step sets the step that Commit will take, and selects the rows that it brings to their aim.
func step(c *eval.Context, sel batch.Mask, aimX, aimY, reach *batch.Floats) batch.Mask {
	c.Ahead.Fetch()
	x, y := c.XY()
	c.Flags(program.Moving).Add(sel)
	return batch.Steer(sel, c.Floats(program.StepX), c.Floats(program.StepY), x, y, aimX, aimY, reach)
}

// toWaypoint steps toward the waypoint, and selects the rows that are done with it. In a crowd not
// everyone can stand on it, so touching it is enough.
func toWaypoint(c *eval.Context, sel batch.Mask, reach *batch.Floats) batch.Mask {
	if sel.Empty() {
		return sel
	}
	wayX, wayY := c.Floats(program.WayX), c.Floats(program.WayY)
	done := step(c, sel, wayX, wayY, reach)
	if c.Table.Radius > 0 {
		x, y := c.XY()
		distance, radius := c.NewFloats(), c.NewFloats()
		batch.Distance(sel, distance, x, y, wayX, wayY)
		batch.Splat(sel, radius, c.Table.Radius)
		done.Add(batch.LessEq(sel, distance, radius))
	}
	return done
}
