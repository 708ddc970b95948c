package mapfile

import (
	"cmp"
	"image"
	"math"
	"slices"
)

// cover is the cells of a shape.
type cover struct {
	// runs are the cells whose centres it covers, in order of row and then of column.
	runs    []image.Rectangle
	slivers []sliver
}

// sliver is a part of a shape that passes between the centres of two cells. To leave no gap, one of
// the two must be a wall, and at is the nearer. A speck is a whole shape that passes between none.
type sliver struct {
	at     image.Point
	beside [2]image.Point
	speck  bool
}

// nudge moves outlines off the centres of cells, so that there are no ties: a shape covers a centre on its
// left or top edge, and not one on its right or bottom edge.
var nudge = vector{1.0 / (1 << 20), 1.0 / (1 << 22)}

func cellAt(p image.Point) image.Rectangle {
	return image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))}
}

// firstCentre is the first cell on an axis whose centre is not before a place, kept within bounds.
func firstCentre(v float64, least, most int) int {
	return int(min(max(math.Ceil(v-0.5), float64(least)), float64(most)))
}

// cover finds the cells of a shape that is in tiles. It may give some just outside clip, and stops early when over budget.
func (s shape) cover(clip image.Rectangle, b *budget) (c cover) {
	if len(s.outline) == 0 {
		return c
	}
	const steps = 4096 // to a tile, which hides the rounding of a rotation
	exact := s.moved(func(v vector) vector { return vector{math.Round(v.x*steps) / steps, math.Round(v.y*steps) / steps} })
	s = exact.moved(func(v vector) vector { return v.minus(nudge) })
	if s.form != polyline {
		c.runs = s.fill(clip.Inset(-2), b)
	}
	c.slivers = s.slivers(c, clip.Inset(-1), b)
	for _, v := range exact.outline {
		if s.form == polyline && v.x-math.Floor(v.x) == 0.5 && v.y-math.Floor(v.y) == 0.5 {
			c.slivers = append(c.slivers, sliver{at: v.cell(), beside: [2]image.Point{v.cell(), v.cell()}})
		}
	}
	if low, high := exact.bounds(); len(c.runs)+len(c.slivers) == 0 && high.x-low.x <= 1 && high.y-low.y <= 1 {
		middle := low.plus(high).times(vector{0.5, 0.5})
		at, corner := middle.cell(), middle.minus(vector{0.5, 0.5}).cell()
		// Its neighbours are the other column and the other row of the four centres around it.
		c.slivers = []sliver{{at, [2]image.Point{{2*corner.X + 1 - at.X, at.Y}, {at.X, 2*corner.Y + 1 - at.Y}}, true}}
	}
	return c
}

// fill finds the cells whose centres are within the outline.
func (s shape) fill(clip image.Rectangle, b *budget) (runs []image.Rectangle) {
	low, high := s.bounds()
	var crossings []float64
	end := firstCentre(high.y, clip.Min.Y, clip.Max.Y)
	for y := firstCentre(low.y, clip.Min.Y, clip.Max.Y); y < end && b.work <= maxWork; y++ {
		crossings = crossings[:0]
		for from, to := range s.edges {
			if middle := float64(y) + 0.5; (from.y < middle) != (to.y < middle) {
				crossings = append(crossings, from.x+float64((to.x-from.x)*((middle-from.y)/(to.y-from.y))))
			}
		}
		b.work += len(s.outline) + 4*len(crossings)
		slices.Sort(crossings)
		for i := 0; i+1 < len(crossings); i += 2 {
			x0, x1 := firstCentre(crossings[i], clip.Min.X, clip.Max.X), firstCentre(crossings[i+1], clip.Min.X, clip.Max.X)
			if x0 < x1 {
				runs = append(runs, image.Rect(x0, y, x1, y+1))
			}
		}
	}
	return runs
}

func (c cover) has(p image.Point) bool {
	_, found := slices.BinarySearchFunc(c.runs, p, func(run image.Rectangle, p image.Point) int {
		if p.In(run) {
			return 0
		}
		return cmp.Or(cmp.Compare(run.Min.Y, p.Y), cmp.Compare(run.Min.X, p.X))
	})
	return found
}

// step is the line between the centres of two neighbouring cells.
type step struct{ from, to image.Point }

// crossing is where an outline crosses a step. share is how far along its edge that is, and along how far along the step.
type crossing struct {
	step
	share, along float64
}

