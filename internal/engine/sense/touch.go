package sense

import (
	"math"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
)

// Touch is the share of a line at which a point that goes along it first comes within a radius of an extent, and 0
// if it starts there. The line leads from a place by a vector. Give the sum of both radii for a circle against a body.
// A building is grown by the radius on each side and keeps its corners, since that is how bodies meet walls.
func (e Extent) Touch(from, by grid.Point, radius float32) (share float32, touches bool) {
	if !e.IsPoint() {
		enter, leave := e.span(from, by, radius)
		enter = fmath.Max(enter, 0)
		return enter, enter <= fmath.Min(leave, 1)
	}
	// A long line against a small body needs more digits than a float32 has.
	x, y, dx, dy := float64(e.Min.X-from.X), float64(e.Min.Y-from.Y), float64(by.X), float64(by.Y)
	radius2, length2 := float64(float64(radius)*float64(radius)), float64(dx*dx)+float64(dy*dy)
	if float64(x*x)+float64(y*y) <= radius2 {
		return 0, true
	}
	ahead, aside := float64(x*dx)+float64(y*dy), float64(x*dy)-float64(y*dx)
	depth := float64(radius2*length2) - float64(aside*aside)
	if ahead <= 0 || depth < 0 {
		return 0, false
	}
	share = float32((ahead - math.Sqrt(depth)) / length2)
	return share, share <= 1
}

// span is the shares of a line at which it enters and leaves an extent that is grown by a margin. They are not kept
// within 0 and 1, and cross if the line misses.
func (e Extent) span(from, by grid.Point, margin float32) (enter, leave float32) {
	enter, leave = -fmath.Largest, fmath.Largest
	for _, axis := range [...]struct{ step, low, high float32 }{
		{by.X, e.Min.X - margin - from.X, e.Max.X + margin - from.X},
		{by.Y, e.Min.Y - margin - from.Y, e.Max.Y + margin - from.Y},
	} {
		if axis.step != 0 {
			a, b := fmath.Div(axis.low, axis.step), fmath.Div(axis.high, axis.step)
			enter, leave = fmath.Max(enter, fmath.Min(a, b)), fmath.Min(leave, fmath.Max(a, b))
		} else if axis.low > 0 || axis.high < 0 {
			return fmath.Largest, -fmath.Largest
		}
	}
	return enter, leave
}

// Nears reports whether a line starts out toward an extent.
func (e Extent) Nears(from, by grid.Point) bool {
	nearest, _ := e.Nearest(PointExtent(from))
	return fmath.Mul(nearest.X-from.X, by.X)+fmath.Mul(nearest.Y-from.Y, by.Y) > 0
}

// FirstWall is the share of a line that a shot flies before a wall or the edge of the map stops it. Buildings and
// shut doors are walls, but for the building that fires the shot from within. The shooter may be null.
func FirstWall(w *state.World, from, by grid.Point, shooter ecs.Entity) (share float32, found bool) {
	var inside float32
	if w.HasBuildings && !w.Grid.Free(from) {
		if r, exists := w.Find(shooter); exists && r.Table.IsBuilding() {
			// It leaves from the building's last tile, so that a wall which stands against that still counts.
			if enter, leave := ExtentOf(r).span(from, by, -state.Edge); enter <= leave && leave > 0 {
				inside = leave
			}
		}
	}
	if inside >= 1 {
		return 1, false
	}
	share, found = w.Grid.FirstWall(w.OnMap(Along(from, by, inside)), Along(from, by, 1))
	return inside + fmath.Mul(share, 1-inside), found
}

// Along is the place that some multiple of a vector leads to. It does not saturate.
func Along(from, by grid.Point, times float32) grid.Point {
	return grid.Point{X: from.X + float32(by.X*times), Y: from.Y + float32(by.Y*times)}
}
