package sense

import (
	"math"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/plot"
)

// Extent is an actor's core, which distance and sight are measured to: the tiles of a building, or else a single point.
type Extent struct{ Min, Max grid.Point }

// PointExtent is the extent of a place.
func PointExtent(p grid.Point) Extent { return Extent{p, p} }

// ExtentOf is that of an actor.
func ExtentOf(r state.Row) Extent {
	if !r.Table.IsBuilding() {
		return PointExtent(r.Position())
	}
	p := r.Plot()
	return Extent{grid.Point{X: float32(p.Left), Y: float32(p.Top)}, grid.Point{X: float32(p.Right), Y: float32(p.Bottom)}}
}

// ExtentAt is that of an actor which is known or remembered to be at a place. A building that has left
// the place, like the null actor, is only the place.
func ExtentAt(w *state.World, actor ecs.Entity, at grid.Point) Extent {
	if w.MayBeBuilding(at) {
		if r, ok := w.Find(actor); ok && r.Table.IsBuilding() && r.Position() == at {
			return ExtentOf(r)
		}
	}
	return PointExtent(at)
}

// IsPoint reports whether the extent is no building's.
func (e Extent) IsPoint() bool { return e.Min == e.Max }

// Plot is the tiles of a building's extent.
func (e Extent) Plot() plot.Plot {
	return plot.Plot{Left: int(e.Min.X), Top: int(e.Min.Y), Right: int(e.Max.X), Bottom: int(e.Max.Y)}
}

// Nearest is the point of each extent that is nearest to the other.
func (e Extent) Nearest(to Extent) (own, other grid.Point) {
	own.X, other.X = nearestOnAxis(e.Min.X, e.Max.X, to.Min.X, to.Max.X)
	own.Y, other.Y = nearestOnAxis(e.Min.Y, e.Max.Y, to.Min.Y, to.Max.Y)
	return own, other
}

// nearestOnAxis gives the facing ends of two ranges, or twice the middle of what they share.
func nearestOnAxis(low, high, otherLow, otherHigh float32) (own, other float32) {
	switch {
	case high <= otherLow:
		return high, otherLow
	case otherHigh <= low:
		return low, otherHigh
	}
	middle := float32((fmath.Max(low, otherLow) + fmath.Min(high, otherHigh)) / 2)
	return middle, middle
}

// Distance is that between the nearest points of two extents.
func (e Extent) Distance(to Extent) float32 {
	a, b := e.Nearest(to)
	return fmath.Distance(a.X, a.Y, b.X, b.Y)
}

// Distance2 is the square of Distance, and may be infinite.
func (e Extent) Distance2(to Extent) float32 {
	a, b := e.Nearest(to)
	return fmath.Length2(b.X-a.X, b.Y-a.Y)
}

// Diagonal is at least the distance from any point of the extent to any other.
func (e Extent) Diagonal() float32 { return fmath.Distance(e.Min.X, e.Min.Y, e.Max.X, e.Max.Y) }

// outside grows a building by a hair, so that its edge is not in its own walls.
func (e Extent) outside() Extent {
	if e.IsPoint() {
		return e
	}
	return Extent{grid.Point{X: e.Min.X - state.Edge, Y: e.Min.Y - state.Edge}, grid.Point{X: e.Max.X + state.Edge, Y: e.Max.Y + state.Edge}}
}

// Nearness orders what is measured to: by the gap, which here may be below 0, and then by the squared distance between
// the cores. So actors of one radius are in the order of their centres, even where they overlap the one who asks.
type Nearness uint64

func nearness(core2, radii float32) Nearness {
	return Nearness(HighestFirst(radii-fmath.Sqrt(core2), math.Float32bits(core2)))
}

// NearnessOf is that of an actor which is remembered to be at a place, or of the place alone, to an agent.
func (s *Sensor) NearnessOf(r state.Row, actor ecs.Entity, at grid.Point) Nearness {
	w := r.Table.W
	var radii float32
	if w.Widest > 0 {
		if other, exists := w.Find(actor); exists {
			radii = r.Radius() + other.Radius()
		}
	}
	if !w.Floors.Same(r.Position(), at) {
		distance := s.across(r.Position(), at)
		return nearness(fmath.Mul(distance, distance), radii)
	}
	if !r.Table.IsBuilding() && !w.MayBeBuilding(at) {
		own := r.Position()
		return nearness(fmath.Length2(at.X-own.X, at.Y-own.Y), radii)
	}
	return nearness(ExtentOf(r).Distance2(ExtentAt(w, actor, at)), radii)
}
