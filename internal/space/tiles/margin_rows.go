package tiles

import (
	"math"

	"github.com/throng/throng/internal/base/fmath"
)

// These put the quick test of Fits and of Passes to rows of columns, whose places lie a shift past the map's.

// Cramped cuts rows down to the places where a walker with a margin does not fit.
func (m *Map) Cramped(rows []uint8, x, y []float32, shift, margin float32) []uint8 {
	x, y = x[:256], y[:256]
	plane, r, left := m.planes[byRow], margin-give, rows[:0]
	right, bottom := math.Float32bits(m.extent.X), math.Float32bits(m.extent.Y)
	for _, i := range rows {
		atX, atY := x[i]-shift, y[i]-shift
		lowX, lowY, highX, highY := atX-r, atY-r, atX+r, atY+r
		// As bits, what is negative or not finite is above every size.
		if lowX >= 0 && lowY >= 0 && math.Float32bits(highX) < right && math.Float32bits(highY) < bottom {
			column := int(lowX)
			walls := plane.pair(plane.offset(column, int(lowY))) | plane.pair(plane.offset(column, int(highY)))
			if walls>>(column&7)&(2<<((int(highX)-column)&1)-1) == 0 {
				continue
			}
		}
		left = append(left, i)
	}
	return left
}

// AdvanceWithin takes the steps that keep a walker with a margin in a small box with no wall. It cuts rows down to the others.
func (m *Map) AdvanceWithin(rows []uint8, x, y, stepX, stepY []float32, shift, margin float32) []uint8 {
	x, y, stepX, stepY = x[:256], y[:256], stepX[:256], stepY[:256]
	plane, r, left := m.planes[byRow], margin-give, rows[:0]
	right, bottom := math.Float32bits(m.extent.X), math.Float32bits(m.extent.Y)
	for _, i := range rows {
		toX, toY := x[i]+stepX[i], y[i]+stepY[i]
		aX, aY, bX, bY := x[i]-shift, y[i]-shift, toX-shift, toY-shift
		lowX, lowY, highX, highY := fmath.Min(aX, bX)-r, fmath.Min(aY, bY)-r, fmath.Max(aX, bX)+r, fmath.Max(aY, bY)+r
		if lowX >= 0 && lowY >= 0 && math.Float32bits(highX) < right && math.Float32bits(highY) < bottom {
			column, line := int(lowX), int(lowY)
			// The box may be up to 2 x 2 tiles.
			if width, height := int(highX)-column, int(highY)-line; width|height <= 1 {
				first := plane.offset(column, line)
				if (plane.pair(first)|plane.pair(first+height*plane.stride))>>(column&7)&uint32(1+2*width) == 0 {
					x[i], y[i] = toX, toY
					continue
				}
			}
		}
		left = append(left, i)
	}
	return left
}
