package state

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
)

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

// PlanStep says that a plan has come to a step. Step is the number of steps once the last has succeeded.
type PlanStep struct {
	Tick    uint32
	Steps   []string
	Step    int
	Choices []uint32
}

// PlaceSearch is one run of a BestPlace, with the candidates in the order in which it tried them.
type PlaceSearch struct {
	Tick uint32 `json:"tick"`
	// Text is the BestPlace in words, and Where its condition.
	Text  string       `json:"text"`
	Where string       `json:"where"`
	Tried []TriedPlace `json:"tried"`
}

// TriedPlace is a candidate of a search. It has no score if it was refused before it was given one.
type TriedPlace struct {
	At      grid.Point   `json:"at"`
	Score   *float32     `json:"score,omitempty"`
	Verdict PlaceVerdict `json:"verdict"`
}

// PlaceVerdict is what became of a candidate.
type PlaceVerdict string

// The verdicts. A place that is beaten may not have been tested further.
const (
	PlaceChosen      PlaceVerdict = "chosen"
	PlaceBeaten      PlaceVerdict = "beaten"
	PlaceUnreachable PlaceVerdict = "unreachable"
	PlaceFailsWhere  PlaceVerdict = "where"
	PlaceOccupied    PlaceVerdict = "occupied"
)

// NodeWatcher is what task nodes need of a debugger. It changes no result.
type NodeWatcher interface {
	// BreaksAt reports whether Started is to be told of the starts of a node. Any worker may call either.
	BreaksAt(node NodeID) bool
	Started(actor ecs.Entity, node NodeID)
	// Actor is the agent whose nodes' ends are wanted, or null. Only the worker that has it calls the rest.
	Actor() ecs.Entity
	Ended(node NodeID, end NodeEnd)
	LastEnd(node NodeID) NodeEnd
	Stepped(planner NodeID, step PlanStep)
	Searched(search PlaceSearch)
}
