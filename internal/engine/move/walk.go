package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// A move to a place is Begin or TryBegin, then Walk on each tick, and Finish if it arrives. GoTo puts them together,
// and so does a task that strings several moves into one.

// Destination is where some rows are going.
type Destination struct {
	// Tolerance is how near the walker's centre must come.
	X, Y, Tolerance *batch.Floats
	// Distance is how far it is from that centre. It is nil if the destination cannot move.
	Distance *batch.Floats
	// Left, if not nil, is given the distance that is left over where a step gets there.
	Left *batch.Floats
}

// At is the destination of a row.
func (d *Destination) At(i uint8) grid.Point { return grid.Point{X: d.X[i], Y: d.Y[i]} }

// Begin forgets the last move.
func (m *Mover) Begin(g *Gait, sel batch.Mask) {
	if sel.Empty() {
		return
	}
	m.forgetPaths(sel)
	m.clearFlags(sel, moveFlags[:])
	if takesLinks(m.visit.Table) {
		m.forgetLegs(sel)
		m.noteSpeed(g, sel)
	}
	if m.visit.Table.HasBodies() {
		m.clearFlags(sel, contactFlags[:])
		batch.FillWords(sel, m.visit.Words(program.TargetActor), 0)
	}
	m.restartProgress(g, sel)
}

// TryBegin is Begin, except for the rows that have a long path, or wait for one, and whose new move would fail at once.
// It selects those. They keep that path: under a RevalSelector it is that of a later move, which goes on.
func (m *Mover) TryBegin(g *Gait, sel batch.Mask, to *Destination) (failed batch.Mask) {
	if sel.Empty() {
		return none
	}
	v := m.visit
	if long := sel.And(v.Flags(program.OnHostPath).Or(*v.Flags(program.OnCorridor)).Or(*v.Flags(program.Waiting))).Or(m.onLeg(sel)).AndNot(m.failedLinkTask(sel)); long.Any() {
		inside := m.onMap(long, to)
		failed = long.AndNot(inside)
		var list batch.List
		for _, i := range inside.AndNot(m.hosted(inside)).Rows(&list) {
			failed.SetIf(i, !m.Travel(i).Reaches(v.Row(i).Position(), to.At(i), to.Tolerance[i]))
		}
	}
	m.noteFailed(failed, to)
	m.Begin(g, sel.AndNot(failed))
	return failed
}

// Finish ends the move of rows that have walked to their destination. Bodies that are bound for the same place
// can then join them. With coast, the last velocity is still reported on this tick.
func (m *Mover) Finish(sel batch.Mask, to *Destination, coast bool) {
	if sel.Empty() {
		return
	}
	if coast {
		m.visit.Flags(program.Coasting).Add(sel)
	}
	if m.visit.Table.HasBodies() {
		m.visit.Flags(program.Arrived).Add(sel)
		m.visit.Flags(program.Bypassing).Remove(sel)
		m.noteDestination(sel, to)
	}
}

// Walk sets one step toward a destination. It selects the rows that have to give up, and those whose step gets there.
func (m *Mover) Walk(g *Gait, sel batch.Mask, to *Destination) (failed, landing batch.Mask) {
	v := m.visit
	// A modifier may hand a building a move.
	if sel.Empty() || v.Table.IsBuilding() {
		return sel, none
	}
	going := m.onMap(sel, to)
	if !takesLinks(v.Table) {
		failed, landing = m.walk(g, sel, going, to)
		m.noteFailed(failed, to)
		return failed, landing
	}
	going.Remove(m.failedLinkTask(going))
	next, legs, standing := m.takeLegs(g, going, to)
	refused := legs.And(*v.Flags(program.NoPath))
	failed, landing = m.walk(g, sel.AndNot(standing), going.AndNot(standing), &next)
	// One that has been cut off from its link may have another path.
	cutOff := failed.And(legs).AndNot(m.stuck).AndNot(refused)
	m.leaveLegs(g, cutOff)
	m.noteFailed(failed.AndNot(cutOff), to)
	return failed.AndNot(cutOff), landing.AndNot(legs)
}

// walk is Walk over the ground. going are the rows whose destination is on the map.
func (m *Mover) walk(g *Gait, sel, going batch.Mask, to *Destination) (failed, landing batch.Mask) {
	v := m.visit
	if v.W.Floors != nil && !hasPaths(v.Table) {
		going.Remove(v.Elsewhere(going, to.X, to.Y))
	}
	if v.Table.HasInertia() {
		m.noteBraking(going, to)
	}
	going.Remove(m.checkProgress(g, going, func(i uint8) grid.Point {
		if v.Flags(program.Detour).Has(i) {
			return v.Row(i).Point(program.WaypointX)
		}
		return to.At(i)
	}))
	if v.Table.HasBodies() {
		batch.CopyFloats(going, v.Floats(program.Tolerance), to.Tolerance)
	}
	if !hasPaths(v.Table) {
		straight := going.AndNot(v.ReadFlags(program.Bypassing))
		m.goStraight(straight, to)
		sel, going, landing = sel.AndNot(straight), going.AndNot(straight), m.land(g, straight, to)
		if going.Empty() {
			return sel, landing
		}
	}
	going.Remove(*v.Flags(program.NoPath))
	going.Remove(m.updatePaths(g, going, to))
	walking := going.AndNot(*v.Flags(program.Waiting))
	byWaypoint := walking.And(*v.Flags(program.Detour))
	landing.Add(m.land(g, walking.AndNot(byWaypoint), to))
	if byWaypoint.Any() {
		reaching := m.step(g, byWaypoint, v.Floats(program.WaypointX), v.Floats(program.WaypointY))
		landing.Add(m.passWaypoints(g, reaching, to))
	}
	m.walked.Add(going)
	return sel.AndNot(going), landing
}

