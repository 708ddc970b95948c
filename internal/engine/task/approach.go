package task

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/plot"
)

// measureTo gives a destination its distance from a site. Where that is a building, the distance is to
// its nearest edge, to touch it is to arrive, and the row is aimed at one of its sides. It selects those rows.
func (to *destination) measureTo(c *eval.Context, site *eval.Ref, bodies *surround) (buildings batch.Mask) {
	own := c.OwnSite(site.OK)
	to.distance = c.NewFloats()
	c.Distances(site.OK, to.distance, &own, site)
	buildings = c.Buildings(site.OK, site)
	if buildings.Empty() {
		return none
	}
	to.x, to.y, to.tolerance = copyOf(c, site.OK, to.x), copyOf(c, site.OK, to.y), copyOf(c, site.OK, to.tolerance)
	var list batch.List
	for _, i := range buildings.Rows(&list) {
		if reach := max(c.Table.Terrain.Clearance(), c.Row(i).Radius()); reach > 0 && !c.Table.Terrain.Flies() {
			to.tolerance[i] = max(to.tolerance[i], reach+contact)
		}
		var aim grid.Point
		if bodies != nil && c.Row(i).Radius() > 0 {
			aim = bodies.aim(c, site, i, to.tolerance[i])
		} else {
			aim = sideOf(c, site, i, to.tolerance[i])
		}
		to.x[i], to.y[i] = aim.X, aim.Y
	}
	return buildings
}

// sideOf is where a row heads for to get to a building.
func sideOf(c *eval.Context, building *eval.Ref, i uint8, tolerance float32) grid.Point {
	return c.Extent(building, i).Plot().Aim(approach(c, i, tolerance))
}

func approach(c *eval.Context, i uint8, tolerance float32) plot.Approach {
	r := c.Row(i)
	return plot.Approach{Terrain: c.Table.Terrain, At: r.Position(), Tolerance: tolerance, Destination: r.Point(program.DestinationX), Planned: r.Flag(program.Planned)}
}

// nearestEdges is the places of a site, with the point of a building that is nearest to each row.
func nearestEdges(c *eval.Context, site *eval.Ref) (x, y *batch.Floats) {
	buildings := c.Buildings(site.OK, site)
	if buildings.Empty() {
		return site.X, site.Y
	}
	x, y = copyOf(c, site.OK, site.X), copyOf(c, site.OK, site.Y)
	var list batch.List
	for _, i := range buildings.Rows(&list) {
		edge, _ := c.Extent(site, i).Nearest(c.Row(i).Extent())
		x[i], y[i] = edge.X, edge.Y
	}
	return x, y
}

func copyOf(c *eval.Context, sel batch.Mask, from *batch.Floats) *batch.Floats {
	own := c.NewFloats()
	batch.CopyFloats(sel, own, from)
	return own
}
