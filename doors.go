package throng

import (
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/journal"
)

// DoorState is how a door stands. One that is neither Open nor Opening is shut.
type DoorState struct {
	// Open is set while it lets anyone through, and sight. While it is Opening it is still a wall.
	Open, Opening bool
	// Held is set while it is to stay open.
	Held bool
	// Locked is set while it opens for nobody who walks up to it.
	Locked bool
}

// Door is the state of a door. It reports false if the actor is none.
func (e *Engine) Door(a Actor) (DoorState, bool) {
	r, exists := e.sim.World.Find(a)
	if !exists || r.Table.Door == nil {
		return DoorState{}, false
	}
	is := &e.sim.Program.Doors
	return DoorState{Open: r.Flag(is.Open), Opening: r.Flag(is.Opening), Held: r.Flag(is.Held), Locked: r.Flag(is.Locked)}, true
}

// OpenDoor has a door start to open, even if it is locked. It shuts again by itself. Like the other calls that work a
// door, it reports false if the actor is none.
func (e *Engine) OpenDoor(a Actor) bool { return e.workDoor(a, state.OpenDoor) }

// HoldDoor is OpenDoor, and keeps the door open until CloseDoor or LockDoor.
func (e *Engine) HoldDoor(a Actor) bool { return e.workDoor(a, state.HoldDoor) }

// CloseDoor shuts a door on the next tick, unless somebody is in it. It then shuts once they have left.
func (e *Engine) CloseDoor(a Actor) bool { return e.workDoor(a, state.CloseDoor) }

// LockDoor is CloseDoor, and the door then opens for nobody.
func (e *Engine) LockDoor(a Actor) bool { return e.workDoor(a, state.LockDoor) }

// UnlockDoor undoes LockDoor.
func (e *Engine) UnlockDoor(a Actor) bool { return e.workDoor(a, state.UnlockDoor) }

func (e *Engine) workDoor(a Actor, action state.DoorAction) bool {
	_, isDoor := e.Door(a)
	return isDoor && e.submit(journal.Input{Op: journal.OpDoor, Actor: a, Word: uint32(action)})
}
