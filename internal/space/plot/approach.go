package plot

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// Approach is a walker on its path to a building.
type Approach struct {
	Terrain   *nav.Terrain
	Scratch   *nav.Scratch
	Pass      nav.Pass
	At        grid.Point
	Tolerance float32
	// Destination is the destination of the path that the walker is on, if Planned.
	Destination grid.Point
	Planned     bool
	// Taken, if not nil, reports whether another body stands at a place.
	Taken func(grid.Point) bool
}

// Aim is the doorstep to head for: the nearest by walking, or else the nearest that the walker can get within its
// tolerance of. It keeps to the one that it has, unless the nearest is free and in a straight line. So a walk takes
// one search, and the path to one side cannot lead it nearer to another, and back, for ever.
func (p Plot) Aim(a Approach) grid.Point {
	t, from := a.Terrain, a.At
	kept := p.keeps(a)
	if spot := p.facing(t, from); t.Clear(from, spot) && (!kept || a.Taken == nil || !a.Taken(spot)) {
		return spot
	}
	if !t.Fits(from) {
		from = p.exit(t, from)
	}
	if kept && t.Connected(from, a.Destination) {
		return a.Destination
	}
	if spot, ok := p.choose(t, a.Scratch, from); ok {
		return spot
	}
	travel := nav.Travel{Terrain: t, Scratch: a.Scratch, Pass: a.Pass}
	if spot, ok := p.byLinks(travel, from); ok {
		return spot
	}
	// What is within the tolerance of a doorstep may be farther from the plot, so these aims are on its edge.
	inRange := func(spot grid.Point) bool { return travel.Reaches(from, p.nearest(spot), a.Tolerance) }
	if a.Planned && a.Destination == p.nearest(a.Destination) && inRange(a.Destination) {
		return a.Destination
	}
	spot, _ := p.first(t, from, inRange)
	return p.nearest(spot)
}

// byLinks is a doorstep that a walker can get to only by links. Which side it is matters little: the walker chooses again
// after the last of those.
func (p Plot) byLinks(t nav.Travel, from grid.Point) (grid.Point, bool) {
	if !t.Linked() {
		return from, false
	}
	return p.first(t.Terrain, from, func(spot grid.Point) bool { return t.Reachable(from, spot) })
}

// keeps reports whether the walker's path leads to a doorstep.
func (p Plot) keeps(a Approach) bool {
	return a.Planned && a.Destination == p.facing(a.Terrain, a.Destination)
}

// exit is where a walker that is in a wall comes out, on its way to the plot.
func (p Plot) exit(t *nav.Terrain, from grid.Point) grid.Point {
	exit, found := t.ExitWhere(from, p.nearest(from), func(exit grid.Point) bool {
		_, leads := p.reachable(t, exit)
		return leads
	})
	if !found {
		return t.Exit(from)
	}
	return exit
}

// choose is closest, but spares a walker that is far away the search if it can go round the plot. The side then makes
// little odds, and it turns to the one in front of it as it comes near. If it cannot, it shares the search with its
// neighbours.
func (p Plot) choose(t *nav.Terrain, s *nav.Scratch, from grid.Point) (grid.Point, bool) {
	switch {
	case !p.isFar(from):
		return p.closest(t, s, from)
	case !p.split(t, from):
		return p.reachable(t, from)
	}
	return p.closest(t, s, t.Hub(from))
}

func (p Plot) isFar(from grid.Point) bool {
	const far, farPerTile = 32, 4
	return p.gap(from) > far+float32(farPerTile*p.halfRound())
}

// Outdated reports whether an edit of the map has made another stretch of the plot's sides the nearest, so that the
// walker should drop its path.
func (p Plot) Outdated(a Approach) bool {
	t := a.Terrain
	if !p.keeps(a) || !t.Connected(a.At, a.Destination) || t.Clear(a.At, a.Destination) || !p.split(t, a.At) {
		return false
	}
	spot, _ := p.choose(t, a.Scratch, a.At)
	return !t.Within(a.Scratch, spot, a.Destination, p.halfRound()+float32(8*standoff(t)))
}

