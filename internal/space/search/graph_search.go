package search

import (
	"iter"
	"math"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// longSearch is an A* search over portals, from one goal back to any number of starts.
type longSearch struct {
	nodes   []portalNode
	touched []int32
	// open has the estimate of each path above its node.
	open keyHeap
	goal local
	// starts is the box round the starts, and unsettled counts their portals that are not yet closed.
	starts    tiles.Box
	unsettled int
	cheapest  float32
	// running is set once Run has been called, which fixes the box.
	running bool
}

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
	nextMask = goalIsPast - 1
)

// Start begins a search for paths to an open tile. Name the starts with Want, and then call Run.
func (g *Graph) Start(goal tiles.Tile) {
	for _, n := range g.touched {
		g.nodes[n] = portalNode{}
	}
	g.touched, g.open, g.unsettled, g.running = g.touched[:0], g.open[:0], 0, false
	g.starts = tiles.Box{Left: tiles.MaxSide, Top: tiles.MaxSide}
	g.cheapest = g.m.LeastWeight()
	g.goal.start(g.m, goal)
}

// Want adds a start, which must be connected to the goal.
func (g *Graph) Want(from tiles.Tile) {
	if !g.running {
		g.starts = g.starts.Join(from.Box())
	}
	index, piece := g.chunkOf(from), uint8(g.m.Piece(from))
	for _, p := range g.chunk(index).portals {
		n := g.node(index, p)
		if p.piece != piece || g.nodes[n].state&(wanted|settled) != 0 {
			continue
		}
		if g.nodes[n].state == 0 {
			g.touched = append(g.touched, n)
		}
		g.nodes[n].state |= wanted
		g.unsettled++
	}
}

func (g *Graph) node(index int, p portal) int32 { return int32(index*perChunk) + g.nodeAt[p.slot] }

// Run searches until every start has its path, or it has settled a number of portals. It returns its work.
// It may be called again, after more starts have been added.
func (g *Graph) Run(most int) (work int) {
	// A portal takes about as long as two tiles, and a tile as long as three edges.
	const portalNodes, edgesPerNode = 2, 3
	if !g.running {
		g.leaveGoal()
		g.running = true
	}
	edges := 0
	for g.unsettled > 0 && len(g.open) > 0 && work < most {
		n := int32(g.open.pop())
		node := &g.nodes[n]
		if node.state&settled != 0 {
			continue
		}
		node.state |= settled
		if node.state&wanted != 0 {
			g.unsettled--
		}
		work++
		edges += g.expand(n)
	}
	return portalNodes*work + edges/edgesPerNode
}

func (g *Graph) leaveGoal() {
	goal := g.goal.from
	index, piece := g.chunkOf(goal), uint8(g.m.Piece(goal))
	for _, p := range g.chunk(index).portals {
		if at := p.at.in(cornerOf(goal)); p.piece == piece {
			g.offer(g.node(index, p), p, at, g.goal.cost(at)+g.halfStep(at), 0)
		}
	}
}

// end is a node's chunk on one side of its border, and its place among that chunk's portals.
func (g *Graph) end(n int32, past bool) (index, place int) {
	index, s := int(uint32(n)/perChunk), int(uint32(n)%perChunk/perBorder)
	if past {
		index, s = index+1+s*(g.across-1), s+west
	}
	return index, int(g.chunk(index).first[s]) + int(uint32(n)%perBorder)
}

// expand offers the portals on the side of a node that is away from the goal. Those on the other side
// have had offers as good already.
func (g *Graph) expand(n int32) (edges int) {
	node := g.nodes[n]
	index, place := g.end(n, node.state&goalIsPast == 0)
	c := &g.chunks[index]
	piece, costs := c.portals[place].piece, c.costs[place*len(c.portals):][:len(c.portals)]
	for j, p := range c.portals {
		if p.piece != piece {
			continue
		}
		edges++
		to, cost := g.node(index, p), node.cost+float32(float32(costs[j])*c.scale)
		if known := g.nodes[to]; known.state&reached == 0 || cost < known.cost && known.state&settled == 0 {
			g.offer(to, p, p.at.in(c.corner), cost, n+1)
		}
	}
	return edges
}

