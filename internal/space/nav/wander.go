package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// WandersTo reports whether a walker can reach a place that is at most a length from a middle, by walking, and
// crosses no dearer ground for it than it has to. Of a middle that it could not stand on, such as a building, any
// place will do that it can reach.
func (t *Terrain) WandersTo(s *Scratch, from, middle, to grid.Point, length float32) bool {
	from, middle = t.Footing(from), t.Footing(middle)
	limit := t.gentlest(from)
	if middle == from {
		return t.within(s, from, to, length, limit)
	}
	if !t.Fits(to) || !t.Connected(from, to) {
		return false
	}
	if !t.Fits(middle) {
		return !t.Uneven() || t.costAt(to) <= limit
	}
	limit = max(limit, t.gentlest(middle))
	// Dearer ground on the way is forgiven only to a walker that has yet to get to the middle.
	return t.within(s, middle, to, length, limit) &&
		(!t.Uneven() || t.within(s, from, to, 2*length, limit) || !t.within(s, from, middle, length, limit))
}

// WandersOffTo is WandersTo for one that walks, fits where it is, and has that place as its middle. It also gives the
// answer of Beeline, which the move then need not ask.
func (t *Terrain) WandersOffTo(s *Scratch, from, to grid.Point, length float32) (ok, beeline bool) {
	distance, limit := tiles.Distance(from, to), uint8(tiles.Dearest)
	if t.Uneven() {
		limit = t.gentlest(from)
	}
	if distance > length || limit < tiles.Dearest && t.costAt(to) > limit {
		return false, false
	}
	if t.direct(from, to) {
		return true, distance <= nearby
	}
	return t.turnsWithin(s, from, to, length, limit), false
}
