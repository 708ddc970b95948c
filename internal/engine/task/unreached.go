package task

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// pursuit tells the agent how a walk toward the bound goal has ended. It is nil, and does nothing, for any other walk.
type pursuit struct {
	goalType *program.GoalType
	atLeast  uint32
}

func (b *Builder) pursuit(target defs.Target) *pursuit {
	if b.GoalType == nil || !resolve.LeadsToGoal(target, b.holdsGoal) {
		return nil
	}
	b.Pursues = true
	return &pursuit{b.GoalType, b.AfterFailure}
}

// pursuing has a move to a target report its ends.
func (b *Builder) pursuing(target defs.Target, n *Node) *Node {
	if p, run := b.pursuit(target), n.run; p != nil {
		n.run = func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
			ok, failed = run(c, sel, fresh)
			p.arrive(c, ok)
			p.giveUp(c, failed)
			return ok, failed
		}
	}
	return n
}

func (b *Builder) holdsGoal(key string) bool {
	if local := b.Local(key); local != nil {
		return local.HoldsGoal
	}
	return b.GoalVars[key]
}

func (p *pursuit) arrive(c *eval.Context, sel batch.Mask) {
	if p == nil {
		return
	}
	if sel = c.NonZero(sel, program.Unreached); sel.Any() {
		var list batch.List
		for _, i := range sel.And(c.Goal.Has).Rows(&list) {
			c.Row(i).Reached(c.Goal.Goals[i].Actor(), p.goalType.Reason)
		}
	}
}

// giveUp is passOver for the rows whose walk has just failed.
func (p *pursuit) giveUp(c *eval.Context, sel batch.Mask) {
	if p != nil && sel.Any() {
		p.passOver(c, sel.And(c.Mover.Stuck()), state.Stuck)
		p.passOver(c, sel.AndNot(c.Mover.Stuck()), state.NoPathFound)
	}
}

// passOver has the goals passed over from the next tick, but for those whose actor has been destroyed.
func (p *pursuit) passOver(c *eval.Context, sel batch.Mask, cause state.Cause) {
	if p == nil || sel.Empty() {
		return
	}
	var list batch.List
	for _, i := range sel.And(c.Goal.Has).AndNot(c.Unreached).Rows(&list) {
		actor := c.Goal.Goals[i].Actor()
		if actor != 0 && !c.W.ECS.Alive(actor) || !c.Row(i).MayPassOver(actor, p.goalType.Reason) {
			continue
		}
		c.Unreached.Set(i)
		c.Out.Commands.Add(c.ID(i), state.Command{Op: state.PassOver, Cause: cause, Target: c.ID(i),
			Index: p.goalType.Index, Word: p.atLeast, Value: components.ActorValue(actor)})
	}
}
