package task

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// mover is what all moves share: choosing a way, stepping along it, and noticing that it leads nowhere.
// An agent makes one move at a time, so this state is in the fixed columns and not in a node's slots.
type mover struct {
	// reach is the distance covered in a tick. mayHalt is set if that can be 0.
	reach      eval.Number
	mayHalt    bool
	stuckAfter uint32
	// near is the tolerance, and the others are the constants of drifted, as registers.
	near, half, quarter *batch.Floats
}

// destination is where some rows are going.
type destination struct {
	x, y, tolerance *batch.Floats
	// distance is nil if the destination cannot move.
	distance *batch.Floats
	// left, if not nil, is given the distance that is left over where a step gets there.
	left *batch.Floats
}

func (d *destination) at(i uint8) grid.Point { return grid.Point{X: d.x[i], Y: d.y[i]} }

func (b *Builder) mover(g defs.Gait, tolerance float32) *mover {
	n := b.Needs
	n.Walks = true
	n.Floats = append(n.Floats, program.StepX, program.StepY, program.FaceX, program.FaceY, program.WaypointX, program.WaypointY, program.ProgressX, program.ProgressY)
	n.Words = append(n.Words, program.ProgressDue)
	// These count for as long as the node runs, also on a tick with no step: progress is still to be checked, and
	// a move that ends may coast on its last step.
	b.own.Floats = append(b.own.Floats, program.StepX, program.StepY, program.ProgressX, program.ProgressY)
	b.own.Words = append(b.own.Words, program.ProgressDue, program.Setbacks)
	n.Flags = slices.Concat(n.Flags, []program.FlagID{program.Moving, program.Coasting}, state.WayFlags[:], moveFlags[:])
	reach := defs.Math{Op: defs.Div, A: defs.Math{Op: defs.Max, A: g.Speed, B: defs.Const(0)}, B: defs.Const(b.Rate)}
	fixed, constant := eval.Constant(reach)
	m := &mover{reach: b.Number(reach), mayHalt: !constant || fixed == 0, stuckAfter: b.Ticks(*g.StuckAfter),
		near: b.Splat(tolerance), half: b.Splat(0.5), quarter: b.Splat(0.25)}
	if g.Speed == defs.Const(0) {
		m.reach = archetypeReach(b.Rate)
	}
	return m
}

// archetypeReach is the reach of a move with no speed of its own. Archetypes share behaviors, so it is read from the table.
func archetypeReach(rate float32) eval.Number {
	return func(c *eval.Context, sel batch.Mask) *batch.Floats {
		out := c.NewFloats()
		batch.FillFloats(sel, out, fmath.Div(c.Table.Speed, rate))
		return out
	}
}

// moveFlags last as long as one move.
var moveFlags = [...]program.FlagID{program.NoPath, program.BuiltIn, program.Bumped, program.Stalled}

func clearFlags(c *eval.Context, sel batch.Mask, flags []program.FlagID) {
	for _, flag := range flags {
		c.Flags(flag).Remove(sel)
	}
}

// begin forgets the last move.
func (m *mover) begin(c *eval.Context, sel batch.Mask) {
	if sel.Empty() {
		return
	}
	clearFlags(c, sel, state.WayFlags[:])
	clearFlags(c, sel, moveFlags[:])
	if c.Table.HasBodies() {
		clearFlags(c, sel, state.ContactFlags[:])
		batch.FillWords(sel, c.Words(program.TargetActor), 0)
	}
	m.markProgress(c, sel)
}

// measure is the distance to some places.
func measure(c *eval.Context, sel batch.Mask, toX, toY *batch.Floats) *batch.Floats {
	distance := c.NewFloats()
	x, y := c.XY()
	batch.Distance(sel, distance, x, y, toX, toY)
	return distance
}

// stride is how far each row may go on this tick.
func (m *mover) stride(c *eval.Context, sel batch.Mask) *batch.Floats {
	reach := m.reach(c, sel)
	late := sel.And(c.Late)
	if late.Empty() && c.W.Frame <= 1 {
		return reach
	}
	longer := c.NewFloats()
	batch.Splat(sel, longer, max(c.W.Frame, 1))
	batch.Mul(sel, longer, longer, reach)
	var list batch.List
	for _, i := range late.Rows(&list) {
		longer[i] = fmath.Mul(longer[i], float32(c.Stride[i]))
	}
	return longer
}

// walk takes one step toward a destination. It selects the rows that have to give up, and those whose
// step gets there.
func (m *mover) walk(c *eval.Context, sel batch.Mask, to *destination) (failed, landing batch.Mask) {
	// A modifier may hand a building a move.
	if sel.Empty() || c.Table.IsBuilding() {
		return sel, none
	}
	width, height := c.W.Grid.Size()
	reach := m.stride(c, sel)
	going := batch.Inside(sel, to.x, to.y, float32(width), float32(height))
	going.Remove(m.stuck(c, going, reach, func(i uint8) grid.Point {
		if c.Flags(program.Detour).Has(i) {
			return c.Row(i).Point(program.WaypointX)
		}
		return to.at(i)
	}))
	if !c.Table.Routed() {
		goStraight(c, going, to)
		return sel.AndNot(going), land(c, going, to, reach)
	}
	going.Remove(*c.Flags(program.NoPath))
	going.Remove(m.updateWays(c, going, to))
	walking := going.AndNot(*c.Flags(program.Waiting))
	detour := walking.And(*c.Flags(program.Detour))
	landing = land(c, walking.AndNot(detour), to, reach)
	if detour.Any() {
		landing.Add(m.pass(c, step(c, detour, c.Floats(program.WaypointX), c.Floats(program.WaypointY), reach), to, reach))
	}
	c.Walking.Add(going)
	return sel.AndNot(going), landing
}

// goStraight drops any way that is left from when the map had walls, and tells other bodies where each row is going.
func goStraight(c *eval.Context, sel batch.Mask, to *destination) {
	if stale := sel.And(c.Flags(program.Planned).Or(*c.Flags(program.Detour)).Or(*c.Flags(program.OnCorridor))); stale.Any() {
		clearFlags(c, stale, state.WayFlags[:])
	}
	if c.Table.HasBodies() {
		batch.CopyFloats(sel, c.Floats(program.DestinationX), to.x)
		batch.CopyFloats(sel, c.Floats(program.DestinationY), to.y)
	}
}

// land steps straight at the destination, and selects the rows that get there.
func land(c *eval.Context, sel batch.Mask, to *destination, reach *batch.Floats) batch.Mask {
	landing := step(c, sel, to.x, to.y, reach)
	if to.left != nil && landing.Any() {
		x, y := c.XY()
		var list batch.List
		for _, i := range landing.Rows(&list) {
			to.left[i] = max(reach[i]-fmath.Distance(x[i], y[i], to.x[i], to.y[i]), 0)
		}
	}
	return landing
}

// step sets the step that Commit will take, and selects the rows that it brings to their aim.
func step(c *eval.Context, sel batch.Mask, aimX, aimY, reach *batch.Floats) batch.Mask {
	c.Ahead.Fetch()
	x, y := c.XY()
	c.Flags(program.Moving).Add(sel)
	return batch.Steer(sel, c.Floats(program.StepX), c.Floats(program.StepY), x, y, aimX, aimY, reach)
}
