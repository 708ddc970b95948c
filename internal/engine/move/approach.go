package move

import (
	"cmp"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/plot"
)

// measureTo gives a destination its distance from a site, and selects the rows that are within its tolerance, which
// is a gap between edges. It then widens the tolerance by their radii, so that it holds for the walker's centre.
// To touch a building is to be within it, and a row is aimed at one of its sides: it selects those rows too.
func (m *Mover) measureTo(to *Destination, site *state.Ref, fresh batch.Mask, bodies *Surround) (within, buildings batch.Mask) {
	v, own := m.visit, m.sensor.OwnSite(site.OK)
	to.Distance = v.NewFloats()
	m.sensor.CoreDistances(site.OK, to.Distance, &own, site)
	var list batch.List
	buildings = m.sensor.Buildings(site.OK, site)
	if buildings.Any() && !v.Table.Terrain.Flies() {
		to.Tolerance = m.copyOf(site.OK, to.Tolerance)
		for _, i := range buildings.Rows(&list) {
			if clearance, radius := v.Row(i).Terrain().Clearance(), v.Row(i).Radius(); clearance > 0 || radius > 0 {
				to.Tolerance[i] = max(to.Tolerance[i], max(clearance-radius, 0)+contact)
			}
		}
	}
	sums := m.sensor.RadiusSums(site.OK, &own, site)
	within = m.Within(site.OK, to.Distance, sums, to.Tolerance)
	if sums != nil {
		batch.Add(site.OK, sums, sums, to.Tolerance)
		to.Tolerance = sums
	}
	if buildings.Empty() {
		return within, none
	}
	to.X, to.Y = m.copyOf(site.OK, to.X), m.copyOf(site.OK, to.Y)
	for _, i := range buildings.Rows(&list) {
		var aim grid.Point
		if tiles, trip := m.approach(site, i, fresh.Has(i), to.Tolerance[i]); bodies != nil && v.Row(i).Radius() > 0 {
			aim = m.freeDoorstep(bodies, i, tiles, trip)
		} else {
			aim = tiles.Aim(trip)
		}
		to.X[i], to.Y[i] = aim.X, aim.Y
	}
	return within, buildings
}

// Within selects the rows whose gap is within a tolerance, given the distances between cores and the sums of radii,
// which may be nil. It works the gap out as `distance` and a range do, so that they never disagree.
func (m *Mover) Within(sel batch.Mask, distances, sums, tolerance *batch.Floats) batch.Mask {
	if sums != nil {
		distances = m.copyOf(sel, distances)
		sense.Gaps(sel, distances, sums)
	}
	return batch.LessEq(sel, distances, tolerance)
}

// AimAt writes the places that rows head for to get to a site: its own, or for a building a doorstep. It also writes
// the sums of radii that lie between the rows and those places when they are there.
func (m *Mover) AimAt(g *Gait, site *state.Ref, fresh batch.Mask, x, y, sums *batch.Floats) {
	own, buildings := m.sensor.OwnSite(site.OK), m.sensor.Buildings(site.OK, site)
	batch.CopyFloats(site.OK, x, site.X)
	batch.CopyFloats(site.OK, y, site.Y)
	batch.CopyFloats(site.OK, sums, cmp.Or(m.sensor.RadiusSums(site.OK, &own, site), &state.NoFloats))
	var list batch.List
	for _, i := range buildings.Rows(&list) {
		tiles, trip := m.approach(site, i, fresh.Has(i), g.Tolerance[i])
		aim := tiles.Aim(trip)
		x[i], y[i], sums[i] = aim.X, aim.Y, 0
	}
}

// approach is the tiles of a building, and a row's walk to them. The path of a row that is starting is that of
// another move. One whose path an edit of the map has outdated drops it.
func (m *Mover) approach(building *state.Ref, i uint8, fresh bool, tolerance float32) (plot.Plot, plot.Approach) {
	r, tiles := m.visit.Row(i), m.sensor.Extent(building, i).Plot()
	planned := r.Flag(program.Planned) || r.Flag(program.Detour) || r.Flag(program.OnCorridor) || r.Flag(program.OnHostPath)
	trip := plot.Approach{Terrain: r.Terrain(), Pass: m.pass(i), Scratch: &m.scratch, At: r.Position(), Tolerance: tolerance,
		Destination: r.Point(program.DestinationX), Planned: planned && !fresh}
	if m.world.Edits.Any() && m.inReview(batch.One(i)).Any() && tiles.Outdated(trip) {
		m.forgetPaths(batch.One(i))
		trip.Planned = false
	}
	return tiles, trip
}

// nearestEdges is the places of a site, with the point of a building that is nearest to each row.
func (m *Mover) nearestEdges(site *state.Ref) (x, y *batch.Floats) {
	buildings := m.sensor.Buildings(site.OK, site)
	if buildings.Empty() {
		return site.X, site.Y
	}
	x, y = m.copyOf(site.OK, site.X), m.copyOf(site.OK, site.Y)
	var list batch.List
	for _, i := range buildings.Rows(&list) {
		edge, _ := m.sensor.Extent(site, i).Nearest(sense.ExtentOf(m.visit.Row(i)))
		x[i], y[i] = edge.X, edge.Y
	}
	return x, y
}

func (m *Mover) copyOf(sel batch.Mask, from *batch.Floats) *batch.Floats {
	own := m.visit.NewFloats()
	batch.CopyFloats(sel, own, from)
	return own
}
