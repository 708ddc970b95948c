package resolve

import (
	"slices"
	"strings"

	"github.com/throng/throng/defs"
)

// IsDeadTag reports whether whoever holds a tag is dead.
func (r *Resolved) IsDeadTag(tag string) bool {
	return strings.HasPrefix(tag+".", r.Settings.DeadTag+".")
}

// RunsDead reports whether the dead may run a behavior.
func (r *Resolved) RunsDead(b *defs.Behavior) bool {
	return r.asksDead(defs.And{Conditions: b.PreConditions}, true, defs.Self{})
}

// RunsOnlyDead reports whether a behavior's preconditions refuse the living.
func (r *Resolved) RunsOnlyDead(b *defs.Behavior) bool {
	return Implies(defs.And{Conditions: b.PreConditions}, true, r.ProvesDead(defs.Self{}))
}

// FindsDead reports whether a query lets the dead in.
func (r *Resolved) FindsDead(f defs.Filter) bool {
	return f.IncludeDead || r.asksDead(defs.TargetHasTags{Target: defs.It{}, TagQuery: f.RequiredTags}, true, defs.It{}) ||
		r.asksDead(f.Where, true, defs.It{})
}

// asksDead reports whether an actor's being dead is one way for a condition to give an answer.
func (r *Resolved) asksDead(condition defs.Condition, answer bool, who defs.Target) bool {
	asks := func(part defs.Condition) bool { return r.asksDead(part, answer, who) }
	switch c := condition.(type) {
	case defs.Not:
		return r.asksDead(c.Condition, !answer, who)
	case defs.And:
		return slices.ContainsFunc(c.Conditions, asks)
	case defs.Or:
		return slices.ContainsFunc(c.Conditions, asks)
	case defs.TargetIsDead:
		return answer && c.Target == who
	case defs.TargetHasTags:
		tags := c.TagQuery.Exclude
		if answer {
			tags = slices.Concat(c.TagQuery.RequireAll, c.TagQuery.RequireAny)
		}
		return c.Target == who && slices.ContainsFunc(tags, r.IsDeadTag)
	}
	return false
}

// Proof reports whether some fact follows from a condition's giving an answer.
type Proof func(condition defs.Condition, answer bool) bool

// Implies widens a proof from single tests to those joined by and, or and not.
func Implies(condition defs.Condition, answer bool, proves Proof) bool {
	joined := func(parts []defs.Condition, allAnswer bool) bool {
		if allAnswer {
			return slices.ContainsFunc(parts, func(part defs.Condition) bool { return Implies(part, answer, proves) })
		}
		return len(parts) > 0 && !slices.ContainsFunc(parts, func(part defs.Condition) bool { return !Implies(part, answer, proves) })
	}
	switch c := condition.(type) {
	case defs.Not:
		return Implies(c.Condition, !answer, proves)
	case defs.And:
		return joined(c.Conditions, answer)
	case defs.Or:
		return joined(c.Conditions, !answer)
	}
	return proves(condition, answer)
}

// ProvesDead is the proof that an actor is dead.
func (r *Resolved) ProvesDead(who defs.Target) Proof {
	allDead := func(tags []string) bool {
		return len(tags) > 0 && !slices.ContainsFunc(tags, func(tag string) bool { return !r.IsDeadTag(tag) })
	}
	return func(condition defs.Condition, answer bool) bool {
		switch c := condition.(type) {
		case defs.TargetIsDead:
			return answer && c.Target == who
		case defs.TargetHasTags:
			q := c.TagQuery
			if answer {
				return c.Target == who && (slices.ContainsFunc(q.RequireAll, r.IsDeadTag) || allDead(q.RequireAny))
			}
			return c.Target == who && len(q.RequireAll)+len(q.RequireAny) == 0 && allDead(q.Exclude)
		}
		return false
	}
}

// includeDead opens the scans of each goal type that asks for the dead, and then the type of each generator that does.
func (r *resolver) includeDead() {
	out, asking, filled := &r.out, map[string]bool{}, map[string]bool{}
	for _, goal := range out.Goals {
		asking[goal.Name] = goal.IncludeDead || slices.ContainsFunc(goal.ValidConditions, out.validatesDead)
	}
	for i, generator := range out.Generators {
		switch g := generator.Generator.(type) {
		case defs.SpatialScan:
			if asking[g.GeneratedGoal] {
				g.Query = withDead(g.Query)
				out.Generators[i].Generator = g
			}
			filled[g.GeneratedGoal] = filled[g.GeneratedGoal] || g.Query != nil && out.FindsDead(FilterOf(g.Query))
		case defs.OnEvent:
			_, aboutSource := g.ExtractActor.(defs.EventSource)
			when := defs.And{Conditions: []defs.Condition{g.When, g.TriggerCondition}}
			filled[g.GeneratedGoal] = filled[g.GeneratedGoal] || aboutSource && out.asksDead(when, true, defs.EventSource{})
		}
	}
	for i, goal := range out.Goals {
		out.Goals[i].IncludeDead = asking[goal.Name] || filled[goal.Name]
	}
}

func (r *Resolved) validatesDead(validator defs.Validator) bool {
	condition, _ := validator.(defs.Condition)
	if tags, ok := validator.(defs.GoalActorHasTags); ok {
		condition = defs.TargetHasTags{Target: defs.BoundGoalActor{}, TagQuery: tags.Requirements}
	}
	return r.asksDead(condition, true, defs.BoundGoalActor{})
}

func withDead(query defs.Query) defs.Query {
	switch q := query.(type) {
	case defs.SphereScan:
		q.Shape.IncludeDead = true
		return q
	case defs.ConeScan:
		q.Shape.IncludeDead = true
		return q
	}
	return query
}

// SparesDead reports whether an ApplyEffect fails once its target is dead, as a cast does. That is a blow or a heal
// for the actor of a goal whose type holds no dead.
func (r *Resolved) SparesDead(apply defs.ApplyEffect, goal *defs.GoalDefinition) bool {
	changes := r.FatalChanges(apply.Effect)
	return MustLive(apply.Target, goal) && len(changes) > 0 && !slices.ContainsFunc(changes, Overrides)
}

// MustLive reports whether a target is the actor of a goal whose type holds no dead. A move to one fails if he dies on the way.
func MustLive(target defs.Target, goal *defs.GoalDefinition) bool {
	_, ofGoal := target.(defs.BoundGoalActor)
	return ofGoal && !goal.IncludeDead
}

// Overrides reports whether a change replaces the base of its stat.
func Overrides(change defs.ModifyStat) bool { return change.Op == defs.StatOverride }

// FatalChanges lists what an effect may do to the stats of its own target that give the dead tag.
func (r *Resolved) FatalChanges(effect defs.Effect) (changes []defs.ModifyStat) {
	switch e := effect.(type) {
	case defs.Effects:
		for _, part := range e {
			changes = append(changes, r.FatalChanges(part)...)
		}
	case defs.ConditionalEffect:
		return r.FatalChanges(defs.Effects{e.ThenEffect, e.ElseEffect})
	case defs.ModifyStat:
		if r.IsFatal(e.Stat) {
			return []defs.ModifyStat{e}
		}
	}
	return changes
}

// IsFatal reports whether a stat gives the dead tag when it is depleted.
func (r *Resolved) IsFatal(stat string) bool {
	return slices.ContainsFunc(r.Stats, func(s defs.Stat) bool { return s.Name == stat && r.IsDeadTag(s.OnDepletedGrantTag) })
}
