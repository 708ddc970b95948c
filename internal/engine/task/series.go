package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
)

// stopRule says which result of a child ends a composite or a loop.
type stopRule bool

const (
	stopsOnFailure stopRule = false
	stopsOnSuccess stopRule = true
)

// split turns (ok, failed) into (stopped, passed). Applied again, it turns them back.
func (r stopRule) split(ok, failed batch.Mask) (batch.Mask, batch.Mask) {
	if r == stopsOnSuccess {
		return ok, failed
	}
	return failed, ok
}

// How a series goes on from one tick to the next.
const (
	resuming   = false
	restarting = true
)

// series is a Sequence or a Selector, of either kind.
type series struct {
	children []*Node
	rule     stopRule
	// conditions marks the condition children, and watched those children that can abort later ones.
	conditions []bool
	watched    []*series
	rechecks   bool
	// verdict is kept for AbortLowerPriority: set if the conditions last gave the stopping result.
	verdict program.FlagID
}

func (b *Builder) series(tasks []defs.Task, abort defs.AbortType, rule stopRule, restarts bool) *Node {
	s := &series{rule: rule, rechecks: abort == defs.AbortSelf || abort == defs.AbortBoth, verdict: program.None}
	if abort == defs.AbortLowerPriority || abort == defs.AbortBoth {
		s.verdict = b.note()
	}
	run := s.resume
	if restarts {
		// A new child starts before the old one is aborted, so they cannot share slots.
		s.children, run = b.together(tasks...), s.restart
	} else {
		s.children = b.inTurn(tasks...)
	}
	for k, child := range s.children {
		// A chance does not save up the time for which the conditions before it have kept it from being asked.
		if watch := unwrapped(child).stopwatch; watch != nil {
			s.children[resolve.FirstGuard(tasks, k)].lapOnStart(watch)
		}
		s.conditions, s.watched = append(s.conditions, isCondition(child)), append(s.watched, unwrapped(child).watch)
	}
	if !restarts {
		s.lendVerdicts()
	}
	n := b.over(run, s.children...)
	if s.verdict != program.None {
		n.watch = s
	}
	return n
}

// lendVerdicts counts the verdict of a watched child as state of each later one, which it can abort.
func (s *series) lendVerdicts() {
	var verdicts []program.FlagID
	for k, child := range s.children {
		if len(verdicts) > 0 {
			child.Own = append(child.Own, &Columns{Flags: verdicts})
		}
		if watched := s.watched[k]; watched != nil {
			verdicts = append(verdicts, watched.verdict)
		}
	}
}

// unwrapped looks through the use of a shared task that has no parameters.
func unwrapped(n *Node) *Node {
	if d, ok := n.Def.(defs.WithLocalVar); ok && len(d.Bindings) == 0 {
		return unwrapped(n.Children[0])
	}
	return n
}

func isCondition(n *Node) bool {
	switch n = unwrapped(n); n.Def.(type) {
	case defs.Check:
		return true
	case defs.Inverter:
		return isCondition(n.Children[0])
	}
	return false
}

// tick ticks child k, and remembers what the conditions gave.
func (s *series) tick(c *eval.Context, k int, sel batch.Mask) (stopped, passed batch.Mask) {
	stopped, passed = s.rule.split(s.children[k].Tick(c, sel))
	if s.verdict != program.None && s.conditions[k] {
		c.Flags(s.verdict).Add(stopped)
	}
	return stopped, passed
}

func (s *series) forget(c *eval.Context, sel batch.Mask) {
	if s.verdict != program.None {
		c.Flags(s.verdict).Remove(sel)
	}
}

// resume makes one pass from left to right. arriving are the rows that reach a child afresh, and
// later those whose running child is further on.
func (s *series) resume(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	s.forget(c, fresh)
	arriving, later, ended := fresh, sel.AndNot(fresh), none
	for k, child := range s.children {
		if later.Any() {
			here := child.Running(c, later)
			arriving, later = arriving.Or(here), later.AndNot(here)
			var cut batch.Mask
			if s.rechecks && s.conditions[k] {
				cut, _ = s.tick(c, k, later)
				ended.Add(cut)
			} else if s.watched[k] != nil {
				cut = s.watched[k].changed(c, later, s.rule)
				arriving.Add(cut)
			}
			abortAll(c, cut, s.children[k+1:])
			later.Remove(cut)
		} else if arriving.Empty() {
			break
		}
		var stopped batch.Mask
		stopped, arriving = s.tick(c, k, arriving)
		ended.Add(stopped)
	}
	return s.rule.split(ended, arriving)
}

// changed evaluates the condition children, and selects the rows whose result has changed to the one
// at which the parent stops.
func (s *series) changed(c *eval.Context, sel batch.Mask, parent stopRule) batch.Mask {
	verdict := c.Flags(s.verdict)
	before, passed := *verdict, sel
	verdict.Remove(sel)
	for k, is := range s.conditions {
		if is {
			_, passed = s.tick(c, k, passed)
		}
	}
	if parent == s.rule {
		return sel.AndNot(passed).AndNot(before)
	}
	return passed.And(before)
}

func (s *series) restart(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	s.forget(c, sel)
	arriving, ended := sel, none
	for k := 0; k < len(s.children) && arriving.Any(); k++ {
		stopped, passed := s.tick(c, k, arriving)
		abortAll(c, arriving.AndNot(passed).AndNot(fresh), s.children[k+1:])
		arriving, ended = passed, ended.Or(stopped)
	}
	return s.rule.split(ended, arriving)
}
