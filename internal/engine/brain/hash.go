package brain

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/engine/task"
)

// Digest adds what the running behaviors of a table keep. A node's state is named by the node's place in
// its tree, and not by the columns that it shares with other nodes.
func (a *Archetype) Digest(t *state.Table, d *state.Digest) {
	for b := range t.Batches() {
		for rest := b.NonZero(b.Live(), program.Running); rest.Any(); {
			number, rows := state.Peel(&rest, b.Words(program.Running))
			e := a.Pool[number-1]
			behavior := fmath.HashString(e.Def.Name)
			d.AddWords(b, rows, behavior, program.Started)
			for place, n := range e.Nodes {
				if n.Flag != program.None {
					digestNode(b, rows.And(*b.Flags(n.Flag)), fmath.Fold(behavior, uint64(place)), n.Node, d)
				}
			}
		}
	}
}

func digestNode(b state.Batch, sel batch.Mask, name uint64, n *task.Node, d *state.Digest) {
	if sel.Empty() {
		return
	}
	next := func() uint64 {
		name = fmath.Mix(name + 1)
		return name
	}
	for _, own := range n.Own {
		for _, id := range own.Floats {
			d.AddFloats(b, sel, next(), id)
		}
		for _, id := range own.Words {
			d.AddWords(b, sel, next(), id)
		}
		for _, id := range own.Flags {
			d.AddRows(b, sel.And(b.ReadFlags(id)), next())
		}
	}
	if walking := n.Walking(b, sel); walking.Any() {
		floats, words := move.RunningColumns()
		for _, id := range floats {
			d.AddFloats(b, walking, next(), id)
		}
		for _, id := range words {
			d.AddWords(b, walking, next(), id)
		}
	}
}
