package defs

import "github.com/throng/throng/internal/config/kinds"

// StateMachine is a task that is in one state at a time.
type StateMachine struct {
	// Name lets the host tell this machine from others.
	Name string
	// Initial is the state on entry. Default: the first.
	Initial     string
	States      []State
	Transitions []Transition
}

// State is one state of a machine.
type State struct {
	Name string `cfg:"need"`
	// OnEnter is an instant task.
	OnEnter Task `cfg:"instant"`
	// Task is not restarted once it has finished.
	Task Task `cfg:"short"`
	// OnExit is an instant task.
	OnExit Task `cfg:"instant"`
	// Final makes the machine succeed on entering this state.
	Final bool
}

// AnyState is the From of a transition that can be taken in every state.
const AnyState = "Any"

// Transition changes the state when all that it gives holds.
type Transition struct {
	// From is a state. Default Any, which is every state.
	From string
	To   string `cfg:"need"`
	// When must hold for the state to change.
	When Condition
	// Event must have come for the state to change.
	Event string `cfg:"ref=event"`
	// After is the result that the state's task had on an earlier tick.
	After Outcome
}

func machineKinds() []*kinds.Kind {
	return []*kinds.Kind{
		kinds.Node[StateMachine]().Lasting(),
	}
}

func (StateMachine) task() {}
