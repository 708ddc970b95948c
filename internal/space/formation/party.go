package formation

import (
	"cmp"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/tiles"
)

// party is the members of a group that can reach the same places.
type party struct {
	ground  *tiles.Map
	terrain nav.Travel
	floors  *tiles.Floors
	// start is where one of them sets out, and anchor is as near to the destination as they can get.
	start, anchor grid.Point
	size          int
	// unplaced are those whose slot they cannot use.
	unplaced []int
}

// formParties also gives the party of each member. The widest come first, since they have least choice.
func formParties(g *tiles.Map, members []Member, destination grid.Point) (parties, partyOf []*party) {
	partyOf = make([]*party, len(members))
	for n, m := range members {
		start := footing(g, m)
		found := slices.IndexFunc(parties, func(p *party) bool {
			return p.terrain.Flies() == m.Terrain.Flies() && p.terrain.SameGaps(m.Terrain.Terrain) && p.terrain.Pass.Kinds == m.Terrain.Pass.Kinds && p.terrain.Clearance() == m.Terrain.Clearance() && p.terrain.Connected(p.start, start)
		})
		if found < 0 {
			p := &party{ground: m.Terrain.Open(), terrain: m.Terrain, floors: g.Floors(), start: start}
			p.anchor = p.approach(destination)
			found, parties = len(parties), append(parties, p)
		}
		partyOf[n] = parties[found]
		partyOf[n].size++
	}
	slices.SortStableFunc(parties, func(a, b *party) int { return cmp.Compare(b.terrain.Clearance(), a.terrain.Clearance()) })
	return parties, partyOf
}

func largest(parties []*party) *party {
	return slices.MaxFunc(parties, func(a, b *party) int { return cmp.Compare(a.size, b.size) })
}

func (p *party) reaches(place grid.Point) bool {
	return p.floors.Same(p.start, place) && p.terrain.Reachable(p.start, place)
}

// admits reports whether a slot can be reached, and is not across a wall from the anchor.
func (p *party) admits(slot grid.Point) bool {
	return p.reaches(slot) && (p.terrain.Flies() || p.ground.Clear(p.anchor, slot))
}

// footing is where a member sets out: where it stands, or where it comes out if it does not fit there.
func footing(g *tiles.Map, m Member) grid.Point {
	inWall := !g.Free(m.At)
	place, _ := nearest(m.At, func(p grid.Point) bool {
		return m.Terrain.Fits(p) && sameFloor(g, m.At, p) && (inWall || g.Clear(m.At, p))
	})
	return place
}

// approach is the reachable place nearest to a destination or, if none is near, the first on the line
// from there to the start.
func (p *party) approach(destination grid.Point) grid.Point {
	if place, ok := nearest(destination, p.reaches); ok {
		return place
	}
	for left := tiles.Distance(p.start, destination); left > 0; left-- {
		dx, dy, _ := fmath.Steer(p.start.X, p.start.Y, destination.X, destination.Y, left)
		if place := (grid.Point{X: p.start.X + dx, Y: p.start.Y + dy}); p.reaches(place) {
			return place
		}
	}
	return p.start
}

// searchRings is how many tiles around a place nearest looks.
const searchRings = 40

// nearest is a place itself if it passes a test, and else the nearest spot of a tile that does.
func nearest(to grid.Point, passes func(grid.Point) bool) (best grid.Point, found bool) {
	if passes(to) {
		return to, true
	}
	best, least := to, float32(searchRings)
	for ring := 0; float32(ring-1) < least; ring++ {
		for dy := -ring; dy <= ring; dy++ {
			stride := 2 * ring
			if dy == -ring || dy == ring {
				stride = 1
			}
			for dx := -ring; dx <= ring; dx += stride {
				for _, spot := range (tile{int(to.X) + dx, int(to.Y) + dy}).spots() {
					if d := tiles.Distance(to, spot); d < least && passes(spot) {
						best, least, found = spot, d, true
					}
				}
			}
		}
	}
	return best, found
}

// settle gives the unplaced the free places that are nearest to the anchor by walking, closer together if
// there is no more room. One for whom there is none at all stays where it is.
func (p *party) settle(r *room, starts, places []grid.Point) {
	if len(p.unplaced) == 0 {
		return
	}
	found := r.fill(p, len(p.unplaced))
	from := make([]grid.Point, len(found))
	for n, member := range p.unplaced {
		if n < len(found) {
			from[n] = starts[member]
		} else {
			places[member] = starts[member]
		}
	}
	match(from, found)
	for n, place := range found {
		places[p.unplaced[n]] = place
	}
}
