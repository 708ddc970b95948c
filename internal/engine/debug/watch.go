package debug

import (
	"slices"
	"sync"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/state"
)

// Watch is told what task nodes do while it is attached to an engine. It keeps how each node of one actor last
// ended, its last plans and searches for places, and the first start at a break. The zero value watches nothing.
type Watch struct {
	// Breaks are the nodes whose start is a hit: in the agent Focus, or in any if that is null.
	Breaks map[NodeID]bool
	Focus  throng.Actor

	actor    throng.Actor
	ends     map[NodeID]lastEnd
	plans    map[NodeID]lastPlan
	searches []PlaceSearch
	hit      Hit
	// hitLock guards hit. The rest needs no lock, as one worker has the actor.
	hitLock sync.Mutex
}

type lastEnd struct {
	state.NodeEnd
	// before is how the node had already ended on the same tick, as in a loop, or 0.
	before state.EventKind
}

type lastPlan struct {
	state.PlanStep
	// done has, by step, the tick on which each was seen to succeed.
	done map[int]uint32
}

// PlaceSearch is one run of a BestPlace.
type PlaceSearch = state.PlaceSearch

// Hit is a start of a node at a break. Its actor is null if there has been none.
type Hit struct {
	Actor throng.Actor
	Node  NodeID
}

// Follow turns to an actor, and forgets what it has seen.
func (w *Watch) Follow(actor throng.Actor) {
	w.actor, w.ends, w.plans, w.searches = actor, map[NodeID]lastEnd{}, map[NodeID]lastPlan{}, nil
}

// Searches lists the last run of each BestPlace that the actor has run from a tick on, oldest first.
func (w *Watch) Searches(since uint32) []PlaceSearch {
	return slices.DeleteFunc(slices.Clone(w.searches), func(s PlaceSearch) bool { return s.Tick < since })
}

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

// KeepToRecord has the explanations of an engine that plays a recording mark what the game was not asked on the
// tick, in place of asking it now, until undo is called.
func (v View) KeepToRecord() (undo func()) {
	tape := v.running().World.Host.Tape
	tape.Sealed = true
	return func() { tape.Sealed = false }
}

// HasPlayedAnswers reports whether an engine that plays a recording has met any answers of the game's in it.
func (v View) HasPlayedAnswers() bool { return v.running().World.Host.Tape.Played }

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

func (w watcher) Stepped(planner NodeID, step state.PlanStep) {
	done := w.plans[planner].done
	if step.Step == 0 || done == nil {
		done = map[int]uint32{}
	}
	if step.Step > 0 {
		done[step.Step-1] = step.Tick
	}
	w.plans[planner] = lastPlan{step, done}
}

func (w watcher) Searched(search PlaceSearch) {
	w.searches = append(slices.DeleteFunc(w.searches, func(s PlaceSearch) bool { return s.Text == search.Text }), search)
}
