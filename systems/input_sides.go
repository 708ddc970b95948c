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

// dropAfterChangeOfSides drops the goals and the intel that a change of stances or teams has ended, and marks the
// behaviors that are bound to a former enemy. It has work only after such a change.
func dropAfterChangeOfSides(s *sim.Sim) {
	stances := &s.World.Stances
	if !stances.Unchecked.Any() && !stances.Checked.Any() {
		return
	}
	stances.Checked.Clear()
	if !stances.Unchecked.Any() {
		return
	}
	stances.Checked, stances.Unchecked = stances.Unchecked, stances.Checked
	for n, a := range s.Brains {
		if a == nil {
			continue
		}
		for _, m := range a.Memories {
			for b := range s.World.Tables[n].Batches() {
				dropEnded(s, b, m)
				markReconciled(s.World, b, a, m)
			}
			if m.Type.Def.ShareWith == defs.ShareWithTeam {
				dropEndedIntel(s.World, m)
			}
		}
	}
	if s.Border != nil {
		recheckConverts(stances, s.Border.Converts)
	}
	if s.World.Pending.Stimuli.Len() == 0 {
		stances.Checked.Clear()
	}
}

// shiftToward finds an actor, and what the changes that are being checked have done between it and a side. The shift
// is zero for one that does not exist.
func shiftToward(w *state.World, own state.Side, actor ecs.Entity) (state.Shift, state.Row) {
	changes := &w.Stances.Checked
	if _, left := changes.Teams[actor]; left || own.Team != own.Before || len(changes.Stances) > 0 {
		if other, exists := w.Find(actor); exists {
			return w.Stances.Shift(changes, own, changes.SideOf(other)), other
		}
	}
	return state.Shift{}, state.Row{}
}

func dropEnded(s *sim.Sim, b state.Batch, m *brain.Memory) {
	memory := &s.Context.Memory
	memory.Open(b, m.Type)
	var list batch.List
	for _, i := range b.NonZero(b.Live(), m.Type.Held).Rows(&list) {
		own := s.World.Stances.Checked.SideOf(b.Row(i))
		for slot := len(memory.Of(i)) - 1; slot >= 0; slot-- {
			if m.Relations.Ended(shiftToward(s.World, own, memory.Of(i)[slot].Actor())) {
				memory.Drop(i, slot)
			}
		}
	}
}

// markReconciled goes by the bound copy, which may have outlived its goal.
func markReconciled(w *state.World, b state.Batch, a *brain.Archetype, m *brain.Memory) {
	var list batch.List
	for _, i := range b.Live().And(*b.Flags(m.Type.Binding)).Rows(&list) {
		r := b.Row(i)
		shift, actor := shiftToward(w, w.Stances.Checked.SideOf(r), r.Goal(program.Bound).Actor())
		if running := r.Word(program.Running); m.Relations.EndedByPeace(shift, actor) || running != 0 && a.Pool[running-1].EndedByPeace(shift) {
			r.SetFlag(program.Reconciled, true)
		}
	}
}

// dropEndedIntel keeps what teams sensed on the last tick from bringing the goals back.
func dropEndedIntel(w *state.World, m *brain.Memory) {
	for n, team := range w.Teams {
		own := state.Side{Team: uint32(n), Before: uint32(n)}
		team.Intel = slices.DeleteFunc(team.Intel, func(known state.Sighting) bool {
			return known.Type == m.Type.Index && m.Relations.Ended(shiftToward(w, own, known.Goal.Actor()))
		})
	}
}

// recheckConverts has the next tick check some changes of team again. Until then another zone takes those actors for
// what they were, and may strike them once more.
func recheckConverts(stances *state.Stances, converts []ecs.Entity) {
	for _, actor := range converts {
		if before, left := stances.Checked.Teams[actor]; left {
			stances.Unchecked.Teams[actor] = before
		}
	}
}

// overtakenByPeace selects the rows whose stimulus was on its way when the actor of its goal stopped being an enemy.
// One that such an actor has sent to allies or to neutrals is meant for the time after.
func (w *worker) overtakenByPeace(m *brain.Memory, sel batch.Mask, goals *state.Goals) (overtaken batch.Mask) {
	var list batch.List
	for _, i := range sel.Rows(&list) {
		source, stimulus := w.Stimuli.At(w.Heard[i])
		if actor := goals[i].Actor(); actor != source || stimulus.Relation != defs.Ally && stimulus.Relation != defs.Neutral {
			overtaken.SetIf(i, m.Relations.EndedByPeace(shiftToward(w.W, w.W.Stances.Checked.SideOf(w.Row(i)), actor)))
		}
	}
	return overtaken
}

// abortReconciled aborts the behaviors that are bound to a former enemy, and selects the other rows.
func (w *worker) abortReconciled(awake batch.Mask) batch.Mask {
	marked := awake.And(w.ReadFlags(program.Reconciled))
	if marked.Empty() {
		return awake
	}
	bound := marked.And(*w.Flags(program.HasGoal))
	if observer := w.thinker.observer; observer == nil {
		w.Flags(program.Reconciled).Remove(marked)
		w.brain.Abort(&w.Context, bound)
	} else if bound.Any() {
		observer.abortedBy = Peace
	}
	return awake.AndNot(bound)
}
