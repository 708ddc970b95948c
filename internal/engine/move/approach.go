package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/plot"
)

// measureTo gives a destination its distance from a site. Where that is a building, the distance is to
// its nearest edge, to touch it is to arrive, and the row is aimed at one of its sides. It selects those rows.
func (m *Mover) measureTo(to *Destination, site *state.Ref, bodies *Surround) (buildings batch.Mask) {
	v, own := m.visit, m.sensor.OwnSite(site.OK)
	to.Distance = v.NewFloats()
	m.sensor.Distances(site.OK, to.Distance, &own, site)
	buildings = m.sensor.Buildings(site.OK, site)
	if buildings.Empty() {
		return none
	}
	to.X, to.Y, to.Tolerance = m.copyOf(site.OK, to.X), m.copyOf(site.OK, to.Y), m.copyOf(site.OK, to.Tolerance)
	var list batch.List
	for _, i := range buildings.Rows(&list) {
		if reach := max(v.Table.Terrain.Clearance(), v.Row(i).Radius()); reach > 0 && !v.Table.Terrain.Flies() {
			to.Tolerance[i] = max(to.Tolerance[i], reach+contact)
		}
		var aim grid.Point
		if bodies != nil && v.Row(i).Radius() > 0 {
			aim = m.freeDoorstep(bodies, site, i, to.Tolerance[i])
		} else {
			aim = m.doorstep(site, i, to.Tolerance[i])
		}
		to.X[i], to.Y[i] = aim.X, aim.Y
	}
	return buildings
}

// AimAt writes the places that rows head for to get to a site: its own, or for a building a doorstep.
func (m *Mover) AimAt(g *Gait, site *state.Ref, x, y *batch.Floats) {
	batch.CopyFloats(site.OK, x, site.X)
	batch.CopyFloats(site.OK, y, site.Y)
	var list batch.List
	for _, i := range m.sensor.Buildings(site.OK, site).Rows(&list) {
		aim := m.doorstep(site, i, g.Tolerance[i])
		x[i], y[i] = aim.X, aim.Y
	}
}

// doorstep is where a row heads for to get to a building.
func (m *Mover) doorstep(building *state.Ref, i uint8, tolerance float32) grid.Point {
	return m.sensor.Extent(building, i).Plot().Aim(m.approach(i, tolerance))
}

func (m *Mover) approach(i uint8, tolerance float32) plot.Approach {
	r := m.visit.Row(i)
	return plot.Approach{Terrain: r.Table.Terrain, At: r.Position(), Tolerance: tolerance,
		Destination: r.Point(program.DestinationX), Planned: r.Flag(program.Planned)}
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
