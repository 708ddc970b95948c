package task

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
)

// askFar does what a Walker would for the rows that have no way at all, and plainly need a course. It selects
// those rows. A whole army may be sent far on one tick.
func askFar(c *eval.Context, sel batch.Mask, to *destination) (asking batch.Mask) {
	for _, flag := range [...]program.FlagID{program.Planned, program.OnCorridor, program.OnHostPath, program.Asking} {
		sel.Remove(*c.Flags(flag))
	}
	if sel.Empty() || c.W.Host.Path != nil {
		return none
	}
	x, y := c.XY()
	var list batch.List
	for _, i := range sel.Rows(&list) {
		if end, ok := c.Table.Terrain.NeedsCorridor(grid.Point{X: x[i], Y: y[i]}, to.at(i)); ok {
			c.Out.RareWords(c.Batch, program.RequestEnd)[i] = uint32(end)
			asking.Set(i)
		}
	}
	if asking.Empty() {
		return none
	}
	batch.CopyFloats(asking, c.Floats(program.DestinationX), to.x)
	batch.CopyFloats(asking, c.Floats(program.DestinationY), to.y)
	batch.FillWords(asking, c.Out.RareWords(c.Batch, program.RequestTick), c.Now)
	clearFlags(c, asking, []program.FlagID{program.Detour, program.Long})
	for _, flag := range [...]program.FlagID{program.Planned, program.Waiting, program.Asking} {
		c.Flags(flag).Add(asking)
	}
	return asking
}
