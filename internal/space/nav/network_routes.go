package nav

import (
	"math"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/sparse"
)

// The routes over a network depend only on which of its nodes serve a walker. So all the walkers of a goroutine that
// have those alike share one search to each node, which outlasts every edit that cuts no node off.

// networkView is a network as the walkers of one region meet it.
type networkView struct {
	viewKey
	// versions are those of the map and its links for which serves and exits hold.
	versions [2]uint32
	serves   []bool
	// routes has a run, with the route of every node, for each node that has been searched from. runs says where
	// that starts, counted from 1.
	routes []networkRoute
	runs   []int32
	// exits has the places where walkers leave the network, and exitPlaces finds them, from 1, by their destinations.
	exits      []networkExit
	exitPlaces sparse.Table
}

type viewKey struct {
	network *Network
	on      *clearanceMap
	margin  float32
	flies   bool
	kinds   uint64
	// from is the walker's region, and to that of its destination if it may take links.
	from, to uint32
}

type networkExit struct {
	destination, at grid.Point
	on              link
	found           bool
}

// These bound what one goroutine remembers, at about 1 MB a view.
const (
	maxNetworkViews = 16
	maxRoutes       = 1 << 16
	maxExits        = 1 << 10
)

// networkRoute is a node's shortest route to some place.
type networkRoute struct {
	length float64
	// next is a node, or one of the two below.
	next int
}

const (
	unlinked = -1 - iota
	atExit
)

// region is the same for places that are Connected, and 0 where the walker does not fit.
func (t *Terrain) region(p grid.Point) uint32 {
	switch {
	case !t.Fits(p):
		return 0
	case t.flies:
		return uint32(t.walls.Floors().Of(p)) + 1
	}
	return t.m.Region(t.tile(p).XY())
}

// known is the walker's view, brought up to date.
func (t *Trip) known() *networkView {
	if t.view != nil {
		return t.view
	}
	key := viewKey{network: t.Network, on: t.clearanceMap, margin: t.margin, flies: t.flies, from: t.region(t.At)}
	if t.Linked() {
		key.kinds, key.to = t.Pass.Kinds, t.region(t.NearestFit(t.To))
	}
	s, versions := t.Scratch, [2]uint32{t.m.Version(), t.links.version}
	n := slices.IndexFunc(s.networks, func(v *networkView) bool { return v.viewKey == key })
	if n < 0 {
		if len(s.networks) < maxNetworkViews {
			s.networks = append(s.networks, new(networkView))
		}
		n = len(s.networks) - 1
	}
	t.view = s.networks[n]
	copy(s.networks[1:], s.networks[:n])
	if s.networks[0] = t.view; t.view.viewKey != key || t.view.versions != versions {
		t.refresh(key)
		t.view.versions = versions
	}
	return t.view
}

func (t *Trip) refresh(key viewKey) {
	v, count := t.view, len(t.Nodes)
	changed := v.network != key.network
	v.viewKey, v.serves, v.runs = key, slices.Grow(v.serves[:0], count)[:count], slices.Grow(v.runs[:0], count)[:count]
	for n, node := range t.Nodes {
		if serves := t.Serves(t.NearestFit(node)); serves != v.serves[n] {
			v.serves[n], changed = serves, true
		}
	}
	if v.forgetExits(); changed {
		v.forgetRoutes()
	}
}

func (v *networkView) forgetRoutes() {
	v.routes = v.routes[:0]
	clear(v.runs)
}

func (v *networkView) forgetExits() {
	v.exits = v.exits[:0]
	v.exitPlaces.Clear()
}

// exit is the point of a link that is nearest to the destination.
func (t *Trip) exit() (at grid.Point, on link, found bool) {
	v, digest := t.known(), math.Float32bits(t.To.X)*0x9e3779b1+math.Float32bits(t.To.Y)
	if n := v.exitPlaces.Get(digest); n != 0 && v.exits[n-1].destination == t.To {
		return v.exits[n-1].at, v.exits[n-1].on, v.exits[n-1].found
	}
	if len(v.exits) == maxExits {
		v.forgetExits()
	}
	at, on, found = t.nearest(t.To)
	v.exits = append(v.exits, networkExit{t.To, at, on, found})
	v.exitPlaces.Put(digest, int32(len(v.exits)))
	return at, on, found
}

// costTo is the length of the path to a node. One that does not serve is dearer than any route without it.
func (t *Trip) costTo(from grid.Point, node int) float64 {
	length := float64(t.between(from, t.Nodes[node]))
	if !t.known().serves[node] {
		length += 1 << 30
	}
	return length
}

// exitRoutes is every node's route to each end of a link, and the length from that end to a point of the link.
type exitRoutes struct {
	toEnd  [2][]networkRoute
	beyond [2]float64
}

func (r exitRoutes) from(node int) networkRoute {
	a, b := r.toEnd[0][node], r.toEnd[1][node]
	if a.length, b.length = a.length+r.beyond[0], b.length+r.beyond[1]; b.length < a.length || b.length == a.length && b.next == atExit {
		return b
	}
	return a
}

// routesTo gives every node's route to a point of a link. The result is good until the next call.
func (t *Trip) routesTo(exit grid.Point, on link) (r exitRoutes) {
	v := t.known()
	if len(v.routes) > maxRoutes {
		v.forgetRoutes()
	}
	for n, end := range [...]int{on.a, on.b} {
		if v.runs[end] == 0 {
			t.searchFrom(end)
		}
		r.toEnd[n], r.beyond[n] = v.routes[v.runs[end]-1:], float64(t.between(exit, t.Nodes[end]))
	}
	return r
}

func (t *Trip) searchFrom(end int) {
	v, s := t.view, t.Scratch
	v.runs[end] = int32(len(v.routes) + 1)
	for range t.Nodes {
		v.routes = append(v.routes, networkRoute{math.Inf(1), unlinked})
	}
	routes := v.routes[v.runs[end]-1:]
	routes[end], s.frontier = networkRoute{0, atExit}, append(s.frontier[:0], end)
	for head := 0; head < len(s.frontier); head++ {
		node := s.frontier[head]
		for _, other := range t.neighbours[node] {
			if length := routes[node].length + t.costTo(t.Nodes[other], node); length < routes[other].length {
				routes[other], s.frontier = networkRoute{length, node}, append(s.frontier, other)
			}
		}
	}
}
