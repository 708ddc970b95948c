// Package grid is a map of square tiles, with line of sight, movement and paths.
//
// One tile is one unit. The tile of a point is (floor(X), floor(Y)), so tile (0, 0) has its centre
// at {0.5, 0.5}. Everything off the map, and any point with a NaN, counts as wall.
package grid

import (
	"fmt"

	"github.com/throng/throng/internal/space/tiles"
)

// MaxSide is the greatest width or height of a grid. Within it, a float32 position resolves 1/4096
// of a tile.
const MaxSide = tiles.MaxSide

// Point is a position: struct{ X, Y float32 }.
type Point = tiles.Point

// Cost is what a tile costs to cross: Wall, Open, or 2 to 255 times as much as Open.
type Cost uint8

const (
	// Wall blocks movement and sight.
	Wall Cost = 0
	// Open is ordinary ground.
	Open Cost = 1
)

// Grid is a rectangle of tiles. Any number of goroutines may read it at once; Set needs it alone.
// Make one with New, FromFunc, FromRows or Random, or with package mapfile.
//
// In a [Stack], the methods that take tiles or points are about floor 0, and so are Size and Plain.
type Grid tiles.Map

func (g *Grid) body() *tiles.Map { return (*tiles.Map)(g) }

// Size is the width and the height, in tiles.
func (g *Grid) Size() (w, h int) {
	size := g.body().FloorBox(0).Size()
	return size.Width, size.Height
}

// At is the cost of a tile. Off the map it is Wall.
func (g *Grid) At(x, y int) Cost {
	if g.beyond(x, y) {
		return Wall
	}
	return Cost(g.body().At(x, y))
}

// Set changes a tile; one off the map is ignored. Sight, regions and paths follow at once.
func (g *Grid) Set(x, y int, c Cost) {
	if !g.beyond(x, y) {
		g.body().Set(x, y, uint8(c))
	}
}

// Terrain is the name of a tile's terrain, or "" for plain ground and off the map.
func (g *Grid) Terrain(x, y int) string {
	if g.beyond(x, y) {
		return ""
	}
	return g.body().TerrainName(g.body().Terrain(x, y))
}

// SetTerrain gives a tile a terrain, or with "" none, and leaves its cost as it is. A grid only keeps the name: the
// terrain table of a config says what that means to each walker. The error is for a tile off the map.
func (g *Grid) SetTerrain(x, y int, name string) error {
	if w, h := g.Size(); !g.body().FloorBox(0).Has(x, y) {
		return fmt.Errorf("tile (%d, %d) is off the map, which is %d x %d", x, y, w, h)
	}
	id, err := g.body().TerrainNamed(name)
	if err == nil {
		g.body().SetTerrain(x, y, id)
	}
	return err
}

// Clone returns a copy that shares nothing with g.
func (g *Grid) Clone() *Grid { return (*Grid)(g.body().Clone()) }

// Version changes whenever Set or SetTerrain changes a tile.
func (g *Grid) Version() uint32 { return g.body().Version() }

// Plain reports whether every tile is Open. It takes constant time, except in a stack.
func (g *Grid) Plain() bool {
	if g.Floors() > 1 {
		return g.Floor(0).Plain()
	}
	return g.body().Plain()
}

// Free reports whether p is on the map and not in a wall.
func (g *Grid) Free(p Point) bool { return !g.upstairs(p) && g.body().Free(p) }

// Visible reports whether the line between two points touches no wall, with the points rounded down
// to 1/65536 of a tile. It is symmetric. A line exactly through a corner is blocked only when the
// tiles on both sides of it are walls.
func (g *Grid) Visible(a, b Point) bool { return !g.upstairs(a) && g.body().Visible(a, b) }

// Clear reports whether a walker can go straight from one point to another. It is Visible, except
// that a wall on either side of an exact corner blocks.
func (g *Grid) Clear(a, b Point) bool { return !g.upstairs(a) && g.body().Clear(a, b) }

// Slide moves a walker from one point toward another, and reports whether a wall or the edge of the
// map got in the way. The walker keeps the part of its motion that runs along the wall, and is put
// round a corner that it only grazes. One that stands in a wall may leave it for an open tile.
func (g *Grid) Slide(from, to Point) (end Point, bumped bool) {
	if g.Floors() == 1 {
		return g.body().Slide(from, to)
	}
	end, bumped = g.body().Slide(from, to)
	if g.upstairs(from) || !g.body().OnFloor(end) {
		return from, true
	}
	return end, bumped
}

// Connected reports whether a path joins two points. It takes constant time.
func (g *Grid) Connected(a, b Point) bool { return !g.upstairs(a) && g.body().Connected(a, b) }
