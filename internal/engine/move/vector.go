package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

func length(v grid.Point) float32 { return fmath.Distance(0, 0, v.X, v.Y) }

func dot(a, b grid.Point) float32 { return fmath.Add(fmath.Mul(a.X, b.X), fmath.Mul(a.Y, b.Y)) }

// cross is positive if b lies to the right of a.
func cross(a, b grid.Point) float32 { return fmath.Sub(fmath.Mul(a.X, b.Y), fmath.Mul(a.Y, b.X)) }

func scaled(v grid.Point, by float32) grid.Point {
	return grid.Point{X: fmath.Mul(v.X, by), Y: fmath.Mul(v.Y, by)}
}

func between(from, to grid.Point) grid.Point {
	return grid.Point{X: fmath.Sub(to.X, from.X), Y: fmath.Sub(to.Y, from.Y)}
}

// unit leaves a zero vector as it is.
func unit(v grid.Point) grid.Point {
	x, y := fmath.Unit(v.X, v.Y)
	return grid.Point{X: x, Y: y}
}
