package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
)

func (b *Builder) inverter(d defs.Inverter) *Node {
	child := b.Task(d.Task)
	return b.over(func(c *eval.Context, sel, _ batch.Mask) (ok, failed batch.Mask) {
		failed, ok = child.Tick(c, sel)
		return ok, failed
	}, child)
}

func (b *Builder) succeeder(d defs.Succeeder) *Node {
	child := b.Task(d.Task)
	return b.over(func(c *eval.Context, sel, _ batch.Mask) (ok, failed batch.Mask) {
		ok, failed = child.Tick(c, sel)
		return ok.Or(failed), none
	}, child)
}

func (b *Builder) cooldown(d defs.Cooldown) *Node {
	timer, ready, child := b.Timer(d.Duration), b.kept("kept"), b.Task(d.Task)
	n := b.over(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		cooling := fresh.AndNot(c.Over(fresh, ready))
		ok, failed = child.Tick(c, sel.AndNot(cooling))
		if ended := ok.Or(failed); ended.Any() {
			timer(c, ended, c.Words(ready))
		}
		return ok, failed.Or(cooling)
	}, child)
	n.Cooled = ready
	return n
}

func (b *Builder) timeout(d defs.Timeout) *Node {
	timer, deadline := b.Timer(d.Duration), b.WordSlot()
	child := b.Task(d.Task)
	return b.over(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		if fresh.Any() {
			timer(c, fresh, c.Words(deadline))
		}
		return unless(c, child, sel, c.Over(sel, deadline))
	}, child)
}

// unless ticks a child, except in the rows that are cut off: there it aborts the child and fails.
func unless(c *eval.Context, child *Node, sel, cut batch.Mask) (ok, failed batch.Mask) {
	child.Abort(c, cut)
	ok, failed = child.Tick(c, sel.AndNot(cut))
	return ok, failed.Or(cut)
}

func (b *Builder) finally(d defs.Finally) *Node {
	children := b.inTurn(d.Task, d.OnEnd)
	onEnd := func(c *eval.Context, sel batch.Mask) { children[1].Tick(c, sel) }
	n := b.over(func(c *eval.Context, sel, _ batch.Mask) (ok, failed batch.Mask) {
		ok, failed = children[0].Tick(c, sel)
		onEnd(c, ok.Or(failed))
		return ok, failed
	}, children...)
	n.halt = onEnd
	return n
}
