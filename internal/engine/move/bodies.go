package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/radix"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/crowd"
	"github.com/throng/throng/internal/space/nav"
)

// bodies is the actors that take up room on this tick.
type bodies struct {
	crowd.Crowd
	// batches has the batch of each part.
	batches   []state.Batch
	unordered []state.Batch
	keys      []uint64
}

// StripShift makes the strips in which rows are kept in order across the map 16 tiles high.
const StripShift = 4

// listParts lists the batches that have bodies from the top of the map down. A table crosses the map once
// for each phase of its brain, and in that order no two batches in a row would share anything in the cache.
func (c *bodies) listParts(s *state.World, sorter *radix.Sorter) {
	c.keys, c.unordered = c.keys[:0], c.unordered[:0]
	for _, t := range s.Tables {
		if !Avoids(t) || t.Len() == 0 {
			continue
		}
		if t.HasBrain {
			t.AddFloats(program.MovedX)
			t.AddFloats(program.MovedY)
			t.AddWords(program.Steering)
		}
		for b := range t.Batches() {
			_, y := b.XY()
			c.keys = append(c.keys, uint64(int32(y[0]))>>StripShift<<32|uint64(len(c.keys)))
			c.unordered = append(c.unordered, b)
		}
	}
	sorter.Sort(c.keys)
	c.Parts, c.batches = c.Parts[:0], c.batches[:0]
	for _, key := range c.keys {
		b := c.unordered[uint32(key)]
		c.Parts, c.batches = append(c.Parts, partOf(b)), append(c.batches, b)
	}
}

// partOf describes a batch to the crowd. Those whose brain does not run on this tick are not pushed.
func partOf(b state.Batch) crowd.Part {
	t, rows, awake := b.Table, takingRoom(b), b.ReadFlags(program.Awake)
	// A charge neither steers nor gives way.
	awake.Remove(straightRows(b))
	x, y := b.XY()
	var resizer crowd.Resizer
	if t.Terrain.Resizes() {
		resizer = resizes{t.Terrain}
	}
	return crowd.Part{
		Bodies: rows, Walking: rows.And(b.ReadFlags(program.Moving)).And(awake), Fixed: rows.AndNot(awake), Arrived: b.ReadFlags(program.Arrived),
		Radius: t.Radius, Resized: b.ReadFlags(program.Resized), Radii: b.ReadFloats(program.Radius),
		Mass: t.Mass, Solid: t.Solid, Anchored: t.Anchored, Terrain: t.Terrain, Resizer: resizer,
		Loose:    t.Anchored || t.Terrain.Clearance() < nav.ClearanceFor(t.Radius) && !t.Terrain.Flies(),
		Pressing: b.ReadFlags(program.Pressing), Tolerance: b.ReadFloats(program.Tolerance),
		ID: b.IDs(), Target: b.ReadWords(program.TargetActor), Skipped: b.ReadWords(program.Skipped),
		StepX: b.ReadFloats(program.StepX), StepY: b.ReadFloats(program.StepY),
		DestX: b.ReadFloats(program.DestinationX), DestY: b.ReadFloats(program.DestinationY),
		X: x, Y: y, MovedX: b.ReadFloats(program.MovedX), MovedY: b.ReadFloats(program.MovedY), Steering: b.ReadWords(program.Steering),
	}
}

// resizes is a terrain as a crowd.Resizer.
type resizes struct{ terrain *nav.Terrain }

func (r resizes) Resized(radius float32) crowd.Terrain { return r.terrain.Resized(radius) }

// takingRoom selects the rows that have a radius, and are not dead, carried, fired or on a link.
func takingRoom(b state.Batch) batch.Mask {
	rows := b.Live()
	if resized := rows.And(b.ReadFlags(program.Resized)); b.Table.Radius == 0 {
		rows = batch.Less(resized, &state.NoFloats, b.ReadFloats(program.Radius))
	} else if resized.Any() {
		rows.Remove(batch.LessEq(resized, b.ReadFloats(program.Radius), &state.NoFloats))
	}
	if b.Table.Missile {
		rows.Remove(b.NonZero(rows, program.Spawner))
	}
	return rows.AndNot(b.Matching(rows, &b.Table.W.Program.Dead)).AndNot(b.NonZero(rows, program.Carrier)).AndNot(b.ReadFlags(program.Crossing))
}

// CopyBodies notes where the bodies of a part stand, before any of them moves.
func (w *World) CopyBodies(part int) { w.bodies.CopyBodies(part) }

// SortBodies follows the copying of all parts.
func (w *World) SortBodies() { w.bodies.SortOverfull() }

// CommitBodies has the crowd steer and move the bodies of a part. Only the game moves those that have no brain.
func (m *Mover) CommitBodies(part int) {
	c := &m.world.bodies
	b := c.batches[part]
	if !b.Table.HasBrain {
		return
	}
	p, moving := &c.Parts[part], b.ReadFlags(program.Moving)
	faceSteps(b, moving)
	turn(b)
	out := m.solver.Update(&c.Crowd, part)
	out.HitWall.Add(moveRoomless(b, b.Live().AndNot(p.Bodies), moving.AndNot(straightRows(b))))
	takeStraightSteps(b)
	if moving.Empty() {
		return
	}
	if !c.HostMoves {
		b.Flags(program.Bumped).Add(out.HitWall)
	}
	b.Flags(program.Jostled).Add(out.Deflected)
	b.Flags(program.Joined).Add(out.Settled)
	b.Flags(program.Queued).Add(out.Queued)
	*b.Flags(program.Pressing) = out.Pressing
	b.Flags(program.Blocked).Add(out.Blocked)
	b.Flags(program.Bypassing).Add(out.Blocked)
}

// moveRoomless moves the rows among bodies that take up no room, and selects those that meet a wall.
func moveRoomless(b state.Batch, rows, moving batch.Mask) (bumped batch.Mask) {
	if rows.Empty() {
		return bumped
	}
	x, y := b.XY()
	movedX, movedY := b.Floats(program.MovedX), b.Floats(program.MovedY)
	batch.CopyFloats(rows, movedX, &state.NoFloats)
	batch.CopyFloats(rows, movedY, &state.NoFloats)
	batch.FillWords(rows, b.Words(program.Steering), 0)
	var list batch.List
	for _, i := range rows.And(moving).Rows(&list) {
		r := b.Row(i)
		from, moved := r.Position(), r.Point(program.StepX)
		if !b.Table.W.Host.Moves {
			end, hit := r.Physical().Slide(from, grid.Point{X: from.X + moved.X, Y: from.Y + moved.Y})
			x[i], y[i], moved = end.X, end.Y, grid.Point{X: end.X - from.X, Y: end.Y - from.Y}
			bumped.SetIf(i, hit)
		}
		// A row with no radius must be the same whether or not others of its table have one.
		if r.Radius() > 0 {
			movedX[i], movedY[i] = moved.X, moved.Y
		}
	}
	return bumped
}

// noteSkipped tells the crowd how many ticks each body's step makes up for, under level of detail.
func (m *Mover) noteSkipped(awake batch.Mask) {
	v := m.visit
	if !v.Table.HasWords(program.Skipped) {
		return
	}
	skipped := v.Words(program.Skipped)
	batch.FillWords(awake, skipped, 0)
	var list batch.List
	for _, i := range awake.And(v.Late).Rows(&list) {
		skipped[i] = v.Stride[i] - 1
	}
}
