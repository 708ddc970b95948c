package search

import (
	"slices"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// End names one end of a link. It is never 0, and the other end of the link differs from it in the lowest bit.
type End uint32

// Other is the link's other end.
func (e End) Other() End { return e ^ 1 }

// Landing is an end of a link, and the open tile on which a walker uses it.
type Landing struct {
	End
	At tiles.Tile
}

// Landings is where the links of a map end.
type Landings interface {
	// AppendLandings appends those in a chunk, in the order of their ends.
	AppendLandings(dst []Landing, chunk tiles.Box) []Landing
}

// Crossings is the links as the walkers of one search may use them.
type Crossings interface {
	// CrossingTo gives the tile from which they may cross to an end, and the weight of that.
	CrossingTo(end End) (from tiles.Tile, weight float32, ok bool)
	// Shortcuts says how much shorter than a straight line the links can make a path from a box. No link costs less than
	// a share of its length, and to get to one that costs less than its length, and over it, takes at least nearest.
	// saving is the most that one link takes off its length. Both count in tiles of the cheapest ground.
	Shortcuts(from tiles.Box) (share, nearest, saving float32)
}

// chunkLandings is the landings of a chunk, with the weights of the paths between them and its portals.
type chunkLandings struct {
	all []Landing
	// costs has a row for each landing: to each portal, and then to each landing. It is -1 where there is no path.
	costs []float32
}

// SetLandings says where the links of the graph's map end. Whoever changes that must call Forget.
func (g *Graph) SetLandings(l Landings) { g.landings = l }

// Forget has the chunks that a box touches worked out again.
func (g *Graph) Forget(b tiles.Box) {
	w, h := g.m.Size()
	for y := max(b.Top, 0) / side; y <= min(b.Bottom, h-1)/side; y++ {
		for x := max(b.Left, 0) / side; x <= min(b.Right, w-1)/side; x++ {
			g.forget(y*g.across + x)
		}
	}
}

func (g *Graph) measureLandings(c *chunk) {
	if g.landings == nil {
		return
	}
	g.found = g.landings.AppendLandings(g.found[:0], c.corner.Box().Chunks())
	if len(g.found) == 0 {
		c.landings = nil
		return
	}
	if c.landings == nil {
		c.landings = new(chunkLandings)
	}
	l := c.landings
	l.all, l.costs = append(l.all[:0], g.found...), l.costs[:0]
	for _, from := range l.all {
		g.local.start(g.m, from.At)
		note := func(to tiles.Tile, beyond float32) {
			cost := float32(-1)
			if g.m.Piece(to) == g.m.Piece(from.At) {
				cost = g.local.cost(to) + beyond
			}
			l.costs = append(l.costs, cost)
		}
		for _, p := range c.portals {
			note(p.at.in(c.corner), g.halfStep(p.at.in(c.corner)))
		}
		for _, to := range l.all {
			note(to.At, 0)
		}
	}
}

// row is the costs from one landing of a chunk.
func (c *chunk) row(landing int) []float32 {
	width := len(c.portals) + len(c.landings.all)
	return c.landings.costs[landing*width:][:width]
}

// landingsOf lists those of a chunk, if the search uses links.
func (s *LongSearch) landingsOf(c *chunk) []Landing {
	if s.links == nil || c.landings == nil {
		return nil
	}
	return c.landings.all
}

// landingNode is the node of a landing. Those come after the nodes of the portals, in the order in which the search meets them.
func (s *LongSearch) landingNode(l Landing) int32 {
	n := s.landingNodes.Insert(uint32(l.End), int32(len(s.nodes)))
	if int(n) == len(s.nodes) {
		s.nodes, s.met = append(s.nodes, portalNode{}), append(s.met, l)
	}
	return n
}

// landingAt is the landing of a node, if it is one's.
func (s *LongSearch) landingAt(n int32) (Landing, bool) {
	if first := len(s.chunks) * perChunk; int(n) >= first {
		return s.met[int(n)-first], true
	}
	return Landing{}, false
}

// offerLanding records a path from a landing, which starts over its link if how is crosses.
func (s *LongSearch) offerLanding(l Landing, cost float32, next int32, how uint32) {
	if n := s.landingNode(l); s.improves(n, cost) {
		s.record(n, l.At, cost, uint32(next)|how)
	}
}

// expandLanding offers what leads to a landing. If its path goes on over its link, that is the ground of its chunk.
// Otherwise that ground has had offers as good already, and it is the link.
func (s *LongSearch) expandLanding(n int32, l Landing) (edges int) {
	node := s.nodes[n]
	if node.state&crosses == 0 {
		if from, weight, ok := s.links.CrossingTo(l.End); ok {
			s.offerLanding(Landing{l.Other(), from}, node.cost+weight, n+1, crosses)
		}
		return 1
	}
	index := s.chunkOf(l.At)
	c := s.chunk(index)
	costs := c.row(slices.Index(c.landings.all, l))
	for j, cost := range costs {
		switch {
		case cost < 0:
		case j >= len(c.portals):
			s.offerLanding(c.landings.all[j-len(c.portals)], node.cost+cost, n+1, 0)
		case s.improves(s.node(index, c.portals[j]), node.cost+cost):
			s.offer(s.node(index, c.portals[j]), c.portals[j], c.portals[j].at.in(c.corner), node.cost+cost, n+1)
		}
	}
	return len(costs)
}

// leastLeft is the least that a path can cost from the starts to a tile that is a distance from them, in tiles of the
// cheapest ground.
func (s *LongSearch) leastLeft(distance float32) float32 {
	return max(fmath.Mul(distance, s.share), min(distance, s.nearest))
}

// AppendCrossings appends the landings at which the path from a start that the search got to goes onto a link.
func (s *LongSearch) AppendCrossings(dst []Landing, from tiles.Tile) []Landing {
	for next, _, _ := s.departure(from, true); next != 0; next = int32(s.nodes[next-1].state & nextMask) {
		if l, ok := s.landingAt(next - 1); ok && s.nodes[next-1].state&crosses != 0 {
			dst = append(dst, l)
		}
	}
	return dst
}
