package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
)

func (b *Builder) parallel(d defs.Parallel) *Node {
	if d.SuccessThreshold > 0 {
		return b.threshold(d)
	}
	children, anyEnds := b.together(d.Tasks...), d.Policy == defs.WaitAny
	return b.over(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		var running batch.Mask
		for _, child := range children {
			ticked := fresh.Or(child.Running(c, sel)).AndNot(ok).AndNot(failed)
			won, lost := child.Tick(c, ticked)
			running.Add(ticked.AndNot(won))
			failed.Add(lost)
			if anyEnds {
				ok.Add(won)
			}
		}
		abortAll(c, ok.Or(failed), children)
		return ok.Or(sel.AndNot(running)).AndNot(failed), failed
	}, children...)
}

// threshold counts down the successes still needed and the failures that can still be borne.
func (b *Builder) threshold(d defs.Parallel) *Node {
	if d.SuccessThreshold > len(d.Tasks) {
		return b.check(defs.Bool(false))
	}
	needed, bearable := b.WordSlot(), b.WordSlot()
	children := b.together(d.Tasks...)
	return b.over(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		batch.FillWords(fresh, c.Words(needed), uint32(d.SuccessThreshold))
		batch.FillWords(fresh, c.Words(bearable), uint32(len(children)-d.SuccessThreshold+1))
		for _, child := range children {
			won, lost := child.Tick(c, fresh.Or(child.Running(c, sel)).AndNot(ok).AndNot(failed))
			ok.Add(countDown(won, c.Words(needed)))
			failed.Add(countDown(lost, c.Words(bearable)))
		}
		abortAll(c, ok.Or(failed), children)
		return ok, failed
	}, children...)
}

// countDown takes one from each selected counter, and selects those that reach 0.
func countDown(sel batch.Mask, counters *batch.Words) (done batch.Mask) {
	var list batch.List
	for _, i := range sel.Rows(&list) {
		counters[i]--
		if counters[i] == 0 {
			done.Set(i)
		}
	}
	return done
}
