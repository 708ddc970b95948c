package throng

import (
	"fmt"
	"runtime/debug"

	"github.com/throng/throng/internal/engine/native"
)

// Node is an action, a condition or a number written in Go, for Options.Nodes. Its name must be no
// other node's. It holds no state, so one Node can serve many engines.
//
// A node is called on the goroutine that called Step, for the agents of an archetype in actor order.
// It may read the engine, and what it writes to the engine takes effect once the tick has ended.
// If it panics, the call that ran it panics with a [*NodePanic], and the engine cannot go on.
type Node struct{ nativeNode }

type nativeNode = native.Node

// Parallel returns the node marked as safe to call from several goroutines at once, in any order.
// It may then use its [Agent] or [Batch], but not the Engine. An archetype runs on all workers only
// if all its Go nodes are so marked.
func (n Node) Parallel() Node { return Node{native.Parallel(n.nativeNode)} }

// NewCondition makes a condition, which an expression calls by name: "isLit(target)". The engine may
// ask it any number of times in a tick, or not at all, so it must change nothing.
func NewCondition(name string, holds func(Agent) bool) Node {
	return NewBatchCondition(name, forEach(holds))
}

// NewBatchCondition is NewCondition for many agents at a call. holds starts all false.
func NewBatchCondition(name string, test func(b Batch, holds []bool)) Node {
	return valueNode(name, test, native.Condition)
}

// NewNumber makes a number, which is called like a condition: "danger(goal) * 2". NaN counts as 0,
// and an infinity as the largest float of its sign.
func NewNumber(name string, value func(Agent) float32) Node {
	return NewBatchNumber(name, forEach(value))
}

// NewBatchNumber is NewNumber for many agents at a call. values starts all 0.
func NewBatchNumber(name string, measure func(b Batch, values []float32)) Node {
	return valueNode(name, measure, native.Number)
}

func forEach[T any](of func(Agent) T) func(Batch, []T) {
	if of == nil {
		return nil
	}
	return func(b Batch, results []T) {
		for n := range results {
			results[n] = of(b.Agent(n))
		}
	}
}

func valueNode[T any](name string, fill func(Batch, []T), kind func(string, func(*native.Call, []T)) native.Node) Node {
	if fill == nil {
		return Node{native.Unwritten(name)}
	}
	return Node{kind(name, func(k *native.Call, results []T) {
		defer blame(k)
		fill(Batch{k}, results)
	})}
}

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

// NodePanic is what the engine panics with, on its caller's goroutine, when a Go node has panicked.
type NodePanic struct {
	Node string
	// Actor is the agent. In a batch it is the last that the node took, or else the first.
	Actor Actor
	// Value is what the node panicked with, and Stack where.
	Value any
	Stack string
}

// Error names the node and the agent. It ends with the stack, which may be another goroutine's.
func (p *NodePanic) Error() string {
	return fmt.Sprintf("throng: Go node %q panicked for actor %d: %v\n\n%s", p.Node, p.Actor, p.Value, p.Stack)
}

// Unwrap returns Value if that is an error.
func (p *NodePanic) Unwrap() error {
	err, _ := p.Value.(error)
	return err
}

// blame must be deferred directly.
func blame(k *native.Call) {
	if value := recover(); value != nil {
		panic(&NodePanic{Node: k.Name(), Actor: k.C.ID(k.Last), Value: value, Stack: string(debug.Stack())})
	}
}
