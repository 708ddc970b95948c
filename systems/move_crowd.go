package systems

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/crowd"
)

// bodies is the actors that take up room on this tick.
type bodies struct {
	crowd.Crowd
	// batches has the batch of each part.
	batches   []state.Batch
	unordered []state.Batch
	keys      []uint64
	// runEnter is bound once, so that handing it to the workers does not allocate.
	runEnter func(worker, job int)
}

// partsAJob is how many parts are worth handing to another core.
const partsAJob = jobRows / batch.Size

func (c *bodies) jobs() int { return (len(c.Parts) + partsAJob - 1) / partsAJob }

func (c *bodies) job(n int) job { return job{n * partsAJob, min((n+1)*partsAJob, len(c.Parts))} }

func (c *bodies) bind(t *Tick) {
	c.runEnter = func(worker, n int) {
		t.mark(worker, "move")
		for j := c.job(n); j.from < j.to; j.from++ {
			c.CopyBodies(j.from)
		}
		t.mark(worker, "")
	}
}

// indexBodies notes where the bodies stand, before any of them moves. The game keeps to their moves for a frame.
func (t *Tick) indexBodies(frame float32) {
	s, c := t.s, &t.bodies
	c.listParts(s)
	if len(c.Parts) == 0 {
		return
	}
	t.mark(0, "move")
	c.AssignSlots(crowd.Tick{Now: s.World.Now, Rate: s.Program.Rate, HostMoves: s.World.Host.Moves, FrameTicks: frame})
	t.spread(c.jobs(), c.runEnter)
	c.SortOverfull()
}

// listParts lists the batches that have bodies from the top of the map down. A table crosses the map once
// for each phase of its brain, and in that order no two batches in a row would share anything in the cache.
func (c *bodies) listParts(s *sim.Sim) {
	c.keys, c.unordered = c.keys[:0], c.unordered[:0]
	for n, t := range s.World.Tables {
		if !s.World.Avoids(t) || t.Len() == 0 {
			continue
		}
		if s.Brains[n] != nil {
			t.AddFloats(program.MovedX)
			t.AddFloats(program.MovedY)
			t.AddWords(program.Steering)
		}
		for b := range t.Batches() {
			_, y := b.XY()
			c.keys = append(c.keys, uint64(int32(y[0]))>>stripShift<<32|uint64(len(c.keys)))
			c.unordered = append(c.unordered, b)
		}
	}
	s.Sorter.Sort(c.keys)
	c.Parts, c.batches = c.Parts[:0], c.batches[:0]
	for _, key := range c.keys {
		b := c.unordered[uint32(key)]
		c.Parts, c.batches = append(c.Parts, partOf(b)), append(c.batches, b)
	}
}

// partOf describes a batch to the crowd. Those whose brain does not run on this tick are not pushed.
func partOf(b state.Batch) crowd.Part {
	t, rows, awake := b.Table, takingRoom(b), b.ReadFlags(program.Awake)
	x, y := b.XY()
	return crowd.Part{
		Bodies: rows, Walking: rows.And(b.ReadFlags(program.Moving)).And(awake), Fixed: rows.AndNot(awake), Arrived: b.ReadFlags(program.Arrived),
		Radius: t.Radius, Resized: b.ReadFlags(program.Resized), Radii: b.ReadFloats(program.Radius),
		Mass: t.Mass, Solid: t.Solid, Terrain: t.Terrain,
		ID: b.IDs(), Target: b.ReadWords(program.TargetActor), Skipped: b.ReadWords(program.Skipped),
		StepX: b.ReadFloats(program.StepX), StepY: b.ReadFloats(program.StepY),
		DestX: b.ReadFloats(program.DestinationX), DestY: b.ReadFloats(program.DestinationY),
		X: x, Y: y, MovedX: b.ReadFloats(program.MovedX), MovedY: b.ReadFloats(program.MovedY), Steering: b.ReadWords(program.Steering),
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
	return rows.AndNot(b.Matching(rows, &b.Table.W.Program.Dead)).AndNot(b.NonZero(rows, program.Carrier))
}

// moveBodies is move for a batch that has bodies. Only the game moves those that have no brain.
func (w *worker) moveBodies(part int) {
	c := &w.tick.bodies
	if w.tick.s.Brains[c.batches[part].Table.Index()] == nil {
		return
	}
	w.Bind(c.batches[part])
	p, moving := &c.Parts[part], w.ReadFlags(program.Moving)
	w.faceSteps(moving)
	w.turn()
	out := w.mover.Update(&c.Crowd, part)
	out.HitWall.Add(w.moveRoomless(w.Live().AndNot(p.Bodies), moving))
	if moving.Empty() {
		return
	}
	if !c.HostMoves {
		w.Flags(program.Bumped).Add(out.HitWall)
	}
	w.Flags(program.Jostled).Add(out.Deflected)
	w.Flags(program.Joined).Add(out.Settled)
	w.Flags(program.Queued).Add(out.Queued)
}

// moveRoomless moves the rows among bodies that take up no room, and selects those that meet a wall.
func (w *worker) moveRoomless(rows, moving batch.Mask) (bumped batch.Mask) {
	if rows.Empty() {
		return bumped
	}
	x, y := w.XY()
	takenX, takenY := w.Floats(program.MovedX), w.Floats(program.MovedY)
	batch.CopyFloats(rows, takenX, &state.NoFloats)
	batch.CopyFloats(rows, takenY, &state.NoFloats)
	batch.FillWords(rows, w.Words(program.Steering), 0)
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
