package sense

import (
	"math"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
)

// RayHit is an actor that a ray touches, or with the null actor the wall that ends it.
type RayHit struct {
	Actor ecs.Entity
	// At is on the ray, Distance from its start.
	At       grid.Point
	Distance float32
}

// Raycast lists what a circle touches on its way between two places, in order: the actors that pass a filter, and then
// the wall that stops its centre, if one does. The list is good until the next call.
func (l *Locator) Raycast(from, to grid.Point, radius float32, f *Filter) []RayHit {
	l.hits = l.hits[:0]
	if l.w.OnMap(from) != from {
		l.hits = append(l.hits, RayHit{At: from})
		return l.hits
	}
	by, length := rayBetween(from, to)
	end, walled := FirstWall(l.w, from, by, f.Except)
	l.catchUp()
	l.candidates, l.keys = l.candidates[:0], l.keys[:0]
	flown := fmath.Mul(length, end)
	pieces := fmath.Floor(flown/fmath.Max(pieceLength, radius)) + 1
	around := fmath.Add(fmath.Div(flown, fmath.Mul(pieces, 2)), fmath.Mul(fmath.Add(radius, leastReach), math.Sqrt2))
	for n := float32(0.5); n < pieces; n++ {
		l.propose(Along(from, by, fmath.Mul(end, n/pieces)), around, f)
	}
	findsShots := len(f.RequireAll)+len(f.RequireAny) > 0
	for _, candidate := range l.candidates {
		if r, ok := l.admit(candidate, from, f); ok && !r.IsOpenDoor() && (findsShots || !r.Table.Shot) {
			if share, touches := rayTouch(r, from, by, radius); touches && share <= end {
				l.keys = append(l.keys, uint64(math.Float32bits(fmath.Abs(share)))<<32|uint64(candidate.ID))
			}
		}
	}
	add := func(actor ecs.Entity, share float32) {
		l.hits = append(l.hits, RayHit{actor, Along(from, by, share), fmath.Mul(length, share)})
	}
	for _, key := range l.ranked() {
		add(ecs.Entity(key), math.Float32frombits(uint32(key>>32)))
	}
	if walled {
		add(0, end)
	}
	return l.hits
}

// rayBetween is the vector from a place on the map to another, cut to a length that no map has.
func rayBetween(from, to grid.Point) (by grid.Point, length float32) {
	const longest = 2 * grid.MaxSide
	x, y := float64(to.X)-float64(from.X), float64(to.Y)-float64(from.Y)
	whole := math.Sqrt(float64(x*x) + float64(y*y))
	if whole > longest {
		x, y, whole = x/whole*longest, y/whole*longest, longest
	}
	return grid.Point{X: float32(x), Y: float32(y)}, float32(whole)
}

// rayTouch meets a building just before its walls stop the ray.
func rayTouch(r state.Row, from, by grid.Point, radius float32) (share float32, touches bool) {
	reach := fmath.Max(fmath.Add(radius, r.Radius()), leastReach)
	if r.Table.IsBuilding() {
		reach = fmath.Add(radius, leastReach)
	}
	return ExtentOf(r).Touch(from, by, reach)
}
