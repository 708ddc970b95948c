package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// On its turn a walker reviews its path: against the edits of the map, and against a destination that moves.

// Concerns reports whether the edits may change the path of a walker that has no list. It reads only the walker's
// Terrain, At, To, State and Waypoint.
func (w *Walker) Concerns(edits *Edits) bool {
	t := w.Terrain
	reach := t.leg(w.At, w.To).Grow(detourExcess)
	if w.State.HasWaypoint() {
		reach = reach.Join(t.leg(w.At, w.Waypoint)).Join(tiles.TileOf(w.At).Box().Grow(nearby + 1))
	}
	return edits.changed(t, reach, func(*Edit, bool) bool { return true }) && (w.outdated(edits) || w.nearEdit(edits))
}

// matters reports whether an edit could change the walker's path by more than a few steps, or soon.
func (w *Walker) matters(e *Edit) bool {
	return !e.Minor || w.Terrain.span > 1 || e.Distance(w.At) <= nearby
}

// leg is the box of the map's tiles where an edit may change a line on the clearance map, or make it too tight.
func (t *Terrain) leg(a, b grid.Point) tiles.Box { return t.boxOf(a, b).Grow(t.span) }

// wideLeg is leg for any path through the chunks of a line.
func (t *Terrain) wideLeg(a, b grid.Point) tiles.Box { return t.boxOf(a, b).Chunks().Grow(t.span) }

func (t *Terrain) boxOf(a, b grid.Point) tiles.Box {
	a, b = t.in(a), t.in(b)
	return tiles.Box{Left: int(fmath.Min(a.X, b.X)), Top: int(fmath.Min(a.Y, b.Y)), Right: int(fmath.Max(a.X, b.X)), Bottom: int(fmath.Max(a.Y, b.Y))}
}

// nearEdit reports whether an edit may have closed the line that the walker is on.
func (w *Walker) nearEdit(edits *Edits) bool {
	return edits.Any() && edits.changed(w.Terrain, w.Terrain.leg(w.At, w.Aim()), func(_ *Edit, cheaper bool) bool { return !cheaper })
}

// outdated reports whether an edit lies on the way, or may have opened one that is clearly shorter.
func (w *Walker) outdated(edits *Edits) bool {
	t := w.Terrain
	switch {
	case !edits.Any():
		return false
	case w.State.HasCorridor():
		return w.corridorOutdated(edits)
	case w.State.HasHostPath():
		everywhere := tiles.Box{Right: tiles.MaxSide, Bottom: tiles.MaxSide}
		return edits.changed(t, everywhere, func(e *Edit, _ bool) bool { return w.matters(e) })
	}
	way := t.leg(w.At, w.To).Grow(detourExcess)
	if edits.changed(t, way, func(e *Edit, cheaper bool) bool { return !cheaper && w.matters(e) }) {
		return true
	}
	return w.State.HasWaypoint() &&
		edits.changed(t, tiles.TileOf(w.At).Box().Grow(nearby+1), func(e *Edit, cheaper bool) bool { return cheaper && e.Distance(w.At) <= nearby })
}

func (w *Walker) corridorOutdated(edits *Edits) bool {
	// A door that has swung may soon swing back. Only one that is near, and opens a far shorter path, is worth a search.
	const clearlyShorter, farShorter = 0.95, 0.75
	t, c := w.Terrain, w.corridor()
	from, left, bounds := w.Waypoint, tiles.Distance(w.At, w.Waypoint), t.tile(w.Waypoint).Box()
	for n := range c.len() {
		to := t.centre(c.ahead(n))
		from, left, bounds = to, left+tiles.Distance(from, to), bounds.Join(c.ahead(n).Box())
	}
	end := t.centre(c.end())
	// Both are in tiles of the cheapest ground.
	beyond := tiles.Distance(from, end) + fmath.Div(c.excess(), t.m.LeastWeight())
	shorter := fmath.Mul(left+beyond, clearlyShorter)
	through := func(e *Edit, from grid.Point) float32 { return e.Distance(t.in(from)) + e.Distance(t.in(end)) }
	legs := bounds.Chunks().Grow(t.span + 1).Join(t.leg(w.At, w.At))
	// No path of some length strays farther than half of it from the box of its ends.
	reach := legs.Join(t.wideLeg(from, end)).Join(t.boxOf(w.At, end).Join(t.boxOf(from, end)).Grow(int(min(left+beyond, 2*tiles.MaxSide))/2 + 1))
	return edits.changed(t, reach, func(e *Edit, cheaper bool) bool {
		switch {
		case !w.matters(e):
			return false
		case e.Door != 0:
			return cheaper && e.Distance(w.At) <= nearby && through(e, w.At) < fmath.Mul(left+beyond, farShorter)
		case cheaper:
			return through(e, w.At) < shorter
		case e.Meets(legs) && w.onCorridor(e):
			return true
		case c.partial():
			return through(e, from) < beyond
		}
		return e.Meets(t.wideLeg(from, end))
	})
}

// onCorridor reports whether an edit is on the part of its path that the walker has.
func (w *Walker) onCorridor(e *Edit) bool {
	t, c, from := w.Terrain, w.corridor(), w.Waypoint
	if e.Meets(t.leg(w.At, from)) {
		return true
	}
	for n := range c.len() {
		to := t.centre(c.ahead(n))
		if c.isCorner(n) && e.Meets(t.leg(from, to)) || !c.isCorner(n) && e.Meets(t.wideLeg(from, to)) {
			return true
		}
		from = to
	}
	return false
}

// leadsAstray reports whether the destination has moved to where the path does not lead, as across a wall.
// A short path is chosen again at each turn anyway.
func (w *Walker) leadsAstray() bool {
	distance := tiles.Distance(w.At, w.To)
	switch {
	case tiles.Distance(w.Destination, w.To) <= 0.5:
		return false
	case w.State.HasCorridor():
		return !w.Terrain.Within(w.Scratch, w.Destination, w.To, min(fmath.Mul(distance, 0.25)+2, longestDetour+tiles.Distance(w.Destination, w.To)))
	}
	return !Near(w.At, w.To) && w.State == Straight && !w.Terrain.direct(w.At, w.To)
}
