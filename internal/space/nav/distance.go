package nav

import (
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/sparse"
	"github.com/throng/throng/internal/space/tiles"
)

// Distance is the number of tiles that a walker covers on the smoothed cheapest path between two
// points, and whether there is one. The corners of that path are those for the centres of their tiles.
// Either point may be too near a wall, as the ends of a move may.
func (t *Terrain) Distance(s *Scratch, from, to grid.Point) (float32, bool) {
	if t.margin == 0 {
		return t.distance(s, from, to)
	}
	start, end := t.Footing(from), t.NearestFit(to)
	length, ok := t.distance(s, start, end)
	if ok && (start != from || end != to) {
		if t.direct(start, end) && t.base.Clear(from, to) {
			return tiles.Distance(from, to), true
		}
		length += tiles.Distance(from, start) + tiles.Distance(end, to)
	}
	return length, ok
}

// distance is Distance between places where a walker must fit.
func (t *Terrain) distance(s *Scratch, from, to grid.Point) (float32, bool) {
	if t.flies || !t.base.Contains(from) || !t.base.Contains(to) {
		return tiles.Distance(from, to), t.Fits(from) && t.Fits(to) && t.walls.Floors().Same(from, to)
	}
	start, end := t.in(from), t.in(to)
	key := bendKey{from: tiles.TileOf(start), to: tiles.TileOf(end), on: t.number, version: t.m.Version(), clearance: t.Clearance()}
	b := s.measured.find(t.walls, key)
	// With no margin, a walker fits all over the tiles of a bend.
	if (b == nil || t.margin > 0) && !(t.Fits(from) && t.Fits(to)) {
		return 0, false
	}
	if (b == nil || !b.walled || !b.wall.Cuts(start, end)) && t.direct(from, to) {
		return tiles.Distance(from, to), true
	}
	if b == nil {
		b = s.measured.add(key, t.bendBetween(s, key.from, key.to))
		x, y, found := t.m.Obstacle(start, end)
		b.wall, b.walled = tiles.TileAt(x, y), found
	}
	if !b.turns {
		return tiles.Distance(from, to), b.connected
	}
	return tiles.Distance(start, b.first) + b.length + tiles.Distance(b.last, end), true
}

// bend is a path from its first corner to its last.
type bend struct {
	key              bendKey
	first, last      grid.Point
	length           float32
	connected, turns bool
	// If walled, wall was on a straight line between its ends. Most others between the same tiles then meet it too.
	walled bool
	wall   tiles.Tile
}

// measured remembers the bends of the maps of one ground, each until its own map changes.
// Agents ask the same tick after tick, and
// cross a tile only in several.
type measured struct {
	m     *tiles.Map
	bends []bend
	// places has the place of a bend, from 1, by the digest of its key. Of two with one digest it has the later.
	places sparse.Table
}

type bendKey struct {
	from, to    tiles.Tile
	on, version uint32
	clearance   float32
	// size is set for the path to the nearest of the places round a box, whose top left is then to. Its bend has
	// only that place, as last.
	size tiles.Tile
	// pass is set for a path that may take links, and links is then their version.
	pass  Pass
	links uint32
}

func (k bendKey) digest() uint32 {
	return uint32((uint64(k.from)<<24|uint64(k.to))*0x9e3779b97f4a7c15>>32) ^ math.Float32bits(k.clearance) ^ uint32(k.size) ^ k.on<<24 ^ k.pass.digest()
}

// maxBends bounds what one goroutine remembers, at about 2 MB.
const maxBends = 1 << 15

// find is nil for a bend that is not remembered. There is then room to add it.
func (m *measured) find(on *tiles.Map, key bendKey) *bend {
	if m.m != on || len(m.bends) == maxBends {
		m.m, m.bends = on, m.bends[:0]
		m.places.Clear()
	}
	if place := m.places.Get(key.digest()); place != 0 && m.bends[place-1].key == key {
		return &m.bends[place-1]
	}
	return nil
}

func (m *measured) add(key bendKey, b bend) *bend {
	b.key = key
	m.bends = append(m.bends, b)
	m.places.Put(key.digest(), int32(len(m.bends)))
	return &m.bends[len(m.bends)-1]
}

func (t *Terrain) bendBetween(s *Scratch, from, to tiles.Tile) bend {
	if !t.m.Connected(from.Centre(), to.Centre()) {
		return bend{}
	}
	s.search.Start(t.m, from, to)
	s.search.Run(search.Unlimited)
	path := t.smoothed(s, t.centre(from), t.centre(to))
	if len(path) <= 2 {
		return bend{connected: true}
	}
	corners := path[1 : len(path)-1]
	return bend{first: tiles.TileOf(corners[0]).Centre(), last: tiles.TileOf(corners[len(corners)-1]).Centre(), length: length(corners), connected: true, turns: true}
}
