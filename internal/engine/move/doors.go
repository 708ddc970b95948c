package move

import (
	"cmp"
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/nav"
)

// A door's state is in the columns of its row. Commands change it, and so does time, as a tick starts. The ghost of a
// door keeps time too, so that it swings on the same tick as the door itself.

// WorkDoor applies a command to an actor, if that is a door.
func (w *World) WorkDoor(r state.Row, source ecs.Entity, cmd *state.Command) {
	if r.Table.Door == nil {
		return
	}
	is := &w.state.Program.Doors
	switch action := state.DoorAction(cmd.Amount); action {
	case state.KnockAtDoor:
		if !r.Flag(is.Locked) {
			away, _ := cmd.Value.Number()
			w.keepOpen(r, uint32(fmath.Clamp(away, 1, fmath.MaxTicks)))
			w.startOpening(r, source)
		}
	case state.OpenDoor, state.HoldDoor:
		r.SetFlag(is.Held, r.Flag(is.Held) || action == state.HoldDoor)
		w.keepOpen(r, 0)
		w.startOpening(r, source)
	case state.CloseDoor, state.LockDoor:
		if r.Flag(is.Opening) {
			w.reportDoor(r, state.DoorClosed, 0)
		}
		r.SetFlag(is.Opening, false)
		r.SetFlag(is.Held, false)
		r.SetFlag(is.Locked, r.Flag(is.Locked) || action == state.LockDoor)
		r.SetWord(is.ShutsAt, 0)
		w.SyncDoor(r)
	case state.UnlockDoor:
		r.SetFlag(is.Locked, false)
		w.SyncDoor(r)
	}
}

// DoorCommand is the command for an action other than a knock.
func DoorCommand(action state.DoorAction) state.Command {
	return state.Command{Op: state.WorkDoor, Amount: float32(action)}
}

// knock is the command of a walker that will next run in some ticks. The door waits for it.
func knock(door ecs.Entity, away uint32) state.Command {
	return state.Command{Op: state.WorkDoor, Target: door, Amount: float32(state.KnockAtDoor), Value: components.NumberValue(float32(away))}
}

// keepOpen has a door count as in use for this tick, and for some more.
func (w *World) keepOpen(r state.Row, more uint32) {
	shutsAt := w.state.Program.Doors.ShutsAt
	r.SetWord(shutsAt, max(r.Word(shutsAt), program.After(program.After(w.state.Now+1, more), r.Table.Door.CloseTicks)))
}

func (w *World) startOpening(r state.Row, by ecs.Entity) {
	is := &w.state.Program.Doors
	if r.Flag(is.Open) || r.Flag(is.Opening) {
		return
	}
	w.reportDoor(r, state.DoorOpening, by)
	if r.Table.Door.OpenTicks == 0 {
		w.swing(r)
		return
	}
	r.SetFlag(is.Opening, true)
	r.SetWord(is.OpensAt, program.After(w.state.Now, r.Table.Door.OpenTicks))
}

// swing opens a door that is not open, and shuts one that is.
func (w *World) swing(r state.Row) {
	is := &w.state.Program.Doors
	opens := !r.Flag(is.Open)
	r.SetFlag(is.Open, opens)
	r.SetFlag(is.Opening, false)
	w.SyncDoor(r)
	if opens {
		w.keepOpen(r, 0)
		w.reportDoor(r, state.DoorOpened, 0)
	} else {
		w.reportDoor(r, state.DoorClosed, 0)
	}
}

func (w *World) reportDoor(r state.Row, kind state.EventKind, by ecs.Entity) {
	if s := w.state; !r.IsGhost() {
		s.Pending.Events.Add(r.ID(), state.Event{Kind: kind, Holds: state.HoldsPlace, Label: s.Program.Labels.Add(r.Table.Archetype), Target: by, At: r.Position()})
	}
}

// swingDoors opens and shuts the doors whose time has come, in actor order. A dead door stands open.
func (w *World) swingDoors() {
	s, is := w.state, &w.state.Program.Doors
	if w.Ground.DropIdle() {
		s.ForgetPassages()
	}
	if !s.Doors.Any() {
		return
	}
	if w.openDoors > 0 {
		w.keepOccupiedOpen()
	}
	w.swinging = w.swinging[:0]
	var list batch.List
	for _, t := range s.Tables {
		if t.Door == nil {
			continue
		}
		for b := range t.Batches() {
			open, dead := b.Live().And(b.ReadFlags(is.Open)), b.Dead(b.Live())
			opens := b.Over(b.Live().And(b.ReadFlags(is.Opening)), is.OpensAt).Or(dead).AndNot(open)
			shuts := b.Over(open.AndNot(dead).AndNot(b.ReadFlags(is.Held)), is.ShutsAt)
			for _, i := range opens.Or(shuts).Rows(&list) {
				w.swinging = append(w.swinging, b.Row(i))
			}
		}
	}
	slices.SortFunc(w.swinging, byActor)
	for _, r := range w.swinging {
		w.swing(r)
	}
}

func byActor(a, b state.Row) int { return cmp.Compare(a.ID(), b.ID()) }

// keepOccupiedOpen finds the open doors that someone is in. The dead, the carried, shots and fliers are in nobody's way.
func (w *World) keepOccupiedOpen() {
	s := w.state
	var list batch.List
	for _, t := range s.Tables {
		if t.Kind != state.Bodies && t.Kind != state.Ghosts || t.IsBuilding() || t.Shot || t.Terrain.Flies() {
			continue
		}
		wide := max(t.Terrain.Clearance(), t.Radius) > state.DoorReach
		for b := range t.Batches() {
			x, y := b.XY()
			rows := b.Live()
			if !wide {
				rows = s.Doors.Nearby(rows, x, y).Or(rows.And(b.ReadFlags(program.Resized)))
			}
			for _, i := range rows.AndNot(b.Dead(rows)).AndNot(b.NonZero(rows, program.Carrier)).Rows(&list) {
				w.keepOpenRound(b.Row(i))
			}
		}
	}
}

func (w *World) keepOpenRound(r state.Row) {
	// One who only touches a door is not in it.
	const touch = 1.0 / 4096
	at, reach := r.Position(), max(r.Physical().Clearance()-touch, nav.ClearanceFor(r.Radius())-touch, 0)
	for _, door := range w.state.Doors.Within(at, reach, &w.doors) {
		if door.Open && door.Plot.Overlaps(at, reach) {
			row, _ := w.state.Find(door.Actor)
			w.keepOpen(row, 0)
		}
	}
}
