package tiles

import "github.com/throng/throng/internal/base/fmath"

// Box is a rectangle of tiles, its last column and row included. It may reach off the map.
type Box struct{ Left, Top, Right, Bottom int }

// Box is the box of one tile.
func (t Tile) Box() Box {
	x, y := t.XY()
	return Box{x, y, x, y}
}

// Join is the least box that holds two.
func (b Box) Join(o Box) Box {
	return Box{min(b.Left, o.Left), min(b.Top, o.Top), max(b.Right, o.Right), max(b.Bottom, o.Bottom)}
}

// Grow adds tiles on every side.
func (b Box) Grow(by int) Box { return Box{b.Left - by, b.Top - by, b.Right + by, b.Bottom + by} }

// Chunks is the box of the chunks that b touches.
func (b Box) Chunks() Box {
	const last = ChunkSide - 1
	return Box{b.Left &^ last, b.Top &^ last, b.Right | last, b.Bottom | last}
}

// Side is the longer of the width and the height.
func (b Box) Side() int { return max(b.Right-b.Left, b.Bottom-b.Top) + 1 }

// Has reports whether a tile is in the box.
func (b Box) Has(x, y int) bool { return x >= b.Left && x <= b.Right && y >= b.Top && y <= b.Bottom }

// Meets reports whether two boxes share a tile.
func (b Box) Meets(o Box) bool {
	return b.Left <= o.Right && o.Left <= b.Right && b.Top <= o.Bottom && o.Top <= b.Bottom
}

// Distance is how far a point is from the box.
func (b Box) Distance(p Point) float32 {
	return Distance(p, Point{fmath.Clamp(p.X, float32(b.Left), float32(b.Right+1)), fmath.Clamp(p.Y, float32(b.Top), float32(b.Bottom+1))})
}

// CostRange is the least and the greatest cost of the open tiles in the chunks that a box touches.
func (m *Map) CostRange(b Box) (least, most uint8) {
	if m.Uniform() {
		return m.cheapest, m.cheapest
	}
	least, most = Dearest, 1
	for y := max(b.Top, 0) &^ (ChunkSide - 1); y <= min(b.Bottom, m.h-1); y += ChunkSide {
		for x := max(b.Left, 0) &^ (ChunkSide - 1); x <= min(b.Right, m.w-1); x += ChunkSide {
			costs := m.regions.chunks[m.regions.chunkOf(x, y)].costs
			least, most = min(least, costs.least), max(most, costs.most)
		}
	}
	return least, max(least, most)
}

// costRange is that of one chunk. With no open tile, its least is above its most.
type costRange struct{ least, most uint8 }

func (m *Map) surveyCosts(chunk int) {
	left, top := m.regions.corner(chunk)
	found := costRange{Dearest, 1}
	for y := top; y < min(top+ChunkSide, m.h); y++ {
		if m.costs == nil {
			if uint16(m.planes[byRow].Window(left, y)) != 1<<ChunkSide-1 {
				found.least = 1
				break
			}
			continue
		}
		for x := left; x < min(left+ChunkSide, m.w); x++ {
			if cost := m.At(x, y); cost != Wall {
				found = costRange{min(found.least, cost), max(found.most, cost)}
			}
		}
	}
	m.regions.chunks[chunk].costs = found
}

// CheapestAround is the least cost of the ground that a path between two points could gain by. Farther from their box
// than half of the line's length, it would be too long already.
func (m *Map) CheapestAround(a, b Point) uint8 {
	const longest = 2 * ChunkSide
	length := Distance(a, b)
	if length > longest {
		return m.cheapest
	}
	least, _ := m.CostRange(TileOf(a).Box().Join(TileOf(b).Box()).Grow(int(length / 2)))
	return least
}
