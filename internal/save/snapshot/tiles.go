package snapshot

import (
	"bytes"
	"errors"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/save/wire"
	"github.com/throng/throng/internal/space/nav"
	space "github.com/throng/throng/internal/space/tiles"
)

// tiles is a map: a bit for each tile, set for a wall, and a byte for each if any open tile is dear.
type tiles struct {
	width, height int
	walls, costs  []byte
}

func (t *tiles) code(c *wire.Coder) {
	wire.Int(c, &t.width)
	wire.Int(c, &t.height)
	c.Bytes(&t.walls)
	c.Bytes(&t.costs)
}

// tileCache holds the tiles of one version of one grid.
type tileCache struct {
	tiles
	source  *grid.Grid
	version uint32
}

func (c *tileCache) of(g *grid.Grid) tiles {
	if c.source != g || c.version != g.Version() {
		width, height := g.Size()
		m := (*space.Map)(g)
		*c = tileCache{tiles{width, height, m.PackWalls(), m.PackCosts()}, g, g.Version()}
	}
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

// ground returns a ground with some tiles. If the running one has nearly those, it is changed to have
// them, which is far cheaper than a new one. undo then changes it back.
func (c *tileCache) ground(t tiles, running *nav.Ground) (g *nav.Ground, undo func(), err error) {
	area := min(t.width, grid.MaxSide) * min(t.height, grid.MaxSide)
	if len(t.walls) != (area+7)/8 || len(t.costs) != 0 && len(t.costs) != area {
		return nil, nil, errors.New("the map's tiles do not match its size")
	}
	have := c.of(running.Grid)
	if changed, few := differences(&have, &t); few {
		take := func(from *tiles) {
			for _, n := range changed {
				running.Set(n%t.width, n/t.width, from.at(n))
			}
		}
		take(&t)
		return running, func() { take(&have) }, nil
	}
	fresh, err := grid.FromFunc(t.width, t.height, func(x, y int) grid.Cost { return t.at(y*t.width + x) })
	if err != nil {
		return nil, nil, err
	}
	return nav.NewGround(fresh), func() {}, nil
}

// differences lists the tiles in which two maps differ, unless they are too many to change one by one.
func differences(a, b *tiles) (changed []int, few bool) {
	const run = 512 // tiles that are compared at once
	if a.width != b.width || a.height != b.height {
		return nil, false
	}
	area := a.width * a.height
	for first := 0; first < area; first += run {
		end := min(first+run, area)
		if bytes.Equal(a.walls[first/8:(end+7)/8], b.walls[first/8:(end+7)/8]) && len(a.costs) == len(b.costs) &&
			(len(a.costs) == 0 || bytes.Equal(a.costs[first:end], b.costs[first:end])) {
			continue
		}
		for n := first; n < end; n++ {
			if a.at(n) != b.at(n) {
				changed = append(changed, n)
			}
		}
		if len(changed) > 64+area/256 {
			return nil, false
		}
	}
	return changed, true
}
