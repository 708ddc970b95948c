package move

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/program"
)

// carry brings each load to its carrier. A carrier that is dead or destroyed drops its load.
func (w *World) carry() {
	s := w.state
	s.Loads = slices.DeleteFunc(s.Loads, func(load ecs.Entity) bool {
		row, ok := s.Find(load)
		if !ok {
			return true
		}
		carrier, ok := s.Find(ecs.Entity(row.Word(program.Carrier)))
		if ok {
			w.Place(row, carrier.Position())
			if carrier.JumpedSince(s.Now) {
				row.NoteJump()
			}
		}
		if !ok || carrier.Matches(&s.Program.Dead) {
			row.SetWord(program.Carrier, 0)
			return true
		}
		return false
	})
}
