package reference

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
)

// achiever is what an Achieve adds to a domain.
type achiever struct {
	goal  condition
	costs []number
	// own is the state of an agent with a body, and teams that of a team's agent.
	own, teams planned
}

// planned is the variables that make up a state. A number that is not among tested is the same unset as at 0.
type planned struct {
	vars   []variable
	tested []bool
}

func (c *compiler) planned(goal defs.Condition, tasks []defs.DomainTask, byTeam bool) planned {
	keys, reads := resolve.Planned(goal, tasks, byTeam)
	return planned{each(keys, c.blackboard), each(keys, func(key string) bool { return reads.Tested[key] })}
}

func (c *compiler) achieve(d defs.Achieve) blueprint {
	tasks := find(c.Domains, func(x defs.Domain) bool { return x.Name == d.Domain }).Tasks
	g := &achiever{goal: c.condition(d.Goal), own: c.planned(d.Goal, tasks, false), teams: c.planned(d.Goal, tasks, true)}
	shared := &domain{def: defs.Plan{Domain: d.Domain, MaxSteps: d.MaxSteps}, reads: each(readBy(d.Goal), c.exact), byCost: g}
	outer := c.locals
	c.locals = nil
	g.costs = each(tasks, func(t defs.DomainTask) number { return c.number(cmp.Or(t.Cost, defs.Number(defs.Const(1)))) })
	c.locals = outer
	return c.planning(shared)
}

func (g *achiever) costOf(a *actor, steps []int) (total float32) {
	for _, step := range steps {
		total = fmath.Add(total, fmath.Max(g.costs[step](a), 0))
	}
	return total
}

// blackboards is a copy of an agent's variables and of its team's.
type blackboards struct{ own, team []value }

func (a *actor) blackboards() blackboards {
	return blackboards{slices.Clone(a.vars), slices.Clone(a.team.vars)}
}

func (a *actor) putBack(b blackboards) {
	copy(a.vars, b.own)
	copy(a.team.vars, b.team)
}

// state names the planned variables as they are now.
func (g *achiever) state(a *actor) (name string) {
	p := g.own
	if a.bodiless {
		p = g.teams
	}
	for n, v := range p.vars {
		held := *v.in(a)
		if v.holds == defs.ActorVar {
			held.at = grid.Point{}
		} else {
			held.actor = nil
		}
		name += fmt.Sprintln(held.set || v.holds == defs.NumberVar && !p.tested[n], held.number+0, held.low, held.at.X+0, held.at.Y+0, held.actor.id())
	}
	return name
}

// attempt is a run of primitives, and where it leads.
type attempt struct {
	steps []int
	cost  float32
	blackboards
}

// cheapest takes up runs in order of cost, and then of their primitives. Each state that is cheaper than the
// plan counts as a step.
func (d *domain) cheapest(a *actor, without []int) (plan, bool) {
	g, actual := d.byCost, a.blackboards()
	defer a.putBack(actual)
	open, seen := []attempt{{blackboards: actual}}, map[string]bool{}
	for level := float32(0); len(open) > 0; {
		slices.SortFunc(open, func(x, y attempt) int { return cmp.Or(cmp.Compare(x.cost, y.cost), slices.Compare(x.steps, y.steps)) })
		at := open[0]
		open = open[1:]
		if at.cost > level && len(seen) > d.def.MaxSteps {
			break
		}
		level = at.cost
		a.putBack(at.blackboards)
		if seen[g.state(a)] {
			continue
		}
		if g.goal(a) {
			return plan{steps: at.steps}, true
		}
		seen[g.state(a)] = true
		for n, t := range d.tasks {
			a.putBack(at.blackboards)
			if len(t.methods) > 0 || slices.Contains(without, n) || !t.when(a) {
				continue
			}
			for _, e := range t.effects {
				if v := e.value(a); v.set {
					*e.to.in(a) = v
				}
			}
			next := attempt{steps: append(slices.Clone(at.steps), n), blackboards: a.blackboards()}
			a.putBack(actual)
			next.cost = g.costOf(a, next.steps)
			open = append(open, next)
		}
	}
	if len(seen) > d.def.MaxSteps && len(without) == 0 {
		a.report("plan_too_long", d.def.Domain, ref{}, 0)
	}
	return plan{}, false
}
