package move

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/tiles"
)

// A move along a line is StartLine, and then on each tick PlanLine and FollowLine. Between those two its task may
// find something on the stretch that ends the move. It ends on the tick after its last step, so what follows it
// happens where it has stopped.

// Line is the columns in which a move along a line keeps its place.
type Line struct {
	// From is where it started, and Direction has a length of 1.
	FromX, FromY, DirectionX, DirectionY program.FloatID
	// Length is how far from its start it ends, and Covered how far its stretches have reached.
	Length, Covered program.FloatID
	// Walled is set if what ends it is in its way.
	Walled program.FlagID
}

// NeedLines adds the columns that a move along a line writes, beyond those of every move.
func NeedLines(n *program.Needs) { n.Flags = append(n.Flags, program.Straight) }

// lineSlack is what may be left of a line that has been gone.
const lineSlack = 1.0 / 256

// Direction is the way from a place to a row's target, which is given beside it, with a length of 1. If there is no
// target, or it is on that place, it is the way that the row faces once this tick's turn is made.
func (m *Mover) Direction(i uint8, from grid.Point, to *state.Ref) grid.Point {
	r := m.visit.Row(i)
	if to.OK.Has(i) && to.At(i) != from {
		return unit(between(from, to.At(i)))
	}
	switch {
	case r.Flag(program.Turning):
		return unit(r.Point(program.TurnX))
	case r.Flag(program.Aiming) && r.Table.TurnRate > 0:
		facing, _ := m.turned(i, r.Point(program.AimX))
		return facing
	}
	return r.Facing()
}

// LineReach is Reach for a move along a line. Terrain changes only that of a body.
func (m *Mover) LineReach(sel batch.Mask, perTick *batch.Floats) *batch.Floats {
	return m.reach(sel, sel.And(takingRoom(m.visit.Batch)), perTick)
}

// StartLine sets rows out toward their targets, or the way that they face. Without lengths they go as far as
// the target, or until they are stopped.
func (m *Mover) StartLine(g *Gait, l *Line, sel batch.Mask, toward *state.Ref, lengths *batch.Floats) {
	v := m.visit
	m.Begin(g, sel)
	v.Flags(l.Walled).Remove(sel)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		from, far := v.Row(i).Position(), float32(longestLine)
		if lengths != nil {
			far = lengths[i]
		} else if toward.OK.Has(i) {
			far = tiles.Distance(from, toward.At(i))
		}
		direction := m.Direction(i, from, toward)
		v.Floats(l.FromX)[i], v.Floats(l.FromY)[i], v.Floats(l.DirectionX)[i], v.Floats(l.DirectionY)[i] = from.X, from.Y, direction.X, direction.Y
		v.Floats(l.Length)[i], v.Floats(l.Covered)[i] = fmath.Clamp(far, 0, longestLine), 0
	}
}

// Stretches is what some rows will cover of their lines on this tick.
type Stretches struct {
	// Going selects the rows that have a stretch.
	Going batch.Mask
	// Each goes from start to end, as distances along its line. The row itself is at gone, and can step as far as reach.
	start, end, gone, reach      *batch.Floats
	x, y, directionX, directionY *batch.Floats
	line                         *Line
	visit                        *state.Visit
}

func (s *Stretches) direction(i uint8) grid.Point {
	return grid.Point{X: s.directionX[i], Y: s.directionY[i]}
}

// Of is the stretch of a row.
func (s *Stretches) Of(i uint8) sense.Stretch {
	return sense.Stretch{
		From: sense.Along(grid.Point{X: s.x[i], Y: s.y[i]}, s.direction(i), s.start[i]-s.gone[i]),
		By:   scaled(s.direction(i), s.end[i]-s.start[i]),
		Time: 1 - fmath.Div(s.reach[i]-(s.end[i]-s.gone[i]), s.reach[i]),
	}
}

// EndAt has a row's move succeed after a share of its stretch.
func (s *Stretches) EndAt(i uint8, share float32) {
	s.end[i] = s.start[i] + fmath.Mul(share, s.end[i]-s.start[i])
	s.visit.Floats(s.line.Length)[i] = s.end[i]
	s.visit.Flags(s.line.Walled).Clear(i)
}

