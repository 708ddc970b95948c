package search

import (
	"slices"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/sparse"
	"github.com/throng/throng/internal/space/tiles"
)

// Disc is a circle that a walker's centre must keep out of.
type Disc struct {
	At     tiles.Point
	Radius float32
}

// Field is ground that has discs on it, beside its walls.
type Field interface {
	// Passes reports whether no wall is in the way of a straight line.
	Passes(a, b tiles.Point) bool
	// Weight is that of the ground at a place, and LeastWeight the least anywhere.
	Weight(p tiles.Point) float32
	LeastWeight() float32
	// AppendDiscs appends at least the discs that come within reach of a place.
	AppendDiscs(dst []Disc, at tiles.Point, reach float32) []Disc
}

// grain is how many points a DiscSearch has along a tile that a disc comes near. Of any other it has only the centre.
const grain = 8

// DiscSearch is an A* search for a path round discs. It leans toward the goal, so a path may be up to a quarter
// longer than the best. The zero DiscSearch is ready for use.
type DiscSearch struct {
	field     Field
	goal      tiles.Point
	tolerance float32
	cheapest  float32

	nodes []discNode
	index sparse.Table // a point's place in nodes, from 1
	open  heap
	last  int32
	// discs holds a run for each tile that has been looked at, and runs says which.
	discs    []Disc
	runs     [][2]int32
	runIndex sparse.Table
	onLine   []Disc
}

type discNode struct {
	at     tiles.Point
	cost   float32
	parent int32
	closed bool
}

// Work is the number of nodes that the last search reached.
func (s *DiscSearch) Work() int { return len(s.nodes) }

// Run looks for a path to a goal, or to within a tolerance of it, until it has reached some number of nodes.
func (s *DiscSearch) Run(f Field, from, goal tiles.Point, tolerance float32, nodes int) Status {
	const lastLeg = 1.5
	s.field, s.goal, s.tolerance, s.cheapest = f, goal, tolerance, f.LeastWeight()
	s.nodes, s.open, s.discs, s.runs, s.last = append(s.nodes[:0], discNode{from, 0, -1, true}), s.open[:0], s.discs[:0], s.runs[:0], 0
	s.index.Clear()
	s.runIndex.Clear()
	x, y := int(fmath.Mul(from.X, grain)+0.5), int(fmath.Mul(from.Y, grain)+0.5)
	for n := range 9 {
		s.offer(x+n%3-1, y+n/3-1)
	}
	for len(s.open) > 0 {
		if len(s.nodes) >= nodes {
			return Running
		}
		s.last = s.open.pop().node
		n := &s.nodes[s.last]
		if n.closed {
			continue
		}
		n.closed = true
		if left := tiles.Distance(n.at, goal); left <= tolerance || left <= lastLeg && s.Clear(f, n.at, goal) {
			return Found
		}
		s.expand(int(fmath.Mul(n.at.X, grain)), int(fmath.Mul(n.at.Y, grain)))
	}
	return Exhausted
}

// expand offers the eight points round one. From the centre of a tile with no disc, they are the first beyond its edges.
func (s *DiscSearch) expand(x, y int) {
	steps := [3]int{-1, 0, 1}
	if len(s.discsNear(x, y)) == 0 {
		steps = [3]int{-grain/2 - 1, 0, grain / 2}
	}
	for n := range 9 {
		if n != 4 {
			s.offer(x+steps[n%3], y+steps[n/3])
		}
	}
}

