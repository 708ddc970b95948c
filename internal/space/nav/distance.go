package nav

import (
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// Distance is the number of tiles that a walker covers on the smoothed cheapest path between two
// points, and whether there is one. The corners of that path are those for the centres of their tiles.
func (t *Terrain) Distance(s *Scratch, from, to grid.Point) (float32, bool) {
	switch {
	case !t.Fits(from) || !t.Fits(to):
		return 0, false
	case t.flies || t.direct(from, to):
		return tiles.Distance(from, to), true
	}
	b := t.bendBetween(s, t.tile(from), t.tile(to))
	if !b.turns {
		return tiles.Distance(from, to), b.connected
	}
	return tiles.Distance(t.in(from), b.first.Centre()) + b.length + tiles.Distance(b.last.Centre(), t.in(to)), true
}

// bend is a path from its first corner to its last.
type bend struct {
	first, last      tiles.Tile
	length           float32
	connected, turns bool
}

// measured remembers the bends of one version of one map. Agents ask the same tick after tick, and
// cross a tile only in several.
type measured struct {
	m       *tiles.Map
	version uint32
	bends   map[bendKey]bend
}

type bendKey struct {
	from, to  tiles.Tile
	clearance uint32
}

// maxBends bounds what one goroutine remembers, at about 2 MB.
const maxBends = 1 << 15

func (t *Terrain) bendBetween(s *Scratch, from, to tiles.Tile) bend {
	known := &s.measured
	if known.m != t.base || known.version != t.base.Version() || len(known.bends) == maxBends {
		if known.bends == nil {
			known.bends = map[bendKey]bend{}
		}
		clear(known.bends)
		known.m, known.version = t.base, t.base.Version()
	}
	key := bendKey{from, to, math.Float32bits(t.Clearance())}
	b, found := known.bends[key]
	if found {
		return b
	}
	b.connected = t.m.Connected(from.Centre(), to.Centre())
	if b.connected {
		s.search.Start(t.m, from, to)
		s.search.Run(search.Unlimited)
		if path := t.smoothed(s, t.centre(from), t.centre(to)); len(path) > 2 {
			corners := path[1 : len(path)-1]
			b = bend{tiles.TileOf(corners[0]), tiles.TileOf(corners[len(corners)-1]), length(corners), true, true}
		}
	}
	known.bends[key] = b
	return b
}
