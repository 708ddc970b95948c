package tiles

import (
	"math"
	"math/bits"
	"slices"
)

// regions numbers the connected parts of a map from 1. The numbers depend on the map's history,
// so only their equality may reach a result.
type regions struct {
	chunks []chunk
	across int
	last   uint32
	floods [2]flood
	// joining is room for the pieces that take another region's number.
	joining []pieceID
}

// flood is a breadth-first walk over pieces.
type flood struct {
	reached []pieceID
	done    int
}

func (r *regions) clone() regions {
	c := regions{chunks: slices.Clone(r.chunks), across: r.across, last: r.last}
	for i := range c.chunks {
		copied := &c.chunks[i]
		copied.pieces = slices.Clone(copied.pieces)
		if copied.labels != nil {
			copied.labels = new(*copied.labels)
		}
	}
	return c
}

// Region is equal for tiles that a path joins, and 0 for a wall.
func (m *Map) Region(x, y int) uint32 {
	if m.Blocked(x, y) {
		return 0
	}
	return m.regions.piece(m.regions.idAt(x, y)).region
}

// Connected reports whether a path joins two points.
func (m *Map) Connected(a, b Point) bool {
	r := &m.regions
	return m.Free(a) && m.Free(b) &&
		r.piece(r.idAt(int(a.X), int(a.Y))).region == r.piece(r.idAt(int(b.X), int(b.Y))).region
}

// Hub is the tile nearest to the middle of an open tile's chunk, of those that a path within the chunk joins to it. It
// does not depend on the map's history.
func (m *Map) Hub(t Tile) Tile {
	r, chunk := &m.regions, t.Box().Chunks()
	id := r.idAt(t.XY())
	middleX, middleY := chunk.Left+ChunkSide/2, chunk.Top+ChunkSide/2
	for reach := 0; ; reach++ {
		for y := max(middleY-reach, chunk.Top); y <= min(middleY+reach, chunk.Bottom); y++ {
			for x := max(middleX-reach, chunk.Left); x <= min(middleX+reach, chunk.Right); x++ {
				if !m.Blocked(x, y) && r.idAt(x, y) == id {
					return TileAt(x, y)
				}
			}
		}
	}
}

func (m *Map) buildRegions() {
	r := &m.regions
	*r = regions{across: (m.w + ChunkSide - 1) / ChunkSide}
	r.chunks = make([]chunk, r.across*((m.h+ChunkSide-1)/ChunkSide))
	for i := range r.chunks {
		m.cut(i, func(int, int) uint32 { return 0 })
		m.surveyCosts(i)
	}
	for i, c := range r.chunks {
		for label := range c.pieces {
			if c.pieces[label].region != 0 {
				continue
			}
			r.reach(0, pieceID(i<<8|label))
			for r.floods[0].done < len(r.floods[0].reached) {
				m.spread(0)
			}
			r.endFlood(0, r.fresh())
		}
	}
}

func (r *regions) fresh() uint32 {
	r.last++
	return r.last
}

// joinAround makes one region of those that touch a wall which is about to open. The largest keeps its number.
// The others get it only at the end, since until the wall opens no flood leads from one to the next.
func (m *Map) joinAround(x, y int) {
	r := &m.regions
	var (
		seen    [len(Sides)]uint32
		largest pieceID
		number  uint32
	)
	r.joining = r.joining[:0]
	for i, s := range Sides {
		if seen[i] = m.Region(x+s[0], y+s[1]); seen[i] == 0 || slices.Contains(seen[:i], seen[i]) {
			continue
		}
		next := r.idAt(x+s[0], y+s[1])
		if number == 0 {
			largest, number = next, seen[i]
			continue
		}
		smaller, _ := m.race(largest, next)
		r.joining = append(r.joining, r.floods[smaller].reached...)
		r.endFlood(0, number)
		r.endFlood(1, seen[i])
		if smaller == 0 {
			largest, number = next, seen[i]
		}
	}
	for _, id := range r.joining {
		r.piece(id).region = number
	}
}

// repairRegions follows the opening or closing of a tile.
func (m *Map) repairRegions(x, y int) {
	r := &m.regions
	if r.last > math.MaxUint32-uint32(len(Sides)) {
		m.buildRegions()
		return
	}
	m.cut(r.chunkOf(x, y), func(firstX, firstY int) uint32 {
		if firstX != x || firstY != y {
			return m.Region(firstX, firstY)
		}
		for _, side := range Sides {
			if region := m.Region(x+side[0], y+side[1]); region != 0 {
				return region
			}
		}
		return r.fresh()
	})
	if m.Blocked(x, y) {
		m.splitAround(x, y)
	}
}

// splitAround gives a number of its own to each part of a region that a new wall has cut off.
func (m *Map) splitAround(x, y int) {
	r := &m.regions
	for i, s := range Sides {
		for _, t := range Sides[:i] {
			region := m.Region(x+s[0], y+s[1])
			if region == 0 || region != m.Region(x+t[0], y+t[1]) {
				continue
			}
			smaller, met := m.race(r.idAt(x+s[0], y+s[1]), r.idAt(x+t[0], y+t[1]))
			r.endFlood(smaller^1, region)
			if !met {
				region = r.fresh()
			}
			r.endFlood(smaller, region)
		}
	}
}

// race floods from two pieces in turn, until the floods meet or one runs out. So a door costs as much as the
// smaller side of it, or as the way round it. The caller ends both floods.
func (m *Map) race(a, b pieceID) (smaller int, met bool) {
	r := &m.regions
	r.reach(0, a)
	for met = r.reach(1, b); !met && r.floods[smaller].done < len(r.floods[smaller].reached); smaller ^= 1 {
		met = m.spread(smaller)
	}
	return smaller, met
}

// reach adds a piece to a flood, and reports whether the other flood has it.
func (r *regions) reach(side int, id pieceID) (met bool) {
	p := r.piece(id)
	if p.flood == 0 {
		p.flood = uint8(side + 1)
		r.floods[side].reached = append(r.floods[side].reached, id)
	}
	return p.flood != uint8(side+1)
}

// spread takes a flood from its next piece into the chunks beside it.
func (m *Map) spread(side int) (met bool) {
	r := &m.regions
	f := &r.floods[side]
	id := f.reached[f.done]
	f.done++
	left, top := r.corner(int(id >> 8))
	for _, s := range Sides {
		x, y := left+max(s[0], 0)*(ChunkSide-1), top+max(s[1], 0)*(ChunkSide-1)
		if !m.Has(x+s[0], y+s[1]) {
			continue
		}
		walls := m.planes[byRow].Window(x, y) | m.planes[byRow].Window(x, y+s[1])
		if s[0] != 0 {
			walls = m.planes[byColumn].Window(y, x) | m.planes[byColumn].Window(y, x+s[0])
		}
		// One tile stands for each unbroken opening in the shared edge.
		for open := ^uint16(walls) & uint16(walls<<1|1); open != 0; open &= open - 1 {
			i := bits.TrailingZeros16(open)
			if x, y := x+i*abs(s[1]), y+i*abs(s[0]); r.idAt(x, y) == id {
				met = r.reach(side, r.idAt(x+s[0], y+s[1])) || met
			}
		}
	}
	return met
}

func (r *regions) endFlood(side int, region uint32) {
	f := &r.floods[side]
	for _, id := range f.reached {
		*r.piece(id) = piece{region: region}
	}
	*f = flood{reached: f.reached[:0]}
}
