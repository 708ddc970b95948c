package plot

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

// Overlaps reports whether a square that reaches some way from its centre is partly on the plot.
func (p Plot) Overlaps(at grid.Point, reach float32) bool {
	return at.X+reach >= float32(p.Left) && at.X-reach < float32(p.Right) && at.Y+reach >= float32(p.Top) && at.Y-reach < float32(p.Bottom)
}

// Meets is the share of a step after which such a square first overlaps the plot, if it does.
func (p Plot) Meets(from, step grid.Point, reach float32) (share float32, meets bool) {
	enterX, leaveX := crossing(from.X, step.X, float32(p.Left)-reach, float32(p.Right)+reach)
	enterY, leaveY := crossing(from.Y, step.Y, float32(p.Top)-reach, float32(p.Bottom)+reach)
	enter, leave := max(enterX, enterY, 0), min(leaveX, leaveY, 1)
	return enter, enter <= leave && leave > 0
}

// crossing is the shares of a step between which it is within a range, on one axis.
func crossing(from, by, low, high float32) (enter, leave float32) {
	switch {
	case by > 0:
		return fmath.Div(low-from, by), fmath.Div(high-from, by)
	case by < 0:
		return fmath.Div(high-from, by), fmath.Div(low-from, by)
	case from >= low && from < high:
		return 0, 1
	}
	return 1, 0
}
