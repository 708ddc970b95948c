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

// dropEstranged drops the goals that some scan of their type would have taken, and that none would take now.
func (w *World) dropEstranged() {
	for _, a := range w.actors {
		if a.archetype == nil || a.destroyed {
			continue
		}
		a.dropGoals(func(g *goal) bool {
			wanted := func(stances map[*team]defs.Stance) bool {
				return slices.ContainsFunc(a.archetype.scans, func(s scan) bool {
					return s.kind == g.kind && a.team.relatedBy(stances, s.query.Relation, g.actor.team)
				})
			}
			return g.actor.exists() && wanted(a.team.before) && !wanted(a.team.stances)
		})
	}
	for _, t := range w.teams {
		t.before = maps.Clone(t.stances)
	}
	w.realigned = false
}
