package reference

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
)

// series is a Sequence or a Selector, of either kind.
type series struct {
	*seriesRule
	children []*node
	current  int
	// verdict is what the condition children last gave, combined by the series' own rule.
	verdict result
}

type seriesRule struct {
	// stop is the result of a child that ends the series.
	stop result
	// rechecks is abort type Self, and watches is LowerPriority.
	rechecks, watches bool
	isCondition       []bool
}

func (c *compiler) series(d defs.Sequence, stop result, run func(*series, *actor, bool) result) blueprint {
	both := d.AbortType == defs.AbortBoth
	rule := &seriesRule{stop, both || d.AbortType == defs.AbortSelf, both || d.AbortType == defs.AbortLowerPriority, each(d.Tasks, isCondition)}
	plans := each(d.Tasks, c.task)
	return func(t *tree) *node {
		s := &series{seriesRule: rule, children: t.build(plans)}
		for k, child := range s.children {
			if guard := resolve.FirstGuard(d.Tasks, k); child.stopwatch != nil && guard < k {
				s.children[guard] = s.children[guard].lapping(child.stopwatch)
			}
		}
		return &node{run: func(a *actor, fresh bool) result { return run(s, a, fresh) }, children: s.children, series: s}
	}
}

func isCondition(def defs.Task) bool {
	switch d := def.(type) {
	case defs.Check:
		return true
	case defs.Inverter:
		return isCondition(d.Task)
	case defs.WithLocalVar:
		return len(d.Bindings) == 0 && isCondition(d.Body)
	}
	return false
}

func (s *series) tickChild(a *actor, k int) result {
	r := s.children[k].tick(a)
	if s.isCondition[k] && r == s.stop {
		s.verdict = r
	}
	return r
}

// pass goes on from the current child until one is running or ends the series.
func (s *series) pass(a *actor) result {
	for ; s.current < len(s.children); s.current++ {
		if r := s.tickChild(a, s.current); r != s.stop.inverted() {
			return r
		}
	}
	return s.stop.inverted()
}

func (s *series) resume(a *actor, fresh bool) result {
	if fresh {
		s.current, s.verdict = 0, s.stop.inverted()
	}
	for k, child := range s.children[:s.current] {
		if s.rechecks && s.isCondition[k] && s.tickChild(a, k) == s.stop {
			s.children[s.current].abort(a)
			return s.stop
		}
		if child.series != nil && child.series.watches && child.series.changesTo(a, s.stop) {
			s.children[s.current].abort(a)
			s.current = k
			break
		}
	}
	return s.pass(a)
}

// changesTo evaluates the condition children, and reports whether their result has just become want.
func (s *series) changesTo(a *actor, want result) bool {
	before := s.verdict
	s.verdict = s.stop.inverted()
	for k, is := range s.isCondition {
		if is && s.tickChild(a, k) == s.stop {
			break
		}
	}
	return s.verdict == want && before != want
}

func (s *series) restart(a *actor, _ bool) result {
	s.current, s.verdict = 0, s.stop.inverted()
	r := s.pass(a)
	for k, child := range s.children {
		if k != s.current {
			child.abort(a)
		}
	}
	return r
}
