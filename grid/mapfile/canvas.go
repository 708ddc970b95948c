package mapfile

import (
	"image"
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// canvas is a Tiled map's grid while its layers are painted on it, bottom first.
type canvas struct {
	area  image.Rectangle // of all the layers
	used  image.Rectangle // the map's stated size, and every cell that holds a tile
	costs []grid.Cost
}

func newCanvas(stated image.Rectangle, layers []layer) (*canvas, error) {
	c, cells := &canvas{area: stated, used: stated}, 0
	for _, layer := range layers {
		for _, b := range layer.blocks {
			c.area = c.area.Union(b.area)
			if err := tiles.CheckSize(c.area.Dx(), c.area.Dy()); err != nil {
				return nil, b.data.errorf("%w", err)
			}
			cells += b.area.Dx() * b.area.Dy()
			if cells > maxCells {
				return nil, b.data.errorf("over the limit of %d cells in all layers", maxCells)
			}
		}
	}
	c.costs = slices.Repeat([]grid.Cost{grid.Open}, c.area.Dx()*c.area.Dy())
	return c, nil
}

func (c *canvas) at(p image.Point) *grid.Cost {
	return &c.costs[(p.Y-c.area.Min.Y)*c.area.Dx()+p.X-c.area.Min.X]
}

// paint lays one block on the canvas. A wall stays a wall, whatever is painted over it.
func (c *canvas) paint(cells *cellReader, l *layer, b block, sets *tilesets) error {
	var last uint32
	cost := noCost
	return cells.each(l.format, b, func(p image.Point, id uint32) error {
		id &^= flipFlags
		if id != last {
			last, cost = id, l.costOf(id, sets)
			if cost > tiles.Dearest {
				return b.data.errorf("the tile at %d, %d would cost %d, its place in its tileset, but the most is %d", p.X, p.Y, cost, tiles.Dearest)
			}
		}
		if !p.In(c.used) {
			c.used = c.used.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
		if cell := c.at(p); cost != noCost && *cell != grid.Wall {
			*cell = grid.Cost(cost)
		}
		return nil
	})
}

func (c *canvas) hasWall() bool { return slices.Contains(c.costs, grid.Wall) }
