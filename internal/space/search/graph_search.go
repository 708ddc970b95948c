package search

import (
	"iter"
	"math"
	"slices"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/sparse"
	"github.com/throng/throng/internal/space/tiles"
)

// LongSearch is an A* search over a graph, from one goal back to any number of starts. The zero LongSearch can be started.
type LongSearch struct {
	*Graph
	nodes   []portalNode
	touched []int32
	// open has the estimate of each path above its node.
	open        keyHeap
	goal, local local
	// starts is the box round the starts, and unsettled counts their nodes that are not yet closed.
	starts    tiles.Box
	unsettled int
	cheapest  float32
	// running is set once Run has been called, which fixes the box.
	running bool
	// hurried is set if it goes by likelyLeft.
	hurried bool

	// links is nil for a search that keeps to the ground. share and nearest are its Shortcuts.
	links          Crossings
	share, nearest float32
	// met has the landings that have nodes, and landingNodes the node of each of their ends.
	met          []Landing
	landingNodes sparse.Table
	exits        []exit
}

// Endless is more nodes than any search settles.
const Endless = math.MaxInt32

// portalNode takes 8 bytes, so that the nodes of a border share a cache line.
type portalNode struct {
	cost float32
	// state is the flags below, above the next node toward the goal, counted from 1.
	state uint32
}

const (
	reached = 1 << (31 - iota)
	settled
	wanted
	// goalIsPast is set if the path to the goal goes on in the chunk past the border: east or south of it.
	goalIsPast
	// crosses is set on a landing whose path goes on over its link.
	crosses
	nextMask = crosses - 1
)

// Start begins a search for paths to an open tile, over any links that it is given. Name the starts with Want, and then call Run.
func (s *LongSearch) Start(g *Graph, goal tiles.Tile, links Crossings) {
	for _, n := range s.touched {
		s.nodes[n] = portalNode{}
	}
	count := len(g.chunks) * perChunk
	s.Graph, s.links, s.nodes = g, links, slices.Grow(s.nodes[:0], count)[:count]
	if len(s.met) > 0 {
		s.met = s.met[:0]
		s.landingNodes.Clear()
	}
	s.touched, s.open, s.unsettled, s.running = s.touched[:0], s.open[:0], 0, false
	s.starts = tiles.Box{Left: tiles.MaxSide, Top: tiles.MaxSide}
	s.cheapest = s.m.LeastWeight()
	s.goal.start(s.m, goal)
}

// Want adds a start, from which the goal must be reachable.
func (s *LongSearch) Want(from tiles.Tile) {
	if !s.running {
		s.starts = s.starts.Join(from.Box())
	}
	index, piece := s.chunkOf(from), uint8(s.m.Piece(from))
	for _, p := range s.chunk(index).portals {
		if p.piece == piece {
			s.want(s.node(index, p))
		}
	}
	for _, l := range s.landingsOf(s.chunk(index)) {
		if uint8(s.m.Piece(l.At)) == piece {
			s.want(s.landingNode(l))
		}
	}
}

func (s *LongSearch) want(n int32) {
	if s.nodes[n].state&(wanted|settled) != 0 {
		return
	}
	if s.nodes[n].state == 0 {
		s.touched = append(s.touched, n)
	}
	s.nodes[n].state |= wanted
	s.unsettled++
}

func (s *LongSearch) node(index int, p portal) int32 { return int32(index*perChunk) + s.nodeAt[p.slot] }

// Run searches until every start has its path, or it has settled a number of portals. It returns its work.
// It may be called again, after more starts have been added.
func (s *LongSearch) Run(most int) (work int) {
	// A portal takes about as long as two tiles, and a tile as long as three edges.
	const portalNodes, edgesPerNode = 2, 3
	if !s.running {
		var saving float32
		if s.links != nil {
			s.share, s.nearest, saving = s.links.Shortcuts(s.starts)
		}
		s.hurried = (s.links != nil || !s.m.Uniform()) && saving <= side
		s.leaveGoal()
		s.running = true
	}
	edges := 0
	for s.unsettled > 0 && len(s.open) > 0 && work < most {
		n := int32(s.open.pop())
		node := &s.nodes[n]
		if node.state&settled != 0 {
			continue
		}
		node.state |= settled
		if node.state&wanted != 0 {
			s.unsettled--
		}
		work++
		if l, ok := s.landingAt(n); ok {
			edges += s.expandLanding(n, l)
		} else {
			edges += s.expand(n)
		}
	}
	return portalNodes*work + edges/edgesPerNode
}

