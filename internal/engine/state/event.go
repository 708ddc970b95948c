package state

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
)

// EventKind says what an event reports. Snapshots store these numbers: only add to the end.
type EventKind uint8

// The kinds of event.
const (
	Started EventKind = iota + 1
	Succeeded
	Failed
	Aborted
	Cue
	Speak
	Interact
	Animate
	Cast
	StatusOn
	StatusOff
	CueOn
	CueOff
	AnimParam
	AnimTrigger
	Canceled
	StateEntered
	VarChanged
	PlanTooLong
	Spawned
	Destroyed
	RoleTaken
	Logged
	LoggedValue
	LinkEntered
	LinkCrossed
	DoorOpening
	DoorOpened
	DoorClosed
)

// EventKinds has a bit for each of some kinds.
type EventKinds uint64

// Has reports whether a kind is one of them.
func (k EventKinds) Has(kind EventKind) bool { return k>>(kind%64)&1 != 0 }

// Holds says what an event carries, where a zero would leave that open. Snapshots store these numbers: only add to the end.
type Holds uint8

// What an event can hold. The id of a text is kept as the bits of Value.
const (
	HoldsPlace Holds = iota + 1
	HoldsNumber
	HoldsActor
	HoldsText
)

// Event is a report to the host. Its stream holds its actor.
type Event struct {
	Kind   EventKind
	Holds  Holds
	Label  int32
	Target ecs.Entity
	At     grid.Point
	Value  float32
	// Ticket is the number of the actor's ticket, if the host is to report back.
	Ticket uint32
}

// Carry puts a value into the event.
func (e *Event) Carry(value components.Value) {
	e.Value = Scalar(value)
	e.Target, _ = value.Actor()
	at, isPlace := value.Place()
	_, isText := value.TextID()
	switch e.At = at; {
	case !value.IsSet():
		e.Holds = 0
	case isPlace:
		e.Holds = HoldsPlace
	case isText:
		e.Holds = HoldsText
	case e.Target != 0:
		e.Holds = HoldsActor
	default:
		e.Holds = HoldsNumber
	}
}
