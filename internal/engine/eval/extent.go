package eval

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/state"
)

// Site resolves a target for measuring. Its actors are those whose footprints count, and so none in a
// world without buildings.
func (t *Target) Site(c *Context, sel batch.Mask) Ref {
	if c.W.HasBuildings() {
		return t.SiteOf(c, t.Resolve(c, sel))
	}
	r := Ref{IDs: &state.NoWords}
	r.X, r.Y, r.OK = t.Places(c, sel)
	return r
}

// SiteOf is Site for a target that has been resolved already.
func (t *Target) SiteOf(c *Context, r Ref) Ref {
	if t.occupants != nil && c.W.HasBuildings() {
		r.IDs = t.occupants(c, r.OK)
	}
	return r
}

// OwnSite is the site of the agents themselves.
func (c *Context) OwnSite(sel batch.Mask) Ref {
	r := Ref{IDs: &state.NoWords, OK: sel}
	r.X, r.Y = c.XY()
	if c.Table.IsBuilding() {
		r.IDs = c.IDs()
	}
	return r
}

// Extent is that of one row's site.
func (c *Context) Extent(site *Ref, i uint8) state.Extent {
	actor := site.Actor(i)
	if actor == 0 || actor == c.ID(i) && !c.Table.IsBuilding() {
		return state.PointExtent(site.At(i))
	}
	return c.W.ExtentOf(actor, site.At(i))
}

// Distances measures between two sites, and to the nearest edge of one that is a building.
func (c *Context) Distances(sel batch.Mask, out *batch.Floats, from, to *Ref) {
	batch.Distance(sel, out, from.X, from.Y, to.X, to.Y)
	if !c.W.HasBuildings() {
		return
	}
	var list batch.List
	for _, i := range sel.Rows(&list) {
		if a, b := c.Extent(from, i), c.Extent(to, i); !a.IsPoint() || !b.IsPoint() {
			out[i] = a.Distance(b)
		}
	}
}

// InSight selects the rows in which nothing hides two sites from each other.
func (c *Context) InSight(sel batch.Mask, from, to *Ref) batch.Mask {
	var list batch.List
	buildings := c.W.HasBuildings()
	for _, i := range sel.Rows(&list) {
		var seen bool
		if buildings {
			seen = c.W.InSight(c.Extent(from, i), c.Extent(to, i))
		} else {
			seen = c.W.Visible(from.At(i), to.At(i))
		}
		if !seen {
			sel.Clear(i)
		}
	}
	return sel
}
