package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
)

// Gait is how some rows move on this tick.
type Gait struct {
	// Reach is how far each may go, from [Mover.Reach]. MayHalt is set if that can be 0.
	Reach   *batch.Floats
	MayHalt bool
	// PerTick is how far each goes in a tick on plain ground. If it is nil, that is Reach.
	PerTick *batch.Floats
	// Tolerance is how near is near enough: to an actor, as the gap between their edges. It is the same in all rows.
	Tolerance *batch.Floats
	// StuckAfter is the number of ticks between checks of progress, or 0 for none.
	StuckAfter uint32
}

// Reach turns the distance that rows cover in a tick on plain ground into the one for this tick. The terrain under a row
// changes it. It is longer for a row that level of detail has held back, and where the host will go on with the step
// for a whole frame. It is no more than a row with an acceleration can attain.
func (m *Mover) Reach(sel batch.Mask, perTick *batch.Floats) *batch.Floats {
	if m.visit.Table.Acceleration > 0 {
		return m.attainable(sel, m.reach(sel, sel, perTick))
	}
	return m.reach(sel, sel, perTick)
}

// reach heeds the terrain under the rows in afoot.
func (m *Mover) reach(sel, afoot batch.Mask, perTick *batch.Floats) *batch.Floats {
	v := m.visit
	late, paced := sel.And(v.Late), v.Table.Terrain.Paced()
	if late.Empty() && m.world.Frame <= 1 && !paced {
		return perTick
	}
	longer := v.NewFloats()
	batch.Splat(sel, longer, max(m.world.Frame, 1))
	batch.Mul(sel, longer, longer, perTick)
	var list batch.List
	for _, i := range late.Rows(&list) {
		longer[i] = fmath.Mul(longer[i], float32(v.Stride[i]))
	}
	if paced {
		x, y := v.XY()
		v.Table.Terrain.PaceRows(afoot.Rows(&list), x[:], y[:], longer[:])
	}
	return longer
}

// Trip is the settings of one move to a target.
type Trip struct {
	// Fixed is set if the target cannot move, and ToActor if it is an actor and not a place.
	Fixed, ToActor bool
	// NeedsSight lets only a row that sees its target arrive.
	NeedsSight bool
	// Coasts keeps the last velocity on the tick of arrival.
	Coasts bool
	// Via is nil for a move that follows no graph, and Surround unless bodies may walk to buildings.
	Via      *Tour
	Surround *Surround
}

// GoTo moves the rows for which a site exists toward it. Those in fresh are starting the move. It selects the rows
// that have arrived, and those that are still going: the others have failed.
func (m *Mover) GoTo(g *Gait, trip *Trip, site *state.Ref, fresh batch.Mask) (arrived, going batch.Mask) {
	v, hasBodies := m.visit, m.visit.Table.HasBodies()
	to, targets := Destination{X: site.X, Y: site.Y, Tolerance: g.Tolerance}, &state.NoWords
	if hasBodies && trip.ToActor {
		targets, to.Tolerance = site.IDs, m.touching(site.OK, site.IDs, g.Tolerance)
	}
	within, buildings := m.measureTo(&to, site, fresh, trip.Surround)
	within.Add(m.fitDestination(site.OK, site.OK.AndNot(buildings), &to))
	arrived = m.arrived(trip, site, within, fresh, &to)
	m.Finish(arrived.AndNot(fresh), &to, trip.Coasts)

	going = site.OK.AndNot(arrived)
	if trip.Fixed {
		to.Distance = nil
	}
	if trip.Via != nil {
		m.Begin(g, fresh.And(going))
		going = m.followTour(g, trip.Via, going, fresh, &to)
	} else {
		going.Remove(m.TryBegin(g, fresh.And(going), &to))
	}
	if hasBodies {
		batch.CopyWords(going, v.Words(program.TargetActor), targets)
		// To other bodies, one that walks to a building is bound for its own doorstep.
		batch.FillWords(going.And(buildings), v.Words(program.TargetActor), 0)
	}
	failed, _ := m.Walk(g, going, &to)
	if hasBodies && (trip.Via != nil || buildings.Any()) {
		m.narrowTolerance(trip, going, buildings)
	}
	return arrived, going.AndNot(failed)
}

// narrowTolerance corrects what the crowd is told of rows that head for a stand-in. No tolerance holds on the way
// along a graph, and a doorstep is already a radius from its building.
func (m *Mover) narrowTolerance(trip *Trip, sel, buildings batch.Mask) {
	v := m.visit
	tolerance := v.Floats(program.Tolerance)
	var list batch.List
	for _, i := range sel.And(buildings).Rows(&list) {
		tolerance[i] = max(tolerance[i]-v.Row(i).Radius(), 0)
	}
	if trip.Via != nil {
		batch.FillFloats(sel.AndNot(trip.Via.onLastLeg(v, sel)), tolerance, 0)
	}
}

