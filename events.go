package throng

import (
	"iter"
	"math"

	"github.com/throng/throng/components"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/journal"
)

// Event is something that the engine reports.
type Event struct {
	Kind  EventKind
	Tick  uint32
	Actor Actor
	// Name is that of the record that the kind is about, or its id if it has no name.
	Name string
	// Target and At are the actor and the place aimed at, or for a behavior those of its goal. Both are zero
	// in an event that has none.
	Target Actor
	At     Point
	// Floor is the one that At is on.
	Floor int
	// Value is an animation's blend time, an animation parameter, or a number variable.
	Value float32
	// Ticket is set when the game is to report back with Finish, and on the Canceled that withdraws it.
	Ticket Ticket
	// Reason is set on a Failed event.
	Reason Reason

	// logged is the value of a Logged or LoggedValue event.
	logged loggedValue
}

// loggedValue is what an Event's other fields cannot say of the value of a Log.
type loggedValue struct {
	holds state.Holds
	// onFloor is set for a place of a map with several floors.
	onFloor bool
	text    uint32
}

// Logged is the value of a Logged or LoggedValue event. Unlike the fields Value, Target and At, it tells a
// zero from a value that is missing, for which it is unset.
func (e Event) Logged() Value {
	switch e.logged.holds {
	case state.HoldsNumber:
		return NumberValue(e.Value)
	case state.HoldsPlace:
		if e.logged.onFloor {
			return PlaceValue(e.At).On(e.Floor)
		}
		return PlaceValue(e.At)
	case state.HoldsActor:
		return ActorValue(e.Target)
	case state.HoldsText:
		return components.TextValue(e.logged.text)
	}
	return Value{}
}

// EventKind says what an Event reports. Later versions may add kinds.
type EventKind uint8

// The kinds of event.
const (
	Started      = EventKind(state.Started)      // a behavior began
	Succeeded    = EventKind(state.Succeeded)    // a behavior ended well
	Failed       = EventKind(state.Failed)       // a behavior failed
	Aborted      = EventKind(state.Aborted)      // a behavior was cut short
	Cue          = EventKind(state.Cue)          // PlayCue
	Speak        = EventKind(state.Speak)        // Speak
	Interact     = EventKind(state.Interact)     // Interact
	Animate      = EventKind(state.Animate)      // PlayAnimation
	Cast         = EventKind(state.Cast)         // an ability started
	StatusOn     = EventKind(state.StatusOn)     // a status began
	StatusOff    = EventKind(state.StatusOff)    // a status ended
	CueOn        = EventKind(state.CueOn)        // one of a status's cuesWhileActive began
	CueOff       = EventKind(state.CueOff)       // and ended
	AnimParam    = EventKind(state.AnimParam)    // SetAnimParam
	AnimTrigger  = EventKind(state.AnimTrigger)  // SetAnimTrigger
	Canceled     = EventKind(state.Canceled)     // a cast or an animation with a ticket was aborted
	StateEntered = EventKind(state.StateEntered) // a state machine entered a state
	VarChanged   = EventKind(state.VarChanged)   // a watched variable took the value in Value, Target or At
	PlanTooLong  = EventKind(state.PlanTooLong)  // a search of a domain passed maxSteps
	Spawned      = EventKind(state.Spawned)      // an effect of Target made the actor, of the archetype in Name
	Destroyed    = EventKind(state.Destroyed)    // an effect of Target removed the actor
	RoleTaken    = EventKind(state.RoleTaken)    // the actor was given the role whose tag is in Name
	Logged       = EventKind(state.Logged)       // Log, with its text in Name, and its first value
	LoggedValue  = EventKind(state.LoggedValue)  // each value of that Log; Name is its expression, or the text that it holds
	LinkEntered  = EventKind(state.LinkEntered)  // the actor went onto a link that leads to At, and takes at least Value seconds
	LinkCrossed  = EventKind(state.LinkCrossed)  // and has been put at its far end, At
	DoorOpening  = EventKind(state.DoorOpening)  // the door began to open, for Target; Name is its archetype
	DoorOpened   = EventKind(state.DoorOpened)   // it now stands open
	DoorClosed   = EventKind(state.DoorClosed)   // it shut, or stopped opening
)

var kindNames = [...]string{
	Started: "start", Succeeded: "succeed", Failed: "fail", Aborted: "abort", Cue: "cue", Speak: "speak", Interact: "interact",
	Animate: "animate", Cast: "cast", StatusOn: "status_on", StatusOff: "status_off", CueOn: "cue_on", CueOff: "cue_off",
	AnimParam: "anim_param", AnimTrigger: "anim_trigger", Canceled: "cancel", StateEntered: "state", VarChanged: "var",
	PlanTooLong: "plan_too_long", Spawned: "spawn", Destroyed: "destroy", RoleTaken: "role",
	Logged: "log", LoggedValue: "log_value", LinkEntered: "link_enter", LinkCrossed: "link_cross",
	DoorOpening: "door_opening", DoorOpened: "door_open", DoorClosed: "door_close",
}

// String is the kind's name in a trace.
func (k EventKind) String() string {
	if k == 0 || int(k) >= len(kindNames) {
		return "unknown"
	}
	return kindNames[k]
}

// Events yields the events of the last Step or Advance, by tick, then actor, then occurrence. They stay
// readable, any number of times, until the next; the game may write to the engine while it reads them.
func (e *Engine) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for _, event := range e.backlog {
			if !yield(event) {
				return
			}
		}
		for s, n := e.sim, 0; !e.quiet && n < s.Published.Len(); n++ {
			actor, raw := s.Published.At(n)
			if s.World.Host.Hidden.Has(raw.Kind) {
				continue
			}
			event := Event{Kind: EventKind(raw.Kind), Tick: s.World.Now - 1, Actor: actor, Name: e.labels.List[raw.Label], Target: raw.Target,
				At: raw.At, Value: raw.Value, Ticket: ticketOf(actor, raw.Ticket)}
			if u := &s.World.Host.Units; !u.AreTiles() && raw.Holds == state.HoldsPlace {
				event.placeOut(*u)
			}
			switch raw.Kind {
			case state.Failed:
				event.Reason = reasonOf(state.FailureOf(&s.Reasons, actor))
			case state.Logged, state.LoggedValue:
				event.logged.holds = raw.Holds
				if raw.Holds == state.HoldsText {
					event.Value, event.logged.text = 0, math.Float32bits(raw.Value)
				}
			}
			if !yield(event) {
				return
			}
		}
	}
}

// Ticket names a cast of an external ability, or an animation, that an agent is waiting for. Zero is
// null. It is plain data, and stays good across a snapshot.
type Ticket uint64

func ticketOf(a Actor, number uint32) Ticket {
	if number == 0 {
		return 0
	}
	return Ticket(a)<<32 | Ticket(number)
}

// Finish reports how the cast or the animation of a ticket ended. The task ends when it next runs.
// A ticket that is stale or already finished is ignored.
func (e *Engine) Finish(t Ticket, succeeded bool) {
	e.submit(journal.Input{Op: journal.OpFinish, Actor: Actor(t >> 32), Word: uint32(t), On: succeeded})
}
