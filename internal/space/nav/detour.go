package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// What Route does without the queue. A detour is bounded by its length rather than by work, because
// then what is left of it is in bounds too. The bound on work matters only on uneven ground.
const (
	nearby        = 24 // tiles
	longestDetour = 20
	detourExcess  = 6
	detourNodes   = 1024
)

// detour finds the first leg of a short way round what lies between two connected points.
func (s *Scratch) detour(m *tiles.Map, from, to grid.Point) (way grid.Point, ok bool) {
	if m.Uniform() && tiles.Distance(from, to) <= longestDetour {
		if way, ok = sidestep(m, from, to); ok {
			return way, true
		}
	}
	s.search.Start(m, tiles.TileOf(from), tiles.TileOf(to))
	s.search.Confine(detourExcess, longestDetour, max(m.CostAt(from), m.CostAt(to)))
	if s.search.Run(detourNodes) != search.Found {
		return way, false
	}
	path := s.found(from, to)
	return path[m.Skip(path)], true
}

// sidestep looks beside the first wall on the line for a tile in a clear line from both ends. That
// is enough for most lone walls.
func sidestep(m *tiles.Map, from, to grid.Point) (way grid.Point, ok bool) {
	x, y, _ := m.Obstacle(from, to)
	wall := grid.Point{X: float32(x) + 0.5, Y: float32(y) + 0.5}
	dx, dy := to.X-from.X, to.Y-from.Y
	// Across the line, rounded to one of eight directions, and first to the side the line is on.
	across := grid.Point{X: -lean(dy, dx), Y: lean(dx, dy)}
	if float32(dx*(wall.Y-from.Y)) > float32(dy*(wall.X-from.X)) {
		across = grid.Point{X: -across.X, Y: -across.Y}
	}
	for _, way := range [2]grid.Point{{X: wall.X + across.X, Y: wall.Y + across.Y}, {X: wall.X - across.X, Y: wall.Y - across.Y}} {
		if m.Clear(from, way) && m.Clear(way, to) {
			return way, true
		}
	}
	return way, false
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
