package task

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
)

// graph is a navigation graph with its routes worked out.
type graph struct {
	nodes []grid.Point
	// next[to][from] is the node after from on the shortest route, or unlinked.
	next [][]uint16
}

const unlinked = ^uint16(0)

func newGraph(def defs.NavGraph) *graph {
	g, index := &graph{}, map[string]int{}
	for n, node := range def.Nodes {
		g.nodes, index[node.Name] = append(g.nodes, grid.Point(node.At)), n
	}
	links := make([][]int, len(g.nodes))
	for n, node := range def.Nodes {
		for _, name := range node.Links {
			links[n], links[index[name]] = append(links[n], index[name]), append(links[index[name]], n)
		}
	}
	for to := range g.nodes {
		g.next = append(g.next, g.routesTo(to, links))
	}
	return g
}

func (g *graph) routesTo(to int, links [][]int) []uint16 {
	next, length := slices.Repeat([]uint16{unlinked}, len(g.nodes)), slices.Repeat([]float32{fmath.Largest}, len(g.nodes))
	next[to], length[to] = uint16(to), 0
	for queue := []int{to}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		for _, m := range links[n] {
			if through := fmath.Add(length[n], between(g.nodes[n], g.nodes[m])); through < length[m] {
				next[m], length[m], queue = uint16(n), through, append(queue, m)
			}
		}
	}
	return next
}

// has is false for offGraph, and for whatever else a damaged snapshot may hold.
func (g *graph) has(node uint32) bool { return node < uint32(len(g.nodes)) }

func between(a, b grid.Point) float32 { return fmath.Distance(a.X, a.Y, b.X, b.Y) }

// nearest is the nearest node in a clear line from a place, or else the nearest of all.
func (g *graph) nearest(tiles *grid.Grid, p grid.Point) int {
	best, least, inLine := 0, float32(fmath.Largest), false
	for n, at := range g.nodes {
		if d := between(p, at); d < least || !inLine {
			if clear := tiles.Clear(p, at); clear && !inLine || d < least && clear == inLine {
				best, least, inLine = n, d, clear
			}
		}
	}
	return best
}

// tour is the part of a MoveTo that follows a graph.
type tour struct {
	*graph
	// node is the one being walked to, or offGraph on the last leg.
	node program.WordID
	// endX and endY are where the destination was when the node was chosen.
	endX, endY program.FloatID
}

// strayed is how far the destination may move, on the last leg, before the agent looks at the graph again.
const strayed = 1

const offGraph = program.Forever

func (b *Builder) tour(name string) *tour {
	if b.graphs == nil {
		b.graphs = map[string]*graph{}
	}
	if b.graphs[name] == nil {
		b.graphs[name] = newGraph(b.Config.NavGraphs[slices.IndexFunc(b.Config.NavGraphs, func(g defs.NavGraph) bool { return g.Name == name })])
	}
	return &tour{b.graphs[name], b.WordSlot(), b.floatSlot(), b.floatSlot()}
}

// aim replaces each destination by the next node on the way there, and selects the rows that have one.
func (t *tour) aim(c *eval.Context, m *mover, sel, fresh batch.Mask, toX, toY *batch.Floats) (x, y *batch.Floats, linked batch.Mask) {
	if len(t.nodes) == 0 {
		return toX, toY, sel
	}
	x, y, linked = c.NewFloats(), c.NewFloats(), sel
	nodes, endX, endY, passing := c.Words(t.node), c.Floats(t.endX), c.Floats(t.endY), max(0.5, 2*c.Table.Radius)
	var turned batch.Mask
	var list batch.List
	for _, i := range sel.Rows(&list) {
		from, to, node := c.Row(i).Position(), grid.Point{X: toX[i], Y: toY[i]}, nodes[i]
		joining := fresh.Has(i) || !t.has(node) && between(to, grid.Point{X: endX[i], Y: endY[i]}) > strayed
		if joining {
			node = uint32(t.nearest(c.W.Grid, from))
		}
		if joining || t.has(node) && between(from, t.nodes[node]) <= passing {
			next, ok := t.after(c.W.Grid, int(node), joining, from, to)
			if !ok {
				linked.Clear(i)
			}
			if next != nodes[i] {
				turned.Set(i)
			}
			nodes[i], endX[i], endY[i] = next, to.X, to.Y
		}
		if t.has(nodes[i]) {
			to = t.nodes[nodes[i]]
		}
		x[i], y[i] = to.X, to.Y
	}
	m.begin(c, turned)
	return x, y, linked
}

// after is the node to walk to once at a node. On joining the graph, the agent walks to its nearest
// node first, unless it is already on its way from there to the next.
func (g *graph) after(tiles *grid.Grid, at int, joining bool, from, to grid.Point) (uint32, bool) {
	exit := g.nearest(tiles, to)
	next := g.next[exit][at]
	switch {
	case at == exit || next == unlinked:
		return offGraph, at == exit
	case joining && (between(from, g.nodes[next]) > between(g.nodes[at], g.nodes[next]) || !tiles.Clear(from, g.nodes[next])):
		return uint32(at), true
	}
	return uint32(next), true
}