// PlanLine finds the stretches of some rows, and selects those that have gone their length. Any that is in neither has failed.
func (m *Mover) PlanLine(g *Gait, l *Line, sel batch.Mask) (s Stretches, arrived batch.Mask) {
	v := m.visit
	s = Stretches{start: v.NewFloats(), end: v.NewFloats(), gone: v.NewFloats(), reach: m.copyOf(sel, g.Reach),
		directionX: v.Floats(l.DirectionX), directionY: v.Floats(l.DirectionY), line: l, visit: v}
	s.x, s.y = v.XY()
	fromX, fromY, lengths, covered, walled := v.Floats(l.FromX), v.Floats(l.FromY), v.Floats(l.Length), v.Floats(l.Covered), v.Flags(l.Walled)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		direction := s.direction(i)
		gone := dot(grid.Point{X: s.x[i] - fromX[i], Y: s.y[i] - fromY[i]}, direction)
		left := fmath.Min(lengths[i]-gone, longestLine)
		if left <= lineSlack {
			arrived.SetIf(i, !walled.Has(i))
			continue
		}
		if v.Table.HasInertia() {
			s.reach[i] = m.alongLine(i, direction, s.reach[i], left)
		}
		step := fmath.Min(s.reach[i], left)
		if share, stopped := m.openShare(v.Row(i), scaled(direction, step)); stopped {
			step = fmath.Mul(step, share)
			lengths[i] = gone + step
			walled.Set(i)
		}
		s.start[i], s.end[i], s.gone[i] = gone, gone+step, gone
		if v.W.Host.Moves {
			// The game may have taken it further than its last step.
			s.start[i] = fmath.Min(gone, covered[i])
		}
		s.Going.Set(i)
	}
	s.Going.Remove(m.checkProgress(g, s.Going, func(i uint8) grid.Point { return sense.Along(v.Row(i).Position(), s.direction(i), 1) }))
	return s, arrived
}

// openShare is the share of a step that a row can take. One with no radius heeds only walls.
func (m *Mover) openShare(r state.Row, by grid.Point) (share float32, stopped bool) {
	switch {
	case r.Radius() > 0:
		return m.world.freeShare(r, r.Physical().NearestFit(r.Position()), by, &m.hits)
	case r.Table.Terrain.Flies():
		return clearShare(r.Physical(), r.Physical().NearestFit(r.Position()), by)
	}
	return sense.FirstWall(m.visit.W, r.Position(), by, ecs.Entity(r.Word(program.Spawner)))
}

// FollowLine sets the steps that cover some stretches.
func (m *Mover) FollowLine(s *Stretches) {
	v := m.visit
	stepX, stepY, lengths := v.Floats(program.StepX), v.Floats(program.StepY), v.Floats(s.line.Length)
	var list batch.List
	for _, i := range s.Going.Rows(&list) {
		step := scaled(s.direction(i), fmath.Max(s.end[i]-s.gone[i], 0))
		stepX[i], stepY[i] = step.X, step.Y
		m.driving.halting.SetIf(i, v.Table.HasInertia() && lengths[i]-s.end[i] <= lineSlack)
	}
	batch.CopyFloats(s.Going, v.Floats(s.line.Covered), s.end)
	v.Flags(program.Moving).Add(s.Going)
	m.straight.Add(s.Going)
	if v.Table.HasFloats(program.DestinationX) {
		// Others are told of no destination, as of one that flees.
		batch.FillFloats(s.Going, v.Floats(program.DestinationX), nowhere)
		batch.FillFloats(s.Going, v.Floats(program.DestinationY), nowhere)
	}
	if v.Table.HasBodies() {
		batch.FillFloats(s.Going, v.Floats(program.Tolerance), 0)
	}
}

// straightRows selects the rows that have a step along a line.
func straightRows(b state.Batch) batch.Mask {
	if !b.Table.HasFlags(program.Straight) {
		return none
	}
	return b.Flags(program.Straight).And(b.ReadFlags(program.Moving))
}

// takeStraightSteps takes the steps along lines, which have been tested already, and selects their rows.
func takeStraightSteps(b state.Batch) batch.Mask {
	rows := straightRows(b)
	if rows.Empty() {
		return none
	}
	w, inCrowd := b.Table.W, Avoids(b.Table)
	if !inCrowd {
		faceSteps(b, rows)
	}
	x, y := b.XY()
	var list batch.List
	for _, i := range rows.Rows(&list) {
		r := b.Row(i)
		from, step, isBody := r.Position(), r.Point(program.StepX), r.Radius() > 0
		if isBody && inCrowd {
			b.Floats(program.MovedX)[i], b.Floats(program.MovedY)[i], b.Words(program.Steering)[i] = step.X, step.Y, 0
		}
		if w.Host.Moves {
			continue
		}
		if isBody {
			from = r.Physical().NearestFit(from)
		}
		end := w.OnMap(sense.Along(from, step, 1))
		if isBody {
			// An effect of this tick may have changed the ground.
			end, _ = r.Physical().Slide(from, end)
		}
		x[i], y[i] = end.X, end.Y
	}
	return rows
}
