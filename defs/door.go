package defs

import "github.com/throng/throng/internal/config/kinds"

// Door makes a building open for some who walk up to it. They plan their paths through it. To others it is a wall
// unless it stands open.
type Door struct {
	// OpensFor says for whom, by their relation to the door's team. Default: anyone.
	OpensFor Relation
	// RequiredTags is what they must also hold, such as a key.
	RequiredTags TagQuery
	// OpenTime is how long it takes to open.
	OpenTime float32 `cfg:"min=0"`
	// CloseAfter is how long it stays open once it is clear. Default 1.
	CloseAfter *float32 `cfg:"min=0"`
	// Locked doors start locked.
	Locked bool
}

// OpenDoor has the target start to open, if it is a door. It opens a locked one too.
type OpenDoor struct {
	// Hold keeps it open until CloseDoor or LockDoor.
	Hold bool
}

// CloseDoor shuts the target, if it is a door, as soon as nobody is in it.
type CloseDoor struct{}

// LockDoor shuts the target as CloseDoor does. It then opens for nobody.
type LockDoor struct{}

// UnlockDoor undoes LockDoor.
type UnlockDoor struct{}

// DoorIsOpen holds for a door that stands open.
type DoorIsOpen struct {
	Target Target `cfg:"actor"`
}

// DoorIsLocked holds for a door that is locked.
type DoorIsLocked struct {
	Target Target `cfg:"actor"`
}

func doorEffects() []*kinds.Kind {
	return []*kinds.Kind{kinds.Node[OpenDoor](), kinds.Node[CloseDoor](), kinds.Node[LockDoor](), kinds.Node[UnlockDoor]()}
}

func doorConditions() []*kinds.Kind {
	return []*kinds.Kind{kinds.Node[DoorIsOpen]().Call("isOpen(a)"), kinds.Node[DoorIsLocked]().Call("isLocked(a)")}
}

func (OpenDoor) effect()   {}
func (CloseDoor) effect()  {}
func (LockDoor) effect()   {}
func (UnlockDoor) effect() {}

func (DoorIsOpen) condition()   {}
func (DoorIsLocked) condition() {}
func (DoorIsOpen) validator()   {}
func (DoorIsLocked) validator() {}
