package state

import "github.com/throng/throng/internal/base/batch"

// Ahead is the memory of the next batch: its columns, and the goals that they lead to.
type Ahead struct {
	batch.Ahead
	goals []Held
	// left is set while anything may not have been asked for, and row is the first whose goals have not.
	left bool
	row  int
}

// rowsAtOnce is how many rows' goals are asked for at a time. The processor would drop the requests of more.
const rowsAtOnce = 8

// Start aims at a block.
func (a *Ahead) Start(block int) {
	a.Ahead.Start(block)
	a.goals, a.left, a.row = a.goals[:0], true, 0
}

// WantGoals adds goals of the block. Another goroutine may be changing them.
func (a *Ahead) WantGoals(goals Held) { a.goals = append(a.goals, goals) }

// Clear forgets all that is wanted.
func (a *Ahead) Clear() {
	a.Ahead.Clear()
	clear(a.goals)
	a.goals, a.left = a.goals[:0], false
}

// Fetch asks for a little more, on the targets that can.
func (a *Ahead) Fetch() {
	if a.left {
		a.fetch()
	}
}

func (a *Ahead) fetch() {
	a.Ahead.Fetch()
	if a.row < batch.Size {
		for n := range a.goals {
			prefetchRecords(a.goals[n].pages, a.goals[n].words, batch.EveryRow[a.row:a.row+rowsAtOnce])
		}
		a.row += rowsAtOnce
	}
}
