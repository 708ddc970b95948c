package nav

import (
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// Footprints tells the walls of one building from those that touch it, for a walker who is built over.
type Footprints struct {
	// near lists, for each chunk of the map, the buildings that a walker in it may overlap. Their order means nothing.
	near map[tiles.Tile][]tiles.Box
	// under has a word for each 8 x 8 tiles, with a bit for each that a building stands on. It is nil until one does.
	under []uint64
	// across and down count those words, and NewGround sets them.
	across, down uint
}

// Under reports whether a building stands on the tile of a place.
func (f *Footprints) Under(at grid.Point) bool {
	x, y := uint(int(at.X)), uint(int(at.Y))
	n := y>>3*f.across + x>>3
	return x>>3 < f.across && n < uint(len(f.under)) && f.under[n]>>(y&7<<3|x&7)&1 != 0
}

// MayBeWithin reports whether a building may come within some reach of a place. It says yes of any long reach.
func (f *Footprints) MayBeWithin(at grid.Point, reach float32) bool {
	const longest, farthest = 16, 2 * tiles.MaxSide
	if f.under == nil || !(reach <= longest && fmath.Abs(at.X) < farthest && fmath.Abs(at.Y) < farthest) {
		return f.under != nil
	}
	left, right := max(int(at.X-reach), 0)>>3, min(int(at.X+reach)>>3, int(f.across)-1)
	var built uint64
	for y, last := max(int(at.Y-reach), 0)>>3, min(int(at.Y+reach)>>3, int(f.down)-1); y <= last; y++ {
		for x := left; x <= right; x++ {
			built |= f.under[y*int(f.across)+x]
		}
	}
	return built != 0
}

// mark works Under out again for the tiles of a box.
func (f *Footprints) mark(b tiles.Box) {
	for y := b.Top; y <= b.Bottom; y++ {
		for x := b.Left; x <= b.Right; x++ {
			word, bit := &f.under[y>>3*int(f.across)+x>>3], uint64(1)<<(y&7<<3|x&7)
			*word &^= bit
			if slices.ContainsFunc(f.near[tiles.TileAt(x/tiles.ChunkSide, y/tiles.ChunkSide)], func(b tiles.Box) bool { return b.Has(x, y) }) {
				*word |= bit
			}
		}
	}
}

// Add notes the tiles of a building.
func (f *Footprints) Add(building tiles.Box) {
	if f.near == nil {
		f.near, f.under = map[tiles.Tile][]tiles.Box{}, make([]uint64, f.across*f.down)
	}
	f.edit(building, func(list []tiles.Box) []tiles.Box { return append(list, building) })
}

// Remove undoes one Add.
func (f *Footprints) Remove(building tiles.Box) {
	f.edit(building, func(list []tiles.Box) []tiles.Box {
		n := slices.Index(list, building)
		return slices.Delete(list, n, n+1)
	})
}

// Clear forgets all buildings.
func (f *Footprints) Clear() {
	clear(f.near)
	clear(f.under)
}

func (f *Footprints) edit(b tiles.Box, change func([]tiles.Box) []tiles.Box) {
	const reach = MaxClearance + 1
	for y := max(b.Top-reach, 0) / tiles.ChunkSide; y <= (b.Bottom+reach)/tiles.ChunkSide; y++ {
		for x := max(b.Left-reach, 0) / tiles.ChunkSide; x <= (b.Right+reach)/tiles.ChunkSide; x++ {
			f.near[tiles.TileAt(x, y)] = change(f.near[tiles.TileAt(x, y)])
		}
	}
	f.mark(b)
}

// over appends the buildings that cover a place on the map. With none, it appends those within some reach of it.
func (f *Footprints) over(dst []tiles.Box, at grid.Point, reach float32) []tiles.Box {
	near := f.near[tiles.TileAt(int(at.X)/tiles.ChunkSide, int(at.Y)/tiles.ChunkSide)]
	for _, b := range near {
		if b.Has(int(at.X), int(at.Y)) {
			dst = append(dst, b)
		}
	}
	if len(dst) > 0 {
		return dst
	}
	for _, b := range near {
		if x, y := gaps(b, at); max(x, y) <= reach {
			dst = append(dst, b)
		}
	}
	return dst
}

// gaps is how far a place is from a building, on each axis.
func gaps(b tiles.Box, at grid.Point) (x, y float32) {
	return fmath.Abs(at.X - fmath.Clamp(at.X, float32(b.Left), float32(b.Right+1))),
		fmath.Abs(at.Y - fmath.Clamp(at.Y, float32(b.Top), float32(b.Bottom+1)))
}

// exitBySide is the nearest exit that passes a test, of those at a side of a building that a walker is in.
func (t *Terrain) exitBySide(from, to grid.Point, passes func(grid.Point) bool) (grid.Point, bool) {
	if !t.base.Contains(from) {
		return from, false
	}
	// On the way to a side, the walker's centre may clip a wall that touches the building.
	standoff := max(t.Clearance(), doorstep)
	var room [4]tiles.Box
	buildings, longest := t.footprints.over(room[:0], from, standoff), 0
	if len(buildings) == 0 {
		return from, false
	}
	for _, b := range buildings {
		longest = max(longest, b.Right-b.Left, b.Bottom-b.Top)
	}
	return t.exitWithin(from, to, longest+2*int(standoff+2), func(p grid.Point) bool {
		return slices.ContainsFunc(buildings, func(b tiles.Box) bool {
			x, y := gaps(b, p)
			return min(x, y) == 0 && max(x, y) < standoff+0.5
		}) && passes(p)
	})
}
