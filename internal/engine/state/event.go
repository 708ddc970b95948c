package state

import (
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
)

// Event is a report to the host. Its stream holds its actor.
type Event struct {
	Kind   EventKind
	Label  int32
	Target ecs.Entity
	At     grid.Point
	Value  float32
	// Ticket is the number of the actor's ticket, if the host is to report back.
	Ticket uint32
}
