package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/nav"
)

// These put the first two tests by which a nav.Walker chooses, Beeline and NeedsCorridor, to a whole batch, and
// write the state that follows by masks.

// settleNearby selects the rows whose destination is near, and either in a straight line or no cause to choose again.
// choosing are the rows that have no path, or whose destination has drifted, and disturbed those that have been
// bumped or jostled.
func (m *Mover) settleNearby(sel, choosing, disturbed batch.Mask, to *Destination) (settled batch.Mask) {
	v := m.visit
	if v.W.Host.Path != nil {
		return none
	}
	sel = sel.AndNot(*v.Flags(program.OnCorridor)).AndNot(*v.Flags(program.OnHostPath)).AndNot(resized(v.Batch))
	x, y := v.XY()
	var list batch.List
	settled = sel.And(choosing).And(m.lineTested).And(m.beelines)
	for rest := sel.And(choosing).AndNot(m.lineTested); rest.Any(); {
		passage, rows := v.PeelPassage(&rest)
		for _, i := range rows.Rows(&list) {
			settled.SetIf(i, passage.Terrain.Beeline(grid.Point{X: x[i], Y: y[i]}, to.At(i)))
		}
	}
	if takesLinks(v.Table) {
		settled.Remove(m.linksMayServe(settled, to))
	}
	if settled.Any() {
		m.noteDestination(settled, to)
		m.setPaths(settled, nav.Straight, nav.NoCorridor)
	}
	// With no edit near, a review can only find that a far destination has moved out of line.
	for _, i := range sel.AndNot(choosing).AndNot(disturbed).Rows(&list) {
		settled.SetIf(i, nav.Near(grid.Point{X: x[i], Y: y[i]}, to.At(i)))
	}
	return settled
}

// askFar selects the rows that have no path at all and plainly need a corridor, and has them wait for one. A whole
// army may be sent far on one tick.
func (m *Mover) askFar(sel batch.Mask, to *Destination) (asking batch.Mask) {
	v := m.visit
	for _, flag := range [...]program.FlagID{program.Planned, program.OnCorridor, program.OnHostPath, program.Asking} {
		sel.Remove(*v.Flags(flag))
	}
	if sel.Remove(resized(v.Batch)); sel.Empty() || v.W.Host.Path != nil {
		return none
	}
	x, y := v.XY()
	var list batch.List
	for sel.Any() {
		passage, rows := v.PeelPassage(&sel)
		for _, i := range rows.Rows(&list) {
			if end, ok := passage.Terrain.NeedsCorridor(grid.Point{X: x[i], Y: y[i]}, to.At(i)); ok {
				v.Out.RareWords(v.Batch, program.RequestEnd)[i] = uint32(end)
				asking.Set(i)
			}
		}
	}
	if asking.Any() {
		m.noteDestination(asking, to)
		batch.FillWords(asking, v.Out.RareWords(v.Batch, program.RequestTick), v.Now)
		m.setPaths(asking, nav.Waiting, nav.ShortCorridor)
	}
	return asking
}
