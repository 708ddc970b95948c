package move

import (
	"math"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// occupied is the places on which bodies stand, and those for which they are bound: the destination of one that
// walks to a place, and each place that one has claimed. It is worked out from the columns, and never stored.
type occupied struct {
	spatial.Index
	parts []spatial.Part
}

// ProvideHolds gives a table with bodies the columns of its claims on places.
func ProvideHolds(t *state.Table, holds []program.PlaceHold) {
	for _, hold := range holds {
		t.AddFloats(hold.X)
		t.AddFloats(hold.Y)
		t.AddFlags(hold.Held)
		t.AddFlags(hold.Unsettled)
	}
}

// IndexOccupied must come before the brains of a tick on which bodies may choose places. With bids, it takes in the places
// that have only been bid for too, so that those can be settled.
func (w *World) IndexOccupied(bids bool) {
	// Cells are 4 tiles wide, and none is ever too crowded to be searched whole.
	const cellShift, cellLimit = 2, math.MaxInt32
	o := &w.occupied
	o.parts = o.parts[:0]
	width, height := w.state.Grid.Size()
	for _, t := range w.state.Tables {
		if !t.HasBodies() {
			continue
		}
		for b := range t.Batches() {
			add := func(sel batch.Mask, x, y *batch.Floats) {
				if sel = batch.Inside(sel, x, y, float32(width), float32(height)); sel.Any() {
					o.parts = append(o.parts, spatial.Part{Sel: sel, X: x, Y: y, ID: b.IDs()})
				}
			}
			rows := takingRoom(b)
			bound := rows.And(b.ReadFlags(program.Moving))
			bound.Remove(b.NonZero(bound, program.TargetActor))
			x, y := b.XY()
			add(rows.AndNot(bound), x, y)
			add(bound, b.ReadFloats(program.DestinationX), b.ReadFloats(program.DestinationY))
			for _, hold := range w.state.Program.PlaceHolds {
				held := rows.And(b.ReadFlags(hold.Held))
				if !bids {
					held.Remove(b.ReadFlags(hold.Unsettled))
				}
				add(held, b.ReadFloats(hold.X), b.ReadFloats(hold.Y))
			}
		}
	}
	o.Build(cellShift, cellLimit, o.parts)
}

// Occupied reports whether a row of the batch would overlap, at a place, another body that stands there or is bound for it.
func (m *Mover) Occupied(r state.Row, at grid.Point) bool { return m.overlaps(r, at, false) }

// SettlePlace grants a row of the batch the place that it has bid for, unless that has become occupied. It follows
// IndexOccupied with bids, and only the goroutine that owns the world may call it.
func (m *Mover) SettlePlace(r state.Row, hold program.PlaceHold) {
	if !m.overlaps(r, heldPlace(r, hold), true) {
		r.SetFlag(hold.Unsettled, false)
	}
}

func (m *Mover) overlaps(r state.Row, at grid.Point, settling bool) bool {
	w, own := m.visit.W, r.Radius()
	if own == 0 {
		return false
	}
	m.hits = m.world.occupied.Collect(m.hits[:0], at.X, at.Y, own+w.Widest, fmath.Reach2(own+w.Widest), 0)
	for _, hit := range m.hits {
		other, _ := w.Find(ecs.Entity(hit.ID))
		if other != r && fmath.Sqrt(hit.D2) < own+other.Radius() && m.collidesWith(other) && !(settling && onlyBids(other, grid.Point{X: hit.X, Y: hit.Y})) {
			return true
		}
	}
	return false
}

// onlyBids reports whether a body has bid for a place, and not been granted it.
func onlyBids(r state.Row, at grid.Point) bool {
	for _, hold := range r.Table.W.Program.PlaceHolds {
		if r.Flag(hold.Unsettled) && heldPlace(r, hold) == at {
			return true
		}
	}
	return false
}

func heldPlace(r state.Row, hold program.PlaceHold) grid.Point {
	return grid.Point{X: r.Float(hold.X), Y: r.Float(hold.Y)}
}
