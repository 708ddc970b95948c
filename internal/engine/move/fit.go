package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// Resize gives an actor a radius of its own. If it then needs gaps of another width, it chooses its path again.
func (w *World) Resize(r state.Row, radius float32) {
	before := r.Physical()
	r.Resize(radius)
	if !r.Physical().SameGaps(before) {
		ForgetPath(r)
	}
}

// prepareSizes makes the terrain of each resized body, which a worker may not.
func (w *World) prepareSizes() {
	var list batch.List
	for _, t := range w.state.Tables {
		if !t.Terrain.Resizes() || !t.HasFlags(program.Resized) {
			continue
		}
		for b := range t.Batches() {
			for _, i := range resized(b).Rows(&list) {
				b.Row(i).Physical()
			}
		}
	}
}

// resized selects the rows whose terrain is not their table's.
func resized(b state.Batch) batch.Mask {
	if !b.Table.Terrain.Resizes() {
		return none
	}
	return b.ReadFlags(program.Resized)
}

// cramped selects the rows that may not fit at their place.
func (m *Mover) cramped(sel batch.Mask, x, y *batch.Floats) batch.Mask {
	v := m.visit
	cramped := sel.And(resized(v.Batch))
	if v.Table.Terrain.Clearance() > 0 {
		var list batch.List
		for _, i := range v.Table.Terrain.Cramped(sel.Rows(&list), x[:], y[:]) {
			cramped.Set(i)
		}
	}
	return cramped
}

// Fit moves each place that is too near a wall to the nearest where its row fits. It takes the shift out of
// the sums of radii that lie between the rows and their places.
func (m *Mover) Fit(sel batch.Mask, x, y, sums *batch.Floats) {
	var list batch.List
	for _, i := range m.cramped(sel, x, y).Rows(&list) {
		r, given := m.visit.Row(i), grid.Point{X: x[i], Y: y[i]}
		if place := r.Terrain().Arrival(r.Position(), given); place != given {
			x[i], y[i], sums[i] = place.X, place.Y, max(sums[i]-tiles.Distance(given, place), 0)
		}
	}
}

// fitDestination is Fit for some of the rows that have a destination. It takes the shift out of their tolerance, and
// selects those that are then there.
func (m *Mover) fitDestination(all, sel batch.Mask, to *Destination) (there batch.Mask) {
	cramped := m.cramped(sel, to.X, to.Y)
	if cramped.Empty() {
		return none
	}
	to.X, to.Y, to.Tolerance = m.copyOf(all, to.X), m.copyOf(all, to.Y), m.copyOf(all, to.Tolerance)
	var list batch.List
	for _, i := range cramped.Rows(&list) {
		r, given := m.visit.Row(i), to.At(i)
		if place := r.Terrain().Arrival(r.Position(), given); place != given {
			to.X[i], to.Y[i] = place.X, place.Y
			to.Distance[i], to.Tolerance[i] = tiles.Distance(r.Position(), place), nav.ToleranceLeft(to.Tolerance[i], given, place)
			there.SetIf(i, to.Distance[i] <= to.Tolerance[i])
		}
	}
	return there
}
