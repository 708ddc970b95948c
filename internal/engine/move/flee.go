package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
)

// Escape is the columns in which a move away from a threat keeps the Safe and Far of its nav.Flight.
type Escape struct{ Safe, Far program.FloatID }

// StartFlight has rows flee until the gap to their threat is some distance. It comes before their first Flee.
func (m *Mover) StartFlight(e *Escape, sel batch.Mask, threat *state.Ref, safe *batch.Floats) {
	v, own := m.visit, m.sensor.OwnSite(sel)
	if sums := m.sensor.RadiusSums(sel, &own, threat); sums != nil {
		// A flight goes by the distance between cores. Every gap is at least 0, so a distance of 0 stays as it is.
		batch.FillFloats(batch.LessEq(sel, safe, &state.NoFloats), sums, 0)
		batch.Add(sel, sums, sums, safe)
		safe = sums
	}
	batch.CopyFloats(sel, v.Floats(e.Safe), safe)
	batch.FillFloats(sel, v.Floats(e.Far), 0)
}

// nowhere is the destination of a body that flees: it has none, so other bodies are told of one that nobody stands on.
const nowhere = -grid.MaxSide

// threats is the nearest point of each row's threat, and how far that is.
type threats struct{ x, y, distance *batch.Floats }

func (t *threats) at(i uint8) grid.Point { return grid.Point{X: t.x[i], Y: t.y[i]} }

// Flee moves the rows for which a threat exists away from it. Those in fresh are starting the move. It selects the
// rows that are safe, and those that are still going: the others have failed.
func (m *Mover) Flee(g *Gait, e *Escape, threat *state.Ref, fresh batch.Mask) (safe, going batch.Mask) {
	v := m.visit
	var from threats
	from.x, from.y = m.nearestEdges(threat)
	from.distance = m.distanceTo(threat.OK, from.x, from.y)
	safe = batch.LessEq(threat.OK, v.Floats(e.Safe), from.distance).Or(v.Elsewhere(threat.OK, threat.X, threat.Y))
	going = threat.OK.AndNot(safe)
	if v.Table.HasBodies() {
		v.Flags(program.Bypassing).Remove(safe)
	}
	m.Begin(g, fresh.And(going))
	bolting := m.onLeg(going)
	if going.Remove(bolting); bolting.Any() {
		bolting = m.fleeByLinks(g, bolting)
	}
	if hosted := m.hosted(going); hosted.Any() {
		going.Remove(hosted)
		bolting.Add(m.fleeByHost(g, e, hosted, &from))
	}
	bypassing := m.refuges(e, going.And(v.ReadFlags(program.Bypassing)), &from)
	if bypassing.Any() {
		going.Remove(bypassing)
		to := Destination{X: m.copyOf(bypassing, v.Floats(program.DestinationX)), Y: m.copyOf(bypassing, v.Floats(program.DestinationY)), Tolerance: g.Tolerance}
		failed, _ := m.Walk(g, bypassing, &to)
		bypassing.Remove(failed)
	}
	going.Remove(m.checkProgress(g, going, func(i uint8) grid.Point {
		m.paths.open(v.Batch, v.Out)
		f := m.flight(e, i, from.at(i))
		return f.Aim(v.Row(i).Position())
	}))
	if going.Empty() {
		return safe, bypassing.Or(bolting)
	}
	review := m.inReview(going)
	m.stepAway(g, e, going.AndNot(m.keepFleeing(g, e, going, review, &from)), review, &from)
	v.Flags(program.Bumped).Remove(going)
	v.Flags(program.Moving).Add(going)
	if v.Table.HasBodies() {
		v.Flags(program.Jostled).Remove(review)
		batch.FillFloats(going, v.Floats(program.DestinationX), nowhere)
		batch.FillFloats(going, v.Floats(program.Tolerance), 0)
	}
	return safe, going.Or(bypassing).Or(bolting)
}

// refuges sees to the rows whose flight solids have held up. A path round solids needs a destination, so each gets the
// place that it was fleeing to. It selects those that walk there, which they do while it is further from the threat
// than they are. The others go back to their flight.
func (m *Mover) refuges(e *Escape, sel batch.Mask, from *threats) (walking batch.Mask) {
	if sel.Empty() {
		return none
	}
	v := m.visit
	m.paths.open(v.Batch, v.Out)
	x, y := v.Floats(program.DestinationX), v.Floats(program.DestinationY)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		// A destination is kept only along with a path.
		if path, _ := m.paths.state(i); path == nav.Unchosen || x[i] == nowhere {
			f := m.flight(e, i, from.at(i))
			refuge := f.Refuge(v.Row(i).Position())
			x[i], y[i] = refuge.X, refuge.Y
			m.forgetPaths(batch.One(i))
			v.Flags(program.NoPath).Clear(i)
			v.Flags(program.Blocked).Set(i)
		}
		walking.SetIf(i, fmath.Distance(x[i], y[i], from.x[i], from.y[i]) > from.distance[i])
	}
	m.forgetPaths(sel.AndNot(walking))
	v.Flags(program.Bypassing).Assign(sel, walking)
	return walking
}

