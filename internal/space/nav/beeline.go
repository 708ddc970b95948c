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
