package state

import (
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/program"
)

// Holds reports whether the agent has a claim on an actor, by its behavior or by a Claim task.
// However many it has on one actor, they take one slot.
func (r Row) Holds(actor ecs.Entity) bool {
	on := func(id program.WordID) bool { return r.Word(id) == uint32(actor) }
	return on(program.Claimed) || slices.ContainsFunc(r.Table.W.Program.Holds, on)
}
