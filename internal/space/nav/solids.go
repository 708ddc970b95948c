package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// The map knows nothing of bodies, so a walker first goes as if there were none. One that solids then hold up gets a
// list of waypoints round them, which it keeps as it would the host's.

// Solids is the bodies that one walker has to go round.
type Solids interface {
	// AppendSolids appends at least those that the walker would touch within reach of a place, each grown by its radius.
	AppendSolids(dst []search.Disc, at grid.Point, reach float32) []search.Disc
}

// Bypass finds paths round solids. Whoever uses it sets Terrain and Solids for each walker.
type Bypass struct {
	Terrain *Terrain
	Solids  Solids
	// Work adds up the nodes that searches have reached.
	Work int

	search search.DiscSearch
	points []grid.Point
}

// Clear reports whether a straight line is the best path, and meets no solid.
func (b *Bypass) Clear(from, to grid.Point) bool {
	t := b.Terrain
	return (t.flies || t.direct(from, to)) && b.Passes(from, to)
}

// Passes reports whether a straight line meets neither a wall nor a solid.
func (b *Bypass) Passes(from, to grid.Point) bool {
	return b.search.Clear((*field)(b), b.Terrain.in(from), b.Terrain.in(to))
}

// Find searches for the waypoints to a destination, which is the last of them. The one before may only be within a
// tolerance of it. It reports search.Running if the nodes were not enough. The path is good until the next call.
func (b *Bypass) Find(from, to grid.Point, tolerance float32, nodes int) ([]grid.Point, search.Status) {
	const smallEnclosure = 4096
	t := b.Terrain
	start, goal := t.in(t.Footing(from)), t.in(to)
	if tiles.Distance(start, goal) <= tolerance {
		// To be so near has not ended its move.
		tolerance = 0
	}
	status := b.run(start, goal, tolerance, nodes)
	// From outside, it would take the whole map to find that a destination is shut in.
	if status == search.Running && t.Fits(to) && b.run(goal, start, 0, smallEnclosure) == search.Exhausted {
		status = search.Exhausted
	}
	if status != search.Found {
		return nil, status
	}
	b.points = b.search.AppendTurns(b.points[:0])
	path := b.straighten(b.points)
	for n := range path {
		path[n] = t.out(path[n])
	}
	if b.points = append(path, to); t.Fits(from) {
		return b.points[1:], status
	}
	return b.points, status
}

func (b *Bypass) run(start, goal grid.Point, tolerance float32, nodes int) search.Status {
	status := b.search.Run((*field)(b), start, goal, tolerance, nodes)
	b.Work += b.search.Work()
	return status
}

// straighten drops, in place, the points that a straight line over ground no dearer than theirs can skip.
func (b *Bypass) straighten(path []grid.Point) []grid.Point {
	t, kept := b.Terrain, path[:1]
	for n := 1; n < len(path)-1; n++ {
		from, to := kept[len(kept)-1], path[n+1]
		if !b.search.Clear((*field)(b), from, to) || !t.flies && !t.m.ClearWithin(from, to, t.m.CostAt(path[n])) {
			kept = append(kept, path[n])
		}
	}
	return append(kept, path[len(path)-1])
}

// field is a Bypass as its search sees it, on the clearance map.
type field Bypass

func (f *field) Passes(a, b grid.Point) bool {
	t := f.Terrain
	if t.flies {
		return t.Clear(a, b)
	}
	return t.m.Passes(a, b, t.margin)
}

func (f *field) Weight(p grid.Point) float32 {
	if f.Terrain.flies {
		return f.LeastWeight()
	}
	return float32(f.Terrain.m.Weight(f.Terrain.m.CostAt(p)))
}

func (f *field) LeastWeight() float32 { return f.Terrain.m.LeastWeight() }

func (f *field) AppendDiscs(dst []search.Disc, at grid.Point, reach float32) []search.Disc {
	first := len(dst)
	dst = f.Solids.AppendSolids(dst, f.Terrain.out(at), reach)
	for n := range dst[first:] {
		dst[first+n].At = f.Terrain.in(dst[first+n].At)
	}
	return dst
}

// TakeBypass has a walker follow the waypoints of a Bypass. It needs a List.
func (p *Path) TakeBypass(path []grid.Point) {
	p.TakeHostPath(path)
	p.PassWaypoint()
}

// NextWaypoint is the one after that which a walker OnHostPath is heading for.
func (p *Path) NextWaypoint() grid.Point { return p.hostWaypoint(0) }
