package task

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
)

// settleNearby does for most of the rows that attend to their way what a nav.Walker would, without loading
// one. Their destination is near, and either the straight line to it is the way or they have no cause to
// choose again. It selects those rows. choosing are the rows that have no way, or whose destination has
// drifted, and disturbed those that have been bumped or jostled.
func settleNearby(c *eval.Context, sel, choosing, disturbed batch.Mask, to *destination) (settled batch.Mask) {
	if len(c.W.Edits) > 0 || c.W.Host.Path != nil {
		return none
	}
	sel = sel.AndNot(*c.Flags(program.OnCorridor)).AndNot(*c.Flags(program.OnHostPath))
	x, y := c.XY()
	terrain, planX, planY := c.Table.Terrain, c.Floats(program.DestinationX), c.Floats(program.DestinationY)
	var list batch.List
	for _, i := range sel.And(choosing).Rows(&list) {
		if terrain.Beeline(grid.Point{X: x[i], Y: y[i]}, to.at(i)) {
			planX[i], planY[i] = to.x[i], to.y[i]
			settled.Set(i)
		}
	}
	if settled.Any() {
		clearFlags(c, settled, state.WayFlags[:])
		c.Flags(program.Planned).Add(settled)
	}
	for _, i := range sel.AndNot(choosing).AndNot(disturbed).Rows(&list) {
		settled.SetIf(i, nav.Near(grid.Point{X: x[i], Y: y[i]}, to.at(i)))
	}
	return settled
}
