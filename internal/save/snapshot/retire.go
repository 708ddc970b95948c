package snapshot

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// AbortChanged aborts, in actor order and under their own program, the behaviors that could not carry
// on under the config of another world.
func (k *Keeper) AbortChanged(s, next *sim.Sim) {
	before, after := k.printsOf(s.Program.Config), newPrints(next.Program.Config, k.Shapes)
	var ending []ecs.Entity
	for n, t := range s.World.Tables {
		if s.Brains[n] == nil {
			continue
		}
		changed := succeed(poolOf(s.Brains[n], before), next.Compiler.Archetype(t.Archetype), after).changed
		for r := range t.Living() {
			if changed[r.Word(program.Running)] || deposed(r, next.Program) {
				ending = append(ending, r.ID())
			}
		}
	}
	slices.Sort(ending)
	for _, actor := range ending {
		r, _ := s.World.Find(actor)
		s.Abort(r)
	}
	s.Apply()
	s.SettleBids()
}

// EndVanished ends the statuses that the config of another world lacks, and reports the cues that the
// others gain and lose, so that the host is left with none playing.
func EndVanished(s, next *sim.Sim) {
	for _, t := range s.World.Tables {
		for _, status := range t.Statuses {
			successor := next.Program.Statuses.Get(s.Program.Statuses.List[status.Index])
			if successor != nil && slices.Equal(status.Cues, successor.Cues) {
				continue
			}
			for r := range t.Living() {
				if successor == nil {
					r.RemoveStatus(status)
				} else if r.Word(status.Until) != 0 {
					reportMissing(r, state.CueOff, status.Cues, successor.Cues)
					reportMissing(r, state.CueOn, successor.Cues, status.Cues)
				}
			}
		}
	}
}

func reportMissing(r state.Row, kind state.EventKind, cues, from []int32) {
	for _, cue := range cues {
		if !slices.Contains(from, cue) {
			r.Table.W.Pending.Events.Add(r.ID(), state.Event{Kind: kind, Label: cue})
		}
	}
}
