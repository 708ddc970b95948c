package sense

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/state"
)

// A site is a state.Ref for measuring: a place, and the actor there if its shape or its flying matters.

// OwnSite is the site of the agents themselves.
func (s *Sensor) OwnSite(sel batch.Mask) state.Ref {
	r := state.Ref{IDs: &state.NoWords, OK: sel}
	r.X, r.Y = s.visit.XY()
	if s.visit.Table.IsBuilding() || s.visit.Table.Terrain.Flies() {
		r.IDs = s.visit.IDs()
	}
	return r
}

// Extent is that of one row's site.
func (s *Sensor) Extent(site *state.Ref, i uint8) Extent {
	return ExtentAt(s.visit.W, site.Actor(i), site.At(i))
}

// Buildings selects the rows whose site is a building.
func (s *Sensor) Buildings(sel batch.Mask, site *state.Ref) (buildings batch.Mask) {
	if !s.visit.W.HasBuildings || site.IDs == &state.NoWords || site.IDs == s.visit.IDs() && !s.visit.Table.IsBuilding() {
		return buildings
	}
	var list batch.List
	for _, i := range sel.Rows(&list) {
		if !s.visit.W.Grid.Free(site.At(i)) && !s.Extent(site, i).IsPoint() {
			buildings.Set(i)
		}
	}
	return buildings
}

// Distances measures between two sites, and to the nearest edge of one that is a building.
func (s *Sensor) Distances(sel batch.Mask, out *batch.Floats, from, to *state.Ref) {
	batch.Distance(sel, out, from.X, from.Y, to.X, to.Y)
	if !s.visit.W.HasBuildings {
		return
	}
	var list batch.List
	for _, i := range s.Buildings(sel, from).Or(s.Buildings(sel, to)).Rows(&list) {
		out[i] = s.Extent(from, i).Distance(s.Extent(to, i))
	}
}

// InSight selects the rows in which nothing hides two sites from each other.
func (s *Sensor) InSight(sel batch.Mask, from, to *state.Ref) batch.Mask {
	var list batch.List
	buildings := s.Buildings(sel, from).Or(s.Buildings(sel, to))
	if buildings.Empty() && s.visit.W.Host.Sight == nil && !s.visit.W.HasFliers {
		return sel.AndNot(hidden(s.visit.W.Grid, sel.Rows(&list), from, to))
	}
	for _, i := range sel.Rows(&list) {
		var seen bool
		if buildings.Has(i) {
			seen = inSight(s.visit.W, from.Actor(i), from.At(i), to.Actor(i), to.At(i))
		} else {
			seen = visible(s.visit.W, from.Actor(i), from.At(i), to.Actor(i), to.At(i))
		}
		if !seen {
			sel.Clear(i)
		}
	}
	return sel
}

// hidden selects the rows that have a wall between two places.
func hidden(g *grid.Grid, rows []uint8, from, to *state.Ref) (walled batch.Mask) {
	for _, i := range rows {
		if !g.Visible(from.At(i), to.At(i)) {
			walled.Set(i)
		}
	}
	return walled
}
