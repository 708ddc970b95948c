package mapfile

import (
	"cmp"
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

func (l *loader) readTiled(src *source, o Options) (*grid.Grid, error) {
	root, err := l.parse(src)
	if err != nil {
		return nil, err
	}
	if root.name != "map" || root.get("orientation") == "" {
		return nil, root.errorf("this is not a Tiled map, which is a map element or object with an orientation")
	}
	if kind := root.get("orientation"); !oneOf(kind, []string{"orthogonal"}) {
		return nil, root.errorf("the map is %s, but only orthogonal maps, of square tiles, are supported", quote(kind))
	}
	stated, err := bounds(root)
	if err != nil {
		return nil, err
	}
	layers, err := readLayers(root, stated, o)
	if err != nil {
		return nil, err
	}
	c, err := newCanvas(stated, layers)
	if err != nil {
		return nil, err
	}
	sets, err := l.readTilesets(root, o)
	if err != nil {
		return nil, err
	}
	if o.CostProperty != "" && !sets.costed && !slices.ContainsFunc(layers, func(l layer) bool { return l.cost != noCost }) {
		return nil, root.errorf("no tile or layer has the property %s", quote(o.CostProperty))
	}
	var cells cellReader
	defer cells.close()
	for _, layer := range layers {
		for _, b := range layer.blocks {
			if err := c.paint(&cells, &layer, b, sets); err != nil {
				return nil, err
			}
		}
	}
	return grid.FromFunc(c.used.Dx(), c.used.Dy(), func(x, y int) grid.Cost { return *c.at(c.used.Min.Add(image.Pt(x, y))) })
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
	const flipFlags = 0xf << 28
	var last uint32
	cost, next := noCost, b.area.Min
	return cells.read(l.format, b, func(id uint32) error {
		p := next
		next.X++
		if next.X == b.area.Max.X {
			next = image.Pt(b.area.Min.X, p.Y+1)
		}
		id &^= flipFlags
		if id == 0 {
			return nil
		}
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

// bounds reads the width and height of an element, and the position too if it is a chunk.
func bounds(e *element) (image.Rectangle, error) {
	const farthest = 1 << 24
	w, errW := e.whole("width", 1, grid.MaxSide)
	h, errH := e.whole("height", 1, grid.MaxSide)
	if e.name != "chunk" {
		return image.Rect(0, 0, w, h), cmp.Or(errW, errH)
	}
	x, errX := e.whole("x", -farthest, farthest)
	y, errY := e.whole("y", -farthest, farthest)
	return image.Rect(x, y, x+w, y+h), cmp.Or(errW, errH, errX, errY)
}
