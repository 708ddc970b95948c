package reference

import (
	"maps"
	"slices"

	"github.com/throng/throng/defs"
)

// team is the team of a name, which is made when it is first named.
func (c *compiler) team(name string) *team {
	if c.w.teams[name] == nil {
		c.w.teams[name] = &team{named: name != "", vars: make([]value, len(c.Vars)), stances: map[*team]defs.Stance{},
			dead: c.tags[c.Settings.DeadTag]}
	}
	return c.w.teams[name]
}

func (t *team) setStance(other *team, stance defs.Stance) {
	if t.named && t != other {
		t.stances[other], other.stances[t] = stance, stance
	}
}

func (t *team) related(relation defs.Relation, other *team) bool {
	return t.relatedBy(t.stances, relation, other)
}

func (t *team) relatedBy(stances map[*team]defs.Stance, relation defs.Relation, other *team) bool {
	switch {
	case relation == defs.Anyone:
		return true
	case !t.named || !other.named:
		return false
	case t == other || stances[other] == defs.StanceAlly:
		return relation == defs.Ally
	case stances[other] == defs.StanceNeutral:
		return relation == defs.Neutral
	}
	return relation == defs.Enemy
}

func (c *compiler) setStance(d defs.SetStance) effect {
	other := c.team(d.Team)
	return deferred(nothing, func(cmd command) {
		if cmd.target != nil {
			cmd.target.team.setStance(other, d.Stance)
			c.w.realigned = true
		}
	})
}

// JoinTeamOf moves an actor to the team of another, as a game does between ticks.
func (w *World) JoinTeamOf(number, other uint32) {
	if a := w.actors[number-1]; a.exists() && !a.bodiless {
		t := w.actors[other-1].team
		w.space.remove(a.cell, a.slot).slot = a.slot
		a.team, w.realigned = t, true
		a.cell, a.slot = w.space.add(a.at, member{a, t})
	}
}

func (c *compiler) noteSharedScan(_ int, def *defs.GoalGenerator) {
	if d, ok := def.Generator.(defs.SpatialScan); ok && c.goalTypes[d.GeneratedGoal].shared() {
		c.w.sharedScans = append(c.w.sharedScans, scan{kind: c.goalTypes[d.GeneratedGoal], query: c.query(d.Query)})
	}
}

// dropUnrelated drops the goals, and the intel, that some scan of their type would have taken, and that none
// would take now. For a shared type anyone's scan counts.
func (w *World) dropUnrelated() {
	for _, a := range w.actors {
		if a.isAgent() {
			scans := slices.Concat(a.archetype.scans, w.sharedScans)
			a.dropGoals(func(g *goal) bool { return g.unrelated(scans, a.team, a.former) })
		}
	}
	for _, t := range w.teams {
		t.intel = slices.DeleteFunc(t.intel, func(g goal) bool { return g.unrelated(w.sharedScans, t, t) })
	}
	for _, t := range w.teams {
		t.before = maps.Clone(t.stances)
	}
	for _, a := range w.actors {
		a.former = a.team
	}
	w.realigned = false
}

// unrelated is for one who is of a team, and was of former.
func (g *goal) unrelated(scans []scan, own, former *team) bool {
	if !g.actor.exists() {
		return false
	}
	theirFormer := g.actor.former
	if !g.kind.def.DropOnTeamChange {
		former, theirFormer = own, g.actor.team
	}
	wanted := func(own *team, stances map[*team]defs.Stance, theirs *team) bool {
		return slices.ContainsFunc(scans, func(s scan) bool { return s.kind == g.kind && own.relatedBy(stances, s.query.Relation, theirs) })
	}
	return wanted(former, former.before, theirFormer) && !wanted(own, own.stances, g.actor.team)
}
