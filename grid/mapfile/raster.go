package mapfile

import (
	"image"
	"math"
	"slices"
)

// cover visits each run of cells within clip that a shape, in tiles, reaches into. It gives the work done.
//
// People draw a pixel or two over a tile's edge, so a shape must pass a margin to count. The margin is less
// for a thin shape, so that no wall is lost or left with a gap.
func (s shape) cover(clip image.Rectangle, visit func(y, x0, x1 int)) (work int) {
	if len(s.outline) == 0 {
		return 0
	}
	margin := min(1.0/8, s.thickness()/4)
	top, bottom := math.Inf(1), math.Inf(-1)
	for _, v := range s.outline {
		top, bottom = min(top, v.y), max(bottom, v.y)
	}
	var crossings []float64
	firstRow, endRow := reach(top, bottom, margin, clip.Min.Y, clip.Max.Y)
	for y := firstRow; y < endRow && work <= maxWork; y++ {
		run := func(left, right float64) {
			if x0, x1 := reach(left, right, margin, clip.Min.X, clip.Max.X); x0 < x1 {
				visit(y, x0, x1)
				work += (x1 - x0) / 16
			}
		}
		upper, middle, lower := float64(y)+margin, float64(y)+0.5, float64(y+1)-margin
		crossings = crossings[:0]
		for a, b := range s.edges {
			work++
			if a.y > b.y {
				a, b = b, a
			}
			across := func(y float64) float64 { return a.x + float64((b.x-a.x)*((y-a.y)/(b.y-a.y))) }
			switch {
			case a.y == b.y && a.y >= upper && a.y < lower:
				run(min(a.x, b.x), max(a.x, b.x))
			case a.y < lower && b.y > upper:
				from, to := across(max(a.y, upper)), across(min(b.y, lower))
				run(min(from, to), max(from, to))
			}
			if s.form != polyline && a.y <= middle && b.y > middle {
				crossings = append(crossings, across(middle))
			}
		}
		slices.Sort(crossings)
		for i := 0; i+1 < len(crossings); i += 2 {
			run(crossings[i], crossings[i+1])
		}
	}
	return work + len(s.outline)
}

// reach is the range of cells on one axis, within bounds, that a span passes the margin of. A line on the
// border of two cells takes the second.
func reach(from, to, margin float64, least, most int) (first, end int) {
	low, high := math.Floor(from+margin), math.Ceil(to-margin)
	if margin == 0 {
		high = max(high, low+1)
	}
	within := func(v float64) int { return int(min(max(v, float64(least)), float64(most))) }
	return within(low), within(high)
}

func (s shape) edges(yield func(a, b vector) bool) {
	for i, a := range s.outline {
		if i+1 == len(s.outline) && s.form == polyline || !yield(a, s.outline[(i+1)%len(s.outline)]) {
			return
		}
	}
}

// thickness is twice the area over the perimeter, which for a long strip is its width.
func (s shape) thickness() float64 {
	var twiceArea, perimeter float64
	for a, b := range s.edges {
		side := b.minus(a).times(b.minus(a))
		twiceArea += float64(a.x*b.y) - float64(b.x*a.y)
		perimeter += math.Sqrt(side.x + side.y)
	}
	if s.form == polyline || perimeter == 0 {
		return 0
	}
	return math.Abs(twiceArea) / perimeter
}
