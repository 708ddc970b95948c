package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// Direct reports whether the straight line is the best path between two places.
func (t *Terrain) Direct(from, to grid.Point) bool { return t.flies || t.direct(from, to) }

// Hub is one place for all the walkers that fit near a place and are not cut off from each other there. What is
// remembered of a search from it serves them all.
func (t *Terrain) Hub(at grid.Point) grid.Point {
	if t.flies || !t.Fits(at) {
		return at
	}
	return t.centre(t.m.Hub(t.tile(at)))
}

// ClosestRound is the one of some places that is nearest by walking, for a walker that can reach them all. Since it is
// remembered, the box that they lie round and the walker's tile must settle which places they are.
func (t *Terrain) ClosestRound(s *Scratch, from grid.Point, box tiles.Box, places []grid.Point) grid.Point {
	key := bendKey{from: t.tile(from), to: tiles.TileAt(box.Left, box.Top), on: t.number, version: t.m.Version(), clearance: t.Clearance(),
		size: tiles.TileAt(box.Right-box.Left+1, box.Bottom-box.Top+1)}
	if b := s.measured.find(t.walls, key); b != nil {
		return b.last
	}
	place, _ := t.closest(s, key.from, places, search.Unlimited)
	return s.measured.add(key, bend{last: place}).last
}

// ClosestNearby is the one of some places that is nearest by walking. It reports false if that is hard to find.
func (t *Terrain) ClosestNearby(s *Scratch, from grid.Point, places []grid.Point) (grid.Point, bool) {
	return t.closest(s, t.tile(from), places, int64(detourNodes+16*len(places)))
}

// closest makes one search, backward from all the places at once.
func (t *Terrain) closest(s *Scratch, from tiles.Tile, places []grid.Point, nodes int64) (best grid.Point, found bool) {
	s.search.Start(t.m, t.tile(places[0]), from)
	for _, p := range places[1:] {
		s.search.AlsoFrom(t.tile(p))
	}
	if s.search.Run(nodes) != search.Found {
		return places[0], false
	}
	s.points = s.search.AppendTurns(s.points[:0])
	end, turn := tiles.TileOf(s.points[0]), t.out(s.points[min(1, len(s.points)-1)])
	for _, p := range places {
		if t.tile(p) == end && (!found || tiles.Distance(p, turn) < tiles.Distance(best, turn)) {
			best, found = p, true
		}
	}
	return best, found
}
