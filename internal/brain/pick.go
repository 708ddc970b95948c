package brain

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/batch"
	"github.com/throng/throng/internal/eval"
	"github.com/throng/throng/internal/fmath"
	"github.com/throng/throng/internal/program"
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
	mark := c.Mark()
	x, y := c.XY()
	var list batch.List
	for slot := range p.Type.Slots {
		goals, ok := p.Eligible(c, sel, slot)
		if !ok {
			break
		}
		for _, i := range goals.Has.Rows(&list) {
			if g := &goals.Goals[i]; !into.Has.Has(i) || p.prefers(g, &into.Goals[i], x[i], y[i]) {
				into.Goals[i] = *g
			}
		}
		into.Has.Add(goals.Has)
		c.Release(mark)
	}
}

func (p *Pick) prefers(a, b *components.Goal, x, y float32) bool {
	switch p.Selector {
	case defs.StrongestGoal:
		return a.Magnitude() > b.Magnitude()
	case defs.MostRecentGoal:
		return a.Created() > b.Created()
	case defs.OldestGoal:
		return a.Created() < b.Created()
	}
	return fmath.Length2(a.At().X-x, a.At().Y-y) < fmath.Length2(b.At().X-x, b.At().Y-y)
}
