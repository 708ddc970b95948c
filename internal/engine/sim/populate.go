package sim

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/state"
)

// Populate spawns the actors that the config itself defines.
func (s *Sim) Populate() error {
	s.Move.RestoreLinks(nil)
	if err := s.AppointTeams(); err != nil {
		return err
	}
	return s.PlaceMarkers()
}

// AppointTeams adds the config's teams that the world lacks, and spawns the agent of each that should
// have one.
func (s *Sim) AppointTeams() error {
	for _, def := range s.Program.Config.Teams {
		isNew, index := s.World.FindTeam(def.Name) == nil, s.World.TeamNamed(def.Name)
		if team := s.World.Teams[index]; def.Archetype != "" && !s.World.ECS.Alive(team.Agent) {
			agents, err := s.Spawn(s.Table(state.Bodiless, def.Archetype), &Birth{Team: index}, []grid.Point{{}})
			if err != nil {
				return err
			}
			team.Agent = agents[0]
			s.nameIfFree(team.Agent, def.Name)
		}
		if isNew {
			s.DefaultTeamVars(index)
		}
	}
	s.DeclareStances()
	return nil
}

// PlaceMarkers makes the world's navigation nodes those of the config. A node that has kept its name
// stays the same actor, so that goals and claims on it last.
func (s *Sim) PlaceMarkers() error {
	placed := map[ecs.Entity]bool{}
	for _, graph := range s.Program.Config.NavGraphs {
		for _, node := range graph.Nodes {
			name := graph.Name + "/" + node.Name
			r, ok := s.World.Find(s.Names.Actor(name))
			if !ok || r.Table.Kind != state.Markers {
				markers, err := s.Spawn(s.Table(state.Markers, ""), &Birth{}, []grid.Point{{}})
				if err != nil {
					return err
				}
				s.nameIfFree(markers[0], name)
				r, _ = s.World.Find(markers[0])
			}
			s.Move.Place(r, s.Program.Place(node.At))
			for _, word := range s.Program.TagWords {
				r.SetWord(word.Own, 0)
			}
			r.Derive()
			for _, tag := range s.Program.TagList(node.Tags) {
				r.SetTag(tag, true)
			}
			placed[r.ID()] = true
		}
	}
	if t := s.tables[tableKey{kind: state.Markers}]; t != nil {
		for r := range t.Living() {
			if !placed[r.ID()] {
				s.Destroy(r)
			}
		}
	}
	return nil
}

func (s *Sim) nameIfFree(actor ecs.Entity, name string) {
	if s.Names.Actor(name) == 0 {
		s.Names.Give(actor, name)
	}
}
