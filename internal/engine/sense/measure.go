package sense

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/tiles"
)

// A site is a state.Ref for measuring: a place, and the actor there if its shape or its flying matters.
//
// Between two actors there is one distance: the gap between their edges, and never below 0. It is the distance
// between their cores, less their radii. A building's core is its tiles, and any other actor's its centre. A plain
// place is measured to from the core.

// OwnSite is the site of the agents themselves.
func (s *Sensor) OwnSite(sel batch.Mask) state.Ref {
	r := state.Ref{IDs: &state.NoWords, OK: sel}
	r.X, r.Y = s.visit.XY()
	if s.visit.Table.IsBuilding() || s.visit.Table.Terrain.Flies() {
		r.IDs = s.visit.IDs()
	}
	if s.visit.W.Widest > 0 {
		r.Radii = s.ownRadii(sel)
	}
	return r
}

func (s *Sensor) ownRadii(sel batch.Mask) *batch.Floats {
	v := s.visit
	radii := v.NewFloats()
	batch.Splat(sel, radii, v.Table.Radius)
	if resized := sel.And(v.ReadFlags(program.Resized)); resized.Any() && !v.Table.IsBuilding() {
		batch.CopyFloats(resized, radii, v.ReadFloats(program.Radius))
	}
	return radii
}

// radiiOf gives the radius of each row's site, which for a plain place is 0, and selects the sites that are actors.
func (s *Sensor) radiiOf(sel batch.Mask, site *state.Ref) (radii *batch.Floats, actors batch.Mask) {
	switch {
	case site.Radii != nil:
		return site.Radii, sel
	case site.IDs == &state.NoWords || s.visit.W.Widest == 0:
		return &state.NoFloats, actors
	}
	radii = s.visit.NewFloats()
	var list batch.List
	for _, i := range sel.Rows(&list) {
		radii[i] = 0
		if r, exists := s.visit.W.Find(site.Actor(i)); exists {
			radii[i] = r.Radius()
			actors.Set(i)
		}
	}
	return radii, actors
}

// RadiusSums is what the radii of two sites take from the distance between their cores. It is nil if that is
// nothing in every row.
func (s *Sensor) RadiusSums(sel batch.Mask, from, to *state.Ref) *batch.Floats {
	if s.visit.W.Widest == 0 {
		return nil
	}
	theirs, pairs := s.radiiOf(sel, to)
	own, pairs := s.radiiOf(pairs, from)
	if pairs.Empty() {
		return nil
	}
	sums := s.visit.NewFloats()
	batch.Add(pairs, sums, own, theirs)
	if pairs != sel {
		batch.FillFloats(sel.AndNot(pairs), sums, 0)
	}
	return sums
}

// Gaps takes sums of radii, which may be nil, from distances between cores.
func Gaps(sel batch.Mask, distances, sums *batch.Floats) {
	if sums != nil {
		batch.Sub(sel, distances, distances, sums)
		batch.Max(sel, distances, distances, &state.NoFloats)
	}
}

// Distances measures between two sites.
func (s *Sensor) Distances(sel batch.Mask, out *batch.Floats, from, to *state.Ref) {
	s.CoreDistances(sel, out, from, to)
	Gaps(sel, out, s.RadiusSums(sel, from, to))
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
	// No building has a radius.
	if site.Radii != nil {
		sel = batch.Equal(sel, site.Radii, &state.NoFloats)
	}
	var list batch.List
	for _, i := range sel.Rows(&list) {
		if s.visit.W.MayBeBuilding(site.At(i)) && !s.Extent(site, i).IsPoint() {
			buildings.Set(i)
		}
	}
	return buildings
}

// CoreDistances measures between the cores of two sites.
func (s *Sensor) CoreDistances(sel batch.Mask, out *batch.Floats, from, to *state.Ref) {
	batch.Distance(sel, out, from.X, from.Y, to.X, to.Y)
	w := s.visit.W
	if !w.HasBuildings && w.Floors == nil {
		return
	}
	var list batch.List
	for _, i := range s.Buildings(sel, from).Or(s.Buildings(sel, to)).Rows(&list) {
		out[i] = s.Extent(from, i).Distance(s.Extent(to, i))
	}
	for _, i := range w.Apart(sel, from.X, from.Y, to.X, to.Y).Rows(&list) {
		out[i] = s.across(from.At(i), to.At(i))
	}
}

// InSight selects the rows in which nothing hides two sites from each other.
func (s *Sensor) InSight(sel batch.Mask, from, to *state.Ref) batch.Mask {
	var list batch.List
	buildings := s.Buildings(sel, from).Or(s.Buildings(sel, to))
	if buildings.Empty() && s.visit.W.Host.Sight == nil && !s.visit.W.HasFliers && !s.visit.W.HasScreens() {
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
func hidden(g *tiles.Map, rows []uint8, from, to *state.Ref) (walled batch.Mask) {
	for _, i := range rows {
		if a, b := from.At(i), to.At(i); !g.Visible(a, b) && !g.VisibleInWalls(a, b) {
			walled.Set(i)
		}
	}
	return walled
}
