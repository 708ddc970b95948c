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

func (p Plot) halfRound() float32 { return float32(p.Right - p.Left + p.Bottom - p.Top) }

// sides is the doorstep of each side that is nearest to a place.
func (p Plot) sides(t *nav.Terrain, to grid.Point) [4]grid.Point {
	on, off := p.nearest(to), standoff(t)
	return [4]grid.Point{
		{X: float32(p.Left) - off, Y: on.Y}, {X: float32(p.Right) + off, Y: on.Y},
		{X: on.X, Y: float32(p.Top) - off}, {X: on.X, Y: float32(p.Bottom) + off},
	}
}

// ring goes once round the plot, clockwise. It yields a doorstep at every half tile, and between two sides their
// corner, which is none. A walker that fits a gap at all fits it at one of those.
func (p Plot) ring(t *nav.Terrain) iter.Seq2[grid.Point, bool] {
	return func(yield func(at grid.Point, isDoorstep bool) bool) {
		corners := [...]grid.Point{{X: float32(p.Left), Y: float32(p.Top)}, {X: float32(p.Right), Y: float32(p.Top)},
			{X: float32(p.Right), Y: float32(p.Bottom)}, {X: float32(p.Left), Y: float32(p.Bottom)}}
		off := standoff(t)
		for n, side := range tiles.Sides {
			dx, dy := float32(side[0]), float32(side[1])
			first := grid.Point{X: corners[n].X + float32(dy*off), Y: corners[n].Y - float32(dx*off)}
			halves := 2 * [...]int{p.Right - p.Left, p.Bottom - p.Top}[n%2]
			for half := 0; half <= halves+1; half++ {
				along := float32(float32(min(half, halves)) / 2)
				at := grid.Point{X: first.X + float32(dx*along), Y: first.Y + float32(dy*along)}
				if half > halves {
					at = grid.Point{X: at.X + float32(dx*off), Y: at.Y + float32(dy*off)}
				}
				if !yield(at, half <= halves) {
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

// first is the doorstep nearest to a place in a straight line, of those that pass a test.
func (p Plot) first(t *nav.Terrain, from grid.Point, passes func(grid.Point) bool) (best grid.Point, found bool) {
	best = p.facing(t, from)
	if passes(best) {
		return best, true
	}
	least := float32(fmath.Largest)
	for spot, isDoorstep := range p.ring(t) {
		if d := tiles.Distance(from, spot); isDoorstep && d < least && passes(spot) {
			best, least, found = spot, d, true
		}
	}
	return best, found
}

// reachable is first of the doorsteps that a walker can get to.
func (p Plot) reachable(t *nav.Terrain, from grid.Point) (grid.Point, bool) {
	return p.first(t, from, func(spot grid.Point) bool { return t.Connected(from, spot) })
}

// doorsteps lists those that pass a test. The list is good until the next.
func (p Plot) doorsteps(t *nav.Terrain, s *nav.Scratch, passes func(grid.Point) bool) []grid.Point {
	s.Places = s.Places[:0]
	for spot, isDoorstep := range p.ring(t) {
		if isDoorstep && passes(spot) {
			s.Places = append(s.Places, spot)
		}
	}
	return s.Places
}

// closest is the doorstep that is nearest by walking.
func (p Plot) closest(t *nav.Terrain, s *nav.Scratch, from grid.Point) (grid.Point, bool) {
	spot, found := p.reachable(t, from)
	if !found || t.Direct(from, spot) {
		return spot, found
	}
	places := p.doorsteps(t, s, func(spot grid.Point) bool { return t.Connected(from, spot) })
	if len(places) == 0 {
		return spot, true
	}
	return t.ClosestRound(s, from, p.Box(), places), true
}

// split reports whether the doorsteps that a walker can get to lie in several stretches with walls between them, as
// they do for a building in a fence.
func (p Plot) split(t *nav.Terrain, from grid.Point) bool {
	stretches, open := 0, t.Connected(from, grid.Point{X: float32(p.Left) - standoff(t), Y: float32(p.Top) - standoff(t)})
	for spot := range p.ring(t) {
		was := open
		if open = t.Connected(from, spot); open && !was {
			stretches++
		}
	}
	return stretches > 1
}
