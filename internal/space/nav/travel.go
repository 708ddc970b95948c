package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// Travel is a terrain as one walker meets it, with the links that it may use.
type Travel struct {
	*Terrain
	Scratch *Scratch
	Pass    Pass
}

// Linked reports whether the walker may have any link to use.
func (t Travel) Linked() bool { return t.Pass.Kinds != 0 && len(t.links.all) > 0 }

// linkMap is the map on which the walker gets from link to link. That of a flier has walls only between floors.
func (t *Terrain) linkMap() *clearanceMap {
	if t.flies {
		return t.links.ground.sky
	}
	return t.clearanceMap
}

// Reachable reports whether the walker can stand at two places, and get from the first to the second.
func (t Travel) Reachable(from, to grid.Point) bool {
	if t.Connected(from, to) {
		return true
	}
	return t.Linked() && t.Fits(from) && t.Fits(to) && t.Scratch.linked.leads(t.linkMap(), t.Pass.Kinds, t.tile(from), t.tile(to))
}

// Reaches is that of the terrain, by links too.
func (t Travel) Reaches(from, to grid.Point, tolerance float32) bool {
	if t.Terrain.Reaches(from, to, tolerance) {
		return true
	}
	_, ok := t.endByLinks(from, to, tolerance)
	return ok
}

// endByLinks is end for a destination that the walker cannot get to on foot. Any place of its tile will do.
func (t Travel) endByLinks(from, to grid.Point, tolerance float32) (end grid.Point, ok bool) {
	if !t.Linked() || !t.Fits(from) {
		return to, false
	}
	if end = t.NearestFit(to); t.Reachable(from, end) {
		return end, true
	}
	if t.flies {
		return to, false
	}
	regions := t.Scratch.linked.from(t.clearanceMap, t.Pass.Kinds, t.tile(from))
	least := float32(fmath.Largest)
	for _, region := range regions.reached[1:] {
		if place, ok := t.end(t.centre(region.landing), to, tolerance); ok && tiles.Distance(place, to) < least {
			end, least = place, tiles.Distance(place, to)
		}
	}
	return end, least != fmath.Largest
}

// MayGain reports whether a link could make a path between two places shorter than some tiles of the ground at its
// dearer end. It goes by straight lines, and with many links says yes of any long path.
func (t Travel) MayGain(from, to grid.Point, length float32) bool {
	const longest, fewLinks, worthwhile = 3 * tiles.ChunkSide, 32, 0.97
	if !t.Linked() || t.flies {
		return false
	}
	// All that follows is in tiles of the cheapest ground.
	least := t.m.LeastWeight()
	budget, perTile := fmath.Mul(length, worthwhile*fmath.Div(float32(t.m.Weight(t.dearerEnd(from, to))), least)), fmath.Div(t.m.UnitWeight(), least)
	if budget > longest && len(t.links.all) > fewLinks {
		return true
	}
	around := func(p grid.Point, reach float32) tiles.Box {
		return tiles.TileOf(p).Box().Grow(int(min(reach, tiles.MaxSide)) + 1)
	}
	// A path takes one link, or else has a first and a last with at least nothing between them.
	first := budget
	for e := range t.links.within(around(from, budget)) {
		if t.links.Admits(t.Pass, e.Link, e.End) {
			over := tiles.Distance(from, e.at()) + fmath.Mul(t.links.length(t.Pass, e.Link), perTile)
			if over+tiles.Distance(e.far(), to) < budget {
				return true
			}
			first = min(first, over)
		}
	}
	if first == budget {
		return false
	}
	for e := range t.links.within(around(to, budget-first)) {
		if t.links.Admits(t.Pass, e.Link, e.Other()) && first+fmath.Mul(t.links.length(t.Pass, e.Link), perTile)+tiles.Distance(e.at(), to) < budget {
			return true
		}
	}
	return false
}

// Distance is that of the terrain, by links too. A link counts for what it weighs.
func (t Travel) Distance(from, to grid.Point) (float32, bool) {
	afoot, connected := t.Terrain.Distance(t.Scratch, from, to)
	if !t.Linked() || connected && (t.flies || (!t.Uneven() || t.Direct(from, to)) && !t.MayGain(from, to, afoot)) {
		return afoot, connected
	}
	start, end := t.Footing(from), t.NearestFit(to)
	if !t.Reachable(start, end) {
		return afoot, connected
	}
	key := bendKey{from: t.tile(start), to: t.tile(end), on: t.linkMap().number, version: t.linkMap().m.Version(), clearance: t.Clearance(), pass: t.Pass, links: t.links.version}
	b := t.Scratch.measured.find(t.walls, key)
	if b == nil {
		found := t.bendByLinks(key.from, key.to)
		t.Scratch.measured.find(t.walls, key) // its own measures may have taken the room
		b = t.Scratch.measured.add(key, found)
	}
	if !b.turns {
		return afoot, connected
	}
	first, last, between := b.first, b.last, b.length // further measures may move the bend
	before, _ := t.Terrain.Distance(t.Scratch, from, first)
	after, _ := t.Terrain.Distance(t.Scratch, last, to)
	return before + between + after, true
}

// bendByLinks is the cheapest path between two tiles from its first link to the end of its last, if it takes any.
func (t Travel) bendByLinks(from, to tiles.Tile) (b bend) {
	s, m := t.Scratch, t.linkMap()
	s.crossings = crossings{m, t.Pass}
	s.long.Start(m.sharedGraph(), to, &s.crossings)
	s.long.Want(from)
	s.long.Run(search.Endless)
	s.landings = s.long.AppendCrossings(s.landings[:0], from)
	for _, landing := range s.landings {
		link := t.links.Of(landing.End)
		entry, _ := t.Landing(link.At(landing.End))
		if b.turns {
			walk, _ := t.Terrain.Distance(s, b.last, entry)
			b.length += walk
		} else {
			b.first, b.turns = entry, true
		}
		b.last, _ = t.Landing(link.At(landing.Other()))
		b.length += t.links.length(t.Pass, link)
	}
	return b
}

// Bolthole is the end of a link by which a walker could get some distance from a threat, or onto another floor. It
// is the nearest, where to come closer to the threat counts as a long way round. With none it is 0.
func (t Travel) Bolthole(at, threat grid.Point, distance float32) (best End) {
	const reach, dread = 2 * fleeStretch, 8
	if !t.Linked() || !t.walls.Contains(at) {
		return 0
	}
	floors, now, least := t.walls.Floors(), tiles.Distance(at, threat), float32(fmath.Largest)
	for e := range t.links.within(tiles.TileOf(at).Box().Grow(reach)) {
		if !t.links.Admits(t.Pass, e.Link, e.End) || floors.Same(e.far(), threat) && tiles.Distance(e.far(), threat) < distance {
			continue
		}
		trouble := tiles.Distance(at, e.at()) + fmath.Mul(now-tiles.Distance(tiles.Closest(at, e.at(), threat), threat), dread)
		entry, enters := t.Landing(e.at())
		if _, leaves := t.Landing(e.far()); enters && leaves && trouble < least && t.Within(t.Scratch, at, entry, reach) {
			best, least = e.End, trouble
		}
	}
	return best
}
