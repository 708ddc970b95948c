package throng

import (
	"fmt"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/save/journal"
)

// Grid returns a copy of the map as it is now, with all its floors. Its own tiles are those of floor 0.
func (e *Engine) Grid() *grid.Grid { return (*grid.Grid)(e.sim.World.Grid.Clone()) }

// Tile is the cost of a tile, by its column and row: see [Engine.TileAt]. Off the map it is a wall.
func (e *Engine) Tile(x, y int) grid.Cost { return e.only().Tile(x, y) }

// SetTile makes a tile a wall or plain ground, with no terrain. Paths, regions and sight follow. A tile off the map is refused.
// One under a building stays a wall, and takes the cost when the building has gone.
func (e *Engine) SetTile(x, y int, cost grid.Cost) bool { return e.only().SetTile(x, y, cost) }

// Terrain is the name of a tile's terrain, or "" for plain ground and off the map.
func (e *Engine) Terrain(x, y int) string { return e.only().Terrain(x, y) }

// SetTerrain gives a tile a terrain of the config, or with "" none. It opens no wall. With seconds above 0 it lays
// the terrain over the ground for that long, and the ground then returns.
func (e *Engine) SetTerrain(x, y int, terrain string, seconds float32) error {
	return e.only().SetTerrain(x, y, terrain, seconds)
}

// Size is the width and the height of the floor, in tiles. Both are 0 if the map has no such floor.
func (f Floor) Size() (w, h int) {
	if !f.e.sim.World.Floors.Has(f.n) {
		return 0, 0
	}
	size := f.e.sim.World.Grid.FloorBox(f.n).Size()
	return size.Width, size.Height
}

// onPlane finds a tile of the floor on the plane. For any other it gives one that is off that.
func (f Floor) onPlane(x, y int) (column, row int, ok bool) {
	if width, height := f.Size(); x < 0 || x >= width || y < 0 || y >= height {
		return -1, -1, false
	}
	origin := f.e.sim.World.Floors.Origin(f.n)
	return x + int(origin.X), y + int(origin.Y), true
}

// Tile is [Engine.Tile] on the floor.
func (f Floor) Tile(x, y int) grid.Cost {
	x, y, _ = f.onPlane(x, y)
	return grid.Cost(f.e.sim.World.Grid.At(x, y))
}

// SetTile is [Engine.SetTile] on the floor.
func (f Floor) SetTile(x, y int, cost grid.Cost) bool {
	x, y, ok := f.onPlane(x, y)
	return ok && f.e.submit(journal.Input{Op: journal.OpTile, At: Point{X: float32(x), Y: float32(y)}, Word: uint32(cost)})
}

// Terrain is [Engine.Terrain] on the floor.
func (f Floor) Terrain(x, y int) string {
	x, y, _ = f.onPlane(x, y)
	plane := f.e.sim.World.Grid
	return plane.TerrainName(plane.Terrain(x, y))
}

// SetTerrain is [Engine.SetTerrain] on the floor.
func (f Floor) SetTerrain(x, y int, terrain string, seconds float32) error {
	e := f.e
	column, row, ok := f.onPlane(x, y)
	switch width, height := f.Size(); {
	case width == 0:
		return f.missing()
	case !ok:
		return fmt.Errorf("throng: tile (%d, %d) is off the map, which is %d x %d", x, y, width, height)
	case terrain != "" && !slices.ContainsFunc(e.sim.Program.Config.Terrains, func(t defs.Terrain) bool { return t.Name == terrain }):
		return fmt.Errorf("throng: the config has no terrain %q", terrain)
	case !fmath.Finite(seconds) || seconds < 0:
		return fmt.Errorf("throng: a terrain cannot last %v seconds", seconds)
	}
	e.submit(journal.Input{Op: journal.OpTile, On: true, At: Point{X: float32(column), Y: float32(row)}, Label: e.labels.Add(terrain), Value: NumberValue(seconds)})
	return nil
}
