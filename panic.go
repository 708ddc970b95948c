package throng

import (
	"fmt"
	"runtime/debug"

	"github.com/throng/throng/internal/engine/native"
)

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
