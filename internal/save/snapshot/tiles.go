package snapshot

import (
	"bytes"
	"errors"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/save/wire"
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
	if c.source == g && c.version == g.Version() {
		return c.tiles
	}
	width, height := g.Size()
	*c = tileCache{tiles{width, height, make([]byte, (width*height+7)/8), nil}, g, g.Version()}
	for y := 0; y < height && !g.Plain(); y++ {
		for x := range width {
			switch n, cost := y*width+x, g.At(x, y); cost {
			case grid.Open:
			case grid.Wall:
				c.walls[n/8] |= 1 << (n % 8)
			default:
				if c.costs == nil {
					c.costs = bytes.Repeat([]byte{byte(grid.Open)}, width*height)
				}
				c.costs[n] = byte(cost)
			}
		}
	}
	return c.tiles
}

// grid returns a grid of some tiles, which is the running one if that has them.
func (c *tileCache) grid(t tiles, running *grid.Grid) (*grid.Grid, error) {
	if have := c.of(running); have.width == t.width && have.height == t.height && bytes.Equal(have.walls, t.walls) && bytes.Equal(have.costs, t.costs) {
		return running, nil
	}
	area := min(t.width, grid.MaxSide) * min(t.height, grid.MaxSide)
	if len(t.walls) != (area+7)/8 || len(t.costs) != 0 && len(t.costs) != area {
		return nil, errors.New("the map's tiles do not match its size")
	}
	return grid.FromFunc(t.width, t.height, func(x, y int) grid.Cost {
		switch n := y*t.width + x; {
		case t.walls[n/8]>>(n%8)&1 != 0:
			return grid.Wall
		case len(t.costs) > 0:
			return grid.Cost(t.costs[n])
		}
		return grid.Open
	})
}
