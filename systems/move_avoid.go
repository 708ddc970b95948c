package systems

import (
	"slices"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

// How a walker treats those ahead of it. It swerves round them, and slows so as not to step into them,
// but always presses on a little: hard against those who stand or come the other way, so that no two
// can block each other for good, and lightly against those it follows, so that a queue builds up no crush.
const (
	swerve, swerveInQueue = 2, 0.6
	press, pressInQueue   = 0.6, 0.1 // shares of its step
)

// walker is an agent with a radius, about to move.
type walker struct {
	step, heading  grid.Point
	length, radius float32
	// margin is the gap at which it starts to heed a neighbour.
	margin float32
}

// neighbour is another agent, as a walker sees it.
type neighbour struct {
	toward grid.Point // a unit vector
	gap    float32    // between their edges; negative in an overlap
	flow   float32    // its step along the walker's heading, as a share of the walker's
}

func (n neighbour) leads() bool    { return n.flow > 0.5 }
func (n neighbour) oncoming() bool { return n.flow < 0 }

func newWalker(step grid.Point, radius float32) walker {
	a := walker{step: step, radius: radius, length: fmath.Distance(0, 0, step.X, step.Y)}
	if a.length > 0 {
		a.heading = grid.Point{X: fmath.Div(step.X, a.length), Y: fmath.Div(step.Y, a.length)}
		a.margin = fmath.Clamp(fmath.Mul(a.length, 2), radius, fmath.Mul(radius, 4))
	}
	return a
}

// avoid is the step that the walker really takes. The order of the neighbours does not matter.
func (a *walker) avoid(near []neighbour, tiles *grid.Grid, from grid.Point) grid.Point {
	if len(near) == 0 {
		return a.step
	}
	var push total
	for _, n := range near {
		if n.gap < 0 {
			push.add(n.toward, fmath.Mul(n.gap, 0.5))
		}
	}
	x, y := push.value()
	x, y, _ = fmath.Steer(0, 0, x, y, a.radius)
	step := a.step
	if a.length > 0 {
		heading := a.turn(near)
		if heading != a.heading && !slices.ContainsFunc(near, neighbour.oncoming) && a.cornered(tiles, from, heading) {
			heading = a.heading
		}
		step = scaled(heading, a.pace(near, heading))
	}
	return sum(step, grid.Point{X: x, Y: y})
}

// turn bends the heading round those ahead by the nearer side. All keep to their own right of those
// who come the other way, which is what sorts two streams into lanes.
func (a *walker) turn(near []neighbour) grid.Point {
	var way total
	way.add(a.heading, 1)
	for _, n := range near {
		ahead := dot(n.toward, a.heading)
		if ahead <= 0 {
			continue
		}
		weight := fmath.Mul(ahead, fmath.Linear(n.gap, a.margin, 0))
		right := grid.Point{X: -n.toward.Y, Y: n.toward.X}
		if !n.oncoming() && dot(right, a.heading) < 0 {
			weight = -weight
		}
		if n.leads() {
			way.add(right, fmath.Mul(weight, swerveInQueue))
		} else {
			way.add(right, fmath.Mul(weight, swerve))
		}
	}
	x, y := way.value()
	length := fmath.Distance(0, 0, x, y)
	return grid.Point{X: fmath.Div(x, length), Y: fmath.Div(y, length)}
}

// cornered reports whether a swerve would put a wall ahead of the walker. It then does better to push
// through, for those who stand or lead it will not come round to its side.
func (a *walker) cornered(tiles *grid.Grid, from, heading grid.Point) bool {
	aside := sum(from, scaled(heading, a.length))
	return !tiles.Clear(aside, sum(aside, scaled(a.heading, a.margin+a.radius)))
}

// pace is how far the walker may go along a heading.
func (a *walker) pace(near []neighbour, heading grid.Point) float32 {
	pace := a.length
	for _, n := range near {
		if closing := dot(n.toward, heading); closing > 0 {
			share := float32(press)
			if n.leads() {
				share = pressInQueue
			}
			pace = fmath.Min(pace, fmath.Div(fmath.Max(n.gap, fmath.Mul(a.length, share)), closing))
		}
	}
	return pace
}

// total adds small vectors as integers, so that their order cannot change the sum.
type total struct{ x, y int64 }

const totalScale = 1 << 16

func (t *total) add(v grid.Point, weight float32) {
	v = scaled(v, fmath.Mul(weight, totalScale))
	t.x, t.y = t.x+int64(v.X), t.y+int64(v.Y)
}

func (t *total) value() (x, y float32) {
	return float32(float32(t.x) / totalScale), float32(float32(t.y) / totalScale)
}

func dot(a, b grid.Point) float32 { return float32(a.X*b.X) + float32(a.Y*b.Y) }

func scaled(v grid.Point, by float32) grid.Point {
	return grid.Point{X: float32(v.X * by), Y: float32(v.Y * by)}
}

func sum(a, b grid.Point) grid.Point { return grid.Point{X: a.X + b.X, Y: a.Y + b.Y} }
