package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// LeastProgress is how much nearer a walker must get between two checks, of a distance that its speed
// allowed. One that has stalled must do better, so that being shaken to and fro is no recovery.
func LeastProgress(possible float32, stalled bool) float32 {
	least := fmath.Min(0.25, fmath.Div(possible, 10))
	if stalled {
		return fmath.Mul(least, 3)
	}
	return least
}

// Nearer reports whether a walker has got nearer to where it is heading, by over some distance. One that
// has come round a corner has, whatever a straight line says.
func (t *Terrain) Nearer(was, now, aim grid.Point, by float32) bool {
	return tiles.Distance(was, aim)-tiles.Distance(now, aim) > by ||
		tiles.Distance(was, now) > 4*by && t.Clear(now, aim) && !t.Clear(was, aim)
}
