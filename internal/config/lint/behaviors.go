package lint

import (
	"fmt"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// reach is how near a behavior comes to being admitted, at best.
type reach uint8

const (
	inNoPool reach = iota
	inClosedGroup
	withoutGoal
	reachable
)

// behaviors warns of those that can never run.
func (l *linter) behaviors() {
	best, defaults := l.reaches(), map[string]bool{}
	for _, archetype := range l.Archetypes {
		defaults[archetype.DefaultBehavior] = true
	}
	for i, b := range l.Behaviors {
		never := func(field, format string, args ...any) {
			l.warn(fmt.Sprintf("ai_behavior[%d].%s", i, field), "the behavior %s can never run: %s", quote(b.Name), fmt.Sprintf(format, args...))
		}
		switch {
		case defaults[b.Name]:
		case best[b.Name] == inNoPool:
			never("name", "no archetype has it, and no modifier injects it")
		case best[b.Name] == inClosedGroup:
			never("name", "the shared conditions of its groups never hold")
		case best[b.Name] == withoutGoal:
			never("requiredGoal", "no archetype that has it has a generator of the goal %s", quote(b.RequiredGoal.GoalDef))
		case always(defs.And{Conditions: b.PreConditions}, false):
			never("preConditions", "its preconditions never hold")
		case always(defs.Or{Conditions: b.AbortConditions}, true):
			never("abortConditions", "one of its abort conditions always holds")
		}
	}
}

func (l *linter) reaches() map[string]reach {
	groups, needs, makes := map[string]defs.Group{}, map[string]string{}, map[string]string{}
	made, shared := map[string]bool{}, map[string]bool{}
	for _, group := range l.Groups {
		groups[group.Name] = group
	}
	for _, b := range l.Behaviors {
		if b.RequiredGoal != nil {
			needs[b.Name] = b.RequiredGoal.GoalDef
		}
	}
	for _, generator := range l.Generators {
		switch g := generator.Generator.(type) {
		case defs.SpatialScan:
			makes[generator.Name] = g.GeneratedGoal
		case defs.OnEvent:
			makes[generator.Name] = g.GeneratedGoal
		default:
			kinds.Unhandled("linting", g)
		}
	}
	for _, archetype := range l.Archetypes {
		for _, generator := range archetype.GoalGenerators {
			made[makes[generator]] = true
		}
	}
	for _, goal := range l.Goals {
		shared[goal.Name] = made[goal.Name] && goal.ShareWith == defs.ShareWithTeam
	}

	var offered []string
	for _, archetype := range l.Archetypes {
		offered = append(offered, archetype.Offers...)
	}

	best := map[string]reach{}
	offer := func(behaviors []string, open bool, knows func(goal string) bool) {
		for _, name := range behaviors {
			r := reachable
			if !open {
				r = inClosedGroup
			} else if goal := needs[name]; goal != "" && !knows(goal) {
				r = withoutGoal
			}
			best[name] = max(best[name], r)
		}
	}
	for _, archetype := range l.Archetypes {
		knows := func(goal string) bool {
			return shared[goal] || slices.ContainsFunc(archetype.GoalGenerators, func(g string) bool { return makes[g] == goal })
		}
		var descend func(names []string, open bool)
		descend = func(names []string, open bool) {
			for _, name := range names {
				open := open && !always(defs.And{Conditions: groups[name].SharedConditions}, false)
				offer(groups[name].Behaviors, open, knows)
				descend(groups[name].SubGroups, open)
			}
		}
		offer(archetype.Behaviors, true, knows)
		descend(archetype.BehaviorGroups, true)
		offer(offered, true, knows)
	}
	// The game may hold any modifier on any agent.
	for _, modifier := range l.Modifiers {
		for _, injection := range modifier.Data.InjectedBehaviors {
			offer(injection.Behaviors, true, func(goal string) bool { return made[goal] })
		}
	}
	return best
}

// always reports whether a condition gives one answer, whatever the state.
func always(condition defs.Condition, answer bool) bool {
	switch c := condition.(type) {
	case defs.Bool:
		return bool(c) == answer
	case defs.Not:
		return always(c.Condition, !answer)
	case defs.And:
		return alwaysJoined(c.Conditions, answer, false)
	case defs.Or:
		return alwaysJoined(c.Conditions, answer, true)
	case defs.Compare:
		a, constant := c.A.(defs.Const)
		b, constantToo := c.B.(defs.Const)
		results := [...]bool{defs.Gt: a > b, defs.Gte: a >= b, defs.Lt: a < b, defs.Lte: a <= b, defs.Eq: a == b, defs.Neq: a != b}
		return constant && constantToo && results[c.Op] == answer
	}
	return false
}

// alwaysJoined is always for a list in which one decisive answer settles the whole.
func alwaysJoined(conditions []defs.Condition, answer, decisive bool) bool {
	if answer == decisive {
		return slices.ContainsFunc(conditions, func(c defs.Condition) bool { return always(c, answer) })
	}
	return !slices.ContainsFunc(conditions, func(c defs.Condition) bool { return !always(c, answer) })
}
