package reference

import (
	"iter"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

const cellSide = 8

// cells is a spatial hash. An entry keeps its own copy of the position, so that a search follows a
// pointer only for what is in range.
type cells[T any] struct {
	columns, rows int
	lists         [][]entry[T]
	// fullest is the most entries that a cell has ever held.
	fullest int
}

type entry[T any] struct {
	at   grid.Point
	item T
}

func newCells[T any](g *grid.Grid) cells[T] {
	width, height := g.Size()
	c := cells[T]{columns: width/cellSide + 1, rows: height/cellSide + 1}
	c.lists = make([][]entry[T], c.columns*c.rows)
	return c
}

func cellAt(v float32, count int) int { return int(fmath.Clamp(v/cellSide, 0, float32(count-1))) }

func (c *cells[T]) index(p grid.Point) int {
	return cellAt(p.Y, c.rows)*c.columns + cellAt(p.X, c.columns)
}

// add returns the item's cell, and its slot there.
func (c *cells[T]) add(p grid.Point, item T) (cell, slot int) {
	cell = c.index(p)
	c.lists[cell] = append(c.lists[cell], entry[T]{p, item})
	c.fullest = max(c.fullest, len(c.lists[cell]))
	return cell, len(c.lists[cell]) - 1
}

// remove fills a slot with the cell's last item, which it returns.
func (c *cells[T]) remove(cell, slot int) (moved T) {
	list := c.lists[cell]
	list[slot] = list[len(list)-1]
	c.lists[cell] = list[:len(list)-1]
	return list[slot].item
}

// within yields the items at most radius from p, each with its squared distance.
func (c *cells[T]) within(p grid.Point, radius float32) iter.Seq2[T, float32] {
	return func(yield func(T, float32) bool) {
		// The margin covers the rounding of a distance that is exactly the radius.
		reach2, wide := fmath.Reach2(radius), radius+0.01
		left, right := cellAt(p.X-wide, c.columns), cellAt(p.X+wide, c.columns)
		for y, bottom := cellAt(p.Y-wide, c.rows), cellAt(p.Y+wide, c.rows); y <= bottom; y++ {
			for x := left; x <= right; x++ {
				for _, e := range c.lists[y*c.columns+x] {
					if d2 := distance2(p, e.at); d2 <= reach2 && !yield(e.item, d2) {
						return
					}
				}
			}
		}
	}
}
