package systems

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/batch"
	"github.com/throng/throng/internal/fmath"
	"github.com/throng/throng/internal/program"
	"github.com/throng/throng/internal/sim"
	"github.com/throng/throng/internal/spatial"
	"github.com/throng/throng/internal/state"
)

// crowd is where the agents that have a radius stood before this tick's movement.
type crowd struct {
	spatial.Index
	parts []spatial.Part
	// widest is the largest radius, and uniform is set if all have it.
	widest  float32
	uniform bool
}

const (
	crowdShift = 1
	// crowdLimit is how many neighbours in one cell push on an agent.
	crowdLimit = 24
	// pushScale turns a push into an integer, so that the order of neighbours cannot change the sum.
	pushScale = 1 << 16
	// yield is the most of its own step that an agent loses to those ahead of it. It always gains some
	// ground, so two streams cannot lock each other in a doorway.
	yield = 0.75
)

func (c *crowd) gather(s *sim.Sim) {
	c.parts, c.widest, c.uniform = c.parts[:0], 0, true
	for _, t := range s.Tables {
		if t.Radius == 0 || t.Len() == 0 || s.Host.Moves {
			continue
		}
		c.uniform, c.widest = c.uniform && (c.widest == 0 || c.widest == t.Radius), max(c.widest, t.Radius)
		for b := range t.Batches() {
			x, y := b.XY()
			c.parts = append(c.parts, spatial.Part{Sel: solid(b), X: x, Y: y, ID: b.IDs()})
		}
	}
	if len(c.parts) > 0 {
		c.Build(crowdShift, crowdLimit, c.parts)
	}
}

// solid selects the rows that take up room: those that are neither dead nor carried.
func solid(b state.Batch) batch.Mask {
	rows := b.Live()
	return rows.AndNot(b.Matching(rows, &b.Table.W.Dead)).AndNot(b.NonZero(rows, program.Carrier))
}

// jostle moves each row by its step, and by the push of the neighbours that it overlaps.
func (w *worker) jostle(moving batch.Mask) {
	x, y := w.XY()
	stepX, stepY, pushed := w.ReadFloats(program.StepX), w.ReadFloats(program.StepY), solid(w.Batch).AndNot(w.ReadFlags(program.Paused))
	span := w.Table.Radius + w.tick.crowd.widest
	span2 := fmath.Reach2(span)
	var list batch.List
	for _, i := range pushed.Or(moving).Rows(&list) {
		from, step := grid.Point{X: x[i], Y: y[i]}, grid.Point{}
		if moving.Has(i) {
			step = grid.Point{X: stepX[i], Y: stepY[i]}
		}
		if pushed.Has(i) {
			w.hits.found = w.tick.crowd.Collect(w.hits.found[:0], from.X, from.Y, span, span2, w.IDs()[i])
			step = blend(step, w.push(i, from), w.Table.Radius)
		}
		if step == (grid.Point{}) {
			continue
		}
		end, hit := w.W.Grid.Slide(from, grid.Point{X: from.X + step.X, Y: from.Y + step.Y})
		if x[i], y[i] = end.X, end.Y; hit && moving.Has(i) {
			w.Flags(program.Bumped).Set(i)
		}
	}
}

// push sums half of each overlap, away from the neighbour. Two on one spot part in opposite
// directions that depend only on who they are.
func (w *worker) push(i uint8, from grid.Point) grid.Point {
	c, self := &w.tick.crowd, w.IDs()[i]
	var sumX, sumY int64
	for _, h := range w.hits.found {
		if h.ID == self {
			continue
		}
		radius := c.widest
		if !c.uniform {
			other, _ := w.W.Find(ecs.Entity(h.ID))
			radius = other.Table.Radius
		}
		distance := fmath.Sqrt(h.D2)
		overlap := w.Table.Radius + radius - distance
		if overlap <= 0 {
			continue
		}
		var ux, uy float32
		if distance > 1e-4 {
			ux, uy = float32((from.X-h.X)/distance), float32((from.Y-h.Y)/distance)
		} else if ux, uy = fmath.Direction(float32(fmath.Phase(self+h.ID, 360))); self < h.ID {
			ux, uy = -ux, -uy
		}
		sumX, sumY = sumX+int64(float32(ux*overlap)*(pushScale/2)), sumY+int64(float32(uy*overlap)*(pushScale/2))
	}
	return grid.Point{X: float32(float32(sumX) / pushScale), Y: float32(float32(sumY) / pushScale)}
}

// blend adds a push to a step. Of a push from ahead, part slows the agent and part turns it to its
// right, so that two who meet head on slip past each other.
func blend(step, push grid.Point, radius float32) grid.Point {
	push.X, push.Y, _ = fmath.Steer(0, 0, push.X, push.Y, radius)
	length := fmath.Distance(0, 0, step.X, step.Y)
	if length == 0 {
		return push
	}
	ux, uy := fmath.Div(step.X, length), fmath.Div(step.Y, length)
	along, across := float32(push.X*ux)+float32(push.Y*uy), float32(push.Y*ux)-float32(push.X*uy)
	if along < 0 {
		along = fmath.Max(along, fmath.Mul(length, -yield))
		across -= fmath.Mul(along, 0.5)
	}
	along = fmath.Add(length, fmath.Min(along, fmath.Mul(length, 0.25)))
	return grid.Point{X: float32(ux*along) - float32(uy*across), Y: float32(uy*along) + float32(ux*across)}
}
