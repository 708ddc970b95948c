package plot

import (
	"iter"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// A doorstep is a place in front of a side of a plot, as near to it as a walker can stand.

// leastStandoff keeps a walker with no clearance out of the wall. It is below the least tolerance of a move.
const leastStandoff = 1.0 / 128

func standoff(t *nav.Terrain) float32 { return max(t.Clearance(), leastStandoff) }

// nearest is the point of the plot that is nearest to a place.
func (p Plot) nearest(to grid.Point) grid.Point {
	return grid.Point{X: fmath.Clamp(to.X, float32(p.Left), float32(p.Right)), Y: fmath.Clamp(to.Y, float32(p.Top), float32(p.Bottom))}
}

func (p Plot) gap(to grid.Point) float32 { return tiles.Distance(p.nearest(to), to) }

// sides is the doorstep of each side that is nearest to a place.
func (p Plot) sides(t *nav.Terrain, to grid.Point) [4]grid.Point {
	on, off := p.nearest(to), standoff(t)
	return [4]grid.Point{
		{X: float32(p.Left) - off, Y: on.Y}, {X: float32(p.Right) + off, Y: on.Y},
		{X: on.X, Y: float32(p.Top) - off}, {X: on.X, Y: float32(p.Bottom) + off},
	}
}

// doorsteps yields one at every half tile. A walker that fits a gap at all fits it at one of those.
func (p Plot) doorsteps(t *nav.Terrain) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		for half := range 2*max(p.Right-p.Left, p.Bottom-p.Top) + 1 {
			along := float32(float32(half) / 2)
			sides := p.sides(t, grid.Point{X: float32(p.Left) + along, Y: float32(p.Top) + along})
			for n, spot := range sides {
				length := [...]int{p.Bottom - p.Top, p.Right - p.Left}[n/2]
				if half <= 2*length && !yield(spot) {
					return
				}
			}
		}
	}
}

// facing is the doorstep nearest to a place, whether or not anyone can stand there.
func (p Plot) facing(t *nav.Terrain, from grid.Point) grid.Point {
	sides := p.sides(t, from)
	best := sides[0]
	for _, spot := range sides[1:] {
		if tiles.Distance(from, spot) < tiles.Distance(from, best) {
			best = spot
		}
	}
	return best
}

// first is the doorstep nearest to a place, of those that pass a test.
func (p Plot) first(t *nav.Terrain, from grid.Point, passes func(grid.Point) bool) (best grid.Point, found bool) {
	best = p.facing(t, from)
	if passes(best) {
		return best, true
	}
	least := float32(fmath.Largest)
	for spot := range p.doorsteps(t) {
		if d := tiles.Distance(from, spot); d < least && passes(spot) {
			best, least, found = spot, d, true
		}
	}
	return best, found
}

// Approach is a walker on its path to a building.
type Approach struct {
	Terrain   *nav.Terrain
	At        grid.Point
	Tolerance float32
	// Destination is the destination of the path that the walker is on, if Planned.
	Destination grid.Point
	Planned     bool
	// Taken, if not nil, reports whether another body stands at a place.
	Taken func(grid.Point) bool
}

// Aim is the doorstep to head for: the nearest that the walker can reach, or else the nearest that it
// can get within its tolerance of. It keeps to the one that it has, unless the nearest is free and in a
// straight line; otherwise the path to one side could lead it nearer to another, and back, for ever.
func (p Plot) Aim(a Approach) grid.Point {
	t, from := a.Terrain, a.At
	kept := a.Planned && a.Destination == p.facing(t, a.Destination)
	if spot := p.facing(t, from); t.Clear(from, spot) && (!kept || a.Taken == nil || !a.Taken(spot)) {
		return spot
	}
	if !t.Fits(from) {
		from = t.Exit(from)
	}
	if kept && t.Connected(from, a.Destination) {
		return a.Destination
	}
	if spot, ok := p.first(t, from, func(spot grid.Point) bool { return t.Connected(from, spot) }); ok {
		return spot
	}
	// What is within the tolerance of a doorstep may be farther from the plot, so these aims are on its edge.
	inRange := func(spot grid.Point) bool { return t.Reaches(from, p.nearest(spot), a.Tolerance) }
	if a.Planned && a.Destination == p.nearest(a.Destination) && inRange(a.Destination) {
		return a.Destination
	}
	spot, _ := p.first(t, from, inRange)
	return p.nearest(spot)
}

// Vacancy is the nearest doorstep that is not taken, and that a walker can get to by going round the plot.
func (p Plot) Vacancy(a Approach, s *nav.Scratch) (grid.Point, bool) {
	t := a.Terrain
	halfRound := float32(p.Right-p.Left+p.Bottom-p.Top) + float32(8*standoff(t))
	longest := halfRound + float32(2*p.gap(a.At))
	return p.first(t, a.At, func(spot grid.Point) bool {
		return t.Connected(a.At, spot) && !a.Taken(spot) && t.Within(s, a.At, spot, longest)
	})
}

// Walk is the length of the path from a place to the nearest side of the plot that it can reach.
func (p Plot) Walk(t *nav.Terrain, s *nav.Scratch, from grid.Point) (float32, bool) {
	if gap := p.gap(from); gap == 0 || t.Flies() {
		return gap, true
	}
	spot, ok := p.first(t, from, func(spot grid.Point) bool { return t.Connected(from, spot) })
	if !ok {
		return 0, false
	}
	length, ok := t.Distance(s, from, spot)
	return length + p.gap(spot), ok
}

// WalkTo is Walk from the nearest side of another plot that has a path to this one.
func (p Plot) WalkTo(t *nav.Terrain, s *nav.Scratch, other Plot) (float32, bool) {
	middle := grid.Point{X: float32(float32(p.Left+p.Right) / 2), Y: float32(float32(p.Top+p.Bottom) / 2)}
	near := p.nearest(other.nearest(middle))
	if gap := other.gap(near); gap == 0 || t.Flies() {
		return gap, true
	}
	cutOff := grid.Point{X: -1}
	start, ok := other.first(t, near, func(from grid.Point) bool {
		if !t.Fits(from) || t.Connected(from, cutOff) {
			return false
		}
		_, leads := p.first(t, from, func(spot grid.Point) bool { return t.Connected(from, spot) })
		if !leads {
			cutOff = from
		}
		return leads
	})
	if !ok {
		return 0, false
	}
	length, ok := p.Walk(t, s, start)
	return length + other.gap(start), ok
}
