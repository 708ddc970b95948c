package grid

import (
	"fmt"

	"github.com/throng/throng/internal/space/tiles"
)

// MaxFloors is the most floors that a grid can have.
const MaxFloors = tiles.MaxFloors

// Stack returns a grid whose floors are copies of some others, floor 0 first. They may differ in size, and one that
// has several floors gives them all. Side by side and 32 tiles apart, they must fit in a square of MaxSide.
//
// Its own tiles are those of floor 0. To read another floor or to change it, take a [Grid.Floor], and stack the floors again.
func Stack(floors ...*Grid) (*Grid, error) {
	maps := make([]*tiles.Map, len(floors))
	for n, g := range floors {
		if g == nil {
			return nil, fmt.Errorf("floor %d is nil", n)
		}
		maps[n] = g.body()
	}
	m, err := tiles.Stack(maps)
	return (*Grid)(m), err
}

// Floors is the number of floors, which is 1 unless the grid is a stack.
func (g *Grid) Floors() int { return g.body().Floors().Count() }

// Floor returns a copy of one floor, as a grid of its own. It panics if there is no such floor.
func (g *Grid) Floor(n int) *Grid {
	if !g.body().Floors().Has(n) {
		panic(fmt.Sprintf("grid: there is no floor %d in a grid of %d", n, g.Floors()))
	}
	return (*Grid)(g.body().Floor(n))
}

// beyond reports whether the grid is a stack, and a tile is not one of its floor 0.
func (g *Grid) beyond(x, y int) bool {
	return g.body().Floors() != nil && !g.body().FloorBox(0).Has(x, y)
}

// upstairs reports whether a point is so far off floor 0 that the plane has another floor there. Walls part the two, so
// it is enough to ask this of one end of a line.
func (g *Grid) upstairs(p Point) bool { return g.body().Floors().Of(p) != 0 }