// offer records a step from the node being expanded to a point, or to the centre of its tile.
func (s *DiscSearch) offer(x, y int) {
	const lean, keyUnits = 1.25, 1024
	if uint(x) >= grain*tiles.MaxSide || uint(y) >= grain*tiles.MaxSide {
		return
	}
	discs := s.discsNear(x, y)
	if len(discs) == 0 {
		x, y = x&^(grain-1)+grain/2, y&^(grain-1)+grain/2
	}
	key, from, to := uint32(y<<16|x), s.nodes[s.last], tiles.Point{X: fmath.Div(float32(x), grain), Y: fmath.Div(float32(y), grain)}
	known := s.index.Get(key) - 1
	if known >= 0 && s.nodes[known].closed {
		return
	}
	n := discNode{at: to, cost: from.cost + fmath.Mul(tiles.Distance(from.at, to), s.field.Weight(to)), parent: s.last}
	if known >= 0 && s.nodes[known].cost <= n.cost || cutsAny(discs, from.at, to) || !s.field.Passes(from.at, to) {
		return
	}
	if known < 0 {
		known, s.nodes = int32(len(s.nodes)), append(s.nodes, n)
		s.index.Put(key, known+1)
	}
	s.nodes[known] = n
	left := fmath.Mul(fmath.Max(tiles.Distance(to, s.goal)-s.tolerance, 0), fmath.Mul(s.cheapest, lean))
	s.open.push(entry{uint64(fmath.Mul(n.cost+left, keyUnits)), known})
}

// discsNear is the discs that come within two points of the tile that holds a point. So none is in the way of a
// step into or out of a tile that has none.
func (s *DiscSearch) discsNear(x, y int) []Disc {
	const rim, halfDiagonal = 2.0 / grain, 0.71
	tile := tiles.TileAt(x/grain, y/grain)
	place := s.runIndex.Insert(uint32(tile), int32(len(s.runs)+1)) - 1
	if int(place) == len(s.runs) {
		first := len(s.discs)
		s.discs = s.field.AppendDiscs(s.discs, tile.Centre(), halfDiagonal+rim)
		near := slices.DeleteFunc(s.discs[first:], func(d Disc) bool { return tile.Box().Distance(d.At) > d.Radius+rim })
		s.discs = s.discs[:first+len(near)]
		s.runs = append(s.runs, [2]int32{int32(first), int32(len(s.discs))})
	}
	return s.discs[s.runs[place][0]:s.runs[place][1]]
}

// cutsAny reports whether a line leads into a disc. One that starts inside may lead out.
func cutsAny(discs []Disc, a, b tiles.Point) bool {
	const rounding = 1.0 / 1024
	for _, d := range discs {
		if least := tiles.Distance(tiles.Closest(a, b, d.At), d.At); least < d.Radius && least < tiles.Distance(a, d.At)-rounding {
			return true
		}
	}
	return false
}

// Clear reports whether neither a wall nor a disc is in the way of a straight line.
func (s *DiscSearch) Clear(f Field, a, b tiles.Point) bool {
	const stretch = 2
	if !f.Passes(a, b) {
		return false
	}
	for at, last := a, false; !last; {
		var dx, dy float32
		dx, dy, last = fmath.Steer(at.X, at.Y, b.X, b.Y, stretch)
		s.onLine = f.AppendDiscs(s.onLine[:0], tiles.Point{X: at.X + fmath.Mul(dx, 0.5), Y: at.Y + fmath.Mul(dy, 0.5)}, stretch/2)
		if cutsAny(s.onLine, a, b) {
			return false
		}
		at = tiles.Point{X: at.X + dx, Y: at.Y + dy}
	}
	return true
}

// AppendTurns appends the first and the last point of a path that was found, and those between at which it turns.
func (s *DiscSearch) AppendTurns(dst []tiles.Point) []tiles.Point {
	start := len(dst)
	for i := s.last; i >= 0; i = s.nodes[i].parent {
		at := s.nodes[i].at
		if n := len(dst); n >= start+2 && inLine(dst[n-2], dst[n-1], at) {
			dst = dst[:n-1]
		}
		dst = append(dst, at)
	}
	slices.Reverse(dst[start:])
	return dst
}

func inLine(a, b, c tiles.Point) bool {
	return fmath.Mul(b.X-a.X, c.Y-b.Y) == fmath.Mul(b.Y-a.Y, c.X-b.X)
}
