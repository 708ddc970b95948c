// Package goals is the store of what agents know. An agent keeps only the goals that it has: those of one type
// lie side by side in a record that just fits them, in order of actor, and its row has one word for that.
//
// A [Store] holds the records of a world. A worker reads a batch's goals through [Held], and changes them
// through its own [Memory].
package goals

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Store is the goals of all the agents of a world.
type Store struct {
	w *state.World
	// These are indexed by goal type. The spare records are those of the goroutine that owns the world.
	pools  []*recordPool
	spares []spareRecords
}

// NewStore makes a store with no goals.
func NewStore(w *state.World) *Store {
	s := &Store{w: w}
	for range w.Program.GoalTypes.All {
		pool := newRecordPool(0)
		s.pools, s.spares = append(s.pools, pool), append(s.spares, spareRecords{pool: pool})
	}
	return s
}

// Of is an agent's goals of one type, in order of actor. They are good until its goals next change.
func (s *Store) Of(r state.Row, t *program.GoalType) []state.Goal {
	if word := r.Word(t.Held); word != 0 {
		return s.pools[t.Index].current().goals(word)
	}
	return nil
}

// Resize gives an agent whose table has the goal type room for count goals, at most its capacity, in
// place of those that it had. The caller fills them in, in order of actor. A worker may not call it.
func (s *Store) Resize(r state.Row, t *program.GoalType, count int) []state.Goal {
	word, spare := r.Table.WordColumns[t.Held].At(r.Index), &s.spares[t.Index]
	if *word != 0 {
		spare.pages = spare.pool.current()
		spare.free(*word)
	}
	*word = 0
	if count == 0 {
		return nil
	}
	*word = spare.take(count)
	return spare.pages.goals(*word)
}

// Forget drops all of an agent's goals, and leaves its bound copy alone. A worker may not call it.
func (s *Store) Forget(r state.Row) {
	for _, t := range r.Table.GoalTypes {
		s.Resize(r, t, 0)
	}
}

// Digest adds every goal, with the tick on which it runs out.
func (s *Store) Digest(d *state.Digest) {
	for _, table := range s.w.Tables {
		for _, t := range table.GoalTypes {
			for b := range table.Batches() {
				s.digestBatch(d, b, t)
			}
		}
	}
}

func (s *Store) digestBatch(d *state.Digest, b state.Batch, t *program.GoalType) {
	name, held, actors := state.GoalFact(t), s.Held(b, t), b.IDs()
	var list batch.List
	for _, i := range b.NonZero(b.Live(), t.Held).Rows(&list) {
		for slot, goal := range held.Of(i) {
			until := program.After(goal.Sensed(), t.Life)
			if len(t.Until) > 0 {
				until = b.ReadWords(t.Until[slot])[i]
			}
			d.Add(name, actors[i], fmath.Fold(state.HashGoal(goal), uint64(until)))
		}
	}
}
