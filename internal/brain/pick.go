package brain

import (
	"math"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/batch"
	"github.com/throng/throng/internal/eval"
	"github.com/throng/throng/internal/fmath"
	"github.com/throng/throng/internal/state"
)

// Eligible takes a scratch scope over one slot of the pick's goal type, holding the goals that it may
// take. It reports false if no selected row has a goal in this slot or a later one.
func (p *Pick) Eligible(c *eval.Context, sel batch.Mask, slot int) (*eval.Scope, bool) {
	goals, ok := c.Known(sel, p.Type, slot)
	if ok && (p.Unclaimed || p.Reason != 0) {
		var list batch.List
		for _, i := range goals.Has.Rows(&list) {
			if !p.allows(c, i, &goals.Goals[i]) {
				goals.Has.Clear(i)
			}
		}
	}
	return goals, ok
}

func (p *Pick) allows(c *eval.Context, i uint8, g *components.Goal) bool {
	if p.Unclaimed {
		if row, ok := c.W.Find(g.Actor()); ok && !row.Claimable() && !c.Row(i).Holds(g.Actor()) {
			return false
		}
	}
	return p.Reason == 0 || !c.Row(i).Ignores(g.Actor(), p.Reason)
}

// Select adds to a scope of its own goals the one that the selector picks for each selected row.
// Slots are in order of actor, so keeping the first of equals gives a tie to the first spawned.
// BestGoal, outside a contest of scores, is the nearest.
func (p *Pick) Select(c *eval.Context, sel batch.Mask, into *eval.Scope) {
	mark := c.Mark()
	// A key is a rank above a slot.
	var keys [batch.Size]uint64
	var slots [maxSlots]*state.Goals
	var found batch.Mask
	var list batch.List
	for slot := range p.Type.Slots {
		goals, ok := p.Eligible(c, sel, slot)
		if !ok {
			break
		}
		slots[slot%maxSlots] = goals.Goals
		p.rank(c, goals.Has.Rows(&list), goals.Goals, uint64(slot), &keys)
		found.Add(goals.Has)
		c.Release(mark)
	}
	for _, i := range found.Rows(&list) {
		into.Goals[i] = slots[^keys[i]%maxSlots][i]
	}
	into.Has.Add(found)
	into.Seen = !p.Type.Heard
}

// maxSlots is the largest capacity of a goal type.
const maxSlots = 64

// rank keeps for each row the key of the goal that the selector prefers. Keys are stored with their
// bits turned over, so that zero loses to any.
func (p *Pick) rank(c *eval.Context, rows []uint8, goals *state.Goals, slot uint64, keys *[batch.Size]uint64) {
	offer := func(i uint8, rank uint32) { keys[i] = max(keys[i], ^(uint64(rank)<<32 | slot)) }
	switch p.Selector {
	case defs.StrongestGoal:
		for _, i := range rows {
			offer(i, uint32(eval.HighestFirst(goals[i].Magnitude(), 0)>>32))
		}
	case defs.MostRecentGoal:
		for _, i := range rows {
			offer(i, ^goals[i].Created())
		}
	case defs.OldestGoal:
		for _, i := range rows {
			offer(i, goals[i].Created())
		}
	default:
		x, y := c.XY()
		for _, i := range rows {
			at := goals[i].At()
			offer(i, math.Float32bits(fmath.Length2(at.X-x[i], at.Y-y[i])))
		}
	}
}
