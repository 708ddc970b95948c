package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
)

// repeater is a Loop, a Retry or an UntilFail. It starts at most one iteration a tick.
type repeater struct {
	child *Node
	rule  stopRule
	// inverts turns the result over.
	inverts bool
	// count is nil, and left unused, if there is never a limit.
	count eval.Number
	left  program.WordID
}

func (b *Builder) repeat(def defs.Task, count defs.Number, rule stopRule, inverts bool) *Node {
	r := &repeater{rule: rule, inverts: inverts}
	if n, constant := eval.Constant(count); !constant || n >= 0 {
		r.count, r.left = b.Number(count), b.WordSlot()
	}
	r.child = b.Task(def)
	return b.Lasting(r.run, nil, r.child)
}

func (r *repeater) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	var spent batch.Mask
	if r.count != nil && fresh.Any() {
		spent = r.start(c, fresh)
		sel.Remove(spent)
	}
	resumed := r.child.Running(c, sel)
	stopped, last, more := r.iterate(c, sel)
	stoppedToo, lastToo, _ := r.iterate(c, more.And(resumed))
	ok, failed = r.rule.split(stopped.Or(stoppedToo), spent.Or(last).Or(lastToo))
	if r.inverts {
		return failed, ok
	}
	return ok, failed
}

// start sets the counters, and selects the rows with nothing to do. No limit is a count that the
// clock cannot outlast.
func (r *repeater) start(c *eval.Context, fresh batch.Mask) batch.Mask {
	counts, left := r.count(c, fresh), c.Words(r.left)
	var list batch.List
	for _, i := range fresh.Rows(&list) {
		left[i] = program.Forever
		if counts[i] >= 0 && counts[i] < fmath.MaxTicks {
			left[i] = uint32(counts[i])
		}
	}
	return batch.Is(fresh, left, 0)
}

// iterate ticks the child. Of the rows whose iteration passed, last have no more to do.
func (r *repeater) iterate(c *eval.Context, sel batch.Mask) (stopped, last, more batch.Mask) {
	stopped, passed := r.rule.split(r.child.Tick(c, sel))
	if r.count != nil && passed.Any() {
		last = countDown(passed, c.Words(r.left))
	}
	return stopped, last, passed.AndNot(last)
}
