package nav

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// NearestFit is for open ground that is too near a wall: it gives the nearest place where a walker fits and still
// covers that ground. Any other place comes back as it is, and so does one inside a gap that the walker does not fit.
func (t *Terrain) NearestFit(p grid.Point) grid.Point {
	if t.margin == 0 || t.Fits(p) || !t.base.Free(p) {
		return p
	}
	var columns, rows [maxStops]float32
	best, least, ys := p, float32(fmath.Largest), t.stops(rows[:0], p.Y)
	for _, x := range t.stops(columns[:0], p.X) {
		for _, y := range ys {
			if d := fmath.Length2(x-p.X, y-p.Y); d < least && t.Fits(grid.Point{X: x, Y: y}) {
				best, least = grid.Point{X: x, Y: y}, d
			}
		}
	}
	return best
}

const maxStops = 1 + 2*(2*MaxClearance+1)

// stops lists a coordinate, and those at which a walker that covers it has one side on the edge of a tile.
func (t *Terrain) stops(dst []float32, at float32) []float32 {
	clearance := t.Clearance()
	dst = append(dst, at)
	for edge := float32(int(at)); edge+clearance > at-clearance; edge-- {
		dst = append(dst, edge+clearance)
	}
	for edge := float32(int(at) + 1); edge-clearance < at+clearance; edge++ {
		dst = append(dst, edge-clearance)
	}
	return dst
}

// Footing is where a walker sets out from. One that stands too near a wall first steps away from it.
func (t *Terrain) Footing(at grid.Point) grid.Point {
	if t.margin == 0 || t.Fits(at) || !t.base.Free(at) {
		return at
	}
	if place := t.NearestFit(at); place != at {
		return place
	}
	return t.Exit(at)
}

// Arrival is where a walk to a place ends: at its NearestFit, unless the walker cannot get there.
func (t *Terrain) Arrival(from, to grid.Point) grid.Point {
	place := t.NearestFit(to)
	if place == to {
		return to
	}
	if from = t.Footing(from); t.Fits(from) && !t.Connected(from, place) {
		return to
	}
	return place
}

// ToleranceLeft is how near to its Arrival a walker must come, so as to get as near to the place given as it can.
func ToleranceLeft(tolerance float32, given, arrival grid.Point) float32 {
	const least = 1.0 / 16
	return max(tolerance-tiles.Distance(given, arrival), min(tolerance, least))
}

// Cramped cuts some rows of two columns down to the places where a walker may not fit. It is much quicker than Fits.
func (t *Terrain) Cramped(rows []uint8, x, y []float32) []uint8 {
	return t.m.Cramped(rows, x, y, t.shift, t.margin)
}

// Advance takes the steps of some rows of columns that plainly meet no wall, as Slide would, and cuts the rows down
// to the others. The walkers must have a clearance.
func (t *Terrain) Advance(rows []uint8, x, y, stepX, stepY []float32) []uint8 {
	if !t.Plain() {
		return t.m.AdvanceWithin(rows, x, y, stepX, stepY, t.shift, t.margin)
	}
	x, y, stepX, stepY = x[:256], y[:256], stepX[:256], stepY[:256]
	low, high := t.bounds()
	left := rows[:0]
	for _, i := range rows {
		if toX, toY := x[i]+stepX[i], y[i]+stepY[i]; toX >= low.X && toX <= high.X && toY >= low.Y && toY <= high.Y {
			x[i], y[i] = toX, toY
		} else {
			left = append(left, i)
		}
	}
	return left
}

// bounds are the corners of what the edge of the map leaves to a walker's centre.
func (t *Terrain) bounds() (low, high grid.Point) {
	w, h := t.base.Size()
	clearance := t.Clearance()
	return grid.Point{X: clearance, Y: clearance}, grid.Point{X: float32(w) - clearance, Y: float32(h) - clearance}
}

// slideOnPlain is Slide for a walker with a clearance, on a map with no walls. One that is too near the edge gets no nearer.
func (t *Terrain) slideOnPlain(from, to grid.Point) (end grid.Point, bumped bool) {
	if to.X != to.X || to.Y != to.Y {
		return from, true
	}
	low, high := t.bounds()
	end.X = fmath.Clamp(to.X, fmath.Min(from.X, low.X), fmath.Max(from.X, high.X))
	end.Y = fmath.Clamp(to.Y, fmath.Min(from.Y, low.Y), fmath.Max(from.Y, high.Y))
	return end, end != to
}

// Parted reports whether a wall stands between two bodies that are both in the open.
func (t *Terrain) Parted(a, b tiles.Point) bool {
	return !t.flies && !t.walls.Visible(a, b) && t.walls.Free(a) && t.walls.Free(b)
}

// CrossFreely is Advance for walkers that have no clearance, and whose steps leave their tiles.
func (t *Terrain) CrossFreely(rows []uint8, x, y, stepX, stepY []float32) []uint8 {
	return t.m.CrossFreely(rows, x, y, stepX, stepY)
}
