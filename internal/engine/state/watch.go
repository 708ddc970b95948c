package state

import "github.com/throng/throng/ecs"

// NodeID names a task node: Index counts through its behavior's tree, each node before its children.
type NodeID struct {
	Behavior string
	Index    int
}

// NodeEnd is an end of a node. How is Succeeded, Failed or Aborted, and Why is given for a failure.
type NodeEnd struct {
	Tick uint32
	How  EventKind
	Why  Failure
}

// NodeWatcher is what task nodes need of a debugger. It changes no result.
type NodeWatcher interface {
	// BreaksAt reports whether Started is to be told of the starts of a node. Any worker may call either.
	BreaksAt(node NodeID) bool
	Started(actor ecs.Entity, node NodeID)
	// Actor is the agent whose nodes' ends are wanted, or null. Only the worker that has it calls Ended and LastEnd.
	Actor() ecs.Entity
	Ended(node NodeID, end NodeEnd)
	LastEnd(node NodeID) NodeEnd
}
