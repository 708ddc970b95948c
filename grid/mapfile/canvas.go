package mapfile

import (
	"image"
	"slices"

	"github.com/throng/throng/grid"
)

// noCost is the cost of a tile that says nothing about its cell.
const noCost = -1

// offCanvas is the index of a cell that the canvas does not have.
const offCanvas = -1

// ground is what a tile, a layer or an object says of the cells under it, other than that they are walls.
type ground struct {
	cost    int
	terrain terrain
}

var noGround = ground{cost: noCost}

// canvas is a level's floors while its layers are painted on them, bottom first.
type canvas struct {
	// area is that of each floor, and starts at (0, 0).
	area     image.Rectangle
	floors   int
	costs    []grid.Cost
	terrains []terrain // nil until there is one
	// inside has the cells that are in some level, where not all are. The rest are walls.
	inside  cellSet
	sources []*wallSource
	budget
}

func newCanvas(size image.Point, floors int) *canvas {
	return &canvas{area: image.Rectangle{Max: size}, floors: floors, costs: slices.Repeat([]grid.Cost{grid.Open}, size.X*size.Y*floors)}
}

func (c *canvas) index(floor int, p image.Point) int {
	if !p.In(c.area) {
		return offCanvas
	}
	return (floor*c.area.Dy()+p.Y)*c.area.Dx() + p.X
}

// eachRow visits the range of indices of each row of a rectangle, as far as it is on the canvas.
func (c *canvas) eachRow(floor int, cells image.Rectangle, visit func(first, end int)) {
	cells = cells.Intersect(c.area)
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		first := c.index(floor, image.Pt(cells.Min.X, y))
		visit(first, first+cells.Dx())
	}
}

// paint lays a cost, a terrain or both over what some cells had.
func (c *canvas) paint(floor int, cells image.Rectangle, g ground) {
	if g == noGround {
		return
	}
	if c.terrains == nil && g.terrain > noTerrain {
		c.terrains = make([]terrain, len(c.costs))
	}
	c.eachRow(floor, cells, func(first, end int) {
		for i := first; i < end; i++ {
			if g.cost != noCost {
				c.costs[i] = grid.Cost(g.cost)
			}
			if g.terrain != noTerrain && c.terrains != nil {
				c.terrains[i] = g.terrain
			}
		}
	})
}

// paintShape lays a terrain on all that a shape covers. The caller checks the budget.
func (c *canvas) paintShape(floor int, s shape, t terrain) {
	if t == noTerrain {
		return
	}
	covered := s.cover(c.area, &c.budget)
	for _, thin := range covered.slivers {
		covered.runs = append(covered.runs, cellAt(thin.at))
	}
	for _, run := range covered.runs {
		c.paint(floor, run, ground{noCost, t})
		c.work += run.Dx() / 16
	}
}

// level makes the level, with the walls over the ground. at is the place of a fault of the whole map.
func (c *canvas) level(k *marker, at *element) (*Level, error) {
	walls, counts, err := c.settleWalls(k, at)
	if err != nil {
		return nil, err
	}
	tiles, err := c.grid(walls, k.options)
	if err != nil {
		return nil, at.errorf("%w", err)
	}
	for i := range counts {
		counts[i].File = at.src.name
	}
	return &Level{Grid: tiles, Walls: counts, linkNames: k.options.Links}, nil
}

// grid stacks the floors, if there are several.
func (c *canvas) grid(walls cellSet, o Options) (_ *grid.Grid, err error) {
	floors := make([]*grid.Grid, c.floors)
	for n := range floors {
		if floors[n], err = c.floor(n, walls, o); err != nil {
			return nil, err
		}
	}
	if c.floors == 1 {
		return floors[0], nil
	}
	return grid.Stack(floors...)
}

func (c *canvas) floor(n int, walls cellSet, o Options) (*grid.Grid, error) {
	g, err := grid.FromFunc(c.area.Dx(), c.area.Dy(), func(x, y int) grid.Cost {
		if i := c.index(n, image.Pt(x, y)); !walls.has(i) && (c.inside == nil || c.inside.has(i)) {
			return c.costs[i]
		}
		return grid.Wall
	})
	for y := 0; y < c.area.Dy() && c.terrains != nil; y++ {
		for x := 0; x < c.area.Dx() && err == nil; x++ {
			if t := c.terrains[c.index(n, image.Pt(x, y))]; t > noTerrain {
				err = g.SetTerrain(x, y, o.Terrains[t-1])
			}
		}
	}
	return g, err
}

// budget counts the work on objects and shapes against its limit.
type budget struct{ work int }

func (b *budget) spend(at *element, work int) error {
	b.work += work
	if b.work > maxWork {
		return at.errorf("the map's objects and shapes are too many or too large: over the limit of %d steps", maxWork)
	}
	return nil
}
