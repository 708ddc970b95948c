package nav

import (
	"cmp"
	"slices"

	"github.com/throng/throng/internal/space/sparse"
	"github.com/throng/throng/internal/space/tiles"
)

// linked remembers, for one goroutine, which regions the links of each map join.
type linked struct {
	// views has the latest used first.
	views []*regionLinks
}

// maxViews bounds the maps, with the kinds of link of their walkers, that are remembered.
const maxViews = 32

// regionLinks is the links of some kinds that lead from one region of a map to another.
type regionLinks struct {
	on    *clearanceMap
	kinds uint64
	// versions are those of the map and its links that the edges are for.
	versions [2]uint32
	// edges is in the order of the regions that they leave.
	edges []regionEdge
	// reached starts with a region, and goes on with all that can be reached from it. seen has the same.
	reached []regionEdge
	seen    sparse.Table
}

// regionEdge leads to a region, in which it lands on a tile.
type regionEdge struct {
	from, to uint32
	landing  tiles.Tile
}

// leads reports whether links of some kinds lead from one tile of a map to another.
func (l *linked) leads(on *clearanceMap, kinds uint64, from, to tiles.Tile) bool {
	return !on.m.Blocked(from.XY()) && l.from(on, kinds, from).seen.Get(on.m.Region(to.XY())) != 0
}

// from finds the regions that can be reached from an open tile. The result is good until the next call.
func (l *linked) from(on *clearanceMap, kinds uint64, tile tiles.Tile) *regionLinks {
	v, start := l.view(on, kinds), on.m.Region(tile.XY())
	if len(v.reached) > 0 && v.reached[0].to == start {
		return v
	}
	v.seen.Clear()
	v.seen.Put(start, 1)
	v.reached = append(v.reached[:0], regionEdge{to: start})
	for n := 0; n < len(v.reached); n++ {
		region := v.reached[n].to
		first, _ := slices.BinarySearchFunc(v.edges, region, func(e regionEdge, region uint32) int { return cmp.Compare(e.from, region) })
		for ; first < len(v.edges) && v.edges[first].from == region; first++ {
			if e := v.edges[first]; v.seen.Get(e.to) == 0 {
				v.seen.Put(e.to, 1)
				v.reached = append(v.reached, e)
			}
		}
	}
	return v
}

func (l *linked) view(on *clearanceMap, kinds uint64) *regionLinks {
	n := slices.IndexFunc(l.views, func(v *regionLinks) bool { return v.on == on && v.kinds == kinds })
	if n < 0 {
		if len(l.views) < maxViews {
			l.views = append(l.views, new(regionLinks))
		}
		n = len(l.views) - 1
		l.views[n].on = nil
	}
	v := l.views[n]
	copy(l.views[1:], l.views[:n])
	l.views[0] = v
	if versions := [2]uint32{on.m.Version(), on.links.version}; v.on == nil || v.versions != versions {
		v.on, v.kinds, v.versions = on, kinds, versions
		v.findEdges()
	}
	return v
}

func (v *regionLinks) findEdges() {
	m, links, pass := v.on.m, v.on.links, Pass{Kinds: v.kinds}
	v.edges, v.reached = v.edges[:0], v.reached[:0]
	for _, link := range links.all {
		a, openA := v.on.landing(link.Ends[0])
		b, openB := v.on.landing(link.Ends[1])
		if !openA || !openB || !links.Admits(pass, link, 0) {
			continue
		}
		if from, to := m.Region(a.XY()), m.Region(b.XY()); from != to {
			if v.edges = append(v.edges, regionEdge{from, to, b}); links.Admits(pass, link, 1) {
				v.edges = append(v.edges, regionEdge{to, from, a})
			}
		}
	}
	// The sort is stable, since the numbers of regions may reach no result.
	slices.SortStableFunc(v.edges, func(a, b regionEdge) int { return cmp.Compare(a.from, b.from) })
}
