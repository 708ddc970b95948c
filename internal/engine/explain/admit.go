package explain

import (
	"slices"
	"strings"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/systems"
)

// Trial is how a behavior fared in admission.
type Trial struct {
	*brain.Entry
	// Refusal is empty if it was admitted. Only then is there a Score.
	Refusal string
	Tests   []Reading
	Points  Reading
	// Goal is the goal that it was tried with, if HasGoal.
	Goal    state.Goal
	HasGoal bool
	// Cooling is the number of seconds of its cooldown that are left.
	Cooling float32
}

const refusedToTheDead = "the agent is dead, and no precondition of the behavior asks for that"

// try asks Think whether it would admit a behavior, and reads the conditions that it tested.
func (a *Agent) try(e *brain.Entry) Trial {
	unasked := a.unasked()
	seen := a.dry.Try(e)
	known := a.unasked() == unasked
	t := Trial{Entry: e, Goal: seen.Goal, HasGoal: seen.HasGoal, Cooling: a.left(a.Row.Word(e.Cooled))}
	switch seen.RefusedBy {
	case systems.Death:
		t.Refusal = refusedToTheDead
	case systems.Withdrawal:
		t.Refusal = a.withdrawal(e)
	case systems.Cooldown:
		t.Refusal = "on cooldown for " + Number(t.Cooling) + " s more"
	case systems.RequiredGoal:
		t.Refusal = a.lack(e)
	default:
		a.readTrial(&t, seen)
	}
	if !known {
		t.markUnasked()
		a.doubtful = true
	}
	return t
}

// readTrial reads a candidate's conditions as far as Think got, and its score if it was admitted.
func (a *Agent) readTrial(t *Trial, seen systems.Trial) {
	defer a.c.Release(a.c.Mark())
	a.asCandidate(seen)
	for _, g := range seen.Groups {
		tests, _ := a.readUntil(a.group(g.Group), false)
		t.Tests = append(t.Tests, headed("group "+g.Def.Name, tests)...)
		if seen.RefusedBy == systems.SharedConditions && g == seen.ShutGroup {
			t.Refusal = "in group " + g.Def.Name + ", " + decisive(tests)
		}
	}
	if seen.RefusedBy == systems.SharedConditions {
		return
	}

	terms := a.behavior(t.Behavior)
	tests, _ := a.readUntil(terms.preconditions, false)
	t.Tests = append(t.Tests, tests...)
	if seen.RefusedBy == systems.Preconditions {
		t.Refusal = "precondition " + decisive(tests)
		return
	}

	a.c.Admitting = true
	tests, _ = a.readUntil(terms.aborts, true)
	a.c.Admitting = false
	t.Tests = append(t.Tests, headed("abort if", tests)...)
	if seen.RefusedBy == systems.AbortConditions {
		t.Refusal = "abort condition " + decisive(tests)
		return
	}
	t.Points = a.read(terms.score)
}

// lack says why a behavior has no goal to bind.
func (a *Agent) lack(e *brain.Entry) string {
	t := e.GoalType
	var reasons []string
	for _, goal := range a.sim.Goals.Of(a.Row, t) {
		why := " is claimed"
		if wait := a.left(goal.Created() + t.Reaction); wait > 0 {
			why = " is within the reaction time for " + Number(wait) + " s more"
		} else if e.Offer != nil && !e.Offer.MadeBy(a.sim.World, goal.Actor()) {
			why = " does not offer it"
		} else if e.Reason != 0 && a.Row.Ignores(goal.Actor(), e.Reason) {
			why = " is on cooldown"
		}
		reasons = append(reasons, a.whereabouts(goal.Actor(), goal.At())+why)
	}
	if len(reasons) == 0 {
		return "has no " + t.Def.Name + " goal"
	}
	return "can take no " + t.Def.Name + " goal: " + strings.Join(reasons, "; ")
}

// headed says in each reading's text where its condition comes from.
func headed(heading string, readings []Reading) []Reading {
	readings = slices.Clone(readings)
	for n := range readings {
		readings[n].Text = heading + ": " + readings[n].Text
	}
	return readings
}

// Score is what a behavior scores, or would if it were admitted. It has none without the goal that it needs.
func (a *Agent) Score(e *brain.Entry) (score float32, ok bool) {
	defer a.c.Release(a.c.Mark())
	if e == a.Running && !a.Row.Flag(program.Fallback) {
		a.asRunning()
		return a.read(a.behavior(e.Behavior).score).Value, true
	}
	seen := a.dry.Try(e)
	if e.GoalType != nil && !seen.HasGoal {
		return 0, false
	}
	a.asCandidate(seen)
	return a.read(a.behavior(e.Behavior).score).Value, true
}

// asCandidate gives expressions the point of view of a behavior that is being tried.
func (a *Agent) asCandidate(seen systems.Trial) {
	a.c.Goal, a.c.Incumbent = a.c.NewScope(), batch.Mask{}
	if seen.HasGoal {
		a.c.Goal.Goals[a.i], a.c.Goal.Has = seen.Goal, a.sel
	}
}
