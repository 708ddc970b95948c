package cheapest

import (
	"math"
	"slices"
)

const (
	// maxDepth is the longest plan that a dive can find.
	maxDepth = 128
	// maxDives is how many costs are tried before the estimate is taken to be too poor to help.
	maxDives = 3
	// minDiveSteps is the least MaxSteps with which a search dives. With fewer, no search is slow.
	minDiveSteps = 64
)

// diver is a Search's scratch for going depth first.
type diver struct {
	estimator
	rules *Rules
	// trail has the states along the run being tried, and path its actions.
	trail []float32
	path  [maxDepth]uint32
	// allowed is the cost of this dive, and over the least cost above it that a run was given up for.
	allowed, over float64
	stepsLeft     int
}

// SolveRules gives the plan that Solve would give with enough steps, or else what Solve gives.
//
// It first dives: it tries runs depth first and in the order of the actions, and leaves each once its cost and
// the estimate for the rest pass the cost allowed. That starts as the least that a plan can cost, and rises only
// by what is ruled out, so the first plan met is the cheapest, and the earliest of those.
func (s *Search) SolveRules(p *Problem, r *Rules, facts []float32) Plan {
	if plan := s.dive(p, r, facts); plan.Found {
		return plan
	}
	return s.Solve(p, r, facts)
}

func (s *Search) dive(p *Problem, r *Rules, facts []float32) Plan {
	if len(r.needs) == 0 || p.MaxSteps < minDiveSteps {
		return Plan{}
	}
	// Sums of exact costs are the same in any order, so ties fall as they do in Solve.
	costs, cheapest := facts[p.Width:][:p.Actions], float32(largestExact)
	for _, cost := range costs {
		if cost == Barred {
			continue
		}
		if cost == 0 || !exact(cost) {
			return Plan{}
		}
		if cost < cheapest {
			cheapest = cost
		}
	}
	d := &s.diver
	d.reset(r, facts, costs)
	d.rules, d.stepsLeft, d.over = r, p.MaxSteps, d.estimate(facts)
	d.trail = slices.Grow(d.trail[:0], maxDepth*p.Width)[:maxDepth*p.Width]
	s.width, s.costs = p.Width, costs
	for range maxDives {
		if d.over > maxDepth*float64(cheapest) || d.stepsLeft <= 0 {
			break
		}
		d.allowed, d.over = d.over, math.Inf(1)
		s.facts, s.nodes, s.states = append(s.facts[:0], facts...), s.nodes[:0], s.states[:0]
		if depth, found := s.descend(0, 0); found {
			return Plan{Found: true, Cost: float32(d.allowed), Actions: d.path[:depth]}
		}
	}
	return Plan{}
}

// descend looks for a plan from the state in s.facts, which depth actions have reached at a cost.
func (s *Search) descend(depth int, spent float64) (length int, found bool) {
	d, facts := &s.diver, s.facts
	if d.rules.Reached(facts) {
		return depth, true
	}
	// A run of maxDepth actions has spent the most that any dive allows.
	if d.stepsLeft--; d.stepsLeft < 0 || depth == maxDepth || s.failedBefore(spent) {
		return 0, false
	}
	here := d.trail[depth*s.width:][:s.width]
	for k := range here {
		here[k] = facts[k]
	}
	for n := range d.rules.Actions {
		action := &d.rules.Actions[n]
		if s.costs[n] == Barred || !action.When.bounded(facts) || !action.When.othersHold(facts) {
			continue
		}
		action.apply(facts)
		cost := spent + float64(s.costs[n])
		if least := cost + d.estimate(facts); least <= d.allowed {
			d.path[depth] = uint32(n)
			if length, found = s.descend(depth+1, cost); found || d.stepsLeft < 0 {
				return length, found
			}
		} else if least < d.over {
			d.over = least
		}
		for k := range action.Changes {
			fact := action.Changes[k].Fact
			facts[fact] = here[fact]
		}
	}
	s.noteFailure(spent)
	return 0, false
}

// failedBefore reports whether this dive has found no plan from the state, with no more spent.
func (s *Search) failedBefore(spent float64) bool {
	if len(s.nodes) == 0 {
		return false
	}
	slot := *s.find(s.facts[:s.width])
	return slot > 0 && float64(s.nodes[slot-1].cost) <= spent
}

func (s *Search) noteFailure(spent float64) {
	if len(s.nodes) == 0 {
		s.rehash(firstSlots)
	}
	state := s.facts[:s.width]
	if slot := s.find(state); *slot > 0 {
		s.nodes[*slot-1].cost = float32(spent)
	} else {
		s.add(slot, state, node{cost: float32(spent)})
	}
	if len(s.states) > maxFacts {
		s.diver.stepsLeft = -1
	}
}