func (s *LongSearch) leaveGoal() {
	goal := s.goal.from
	index, piece := s.chunkOf(goal), uint8(s.m.Piece(goal))
	for _, p := range s.chunk(index).portals {
		if at := p.at.in(cornerOf(goal)); p.piece == piece {
			s.offer(s.node(index, p), p, at, s.goal.cost(at)+s.halfStep(at), 0)
		}
	}
	for _, l := range s.landingsOf(s.chunk(index)) {
		if uint8(s.m.Piece(l.At)) == piece {
			s.offerLanding(l, s.goal.cost(l.At), 0, 0)
		}
	}
}

// end is a node's chunk on one side of its border, and its place among that chunk's portals.
func (s *LongSearch) end(n int32, past bool) (index, place int) {
	index, border := int(uint32(n)/perChunk), int(uint32(n)%perChunk/perBorder)
	if past {
		index, border = index+1+border*(s.across-1), border+west
	}
	return index, int(s.chunk(index).first[border]) + int(uint32(n)%perBorder)
}

// expand offers the portals on the side of a node that is away from the goal. Those on the other side
// have had offers as good already.
func (s *LongSearch) expand(n int32) (edges int) {
	node := s.nodes[n]
	index, place := s.end(n, node.state&goalIsPast == 0)
	c := &s.chunks[index]
	piece, costs := c.portals[place].piece, c.costs[place*len(c.portals):][:len(c.portals)]
	for j, p := range c.portals {
		if p.piece != piece {
			continue
		}
		edges++
		to, cost := s.node(index, p), node.cost+float32(float32(costs[j])*c.scale)
		if s.improves(to, cost) {
			s.offer(to, p, p.at.in(c.corner), cost, n+1)
		}
	}
	for j, l := range s.landingsOf(c) {
		if cost := c.row(j)[place]; cost >= 0 {
			edges++
			s.offerLanding(l, node.cost+cost, n+1, 0)
		}
	}
	return edges
}

func (s *LongSearch) improves(n int32, cost float32) bool {
	known := s.nodes[n]
	return known.state&reached == 0 || cost < known.cost && known.state&settled == 0
}

// offer records a path from a portal, by its end that is nearer the goal.
func (s *LongSearch) offer(n int32, p portal, at tiles.Tile, cost float32, next int32) {
	onward := uint32(next)
	if p.slot >= west*perBorder {
		onward |= goalIsPast
	}
	s.record(n, at, cost, onward)
}

// record gives a node a path, and how that goes on.
func (s *LongSearch) record(n int32, at tiles.Tile, cost float32, onward uint32) {
	node := &s.nodes[n]
	if node.state == 0 {
		s.touched = append(s.touched, n)
	}
	node.cost, node.state = cost, node.state&wanted|reached|onward
	estimate := cost
	if x, y := at.XY(); !s.starts.Has(x, y) {
		dx, dy := max(s.starts.Left-x, x-s.starts.Right, 0), max(s.starts.Top-y, y-s.starts.Bottom, 0)
		left := fmath.Sqrt(float32(dx*dx + dy*dy))
		if s.hurried {
			left = s.likelyLeft(left)
		} else if s.links != nil {
			left = s.leastLeft(left)
		}
		estimate += float32(left * s.cheapest)
	}
	s.open.push(uint64(math.Float32bits(estimate))<<32 | uint64(n))
}

// likelyLeft stands in for the least that is left where the ground is uneven, or has links that each save little. The
// least would have a long search look at much of the map. Far from the starts it is too high, which keeps the search narrow.
func (s *LongSearch) likelyLeft(distance float32) float32 {
	const exact, haste = 4 * side, 1.15
	near := min(distance, exact)
	if s.links == nil {
		return near + fmath.Mul(distance-near, haste)
	}
	return s.leastLeft(near) + fmath.Mul(distance-near, haste)
}

// PiecesNear yields the pieces that the search has found within some cost of the goal, each with the cost
// of getting to its edge. A piece may come more than once. The search must have had no links.
func (s *LongSearch) PiecesNear(within float32) iter.Seq2[uint32, float32] {
	return func(yield func(uint32, float32) bool) {
		for _, n := range s.touched {
			if node := s.nodes[n]; node.state&settled != 0 && node.cost <= within {
				index, place := s.end(n, node.state&goalIsPast == 0)
				if !yield(uint32(index)<<8|uint32(s.chunks[index].portals[place].piece), node.cost) {
					return
				}
			}
		}
	}
}

