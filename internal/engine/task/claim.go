package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/state"
)

// claim bids on its first tick. The bid is settled at Commit, so the child starts on the second.
func (b *Builder) claim(d defs.Claim) *Node {
	target, want, held := b.Target(d.Target), b.word(b.next("want")), b.listed("hold", &b.Holds)
	child, score := b.Task(d.Task), b.Score
	release := func(c *eval.Context, sel batch.Mask) {
		Release(c, sel, c.Words(held))
		batch.FillWords(sel, c.Words(want), 0)
	}
	return b.Lasting(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		var bidding batch.Mask
		if fresh.Any() {
			at := target.Resolve(c, fresh)
			bidding = batch.AnyBits(at.OK, at.IDs, ^uint32(0))
			batch.CopyWords(bidding, c.Words(want), at.IDs)
			scores := score(c, bidding)
			var list batch.List
			for _, i := range bidding.Rows(&list) {
				c.Out.Bids.Add(c.ID(i), state.Bid{Score: scores[i], Goal: state.NewGoal(at.Actor(i), at.At(i), 0, 0, 0), Want: want, Held: held})
			}
		}
		sel.Remove(bidding)
		ok, failed = unless(c, child, sel, sel.AndNot(c.NonZero(sel, held)))
		release(c, ok.Or(failed))
		return ok, failed
	}, release, child)
}

// Release gives up the claims that a column holds.
func Release(c *eval.Context, sel batch.Mask, held *batch.Words) {
	var list batch.List
	for _, i := range sel.Rows(&list) {
		if held[i] != 0 {
			c.Out.Releases.Add(c.ID(i), ecs.Entity(held[i]))
			held[i] = 0
		}
	}
}