// Vacancy is the doorstep nearest by walking that is not taken, and that a walker can get to by going round the plot.
func (p Plot) Vacancy(a Approach) (grid.Point, bool) {
	t, s := a.Terrain, a.Scratch
	free := func(spot grid.Point) bool { return t.Connected(a.At, spot) && !a.Taken(spot) }
	spot, found := p.first(t, a.At, free)
	if !found || t.Clear(a.At, spot) {
		return spot, found
	}
	if places := p.doorsteps(t, s, free); len(places) > 0 {
		spot, found = t.ClosestNearby(s, a.At, places)
	}
	longest := p.halfRound() + float32(8*standoff(t)) + float32(2*p.gap(a.At))
	return spot, found && t.Within(s, a.At, spot, longest)
}

// Walk is the length of the path from a place to the side of the plot that is nearest by walking. Where a walker
// does not fit, it starts with the way out.
func (p Plot) Walk(travel nav.Travel, from grid.Point) (float32, bool) {
	t, s := travel.Terrain, travel.Scratch
	switch gap := p.gap(from); {
	case t.Flies() && !t.Connected(from, p.middle()):
		return travel.Distance(from, p.middle())
	case gap == 0 || t.Flies():
		return gap, true
	}
	start := from
	if !t.Fits(from) {
		start = p.exit(t, from)
	}
	spot, ok := p.closest(t, s, start)
	if !ok {
		if spot, ok = p.byLinks(travel, start); !ok {
			return 0, false
		}
	}
	length, ok := travel.Distance(start, spot)
	return tiles.Distance(from, start) + length + p.gap(spot), ok
}

// ReachedFrom reports whether Walk finds a path, and takes no search.
func (p Plot) ReachedFrom(t nav.Travel, from grid.Point) bool {
	switch {
	case t.Flies():
		return t.Reachable(from, p.middle())
	case p.gap(from) == 0:
		return true
	case !t.Fits(from):
		from = p.exit(t.Terrain, from)
	}
	_, found := p.first(t.Terrain, from, func(spot grid.Point) bool { return t.Reachable(from, spot) })
	return found
}

// WalkOut is Walk from the plot to a place, which differs where links lead only one way.
func (p Plot) WalkOut(travel nav.Travel, to grid.Point) (float32, bool) {
	t, end := travel.Terrain, travel.NearestFit(to)
	switch {
	case !travel.Linked() || !t.Fits(end):
		return p.Walk(nav.Travel{Terrain: t, Scratch: travel.Scratch}, to)
	case t.Flies() && t.Connected(to, p.middle()):
		return p.gap(to), true
	case t.Flies():
		return travel.Distance(p.middle(), to)
	}
	spot, ok := p.closest(t, travel.Scratch, end)
	if !ok {
		if spot, ok = p.first(t, end, func(spot grid.Point) bool { return travel.Reachable(spot, end) }); !ok {
			return 0, false
		}
	}
	length, ok := travel.Distance(spot, to)
	return p.gap(spot) + length, ok
}

func (p Plot) middle() grid.Point {
	return grid.Point{X: float32(float32(p.Left+p.Right) / 2), Y: float32(float32(p.Top+p.Bottom) / 2)}
}

// WalkTo is Walk from the side of another plot that is nearest by walking. It tries each stretch of that plot's sides.
func (p Plot) WalkTo(travel nav.Travel, other Plot) (least float32, found bool) {
	t, s := travel.Terrain, travel.Scratch
	near := p.nearest(other.nearest(p.middle()))
	switch gap := other.gap(near); {
	case t.Flies() && !t.Connected(other.middle(), p.middle()):
		return travel.Distance(other.middle(), p.middle())
	case gap == 0 || t.Flies():
		return gap, true
	}
	var start grid.Point
	inStretch := false
	endStretch := func() {
		if !inStretch {
			return
		}
		inStretch = false
		end, ok := p.closest(t, s, start)
		if !ok {
			if end, ok = p.byLinks(travel, start); !ok {
				return
			}
		}
		if length, ok := other.WalkOut(travel, end); ok && (!found || length+p.gap(end) < least) {
			least, found = length+p.gap(end), true
		}
	}
	for spot, isDoorstep := range other.ring(t) {
		switch {
		case !t.Fits(spot):
			endStretch()
		case isDoorstep && (!inStretch || tiles.Distance(spot, near) < tiles.Distance(start, near)):
			start, inStretch = spot, true
		}
	}
	endStretch()
	return least, found
}
