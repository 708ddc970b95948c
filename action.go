package throng

import "github.com/throng/throng/internal/engine/native"

// Outcome is how a Go action stands. The end of a whole behavior is an [EventKind] instead.
type Outcome uint8

// The outcomes. A tick that gives any but the first two has failed.
const (
	Ongoing Outcome = native.Ongoing // tick it again
	Success Outcome = native.Success
	Failure Outcome = native.Failure
	Halted  Outcome = native.Halted // it was aborted; told to End
)

// Action is the code of a task written in Go. Each function may be nil; without Tick the action
// succeeds at once. Every start has exactly one end.
//
// S is the state of one run by one agent, and starts at zero. The engine stores, hashes and saves it,
// so it holds only numbers and bools, and arrays and structs of them, in at most 256 bytes. Use
// struct{} for none. The pointer is good only during the call.
type Action[S any] struct {
	// Start is followed by the first Tick, on the same tick.
	Start func(a Agent, state *S)
	Tick  func(a Agent, state *S) Outcome
	// End is told Success, Failure or Halted.
	End func(a Agent, state *S, how Outcome)
}

// NewAction makes an action, which a config runs with {Action: {name, args}}. In an onEnter, onExit
// or onEnd it gets one Tick, and is halted if that leaves it Ongoing.
func NewAction[S any](name string, action Action[S]) Node {
	var each BatchAction[S]
	if action.Start != nil {
		each.Start = func(b Batch, states []S) {
			for n := range states {
				action.Start(b.Agent(n), &states[n])
			}
		}
	}
	if action.Tick != nil {
		each.Tick = func(b Batch, states []S, outcomes []Outcome) {
			for n := range states {
				outcomes[n] = action.Tick(b.Agent(n), &states[n])
			}
		}
	}
	if action.End != nil {
		each.End = func(b Batch, states []S, how []Outcome) {
			for n := range states {
				action.End(b.Agent(n), &states[n], how[n])
			}
		}
	}
	return each.node(name, true)
}

// BatchAction is an [Action] that takes many agents at a call. The slices have an item for each
// agent of the batch, and are good only during the call.
type BatchAction[S any] struct {
	Start func(b Batch, states []S)
	// Tick fills in outcomes, which start all Ongoing.
	Tick func(b Batch, states []S, outcomes []Outcome)
	End  func(b Batch, states []S, how []Outcome)
}

// NewBatchAction is NewAction for many agents at a call.
func NewBatchAction[S any](name string, action BatchAction[S]) Node { return action.node(name, false) }

func (a BatchAction[S]) node(name string, singly bool) Node {
	steps := native.Steps[S, Outcome]{Tick: phase(a.Tick), End: phase(a.End), Singly: singly}
	if a.Start != nil {
		steps.Start = phase(func(b Batch, states []S, _ []Outcome) { a.Start(b, states) })
	}
	return Node{native.Action(name, steps)}
}

func phase[S any](do func(Batch, []S, []Outcome)) native.Phase[S, Outcome] {
	if do == nil {
		return nil
	}
	return func(k *native.Call, states []S, outcomes []Outcome) {
		defer blame(k)
		do(Batch{k}, states, outcomes)
	}
}
