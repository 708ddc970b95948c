package formation

import (
	"math"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

// Shape is the outline of a formation.
type Shape uint8

// The shapes.
const (
	Box Shape = iota
	Line
	Column
	Wedge
)

// width is how many stand in a full rank, counted from the front, of a group of some size.
func (s Shape) width(rank, size int) int {
	switch s {
	case Line:
		return size
	case Column:
		return 1
	case Wedge:
		return rank + 1
	}
	return int(math.Ceil(math.Sqrt(float64(size))))
}

// frame is a lattice of ranks and files. Its origin is the first slot of the front rank.
type frame struct {
	origin grid.Point
	// front has a length of 1.
	front grid.Point
	gap   float32
}

// point is the place that is some files to the side of the origin, and some ranks behind it.
func (f frame) point(file, rank float32) grid.Point {
	across, back := float32(file*f.gap), float32(rank*f.gap)
	return grid.Point{
		X: f.origin.X - float32(across*f.front.Y) - float32(back*f.front.X),
		Y: f.origin.Y + float32(across*f.front.X) - float32(back*f.front.Y),
	}
}

// locate is the inverse of point.
func (f frame) locate(p grid.Point) (file, rank float32) {
	d := offset(f.origin, p)
	return (float32(d.Y*f.front.X) - float32(d.X*f.front.Y)) / f.gap, -(float32(d.X*f.front.X) + float32(d.Y*f.front.Y)) / f.gap
}

// layOut gives the slots of a shape whose outline is centred on a place. Each rank is centred too.
func layOut(shape Shape, size int, centre, front grid.Point, gap float32) (frame, []grid.Point) {
	var ranks []int
	for left := size; left > 0; left -= ranks[len(ranks)-1] {
		ranks = append(ranks, min(shape.width(len(ranks), size), left))
	}
	f := frame{centre, front, gap}
	slots := make([]grid.Point, 0, size)
	for rank, width := range ranks {
		for file := range width {
			slots = append(slots, f.point(fromMiddle(file, width), fromMiddle(rank, len(ranks))))
		}
	}
	f.origin = slots[0]
	return f, slots
}

func fromMiddle(n, count int) float32 { return float32(float32(2*n-count+1) / 2) }

func offset(from, to grid.Point) grid.Point { return grid.Point{X: to.X - from.X, Y: to.Y - from.Y} }

// unit takes any finite vector that is not zero.
func unit(v grid.Point) grid.Point {
	longer := max(fmath.Abs(v.X), fmath.Abs(v.Y))
	x, y := v.X/longer, v.Y/longer
	length := fmath.Distance(0, 0, x, y)
	return grid.Point{X: x / length, Y: y / length}
}

func centroid(points []grid.Point) grid.Point {
	var x, y float64
	for _, p := range points {
		x, y = x+float64(p.X), y+float64(p.Y)
	}
	return grid.Point{X: float32(x / float64(len(points))), Y: float32(y / float64(len(points)))}
}
