package search

import (
	"math"
	"math/bits"
	"slices"

	"github.com/throng/throng/internal/space/sparse"
	"github.com/throng/throng/internal/space/tiles"
)

// Costs are whole numbers, so that sums and ties are exact. The ratio of these two is within 1e-7
// of the root of 2.
const (
	straight = 2378
	diagonal = 3363
)

// Unlimited is more work, and a longer path, than any search needs.
const Unlimited = 1 << 46

// Work is counted in nodes, of which an expansion is several.
const (
	expansionNodes = 9
	scansPerNode   = 4
)

// Status is how far a search has got.
type Status uint8

// A search runs until it has found the goal or has nothing left to try.
const (
	Running Status = iota
	Found
	Exhausted
)

// Search is an A* search: over jump points when all tiles cost the same, and otherwise over tiles.
// Its memory follows the nodes it visits, not the size of the map. The zero Search can be started.
type Search struct {
	m          *tiles.Map
	rows, cols *tiles.Plane
	goal       tiles.Tile
	uniform    bool
	least      int64 // the least sum of the weights of two tiles
	limit      int64
	box        tiles.Box
	nodes      []node
	index      sparse.Table // a tile's place in nodes, from 1
	open       heap
	expansions int64
	scans      int64
	last       int32 // the node being expanded
}

// node takes 16 bytes.
type node struct {
	cost   int64
	parent int32
	packed uint32 // the tile, then the direction it was entered in, then closed
}

// roomy is more nodes than a short detour takes, so that the rare long one of those allocates nothing.
const roomy = 512

const closed = 1 << 31

func (n node) tile() tiles.Tile   { return tiles.Tile(n.packed & 0xffffff) }
func (n node) entered() direction { return direction(n.packed >> 24 & 15) }

// Start begins a search between two open tiles. The map must not change until it ends.
func (s *Search) Start(m *tiles.Map, from, to tiles.Tile) {
	if s.nodes == nil {
		s.nodes, s.open = make([]node, 0, roomy), make(heap, 0, roomy)
		s.index.Reserve(roomy)
	}
	*s = Search{
		m: m, goal: to, uniform: m.Uniform(), least: 2 * int64(m.Weight(m.Cheapest())), limit: Unlimited,
		box:   tiles.Box{Right: tiles.MaxSide, Bottom: tiles.MaxSide},
		nodes: s.nodes[:0], index: s.index, open: s.open[:0], last: -1,
	}
	s.rows, s.cols = m.Planes()
	s.index.Clear()
	s.offer(from, nowhere, 0)
}

// AlsoFrom gives a search that was just started another open tile to start from. It finds the path from the nearest.
func (s *Search) AlsoFrom(from tiles.Tile) { s.offer(from, nowhere, 0) }

// Confine makes a search that was just started give up on paths that cost more than a detour of
// some tiles, or than longest tiles in all, both over ground of the given cost.
func (s *Search) Confine(detour, longest int, ground uint8) {
	direct := octile(s.nodes[0].tile().Apart(s.goal))
	s.limit = min(direct+int64(detour)*straight, int64(longest)*straight) * 2 * int64(s.m.Weight(ground))
}

// Within keeps a search that was just started inside a box. Only the ground there then counts, so dear
// ground elsewhere does not slow it.
func (s *Search) Within(box tiles.Box) {
	least, most := s.m.CostRange(box)
	s.box, s.uniform, s.least = box, least == most, 2*int64(s.m.Weight(least))
}

// Work is the number of nodes spent so far.
func (s *Search) Work() int64 { return s.expansions*expansionNodes + s.scans/scansPerNode }

// Run searches until it ends or Work reaches until.
func (s *Search) Run(until int64) Status {
	for len(s.open) > 0 {
		if s.Work() >= until {
			return Running
		}
		n, fresh := s.closeNext()
		if !fresh {
			continue
		}
		switch {
		case n.tile() == s.goal:
			return Found
		case s.uniform:
			s.jumpFrom(n)
		default:
			s.stepFrom(n)
		}
	}
	return Exhausted
}

// closeNext takes the best open node, and closes it. It reports false for one that was closed already.
func (s *Search) closeNext() (n node, fresh bool) {
	s.last = s.open.pop().node
	n = s.nodes[s.last]
	if n.packed&closed != 0 {
		return n, false
	}
	s.nodes[s.last].packed |= closed
	s.expansions++
	return n, true
}

func (s *Search) stepFrom(n node) {
	here := int64(s.m.WeightAt(n.tile().XY()))
	for set := onward[nowhere][s.rows.Around(n.tile().XY())]; set != 0; set &= set - 1 {
		d := direction(bits.TrailingZeros8(set))
		next := d.from(n.tile())
		s.offer(next, d, n.cost+octile(1, int(d&1))*(here+int64(s.m.WeightAt(next.XY()))))
	}
}

func octile(long, short int) int64 { return int64(long-short)*straight + int64(short)*diagonal }

// offer records a path to t from the node being expanded, if it is within bounds.
func (s *Search) offer(t tiles.Tile, entered direction, cost int64) {
	long, short := t.Apart(s.goal)
	estimate := cost + octile(long, short)*s.least
	if estimate <= s.limit && s.box.Has(t.XY()) {
		s.record(t, entered, cost, uint64(estimate)<<12|uint64(long)) // of equals, the nearest to the goal
	}
}

// record adds a path to the open nodes under a key, unless one as cheap is known.
func (s *Search) record(t tiles.Tile, entered direction, cost int64, key uint64) {
	n := node{cost, s.last, uint32(t) | uint32(entered)<<24}
	i := s.index.Insert(uint32(t), int32(len(s.nodes)+1)) - 1
	switch {
	case int(i) == len(s.nodes):
		s.nodes = append(s.nodes, n)
	case cost < s.nodes[i].cost:
		s.nodes[i] = n
	default:
		return
	}
	s.open.push(entry{key, i})
}

// AppendTurns appends the centres of the tiles of a path that was found, from the first to the
// last. It may leave out those in the middle of a straight run over even ground.
func (s *Search) AppendTurns(dst []tiles.Point) []tiles.Point {
	start := len(dst)
	for i := s.last; i >= 0; i = s.nodes[i].parent {
		dst = append(dst, s.nodes[i].tile().Centre())
	}
	slices.Reverse(dst[start:])
	return dst
}

// AppendTiles appends the centre of every tile of a path that was found, and returns its cost too.
func (s *Search) AppendTiles(dst []tiles.Point) ([]tiles.Point, float64) {
	start, at := len(dst), s.goal
	var sums [2]int64 // of straight steps and of diagonal ones
	for n := s.nodes[s.last]; n.parent >= 0; n = s.nodes[n.parent] {
		for at != s.nodes[n.parent].tile() {
			dst = append(dst, at.Centre())
			before := (n.entered() + 4).from(at)
			sums[n.entered()&1] += int64(s.m.WeightAt(at.XY())) + int64(s.m.WeightAt(before.XY()))
			at = before
		}
	}
	dst = append(dst, at.Centre())
	slices.Reverse(dst[start:])
	return dst, (float64(sums[0]) + float64(float64(sums[1])*math.Sqrt2)) / 2
}
