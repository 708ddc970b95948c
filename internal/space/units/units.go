// Package units converts between a game's own coordinates and points of the plane, in tiles.
package units

import (
	"cmp"
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// Units says where a map lies in a game's world, and how large its tiles are there. With the zero Units
// the game counts in tiles, and every conversion returns its argument bit for bit.
//
// A finite number stays finite, and any other stays as it is, so input can be checked on either side.
type Units struct {
	origin grid.Point
	tile   float32
	// floors is nil for a map with one. PlaceIn puts a place on floor.
	floors *tiles.Floors
	floor  int32
}

// New takes a tile size of 0 for 1.
func New(origin grid.Point, tileSize float32) Units {
	if tileSize = cmp.Or(tileSize, 1); tileSize == 1 && origin == (grid.Point{}) {
		return Units{}
	}
	return Units{origin: origin, tile: tileSize}
}

// WithFloors is u for a map with some floors.
func (u Units) WithFloors(floors *tiles.Floors) Units {
	if u.floors, u.floor = floors, 0; floors != nil {
		u.tile = cmp.Or(u.tile, 1)
	}
	return u
}

// InTiles is u for a game that counts in tiles.
func (u Units) InTiles() Units { return Units{}.WithFloors(u.floors) }

// Floors is nil for a map with one.
func (u Units) Floors() *tiles.Floors { return u.floors }

// On is u for the places of a floor. If there is no such floor it is u itself, with false.
func (u Units) On(floor int) (Units, bool) {
	exists := u.floors.Has(floor)
	if exists {
		u.floor = int32(floor)
	}
	return u, exists
}

// Beside is u for the places of the floor that a point of the plane is on.
func (u Units) Beside(p grid.Point) Units {
	u.floor = int32(u.floors.Of(p))
	return u
}

// FloorOf is the floor that the PlaceOut of a point is on.
func (u Units) FloorOf(p grid.Point) int { return u.floors.Of(p) }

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

// AimIn is PlaceIn for a place that gives a direction, however far off its floor. The result may belong to another.
func (u Units) AimIn(p grid.Point) grid.Point {
	if u.floors == nil {
		return u.PlaceIn(p)
	}
	p, origin := u.WithFloors(nil).PlaceIn(p), u.floors.Origin(int(u.floor))
	return grid.Point{X: p.X + origin.X, Y: p.Y + origin.Y}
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
	return u.floors.Place(grid.Point{X: u.in(p.X, u.origin.X), Y: u.in(p.Y, u.origin.Y)}, int(u.floor))
}

func (u Units) placeOut(p grid.Point) grid.Point {
	p, _ = u.floors.Local(p)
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
