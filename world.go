package throng

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/save/journal"
	"github.com/throng/throng/internal/space/units"
)

// Grid returns a copy of the map as it is now.
func (e *Engine) Grid() *grid.Grid { return e.sim.World.Grid.Clone() }

// Tile is the cost of a tile, by its column and row: see [Engine.TileAt]. Off the map it is a wall.
func (e *Engine) Tile(x, y int) grid.Cost { return e.sim.World.Grid.At(x, y) }

// SetTile makes a tile a wall or plain ground, with no terrain. Paths, regions and sight follow. A tile off the map is refused.
// One under a building stays a wall, and takes the cost when the building has gone.
func (e *Engine) SetTile(x, y int, cost grid.Cost) bool {
	width, height := e.sim.World.Grid.Size()
	return x >= 0 && x < width && y >= 0 && y < height && e.submit(journal.Input{Op: journal.OpTile, At: Point{X: float32(x), Y: float32(y)}, Word: uint32(cost)})
}

// Terrain is the name of a tile's terrain, or "" for plain ground and off the map.
func (e *Engine) Terrain(x, y int) string { return e.sim.World.Grid.Terrain(x, y) }

// SetTerrain gives a tile a terrain of the config, or with "" none. It opens no wall. With seconds above 0 it lays
// the terrain over the ground for that long, and the ground then returns.
func (e *Engine) SetTerrain(x, y int, terrain string, seconds float32) error {
	switch width, height := e.sim.World.Grid.Size(); {
	case x < 0 || x >= width || y < 0 || y >= height:
		return fmt.Errorf("throng: tile (%d, %d) is off the map, which is %d x %d", x, y, width, height)
	case terrain != "" && !slices.ContainsFunc(e.sim.Program.Config.Terrains, func(t defs.Terrain) bool { return t.Name == terrain }):
		return fmt.Errorf("throng: the config has no terrain %q", terrain)
	case !fmath.Finite(seconds) || seconds < 0:
		return fmt.Errorf("throng: a terrain cannot last %v seconds", seconds)
	}
	e.submit(journal.Input{Op: journal.OpTile, On: true, At: Point{X: float32(x), Y: float32(y)}, Label: e.labels.Add(terrain), Value: NumberValue(seconds)})
	return nil
}

// DetailBand slows the agents that are farther than Beyond from every point of interest.
type DetailBand struct {
	Beyond float32
	// Every runs them on one tick in this many, up to 256, with longer steps. 0 puts them to sleep.
	Every int
}

// SetDetail sets the points of interest, such as players and cameras, and how agents far from them
// slow down. With no bands all run on every tick. An event wakes an agent for a tick. Waits and
// cooldowns are deadlines, so they end on the first tick that the agent runs once they are over.
func (e *Engine) SetDetail(interests []Point, bands []DetailBand) error {
	if n := slices.IndexFunc(interests, notFinite); n >= 0 {
		return fmt.Errorf("throng: point of interest %d is %v", n, interests[n])
	}
	for n, band := range bands {
		if !fmath.Finite(band.Beyond) || band.Every < 0 || band.Every > 256 {
			return fmt.Errorf("throng: detail band %d is %+v; Beyond must be finite, and Every from 0 to 256", n, band)
		}
	}
	if e.direct() {
		fillDetail(&e.sim.Detail, e.units(), interests, bands)
		return nil
	}
	var detail sim.Detail
	fillDetail(&detail, e.units(), interests, bands)
	e.submit(journal.Input{Op: journal.OpDetail, Bulk: &journal.Bulk{Points: detail.Points, Bands: detail.Bands}})
	return nil
}

// fillDetail reuses the room that d has, so that a call on every frame does not allocate.
func fillDetail(d *sim.Detail, u units.Units, interests []Point, bands []DetailBand) {
	d.Points, d.Bands = u.AppendPlacesIn(d.Points[:0], interests), d.Bands[:0]
	for _, band := range bands {
		d.Bands = append(d.Bands, sim.Band{Beyond: u.LengthIn(band.Beyond), Every: uint32(band.Every)})
	}
	slices.SortStableFunc(d.Bands, func(a, b sim.Band) int { return cmp.Compare(a.Beyond, b.Beyond) })
}
