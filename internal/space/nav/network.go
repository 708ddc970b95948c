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
	// links has each link once, and a link to itself for each node.
	links      []link
	neighbours [][]int
}

type link struct{ a, b int }

// NewNetwork makes a network from each node's place and the nodes that it names as links.
func NewNetwork(nodes []grid.Point, named [][]int) *Network {
	n := &Network{Nodes: nodes, neighbours: make([][]int, len(nodes))}
	for a, others := range named {
		for _, b := range others {
			if !slices.Contains(n.neighbours[a], b) {
				n.links = append(n.links, link{a, b})
				n.neighbours[a], n.neighbours[b] = append(n.neighbours[a], b), append(n.neighbours[b], a)
			}
		}
	}
	for a := range nodes {
		if len(n.neighbours[a]) == 0 {
			n.links = append(n.links, link{a, a})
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
	Terrain *Terrain
	Scratch *Scratch
	// At is the walker's Footing.
	At, To grid.Point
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

func (t *Trip) reaches(node int) bool {
	return t.Terrain.Connected(t.At, t.Terrain.NearestFit(t.Nodes[node]))
}

// Join starts a tour at the nearest point of a link. It reports false if no links lead from there to
// those nearest the destination.
func (t *Trip) Join() (Tour, bool) {
	entry, in, found := t.nearest(t.At)
	if !found {
		return Tour{Node: OffNetwork}, true
	}
	exit, out, _ := t.nearest(t.To)
	if in == out || entry == exit {
		// The network is no help with a walk that is shorter than getting on it and off it.
		if tiles.Distance(t.At, t.To) <= tiles.Distance(t.At, entry)+tiles.Distance(exit, t.To) {
			return Tour{Node: OffNetwork}, true
		}
		return Tour{leaving, true, entry}, true
	}
	routes := t.routesTo(exit, out)
	first := in.a
	if routes[in.b].length+t.costTo(entry, in.b) < routes[in.a].length+t.costTo(entry, in.a) {
		first = in.b
	}
	return Tour{t.reachable(routes, first), true, entry}, routes[first].next != unlinked
}

// Next is the tour of a walker that has got to its aim.
func (t *Trip) Next(tour Tour) (Tour, bool) {
	if tour.OnLink && tour.Node != leaving {
		return Tour{Node: tour.Node}, true
	}
	exit, out, found := t.nearest(t.To)
	if !found {
		return Tour{Node: OffNetwork}, true
	}
	if !tour.OnLink {
		routes := t.routesTo(exit, out)
		next := routes[tour.Node].next
		if next == unlinked {
			return tour, false
		}
		if node := t.reachable(routes, next); node != leaving {
			return Tour{Node: node}, true
		}
	}
	// A stretch of link that is shorter than the walk from it would only be a dog-leg.
	return Tour{OffNetwork, tiles.Distance(t.At, exit) > tiles.Distance(exit, t.To), exit}, true
}

// nearest is the nearest point of a link that the walker can reach. One that is a short walk from the
// place goes before any that is not.
func (t *Trip) nearest(to grid.Point) (best grid.Point, on link, found bool) {
	const roundabout, shortWalk, remote = 4, 12, 4 * tiles.MaxSide
	least := float32(fmath.Largest)
	for _, l := range t.links {
		a, b := t.Nodes[l.a], t.Nodes[l.b]
		for _, p := range [...]grid.Point{tiles.Closest(a, b, to), a, b} {
			rank := tiles.Distance(to, p)
			if rank >= least {
				continue
			}
			if p = t.Terrain.NearestFit(p); !t.Terrain.Connected(t.At, p) {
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

// networkRoute is a node's shortest route to where a walker leaves the network.
type networkRoute struct {
	length float64
	// next is a node, or one of the two below.
	next int
}

const (
	unlinked = -1 - iota
	atExit
)

// costTo is the length of the path to a node. One that cannot be reached is dearer than any route without it.
func (t *Trip) costTo(from grid.Point, node int) float64 {
	length := float64(tiles.Distance(from, t.Nodes[node]))
	if !t.reaches(node) {
		length += 1 << 30
	}
	return length
}

// routesTo gives every node's route to a point of a link. The result is good until the next call.
func (t *Trip) routesTo(exit grid.Point, on link) []networkRoute {
	s := t.Scratch
	s.routes, s.frontier = s.routes[:0], append(s.frontier[:0], on.a, on.b)
	for range t.Nodes {
		s.routes = append(s.routes, networkRoute{math.Inf(1), unlinked})
	}
	for _, end := range s.frontier {
		s.routes[end] = networkRoute{float64(tiles.Distance(exit, t.Nodes[end])), atExit}
	}
	for head := 0; head < len(s.frontier); head++ {
		node := s.frontier[head]
		for _, other := range t.neighbours[node] {
			if length := s.routes[node].length + t.costTo(t.Nodes[other], node); length < s.routes[other].length {
				s.routes[other], s.frontier = networkRoute{length, node}, append(s.frontier, other)
			}
		}
	}
	return s.routes
}

// reachable is the first node that the walker can reach, from one on along its route.
func (t *Trip) reachable(routes []networkRoute, node int) uint32 {
	for ; node >= 0; node = routes[node].next {
		if t.reaches(node) {
			return uint32(node)
		}
	}
	return leaving
}
