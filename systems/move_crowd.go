package systems

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// crowd is where the agents that have a radius stood before this tick's movement.
type crowd struct {
	spatial.Index
	parts []spatial.Part
	// widest is the largest radius.
	widest float32
}

const (
	crowdShift = 1
	// crowdLimit is how many agents of one cell, 2 tiles wide, an agent heeds.
	crowdLimit = 24
)

func (c *crowd) gather(s *sim.Sim) {
	c.parts, c.widest = c.parts[:0], 0
	for _, t := range s.Tables {
		if t.Radius == 0 || t.Len() == 0 || s.Host.Moves {
			continue
		}
		c.widest = max(c.widest, t.Radius)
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

// jostle moves each row by its step, as far as its neighbours let it, and out of those that it overlaps.
func (w *worker) jostle(moving batch.Mask) {
	x, y := w.XY()
	stepX, stepY, pushed := w.ReadFloats(program.StepX), w.ReadFloats(program.StepY), solid(w.Batch).AndNot(w.ReadFlags(program.Paused))
	var room [9 * crowdLimit]neighbour
	var list batch.List
	for _, i := range pushed.Or(moving).Rows(&list) {
		from, wish := grid.Point{X: x[i], Y: y[i]}, grid.Point{}
		if moving.Has(i) {
			wish = grid.Point{X: stepX[i], Y: stepY[i]}
		}
		step := wish
		if pushed.Has(i) {
			a := newWalker(wish, w.Table.Radius)
			step = a.avoid(w.neighbours(room[:0], i, from, &a), w.W.Grid, from)
		}
		hit := false
		if step != (grid.Point{}) {
			var end grid.Point
			end, hit = w.Table.Terrain.Slide(from, sum(from, step))
			x[i], y[i] = end.X, end.Y
		}
		if moving.Has(i) {
			w.Flags(program.Bumped).SetIf(i, hit)
			w.Flags(program.Jostled).SetIf(i, step != wish)
		}
	}
}

// neighbours appends those within a row's margin. Of another row it reads only what Act has set,
// which no worker writes during movement. Two on one spot find each other in opposite directions
// that depend only on who they are.
func (w *worker) neighbours(near []neighbour, i uint8, from grid.Point, a *walker) []neighbour {
	c, self := &w.tick.crowd, w.IDs()[i]
	span := a.radius + c.widest + a.margin
	w.hits.found = c.Collect(w.hits.found[:0], from.X, from.Y, span, fmath.Reach2(span), self)
	for _, h := range w.hits.found {
		if h.ID == self {
			continue
		}
		other, _ := w.W.Find(ecs.Entity(h.ID))
		distance := fmath.Sqrt(h.D2)
		n := neighbour{gap: distance - (a.radius + other.Table.Radius)}
		if n.gap >= a.margin {
			continue
		}
		if distance > 1e-4 {
			n.toward = grid.Point{X: float32((h.X - from.X) / distance), Y: float32((h.Y - from.Y) / distance)}
		} else if n.toward.X, n.toward.Y = fmath.Direction(float32(fmath.Phase(self+h.ID, 360))); self < h.ID {
			n.toward = scaled(n.toward, -1)
		}
		if a.length > 0 && other.Flag(program.Moving) {
			n.flow = fmath.Div(dot(other.Point(program.StepX), a.heading), a.length)
		}
		near = append(near, n)
	}
	return near
}
