package sim

import (
	"slices"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Apply applies the pending commands in their order, and then any that those give rise to: a
// destroyed agent's last tasks may issue some.
func (s *Sim) Apply() {
	s.Move.ForgetSolids()
	for n := 0; n < s.World.Pending.Commands.Len(); n++ {
		source, cmd := s.World.Pending.Commands.At(n)
		s.apply(source, *cmd)
	}
	s.World.Pending.Commands.Clear()
}

// ApplyScript is Apply for a step of the scene's script.
func (s *Sim) ApplyScript() {
	s.scripted = true
	s.Apply()
	s.scripted = false
}

// ApplyTasks is Apply for the commands of Act. It notes who revives itself, since that one's behavior goes on.
func (s *Sim) ApplyTasks() {
	w := s.World
	if !w.HasDead {
		s.Apply()
		return
	}
	s.Move.ForgetSolids()
	for n := 0; n < w.Pending.Commands.Len(); n++ {
		source, cmd := w.Pending.Commands.At(n)
		onOwnCorpse := source == cmd.Target && w.IsDead(source)
		s.apply(source, *cmd)
		if !onOwnCorpse {
			continue
		}
		if r, exists := w.Find(source); exists && !r.IsDead() {
			r.SetFlag(s.Program.WasDead, false)
		}
	}
	w.Pending.Commands.Clear()
}

func (s *Sim) apply(source ecs.Entity, cmd state.Command) {
	place, _ := cmd.Value.Place()
	if cmd.Op == state.Spawn {
		s.spawnFor(source, &cmd, place)
		return
	}
	if cmd.Op.DescribesSpawn() {
		s.spawning.parts = append(s.spawning.parts, cmd)
		return
	}
	if cmd.Op == state.SetTile {
		if s.World.OnMap(place) == place {
			s.SetGround(move.TileEdit{X: int(place.X), Y: int(place.Y), Cost: grid.Cost(cmd.Word), KeepsCost: cmd.Word == state.KeepCost,
				Terrain: s.Program.Labels.List[cmd.Index], Until: s.Move.After(cmd.Amount)})
		}
		return
	}
	if cmd.Op >= state.AddLink && cmd.Op <= state.OpenLink {
		s.EditLinks(s.Move.LinkEditOf(&cmd))
		return
	}
	if cmd.Op == state.SetStance {
		s.World.Stances.Change(cmd.OfTeam, s.World.TeamNamed(s.Program.Labels.List[cmd.Index]), defs.Stance(cmd.Word))
		return
	}
	if cmd.Team {
		s.writeTeam(s.World.Teams[cmd.OfTeam], &cmd)
		return
	}
	r, ok := s.World.Find(cmd.Target)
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
		r.SetFloat(s.Program.Stats.All[cmd.Index].Paid, 0)
		fallthrough
	case state.ModifyStat:
		r.ModifyStat(s.Program.Stats.All[cmd.Index], cmd.StatOp, cmd.Amount)
	case state.ApplyStatus:
		r.ApplyStatus(s.Program.Statuses.All[cmd.Index], source)
	case state.RemoveStatus:
		r.RemoveStatus(s.Program.Statuses.All[cmd.Index])
	case state.GrantTag:
		if tags := *s.Program.TagSets.All[cmd.Index]; !slices.ContainsFunc(tags, r.Blocks) {
			for _, tag := range tags {
				r.GrantTag(tag, s.Program.Ticks(cmd.Amount))
			}
		}
	case state.RevokeTag:
		for _, tag := range *s.Program.TagSets.All[cmd.Index] {
			r.RevokeTag(tag)
		}
	case state.SetVar:
		r.SetVar(&s.World.Pending, s.Program.Vars.All[cmd.Index], cmd.Value)
	case state.AddVar:
		v := s.Program.Vars.All[cmd.Index]
		r.SetVar(&s.World.Pending, v, s.plus(v, r.Var(v), &cmd))
	case state.SetRoute:
		r.SetRoute(&s.World.Pending, s.Program.Vars.All[cmd.Index], s.Program.Routes[cmd.Word])
	case state.Teleport:
		if s.scripted {
			s.Move.Script(r, place)
		} else {
			s.Move.Teleport(r, place)
		}
	case state.Push:
		s.Move.Push(r, place)
	case state.Destroy:
		s.Destroy(r)
		s.World.Pending.Events.Add(cmd.Target, state.Event{Kind: state.Destroyed, Holds: state.HoldsPlace, Label: s.Program.Labels.Add(r.Table.Archetype), Target: source, At: r.Position()})
	case state.ResetCooldowns:
		s.resetCooldowns(r)
	case state.SetTeam:
		r.Join(s.World.TeamNamed(s.Program.Labels.List[cmd.Index]))
		s.Move.SyncDoor(r)
	case state.WorkDoor:
		s.Move.WorkDoor(r, source, &cmd)
	case state.PassOver:
		actor, _ := cmd.Value.Actor()
		r.PassOver(actor, s.Program.GoalTypes.All[cmd.Index].Reason, cmd.Cause, cmd.Word)
	case state.Attach:
		s.Attach(r, source)
	case state.Detach:
		s.Detach(r)
	case state.ForceState:
		s.forceState(r, &cmd)
	case state.FindPath:
		s.Move.AskHost(r, place)
	}
}

// plus is what a variable holds after an AddVar.
func (s *Sim) plus(v *program.Var, held components.Value, cmd *state.Command) components.Value {
	if v.IsTimed() {
		return state.WideValue(s.Program.Clock().Add(state.WideOf(held), fmath.Wide{High: cmd.Amount, Low: state.Scalar(cmd.Value)}))
	}
	return components.NumberValue(fmath.Add(state.Scalar(held), cmd.Amount))
}

func (s *Sim) writeTeam(team *state.Team, cmd *state.Command) {
	switch v := s.Program.Vars.All[cmd.Index]; cmd.Op {
	case state.SetVar:
		s.World.SetTeamVar(team, v, cmd.Value)
	case state.AddVar:
		s.World.SetTeamVar(team, v, s.plus(v, team.Vars[v.Index], cmd))
	case state.SetRoute:
		s.World.SetTeamRoute(team, v, s.Program.Routes[cmd.Word])
	}
}

// MaxActors is the most actors that a world holds.
const MaxActors = 1 << 22
