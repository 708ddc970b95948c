package throng

import (
	"unique"

	"github.com/throng/throng/internal/engine/explain"
	"github.com/throng/throng/internal/engine/state"
)

// Reason is why a behavior failed: the node that the failure came from, and its cause. The zero Reason is none.
type Reason struct {
	// Value and Limit are the distance and the range for OutOfRange, and the two sides of a comparison
	// that was false. Otherwise they are 0. They are the config's numbers, so a distance is in tiles.
	Value, Limit float32

	blame unique.Handle[state.Blame]
}

// Cause is the kind of a failure. Later versions may add causes.
type Cause uint8

// The causes.
const (
	OtherCause     = Cause(state.OtherCause)     // none of those below
	ConditionFalse = Cause(state.ConditionFalse) // a Condition task did not hold
	TargetGone     = Cause(state.TargetGone)     // an actor or a place is missing
	OutOfRange     = Cause(state.OutOfRange)     // a cast's target is too far
	OutOfSight     = Cause(state.OutOfSight)     // or behind a wall
	NotReady       = Cause(state.NotReady)       // a cooldown, a cost, a blocking tag or a closed gate
	NoWay          = Cause(state.NoPathFound)    // nothing leads to a move's destination
	Stuck          = Cause(state.Stuck)          // a move made no progress
	NoPlan         = Cause(state.NoPlan)         // a search found no plan
	TimedOut       = Cause(state.TimedOut)       // a Timeout ran out
	ClaimLost      = Cause(state.ClaimLost)      // a Claim was not granted, or not kept
	GameRefused    = Cause(state.GameRefused)    // a Go action or a ticket ended in failure
)

func reasonOf(f state.Failure) Reason { return Reason{f.Value, f.Limit, f.Blame} }

func (r Reason) words() state.Blame {
	if r.blame == (unique.Handle[state.Blame]{}) {
		return state.Blame{}
	}
	return r.blame.Value()
}

// Cause is the kind of the failure, or 0 for no reason.
func (r Reason) Cause() Cause { return Cause(r.words().Cause) }

// Node is the kind and the settings of the node that failed, such as "Wait 2".
func (r Reason) Node() string { return r.words().Node }

// String is the node and the cause in words, or "" for no reason. Later versions may reword it.
func (r Reason) String() string {
	return explain.Failure(state.Failure{Blame: r.blame, Value: r.Value, Limit: r.Limit})
}
