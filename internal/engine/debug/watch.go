package debug

import (
	"sync"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/state"
)

// Watch is told what task nodes do while it is attached to an engine. It keeps how each node of one actor last
// ended, and the first start at a break. The zero value watches nothing.
type Watch struct {
	// Breaks are the nodes whose start is a hit: in the agent Focus, or in any if that is null.
	Breaks map[NodeID]bool
	Focus  throng.Actor

	actor throng.Actor
	ends  map[NodeID]lastEnd
	hit   Hit
	// hitLock guards hit. ends needs no lock, as one worker has the actor.
	hitLock sync.Mutex
}

type lastEnd struct {
	state.NodeEnd
	// before is how the node had already ended on the same tick, as in a loop, or 0.
	before state.EventKind
}

// Hit is a start of a node at a break. Its actor is null if there has been none.
type Hit struct {
	Actor throng.Actor
	Node  NodeID
}

// Follow turns to an actor, and forgets the ends that it has seen.
func (w *Watch) Follow(actor throng.Actor) { w.actor, w.ends = actor, map[NodeID]lastEnd{} }

// Actor is the one that is followed, or null.
func (w *Watch) Actor() throng.Actor { return w.actor }

// Hit is the first start at a break, in the first actor, since the watch was last attached.
func (w *Watch) Hit() Hit { return w.hit }

// Attach has the engine write every kind of event, and tell a watch what its nodes do, until Detach.
// A watch with no actor and no break costs the nodes nothing.
func (v View) Attach(w *Watch) {
	host := &v.running().World.Host
	w.hit, host.Inspected, host.Nodes = Hit{}, true, nil
	if w.actor != 0 || len(w.Breaks) > 0 {
		host.Nodes = watcher{w}
	}
}

// SkipUnrecordedActions lets an engine that plays a recording run past its end, until Detach: a Go action that has no
// recorded answer goes on as it is, without being called.
func (v View) SkipUnrecordedActions() { v.running().World.Host.Tape.Hushed = true }

// Detach undoes Attach and SkipUnrecordedActions.
func (v View) Detach() {
	host := &v.running().World.Host
	host.Inspected, host.Nodes, host.Tape.Hushed = false, nil, false
}

// watcher is the side of a Watch that task nodes call.
type watcher struct{ *Watch }

func (w watcher) BreaksAt(node NodeID) bool { return w.Breaks[node] }

// Started keeps the first start in the first actor, whichever worker comes first.
func (w watcher) Started(actor throng.Actor, node NodeID) {
	w.hitLock.Lock()
	defer w.hitLock.Unlock()
	if (w.Focus == 0 || w.Focus == actor) && (w.hit.Actor == 0 || actor < w.hit.Actor) {
		w.hit = Hit{actor, node}
	}
}

func (w watcher) Ended(node NodeID, end state.NodeEnd) {
	next := lastEnd{NodeEnd: end}
	if last := w.ends[node]; last.Tick == end.Tick {
		next.before = last.How
	}
	w.ends[node] = next
}

func (w watcher) LastEnd(node NodeID) state.NodeEnd { return w.ends[node].NodeEnd }