// WalkOn lengthens a row's step, which has landed on a place with some distance left, toward a new destination.
// It follows Begin, and reports whether the step gets there too.
func (m *Mover) WalkOn(i uint8, landed grid.Point, to *Destination) bool {
	if !m.visit.W.Floors.Same(landed, to.At(i)) {
		return false
	}
	m.paths.open(m.visit.Batch, m.visit.Out)
	w := m.loadWalker(i, to)
	return m.extend(i, w, &nav.Stride{From: w.At, End: landed, Left: to.Left[i]}, to)
}

// PassesWaypoints reports whether a step may go on past a waypoint. It may not while the host will run another
// tick before it moves anyone.
func (m *Mover) PassesWaypoints() bool { return m.world.Frame != MidFrame }

func (m *Mover) onMap(sel batch.Mask, to *Destination) batch.Mask {
	return m.visit.W.OnMapRows(sel, to.X, to.Y)
}

// distanceTo is the distance from each row's centre to a place.
func (m *Mover) distanceTo(sel batch.Mask, toX, toY *batch.Floats) *batch.Floats {
	distance := m.visit.NewFloats()
	x, y := m.visit.XY()
	batch.Distance(sel, distance, x, y, toX, toY)
	return distance
}

// noteDestination writes where rows are going: a path leads there, and other bodies read it.
func (m *Mover) noteDestination(sel batch.Mask, to *Destination) {
	batch.CopyFloats(sel, m.visit.Floats(program.DestinationX), to.X)
	batch.CopyFloats(sel, m.visit.Floats(program.DestinationY), to.Y)
}

// goStraight is for a map with nothing to walk round. It drops any path that is left from when there was.
func (m *Mover) goStraight(sel batch.Mask, to *Destination) {
	v := m.visit
	if stale := sel.And(v.Flags(program.Planned).Or(*v.Flags(program.Detour)).Or(*v.Flags(program.OnCorridor))); stale.Any() {
		m.forgetPaths(stale)
	}
	if v.Table.HasBodies() {
		m.noteDestination(sel, to)
	}
}

// land steps straight at the destination, and selects the rows that get there.
func (m *Mover) land(g *Gait, sel batch.Mask, to *Destination) batch.Mask {
	landing := m.step(g, sel, to.X, to.Y)
	if to.Left != nil && landing.Any() {
		x, y := m.visit.XY()
		var list batch.List
		for _, i := range landing.Rows(&list) {
			to.Left[i] = max(g.Reach[i]-fmath.Distance(x[i], y[i], to.X[i], to.Y[i]), 0)
		}
	}
	return landing
}

// step sets the step that Commit will take, and selects the rows that it brings to their aim.
func (m *Mover) step(g *Gait, sel batch.Mask, aimX, aimY *batch.Floats) batch.Mask {
	v := m.visit
	v.Ahead.Fetch()
	x, y := v.XY()
	v.Flags(program.Moving).Add(sel)
	return batch.Steer(sel, v.Floats(program.StepX), v.Floats(program.StepY), x, y, aimX, aimY, g.Reach)
}

// passWaypoints takes the rows whose step reaches their waypoint on along their path, and selects those that get
// to the destination.
func (m *Mover) passWaypoints(g *Gait, sel batch.Mask, to *Destination) (landing batch.Mask) {
	if sel.Empty() || !m.PassesWaypoints() {
		return none
	}
	m.turnedCorner(g, sel)
	m.paths.open(m.visit.Batch, m.visit.Out)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		w := m.loadWalker(i, to)
		stride := nav.Stride{From: w.At, End: w.Waypoint, Left: max(g.Reach[i]-tiles.Distance(w.At, w.Waypoint), 0)}
		landing.SetIf(i, m.extend(i, w, &stride, to))
	}
	return landing
}

// extend lengthens a row's step, and reports whether that gets to the destination.
func (m *Mover) extend(i uint8, w *nav.Walker, s *nav.Stride, to *Destination) bool {
	v, arrives := m.visit, w.Extend(s)
	if hasPaths(v.Table) || v.Row(i).Flag(program.Bypassing) {
		m.storeWalker(i, w)
	}
	v.Floats(program.StepX)[i], v.Floats(program.StepY)[i] = s.End.X-s.From.X, s.End.Y-s.From.Y
	if to.Left != nil {
		to.Left[i] = s.Left
	}
	return arrives
}
