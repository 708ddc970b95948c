package reference

import (
	"cmp"
	"iter"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
)

type goalType struct {
	index, capacity                   int
	validation, forgetAfter, reaction uint32
	validators                        []validator
	def                               *defs.GoalDefinition
	// reads lists the goal types that its validators count.
	reads []*goalType
	// boundUnclaimed is set if some behavior binds it and makes no claim.
	boundUnclaimed bool
	// combines is set if some event adds to the magnitudes of its goals, or raises them.
	combines bool
}

// validator tests the goal in scope, given its actor, which may be nil, and the place where it really is.
type validator func(a, about *actor, at grid.Point) bool

type goal struct {
	kind                   *goalType
	actor                  *actor
	at                     grid.Point
	magnitude              float32
	created, sensed, until uint32
}

func (c *compiler) goalType(index int, def *defs.GoalDefinition) {
	c.refuseIf(def.Gain != nil || def.Decay != 0, "gain or decay")
	c.reads = nil
	defer c.ask(asking{eachGoal: true, period: fmath.Period(def.ValidationInterval, c.w.rate)})()
	*c.goalTypes[def.Name] = goalType{
		index, def.Capacity, fmath.Period(def.ValidationInterval, c.w.rate), c.w.ticks(def.ForgetAfter), c.w.ticks(def.ReactionTime),
		each(def.ValidConditions, c.validator), def, nil,
		slices.ContainsFunc(c.Behaviors, func(b defs.Behavior) bool {
			return b.RequiredGoal != nil && b.RequiredGoal.GoalDef == def.Name && !resolve.NeedsClaim(&b)
		}),
		slices.ContainsFunc(c.Generators, func(g defs.GoalGenerator) bool {
			on, ok := g.Generator.(defs.OnEvent)
			return ok && on.GeneratedGoal == def.Name && on.Combine != defs.CombineReplace
		}),
	}
	c.goalTypes[def.Name].reads = c.reads
}

func (c *compiler) validator(def defs.Validator) validator {
	switch d := def.(type) {
	case defs.GoalActorExists:
		return func(_, about *actor, _ grid.Point) bool { return about == nil || !about.destroyed }
	case defs.GoalActorHasTags:
		q := c.tagQuery(d.Requirements)
		return func(_, about *actor, _ grid.Point) bool { return about == nil || about.matches(q) }
	case defs.DistanceLessThan:
		return func(a, about *actor, at grid.Point) bool {
			return a.bodiless || gap(a.ref(), ref{actor: about, at: at}) < d.MaxDistance
		}
	case defs.GoalInSight:
		return func(a, about *actor, at grid.Point) bool {
			return a.bodiless || a.w.sees(a.ref(), ref{actor: about, at: at})
		}
	case defs.Condition:
		holds := c.condition(d)
		return func(a, _ *actor, _ grid.Point) bool { return holds(a) }
	}
	return refuse[validator](c, def)
}

// gone reports whether the goal's actor is destroyed, or dead where its type holds no dead.
func (g *goal) gone() bool {
	return g.actor != nil && (g.actor.destroyed || g.actor.isDead() && !g.kind.def.IncludeDead)
}

func (a *actor) valid(g *goal) bool {
	at := g.at
	if g.actor != nil {
		at = g.actor.at
	}
	outer := a.goal
	defer func() { a.goal = outer }()
	a.tested, a.goal = *g, &a.tested
	for _, holds := range g.kind.validators {
		if !holds(a, g.actor, at) {
			return false
		}
	}
	return true
}

// known yields the goals of a type that Think may see, in order of actor.
func (a *actor) known(t *goalType) iter.Seq[*goal] {
	return func(yield func(*goal) bool) {
		if a.archetype == nil {
			return
		}
		for n := range a.goals[t.index] {
			if g := &a.goals[t.index][n]; a.w.now-g.created >= t.reaction && !yield(g) {
				return
			}
		}
	}
}

// pick is the goal that a selector takes, or nil. One that is passed over is taken only for want of another.
func (a *actor) pick(b *behavior) *goal {
	if g := a.pickAmong(b, false); g != nil || len(a.unreached) == 0 {
		return g
	}
	return a.pickAmong(b, true)
}

