package resolve

import (
	"slices"

	"github.com/throng/throng/defs"
)

// checkBuildings refuses what an archetype with a footprint cannot be or do.
func (r *resolver) checkBuildings() {
	for i, a := range r.out.Archetypes {
		if a.Footprint == nil {
			continue
		}
		at := r.record("ai_archetype", i, a.Name)
		for _, field := range [...]struct {
			name  string
			given bool
		}{{"radius", a.Radius != 0}, {"mass", a.Mass != 0}, {"solid", a.Solid}, {"clearance", a.Clearance != nil && *a.Clearance != 0}, {"flies", a.Flies}, {"acceleration", a.Acceleration != 0}} {
			if field.given {
				r.fault(at.field(field.name), "%s has a footprint, so it stands as walls do and cannot have %s", quote(a.Name), field.name)
			}
		}
		if behavior, move := r.firstMove(&a, isMove); move != nil {
			r.fault(at.field("footprint"), "%s has a footprint, so it cannot walk, but its behavior %s has %s", quote(a.Name), quote(behavior), quote(Format(move)))
		}
		if n := slices.IndexFunc(r.out.Teams, func(t defs.Team) bool { return t.Archetype == a.Name }); n >= 0 {
			r.fault(at.field("footprint"), "%s is the brain of the team %s, which has no body, so it cannot have a footprint", quote(a.Name), quote(r.out.Teams[n].Name))
		}
	}
}

// firstMove finds a move of some sort in an archetype's own behaviors. The move is nil if there is none.
func (r *resolver) firstMove(a *defs.Archetype, wanted func(defs.Task) bool) (behavior string, move defs.Task) {
	behaviors := append(slices.Clone(a.Behaviors), a.DefaultBehavior)
	var groups names
	for _, name := range a.BehaviorGroups {
		groups.add(name)
	}
	for n := 0; n < len(groups.list); n++ {
		if i, known := r.names["group"].indexOf[groups.list[n]]; known {
			behaviors = append(behaviors, r.out.Groups[i].Behaviors...)
			for _, name := range r.out.Groups[i].SubGroups {
				groups.add(name)
			}
		}
	}
	var domains names
	for _, name := range behaviors {
		if i, known := r.names["behavior"].indexOf[name]; known {
			if move := r.moveIn(r.out.Behaviors[i].Task, wanted, &domains); move != nil {
				return name, move
			}
		}
	}
	return "", nil
}

// moveIn is the first move in a task, its states or the domains that it plans with. It skips those seen.
func (r *resolver) moveIn(task defs.Task, wanted func(defs.Task) bool, seen *names) defs.Task {
	if task == nil {
		return nil
	}
	if wanted(task) {
		return task
	}
	parts := children(task)
	switch t := task.(type) {
	case defs.StateMachine:
		for _, state := range t.States {
			parts = append(parts, state.Task)
		}
	case defs.Achieve:
		return r.moveIn(defs.Plan{Domain: t.Domain}, wanted, seen)
	case defs.Plan:
		i, known := r.names["domain"].indexOf[t.Domain]
		if known && seen.add(t.Domain) {
			for _, step := range r.out.Domains[i].Tasks {
				parts = append(parts, step.Task)
			}
		}
	}
	for _, part := range parts {
		if move := r.moveIn(part, wanted, seen); move != nil {
			return move
		}
	}
	return nil
}
