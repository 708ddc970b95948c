package nav

import (
	"math"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// Network is a navigation graph: authored nodes, and links that go both ways.
type Network struct {
	Nodes []grid.Point
	// edges has each link once, and a link to itself for each node that has none.
	edges      []link
	neighbours [][]int
}

type link struct{ a, b int }

// NewNetwork makes a network from each node's place and the nodes that it names as links.
func NewNetwork(nodes []grid.Point, named [][]int) *Network {
	n := &Network{Nodes: nodes, neighbours: make([][]int, len(nodes))}
	for a, others := range named {
		for _, b := range others {
			if !slices.Contains(n.neighbours[a], b) {
				n.edges = append(n.edges, link{a, b})
				n.neighbours[a], n.neighbours[b] = append(n.neighbours[a], b), append(n.neighbours[b], a)
			}
		}
	}
	for a := range nodes {
		if len(n.neighbours[a]) == 0 {
			n.edges = append(n.edges, link{a, a})
		}
	}
	return n
}

// Tour is how far a walker has got along a network.
type Tour struct {
	// Node is the one that the walker heads for: at once, or if OnLink after the place Point.
	Node   uint32
	OnLink bool
	Point  grid.Point
}

// Two values of Tour.Node that are no node. Whatever else is none counts as OffNetwork.
const (
	// OffNetwork means the destination.
	OffNetwork = math.MaxUint32
	// leaving means the place where the walker leaves the link that it is on.
	leaving = OffNetwork - 1
)

// HasNode reports whether a Tour.Node is a node.
func (n *Network) HasNode(node uint32) bool { return node < uint32(len(n.Nodes)) }

// Trip is a walker's use of a network on one tick.
type Trip struct {
	*Network
	Travel
	// At is the walker's Footing.
	At, To grid.Point

	view *networkView
}

// Aim is the place on the network that the walker is heading for, or false on the last leg.
func (t *Trip) Aim(tour *Tour) (grid.Point, bool) {
	switch {
	case tour.OnLink:
		return tour.Point, true
	case t.HasNode(tour.Node):
		return t.Terrain.NearestFit(t.Nodes[tour.Node]), true
	}
	return grid.Point{}, false
}

// Serves reports whether the walker can get to a place and, where links may lead only one way, on from there.
func (t *Trip) Serves(p grid.Point) bool {
	if t.Connected(t.At, p) {
		return true
	}
	return t.Reachable(t.At, p) && (t.Reachable(p, t.At) || t.Reachable(p, t.NearestFit(t.To)))
}

// between is the straight distance, in which floors lie on each other.
func (t *Trip) between(a, b grid.Point) float32 {
	if floors := t.walls.Floors(); !floors.Same(a, b) {
		a, _ = floors.Local(a)
		b, _ = floors.Local(b)
	}
	return tiles.Distance(a, b)
}

// Join starts a tour at the nearest point of a link. It reports false if no links lead from there to
// those nearest the destination.
func (t *Trip) Join() (Tour, bool) {
	entry, in, found := t.nearest(t.At)
	if !found {
		return Tour{Node: OffNetwork}, true
	}
	exit, out, _ := t.exit()
	if in == out || entry == exit {
		// The network is no help with a walk that is shorter than getting on it and off it.
		if t.between(t.At, t.To) <= t.between(t.At, entry)+t.between(exit, t.To) {
			return Tour{Node: OffNetwork}, true
		}
		return Tour{leaving, true, entry}, true
	}
	routes := t.routesTo(exit, out)
	first := in.a
	if routes.from(in.b).length+t.costTo(entry, in.b) < routes.from(in.a).length+t.costTo(entry, in.a) {
		first = in.b
	}
	return Tour{t.reachable(routes, first), true, entry}, routes.from(first).next != unlinked
}

// Next is the tour of a walker that has got to its aim.
func (t *Trip) Next(tour Tour) (Tour, bool) {
	if tour.OnLink && tour.Node != leaving {
		return Tour{Node: tour.Node}, true
	}
	exit, out, found := t.exit()
	if !found {
		return Tour{Node: OffNetwork}, true
	}
	if !tour.OnLink {
		routes := t.routesTo(exit, out)
		next := routes.from(int(tour.Node)).next
		if next == unlinked {
			return tour, false
		}
		if node := t.reachable(routes, next); node != leaving {
			return Tour{Node: node}, true
		}
	}
	// A stretch of link that is shorter than the walk from it would only be a dog-leg.
	return Tour{OffNetwork, t.between(t.At, exit) > t.between(exit, t.To), exit}, true
}

// nearest is the nearest point of a link that the walker can reach. One that is a short walk from the
// place goes before any that is not.
func (t *Trip) nearest(to grid.Point) (best grid.Point, on link, found bool) {
	const roundabout, shortWalk, remote = 4, 12, 4 * tiles.MaxSide
	least, floors := float32(fmath.Largest), t.walls.Floors()
	for _, l := range t.edges {
		a, b := t.Nodes[l.a], t.Nodes[l.b]
		points := []grid.Point{tiles.Closest(a, b, to), a, b}
		if !floors.Same(a, b) {
			points = points[1:]
		}
		for _, p := range points {
			rank := t.between(to, p)
			if !floors.Same(to, p) {
				rank += remote
			}
			if rank >= least {
				continue
			}
			if p = t.Terrain.NearestFit(p); !t.Serves(p) {
				continue
			}
			if !t.Terrain.Clear(to, p) {
				rank += roundabout
				if rank >= least || rank > shortWalk || !t.Terrain.Within(t.Scratch, to, p, rank) {
					rank += remote
				}
			}
			if rank < least {
				best, on, found, least = p, l, true, rank
			}
		}
	}
	return best, on, found
}

// reachable is the first node that serves the walker, from one on along its route.
func (t *Trip) reachable(routes exitRoutes, node int) uint32 {
	for ; node >= 0; node = routes.from(node).next {
		if t.known().serves[node] {
			return uint32(node)
		}
	}
	return leaving
}
