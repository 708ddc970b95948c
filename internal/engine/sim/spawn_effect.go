package sim

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// spawning is the scratch of the Spawn effect.
type spawning struct {
	// parts are the commands that describe the next Spawn.
	parts []state.Command
	birth Birth
}

// spawnFor does nothing in a world that is full.
func (s *Sim) spawnFor(source ecs.Entity, cmd *state.Command, at grid.Point) {
	parts := s.spawning.parts
	s.spawning.parts = parts[:0]
	if s.World.ECS.Len() >= MaxActors {
		return
	}
	born, err := s.Spawn(s.Table(state.Bodies, s.Program.Labels.List[cmd.Index]), s.birthOf(source, cmd.Word, parts), []grid.Point{at})
	if err != nil {
		s.OutOfNumbers = true
		return
	}
	r, _ := s.World.Find(born[0])
	s.World.Pending.Events.Add(r.ID(), state.Event{Kind: state.Spawned, Holds: state.HoldsPlace, Label: cmd.Index, Target: source, At: r.Position()})
	for _, part := range parts {
		switch part.Op {
		case state.SpawnFacing:
			facing, _ := part.Value.Place()
			r.SetPoint(program.FaceX, facing)
		case state.SpawnRoute:
			r.SetRoute(&s.World.Pending, s.Program.Vars.All[part.Index], s.Program.Routes[part.Word])
		case state.SpawnInto:
			part.Op, part.Target, part.Value = state.SetVar, source, components.ActorValue(r.ID())
			if s.Program.Vars.All[part.Index].Type == defs.PlaceVar {
				part.Value = components.PlaceValue(r.Position())
			}
			s.apply(source, part)
		}
	}
}

// birthOf is good until the next call.
func (s *Sim) birthOf(source ecs.Entity, team uint32, parts []state.Command) *Birth {
	birth := &s.spawning.birth
	*birth = Birth{Team: team, Spawner: source, Stats: birth.Stats[:0], Vars: birth.Vars[:0]}
	for _, part := range parts {
		switch part.Op {
		case state.SpawnTeam:
			birth.Team = s.World.TeamNamed(s.Program.Labels.List[part.Index])
		case state.SpawnStat:
			birth.Stats = append(birth.Stats, StatValue{s.Program.Stats.All[part.Index], part.Amount})
		case state.SpawnVar:
			birth.Vars = append(birth.Vars, VarValue{s.Program.Vars.All[part.Index], part.Value})
		}
	}
	return birth
}
