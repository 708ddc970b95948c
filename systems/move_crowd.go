package systems

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/crowd"
)

// bodies is the actors that take up room on this tick.
type bodies struct {
	crowd.Crowd
	// first is the number of each table's first part, or None. A table has a part for each batch.
	first []int
	// runEnter is bound once, so that handing it to the workers does not allocate.
	runEnter func(worker, job int)
}

// partsAJob is how many parts are worth handing to another core.
const partsAJob = 16

func (c *bodies) bind(t *Tick) {
	c.runEnter = func(worker, job int) {
		t.mark(worker, "move")
		for n := job * partsAJob; n < min((job+1)*partsAJob, len(c.Parts)); n++ {
			c.Enter(n)
		}
		t.mark(worker, "")
	}
}

// indexBodies notes where the bodies stand, before any of them moves. The game keeps to their moves for a frame.
func (t *Tick) indexBodies(frame float32) {
	s, c := t.s, &t.bodies
	c.Parts, c.first = c.Parts[:0], c.first[:0]
	for n, table := range s.Tables {
		c.first = append(c.first, program.None)
		if !s.Avoids(table) || table.Len() == 0 {
			continue
		}
		c.first[n] = len(c.Parts)
		if s.Brains[n] != nil {
			table.AddFloats(program.TakenX)
			table.AddFloats(program.TakenY)
			table.AddWords(program.Temper)
		}
		for b := range table.Batches() {
			c.Parts = append(c.Parts, partOf(b))
		}
	}
	if len(c.Parts) == 0 {
		return
	}
	t.mark(0, "move")
	c.Sort(crowd.Tick{Now: s.Now, Rate: s.Rate, Advise: s.Host.Moves, Frame: frame})
	t.spread((len(c.Parts)+partsAJob-1)/partsAJob, c.runEnter)
	c.Arrange()
}

// partOf describes a batch to the crowd. Those whose brain does not run on this tick are not pushed.
func partOf(b state.Batch) crowd.Part {
	t, rows, awake := b.Table, takingRoom(b), b.ReadFlags(program.Awake)
	x, y := b.XY()
	return crowd.Part{
		Bodies: rows, Walking: rows.And(b.ReadFlags(program.Moving)).And(awake), Fixed: rows.AndNot(awake), Arrived: b.ReadFlags(program.Arrived),
		Radius: t.Radius, Resized: b.ReadFlags(program.Resized), Radii: b.ReadFloats(program.Radius),
		Mass: t.Mass, Solid: t.Solid, Terrain: t.Terrain,
		ID: b.IDs(), Quarry: b.ReadWords(program.Quarry), Skipped: b.ReadWords(program.Skipped),
		StepX: b.ReadFloats(program.StepX), StepY: b.ReadFloats(program.StepY),
		GoalX: b.ReadFloats(program.PlanX), GoalY: b.ReadFloats(program.PlanY),
		X: x, Y: y, TakenX: b.ReadFloats(program.TakenX), TakenY: b.ReadFloats(program.TakenY), Temper: b.ReadWords(program.Temper),
	}
}

// takingRoom selects the rows that have a radius, and are neither dead nor carried.
func takingRoom(b state.Batch) batch.Mask {
	rows := b.Live()
	if resized := rows.And(b.ReadFlags(program.Resized)); b.Table.Radius == 0 {
		rows = batch.Less(resized, &state.NoFloats, b.ReadFloats(program.Radius))
	} else if resized.Any() {
		rows.Remove(batch.LessEq(resized, b.ReadFloats(program.Radius), &state.NoFloats))
	}
	return rows.AndNot(b.Matching(rows, &b.Table.W.Dead)).AndNot(b.NonZero(rows, program.Carrier))
}

// moveBodies moves the rows of a batch whose table has bodies.
func (w *worker) moveBodies(moving batch.Mask) {
	c := &w.tick.bodies
	part := c.first[w.Table.Index()] + w.Block
	p := &c.Parts[part]
	out := w.mover.Move(&c.Crowd, part)
	out.Bumped.Add(w.moveRoomless(w.Live().AndNot(p.Bodies), moving))
	if moving.Empty() {
		return
	}
	if !c.Advise {
		w.Flags(program.Bumped).Add(out.Bumped)
	}
	w.Flags(program.Jostled).Add(out.Jostled)
	w.Flags(program.Joined).Add(out.Joined)
	w.Flags(program.Queued).Add(out.Queued)
}

// moveRoomless moves the rows among bodies that take up no room, and selects those that meet a wall.
func (w *worker) moveRoomless(rows, moving batch.Mask) (bumped batch.Mask) {
	if rows.Empty() {
		return bumped
	}
	x, y := w.XY()
	takenX, takenY := w.Floats(program.TakenX), w.Floats(program.TakenY)
	batch.CopyFloats(rows, takenX, &state.NoFloats)
	batch.CopyFloats(rows, takenY, &state.NoFloats)
	batch.FillWords(rows, w.Words(program.Temper), 0)
	var list batch.List
	for _, i := range rows.And(moving).Rows(&list) {
		r := w.Row(i)
		from, taken := r.Position(), r.Point(program.StepX)
		if !w.W.Host.Moves {
			end, hit := w.Table.Terrain.Slide(from, grid.Point{X: from.X + taken.X, Y: from.Y + taken.Y})
			x[i], y[i], taken = end.X, end.Y, grid.Point{X: end.X - from.X, Y: end.Y - from.Y}
			bumped.SetIf(i, hit)
		}
		// A row with no radius must be the same whether or not others of its table have one.
		if r.Radius() > 0 {
			takenX[i], takenY[i] = taken.X, taken.Y
		}
	}
	return bumped
}

// noteSkipped tells the crowd how many ticks each body's step makes up for, under level of detail.
func (w *worker) noteSkipped(awake batch.Mask) {
	if !w.Table.HasWords(program.Skipped) {
		return
	}
	skipped := w.Words(program.Skipped)
	batch.FillWords(awake, skipped, 0)
	var list batch.List
	for _, i := range awake.And(w.Late).Rows(&list) {
		skipped[i] = w.Stride[i] - 1
	}
}
