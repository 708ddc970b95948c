package explain

import (
	"math"
	"strings"

	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/systems"
)

// passedOver says for how long a goal is passed over and why, or is "".
func (a *Agent) passedOver(t *program.GoalType, g state.Goal) string {
	entry := a.Row.PassedOver(g.Actor(), t.Reason)
	if entry == nil {
		return ""
	}
	why := "no path led there"
	if entry.Stuck() {
		why = "the agent got stuck on the way there"
	}
	if entry.Hidden() {
		why = "a wall hid it from a cast that could not walk"
	}
	return "passed over for " + Number(a.left(entry.Until())) + " s more, because " + why
}

// unreached continues a rule with the goals that the behavior which starts, or else the one that goes on, passes over.
func (a *Agent) unreached(o systems.Outcome) string {
	e, taken := a.Running, state.Goal{}
	switch {
	case o.Cause == systems.Won:
		e, taken = o.Winner, o.Challenger.Goal
	case o.Winner != nil || !a.Row.Flag(program.HasGoal):
		return ""
	default:
		taken = a.Row.Goal(program.Bound)
	}
	if e.GoalType == nil {
		return ""
	}
	var text strings.Builder
	for _, g := range a.sim.Goals.Of(a.Row, e.GoalType) {
		if why := a.passedOver(e.GoalType, g); why != "" && g.Actor() != taken.Actor() {
			text.WriteString("; " + a.whereabouts(g.Actor(), g.At()) + " is " + why)
		}
	}
	return text.String()
}

// undefended reports whether the running behavior has lost to a score no higher than its own, as it does when it
// cannot reach its goal.
func undefended(o systems.Outcome) bool {
	return math.IsInf(float64(o.ToBeat), -1) || o.Challenger.Score <= o.ToBeat
}
