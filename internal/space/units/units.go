// Package units converts between a game's own coordinates and tiles.
package units

import (
	"cmp"
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

// Units says where a map lies in a game's world, and how large its tiles are there. With the zero Units
// the game counts in tiles, and every conversion returns its argument bit for bit.
//
// A finite number stays finite, and any other stays as it is, so input can be checked on either side.
type Units struct {
	origin grid.Point
	tile   float32
}

// New takes a tile size of 0 for 1.
func New(origin grid.Point, tileSize float32) Units {
	if tileSize = cmp.Or(tileSize, 1); tileSize == 1 && origin == (grid.Point{}) {
		return Units{}
	}
	return Units{origin, tileSize}
}

// AreTiles reports whether there is nothing to convert.
func (u Units) AreTiles() bool { return u.tile == 0 }

// PlaceIn is a place of the game's, in tiles.
func (u Units) PlaceIn(p grid.Point) grid.Point {
	if u.AreTiles() {
		return p
	}
	return u.placeIn(p)
}

// PlaceOut is a place on the map, as the game counts. Its PlaceIn is in the same tile, if the game's numbers are
// fine enough there to name a place in it.
func (u Units) PlaceOut(p grid.Point) grid.Point {
	if u.AreTiles() {
		return p
	}
	return u.placeOut(p)
}

// PlacesIn is PlaceIn for each place. It returns a new slice, unless there is nothing to convert.
func (u Units) PlacesIn(places []grid.Point) []grid.Point {
	if u.AreTiles() {
		return places
	}
	return u.AppendPlacesIn(make([]grid.Point, 0, len(places)), places)
}

// AppendPlacesIn appends the PlaceIn of each place to dst.
func (u Units) AppendPlacesIn(dst, places []grid.Point) []grid.Point {
	for _, p := range places {
		dst = append(dst, u.PlaceIn(p))
	}
	return dst
}

// TurnPlacesOut replaces each place with its PlaceOut.
func (u Units) TurnPlacesOut(places []grid.Point) {
	for n := 0; !u.AreTiles() && n < len(places); n++ {
		places[n] = u.placeOut(places[n])
	}
}

// LengthIn is a length of the game's, in tiles.
func (u Units) LengthIn(length float32) float32 {
	if u.AreTiles() {
		return length
	}
	return u.in(length, 0)
}

// LengthOut is a number of tiles, as the game counts.
func (u Units) LengthOut(tiles float32) float32 {
	if u.AreTiles() {
		return tiles
	}
	return u.out(tiles, 0)
}

// VectorOut is a vector in tiles, such as a velocity, as the game counts.
func (u Units) VectorOut(v grid.Point) grid.Point {
	if u.AreTiles() {
		return v
	}
	return grid.Point{X: u.out(v.X, 0), Y: u.out(v.Y, 0)}
}

// TurnVectorsOut replaces each vector with its VectorOut.
func (u Units) TurnVectorsOut(vectors []grid.Point) {
	for n := 0; !u.AreTiles() && n < len(vectors); n++ {
		vectors[n] = u.VectorOut(vectors[n])
	}
}

func (u Units) placeIn(p grid.Point) grid.Point {
	return grid.Point{X: u.in(p.X, u.origin.X), Y: u.in(p.Y, u.origin.Y)}
}

func (u Units) placeOut(p grid.Point) grid.Point {
	return grid.Point{X: u.outInTile(p.X, u.origin.X), Y: u.outInTile(p.Y, u.origin.Y)}
}

// outInTile is out, but rounds the other way where the nearest number lies in the next tile, which may be a wall.
func (u Units) outInTile(x, origin float32) float32 {
	nearest := u.out(x, origin)
	back := u.in(nearest, origin)
	if sameTile(back, x) {
		return nearest
	}
	other := math.Nextafter32(nearest, float32(math.Copysign(math.MaxFloat32, float64(x-back))))
	if sameTile(u.in(other, origin), x) {
		return other
	}
	return nearest
}

func sameTile(a, b float32) bool { return math.Floor(float64(a)) == math.Floor(float64(b)) }

// in and out work in 64 bits, which nothing here can overflow.
func (u Units) in(x, origin float32) float32 {
	if !fmath.Finite(x) {
		return x
	}
	return fmath.Saturate(float32((float64(x) - float64(origin)) / float64(u.tile)))
}

func (u Units) out(x, origin float32) float32 {
	if !fmath.Finite(x) {
		return x
	}
	return fmath.Saturate(float32(float64(float64(x)*float64(u.tile)) + float64(origin)))
}
