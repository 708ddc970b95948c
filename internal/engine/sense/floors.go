package sense

import (
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// On a map with several floors an Index has one of its own kind for each, and a scan searches that of the floor that it
// looks from. So no range reaches another floor, and no actor there takes the place of a candidate.

// on is the index to search from a floor.
func (ix *Index) on(floor int) *Index {
	if ix.floors == nil {
		return ix
	}
	return &ix.floors[floor]
}

// prepareFloors is PrepareIndex for the floors of an index whose tables are current. Each is one part to build.
func (w *World) prepareFloors(ix *Index) (parts int) {
	w.occupants.update(w.state)
	if ix.floors == nil {
		ix.floors = make([]Index, w.state.Floors.Count())
	}
	for n := range ix.floors {
		own := &ix.floors[n]
		own.key, own.tables, own.floor = ix.key, ix.tables, n
		w.chooseBuckets(own)
	}
	return len(ix.floors)
}

// occupants lists who is on each floor, once for all indexes.
type occupants struct {
	changes uint64
	floors  int
	// rows is indexed by table, and then by floor.
	rows [][]someRows
}

type someRows struct {
	state.Batch
	sel batch.Mask
}

func (o *occupants) of(t *state.Table, floor int) *[]someRows {
	return &o.rows[t.Index()*o.floors+floor]
}

func (o *occupants) update(w *state.World) {
	if o.changes == w.Changes {
		return
	}
	o.changes, o.floors = w.Changes, w.Floors.Count()
	o.rows = append(o.rows, make([][]someRows, len(w.Tables)*o.floors-len(o.rows))...)
	for n := range o.rows {
		o.rows[n] = o.rows[n][:0]
	}
	var floors batch.Words
	for _, t := range w.Tables {
		for b := range t.Batches() {
			x, y := b.XY()
			rest := b.Live()
			w.FloorsOf(rest, x, y, &floors)
			for rest.Any() {
				floor, sel := state.Peel(&rest, &floors)
				list := o.of(t, int(floor))
				*list = append(*list, someRows{b, sel})
			}
		}
	}
}

// searchFloors runs a scan once for each floor that some of its rows look from.
func (s *Scan) searchFloors(ix *Index) {
	floors := s.visit.NewWords()
	s.visit.W.FloorsOf(s.Origin.OK, s.Origin.X, s.Origin.Y, floors)
	for rest := s.Origin.OK; rest.Any(); {
		floor, rows := state.Peel(&rest, floors)
		s.search(ix.on(int(floor)), rows)
	}
}

// onFloorOf drops the hits that are on another floor than a place.
func onFloorOf(w *state.World, at grid.Point, hits []spatial.Hit) []spatial.Hit {
	floor := w.Floors.Of(at)
	return slices.DeleteFunc(hits, func(h spatial.Hit) bool { return w.Floors.Of(grid.Point{X: h.X, Y: h.Y}) != floor })
}
