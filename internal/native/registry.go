// Package native runs the nodes that a game writes in Go.
package native

import (

"github.com/throng/throng/defs"
"github.com/throng/throng/internal/eval"
"github.com/throng/throng/internal/resolve"
"github.com/throng/throng/internal/task"
)

// Node is an action, a condition or a number written in Go.
type Node interface {
	register(*Registry) error
}

// Registry is a game's nodes, ready for the resolver and the compiler.
type Registry struct {
	Names   resolve.Host
	Nodes   eval.Host
	Actions map[string]func(*task.Builder, defs.Action) *task.Node
}

// Register gathers a game's nodes.
func Register(nodes []Node) (*Registry, error) {
	r := new(Registry)
	for _, node := range nodes {
		if err := node.register(r); err != nil {
			return nil, err
		}
	}
	return r, nil
}
