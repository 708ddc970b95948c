package goals

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Held is the goals of one type in one batch, open for reading. It is good until one is added.
type Held struct {
	words *batch.Words
	pages goalPages
}

// Held opens a goal type, which the batch's table may lack.
func (s *Store) Held(b state.Batch, t *program.GoalType) Held {
	return Held{b.ReadWords(t.Held), s.pools[t.Index].current()}
}

// Of is a row's goals, in order of actor. A goal's place there is its slot.
func (h *Held) Of(i uint8) []state.Goal { return h.pages.goals(h.words[i]) }

// CopySlot copies the goal in one slot, for rows that have one there.
//
//go:noinline
func (h *Held) CopySlot(rows []uint8, slot int, into *state.Goals) {
	words, pages, to := h.words[:], h.pages, into[:]
	for _, i := range rows {
		to[i] = pages.goals(words[i])[slot]
	}
}

// Warm brings the goals of some rows into the cache, before a loop that branches on them.
func (h *Held) Warm(rows []uint8) { prefetchRecords(h.pages, h.words, rows) }

// Find returns the slot of a row's goal about an actor, or else the slot where it would go.
func (h *Held) Find(i uint8, actor ecs.Entity) (slot int, found bool) {
	goals := h.Of(i)
	for slot := range goals {
		if a := goals[slot].Actor(); a >= actor {
			return slot, a == actor
		}
	}
	return len(goals), false
}

// Slots is the most goals of a type that any selected row has.
func Slots(b state.Batch, sel batch.Mask, t *program.GoalType) (count int) {
	for sel = WithSlot(b, sel, t, 0); sel.Any(); sel = WithSlot(b, sel, t, count) {
		count++
	}
	return count
}

// WithSlot selects the rows that have a goal in a slot, which is to say more goals of a type than that.
func WithSlot(b state.Batch, sel batch.Mask, t *program.GoalType, slot int) batch.Mask {
	return sel.AndNot(batch.AtMost(sel, b.ReadWords(t.Held), uint32(slot)<<countShift|recordMask))
}