func (m *Mover) arrived(trip *Trip, site *state.Ref, within, fresh batch.Mask, to *Destination) batch.Mask {
	joining := site.OK.AndNot(fresh)
	if trip.Via != nil {
		joining = trip.Via.onLastLeg(m.visit, joining)
	}
	there := within.Or(m.destinationAtRest(m.Joined(joining), to))
	there.Remove(m.visit.Elsewhere(there, site.X, site.Y))
	if trip.NeedsSight {
		own := m.sensor.OwnSite(there)
		return m.sensor.InSight(there, &own, site)
	}
	return there
}

// GoToPlace moves rows toward places of their own, which stay where they are. Those in fresh are starting the move.
func (m *Mover) GoToPlace(g *Gait, x, y *batch.Floats, sel, fresh batch.Mask) (arrived, failed batch.Mask) {
	m.Begin(g, fresh)
	arrived = batch.LessEq(sel, m.distanceTo(sel, x, y), g.Tolerance).Or(m.Joined(sel))
	failed, _ = m.Walk(g, sel.AndNot(arrived), &Destination{X: x, Y: y, Tolerance: g.Tolerance})
	m.lineTested = none
	return arrived, failed
}

// PlaceNear draws a place for a row within a radius of a middle, within twice that by walking, and in no door. In a
// tight spot it looks ever closer, and in the end gives the agent's own place. An agent in a wall takes the way out.
// random gives the row's nth draw in [0, 1). GoToPlace must follow.
func (m *Mover) PlaceNear(i uint8, middle grid.Point, radius float32, random func(n uint32) float32) grid.Point {
	const tries, triesAtRadius = 24, 6
	w := m.visit.W
	from, terrain, longest := m.visit.Row(i).Position(), m.visit.Row(i).Terrain(), fmath.Mul(radius, 2)
	fits := terrain.Fits(from)
	if !fits && !terrain.Fits(terrain.NearestFit(from)) {
		return terrain.Exit(from)
	}
	fromMiddle := fits && middle == from && !terrain.Flies()
	for try := range uint32(tries) {
		u, v := fmath.Between(-1, 1, random(2*try)), fmath.Between(-1, 1, random(2*try+1))
		to := grid.Point{X: fmath.Add(middle.X, fmath.Mul(u, radius)), Y: fmath.Add(middle.Y, fmath.Mul(v, radius))}
		switch {
		case fmath.Length2(u, v) > 1 || w.MayBeBuilding(to) && w.Doors.At(to) != nil || !w.Floors.Same(middle, to):
		case fromMiddle:
			if ok, beeline := terrain.WandersOffTo(&m.scratch, from, to, longest); ok {
				m.lineTested.Set(i)
				m.beelines.Put(i, beeline)
				return to
			}
		case m.wandersTo(i, from, middle, to, longest):
			return to
		}
		if try%triesAtRadius == triesAtRadius-1 {
			radius = fmath.Mul(radius, 0.5)
		}
	}
	return from
}

// wandersTo is that of the row's terrain. From another floor than the middle's, the row must get there by links.
func (m *Mover) wandersTo(i uint8, from, middle, to grid.Point, longest float32) bool {
	t := m.Travel(i)
	if m.visit.W.Floors.Same(from, middle) {
		return t.WandersTo(&m.scratch, from, middle, to, longest)
	}
	return t.Reachable(t.Footing(from), to) && t.WandersTo(&m.scratch, to, middle, to, longest)
}

// Face has rows turn toward places at Commit. It selects those whose turn rate will not get them there by then.
func (m *Mover) Face(sel batch.Mask, toX, toY *batch.Floats) (turningStill batch.Mask) {
	v := m.visit
	x, y := v.XY()
	turnX, turnY, turning := v.Floats(program.TurnX), v.Floats(program.TurnY), v.Flags(program.Turning)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		if dx, dy, _ := fmath.Steer(x[i], y[i], toX[i], toY[i], 1); dx == 0 && dy == 0 {
			continue
		} else if v.Table.TurnRate > 0 {
			turningStill.SetIf(i, !m.aim(i, unit(grid.Point{X: dx, Y: dy})))
		} else {
			turnX[i], turnY[i] = dx, dy
			turning.Set(i)
		}
	}
	return turningStill
}

// PathDistance is the length of the path between two extents for a row, and whether there is one.
func (m *Mover) PathDistance(i uint8, from, to sense.Extent) (float32, bool) {
	switch t := m.Travel(i); {
	case from.IsPoint() && to.IsPoint():
		return t.Distance(from.Min, to.Min)
	case from.IsPoint():
		return to.Plot().Walk(t, from.Min)
	case to.IsPoint():
		return from.Plot().WalkOut(t, to.Min)
	default:
		return to.Plot().WalkTo(t, from.Plot())
	}
}

// HasPath reports whether PathDistance finds one. Unless it starts at a building, that takes no search.
func (m *Mover) HasPath(i uint8, from, to sense.Extent) bool {
	switch t := m.Travel(i); {
	case from.IsPoint() && to.IsPoint():
		return t.Reachable(t.Footing(from.Min), t.NearestFit(to.Min))
	case from.IsPoint():
		return to.Plot().ReachedFrom(t, from.Min)
	}
	_, found := m.PathDistance(i, from, to)
	return found
}
