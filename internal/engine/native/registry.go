// Package native runs the nodes that a game writes in Go.
package native

import (
	"fmt"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/task"
)

// Node is an action, a condition or a number written in Go. The root package embeds it, so it has
// nothing exported.
type Node struct {
	name     string
	parallel bool
	// fault is what is wrong with the node, to be reported when it is registered.
	fault error
	add   func(Node, *Registry)
}

func (n Node) node() Node { return n }

// Parallel marks a node as safe to call from several goroutines at once.
func Parallel(n Node) Node {
	n.parallel = true
	return n
}

// Registry is a game's nodes, ready for the resolver and the compiler.
type Registry struct {
	Names   resolve.Host
	Nodes   eval.Host
	Actions map[string]func(*task.Builder, defs.Action) *task.Node
	// Shapes holds a hash of the layout of each action's state.
	Shapes map[string]uint64
}

// Register gathers a game's nodes.
func Register[N interface{ node() Node }](nodes []N) (*Registry, error) {
	r := &Registry{Actions: map[string]func(*task.Builder, defs.Action) *task.Node{}, Shapes: map[string]uint64{}}
	r.Nodes.Conditions = map[string]func(*eval.Builder, []defs.Value) eval.Condition{}
	r.Nodes.Numbers = map[string]func(*eval.Builder, []defs.Value) eval.Number{}
	places := map[string]int{}
	for place, held := range nodes {
		n := held.node()
		switch first, taken := places[n.name]; {
		case n.name == "":
			return nil, fmt.Errorf("throng: Nodes[%d] has no name", place)
		case taken:
			return nil, fmt.Errorf("throng: Nodes[%d] and Nodes[%d] are both named %q", first, place, n.name)
		case n.fault != nil:
			return nil, fmt.Errorf("throng: Go node %q: %w", n.name, n.fault)
		}
		places[n.name] = place
		n.add(n, r)
	}
	return r, nil
}
