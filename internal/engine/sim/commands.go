package sim

import (
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
)

// Apply applies the pending commands in their order, and then any that those give rise to: a
// destroyed agent's last tasks may issue some.
func (s *Sim) Apply() {
	for n := 0; n < s.Pending.Commands.Len(); n++ {
		source, cmd := s.Pending.Commands.At(n)
		s.apply(source, *cmd)
	}
	s.Pending.Commands.Clear()
}

func (s *Sim) apply(source ecs.Entity, cmd state.Command) {
	place, _ := cmd.Value.Place()
	if cmd.Op == state.Spawn {
		s.spawnFor(source, &cmd, place)
		return
	}
	if cmd.Op == state.SetTile {
		if s.OnMap(place) == place {
			s.SetGround(int(place.X), int(place.Y), grid.Cost(cmd.Word))
		}
		return
	}
	if cmd.Op == state.SetStance {
		s.Stances.Change(cmd.OfTeam, s.TeamNamed(s.Labels.List[cmd.Index]), defs.Stance(cmd.Word))
		return
	}
	if cmd.Team {
		s.writeTeam(s.Teams[cmd.OfTeam], &cmd)
		return
	}
	r, ok := s.Find(cmd.Target)
	if ok && r.Table.Kind == state.Bodiless && cmd.Op.WritesVar() {
		s.writeTeam(r.Team(), &cmd)
		return
	}
	if !ok {
		return
	}
	if r.Table.Kind == state.Ghosts {
		s.Border.Commands.Add(source, cmd)
		return
	}
	switch cmd.Op {
	case state.Pay:
		r.SetFloat(s.Stats.All[cmd.Index].Paid, 0)
		fallthrough
	case state.ModifyStat:
		r.ModifyStat(s.Stats.All[cmd.Index], cmd.StatOp, cmd.Amount)
	case state.ApplyStatus:
		r.ApplyStatus(s.Statuses.All[cmd.Index], source)
	case state.RemoveStatus:
		r.RemoveStatus(s.Statuses.All[cmd.Index])
	case state.GrantTag:
		if tags := *s.TagSets.All[cmd.Index]; !slices.ContainsFunc(tags, r.Blocks) {
			for _, tag := range tags {
				r.GrantTag(tag, s.Ticks(cmd.Amount))
			}
		}
	case state.RevokeTag:
		for _, tag := range *s.TagSets.All[cmd.Index] {
			r.RevokeTag(tag)
		}
	case state.SetVar:
		r.SetVar(&s.Pending, s.Vars.All[cmd.Index], cmd.Value)
	case state.AddVar:
		v := s.Vars.All[cmd.Index]
		r.SetVar(&s.Pending, v, plus(r.Var(v), cmd.Amount))
	case state.SetRoute:
		r.SetRoute(&s.Pending, s.Vars.All[cmd.Index], s.Routes[cmd.Word])
	case state.Teleport:
		r.Teleport(place)
	case state.Destroy:
		s.Destroy(r)
		s.Pending.Events.Add(cmd.Target, state.Event{Kind: state.Destroyed, Label: s.Labels.Add(r.Table.Archetype), Target: source, At: r.Position()})
	case state.ResetCooldowns:
		s.resetCooldowns(r)
	case state.Attach:
		s.Attach(r, source)
	case state.Detach:
		s.Detach(r)
	case state.ForceState:
		s.forceState(r, &cmd)
	case state.FindPath:
		s.askHost(r, place)
	}
}

func plus(v components.Value, amount float32) components.Value {
	n, _ := v.Number()
	return components.NumberValue(fmath.Add(n, amount))
}

func (s *Sim) writeTeam(team *state.Team, cmd *state.Command) {
	switch v := s.Vars.All[cmd.Index]; cmd.Op {
	case state.SetVar:
		s.SetTeamVar(team, v, cmd.Value)
	case state.AddVar:
		s.SetTeamVar(team, v, plus(team.Vars[v.Index], cmd.Amount))
	case state.SetRoute:
		s.SetTeamRoute(team, v, s.Routes[cmd.Word])
	}
}

// spawnFor does nothing in a world that is full.
func (s *Sim) spawnFor(source ecs.Entity, cmd *state.Command, at grid.Point) {
	if s.ECS.Len() >= MaxActors {
		return
	}
	if born, err := s.Spawn(s.Table(state.Bodies, s.Labels.List[cmd.Index]), &Birth{Team: cmd.Word}, []grid.Point{at}); err == nil {
		s.Pending.Events.Add(born[0], state.Event{Kind: state.Spawned, Label: cmd.Index, Target: source, At: s.OnMap(at)})
	}
}

// MaxActors is the most actors that a world holds.
const MaxActors = 1 << 22
