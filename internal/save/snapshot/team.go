package snapshot

import (
	"errors"
	"fmt"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/wire"
)

type team struct {
	name     string
	agent    ecs.Entity
	alive    int
	centroid grid.Point
	vars     []variable
	roles    []role
	intel    []sighting
}

type role struct {
	tag     string
	holders []ecs.Entity
}

type sighting struct {
	goalType               string
	actor                  ecs.Entity
	at                     grid.Point
	magnitude              float32
	created, sensed, until uint32
}

func (t *team) code(c *wire.Coder) {
	c.String(&t.name)
	wire.Int(c, &t.agent)
	wire.Int(c, &t.alive)
	c.Point(&t.centroid)
	wire.List(c, &t.vars, func(v *variable) { v.code(c) })
	wire.List(c, &t.roles, func(r *role) {
		c.String(&r.tag)
		wire.Ints(c, &r.holders)
	})
	wire.List(c, &t.intel, func(s *sighting) {
		c.String(&s.goalType)
		wire.Int(c, &s.actor)
		c.Point(&s.at)
		c.Float(&s.magnitude)
		wire.Int(c, &s.created)
		wire.Int(c, &s.sensed)
		wire.Int(c, &s.until)
	})
}

func captureTeam(s *sim.Sim, t *state.Team) team {
	saved := team{name: t.Name, agent: t.Agent, alive: t.Alive, centroid: t.Centroid}
	for n, v := range s.Program.Vars.All {
		saved.vars = append(saved.vars, captureVariable(s.Program.Vars.List[n], v, t.Vars[n], t.Routes[n]))
	}
	for _, h := range t.Holders {
		saved.roles = append(saved.roles, role{s.Program.Tags.List[h.Tag.Index], h.Actors})
	}
	for _, known := range t.Intel {
		g := known.Goal
		saved.intel = append(saved.intel, sighting{s.Program.GoalTypes.List[known.Type], g.Actor(), g.At(), g.Magnitude(), g.Created(), g.Sensed(), known.Until})
	}
	return saved
}

// loadTeams keeps the teams in their order, so the Team column needs no translating.
func (l *loader) loadTeams() error {
	if len(l.im.teams) == 0 {
		return errors.New("it has no teams")
	}
	for n, saved := range l.im.teams {
		index := l.World.TeamNamed(saved.name)
		if int(index) != n || len(saved.vars) != len(l.im.vars) {
			return fmt.Errorf("team %q is out of place or lacks variables", saved.name)
		}
		t := l.World.Teams[index]
		t.Agent, t.Alive, t.Centroid = saved.agent, saved.alive, saved.centroid
		l.DefaultTeamVars(index)
		for _, kept := range saved.vars {
			if v := kept.in(l.Program); v != nil && v.Type == defs.RouteVar && kept.value.IsSet() {
				l.World.SetTeamRoute(t, v, kept.route)
			} else if v != nil {
				l.World.SetTeamVar(t, v, kept.value)
			}
		}
		for _, s := range saved.intel {
			if goalType := l.Program.GoalTypes.Get(s.goalType); goalType != nil {
				goal := state.NewGoal(s.actor, s.at, s.magnitude, s.created, s.sensed)
				t.Intel = append(t.Intel, state.Sighting{Team: index, Type: goalType.Index, Until: s.until, Goal: goal})
			}
		}
	}
	return nil
}

// seatRoles gives each team its holders. If its roles are no longer the same, the holders lose them,
// and the next tick deals them anew.
func (l *loader) seatRoles() {
	for n, saved := range l.im.teams {
		t := l.World.Teams[n]
		for _, r := range saved.roles {
			if tag := l.Program.Tags.Get(r.tag); tag != nil {
				t.Holders = append(t.Holders, state.Holders{Tag: tag, Actors: r.holders})
			}
		}
		if !slices.EqualFunc(saved.roles, teamDef(l.Program, t.Name).Roles, func(r role, def defs.Role) bool { return r.tag == def.Tag }) {
			l.Dismiss(t)
		}
	}
}

// teamDef is the record of a team, or an empty one.
func teamDef(p *program.Program, name string) defs.Team {
	if n := p.TeamRecords.Find(name); n >= 0 {
		return p.Config.Teams[n]
	}
	return defs.Team{}
}

// deposed reports whether a row is the agent of a team that a Program gives another archetype, or none.
func deposed(r state.Row, p *program.Program) bool {
	return r.Table.Kind == state.Bodiless && teamDef(p, r.Team().Name).Archetype != r.Table.Archetype
}
