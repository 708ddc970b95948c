package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// What route does without the queue. A detour is bounded by its length rather than by work, because
// then what is left of it is in bounds too. The bound on work matters only on uneven ground.
const (
	nearby        = 24 // tiles
	longestDetour = 20
	detourExcess  = 6
	detourNodes   = 1024
)

// detour finds the first waypoint of a short path round what lies between two connected places.
func (t *Terrain) detour(s *Scratch, from, to grid.Point) (waypoint grid.Point, ok bool) {
	distance := tiles.Distance(from, to)
	if distance > nearby {
		return to, false
	}
	if distance <= longestDetour {
		if waypoint, ok = t.sidestep(t.in(from), t.in(to)); ok {
			return t.out(waypoint), true
		}
	}
	s.search.Start(t.m, t.tile(from), t.tile(to))
	s.search.Confine(detourExcess, longestDetour, t.dearerEnd(from, to))
	if s.search.Run(detourNodes) != search.Found {
		return to, false
	}
	path := t.found(s, from, to)
	n := t.m.Skip(path, t.margin)
	return t.furthest(from, t.out(path[n]), t.out(path[min(n+1, len(path)-1)])), true
}

// furthest is a turn of a path or, for a walker with a margin, the place furthest on toward the next that is in a
// straight line too. Such a walker sees through a door only from right before it. A crowd would otherwise first
// gather on that line, and those at the sides of the door would back into it.
func (t *Terrain) furthest(from, turn, next grid.Point) grid.Point {
	const finest = 1.0 / 8
	if t.margin == 0 {
		return turn
	}
	for by := fmath.Mul(tiles.Distance(turn, next), 0.5); by >= finest; by = fmath.Mul(by, 0.5) {
		if on, _ := toward(turn, next, by); t.direct(from, on) {
			turn = on
		}
	}
	return turn
}

func (t *Terrain) dearerEnd(from, to grid.Point) uint8 {
	return max(t.costAt(from), t.costAt(to))
}

// Within reports whether the path between two places is no longer than some length. It may say no of a
// path that is hard to find.
func (t *Terrain) Within(s *Scratch, from, to grid.Point, longest float32) bool {
	return t.within(s, from, to, longest, tiles.Dearest)
}

// within is Within for a path that crosses no ground dearer than limit.
func (t *Terrain) within(s *Scratch, from, to grid.Point, longest float32, limit uint8) bool {
	switch {
	case tiles.Distance(from, to) > longest:
		return false
	case t.flies:
		return t.Connected(from, to)
	case t.Uneven() && t.costAt(to) > limit:
		return false
	}
	return t.direct(from, to) || t.turnsWithin(s, from, to, longest, limit)
}

// turnsWithin is within for a path that is not the straight line.
func (t *Terrain) turnsWithin(s *Scratch, from, to grid.Point, longest float32, limit uint8) bool {
	const nodesPerTile = 32
	if !t.Connected(from, to) {
		return false
	}
	if turn, ok := t.sidestep(t.in(from), t.in(to)); ok {
		return tiles.Distance(t.in(from), turn)+tiles.Distance(turn, t.in(to)) <= longest
	}
	most := int(min(longest, tiles.MaxSide)) + 2
	s.search.Start(t.m, t.tile(from), t.tile(to))
	s.search.Confine(most, most, t.dearerEnd(from, to))
	if s.search.Run(int64(detourNodes+nodesPerTile*most)) != search.Found {
		return false
	}
	path := t.smoothed(s, from, to)
	for n := 1; n < len(path) && limit < tiles.Dearest; n++ {
		if !t.m.ClearWithin(path[n-1], path[n], limit) {
			return false
		}
	}
	return length(path) <= longest
}

// sidestep looks beside the first wall on the line for a tile in a clear line from both ends, over the cheapest ground. That
// is enough for most lone walls. Its places are on the clearance map.
func (t *Terrain) sidestep(from, to grid.Point) (turn grid.Point, ok bool) {
	x, y, found := t.m.Obstacle(from, to)
	if !found {
		return turn, false
	}
	wall := grid.Point{X: float32(x) + 0.5, Y: float32(y) + 0.5}
	dx, dy := to.X-from.X, to.Y-from.Y
	// Across the line, rounded to one of eight directions, and first to the side the line is on.
	across := grid.Point{X: -lean(dy, dx), Y: lean(dx, dy)}
	if float32(dx*(wall.Y-from.Y)) > float32(dy*(wall.X-from.X)) {
		across = grid.Point{X: -across.X, Y: -across.Y}
	}
	for _, turn := range [2]grid.Point{{X: wall.X + across.X, Y: wall.Y + across.Y}, {X: wall.X - across.X, Y: wall.Y - across.Y}} {
		if t.m.Passes(from, turn, t.margin) && t.m.Passes(turn, to, t.margin) && (t.m.Uniform() || t.cheapest(from, turn) && t.cheapest(turn, to)) {
			return turn, true
		}
	}
	return turn, false
}

// lean is the sign of one component of a vector, or 0 if it is small beside the other.
func lean(v, other float32) float32 {
	switch {
	case 3*fmath.Abs(v) < fmath.Abs(other):
		return 0
	case v < 0:
		return -1
	}
	return 1
}
