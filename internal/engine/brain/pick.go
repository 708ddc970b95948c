package brain

import (
	"math"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/goals"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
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

func (p *Pick) allows(c *eval.Context, i uint8, g *state.Goal) bool {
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
// BestGoal, outside a contest of scores, is the nearest. One that is passed over is picked only for want of another.
func (p *Pick) Select(c *eval.Context, sel batch.Mask, into *eval.Scope) {
	var list batch.List
	sel = c.NonZero(sel, p.Type.Held)
	held := c.Held(p.Type)
	if hindered := c.NonZero(sel, program.Unreached); hindered.Any() {
		sel.Remove(hindered)
		p.selectByRank(c, &held, hindered.Rows(&list), true, into)
		p.selectByRank(c, &held, hindered.AndNot(into.Has).Rows(&list), false, into)
	}
	rows := sel.Rows(&list)
	held.Warm(rows)
	if nearest := p.Selector == defs.NearestGoal || p.Selector == defs.BestGoal; nearest && p.Type.Reaction == 0 && !p.choosy() && !c.Table.IsBuilding() {
		x, y := c.XY()
		held.Nearest(rows, x, y, into.Goals)
		into.Has.Add(sel)
		widest := c.W.Widest
		if c.W.HasBuildings {
			widest = max(widest, c.W.Overhang)
		}
		if widest == 0 && c.W.Floors == nil {
			return
		}
		rows = goals.WithSlot(c.Batch, sel, p.Type, 1).Rows(&list)
		// Only within one floor does the plane say which is nearer.
		if c.W.Floors == nil {
			rows = held.Rivalled(rows, x, y, into.Goals, widest)
		}
	}
	p.selectByRank(c, &held, rows, false, into)
}

func (p *Pick) selectByRank(c *eval.Context, held *goals.Held, rows []uint8, passOver bool, into *eval.Scope) {
	for _, i := range rows {
		known, best := held.Of(i), uint64(math.MaxUint64)
		for slot := range known {
			g := &known[slot]
			if passOver && c.Row(i).PassesOver(g.Actor(), p.Type.Reason) {
				continue
			}
			if c.Now-g.Created() >= p.Type.Reaction && p.allows(c, i, g) {
				if rank := p.rank(c, i, g); rank < best {
					best, into.Goals[i] = rank, *g
					into.Has.Set(i)
				}
			}
		}
	}
}

// rank is least for the goal that the selector prefers.
func (p *Pick) rank(c *eval.Context, i uint8, g *state.Goal) uint64 {
	switch p.Selector {
	case defs.StrongestGoal:
		return sense.HighestFirst(g.Magnitude(), 0)
	case defs.MostRecentGoal:
		return uint64(^g.Created())
	case defs.OldestGoal:
		return uint64(g.Created())
	}
	return uint64(c.Sensor.NearnessOf(c.Row(i), g.Actor(), g.At()))
}
