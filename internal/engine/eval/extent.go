package eval

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/state"
)

// Site resolves a target for measuring. Its actors count only as buildings or fliers, so it has none in a
// world without those.
func (t *Target) Site(c *Context, sel batch.Mask) Ref {
	if c.W.HasBuildings() || c.W.HasFliers {
		return t.SiteOf(c, t.Resolve(c, sel))
	}
	r := Ref{IDs: &state.NoWords}
	r.X, r.Y, r.OK = t.Places(c, sel)
	return r
}

// SiteOf is Site for a target that has been resolved already.
func (t *Target) SiteOf(c *Context, r Ref) Ref {
	if t.occupants != nil && (c.W.HasBuildings() || c.W.HasFliers) {
		r.IDs = t.occupants(c, r.OK)
	}
	return r
}

// OwnSite is the site of the agents themselves.
func (c *Context) OwnSite(sel batch.Mask) Ref {
	r := Ref{IDs: &state.NoWords, OK: sel}
	r.X, r.Y = c.XY()
	if c.Table.IsBuilding() || c.Table.Terrain.Flies() {
		r.IDs = c.IDs()
	}
	return r
}

// Extent is that of one row's site.
func (c *Context) Extent(site *Ref, i uint8) state.Extent {
	return c.W.ExtentOf(site.Actor(i), site.At(i))
}

// Buildings selects the rows whose site is a building.
func (c *Context) Buildings(sel batch.Mask, site *Ref) (buildings batch.Mask) {
	if !c.W.HasBuildings() || site.IDs == &state.NoWords || site.IDs == c.IDs() && !c.Table.IsBuilding() {
		return buildings
	}
	var list batch.List
	for _, i := range sel.Rows(&list) {
		if !c.W.Grid.Free(site.At(i)) && !c.Extent(site, i).IsPoint() {
			buildings.Set(i)
		}
	}
	return buildings
}

// Distances measures between two sites, and to the nearest edge of one that is a building.
func (c *Context) Distances(sel batch.Mask, out *batch.Floats, from, to *Ref) {
	batch.Distance(sel, out, from.X, from.Y, to.X, to.Y)
	if !c.W.HasBuildings() {
		return
	}
	var list batch.List
	for _, i := range c.Buildings(sel, from).Or(c.Buildings(sel, to)).Rows(&list) {
		out[i] = c.Extent(from, i).Distance(c.Extent(to, i))
	}
}

// InSight selects the rows in which nothing hides two sites from each other.
func (c *Context) InSight(sel batch.Mask, from, to *Ref) batch.Mask {
	var list batch.List
	buildings := c.Buildings(sel, from).Or(c.Buildings(sel, to))
	if buildings.Empty() && c.W.Host.Sight == nil && !c.W.HasFliers {
		return sel.AndNot(hidden(c.W.Grid, sel.Rows(&list), from, to))
	}
	for _, i := range sel.Rows(&list) {
		var seen bool
		if buildings.Has(i) {
			seen = c.W.InSight(from.Actor(i), from.At(i), to.Actor(i), to.At(i))
		} else {
			seen = c.W.Visible(from.Actor(i), from.At(i), to.Actor(i), to.At(i))
		}
		if !seen {
			sel.Clear(i)
		}
	}
	return sel
}

// hidden selects the rows that have a wall between two places.
func hidden(g *grid.Grid, rows []uint8, from, to *Ref) (walled batch.Mask) {
	for _, i := range rows {
		if !g.Visible(from.At(i), to.At(i)) {
			walled.Set(i)
		}
	}
	return walled
}

// walk is the length of the path between two extents for the agents of the batch, and whether there is one.
func (c *Context) walk(from, to state.Extent) (float32, bool) {
	switch t := c.Table.Terrain; {
	case from.IsPoint() && to.IsPoint():
		return t.Distance(&c.Nav, from.Min, to.Min)
	case from.IsPoint():
		return to.Plot().Walk(t, &c.Nav, from.Min)
	case to.IsPoint():
		return from.Plot().Walk(t, &c.Nav, to.Min)
	default:
		return to.Plot().WalkTo(t, &c.Nav, from.Plot())
	}
}
