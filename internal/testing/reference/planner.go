package reference

import "slices"

// planner is one agent's Plan node.
type planner struct {
	*domain
	// nodes has a node for each task of the domain.
	nodes []*node
	plan
	// seen holds the domain's reads as they last were, and stale is set if they changed in the last pass.
	seen  []float32
	stale bool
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
		if other, ok := p.find(a); ok && p.prefers(a, other) {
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
		if r := p.nodes[p.steps[0]].tick(a); r != succeeded {
			return r
		}
		p.applyEffects(a, p.tasks[p.steps[0]].effects)
		p.steps = p.steps[1:]
	}
	return succeeded
}

// prefers reports whether a new plan is to replace what is left of the running one.
func (p *planner) prefers(a *actor, other plan) bool {
	if p.byCost != nil {
		return p.byCost.costOf(a, other.steps) < p.byCost.costOf(a, p.steps)
	}
	return earlier(other.choices, p.choices)
}

func (p *planner) replan(a *actor) (found bool) {
	p.plan, found = p.find(a)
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
