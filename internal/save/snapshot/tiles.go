package snapshot

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/save/wire"
	"github.com/throng/throng/internal/space/nav"
	space "github.com/throng/throng/internal/space/tiles"
)

// tiles is a map: a bit for each tile, set for a wall, and a byte for each if any open tile is dear. If any has a
// terrain, two more bytes for each count into the names, from 1.
type tiles struct {
	width, height         int
	walls, costs, terrain []byte
	names                 []string
	// floors is empty for a map that has one.
	floors []space.Size
}

func (t *tiles) code(c *wire.Coder) {
	wire.Int(c, &t.width)
	wire.Int(c, &t.height)
	c.Bytes(&t.walls)
	c.Bytes(&t.costs)
	if c.Version >= 3 {
		wire.List(c, &t.names, c.String)
		c.Bytes(&t.terrain)
		wire.List(c, &t.floors, func(size *space.Size) {
			wire.Int(c, &size.Width)
			wire.Int(c, &size.Height)
		})
	}
}

// tileCache holds the tiles of one version of one grid.
type tileCache struct {
	tiles
	source  *space.Map
	version uint32
}

func (c *tileCache) of(g *space.Map) tiles {
	if c.source != g || c.version != g.Version() {
		width, height := g.Size()
		*c = tileCache{tiles{width, height, g.PackWalls(), g.PackCosts(), g.PackTerrain(), nil, g.Floors().Sizes()}, g, g.Version()}
	}
	c.names = g.TerrainNames()
	return c.tiles
}

// at is the cost of the nth tile, in reading order.
func (t *tiles) at(n int) grid.Cost {
	switch {
	case t.walls[n/8]>>(n%8)&1 != 0:
		return grid.Wall
	case len(t.costs) > 0:
		return grid.Cost(t.costs[n])
	}
	return grid.Open
}

func (t *tiles) terrainAt(n int) space.TerrainID {
	if len(t.terrain) == 0 {
		return space.NoTerrain
	}
	return space.TerrainID(binary.LittleEndian.Uint16(t.terrain[2*n:]))
}

// check refuses tiles that are no map.
func (t *tiles) check() error {
	area := min(t.width, grid.MaxSide) * min(t.height, grid.MaxSide)
	if len(t.walls) != (area+7)/8 || len(t.costs) != 0 && len(t.costs) != area || len(t.terrain) != 0 && len(t.terrain) != 2*area {
		return errors.New("the map's tiles do not match its size")
	}
	for n := range len(t.terrain) / 2 {
		if int(t.terrainAt(n)) > len(t.names) {
			return errors.New("a tile's terrain has no name")
		}
	}
	return nil
}

// grid makes the map.
func (t *tiles) grid() (*grid.Grid, error) {
	g, err := grid.FromFunc(t.width, t.height, func(x, y int) grid.Cost { return t.at(y*t.width + x) })
	if err != nil {
		return nil, err
	}
	m := (*space.Map)(g)
	if err := m.Divide(t.floors); err != nil {
		return nil, err
	}
	for n, name := range t.names {
		if id, err := m.TerrainNamed(name); err != nil || int(id) != n+1 {
			return nil, errors.New("the names of its terrains are empty, repeated or too many")
		}
	}
	for n := range len(t.terrain) / 2 {
		m.SetTerrain(n%t.width, n/t.width, t.terrainAt(n))
	}
	return g, nil
}

// ground returns a ground with some tiles. If the running one has nearly those, it is changed to have
// them, which is far cheaper than a new one. undo then changes it back.
func (c *tileCache) ground(t tiles, running *nav.Ground) (g *nav.Ground, undo func(), err error) {
	if err := t.check(); err != nil {
		return nil, nil, err
	}
	have := c.of((*space.Map)(running.Grid))
	if changed, few := differences(&have, &t); few {
		take := func(from *tiles) {
			for _, n := range changed {
				running.Set(n%t.width, n/t.width, from.at(n))
				running.SetTerrain(n%t.width, n/t.width, from.terrainAt(n))
			}
		}
		take(&t)
		return running, func() { take(&have) }, nil
	}
	fresh, err := t.grid()
	if err != nil {
		return nil, nil, err
	}
	return nav.NewGround(fresh), func() {}, nil
}

// differences lists the tiles in which two maps differ, unless they are too many to change one by one.
func differences(a, b *tiles) (changed []int, few bool) {
	const run = 512 // tiles that are compared at once
	if a.width != b.width || a.height != b.height || !slices.Equal(a.names, b.names) || !slices.Equal(a.floors, b.floors) {
		return nil, false
	}
	area := a.width * a.height
	for first := 0; first < area; first += run {
		end := min(first+run, area)
		if bytes.Equal(a.walls[first/8:(end+7)/8], b.walls[first/8:(end+7)/8]) && same(a.costs, b.costs, first, end) && same(a.terrain, b.terrain, 2*first, 2*end) {
			continue
		}
		for n := first; n < end; n++ {
			if a.at(n) != b.at(n) || a.terrainAt(n) != b.terrainAt(n) {
				changed = append(changed, n)
			}
		}
		if len(changed) > 64+area/256 {
			return nil, false
		}
	}
	return changed, true
}

// same reports whether two layers are both empty, or agree in a run of bytes.
func same(a, b []byte, first, end int) bool {
	return len(a) == len(b) && (len(a) == 0 || bytes.Equal(a[first:end], b[first:end]))
}

// Floors is the number of floors of the snapshot's map.
func (f *File) Floors() int { return max(len(f.im.tiles.floors), 1) }
