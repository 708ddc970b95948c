package reference

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
)

type role struct {
	def     defs.Role
	tag     *tag
	when    condition
	score   number
	holders []*actor
}

// roster gives a team the brain, the defaults and the roles of its record.
func (c *compiler) roster(_ int, def *defs.Team) {
	t := c.team(def.Name)
	declared := def.Vars
	t.dealing = 1
	if brain := c.archetypes[def.Archetype]; brain != nil {
		t.agent, t.dealing, c.w.census = c.spawn(&defs.Actor{Archetype: def.Archetype, Team: def.Name}, grid.Point{}, true), brain.thinking, true
		declared = slices.Concat(declared, brain.def.Vars)
	}
	for _, v := range declared {
		if held := &t.vars[c.blackboard(v.Name).index]; !held.set {
			*held = c.literal(v.Default)
		}
	}
	defer c.ask(asking{period: t.dealing})()
	for _, d := range def.Roles {
		t.roles = append(t.roles, &role{def: d, tag: c.tags[d.Tag], when: c.condition(d.When), score: c.number(d.Score)})
	}
	c.w.rosters = append(c.w.rosters, t)
}

func (a *actor) livesFor(t *team) bool {
	return a.team == t && t.named && !a.bodiless && !a.destroyed && !a.has(t.dead)
}

// countTeams sums positions in 1,024ths of a tile.
func (w *World) countTeams() {
	for _, t := range w.teams {
		var x, y int64
		t.alive = 0
		for _, a := range w.actors {
			if a.livesFor(t) {
				t.alive, x, y = t.alive+1, x+int64(a.at.X*1024), y+int64(a.at.Y*1024)
			}
		}
		if t.alive > 0 {
			t.centroid = grid.Point{X: float32(x/t.alive) / 1024, Y: float32(y/t.alive) / 1024}
		}
		if t.agent.exists() {
			t.agent.at = t.centroid
		}
	}
}

func (t *team) holdersStand() bool {
	return !slices.ContainsFunc(t.roles, func(r *role) bool {
		return slices.ContainsFunc(r.holders, func(a *actor) bool { return !a.livesFor(t) })
	})
}

func (w *World) dealRoles(t *team) {
	var placed []*actor
	for _, r := range t.roles {
		former := r.holders
		r.holders = nil
		r.holders = w.bestFor(r, t, former, placed)
		placed = append(placed, r.holders...)
		for _, a := range former {
			if !a.destroyed && !slices.Contains(r.holders, a) {
				a.revoke(func(g grant) bool { return g.within(r.tag) })
				a.rethink = true
			}
		}
		for _, a := range r.holders {
			if !slices.Contains(former, a) {
				a.report("role", r.def.Tag, ref{}, 0)
				a.rethink = true
			}
			a.grant(r.tag, never)
		}
	}
}

func (w *World) bestFor(r *role, t *team, former, placed []*actor) []*actor {
	var ranked []candidate
	for _, a := range w.actors {
		if !a.livesFor(t) || slices.Contains(placed, a) {
			continue
		}
		a.useBound(false)
		if !r.when(a) {
			continue
		}
		score := r.score(a)
		if slices.Contains(former, a) {
			score = fmath.Add(score, r.def.Inertia)
		}
		ranked = append(ranked, candidate{actor: a, rank: -float64(score)})
	}
	slices.SortStableFunc(ranked, func(x, y candidate) int { return cmp.Compare(x.rank, y.rank) })
	return each(ranked[:min(len(ranked), r.def.Count)], func(c candidate) *actor { return c.actor })
}

func (c *compiler) holder(name string) target {
	tag := c.tags[name]
	return func(a *actor) ref {
		for _, r := range a.team.roles {
			if r.tag == tag && len(r.holders) > 0 {
				return r.holders[0].ref()
			}
		}
		return ref{}
	}
}
