package move

import (
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// A walker plans as if its doors were open, so no move knows of them. Once the steps of a batch are set, those that meet
// a door are cut short, and the walker knocks.

// PrepareDoors works out the terrains that the brains of a table may ask for, which a worker cannot. A walker for whom
// other doors open than before chooses its path again.
func (w *World) PrepareDoors(t *state.Table, walks bool) {
	access := w.state.Program.Doors.Access
	if !w.state.Doors.Any() && !t.HasWords(access) || t.Terrain.Flies() {
		return
	}
	var list batch.List
	for b := range t.Batches() {
		for rest := b.Live(); rest.Any(); {
			passage, rows := b.PeelPassage(&rest)
			passage.Terrain.Use()
			for _, i := range rows.And(resized(b)).Rows(&list) {
				b.Row(i).Terrain()
			}
			if !walks {
				continue
			}
			for _, i := range rows.AndNot(batch.Is(rows, b.ReadWords(access), passage.Doors)).Rows(&list) {
				b.Row(i).SetWord(access, passage.Doors)
				b.Row(i).SetFlag(program.Afoot, false)
				ForgetPath(b.Row(i))
			}
		}
	}
}

// stopAtDoors sees to the rows whose step may meet a door. A move along a line opens none.
func (m *Mover) stopAtDoors(awake batch.Mask) {
	v := m.visit
	moving := awake.And(v.ReadFlags(program.Moving)).AndNot(straightRows(v.Batch))
	if moving.Empty() || v.Table.Terrain.Flies() || v.Table.Kind != state.Bodies {
		return
	}
	mark := v.Mark()
	lengths, short := v.NewFloats(), v.NewFloats()
	batch.Distance(moving, lengths, &state.NoFloats, &state.NoFloats, v.Floats(program.StepX), v.Floats(program.StepY))
	batch.Splat(moving, short, state.DoorReach-v.Table.Terrain.Clearance())
	x, y := v.XY()
	rows := v.W.Doors.Nearby(moving, x, y).Or(batch.Less(moving, short, lengths)).Or(moving.And(resized(v.Batch)))
	var list batch.List
	for _, i := range batch.Less(rows, &state.NoFloats, lengths).Rows(&list) {
		m.stopAtDoor(i, lengths[i])
	}
	v.Release(mark)
}

// stopAtDoor ends a row's step before the first shut door that opens for it. It knocks at all that it has reached, so
// that of two which it needs the first waits for the second.
func (m *Mover) stopAtDoor(i uint8, length float32) {
	// A walker that brushes along a door does not meet it. One that does stops a gap short, and has reached all within beside.
	const brush, gap, beside = 1.0 / 1024, 1.0 / 128, 1.0 / 16
	v, r := m.visit, m.visit.Row(i)
	at, step, reach := r.Position(), r.Point(program.StepX), max(r.Physical().Clearance()-brush, 0)
	meetings, free := m.meetings[:0], float32(fmath.Largest)
	for _, door := range v.W.Doors.Within(at, reach+length, &m.doors) {
		if !door.Plot.Overlaps(at, reach+length) || door.Locked {
			continue
		}
		if share, meets := door.Plot.Meets(at, step, reach); meets && r.Terrain().Passes(door.Group) {
			meetings = append(meetings, meeting{door, fmath.Mul(share, length)})
			if !door.Open && !door.Instant {
				free = min(free, fmath.Mul(share, length))
			}
		}
	}
	for _, met := range meetings {
		if met.after-beside <= free {
			v.Out.Commands.Add(v.ID(i), knock(met.door.Actor, m.ticks(i)))
		}
	}
	if m.meetings = meetings; free == fmath.Largest {
		return
	}
	var share float32
	if free > 2*gap {
		share = fmath.Div(free-gap, length)
	}
	r.SetPoint(program.StepX, grid.Point{X: fmath.Mul(step.X, share), Y: fmath.Mul(step.Y, share)})
	m.pauseProgress(i)
	if v.Table.HasInertia() {
		r.SetPoint(program.MomentumX, grid.Point{})
	}
}

// meeting is a door that a step meets after some distance.
type meeting struct {
	door  *state.Door
	after float32
}

// queuesAtDoor reports whether a body may be held up by those who wait for a door that is opening for it too.
func (m *Mover) queuesAtDoor(r state.Row) bool {
	const longestQueue = 16
	w := m.visit.W
	if !w.Doors.Any() || !r.Table.HasBodies() {
		return false
	}
	for _, door := range w.Doors.Within(r.Position(), longestQueue, &m.doors) {
		if row, _ := w.Find(door.Actor); row.Flag(w.Program.Doors.Opening) && r.Terrain().Passes(door.Group) {
			return true
		}
	}
	return false
}
