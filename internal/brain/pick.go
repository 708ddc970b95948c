package brain

import (
	"math"

	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/batch"
	"github.com/throng/throng/internal/eval"
	"github.com/throng/throng/internal/fmath"
	"github.com/throng/throng/internal/program"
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
	if p.Unclaimed && c.Words(program.Claimed)[i] != uint32(g.Actor()) {
		if row, ok := c.W.Find(g.Actor()); ok && !row.Claimable() {
			return false
		}
	}
	return p.Reason == 0 || !c.Row(i).Ignores(g.Actor(), p.Reason)
}

// Select adds to a scope of its own goals the one that the selector picks for each selected row.
// Slots are in order of actor, so keeping the first of equals gives a tie to the first spawned.
// BestGoal, outside a contest of scores, is the nearest.
func (p *Pick) Select(c *eval.Context, sel batch.Mask, into *eval.Scope) {
	before := c.Mark()
	best, chosen := c.NewWords(), c.NewWords()
	mark := c.Mark()
	var slots [maxSlots]*state.Goals
	var found batch.Mask
	var list batch.List
	for slot := range p.Type.Slots {
		goals, ok := p.Eligible(c, sel, slot)
		if !ok {
			break
		}
		slots[slot%maxSlots] = goals.Goals
		ranks := c.NewWords()
		p.rank(c, goals.Has.Rows(&list), goals.Goals, ranks)
		ahead := goals.Has.AndNot(found)
		if rivals := goals.Has.And(found); rivals.Any() {
			ahead.Add(batch.Below(rivals, ranks, best))
		}
		batch.CopyWords(ahead, best, ranks)
		batch.FillWords(ahead, chosen, uint32(slot))
		found.Add(goals.Has)
		c.Release(mark)
	}
	for _, i := range found.Rows(&list) {
		into.Goals[i] = slots[chosen[i]%maxSlots][i]
	}
	into.Has.Add(found)
	c.Release(before)
}

// maxSlots is the largest capacity of a goal type.
const maxSlots = 64

// rank gives each goal a number that is lower the more the selector prefers it.
func (p *Pick) rank(c *eval.Context, rows []uint8, goals *state.Goals, ranks *batch.Words) {
	switch p.Selector {
	case defs.StrongestGoal:
		for _, i := range rows {
			ranks[i] = uint32(eval.HighestFirst(goals[i].Magnitude(), 0) >> 32)
		}
	case defs.MostRecentGoal:
		for _, i := range rows {
			ranks[i] = ^goals[i].Created()
		}
	case defs.OldestGoal:
		for _, i := range rows {
			ranks[i] = goals[i].Created()
		}
	default:
		x, y := c.XY()
		for _, i := range rows {
			at := goals[i].At()
			ranks[i] = math.Float32bits(fmath.Length2(at.X-x[i], at.Y-y[i]))
		}
	}
}
