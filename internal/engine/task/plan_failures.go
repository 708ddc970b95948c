package task

import (
	"slices"

	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
)

const (
	// avoidFor is the seconds for which a planner avoids what has failed, from when it next plans. That doubles each time
	// that one of those primitives fails again, up to maxDoublings times.
	avoidFor     = 10
	maxDoublings = 4
	// maxFailures bounds the primitives that are avoided; the one that failed first makes way.
	maxFailures = 32
)

// failures is what a planner remembers of its primitives that have failed, from one run to the next. It is empty, or
// holds the tick until which they are avoided, the number of doublings, and then the primitives in the order of failing.
type failures []uint32

const (
	untilWord = iota
	doublingsWord
	firstFailure
)

func (f failures) primitives() []uint32 { return f[min(len(f), firstFailure):] }

// avoided lists the primitives that a new plan is to do without.
func (f failures) avoided(now uint32) []uint32 {
	if len(f) <= firstFailure || f[untilWord] <= now {
		return nil
	}
	return f.primitives()
}

func (p *Planner) failuresOf(c *eval.Context, i uint8) *failures {
	return (*failures)(c.Row(i).EditList(p.failures))
}

// noteFailure avoids a primitive, and all that failed before it anew, so that two which fail slowly do not take turns for ever.
func (p *Planner) noteFailure(c *eval.Context, sel batch.Mask, task uint32) {
	var list batch.List
	for _, i := range sel.Rows(&list) {
		f := p.failuresOf(c, i)
		if len(*f) <= firstFailure {
			*f = append((*f)[:0], 0, 0)
		}
		if f.remove(task) {
			(*f)[doublingsWord] = min((*f)[doublingsWord]+1, maxDoublings)
		} else if len(f.primitives()) >= maxFailures {
			f.remove(f.primitives()[0])
		}
		*f = append(*f, task)
		(*f)[untilWord] = program.Forever
	}
}

// noteSuccess stops avoiding a primitive.
func (p *Planner) noteSuccess(c *eval.Context, i uint8, task uint32) {
	if f := p.failuresOf(c, i); f.remove(task) && len(f.primitives()) == 0 {
		*f = (*f)[:0]
	}
}

func (f *failures) remove(task uint32) (found bool) {
	n := slices.Index(f.primitives(), task)
	if n >= 0 {
		*f = slices.Delete(*f, firstFailure+n, firstFailure+n+1)
	}
	return n >= 0
}

// finder searches for a row's plan without some primitives. The steps are good until its next search.
type finder interface {
	find(c *eval.Context, i uint8, p *Planner, without []uint32) (steps []uint32, found bool)
}

// findAvoiding leaves in the finder the best plan without the primitives that have failed. If there is none, it lets
// them back in one by one, the one that failed first before the others. With toSwitch it lets none back in.
func (p *Planner) findAvoiding(c *eval.Context, i uint8, s finder, toSwitch bool) (found bool) {
	steps, found := s.find(c, i, p, nil)
	f := p.failuresOf(c, i)
	if !found || len(*f) <= firstFailure {
		return found
	}
	// What would not be tried now is forgotten: when it next would be, things have changed.
	if !slices.ContainsFunc(steps, func(step uint32) bool { return slices.Contains(f.primitives(), step) }) {
		*f = (*f)[:0]
		return true
	}
	if (*f)[untilWord] == program.Forever {
		(*f)[untilWord] = c.Now + c.W.Program.Ticks(avoidFor)<<min((*f)[doublingsWord], maxDoublings)
	}
	without := f.avoided(c.Now)
	if toSwitch && p.byCost != nil {
		// The plan that is running reaches the same goal, so it is not given up for what has failed.
		without = f.primitives()
	}
	if len(without) == 0 {
		return true
	}
	for ; ; without = without[1:] {
		if _, found = s.find(c, i, p, without); found || toSwitch || len(without) == 0 {
			return found
		}
	}
}
