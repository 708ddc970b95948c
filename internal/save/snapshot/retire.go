package snapshot

import (
	"reflect"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// AbortChanged aborts, in actor order and under their own program, the behaviors that could not carry
// on under the config of another world.
func (k *Keeper) AbortChanged(s, next *sim.Sim) {
	c := comparison{s, next, k.printsOf(s), k.sharedOf(next).fork()}
	reshaped := func(action string) bool { return s.Settings.Shapes[action] != next.Settings.Shapes[action] }
	var ending []ecs.Entity
	for n, t := range s.World.Tables {
		a := s.Brains[n]
		if a == nil {
			continue
		}
		changes := c.pools(a, next.Compiler.Archetype(t.Archetype))
		for r := range t.Living() {
			e := a.Running(r)
			switch change := &changes[r.Word(program.Running)]; {
			case e == nil:
			case change.whole || slices.ContainsFunc(change.restructured, r.Flag) || deposed(r, next.Program) || c.onChangedLink(r):
				dropActions(r, e, reshaped)
				ending = append(ending, r.ID())
			case slices.ContainsFunc(change.redirected, r.Flag):
				move.ForgetPath(r)
			}
		}
	}
	abortAll(s, ending)
}

// change is what another config does to a behavior.
type change struct {
	// whole is set if more than numbers differ.
	whole bool
	// These hold the flags of the nodes to which other numbers give other slots, and of the moves that they send elsewhere.
	restructured, redirected []program.FlagID
}

// comparison is of the configs of two worlds.
type comparison struct {
	s, next       *sim.Sim
	before, after *prints
}

// onChangedLink reports whether an agent is crossing a link of whose kind more than numbers differ.
func (c comparison) onChangedLink(r state.Row) bool {
	link, _, _ := c.s.Move.CrossingOf(r)
	if link == nil {
		return false
	}
	kind := recordOf[defs.Link](link.Name)
	return c.before.structures.ofRecord(kind) != c.after.structures.ofRecord(kind)
}

// pools is indexed like the Running column. The successor may be nil.
func (c comparison) pools(a, successor *brain.Archetype) []change {
	fate := succeed(poolOf(a, c.before), successor, c.after)
	changes := make([]change, len(a.Pool)+1)
	for _, e := range a.Pool {
		switch name := e.Def.Name; {
		case fate.changed[e.Number]:
			changes[e.Number].whole = true
		case c.before.behaviors[name] != c.after.behaviors[name]:
			changes[e.Number] = c.numbers(e.Behavior, c.next.Compiler.Behavior(name))
		}
	}
	return changes
}

// numbers compares two behaviors of one structure.
func (c comparison) numbers(b, successor *brain.Behavior) (found change) {
	from, to := layoutOf(b, &c.s.Program.Columns), layoutOf(successor, &c.next.Program.Columns)
	if !from.sameTree(to) {
		return change{whole: true}
	}
	for place, n := range b.Nodes {
		switch _, moves := resolve.GaitOf(n.Def); {
		case n.Flag == program.None:
		case !from[place].sameState(&to[place]):
			found.restructured = append(found.restructured, n.Flag)
		case moves && c.before.withoutGait(n) != c.after.withoutGait(successor.Nodes[place]):
			found.redirected = append(found.redirected, n.Flag)
		}
	}
	return found
}

// withoutGait is the fingerprint of where a move leads.
func (p *prints) withoutGait(n brain.TreeNode) uint64 {
	def := reflect.ValueOf(n.Def)
	return p.of(def) - p.ofField(def.Type(), "Gait", def.FieldByName("Gait"))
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
