package lint

import (
	"fmt"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// undropped warns of a goal that a scan makes and nothing drops, so that an agent goes after an actor long out of range.
func (l *linter) undropped() {
	// handled are the goals that a task drops or uses up, or whose age a behavior minds. So are things that are
	// claimed or make offers, such as beds, which are meant to be known for good.
	handled := map[string]bool{}
	for node := range kinds.Nodes(l.Config) {
		if forget, ok := node.(defs.ForgetGoals); ok {
			handled[forget.GoalDef] = true
		}
	}
	offered := map[string]bool{}
	for _, archetype := range l.Archetypes {
		for _, name := range archetype.Offers {
			offered[name] = true
		}
	}
	for _, b := range l.Behaviors {
		if b.RequiredGoal == nil {
			continue
		}
		if b.RequiredGoal.Claim || offered[b.Name] || l.handlesGoal(b, map[string]bool{}) {
			handled[b.RequiredGoal.GoalDef] = true
		}
	}
	scanned := map[string]bool{}
	for _, generator := range l.Generators {
		if scan, ok := generator.Generator.(defs.SpatialScan); ok {
			scanned[scan.GeneratedGoal] = true
		}
	}
	for i, goal := range l.Goals {
		if scanned[goal.Name] && !handled[goal.Name] && goal.ForgetAfter == 0 && !slices.ContainsFunc(goal.ValidConditions, canDrop) {
			l.warn(fmt.Sprintf("ai_goal_definition[%d]", i), "nothing ever drops the goal %s, so an agent that has once found an actor knows it for good, "+
				"wherever it goes; give the goal forgetAfter or validConditions", quote(goal.Name))
		}
	}
}

func canDrop(validator defs.Validator) bool {
	_, onlyExists := validator.(defs.GoalActorExists)
	return !onlyExists
}

// handlesGoal looks through a record, and the domains that it plans in and that have not been seen.
func (l *linter) handlesGoal(record any, seen map[string]bool) bool {
	for node := range kinds.Nodes(record) {
		domain := ""
		switch n := node.(type) {
		case defs.ForgetGoal, defs.GoalUnsensedFor, defs.Destroy:
			return true
		case defs.Plan:
			domain = n.Domain
		case defs.Achieve:
			domain = n.Domain
		}
		if domain != "" && !seen[domain] {
			seen[domain] = true
			i := slices.IndexFunc(l.Domains, func(d defs.Domain) bool { return d.Name == domain })
			if l.handlesGoal(l.Domains[i], seen) {
				return true
			}
		}
	}
	return false
}