// slivers finds the steps that the outline crosses while the shape covers neither end. It passes over the mere
// tip of a wide shape, which a walker would get round, and which might seal a door.
func (s shape) slivers(filled cover, clip image.Rectangle, b *budget) (slivers []sliver) {
	// first and last number the crossings of one step in the order of the outline.
	type cut struct {
		step
		count, first, last int
		least, most        float64
	}
	var cuts []*cut
	byStep := map[step]*cut{}
	var crossings []crossing
	count := 0
	for from, to := range s.edges {
		if b.work > maxWork {
			return nil
		}
		crossings = appendCrossings(crossings[:0], from, to, clip, b)
		for _, x := range crossings {
			count++
			if filled.has(x.from) || filled.has(x.to) {
				continue
			}
			c := byStep[x.step]
			if c == nil {
				c = &cut{step: x.step, first: count, least: x.along, most: x.along}
				byStep[x.step], cuts = c, append(cuts, c)
				b.work += 32
			}
			c.count, c.last, c.least, c.most = c.count+1, count, min(c.least, x.along), max(c.most, x.along)
		}
	}
	wide := s.width() > 0.99
	for _, c := range cuts {
		across := image.Pt(c.to.Y-c.from.Y, c.to.X-c.from.X)
		turnsBack := c.count == 2 && (c.last == c.first+1 || c.first == 1 && c.last == count)
		if wide && turnsBack && slices.ContainsFunc([]image.Point{c.from.Add(across), c.from.Sub(across), c.to.Add(across), c.to.Sub(across)}, filled.has) {
			continue
		}
		// One that is on the border of the two cells takes the second.
		at, beside := c.from, c.to
		if float64((c.least+c.most)/2)+float64(4*nudge.x) >= 0.5 {
			at, beside = beside, at
		}
		slivers = append(slivers, sliver{at: at, beside: [2]image.Point{beside, beside}})
	}
	return slivers
}

// appendCrossings gives those of one edge, in its order.
func appendCrossings(all []crossing, from, to vector, clip image.Rectangle, b *budget) []crossing {
	swap := func(p image.Point) image.Point { return image.Pt(p.Y, p.X) }
	// Rows are done as columns are, with x and y swapped.
	for _, turn := range []func(image.Point) image.Point{func(p image.Point) image.Point { return p }, swap} {
		end := firstCentre(max(from.x, to.x), clip.Min.X, clip.Max.X)
		for x := firstCentre(min(from.x, to.x), clip.Min.X, clip.Max.X); x < end; x++ {
			b.work += 2
			share := (float64(x) + 0.5 - from.x) / (to.x - from.x)
			y := from.y + float64((to.y-from.y)*share) - 0.5
			if row := math.Floor(y); row >= float64(clip.Min.Y) && row < float64(clip.Max.Y) {
				all = append(all, crossing{step{turn(image.Pt(x, int(row))), turn(image.Pt(x, int(row)+1))}, share, y - row})
			}
		}
		from, to, clip = vector{from.y, from.x}, vector{to.y, to.x}, image.Rectangle{Min: swap(clip.Min), Max: swap(clip.Max)}
	}
	slices.SortStableFunc(all, func(a, b crossing) int { return cmp.Compare(a.share, b.share) })
	return all
}

func (s shape) edges(yield func(a, b vector) bool) {
	for i, a := range s.outline {
		if i+1 == len(s.outline) && s.form == polyline || !yield(a, s.outline[(i+1)%len(s.outline)]) {
			return
		}
	}
}

// bounds are the corners of the box around a shape.
func (s shape) bounds() (low, high vector) {
	low, high = s.centre, s.centre
	for _, v := range s.outline {
		low, high = vector{min(low.x, v.x), min(low.y, v.y)}, vector{max(high.x, v.x), max(high.y, v.y)}
	}
	return low, high
}

// width is the shorter side of the rectangle that has the shape's area and perimeter.
func (s shape) width() float64 {
	if s.form == polyline {
		return 0
	}
	var twiceArea, perimeter float64
	for a, b := range s.edges {
		side := b.minus(a).times(b.minus(a))
		twiceArea += float64(a.x*b.y) - float64(b.x*a.y)
		perimeter += math.Sqrt(side.x + side.y)
	}
	side := float64(perimeter / 4)
	return side - math.Sqrt(max(float64(side*side)-float64(math.Abs(twiceArea)/2), 0))
}
