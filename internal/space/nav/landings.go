package nav

import (
	"cmp"
	"math"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/search"
	"github.com/throng/throng/internal/space/tiles"
)

// Pass is what links are to one walker.
type Pass struct {
	// Kinds has a bit for each kind that it may use.
	Kinds uint64
	// Speed, in tiles a second, turns the time of a crossing into a length.
	Speed float32
}

func (p Pass) digest() uint32 {
	return uint32(p.Kinds*0x9e3779b97f4a7c15>>32) + math.Float32bits(p.Speed)
}

// leastCrossing is what any crossing weighs at the least, in tiles. Every path then gains by each link that it takes.
const leastCrossing = 1.0 / 8

// Admits reports whether a walker may cross a link from an end.
func (l *Links) Admits(p Pass, link *Link, from End) bool {
	return link.kind >= 0 && p.Kinds>>link.kind&1 != 0 && !link.Shut && (from&1 == 0 || !l.kinds[link.kind].OneWay)
}

// length is what a crossing weighs for a walker who may make it, in tiles of plain ground.
func (l *Links) length(p Pass, link *Link) float32 {
	kind := &l.kinds[link.kind]
	if kind.Cost < 0 {
		return max(fmath.Mul(kind.Seconds, p.Speed), leastCrossing)
	}
	return max(kind.Cost, leastCrossing)
}

// landing is the tile from which the map's walkers use an end of a link: the nearest of the open ones whose square
// covers its place.
func (l *clearanceMap) landing(at grid.Point) (best tiles.Tile, found bool) {
	x, y := int(at.X), int(at.Y)
	if l.span == 1 {
		return tiles.TileAt(x, y), !l.m.Blocked(x, y)
	}
	shift := float32(float32(l.span-1) / 2)
	aim := grid.Point{X: at.X - shift, Y: at.Y - shift}
	for top := max(y-l.span+1, 0); top <= y; top++ {
		for left := max(x-l.span+1, 0); left <= x; left++ {
			if tile := tiles.TileAt(left, top); !l.m.Blocked(left, top) && (!found || tiles.Distance(tile.Centre(), aim) < tiles.Distance(best.Centre(), aim)) {
				best, found = tile, true
			}
		}
	}
	return best, found
}

// AppendLandings makes the map a search.Landings.
func (l *clearanceMap) AppendLandings(dst []search.Landing, chunk tiles.Box) []search.Landing {
	first := len(dst)
	for e := range l.links.within(chunk.Grow(l.span - 1)) {
		if tile, ok := l.landing(e.at()); ok && chunk.Has(tile.XY()) {
			dst = append(dst, search.Landing{End: e.End, At: tile})
		}
	}
	slices.SortFunc(dst[first:], func(a, b search.Landing) int { return cmp.Compare(a.End, b.End) })
	return dst
}

// forgetLandings follows a change at a tile that may have moved those near it.
func (l *clearanceMap) forgetLandings(x, y int) {
	if l.portals != nil && l.links.byChunk != nil {
		l.portals.Forget(tiles.TileAt(x, y).Box().Grow(l.span - 1))
	}
}

// crossings is a search.Crossings.
type crossings struct {
	*clearanceMap
	Pass
}

func (c *crossings) CrossingTo(end End) (from tiles.Tile, weight float32, ok bool) {
	link := c.links.Of(end)
	if !c.links.Admits(c.Pass, link, end.Other()) {
		return 0, 0, false
	}
	from, ok = c.landing(link.At(end.Other()))
	return from, fmath.Mul(c.links.length(c.Pass, link), c.m.UnitWeight()), ok
}

func (c *crossings) Shortcuts(from tiles.Box) (share, nearest, saving float32) {
	// A landing may lie this far from the place of its end.
	slack, perTile := float32(1.5*float32(c.span)), fmath.Div(c.m.UnitWeight(), c.m.LeastWeight())
	share, nearest = 1, fmath.Largest
	for _, link := range c.links.all {
		if !c.links.Admits(c.Pass, link, 0) {
			continue
		}
		cost, length := fmath.Mul(c.links.length(c.Pass, link), perTile), tiles.Distance(link.Ends[0], link.Ends[1])+slack+slack
		if cost < length {
			share, saving = min(share, fmath.Div(cost, length)), max(saving, length-cost)
			nearest = min(nearest, cost+max(min(from.Distance(link.Ends[0]), from.Distance(link.Ends[1]))-slack, 0))
		}
	}
	return share, nearest, saving
}

// Landing is where a walker stands to use an end of a link. It reports false if the walker does not fit there.
func (t *Terrain) Landing(at grid.Point) (grid.Point, bool) {
	const inside = 1.0 / 64
	if t.flies {
		return at, true
	}
	tile, ok := t.landing(at)
	return t.out(tile.Inset(t.in(at), max(t.margin, inside))), ok
}
