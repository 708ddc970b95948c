package state

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
)

// Edge keeps a position inside the last tile; it is exact at every map size.
const Edge = 1.0 / 256

// OnMap returns the place on the map nearest to a finite one, on the same floor.
func (w *World) OnMap(p grid.Point) grid.Point {
	box := w.Grid.BoxAt(p)
	return grid.Point{X: within(p.X, box.Left, box.Right), Y: within(p.Y, box.Top, box.Bottom)}
}

func within(v float32, first, last int) float32 {
	if end := float32(last + 1); v >= end {
		return end - Edge
	}
	return fmath.Max(v, float32(first))
}

// OnMapRows selects the rows whose place is on the map, and so on the tiles of some floor.
func (w *World) OnMapRows(sel batch.Mask, x, y *batch.Floats) batch.Mask {
	width, height := w.Grid.Size()
	sel = batch.Inside(sel, x, y, float32(width), float32(height))
	if w.Floors == nil {
		return sel
	}
	var list batch.List
	for _, i := range sel.Rows(&list) {
		sel.ClearIf(i, !w.Grid.OnFloor(grid.Point{X: x[i], Y: y[i]}))
	}
	return sel
}

// Apart selects the rows whose two places are on different floors.
func (w *World) Apart(sel batch.Mask, ax, ay, bx, by *batch.Floats) (apart batch.Mask) {
	if w.Floors == nil {
		return apart
	}
	var list batch.List
	for _, i := range sel.Rows(&list) {
		apart.SetIf(i, !w.Floors.Same(grid.Point{X: ax[i], Y: ay[i]}, grid.Point{X: bx[i], Y: by[i]}))
	}
	return apart
}

// Elsewhere selects the rows whose place is on another floor than they are.
func (b Batch) Elsewhere(sel batch.Mask, x, y *batch.Floats) batch.Mask {
	if b.Table.W.Floors == nil {
		return batch.Mask{}
	}
	ownX, ownY := b.XY()
	return b.Table.W.Apart(sel, ownX, ownY, x, y)
}

// FloorsOf writes the floor of each row's place, for [Peel].
func (w *World) FloorsOf(sel batch.Mask, x, y *batch.Floats, into *batch.Words) {
	var list batch.List
	for _, i := range sel.Rows(&list) {
		into[i] = uint32(w.Floors.Of(grid.Point{X: x[i], Y: y[i]}))
	}
}
