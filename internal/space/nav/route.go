// Package nav decides which way a walker goes. Route answers most moves at once; the rest wait in
// a Queue, for a search of their own or for a flow field that a crowd shares.
//
// Every answer depends only on the grid, the calls made to the queue, and the arguments.
package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// Verdict is the kind of answer that Route gives.
type Verdict uint8

const (
	// Straight means walk at the destination.
	Straight Verdict = iota
	// Via means walk to the waypoint, then ask again.
	Via
	// NoWay means that the destination cannot be reached.
	NoWay
	// Later means that the way needs a search: call Request.
	Later
)

// Scratch is the working memory of one goroutine. The zero Scratch is ready for use.
type Scratch struct {
	search search.Search
	points []grid.Point
}

// Route tells a walker which way to go. If to is a wall or is cut off, it routes to the nearest
// centre of a reachable tile within tolerance of it. Any number of goroutines may call Route while
// no other method of the queue runs.
func (q *Queue) Route(s *Scratch, from, to grid.Point, tolerance float32) (way grid.Point, v Verdict) {
	m := q.m
	near := m.Contains(to) && tiles.Distance(from, to) <= nearby
	if (near || m.Plain()) && direct(m, from, to) {
		return to, Straight
	}
	start, goal, ok := ends(m, from, to, tolerance)
	if !ok {
		return from, NoWay
	}
	if start != from {
		return start, Via
	}
	way, ok = q.steer(s, from, goal, near && goal == to)
	switch {
	case !ok:
		return from, Later
	case way == to || way == from:
		return to, Straight
	}
	return way, Via
}

// steer picks the next point between two that are connected. Its means are ordered so that none
// leads to a place where another leads back: once a detour is in reach it stays in reach, and a
// field gives way only to a field that ends nearer the goal.
func (q *Queue) steer(s *Scratch, from, goal grid.Point, blocked bool) (way grid.Point, ok bool) {
	m := q.m
	near := tiles.Distance(from, goal) <= nearby
	if near && !blocked && direct(m, from, goal) {
		return goal, true
	}
	f, offset := q.guide(from, goal)
	if near && (f == nil || offset > 0) {
		if way, ok = s.detour(m, from, goal); ok {
			return way, true
		}
	}
	if f != nil {
		return f.waypoint(m, from), true
	}
	return goal, !near && direct(m, from, goal)
}

// direct reports whether the straight line is the best way.
func direct(m *tiles.Map, from, to grid.Point) bool {
	if m.ClearWithin(from, to, m.Cheapest()) {
		return true
	}
	return m.Free(from) && m.Contains(to) && tiles.TileOf(from) == tiles.TileOf(to)
}

// ends finds the connected points that stand for from and to. A walker in a wall starts from the
// centre of an open tile beside it, the nearest to its destination.
func ends(m *tiles.Map, from, to grid.Point, tolerance float32) (start, goal grid.Point, ok bool) {
	if m.Connected(from, to) {
		return from, to, true
	}
	if m.Free(from) {
		goal, ok = m.Nearest(from, to, tolerance)
		return from, goal, ok
	}
	if !m.Contains(from) {
		return from, to, false
	}
	for _, side := range tiles.Sides {
		x, y := int(from.X)+side[0], int(from.Y)+side[1]
		if m.Blocked(x, y) {
			continue
		}
		exit, end, found := ends(m, tiles.TileAt(x, y).Centre(), to, tolerance)
		if found && (!ok || tiles.Distance(exit, to) < tiles.Distance(start, to)) {
			start, goal, ok = exit, end, true
		}
	}
	return start, goal, ok
}

// Distance is the number of tiles that a walker covers on the smoothed cheapest path between two
// points, and whether there is one. Goroutines may call it at once, each with its own Scratch.
func Distance(s *Scratch, g *grid.Grid, from, to grid.Point) (float32, bool) {
	m := (*tiles.Map)(g)
	if !m.Connected(from, to) {
		return 0, false
	}
	if direct(m, from, to) {
		return tiles.Distance(from, to), true
	}
	s.search.Start(m, tiles.TileOf(from), tiles.TileOf(to))
	s.search.Run(search.Unlimited)
	var length float32
	path := m.Smooth(s.found(from, to))
	for i := 1; i < len(path); i++ {
		length += tiles.Distance(path[i-1], path[i])
	}
	return length, true
}

// found is the path that the search found, with two points in place of its first and last centres.
// A run of legal steps is a clear line from anywhere in its first tile to anywhere in its last.
func (s *Scratch) found(from, to grid.Point) []grid.Point {
	s.points = s.search.AppendTurns(s.points[:0])
	s.points = append(s.points[:max(len(s.points)-1, 1)], to)
	s.points[0] = from
	return s.points
}
