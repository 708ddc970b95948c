package systems

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
)

// carry brings each load to its carrier. A carrier that is dead or destroyed drops its load.
func carry(s *sim.Sim) {
	s.World.Loads = slices.DeleteFunc(s.World.Loads, func(load ecs.Entity) bool {
		row, ok := s.World.Find(load)
		if !ok {
			return true
		}
		carrier, ok := s.World.Find(ecs.Entity(row.Word(program.Carrier)))
		if ok {
			row.Place(carrier.Position())
		}
		if !ok || carrier.Matches(&s.Program.Dead) {
			row.SetWord(program.Carrier, 0)
			return true
		}
		return false
	})
}