// Offset is the cost of the path between the goal and another tile of its piece.
func (s *LongSearch) Offset(t tiles.Tile) float32 { return s.goal.cost(t) }

// Estimate is about what the path from a start costs, and whether the search got as far as that start.
func (s *LongSearch) Estimate(from tiles.Tile) (cost float32, found bool) {
	_, cost, found = s.departure(from, false)
	return cost, found
}

// departure is the node by which the path from a start leaves its chunk, counted from 1, or 0 if it
// does not. Unless exact, the path to that node counts as straight.
func (s *LongSearch) departure(from tiles.Tile, exact bool) (first int32, least float32, found bool) {
	index, piece := s.chunkOf(from), s.m.Piece(from)
	least = fmath.Largest
	if piece == s.m.Piece(s.goal.from) {
		least = s.goal.cost(from)
	}
	exits := s.exits[:0]
	for _, p := range s.chunk(index).portals {
		n := s.node(index, p)
		switch node, at := s.nodes[n], p.at.in(cornerOf(from)); {
		case p.piece != uint8(piece):
		case node.state&settled == 0:
			return 0, 0, false
		case (node.state&goalIsPast != 0) != (p.slot >= west*perBorder):
			beyond := node.cost + s.halfStep(at)
			exits = append(exits, exit{n, at, beyond, beyond + float32(tiles.Distance(from.Centre(), at.Centre())*s.cheapest)})
		}
	}
	for _, l := range s.landingsOf(s.chunk(index)) {
		if s.m.Piece(l.At) != piece {
			continue
		}
		switch n := s.landingNode(l); {
		case s.nodes[n].state&settled == 0:
			return 0, 0, false
		case s.nodes[n].state&crosses != 0:
			beyond := s.nodes[n].cost
			exits = append(exits, exit{n, l.At, beyond, beyond + float32(tiles.Distance(from.Centre(), l.At.Centre())*s.cheapest)})
		}
	}
	s.exits = exits
	// With one exit there is nothing to weigh.
	exact = exact && (len(exits) > 1 || least != fmath.Largest)
	s.local.start(s.m, from)
	// The likeliest exit goes first. If the line to it is clear, no other needs measuring.
	for len(exits) > 0 {
		likeliest := 0
		for k := range exits {
			if exits[k].bound < exits[likeliest].bound {
				likeliest = k
			}
		}
		e := exits[likeliest]
		cost := e.bound
		if cost >= least {
			break
		}
		if exact {
			cost = e.beyond + s.local.cost(e.at)
		}
		if cost < least {
			first, least = e.node+1, cost
		}
		exits[likeliest] = exits[len(exits)-1]
		exits = exits[:len(exits)-1]
	}
	return first, least, true
}

// exit is a node by which a path may leave a chunk. beyond is the cost from there on, and bound the
// least that the whole path can cost.
type exit struct {
	node          int32
	at            tiles.Tile
	beyond, bound float32
}

// Corridor is the start of a long path.
type Corridor struct {
	// Portals are each the tile just across its border. The path from each to the next stays within the
	// chunk of the first, up to its last step.
	Portals []tiles.Tile
	// Cost is that of the whole path, and Beyond that of the part after the portals, or 0 if they are all.
	Cost, Beyond float32
	// Link is where the path first goes onto a link, if it does. All the rest is then about the part before that.
	Link Landing
}

// Trace fills in the path from a start that the search got to, with up to some portals.
func (s *LongSearch) Trace(w *Corridor, from tiles.Tile, most int) {
	next, cost, _ := s.departure(from, true)
	*w = Corridor{Portals: w.Portals[:0], Cost: cost}
	// With links, the portals after the most are followed too, to find the first link.
	var after float32
	var cut bool
	for ; next != 0 && (most > 0 || s.links != nil); most-- {
		node := s.nodes[next-1]
		if l, ok := s.landingAt(next - 1); ok {
			w.Link, w.Cost, after, next = l, cost-node.cost, node.cost, 0
			break
		}
		if most <= 0 {
			next, cut = int32(node.state&nextMask), true
			continue
		}
		index, place := s.end(next-1, node.state&goalIsPast != 0)
		w.Portals, w.Beyond = append(w.Portals, s.chunks[index].portals[place].at.in(s.chunks[index].corner)), node.cost
		next = int32(node.state & nextMask)
	}
	if w.Beyond -= after; next == 0 && !cut {
		w.Beyond = 0
	}
}
