package task

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// tour is the part of a MoveTo that follows a navigation graph.
type tour struct {
	*nav.Network
	// These hold a nav.Tour.
	node           program.WordID
	onLink         program.FlagID
	pointX, pointY program.FloatID
	// endX and endY are where the destination was when the aim was chosen.
	endX, endY program.FloatID
}

// strayed is how far the destination may move, once no node is left, before the agent looks at the graph again.
const strayed = 1

func (b *Builder) tour(name string) *tour {
	if b.graphs == nil {
		b.graphs = map[string]*nav.Network{}
	}
	if b.graphs[name] == nil {
		b.graphs[name] = network(b.Config.NavGraphs[slices.IndexFunc(b.Config.NavGraphs, func(g defs.NavGraph) bool { return g.Name == name })])
	}
	t := &tour{Network: b.graphs[name], node: b.WordSlot(), endX: b.floatSlot(), endY: b.floatSlot(), onLink: b.flag(b.next("on link")),
		pointX: b.float(slot("link x", b.slots.tours)), pointY: b.float(slot("link y", b.slots.tours))}
	b.slots.tours++
	return t
}

func network(def defs.NavGraph) *nav.Network {
	index, nodes, links := map[string]int{}, make([]grid.Point, len(def.Nodes)), make([][]int, len(def.Nodes))
	for n, node := range def.Nodes {
		nodes[n], index[node.Name] = grid.Point(node.At), n
	}
	for n, node := range def.Nodes {
		for _, name := range node.Links {
			links[n] = append(links[n], index[name])
		}
	}
	return nav.NewNetwork(nodes, links)
}

// onLastLeg selects the rows that are heading for the destination itself.
func (t *tour) onLastLeg(c *eval.Context, sel batch.Mask) batch.Mask {
	return batch.Is(sel, c.Words(t.node), nav.OffNetwork).AndNot(*c.Flags(t.onLink))
}

// aim replaces each destination by the next place on the way there, and selects the rows that have one.
func (t *tour) aim(c *eval.Context, m *mover, sel, fresh batch.Mask, to *destination) (linked batch.Mask) {
	x, y, reach, crowded := c.NewFloats(), c.NewFloats(), m.stride(c, sel), joined(c, sel)
	nodes, pointX, pointY, endX, endY := c.Words(t.node), c.Floats(t.pointX), c.Floats(t.pointY), c.Floats(t.endX), c.Floats(t.endY)
	var turned, onLink batch.Mask
	var list batch.List
	for _, i := range sel.Rows(&list) {
		r := c.Row(i)
		trip := nav.Trip{Network: t.Network, Terrain: c.Table.Terrain, Scratch: &c.Nav, At: r.Position(), To: to.at(i)}
		was := nav.Tour{Node: nodes[i], OnLink: r.Flag(t.onLink), Point: grid.Point{X: pointX[i], Y: pointY[i]}}
		joining := fresh.Has(i) || !t.HasNode(was.Node) && tiles.Distance(trip.To, grid.Point{X: endX[i], Y: endY[i]}) > strayed
		// An aim that is less than a step away is passed now, so that passing it costs no time.
		now, ok := advance(&trip, was, joining, crowded.Has(i), max(0.5, 2*r.Radius(), reach[i]-1.0/64))
		if joining || now != was {
			endX[i], endY[i] = trip.To.X, trip.To.Y
		}
		nodes[i], pointX[i], pointY[i] = now.Node, now.Point.X, now.Point.Y
		aim, onNetwork := t.Aim(&now)
		if !onNetwork {
			aim = trip.To
		}
		x[i], y[i] = aim.X, aim.Y
		linked.SetIf(i, ok)
		onLink.SetIf(i, now.OnLink)
		turned.SetIf(i, now != was)
	}
	c.Flags(t.onLink).Assign(sel, onLink)
	m.begin(c, turned)
	to.x, to.y = x, y
	return linked
}

// advance passes the aims that are near enough, that others stand on, or that can no longer be reached.
func advance(trip *nav.Trip, tour nav.Tour, joining, crowded bool, near float32) (_ nav.Tour, ok bool) {
	ok = true
	if joining {
		tour, ok = trip.Join()
	}
	for range len(trip.Nodes) + 2 {
		aim, onNetwork := trip.Aim(&tour)
		cutOff := trip.Terrain.Fits(trip.At) && !trip.Terrain.Connected(trip.At, aim)
		if !ok || !onNetwork || !crowded && !cutOff && tiles.Distance(trip.At, aim) > near {
			break
		}
		tour, ok = trip.Next(tour)
		crowded = false
	}
	return tour, ok
}
