package state

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
)

// Goals is an agent's goals of one type, in order of actor. They are good until its goals next change.
func (r Row) Goals(t *program.GoalType) []components.Goal {
	if word := r.Word(t.Held); word != 0 {
		return r.Table.W.goalStores[t.Index].current().goals(word)
	}
	return nil
}

// ResizeGoals gives an agent whose table has the goal type room for count goals, at most its capacity, in
// place of those that it had. The caller fills them in, in order of actor. A worker may not call it.
func (r Row) ResizeGoals(t *program.GoalType, count int) []components.Goal {
	word, spare := r.Table.WordColumns[t.Held].At(r.Index), &r.Table.W.spareRecords[t.Index]
	if *word != 0 {
		spare.pages = spare.store.current()
		spare.free(*word)
	}
	*word = 0
	if count == 0 {
		return nil
	}
	*word = spare.take(count)
	return spare.pages.goals(*word)
}

// ForgetGoals drops all of an agent's goals, and leaves its bound copy alone.
func (r Row) ForgetGoals() {
	for _, t := range r.Table.GoalTypes {
		r.ResizeGoals(t, 0)
	}
}

// WithSlot selects the rows that have a goal in a slot, which is to say more goals of a type than that.
func (b Batch) WithSlot(sel batch.Mask, t *program.GoalType, slot int) batch.Mask {
	return sel.AndNot(batch.AtMost(sel, b.ReadWords(t.Held), uint32(slot)<<countShift|recordMask))
}

func (w *World) newGoalStores() {
	for range w.Program.GoalTypes.All {
		store := newGoalStore(0)
		w.goalStores, w.spareRecords = append(w.goalStores, store), append(w.spareRecords, spareRecords{store: store})
	}
}

// tidyGoalsEvery is the number of ticks for which a record must have been idle to be given back.
const tidyGoalsEvery = 128

// TidyGoals is called at the start of a tick. Now and then it gives back the records that a spike has left idle.
func (w *World) TidyGoals() {
	if w.Now%tidyGoalsEvery != 0 {
		return
	}
	for n, s := range w.goalStores {
		idle := 0
		for class := range s.classes {
			free := &s.classes[class]
			idle, free.idle = idle+free.idle*pageRecords*int(recordSizes[class]), free.count
		}
		if idle+len(s.reserve) > s.size/6+2*leastReserve {
			w.repackGoals(w.Program.GoalTypes.All[n])
		}
	}
}

// leastReserve is a number of goals that is not worth giving back.
const leastReserve = 4096

// repackGoals moves the goals of a type to a new store that just fits them.
func (w *World) repackGoals(t *program.GoalType) {
	var columns [][]uint32
	room := 0
	for _, table := range w.Tables {
		if table.HasWords(t.Held) {
			columns = append(columns, table.WordColumns[t.Held].Rows())
			for _, word := range columns[len(columns)-1] {
				room += int(recordBytes[word>>countShift]) / int(goalBytes)
			}
		}
	}
	old, store := w.goalStores[t.Index].current(), newGoalStore(room+room/reserveShare+leastReserve)
	spare := &w.spareRecords[t.Index]
	w.goalStores[t.Index], *spare = store, spareRecords{store: store}
	for _, words := range columns {
		for row, word := range words {
			if goals := old.goals(word); len(goals) > 0 {
				words[row] = spare.take(len(goals))
				copy(spare.pages.goals(words[row]), goals)
			}
		}
	}
}
