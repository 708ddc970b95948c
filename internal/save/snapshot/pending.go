package snapshot

import (
	"cmp"
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/engine/task"
)

// Pending is the part of a load that runs nodes. They may call the game, so it waits until the world is the engine's.
type Pending struct {
	// entries are the running nodes that have slots which the image lacked.
	entries []entry
	// aborts are the agents whose behavior cannot go on.
	aborts []ecs.Entity
}

type entry struct {
	actor ecs.Entity
	node  *task.Node
	// saved are the slots that the image did have.
	saved *task.Columns
}

// enter fills the node's slots as its start would now, and then puts back those that were saved.
func (e *entry) enter(s *sim.Sim, r state.Row) {
	var floats []float32
	var words []uint32
	for _, id := range e.saved.Floats {
		floats = append(floats, r.Float(id))
	}
	for _, id := range e.saved.Words {
		words = append(words, r.Word(id))
	}
	sel := s.Context.BindRow(r)
	s.Brain(r).Running(r).Resume(&s.Context, sel)
	e.node.Enter(&s.Context, sel)
	for n, id := range e.saved.Floats {
		r.SetFloat(id, floats[n])
	}
	for n, id := range e.saved.Words {
		r.SetWord(id, words[n])
	}
}

// Any reports whether there is something to do.
func (p *Pending) Any() bool { return len(p.entries)+len(p.aborts) > 0 }

// Run finishes the load of a world.
func (p *Pending) Run(s *sim.Sim) {
	slices.SortStableFunc(p.entries, func(a, b entry) int { return cmp.Compare(a.actor, b.actor) })
	for _, e := range p.entries {
		if r, ok := s.World.Find(e.actor); ok && r.Flag(e.node.Flag) {
			e.enter(s, r)
		}
	}
	abortAll(s, p.aborts)
}

// abortAll aborts the behaviors of some agents in actor order, and applies what their endings do.
func abortAll(s *sim.Sim, agents []ecs.Entity) {
	slices.Sort(agents)
	for _, actor := range agents {
		if r, ok := s.World.Find(actor); ok {
			s.Abort(r)
		}
	}
	s.Apply()
	s.SettleBids()
}
