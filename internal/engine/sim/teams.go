package sim

import (
	"maps"
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Roster is the roles of one team.
type Roster struct {
	Team  string
	Roles []Role
	// Period is how often the roles are dealt again: as often as the team thinks.
	Period uint32
}

// Role is a compiled role.
type Role struct {
	Def   defs.Role
	Tag   *program.Tag
	When  eval.Condition
	Score eval.Number
}

// compileRosters must compile no archetype, since one keeps only the cooldowns that have been asked about by then.
func (s *Sim) compileRosters() {
	for _, def := range s.Program.Config.Teams {
		r := Roster{Team: def.Name, Period: 1}
		if n := slices.IndexFunc(s.Program.Config.Archetypes, func(a defs.Archetype) bool { return a.Name == def.Archetype }); n >= 0 {
			r.Period = fmath.Period(s.Program.Config.Archetypes[n].ThinkInterval, s.Program.Rate)
		}
		done := s.Compiler.Ask(eval.Asking{Period: r.Period})
		for _, d := range def.Roles {
			r.Roles = append(r.Roles, Role{d, s.Program.Tags.Get(d.Tag), s.Compiler.Condition(d.When), s.Compiler.Number(d.Score)})
		}
		done()
		s.Rosters, s.Program.Census = append(s.Rosters, r), s.Program.Census || def.Archetype != ""
	}
}

// DefaultTeamVars gives each unset variable of a team the default that the team or its archetype declares.
func (s *Sim) DefaultTeamVars(index uint32) {
	team := s.World.Teams[index]
	n := s.Program.TeamRecords.Find(team.Name)
	if n < 0 {
		return
	}
	declared := s.Program.Config.Teams[n].Vars
	if a := s.Compiler.Archetype(s.Program.Config.Teams[n].Archetype); a != nil {
		declared = slices.Concat(declared, a.Def.Vars)
	}
	for _, def := range declared {
		v, _ := s.Program.Var(def.Name)
		if team.Vars[v.Index].IsSet() {
			continue
		}
		if route, ok := def.Default.(defs.Route); ok {
			s.World.SetTeamRoute(team, v, s.Program.Points(route))
		} else {
			s.World.SetTeamVar(team, v, s.Literal(def.Default))
		}
	}
}

// ResetTeam resets a team's brain, blackboard, roles and intel. Its members' own brains go on.
func (s *Sim) ResetTeam(index uint32) {
	team := s.World.Teams[index]
	if r, ok := s.World.Find(team.Agent); ok {
		s.ResetBrain(r)
	}
	for _, v := range s.Program.Vars.All {
		s.World.SetTeamVar(team, v, components.Value{})
	}
	s.DefaultTeamVars(index)
	s.Dismiss(team)
	team.Intel = team.Intel[:0]
}

// Dismiss takes every role of a team from its holders.
func (s *Sim) Dismiss(team *state.Team) {
	for _, h := range team.Holders {
		for _, actor := range h.Actors {
			if r, ok := s.World.Find(actor); ok && !r.IsGhost() {
				r.SetTag(h.Tag, false)
			}
		}
	}
	team.Holders = nil
}

// DeclareStances gives the world the stances of its config, and adds the teams that they name.
func (s *Sim) DeclareStances() {
	for _, def := range s.Program.Config.Teams {
		for _, other := range slices.Sorted(maps.Keys(def.Stances)) {
			s.World.Stances.Declared[state.PairOf(s.World.TeamNamed(def.Name), s.World.TeamNamed(other))] = def.Stances[other]
		}
	}
}
