package reference

import (
	"slices"

	"github.com/throng/throng/internal/base/fmath"
)

// planner is one agent's Plan node.
type planner struct {
	*domain
	// nodes has a node for each task of the domain.
	nodes []*node
	plan
	// seen holds the domain's reads as they last were, and stale is set if they changed in the last pass.
	seen  []fmath.Wide
	stale bool
	// failures are the primitives that have failed, the earliest first. They are avoided until a tick, which is never
	// while the planner has not planned since.
	failures  []int
	until     uint32
	doublings int
}

func (p *planner) run(a *actor, fresh bool) result {
	changed := p.observe(a) || p.stale
	p.stale = false
	planned := fresh
	if fresh && !p.replan(a) {
		return failed
	}
	if !fresh && changed && !p.blocked(a) {
		planned = true
		if other, ok := p.findAvoiding(a, true); ok && p.prefers(a, other) {
			abortAll(a, p.nodes)
			p.plan = other
		}
	}
	for len(p.steps) > 0 {
		if p.blocked(a) {
			if planned {
				return running
			}
			planned = true
			if !p.replan(a) {
				return failed
			}
			continue
		}
		r := p.nodes[p.steps[0]].tick(a)
		p.note(p.steps[0], r)
		if r != succeeded {
			return r
		}
		p.applyEffects(a, p.tasks[p.steps[0]].effects)
		p.steps = p.steps[1:]
	}
	return succeeded
}

// note remembers that a primitive has failed, or forgets it if it has succeeded.
func (p *planner) note(task int, r result) {
	if r == running {
		return
	}
	if len(p.failures) == 0 {
		p.doublings = 0
	}
	again := slices.Contains(p.failures, task)
	p.failures = slices.DeleteFunc(p.failures, func(other int) bool { return other == task })
	if r == failed {
		p.failures, p.until = append(p.failures[max(len(p.failures)-31, 0):], task), never
		if again {
			p.doublings = min(p.doublings+1, 4)
		}
	}
}

// findAvoiding does without as many of the latest failures as it can or, to switch plans, without them all.
func (p *planner) findAvoiding(a *actor, toSwitch bool) (plan, bool) {
	best, found := p.find(a, nil)
	if found && !slices.ContainsFunc(best.steps, func(step int) bool { return slices.Contains(p.failures, step) }) {
		p.failures = nil
	}
	if !found || len(p.failures) == 0 {
		return best, found
	}
	if p.until == never {
		p.until = a.w.now + a.w.ticks(10)<<p.doublings
	}
	if p.until <= a.w.now && (!toSwitch || p.byCost == nil) {
		return best, true
	}
	for n := range p.failures {
		if other, ok := p.find(a, p.failures[n:]); ok || toSwitch {
			return other, ok
		}
	}
	return best, true
}

// prefers reports whether a new plan is to replace what is left of the running one.
func (p *planner) prefers(a *actor, other plan) bool {
	if p.byCost != nil {
		return p.byCost.costOf(a, other.steps) < p.byCost.costOf(a, p.steps)
	}
	return earlier(other.choices, p.choices)
}

func (p *planner) replan(a *actor) (found bool) {
	p.plan, found = p.findAvoiding(a, false)
	return found
}

// blocked reports whether the next primitive is about to start and its condition no longer holds.
func (p *planner) blocked(a *actor) bool {
	return !p.nodes[p.steps[0]].running && !p.tasks[p.steps[0]].when(a)
}

// applyEffects keeps what the plan's own effects change from being a reason to plan again.
func (p *planner) applyEffects(a *actor, effects []*assignment) {
	if len(effects) == 0 {
		return
	}
	p.stale = p.observe(a) || p.stale
	for _, e := range effects {
		e.apply(a)
	}
	p.observe(a)
}

// observe reports whether a value that the conditions read has changed since it was last called.
func (p *planner) observe(a *actor) (changed bool) {
	for n, read := range p.reads {
		now := read(a)
		changed, p.seen[n] = changed || now != p.seen[n], now
	}
	return changed
}

// earlier reports whether the first choice in which two plans differ is earlier in the first.
func earlier(choices, others []int) bool {
	n := min(len(choices), len(others))
	return slices.Compare(choices[:n], others[:n]) < 0
}
