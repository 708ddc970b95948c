package search

import (
	"math"
	"slices"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// Graph is a map seen from afar. Its nodes are portals, where a path crosses from one chunk to the next,
// and the landings of links. Its edges are the cheapest paths between the nodes of a chunk.
//
// It depends only on the tiles as they are. A chunk is worked out when a search first needs it, and
// again after an edit, so what has been worked out so far changes no result.
type Graph struct {
	m      *tiles.Map
	across int
	chunks []chunk
	// nodeAt is how far the node of a slot lies from the first node of its chunk.
	nodeAt [4 * perBorder]int32
	local  local
	edges  []float32
	// unknown lists the chunks that have been forgotten since the graph was last complete, if it has been.
	unknown  []int32
	complete bool
	// landings is nil for a map with no links. found is scratch.
	landings Landings
	found    []Landing
}

// A chunk numbers the nodes of its east border and then those of its south one.
const (
	perBorder = 8
	perChunk  = 2 * perBorder
)

// The sides of a chunk, in the order of tiles.Sides.
const (
	east = iota
	south
	west
	north
)

type chunk struct {
	portals []portal
	// costs holds the edge between each two portals, in units of scale.
	costs []uint16
	scale float32
	// first is the place in portals of each side's first.
	first    [4]uint8
	landings *chunkLandings
	corner   tiles.Tile
	known    bool
}

// portal is one end of a crossing.
type portal struct {
	at spot
	// slot is the side times perBorder, plus the portal's place among those of that side.
	slot  uint8
	piece uint8
}

// NewGraph makes the graph of a map, and works out none of it yet.
func NewGraph(m *tiles.Map) *Graph {
	w, h := m.Size()
	g := &Graph{m: m, across: (w + side - 1) / side}
	g.chunks = make([]chunk, g.across*((h+side-1)/side))
	firsts := [4]int{east: 0, south: perBorder, west: -perChunk, north: perBorder - g.across*perChunk}
	for slot := range g.nodeAt {
		g.nodeAt[slot] = int32(firsts[slot/perBorder] + slot%perBorder)
	}
	return g
}

// Complete works out every chunk, so that no search has to. Until the next edit, any number may then run at once.
func (g *Graph) Complete() {
	for index := 0; !g.complete && index < len(g.chunks); index++ {
		g.chunk(index)
	}
	for _, index := range g.unknown {
		g.chunk(int(index))
	}
	g.complete, g.unknown = true, g.unknown[:0]
}

// Equal works out every chunk of two graphs, and reports whether they have the same portals and edges.
func (g *Graph) Equal(other *Graph) bool {
	g.Complete()
	other.Complete()
	return slices.EqualFunc(g.chunks, other.chunks, func(a, b chunk) bool {
		return a.first == b.first && a.scale == b.scale && slices.Equal(a.portals, b.portals) && slices.Equal(a.costs, b.costs)
	})
}

// Edited forgets what depends on a tile: its chunk, and those across the borders that it is near.
func (g *Graph) Edited(x, y int) {
	w, h := g.m.Size()
	g.forget(g.chunkOf(tiles.TileAt(x, y)))
	for _, s := range tiles.Sides {
		near := tiles.TileAt(min(max(x+s[0]*band, 0), w-1), min(max(y+s[1]*band, 0), h-1))
		g.forget(g.chunkOf(near))
	}
}

func (g *Graph) forget(index int) {
	if g.chunks[index].known && g.complete {
		// Past this, it is as quick to look at every chunk.
		g.unknown, g.complete = append(g.unknown, int32(index)), len(g.unknown) < len(g.chunks)/4
	}
	g.chunks[index].known = false
}

func (g *Graph) chunkOf(t tiles.Tile) int {
	x, y := t.XY()
	return y/side*g.across + x/side
}

func (g *Graph) chunk(index int) *chunk {
	c := &g.chunks[index]
	if !c.known {
		g.workOut(index)
	}
	return c
}

func (g *Graph) workOut(index int) {
	c := &g.chunks[index]
	c.corner, c.known = tiles.TileAt(index%g.across*side, index/g.across*side), true
	g.findPortals(c)
	g.measure(c)
	g.measureLandings(c)
}

func (g *Graph) findPortals(c *chunk) {
	var room [4 * perBorder]portal
	found := room[:0]
	for s := range c.first {
		c.first[s] = uint8(len(found))
		b := borderOf(g.m, c.corner, s)
		for n, along := range b.crossings(new([perBorder]int)) {
			inside := b.tile(along, s == west || s == north)
			found = append(found, portal{spotOf(inside), uint8(s*perBorder + n), uint8(g.m.Piece(inside))})
		}
	}
	c.portals = append(c.portals[:0], found...)
}

// measure finds the edges. Each takes in half of the step across the border at either end.
func (g *Graph) measure(c *chunk) {
	n, dearest := len(c.portals), float32(0)
	g.edges = slices.Grow(g.edges[:0], n*n)[:n*n]
	clear(g.edges)
	for i, p := range c.portals {
		from := p.at.in(c.corner)
		g.local.start(g.m, from)
		for j, q := range c.portals[:i] {
			if p.piece == q.piece {
				to := q.at.in(c.corner)
				cost := g.local.cost(to) + g.halfStep(from) + g.halfStep(to)
				g.edges[i*n+j], g.edges[j*n+i], dearest = cost, cost, max(dearest, cost)
			}
		}
	}
	c.costs, c.scale = slices.Grow(c.costs[:0], n*n)[:n*n], fmath.Div(dearest, math.MaxUint16-1)
	for k, cost := range g.edges {
		c.costs[k] = uint16(fmath.Div(cost, c.scale)) + 1
	}
}

func (g *Graph) halfStep(t tiles.Tile) float32 { return fmath.Mul(float32(g.m.WeightAt(t.XY())), 0.5) }
