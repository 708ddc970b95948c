package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

func (b *Builder) wait(d defs.Wait) *Node {
	timer, deadline := b.Timer(d.Duration), b.WordSlot()
	return b.Lasting(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		deadlines := c.Words(deadline)
		if fresh.Any() {
			timer(c, fresh, deadlines)
		}
		return batch.AtMost(sel, deadlines, c.Now), none
	}, nil)
}

func (b *Builder) animate(d defs.PlayAnimation) *Node {
	event := state.Event{Kind: state.Animate, Label: b.Labels.Add(d.AnimName), Value: d.BlendInTime}
	if !d.WaitForCompletion {
		return b.instant(func(c *eval.Context, sel batch.Mask) batch.Mask {
			c.Report(sel, event, state.Nothing)
			return sel
		})
	}
	t := b.ticket(event)
	var timer eval.Timer
	deadline := program.WordID(program.None)
	if d.Duration != nil {
		timer, deadline = b.Timer(d.Duration), b.WordSlot()
	}
	return b.Lasting(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		t.issue(c, fresh, state.Nothing)
		ok, failed = t.answers(c, sel)
		if timer != nil {
			timer(c, fresh, c.Words(deadline))
			ok.Add(c.Over(sel.AndNot(failed), deadline))
		}
		t.close(c, ok.Or(failed))
		return ok, failed
	}, t.cancel)
}
