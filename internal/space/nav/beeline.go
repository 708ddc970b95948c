package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// Near reports whether a way between two places is looked for on the spot.
func Near(from, to grid.Point) bool { return tiles.Distance(from, to) <= nearby }

// Beeline reports whether a place is near, and the way to it is the straight line.
func (t *Terrain) Beeline(from, to grid.Point) bool {
	return !t.flies && Near(from, to) && t.base.Contains(to) && t.direct(from, to)
}

// NeedsCorridor reports whether a place is far, can be reached, and is plainly not in a straight line. It then gives
// the end of the course that route would ask for. It may say no of others that need one.
func (t *Terrain) NeedsCorridor(from, to grid.Point) (end tiles.Tile, ok bool) {
	if t.flies || Near(from, to) || !t.Connected(from, to) || !t.m.Obstructed(t.in(from), t.in(to)) {
		return 0, false
	}
	return t.tile(to), true
}
