package resolve

import (
	"cmp"
	"maps"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

func fillAbility(a *defs.Ability) {
	a.RequireLineOfSight = cmp.Or(a.RequireLineOfSight, new(a.Range > 0))
	a.Leeway = cmp.Or(a.Leeway, new(max(a.Range/2, 1)))
}

// Walks reports whether a resolved cast of an ability goes toward a target that it cannot see.
func Walks(cast defs.CastAbility, ability *defs.Ability) bool {
	_, atSelf := cast.Target.(defs.Self)
	return *ability.RequireLineOfSight && !cast.Stay && !atSelf
}

// aims is what the tasks of one behavior or domain leave unsaid, with the shared tasks that they run.
type aims struct {
	// unaimed are the casts with a range and no target, and domains those that it plans with.
	unaimed []unaimedCast
	domains []string
}

type unaimedCast struct {
	ability string
	at      *site
}

// prepareCast comes before an omitted target is filled in.
func (r *resolver) prepareCast(cast *defs.CastAbility, at *site) {
	cast.Stay = cast.Stay || at.instant
	if name, known := r.names["ability"].find(cast.AbilityID); known && at.aims != nil && concrete(cast.Target) == nil && r.ability(name).Range > 0 {
		at.aims.unaimed = append(at.aims.unaimed, unaimedCast{name, at})
	}
}

// openAims starts the aims of a record, and keeps them under its name.
func openAims(all map[string]*aims, name string, at *site) {
	at.aims = new(aims)
	all[name] = at.aims
}

func (a *aims) plansWith(domain string) {
	if a != nil {
		a.domains = append(a.domains, domain)
	}
}

// checkAims refuses each cast with a range and no target that a behavior with a goal can come to.
func (r *resolver) checkAims() {
	seen := map[*aims]bool{nil: true}
	for _, behavior := range slices.Sorted(maps.Keys(r.goalAims)) {
		for open := []*aims{r.goalAims[behavior]}; len(open) > 0; open = open[1:] {
			if seen[open[0]] {
				continue
			}
			seen[open[0]] = true
			for _, cast := range open[0].unaimed {
				if !cast.at.field("target").place.IsFaulty() {
					r.fault(cast.at, "%s has a range and the behavior %s has a goal, so this cast must name its target: "+
						"write target: target, or target: self", quote(cast.ability), quote(behavior))
				}
			}
			for _, domain := range open[0].domains {
				open = append(open, r.domainAims[domain])
			}
		}
	}
}

// FirstSpeed is the speed of the first move in some tasks that has one of its own, or nil. It can be worked out
// anywhere, so it passes over a speed that is computed from a binding. That of a MoveStraight is none to walk at.
func (r *Resolved) FirstSpeed(tasks []defs.Task) defs.Number {
	var seen names
	for _, task := range tasks {
		if speed := r.firstSpeed(task, nil, &seen); speed != nil {
			return speed
		}
	}
	return nil
}

func (r *Resolved) firstSpeed(task defs.Task, bound []defs.Binding, seen *names) defs.Number {
	if gait, moves := GaitOf(task); moves && !isStraight(task) {
		if speed := unbound(gait.Speed, bound); speed != defs.Const(0) {
			return speed
		}
		return nil
	}
	parts := children(task)
	switch t := task.(type) {
	case defs.WithLocalVar:
		bound = slices.Concat(bound, t.Bindings)
	case defs.StateMachine:
		for _, state := range t.States {
			parts = append(parts, state.Task)
		}
	case defs.Achieve:
		return r.firstSpeed(defs.Plan{Domain: t.Domain}, bound, seen)
	case defs.Plan:
		if seen.add(t.Domain) {
			for _, step := range r.Domains[slices.IndexFunc(r.Domains, func(d defs.Domain) bool { return d.Name == t.Domain })].Tasks {
				parts = append(parts, step.Task)
			}
		}
		bound = nil
	}
	for _, part := range parts {
		if speed := r.firstSpeed(part, bound, seen); speed != nil {
			return speed
		}
	}
	return nil
}

// unbound gives the value of a number that is a binding, and nil for one that reads a binding in any other way.
func unbound(number defs.Number, bound []defs.Binding) defs.Number {
	for _, binding := range slices.Backward(bound) {
		name := defs.Var{VarKey: binding.VarKey}
		if value, isNumber := binding.Value.(defs.Float); isNumber && number == name {
			number = value.Value
		} else if reads(number, name) {
			return nil
		}
	}
	return number
}

// reads reports whether a variable is anywhere in a number.
func reads(number defs.Number, variable defs.Var) bool {
	for node := range kinds.Nodes(number) {
		if own, is := node.(defs.Var); is && own.VarKey == variable.VarKey {
			return true
		}
	}
	return false
}
