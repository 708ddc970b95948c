package systems

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// dropAfterChangeOfSides drops each goal whose actor stood in the relation that its scans ask for, and no longer does.
// It has work only after a stance has changed, or an actor has changed sides.
func dropAfterChangeOfSides(s *sim.Sim) {
	if len(s.World.Stances.Before)+len(s.World.Stances.Left) == 0 {
		return
	}
	for n, a := range s.Brains {
		if a == nil {
			continue
		}
		for _, m := range a.Memories {
			if len(m.Relations) > 0 {
				dropGoalsOfType(s, s.World.Tables[n], m)
			}
		}
	}
	clear(s.World.Stances.Before)
	clear(s.World.Stances.Left)
}

func dropGoalsOfType(s *sim.Sim, t *state.Table, m *brain.Memory) {
	memory := &s.Context.Memory
	var list batch.List
	for b := range t.Batches() {
		memory.Open(b, m.Type)
		for _, i := range b.NonZero(b.Live(), m.Type.Held).Rows(&list) {
			team, before := b.Row(i).Word(program.Team), b.Row(i).TeamBefore()
			for slot := len(memory.Of(i)) - 1; slot >= 0; slot-- {
				if leftRelation(s, m, team, before, memory.Of(i)[slot].Actor()) {
					memory.Drop(i, slot)
				}
			}
		}
	}
	// What teams sensed on the last tick would bring the goals back.
	if m.Type.Def.ShareWith == defs.ShareWithTeam {
		for n, team := range s.World.Teams {
			team.Intel = slices.DeleteFunc(team.Intel, func(known state.Sighting) bool {
				return known.Type == m.Type.Index && leftRelation(s, m, uint32(n), uint32(n), known.Goal.Actor())
			})
		}
	}
}

// leftRelation reports whether an actor was in one of a memory's relations to an agent's former team, and is in
// none to its present one. Former teams count only for a type that drops its goals on a change of teams.
func leftRelation(s *sim.Sim, m *brain.Memory, team, before uint32, actor ecs.Entity) bool {
	other, exists := s.World.Find(actor)
	if !exists {
		return false
	}
	theirs, theirsBefore := other.Word(program.Team), other.TeamBefore()
	if !m.Type.Def.DropOnTeamChange {
		before, theirsBefore = team, theirs
	}
	return !slices.Contains(m.Relations, s.World.Stances.Relation(team, theirs)) && slices.Contains(m.Relations, s.World.Stances.RelationBefore(before, theirsBefore))
}
