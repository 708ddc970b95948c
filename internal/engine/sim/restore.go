package sim

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// AddBrainlessTable adds a table for restored actors whose archetype the config lacks. They have no brain, and
// nothing can be spawned among them.
func (s *Sim) AddBrainlessTable(kind state.Kind, archetype string) *state.Table {
	s.Brains, s.Unsorted = append(s.Brains, nil), append(s.Unsorted, 0)
	return s.World.NewTable(kind, archetype, s.Move.BuildOf(nil))
}

// CountClaims works out how many claims there are on each actor, from those that the agents hold.
func (s *Sim) CountClaims() {
	for _, t := range s.World.Tables {
		if t.HasWords(program.Claims) {
			clear(t.AddWords(program.Claims).Rows())
		}
	}
	var holds []program.WordID
	for _, id := range append([]program.WordID{program.Claimed}, s.Program.Holds...) {
		for _, t := range s.World.Tables {
			if t.HasWords(id) {
				s.countClaims(t, id, holds)
			}
		}
		holds = append(holds, id)
	}
}

// countClaims counts the claims in one column. An agent takes one slot however often it holds an actor.
func (s *Sim) countClaims(t *state.Table, id program.WordID, counted []program.WordID) {
	for n, claimed := range t.AddWords(id).Rows() {
		if claimed == 0 {
			continue
		}
		again := func(other program.WordID) bool { return state.Row{Table: t, Index: n}.Word(other) == claimed }
		if r, ok := s.World.Find(ecs.Entity(claimed)); ok && !slices.ContainsFunc(counted, again) {
			r.SetWord(program.Claims, r.Word(program.Claims)+1)
		}
	}
}

// RestoreBuildings brings the map in line with the footprints of a world that has been loaded, and puts
// down any load that its config has made a building.
func (s *Sim) RestoreBuildings(saved []move.Covered) {
	s.Move.RestoreCovered(saved)
	for r := range s.Move.Buildings() {
		if r.Word(program.Carrier) != 0 {
			s.Detach(r)
		}
	}
}
