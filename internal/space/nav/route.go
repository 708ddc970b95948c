// Package nav decides which way a walker goes. Most moves go straight or take a short detour, which
// is found on the spot. The rest ask a Queue for a corridor over the portals of the map, and refine that
// as they go.
//
// Every answer depends only on the tiles as they are, the walker's own Path, and the arguments.
package nav

import (
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// verdict is the kind of answer that route gives.
type verdict uint8

const (
	// straight means walk at the destination.
	straight verdict = iota
	// via means walk to the waypoint, then ask again.
	via
	// noPath means that the destination cannot be reached.
	noPath
	// later means that the path needs a corridor, to the place given as the waypoint.
	later
)

// Scratch is the working memory of one goroutine. The zero Scratch is ready for use.
type Scratch struct {
	// Places is room for a caller's list of places to choose among.
	Places []grid.Point

	search   search.Search
	points   []grid.Point
	networks []*networkView
	frontier []int
	measured measured
	// These are for paths that take links.
	linked    linked
	long      search.LongSearch
	crossings crossings
	landings  []search.Landing
}

// route tells a walker which way to go. If to is a wall or is cut off, it routes to the nearest place
// within tolerance of it that can be reached.
func (t *Terrain) route(s *Scratch, from, to grid.Point, tolerance float32) (waypoint grid.Point, v verdict) {
	if t.Beeline(from, to) {
		return to, straight
	}
	if _, far := t.NeedsCorridor(from, to); far {
		return to, later
	}
	end, ok := t.end(from, to, tolerance)
	switch {
	case ok:
	case t.Fits(from):
		return from, noPath
	default:
		if exit, found := t.ExitToward(from, to, tolerance); found {
			return exit, via
		}
		return from, noPath
	}
	if (!Near(from, to) || end != to) && t.direct(from, end) {
		waypoint = end
	} else if waypoint, ok = t.detour(s, from, end); !ok {
		return end, later
	}
	if waypoint == to || waypoint == from {
		return to, straight
	}
	return waypoint, via
}

// Near reports whether a path between two places is looked for on the spot.
func Near(from, to grid.Point) bool { return tiles.Distance(from, to) <= nearby }

// Beeline is the first test of route: whether the path is plainly the straight line. It settles most moves, so a
// batch may ask it without loading a Walker.
func (t *Terrain) Beeline(from, to grid.Point) bool {
	return t.flies && t.walls.Floors().Same(from, to) || Near(from, to) && t.base.Contains(to) && t.direct(from, to)
}

// NeedsCorridor is the second test of route: whether a place is far, can be reached, and is plainly not in a
// straight line. It gives the end of the corridor to ask for.
func (t *Terrain) NeedsCorridor(from, to grid.Point) (end tiles.Tile, ok bool) {
	if Near(from, to) || !t.Connected(from, to) || !t.m.Obstructed(t.in(from), t.in(to)) {
		return 0, false
	}
	return t.tile(to), true
}

// direct reports whether the straight line is the best path.
func (t *Terrain) direct(from, to grid.Point) bool {
	a, b := t.in(from), t.in(to)
	if !t.m.Passes(a, b, t.margin) {
		return false
	}
	return t.m.Uniform() || tiles.TileOf(a) == tiles.TileOf(b) || t.cheapest(a, b) || t.cheapestAround(a, b)
}

// cheapest reports whether a line on the clearance map keeps to the cheapest ground.
func (t *Terrain) cheapest(a, b grid.Point) bool { return t.m.ClearWithin(a, b, t.m.Cheapest()) }

// cheapestAround reports whether a line on the clearance map keeps to the cheapest ground near it, where there is
// cheaper only further off.
func (t *Terrain) cheapestAround(a, b grid.Point) bool {
	least := t.m.CheapestAround(a, b)
	return least > t.m.Cheapest() && t.m.ClearWithin(a, b, least)
}

// end is the place that stands for a destination: itself, or else the nearest within tolerance that can
// be reached. Without a clearance that is the centre of a tile.
func (t *Terrain) end(from, to grid.Point, tolerance float32) (end grid.Point, ok bool) {
	const halfDiagonal = 0.71
	switch {
	case t.Connected(from, to):
		return to, true
	case !t.Fits(from) || !t.walls.Floors().Same(from, to):
		return to, false
	case t.margin == 0:
		return t.m.Nearest(from, to, tolerance)
	}
	centre, ok := t.m.Nearest(t.in(from), t.in(to), tolerance+halfDiagonal)
	if !ok {
		return to, false
	}
	end = t.out(tiles.TileOf(centre).Inset(t.in(to), t.margin))
	return end, tiles.Distance(end, to) <= tolerance
}

// Reaches reports whether a move could set out: there is a path, or a wall to walk out of first.
func (t *Terrain) Reaches(from, to grid.Point, tolerance float32) bool {
	_, ok := t.end(from, to, tolerance)
	if !ok && !t.Fits(from) {
		_, ok = t.nearestExit(from, to)
	}
	return ok
}

func length(path []grid.Point) (sum float32) {
	for i := 1; i < len(path); i++ {
		sum += tiles.Distance(path[i-1], path[i])
	}
	return sum
}

// found is the path that the search found, on the clearance map, from one place to another. With no margin, a run
// of legal steps is a clear line from anywhere in its first tile to anywhere in its last, so those two
// centres are left out.
func (t *Terrain) found(s *Scratch, from, to grid.Point) []grid.Point {
	if t.margin > 0 {
		s.points = slices.Compact(append(s.search.AppendTurns(append(s.points[:0], t.in(from))), t.in(to)))
		if len(s.points) == 1 {
			s.points = append(s.points, s.points[0])
		}
		return s.points
	}
	s.points = s.search.AppendTurns(s.points[:0])
	s.points = append(s.points[:max(len(s.points)-1, 1)], to)
	s.points[0] = from
	return s.points
}

// smoothed is found without the points that a straight line can skip.
func (t *Terrain) smoothed(s *Scratch, from, to grid.Point) []grid.Point {
	return t.m.Smooth(t.found(s, from, to), t.margin)
}