// flight reads a row's flight from the open columns.
func (m *Mover) flight(e *Escape, i uint8, threat grid.Point) nav.Flight {
	v := m.visit
	path, _ := m.paths.state(i)
	return nav.Flight{Pass: m.pass(i), Terrain: v.Row(i).Terrain(), Scratch: &m.scratch, Threat: threat, Safe: v.Floats(e.Safe)[i], Far: v.Floats(e.Far)[i],
		Heading: nav.HeadingOf(path, v.Flags(program.NoPath).Has(i)), Waypoint: grid.Point{X: m.paths.waypointX[i], Y: m.paths.waypointY[i]}}
}

// stepAway has a nav.Flight set the step of each row.
func (m *Mover) stepAway(g *Gait, e *Escape, sel, review batch.Mask, from *threats) {
	if sel.Empty() {
		return
	}
	v := m.visit
	m.paths.open(v.Batch, v.Out)
	x, y := v.XY()
	stepX, stepY, far := v.Floats(program.StepX), v.Floats(program.StepY), v.Floats(e.Far)
	bumped, jostled := v.Flags(program.Bumped), v.ReadFlags(program.Jostled)
	var passing, aside, cornered, bolting batch.Mask
	var list batch.List
	for _, i := range sel.Rows(&list) {
		f := m.flight(e, i, from.at(i))
		step, passes := f.Step(grid.Point{X: x[i], Y: y[i]}, g.Reach[i], nav.News{Bumped: bumped.Has(i), Jostled: jostled.Has(i), Review: review.Has(i)})
		stepX[i], stepY[i], far[i] = step.X, step.Y, f.Far
		m.paths.waypointX[i], m.paths.waypointY[i] = f.Waypoint.X, f.Waypoint.Y
		passing.SetIf(i, passes)
		aside.SetIf(i, f.Heading == nav.Aside)
		cornered.SetIf(i, f.Heading == nav.Cornered)
		if f.Bolthole != 0 {
			m.bolt(i, f.Bolthole)
			bolting.Set(i)
		}
	}
	m.setPaths(sel, nav.Away.State(), nav.NoCorridor)
	if aside.Any() {
		m.setPaths(aside, nav.Aside.State(), nav.NoCorridor)
	}
	if bolting.Any() {
		m.forgetPaths(bolting)
	}
	v.Flags(program.NoPath).Assign(sel, cornered.AndNot(bolting))
	m.turnedCorner(g, passing)
}

// keepFleeing sets the step of the rows that have a heading, no news, and no waypoint within reach, without loading a
// nav.Flight. They are most, and it selects them.
func (m *Mover) keepFleeing(g *Gait, e *Escape, sel, review batch.Mask, from *threats) (kept batch.Mask) {
	v := m.visit
	sel = sel.And(*v.Flags(program.Planned))
	for _, flag := range [...]program.FlagID{program.OnCorridor, program.OnHostPath, program.Asking, program.Waiting, program.NoPath, program.Bumped} {
		sel.Remove(*v.Flags(flag))
	}
	x, y := v.XY()
	stepX, stepY, far, safe := v.Floats(program.StepX), v.Floats(program.StepY), v.Floats(e.Far), v.Floats(e.Safe)
	aside := sel.And(*v.Flags(program.Detour))
	kept = sel.AndNot(aside)
	uneven := v.Table.Terrain.Uneven() || v.W.Doors.Any() || resized(v.Batch).Any()
	var list batch.List
	for _, i := range kept.Rows(&list) {
		if distance := from.distance[i]; distance > 0 && !nav.Gained(distance, far[i], safe[i]) {
			step := nav.StepAway(grid.Point{X: x[i], Y: y[i]}, from.at(i), distance, g.Reach[i])
			stepX[i], stepY[i] = step.X, step.Y
			if uneven && v.Row(i).Terrain().Dearer(grid.Point{X: x[i], Y: y[i]}, grid.Point{X: x[i] + step.X, Y: y[i] + step.Y}) {
				kept.Clear(i)
			}
		} else {
			kept.Clear(i)
		}
	}
	if aside.Remove(review); aside.Any() {
		aside.Remove(batch.Steer(aside, stepX, stepY, x, y, v.Floats(program.WaypointX), v.Floats(program.WaypointY), g.Reach))
		for _, i := range aside.Rows(&list) {
			// A flight gives the difference of two places, which rounds differently.
			stepX[i], stepY[i] = float32(x[i]+stepX[i])-x[i], float32(y[i]+stepY[i])-y[i]
			kept.SetIf(i, !nav.Gained(from.distance[i], far[i], safe[i]))
		}
	}
	return kept
}
