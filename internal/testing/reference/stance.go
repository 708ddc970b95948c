package reference

import (
	"maps"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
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
	return relation == defs.Anyone || relation == t.relationBy(stances, other)
}

// relationBy is Anyone if either is no team.
func (t *team) relationBy(stances map[*team]defs.Stance, other *team) defs.Relation {
	switch {
	case !t.named || !other.named:
		return defs.Anyone
	case t == other || stances[other] == defs.StanceAlly:
		return defs.Ally
	case stances[other] == defs.StanceNeutral:
		return defs.Neutral
	}
	return defs.Enemy
}

func (c *compiler) setStance(d defs.SetStance) effect {
	other := c.team(d.Team)
	return deferred(nothing, func(cmd command) {
		if cmd.target != nil {
			cmd.team.setStance(other, d.Stance)
			c.w.realigned = true
		}
	})
}

// JoinTeamOf moves an actor to the team of another, as a game does between ticks.
func (w *World) JoinTeamOf(number, other uint32) {
	if a := w.actors[number-1]; a.exists() {
		a.join(w.actors[other-1].team)
	}
}

func (a *actor) join(t *team) {
	if w := a.w; !a.bodiless {
		w.space.remove(a.cell, a.slot).slot = a.slot
		a.team, w.realigned = t, true
		a.cell, a.slot = w.space.add(a.at, member{a, t})
	}
}

func (c *compiler) noteSharedScan(_ int, def *defs.GoalGenerator) {
	if d, ok := def.Generator.(defs.SpatialScan); ok && c.goalTypes[d.GeneratedGoal].shared() {
		c.w.sharedScans = append(c.w.sharedScans, scan{kind: c.goalTypes[d.GeneratedGoal], query: c.query(d.Query),
			relations: resolve.ScanRelations(d, c.goalTypes[d.GeneratedGoal].def)})
	}
}

// dropAfterChangeOfSides drops the goals, and the intel, that the changes since the last check have ended.
func (w *World) dropAfterChangeOfSides() {
	for _, a := range w.actors {
		if a.isAgent() {
			scans := a.allScans()
			a.dropGoals(func(g *goal) bool { return g.ended(scans, a.team, a.former) })
			a.reconciled = a.bound.endedByPeace(scans, a.team, a.former) || a.running != nil && a.bound.actor.madePeace(a.team, a.former) &&
				!resolve.BehaviorRelations(a.running.def).Has(a.team.relationBy(a.team.stances, a.bound.actor.team))
		}
	}
	for _, t := range w.teams {
		t.intel = slices.DeleteFunc(t.intel, func(g goal) bool { return g.ended(w.sharedScans, t, t) })
	}
	w.checked, w.realigned = true, false
}

// noteSides makes the sides as they are the former ones of the next check. It comes once the agents have heard
// the events that were sent before the last.
func (w *World) noteSides() {
	for _, t := range w.teams {
		t.before = maps.Clone(t.stances)
	}
	for _, a := range w.actors {
		a.former = a.team
	}
	w.checked = false
}

// allScans is the agent's scans, and anyone's of a shared type.
func (a *actor) allScans() []scan { return slices.Concat(a.archetype.scans, a.w.sharedScans) }

// madePeace reports whether the actor has stopped being an enemy to one who is of a team, and was of former.
func (a *actor) madePeace(own, former *team) bool {
	return a.exists() && former.relatedBy(former.before, defs.Enemy, a.former) && !own.related(defs.Enemy, a.team)
}

func (g *goal) endedByPeace(scans []scan, own, former *team) bool {
	return g.actor.madePeace(own, former) && !slices.ContainsFunc(scans, func(s scan) bool {
		return s.kind == g.kind && s.relations.Has(own.relationBy(own.stances, g.actor.team)) && g.actor.matches(s.query.tags)
	})
}

// ended also holds if the goal's actor was in the relation of some scan of its type, and is in that of none.
func (g *goal) ended(scans []scan, own, former *team) bool {
	wanted := func(own *team, stances map[*team]defs.Stance, theirs *team) bool {
		return slices.ContainsFunc(scans, func(s scan) bool { return s.kind == g.kind && s.relations.Has(own.relationBy(stances, theirs)) })
	}
	return g.endedByPeace(scans, own, former) ||
		g.actor.exists() && wanted(former, former.before, g.actor.former) && !wanted(own, own.stances, g.actor.team)
}

// address names the relation in an event for one who has just stopped being its source's enemy.
func (m *stimulus) address() {
	if a := m.source; !a.w.realigned || m.radius > 0 || m.relation != defs.Anyone || !m.to.actor.madePeace(a.team, a.former) {
		return
	}
	for _, relation := range []defs.Relation{defs.Ally, defs.Neutral} {
		if m.team.related(relation, m.to.actor.team) {
			m.relation = relation
		}
	}
}

// overtaken reports whether peace was made with the actor of an event's goal while the event was on its way.
func (a *actor) overtaken(m *stimulus, g *goal) bool {
	meant := g.actor == m.source && (m.relation == defs.Ally || m.relation == defs.Neutral)
	return a.w.checked && !meant && g.endedByPeace(a.allScans(), a.team, a.former)
}
