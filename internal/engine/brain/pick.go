package brain

import (
	"math"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/state"
)

// Eligible takes a scratch scope over one slot of the pick's goal type, holding the goals that it may
// take. It reports false if no selected row has a goal in this slot or a later one.
func (p *Pick) Eligible(c *eval.Context, sel batch.Mask, slot int) (*eval.Scope, bool) {
	goals, ok := c.Known(sel, p.Type, slot)
	if ok && p.choosy() {
		var list batch.List
		for _, i := range goals.Has.Rows(&list) {
			if !p.allows(c, i, &goals.Goals[i]) {
				goals.Has.Clear(i)
			}
		}
	}
	return goals, ok
}

// choosy reports whether the pick passes over some goals.
func (p *Pick) choosy() bool { return p.Unclaimed || p.Reason != 0 || p.Offer != nil }

func (p *Pick) allows(c *eval.Context, i uint8, g *components.Goal) bool {
	if p.Offer != nil && !p.Offer.MadeBy(c.W, g.Actor()) {
		return false
	}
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
	into.Seen = !p.Type.Heard
	k, mark := &c.Contest, c.Mark()
	var list batch.List
	rows, counts := sel.Rows(&list), c.ReadWords(p.Type.Count)
	for _, i := range rows {
		k.Keys[i] = 0
	}
	for slot, id := range p.Type.Slots {
		// Cut the list down, with no branch, to the rows that have a goal in this slot.
		n := 0
		for _, i := range rows {
			rows[n] = i
			n += int((uint32(slot) - counts[i]) >> 31)
		}
		rows = rows[:n]
		if n == 0 {
			break
		}
		goals, eligible := c.Goals(id), rows
		if p.Type.Reaction > 0 || p.choosy() {
			scope, _ := p.Eligible(c, sel, slot)
			eligible = scope.Has.Rows(&k.Eligible)
			c.Release(mark)
		}
		k.Slots[slot%len(k.Slots)] = goals
		p.rank(c, eligible, goals, uint64(slot), &k.Keys)
	}
	for _, i := range sel.Rows(&list) {
		if key := k.Keys[i]; key != 0 {
			into.Goals[i] = k.Slots[^key%uint64(len(k.Slots))][i]
		} else {
			sel.Clear(i)
		}
	}
	into.Has.Add(sel)
}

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
		buildings := c.W.HasBuildings()
		for _, i := range rows {
			at := goals[i].At()
			if buildings && (c.Table.IsBuilding() || !c.W.Grid.Free(at)) {
				offer(i, math.Float32bits(c.Row(i).Extent().Distance2(c.W.ExtentOf(goals[i].Actor(), at))))
				continue
			}
			offer(i, math.Float32bits(fmath.Length2(at.X-x[i], at.Y-y[i])))
		}
	}
}
