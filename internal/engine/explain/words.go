package explain

import (
	"strconv"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/state"
)

// Number writes a number to two decimals, or to two digits if it is small.
func Number(v float32) string { return exactly(float64(v)) }

// exactly is Number for one that may be too large for a float32 to hold its decimals.
func exactly(v float64) string {
	switch size := fmath.Abs(float32(v)); {
	case v == 0:
		return "0"
	case size < 0.1 || size >= 1e9:
		return strconv.FormatFloat(v, 'g', 2, 64)
	}
	return strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(v, 'f', 2, 64), "0"), ".")
}

// contrast writes two numbers, in full if rounding would hide that they differ.
func contrast(a, b float32) (string, string) {
	if a != b && Number(a) == Number(b) {
		return resolve.Format(defs.Const(a)), resolve.Format(defs.Const(b))
	}
	return Number(a), Number(b)
}

// Place writes a place on a floor as a config does.
func Place(p grid.Point, floor int) string {
	if floor > 0 {
		return "[" + Number(p.X) + ", " + Number(p.Y) + ", " + strconv.Itoa(floor) + "]"
	}
	return "[" + Number(p.X) + ", " + Number(p.Y) + "]"
}

// Place writes a point of the plane.
func (a *Agent) Place(point grid.Point) string { return Place(a.sim.World.Floors.Local(point)) }

func (a *Agent) whereabouts(actor ecs.Entity, at grid.Point) string {
	if actor == 0 {
		return a.Place(at)
	}
	return a.sim.Names.Label(actor) + " at " + a.Place(at)
}

// left is the number of seconds until a deadline, or 0 once it has come.
func (a *Agent) left(deadline uint32) float32 {
	return fmath.Seconds(deadline-min(deadline, a.sim.World.Now), a.sim.Program.Rate)
}

// since is the number of seconds that have passed since a tick.
func (a *Agent) since(tick uint32) float32 {
	return fmath.Seconds(a.sim.World.Now-tick, a.sim.Program.Rate)
}

// Failure puts a failure into words: its node, its cause and its values. It is "" for none.
func Failure(f state.Failure) string {
	if f.Blame == (state.Failure{}).Blame {
		return ""
	}
	blame := f.Blame.Value()
	text := blame.Node + ": " + blame.Text
	if blame.Measured {
		value, limit := contrast(f.Value, f.Limit)
		text += " (" + value + " vs " + limit + ")"
	}
	return text
}
