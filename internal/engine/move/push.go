package move

import (
	"math"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/spatial"
	"github.com/throng/throng/internal/space/tiles"
)

// longestLine is more than any line on a map.
const longestLine = 2 * grid.MaxSide

// Push moves an actor by a vector, as far as it can go straight. It does nothing to a building or a load.
func (w *World) Push(r state.Row, by grid.Point) {
	if r.Table.IsBuilding() || r.Table.Kind != state.Bodies || r.Word(program.Carrier) != 0 {
		return
	}
	w.indexSolids()
	from := r.Physical().NearestFit(r.Position())
	by = scaled(unit(by), fmath.Min(length(by), longestLine))
	if share, _ := w.freeShare(r, from, by, &w.solids.hits); share > 0 && by != (grid.Point{}) {
		w.Teleport(r, sense.Along(from, by, share))
	}
}

// Walked is where a step of the game's takes an actor: the ground under it scales the step, and it slides along walls.
func (w *World) Walked(r state.Row, step grid.Point) grid.Point {
	t := r.Physical()
	if r.Table.Anchored && r.Radius() > 0 {
		t = w.Ground.Sized(t, r.Radius())
	}
	from := t.NearestFit(r.Position())
	step = grid.Point{X: fmath.Clamp(step.X, -longestLine, longestLine), Y: fmath.Clamp(step.Y, -longestLine, longestLine)}
	if !t.Flies() && t.Paced() {
		step = scaled(step, t.Pace(from))
	}
	if end, bumped := t.Slide(from, grid.Point{X: from.X + step.X, Y: from.Y + step.Y}); !bumped {
		return end
	}
	// One slide runs along a wall for half a tile at most.
	parts := 1 + int(fmath.Mul(length(step), 2))
	step = scaled(step, fmath.Div(1, float32(parts)))
	for range parts {
		end, _ := t.Slide(from, grid.Point{X: from.X + step.X, Y: from.Y + step.Y})
		if end == from {
			break
		}
		from = end
	}
	return from
}

// freeShare is the share of a line that an actor can go before its terrain or a solid body stops it.
func (w *World) freeShare(r state.Row, from, by grid.Point, hits *[]spatial.Hit) (share float32, stopped bool) {
	share, stopped = clearShare(r.Physical(), from, by)
	radius := r.Radius()
	if w.solids.Len() == 0 {
		return share, stopped
	}
	// A charge hits a solid as the two touch, and is stopped by one that it cannot hit just after.
	const overlap = 1.0 / 64
	middle, around := sense.Along(from, by, fmath.Mul(share, 0.5)), fmath.Mul(length(by), fmath.Mul(share, 0.5))+radius+w.state.Widest
	*hits = w.solids.CollectAll((*hits)[:0], middle.X, middle.Y, around, fmath.Mul(around, around))
	for _, hit := range *hits {
		other, exists := w.state.Find(ecs.Entity(hit.ID))
		if !exists || other == r || other.Table.Terrain.Flies() != r.Table.Terrain.Flies() {
			continue
		}
		core := sense.ExtentOf(other)
		if at, touches := core.Touch(from, by, radius+other.Radius()-overlap); touches && at < share && core.Nears(from, by) {
			if radius == 0 && tiles.Distance(from, other.Position()) < other.Radius()-2*overlap {
				continue // it has walked in, as one with no radius can
			}
			share, stopped = at, true
		}
	}
	return share, stopped
}

// clearShare is the share of a line that a walker can go on a terrain. It halves the line until the end is certain.
func clearShare(t *nav.Terrain, from, by grid.Point) (share float32, stopped bool) {
	const precision = 1.0 / 1024
	passes := func(share float32) bool {
		return t.Clear(from, sense.Along(from, by, share))
	}
	if passes(1) {
		return 1, false
	}
	whole := fmath.Min(length(by), longestLine)
	for part := float32(0.5); fmath.Mul(part, whole) > precision; part = fmath.Mul(part, 0.5) {
		if passes(share + part) {
			share += part
		}
	}
	return share, true
}

// solidIndex is the solid bodies, which stop pushes and charges. It is worked out from the columns, and never stored.
type solidIndex struct {
	spatial.Index
	current bool
	parts   []spatial.Part
	hits    []spatial.Hit
}

// ForgetSolids must come before a run of pushes.
func (w *World) ForgetSolids() { w.solids.current = false }

func (w *World) indexSolids() {
	const cellShift, cellLimit = 2, math.MaxInt32
	s := &w.solids
	if s.current {
		return
	}
	s.current, s.parts = true, s.parts[:0]
	for _, t := range w.state.Tables {
		if !t.Solid {
			continue
		}
		for b := range t.Batches() {
			x, y := b.XY()
			s.parts = append(s.parts, spatial.Part{Sel: takingRoom(b), X: x, Y: y, ID: b.IDs()})
		}
	}
	s.Build(cellShift, cellLimit, s.parts)
}
