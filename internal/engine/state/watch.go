package state

import (
	"sync"

	"github.com/throng/throng/ecs"
)

// NodeID names a task node: Index counts through its behavior's tree, each node before its children.
type NodeID struct {
	Behavior string
	Index    int
}

// NodeWatch is told what task nodes do, for a debugger. It changes no result.
type NodeWatch struct {
	// Actor is the agent whose nodes' ends are kept in Ends.
	Actor ecs.Entity
	Ends  map[NodeID]NodeEnd
	// Breaks are the nodes whose start is noted in Hit: in the agent Focus, or in any if that is null.
	Breaks map[NodeID]bool
	Focus  ecs.Entity
	Hit    NodeStart

	// hitLock guards Hit. Ends needs no lock, as one worker has the actor.
	hitLock sync.Mutex
}

// NodeEnd is the last end of a node. How is Succeeded, Failed or Aborted.
type NodeEnd struct {
	Tick uint32
	How  EventKind
	Why  Failure
	// Before is how it had already ended on the same tick, as in a loop, or 0.
	Before EventKind
}

// NodeStart is a start of a node. Its actor is null if there has been none.
type NodeStart struct {
	Actor ecs.Entity
	Node  NodeID
}

// Started notes a start at a break. The first start in the first actor is kept, whichever worker comes first.
func (w *NodeWatch) Started(actor ecs.Entity, node NodeID) {
	w.hitLock.Lock()
	defer w.hitLock.Unlock()
	if (w.Focus == 0 || w.Focus == actor) && (w.Hit.Actor == 0 || actor < w.Hit.Actor) {
		w.Hit = NodeStart{actor, node}
	}
}

// Ended notes an end of a node in the watched actor.
func (w *NodeWatch) Ended(node NodeID, end NodeEnd) {
	if last := w.Ends[node]; last.Tick == end.Tick {
		end.Before = last.How
	}
	w.Ends[node] = end
}

// Follow turns to an actor, and forgets the ends that it has seen.
func (w *NodeWatch) Follow(actor ecs.Entity) { w.Actor, w.Ends = actor, map[NodeID]NodeEnd{} }