// offer records a path from a portal, by its end that is nearer the goal.
func (g *Graph) offer(n int32, p portal, at tiles.Tile, cost float32, next int32) {
	node := &g.nodes[n]
	if node.state == 0 {
		g.touched = append(g.touched, n)
	}
	node.cost, node.state = cost, node.state&wanted|reached|uint32(next)
	if p.slot >= west*perBorder {
		node.state |= goalIsPast
	}
	estimate := cost
	if x, y := at.XY(); !g.starts.Has(x, y) {
		dx, dy := max(g.starts.Left-x, x-g.starts.Right, 0), max(g.starts.Top-y, y-g.starts.Bottom, 0)
		estimate += float32(fmath.Sqrt(float32(dx*dx+dy*dy)) * g.cheapest)
	}
	g.open.push(uint64(math.Float32bits(estimate))<<32 | uint64(n))
}

// PiecesNear yields the pieces that the search has found within some cost of the goal, each with the cost
// of getting to its edge. A piece may come more than once.
func (g *Graph) PiecesNear(within float32) iter.Seq2[uint32, float32] {
	return func(yield func(uint32, float32) bool) {
		for _, n := range g.touched {
			if node := g.nodes[n]; node.state&settled != 0 && node.cost <= within {
				index, place := g.end(n, node.state&goalIsPast == 0)
				if !yield(uint32(index)<<8|uint32(g.chunks[index].portals[place].piece), node.cost) {
					return
				}
			}
		}
	}
}

// Offset is the cost of the path between the goal and another tile of its piece.
func (g *Graph) Offset(t tiles.Tile) float32 { return g.goal.cost(t) }

// Estimate is about what the path from a start costs, and whether the search got as far as that start.
func (g *Graph) Estimate(from tiles.Tile) (cost float32, found bool) {
	_, cost, found = g.departure(from, false)
	return cost, found
}

// departure is the portal by which the path from a start leaves its chunk, counted from 1, or 0 if it
// does not. Unless exact, the path to that portal counts as straight.
func (g *Graph) departure(from tiles.Tile, exact bool) (first int32, least float32, found bool) {
	index, piece := g.chunkOf(from), g.m.Piece(from)
	least = fmath.Largest
	if piece == g.m.Piece(g.goal.from) {
		least = g.goal.cost(from)
	}
	var room [4 * perBorder]exit
	exits := room[:0]
	for _, p := range g.chunk(index).portals {
		n := g.node(index, p)
		switch node, at := g.nodes[n], p.at.in(cornerOf(from)); {
		case p.piece != uint8(piece):
		case node.state&settled == 0:
			return 0, 0, false
		case (node.state&goalIsPast != 0) != (p.slot >= west*perBorder):
			beyond := node.cost + g.halfStep(at)
			exits = append(exits, exit{n, at, beyond, beyond + float32(tiles.Distance(from.Centre(), at.Centre())*g.cheapest)})
		}
	}
	// With one exit there is nothing to weigh.
	exact = exact && (len(exits) > 1 || least != fmath.Largest)
	g.local.start(g.m, from)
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
			cost = e.beyond + g.local.cost(e.at)
		}
		if cost < least {
			first, least = e.node+1, cost
		}
		exits[likeliest] = exits[len(exits)-1]
		exits = exits[:len(exits)-1]
	}
	return first, least, true
}

// exit is a portal by which a path may leave a chunk. beyond is the cost from there on, and bound the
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
}

// Trace fills in the path from a start that the search got to, with up to some portals.
func (g *Graph) Trace(w *Corridor, from tiles.Tile, most int) {
	next, cost, _ := g.departure(from, true)
	*w = Corridor{Portals: w.Portals[:0], Cost: cost}
	for ; next != 0 && most > 0; most-- {
		node := g.nodes[next-1]
		index, place := g.end(next-1, node.state&goalIsPast != 0)
		w.Portals, w.Beyond = append(w.Portals, g.chunks[index].portals[place].at.in(g.chunks[index].corner)), node.cost
		next = int32(node.state & nextMask)
	}
	if next == 0 {
		w.Beyond = 0
	}
}
