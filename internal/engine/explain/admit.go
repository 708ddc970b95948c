package explain

import (
	"slices"
	"strings"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
)

// Trial is how a behavior fared in admission.
type Trial struct {
	*brain.Entry
	// Refusal is empty if it was admitted. Only then is there a Score.
	Refusal string
	Tests   []Reading
	Points  Reading
	// Goal is the goal that it was tried with, if HasGoal.
	Goal    components.Goal
	HasGoal bool
	// Cooling is the number of seconds of its cooldown that are left.
	Cooling float32
}

// try takes a behavior through admission as Think does. With retargeting it is the running one, and
// is tried with the goals other than its own.
func (a *Agent) try(e *brain.Entry, retargeting bool) Trial {
	t := Trial{Entry: e, Cooling: a.left(a.Row.Word(e.Cooled)), Refusal: a.withdrawal(e)}
	if t.Refusal == "" && t.Cooling > 0 {
		t.Refusal = "on cooldown for " + Number(t.Cooling) + " s more"
	}
	if t.Refusal != "" {
		return t
	}
	if a.c.Incumbent = (batch.Mask{}); retargeting {
		a.c.Incumbent = a.sel
	}
	defer a.c.Release(a.c.Mark())
	if e.Pick == program.None {
		return a.admit(t, a.c.NewScope())
	}
	var best *Trial
	for _, goal := range a.choices(e) {
		if retargeting && goal.Goals[a.i].Actor() == a.Row.Goal(program.Bound).Actor() {
			continue
		}
		next := a.admit(t, goal)
		if best == nil || next.Refusal == "" && (best.Refusal != "" || next.Points.Value > best.Points.Value) {
			best = &next
		}
	}
	if best == nil {
		t.Refusal = a.lack(e)
		return t
	}
	return *best
}

// choices are the goals that a behavior is tried with.
func (a *Agent) choices(e *brain.Entry) (goals []*eval.Scope) {
	pick := &a.Brain.Picks[e.Pick]
	if pick.Selector != defs.BestGoal {
		goals = append(goals, a.c.NewScope())
		pick.Select(&a.c, a.sel, goals[0])
	} else {
		for slot := range int(a.Row.Word(e.GoalType.Count)) {
			goal, _ := pick.Eligible(&a.c, a.sel, slot)
			goals = append(goals, goal)
		}
	}
	return slices.DeleteFunc(goals, func(goal *eval.Scope) bool { return goal.Has.Empty() })
}

// lack says why a behavior has no goal to bind.
func (a *Agent) lack(e *brain.Entry) string {
	t := e.GoalType
	var reasons []string
	for _, slot := range t.Slots[:a.Row.Word(t.Count)] {
		goal, why := a.Row.Goal(slot), " is claimed"
		if wait := a.left(goal.Created() + t.Reaction); wait > 0 {
			why = " is within the reaction time for " + Number(wait) + " s more"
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

func (a *Agent) admit(t Trial, goal *eval.Scope) Trial {
	a.c.Goal, t.Goal, t.HasGoal = goal, goal.Goals[a.i], goal.Has.Any()
	verdicts := map[*brain.PoolGroup]string{}
	for _, way := range t.Ways {
		if way.Open(&a.c, a.sel).Any() {
			if t.Refusal = a.enter(way.Group, &t, verdicts); t.Refusal == "" {
				break
			}
		}
	}
	if t.Refusal != "" {
		return t
	}
	terms := a.behavior(t.Behavior)
	tests, failed := a.readUntil(terms.preconditions, false)
	if t.Tests = append(t.Tests, tests...); failed {
		t.Refusal = "precondition " + decisive(tests)
		return t
	}
	a.c.Admitting = true
	tests, held := a.readUntil(terms.aborts, true)
	a.c.Admitting = false
	if t.Tests = append(t.Tests, headed("abort if", tests)...); held {
		t.Refusal = "abort condition " + decisive(tests)
		return t
	}
	t.Points = a.read(terms.score)
	return t
}

// enter says why a group is shut, or "" if it is open. Each group is tested once.
func (a *Agent) enter(g *brain.PoolGroup, t *Trial, verdicts map[*brain.PoolGroup]string) (refusal string) {
	if known, ok := verdicts[g]; ok || g == nil {
		return known
	}
	for n := 0; !g.Root && n < len(g.Parents) && (n == 0 || refusal != ""); n++ {
		refusal = a.enter(g.Parents[n], t, verdicts)
	}
	if refusal == "" {
		tests, failed := a.readUntil(a.group(g.Group), false)
		if t.Tests = append(t.Tests, headed("group "+g.Def.Name, tests)...); failed {
			refusal = "in group " + g.Def.Name + ", " + decisive(tests)
		}
	}
	verdicts[g] = refusal
	return refusal
}

// headed says in each reading's text where its condition comes from.
func headed(heading string, readings []Reading) []Reading {
	readings = slices.Clone(readings)
	for n := range readings {
		readings[n].Text = heading + ": " + readings[n].Text
	}
	return readings
}
