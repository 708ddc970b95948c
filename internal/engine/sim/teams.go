package sim

import (
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// roster is the roles of one team.
type roster struct {
	team  string
	roles []role
	// period is how often the roles are dealt again: as often as the team thinks.
	period uint32
}

type role struct {
	def   defs.Role
	tag   *program.Tag
	when  eval.Condition
	score eval.Number
}

func (s *Sim) compileRosters() {
	for _, def := range s.Config.Teams {
		r := roster{team: def.Name, period: 1}
		if a := s.Compiler.Archetype(def.Archetype); a != nil {
			r.period = a.Think.Period
		}
		s.Compiler.For(new(program.Needs))
		for _, d := range def.Roles {
			r.roles = append(r.roles, role{d, s.Tags.Get(d.Tag), s.Compiler.Condition(d.When), s.Compiler.Number(d.Score)})
		}
		s.rosters, s.Census = append(s.rosters, r), s.Census || def.Archetype != ""
	}
}

// DefaultTeamVars gives each unset variable of a team the default that the team or its archetype declares.
func (s *Sim) DefaultTeamVars(index uint32) {
	team := s.Teams[index]
	n := slices.IndexFunc(s.Config.Teams, func(def defs.Team) bool { return def.Name == team.Name })
	if n < 0 {
		return
	}
	declared := s.Config.Teams[n].Vars
	if a := s.Compiler.Archetype(s.Config.Teams[n].Archetype); a != nil {
		declared = slices.Concat(declared, a.Def.Vars)
	}
	for _, def := range declared {
		v, _ := s.Var(def.Name)
		if team.Vars[v.Index].IsSet() {
			continue
		}
		if route, ok := def.Default.(defs.Route); ok {
			s.SetTeamRoute(team, v, program.Points(route))
		} else {
			s.SetTeamVar(team, v, Literal(def.Default))
		}
	}
}

// ResetTeam resets a team's brain, blackboard, roles and intel. Its members' own brains go on.
func (s *Sim) ResetTeam(index uint32) {
	team := s.Teams[index]
	if r, ok := s.Find(team.Agent); ok {
		s.ResetBrain(r)
	}
	for _, v := range s.Vars.All {
		s.SetTeamVar(team, v, components.Value{})
	}
	s.DefaultTeamVars(index)
	s.Dismiss(team)
	team.Intel = team.Intel[:0]
}

// Dismiss takes every role of a team from its holders.
func (s *Sim) Dismiss(team *state.Team) {
	for _, h := range team.Holders {
		for _, actor := range h.Actors {
			if r, ok := s.Find(actor); ok {
				r.SetTag(h.Tag, false)
			}
		}
	}
	team.Holders = nil
}

// living selects the rows that count as living members of some team.
func (s *Sim) living(b state.Batch) batch.Mask {
	if b.Table.Kind != state.Bodies {
		return batch.Mask{}
	}
	members := b.NonZero(b.Live(), program.Team)
	return members.AndNot(b.Matching(members, &s.Dead))
}

// tally sums positions as integers, so that the order of rows cannot change a centroid.
type tally struct{ n, x, y int64 }

const tallyScale = 1024

// TakeCensus counts each team's living members, and puts its agent at their centroid.
func (s *Sim) TakeCensus() {
	if !s.Census {
		return
	}
	s.tallies = append(s.tallies[:0], make([]tally, len(s.Teams))...)
	var list batch.List
	for _, t := range s.Tables {
		for b := range t.Batches() {
			x, y := b.XY()
			teams := b.ReadWords(program.Team)
			for _, i := range s.living(b).Rows(&list) {
				sum := &s.tallies[teams[i]]
				sum.n, sum.x, sum.y = sum.n+1, sum.x+int64(x[i]*tallyScale), sum.y+int64(y[i]*tallyScale)
			}
		}
	}
	for n, team := range s.Teams {
		sum := s.tallies[n]
		if team.Alive = int(sum.n); sum.n > 0 {
			team.Centroid = grid.Point{X: float32(sum.x/sum.n) / tallyScale, Y: float32(sum.y/sum.n) / tallyScale}
		}
		if r, ok := s.Find(team.Agent); ok {
			r.Place(team.Centroid)
		}
	}
}
