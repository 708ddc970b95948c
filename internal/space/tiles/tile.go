package tiles

import "github.com/throng/throng/internal/base/fmath"

// Tile names a tile on a map in 24 bits: 12 of y above 12 of x.
type Tile uint32

// TileAt names the tile in column x of row y.
func TileAt(x, y int) Tile { return Tile(y<<12 | x) }

// TileOf is the tile of a point on the map.
func TileOf(p Point) Tile { return TileAt(int(p.X), int(p.Y)) }

// XY is the column and the row.
func (t Tile) XY() (x, y int) { return int(t & 0xfff), int(t >> 12) }

// Centre is the middle of the tile.
func (t Tile) Centre() Point { return Point{float32(t&0xfff) + 0.5, float32(t>>12) + 0.5} }

// Apart is how far two tiles lie apart on the axis where that is more, and on the other.
func (t Tile) Apart(u Tile) (long, short int) {
	dx, dy := abs(int(t&0xfff)-int(u&0xfff)), abs(int(t>>12)-int(u>>12))
	return max(dx, dy), min(dx, dy)
}

// Cuts reports whether a line surely runs through the tile, which must lie between its ends and hold neither.
func (t Tile) Cuts(a, b Point) bool {
	const inner = 0.5 - 1.0/256 // leaves out what rounding may put beside the tile
	c, dx, dy := t.Centre(), b.X-a.X, b.Y-a.Y
	return fmath.Abs(float32(dx*(c.Y-a.Y))-float32(dy*(c.X-a.X))) < float32((fmath.Abs(dx)+fmath.Abs(dy))*inner)
}

// Sides are the offsets of the four tiles that share an edge with a tile.
var Sides = [4][2]int{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}

// abs has no branch, as max has where the result leads to an address.
func abs[T int | int64](v T) T {
	sign := T(int64(v) >> 63)
	return v ^ sign - sign
}
