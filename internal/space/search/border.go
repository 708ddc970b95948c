package search

import (
	"math/bits"

	"github.com/throng/throng/internal/space/tiles"
)

// band is how many lines of tiles, on each side of a border, decide where its portals are.
const band = 3

// border is the line between two chunks. The zero border is the edge of the map.
type border struct {
	m *tiles.Map
	// upright is set if it runs along y.
	upright bool
	// start is its first tile along, and line the first line of tiles past it.
	start, line int
}

func borderOf(m *tiles.Map, corner tiles.Tile, s int) border {
	x, y := corner.XY()
	if s == east || s == south {
		x, y = x+tiles.Sides[s][0]*side, y+tiles.Sides[s][1]*side
	}
	b := border{m, false, x, y}
	if s == east || s == west {
		b = border{m, true, y, x}
	}
	if b.line == 0 || !m.Has(x, y) {
		return border{}
	}
	return b
}

// tile is the one beside the border, before it or past it.
func (b border) tile(along int, past bool) tiles.Tile {
	line := b.line
	if !past {
		line--
	}
	if b.upright {
		return tiles.TileAt(line, b.start+along)
	}
	return tiles.TileAt(b.start+along, line)
}

// open has a bit for each open tile of a line, counted from the border.
func (b border) open(offset int) uint16 {
	plane, columns := b.m.Planes()
	width, lines := b.m.Size()
	if b.upright {
		plane, lines = columns, width
	}
	if b.line+offset >= lines {
		return 0
	}
	return ^uint16(plane.Window(b.start, b.line+offset))
}

// crossings lists where the portals are, along the border. The places in one half of it that are
// joined close by, on both sides, share one portal. So each has a portal within a short walk.
func (b border) crossings(room *[perBorder]int) []int {
	found := room[:0]
	if b.m == nil {
		return found
	}
	var before, past [band]uint16
	for n := range band {
		before[n], past[n] = b.open(-1-n), b.open(n)
	}
	for _, half := range [2]uint16{0x00ff, 0xff00} {
		for rest := before[0] & past[0] & half; rest != 0; {
			first := rest & -rest
			joined := rest & spread(first, &before) & spread(first, &past)
			found, rest = append(found, b.best(joined)), rest&^joined
		}
	}
	return found
}

// spread is the tiles of a band's first line that can be reached from some, within the band.
func spread(from uint16, open *[band]uint16) uint16 {
	reached := [band]uint16{from}
	for last := [band]uint16{}; reached != last; {
		last = reached
		for n, line := range last {
			reached[n] = (line | line<<1 | line>>1 | last[max(n-1, 0)] | last[min(n+1, band-1)]) & open[n]
		}
	}
	return reached[0]
}

// best is the cheapest of some places to cross, and of equals the nearest to the middle of its half.
func (b border) best(places uint16) (best int) {
	least := 1 << 30
	for ; places != 0; places &= places - 1 {
		along := bits.TrailingZeros16(places)
		cost := int(b.m.WeightAt(b.tile(along, false).XY())) + int(b.m.WeightAt(b.tile(along, true).XY()))
		off := along%(side/2) - side/4
		if rank := cost*side + max(off, -off); rank < least {
			best, least = along, rank
		}
	}
	return best
}