// pickAmong takes one of the goals that are passed over, or one of the others. Outside a contest of scores, Best is the nearest.
func (a *actor) pickAmong(b *behavior, passedOver bool) (best *goal) {
	selector := b.def.RequiredGoal.Selector
	for g := range a.known(b.goalType) {
		if !a.mayBind(b, g) || a.passesOver(g.kind, g.actor) != passedOver {
			continue
		}
		better := best == nil
		switch {
		case better:
		case selector == defs.StrongestGoal:
			better = g.magnitude > best.magnitude
		case selector == defs.MostRecentGoal:
			better = g.created > best.created
		case selector == defs.OldestGoal:
			better = g.created < best.created
		default:
			better = a.nearnessTo(g).compare(a.nearnessTo(best)) < 0
		}
		if better {
			best = g
		}
	}
	return best
}

func (a *actor) nearnessTo(g *goal) nearness {
	to := ref{actor: g.actor, at: g.at}
	return nearnessOf(a.ref(), to, radii(a.ref(), to))
}

func (a *actor) findGoal(t *goalType, about *actor) (n int, found bool) {
	return slices.BinarySearchFunc(a.goals[t.index], about.id(), func(g goal, id uint32) int { return cmp.Compare(g.actor.id(), id) })
}

func (a *actor) isBound(g *goal) bool { return a.bound.kind == g.kind && a.bound.actor == g.actor }

func (a *actor) replaceGoal(n int, g goal) {
	a.goals[g.kind.index][n] = g
	if a.isBound(&g) {
		a.bound, a.lost = g, false
	}
}

func (a *actor) dropGoal(t *goalType, n int) {
	a.lost = a.lost || a.isBound(&a.goals[t.index][n])
	a.goals[t.index] = slices.Delete(a.goals[t.index], n, n+1)
}

// leaver is the goal that makes room for a newcomer, which may be the newcomer itself: the weakest if the type
// combines, then the one unsensed longest, then the newcomer, then the one spawned last. It is never the bound one.
// Those that are passed over go first, but in a type that combines only to save its one other goal.
func (a *actor) leaver(newcomer goal) goal {
	goals := append(slices.Clone(a.goals[newcomer.kind.index]), newcomer)
	slices.Reverse(goals)
	reachable := func(g goal) bool { return !a.passesOver(g.kind, g.actor) }
	others := len(goals) - len(slices.DeleteFunc(slices.Clone(goals), reachable))
	goals = slices.DeleteFunc(goals, func(g goal) bool { return g.actor != newcomer.actor && a.isBound(&g) })
	if passed := slices.DeleteFunc(slices.Clone(goals), reachable); len(passed) > 0 && (!newcomer.kind.combines || others == 1) {
		goals = passed
	}
	return slices.MinFunc(goals, func(x, y goal) int {
		if x.kind.combines && x.magnitude != y.magnitude {
			return cmp.Compare(x.magnitude, y.magnitude)
		}
		return cmp.Compare(x.sensed, y.sensed)
	})
}

// addGoal takes in a new goal if it is valid and there is room.
func (a *actor) addGoal(g goal) bool { return a.valid(&g) && a.storeGoal(g) }

// storeGoal reports whether there is room for a goal, or another makes way.
func (a *actor) storeGoal(g goal) bool {
	t := g.kind
	if len(a.goals[t.index]) == t.capacity {
		n, held := a.findGoal(t, a.leaver(g).actor)
		if !held {
			return false
		}
		a.dropGoal(t, n)
	}
	n, _ := a.findGoal(t, g.actor)
	a.goals[t.index] = slices.Insert(a.goals[t.index], n, g)
	a.replaceGoal(n, g)
	return true
}

// dropGoals drops the goals of every type for which a test holds.
func (a *actor) dropGoals(ends func(g *goal) bool) {
	for _, goals := range a.goals {
		for n := len(goals) - 1; n >= 0; n-- {
			if ends(&goals[n]) {
				a.dropGoal(goals[n].kind, n)
			}
		}
	}
}
