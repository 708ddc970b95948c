package systems

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/state"
)

// Rule is what refuses a candidate, or aborts a running behavior.
type Rule uint8

// The rules, in the order of admission.
const (
	NoRule     Rule = iota
	Death           // the agent is dead, and the behavior does not ask for that
	Revival         // the behavior is only for the dead, and the agent has been revived
	Withdrawal      // a modifier disables the behavior, or nothing offers it
	Cooldown
	RequiredGoal
	SharedConditions
	Preconditions
	AbortConditions
	Peace // the actor of the bound goal has stopped being an enemy; this only aborts
)

// Trial is how a candidate fared with one goal.
type Trial struct {
	*brain.Entry
	Goal    state.Goal
	HasGoal bool
	// Groups are those whose conditions were tested, in order, and ShutGroup the last that failed.
	Groups    []*brain.PoolGroup
	ShutGroup *brain.PoolGroup
	// RefusedBy is NoRule if the candidate was admitted. Only then is there a Score.
	RefusedBy Rule
	Score     float32
}

// Cause is why Think starts a behavior, or none.
type Cause uint8

// The causes. The first two start nothing.
const (
	NoWinner Cause = iota
	NotDue
	Forced
	Won
	ByDefault
)

// Outcome is what Think does with one agent.
type Outcome struct {
	Cause Cause
	// Winner is the behavior that starts or bids for its goal, or nil.
	Winner *brain.Entry
	// Challenger is the winner of the pool, or else the candidate that came nearest, or nil if none was scored.
	Challenger *Trial
	// ToBeat is the running behavior's score with inertia, if Challenger has the same priority.
	ToBeat float32
	// Interruptible is set if the round reached the running behavior's priority, and found that an
	// equal may replace it once its commitment is over.
	Interruptible bool
}

// observer notes what Abort and Think do with one row. A tick has none, and pays one test for nil
// a batch. Only defends and applies, which are inlined, may be called on nil.
type observer struct {
	row       uint8
	trials    []Trial
	outcome   Outcome
	abortedBy Rule
	// nearest counts into trials from 1. It is the leader, or while there is none the highest scorer.
	nearest int
}

func (o *observer) last() *Trial { return &o.trials[len(o.trials)-1] }

// challenger is a copy of the nearest trial, or nil.
func (o *observer) challenger() *Trial {
	if o.nearest == 0 {
		return nil
	}
	return new(o.trials[o.nearest-1])
}

// defends notes whether the running behavior lets in challengers of its own priority.
func (o *observer) defends(interruptible bool) {
	if o != nil {
		o.outcome.Interruptible = interruptible
	}
}

// tries opens a trial. Unless a later rule is applied, it has not got past the shared conditions.
func (o *observer) tries(e *brain.Entry, goals *eval.Scope, sel batch.Mask) {
	if sel.Empty() {
		return
	}
	t := Trial{Entry: e, HasGoal: goals.Has.Has(o.row), RefusedBy: SharedConditions}
	if t.HasGoal {
		t.Goal = goals.Goals[o.row]
	}
	o.trials = append(o.trials, t)
}

// testedGroup notes a group's own conditions, if the row has reached them.
func (o *observer) testedGroup(g *brain.PoolGroup, reached, holds batch.Mask) {
	if !reached.Has(o.row) {
		return
	}
	t := o.last()
	t.Groups = append(t.Groups, g)
	if !holds.Has(o.row) {
		t.ShutGroup = g
	}
}

// applies notes that a trial has reached a rule, which is then what refuses it unless it gets further.
func (o *observer) applies(rule Rule) {
	if o != nil {
		o.last().RefusedBy = rule
	}
}

// scored closes the trial of an admitted candidate.
func (o *observer) scored(scores, toBeat *batch.Floats, ahead batch.Mask) {
	t := o.last()
	t.RefusedBy, t.Score = NoRule, scores[o.row]
	if o.nearest == 0 {
		o.outcome.ToBeat = toBeat[o.row]
	}
	if o.nearest == 0 || ahead.Has(o.row) || t.Score > o.trials[o.nearest-1].Score {
		o.nearest = len(o.trials)
	}
}

func (o *observer) starts(e *brain.Entry, cause Cause) { o.outcome.Winner, o.outcome.Cause = e, cause }

func (o *observer) aborts(withdrawn, held batch.Mask) {
	if withdrawn.Has(o.row) {
		o.abortedBy = Withdrawal
	} else if held.Has(o.row) {
		o.abortedBy = AbortConditions
	}
}
