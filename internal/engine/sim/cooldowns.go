package sim

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/state"
)

// resetCooldowns ends those of an actor's abilities, behaviors and Cooldown nodes. The actors that it has
// chosen to ignore stay ignored.
func (s *Sim) resetCooldowns(r state.Row) {
	for _, ability := range s.Program.Abilities.All {
		r.SetWord(ability.Ready, 0)
	}
	a := s.Brain(r)
	if a == nil {
		return
	}
	for _, e := range a.Pool {
		r.SetWord(e.Cooled, 0)
		if e.Reason != 0 {
			r.Heed(e.Reason)
		}
		for _, n := range e.Nodes {
			if _, cools := n.Def.(defs.Cooldown); cools {
				r.SetWord(n.Cooled, 0)
			}
		}
	}
}
