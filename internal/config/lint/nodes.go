package lint

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/resolve"
)

func (l *linter) node(node any, path string) {
	if task, ok := node.(defs.Task); ok {
		l.move(task, path)
	}
	// These kinds have warnings of their own.
	switch n := node.(type) {
	case defs.Loop:
		l.count("Loop", n.Count, path)
	case defs.Retry:
		l.count("Retry", n.Count, path)
	case defs.Parallel:
		if n.SuccessThreshold > len(n.Tasks) {
			l.warn(path+".successThreshold", "this Parallel always fails: it wants %d successes from %d tasks", n.SuccessThreshold, len(n.Tasks))
		}
	case defs.RuntimeQuery:
		if most := resolve.FilterOf(n.Query).MaxResults; most > 1 {
			l.warn(path, "this query has a maxResults of %d, but only the first actor is taken; WithTargets reaches them all", most)
		}
	case defs.SetStance:
		l.team(n.Team, path+".team")
	case defs.MoveStraight:
		if n.Distance == defs.Const(0) {
			l.warn(path+".distance", "this MoveStraight has a distance of 0, so it goes nowhere; leave it out for no limit")
		}
	case defs.Team:
		for _, other := range slices.Sorted(maps.Keys(n.Stances)) {
			l.team(other, path+".stances")
		}
	case defs.RevalSequence:
		for i := range len(n.Tasks) - 1 {
			if slow := resolve.Lasting(n.Tasks[i], func(name string) defs.Ability { return l.abilities[name] }); slow != nil {
				l.warn(fmt.Sprintf("%s.tasks[%d]", path, i), "a RevalSequence starts at its first task every tick, so %s "+
					"starts again and aborts the tasks after it; put them together in a Sequence", quote(resolve.Format(slow)))
			}
		}
	}
}

// team warns of a name that is not among the config's teams, if it has a scene that would show them.
func (l *linter) team(name, path string) {
	if l.Scene != nil && len(l.Scene.Actors) > 0 && !slices.Contains(l.TeamNames, name) {
		l.warn(path, "%s; only the game can give it members", l.warnings.Unknown("team", name, l.TeamNames))
	}
}

func (l *linter) move(task defs.Task, path string) {
	if gait, moves := resolve.GaitOf(task); moves && gait.Speed == defs.Const(0) && l.lacksSpeed(path) {
		kind := kinds.Of(reflect.TypeOf(task)).Name()
		l.warn(path, "this %s has no speed, so it goes nowhere; give it speed or speedStat, or give the archetype a speed", kind)
	}
}

// lacksSpeed reports whether no archetype has a speed, or the move at a path is in a behavior that one without lists.
func (l *linter) lacksSpeed(path string) bool {
	if !slices.ContainsFunc(l.Archetypes, func(a defs.Archetype) bool { return a.Speed > 0 }) {
		return true
	}
	var i int
	if _, err := fmt.Sscanf(path, "ai_behavior[%d]", &i); err != nil {
		return false
	}
	name := l.Behaviors[i].Name
	groups := map[string]bool{}
	for _, group := range l.Groups {
		groups[group.Name] = slices.Contains(group.Behaviors, name)
	}
	return slices.ContainsFunc(l.Archetypes, func(a defs.Archetype) bool {
		inGroup := slices.ContainsFunc(a.BehaviorGroups, func(group string) bool { return groups[group] })
		return a.Speed == 0 && !l.bases[a.Name] && (a.DefaultBehavior == name || slices.Contains(a.Behaviors, name) || inGroup)
	})
}

func (l *linter) count(kind string, count defs.Number, path string) {
	if n, constant := count.(defs.Const); constant && n >= 0 && n < 1 {
		l.warn(path, "this %s has a count of 0, so its task never runs; -1 is no limit", kind)
	}
}

func (l *linter) event(node any, name, path string) {
	uses := l.heard
	if _, sends := node.(defs.SendEvent); sends {
		uses = l.sent
	}
	if uses[name] == "" {
		uses[name] = path
	}
}

func (l *linter) events() {
	for _, name := range l.EventNames {
		if sent, heard := l.sent[name], l.heard[name]; sent == "" && heard != "" {
			l.warn(heard, "nothing in the config sends the event %s; only the game can", quote(name))
		} else if sent != "" && heard == "" {
			l.warn(sent, "nothing in the config hears the event %s", quote(name))
		}
	}
	for i, event := range l.Events {
		if l.sent[event.Name] == "" && l.heard[event.Name] == "" {
			l.warn(fmt.Sprintf("event_definition[%d]", i), "nothing in the config sends or hears the event %s", quote(event.Name))
		}
	}
}

// stats warns of a default that grants the depleted tag at spawn, unless every archetype replaces it.
func (l *linter) stats() {
	for i, stat := range l.Stats {
		if stat.OnDepletedGrantTag == "" || stat.HardMin != nil && *stat.HardMin > 0 {
			continue
		}
		depleted := func(path string) {
			l.warn(path, "the stat %s starts depleted, so actors spawn with the tag %s", quote(stat.Name), quote(stat.OnDepletedGrantTag))
		}
		usesDefault := len(l.Archetypes) == 0
		for j, archetype := range l.Archetypes {
			if l.bases[archetype.Name] {
				continue
			}
			value, replaced := archetype.Stats[stat.Name]
			usesDefault = usesDefault || !replaced
			if replaced && value <= 0 {
				depleted(fmt.Sprintf("ai_archetype[%d].stats", j))
			}
		}
		if usesDefault && stat.DefaultValue <= 0 || stat.HardMax != nil && *stat.HardMax <= 0 {
			depleted(fmt.Sprintf("stat_definition[%d]", i))
		}
	}
}
