// Package units converts between a game's own coordinates and tiles.
package units

import (
	"cmp"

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

// PlaceOut is a place on the map, as the game counts.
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
	return Units{tile: u.tile}.placeOut(v)
}

// TurnVectorsOut replaces each vector with its VectorOut.
func (u Units) TurnVectorsOut(vectors []grid.Point) { Units{tile: u.tile}.TurnPlacesOut(vectors) }

func (u Units) placeIn(p grid.Point) grid.Point {
	return grid.Point{X: u.in(p.X, u.origin.X), Y: u.in(p.Y, u.origin.Y)}
}

func (u Units) placeOut(p grid.Point) grid.Point {
	return grid.Point{X: u.out(p.X, u.origin.X), Y: u.out(p.Y, u.origin.Y)}
}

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
