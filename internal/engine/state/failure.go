package state

import (
	"unique"

	"github.com/throng/throng/ecs"
)

// Cause is the kind of a failure. Snapshots store these numbers: only add to the end.
type Cause uint8

// The causes.
const (
	OtherCause Cause = iota + 1
	ConditionFalse
	TargetGone
	OutOfRange
	OutOfSight
	NotReady
	NoPathFound
	Stuck
	NoPlan
	TimedOut
	ClaimLost
	GameRefused
)

// Blame is one way in which one node can fail, in words.
type Blame struct {
	Cause      Cause
	Node, Text string
	// Measured is set if a failure of this kind comes with a value and a limit.
	Measured bool
}

// Failure is why a node failed for one agent. Blames are interned, so the failures of two engines compare equal.
type Failure struct {
	Blame        unique.Handle[Blame]
	Value, Limit float32
}

// FailureOf finds an actor's item in a sorted stream. An agent's behavior fails at most once in a tick.
func FailureOf(failures *Stream[Failure], actor ecs.Entity) Failure {
	for low, high := 0, failures.Len(); low < high; {
		middle := (low + high) / 2
		switch owner, failure := failures.At(middle); {
		case owner == actor:
			return *failure
		case owner < actor:
			low = middle + 1
		default:
			high = middle
		}
	}
	return Failure{}
}
