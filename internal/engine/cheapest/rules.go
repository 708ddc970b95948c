package cheapest

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
)

// Rules is a Domain that depends on nothing but its facts.
type Rules struct {
	Actions []Action
	Goal    Test
}

// Action changes facts, in order, where a test holds.
type Action struct {
	When    Test
	Changes []Change
}

// Formula is a finite number worked out from the facts.
type Formula func(facts []float32) float32

// Change sets a fact to Value if there is one. Otherwise it sets it to Amount, or adds that.
type Change struct {
	Fact   int
	Adds   bool
	Amount float32
	Value  Formula
}

// Test holds if all its bounds do, and none of its other formulas is 0.
type Test struct {
	Bounds []Bound
	Others []Formula
}

// Bound is a comparison of one fact with a constant, as a range that the fact must be in, or out of.
type Bound struct {
	fact      int
	low, high float32
	outside   bool
}

// BoundOf makes the bound `fact op limit`.
func BoundOf(fact int, op defs.CompareOp, limit float32) Bound {
	b := Bound{fact, limit, limit, op == defs.Neq || op == defs.Lt || op == defs.Gt}
	switch op {
	case defs.Gte, defs.Lt:
		b.high = fmath.Largest
	case defs.Lte, defs.Gt:
		b.low = -fmath.Largest
	}
	return b
}

// Admits reports whether a value of the fact passes.
func (b Bound) Admits(x float32) bool { return (x >= b.low && x <= b.high) != b.outside }

// Holds applies the test.
func (t *Test) Holds(facts []float32) bool {
	return t.bounded(facts) && t.othersHold(facts)
}

func (t *Test) bounded(facts []float32) bool {
	for _, b := range t.Bounds {
		if !b.Admits(facts[b.fact]) {
			return false
		}
	}
	return true
}

func (t *Test) othersHold(facts []float32) bool {
	for _, other := range t.Others {
		if other(facts) == 0 {
			return false
		}
	}
	return true
}

// Reached reports whether the goal holds.
func (r *Rules) Reached(facts []float32) bool { return r.Goal.Holds(facts) }

// Expand offers each action whose test holds.
func (r *Rules) Expand(s *Search, facts []float32) {
	for n := range r.Actions {
		action := &r.Actions[n]
		if !action.When.bounded(facts) || !action.When.othersHold(facts) {
			continue
		}
		next := s.Next()
		for _, change := range action.Changes {
			value := change.Amount
			if change.Value != nil {
				value = change.Value(next)
			} else if change.Adds {
				value = fmath.Add(next[change.Fact], value)
			}
			next[change.Fact] = value + 0 // -0 becomes 0, so that equal states have equal bits
		}
		s.Offer(n)
	}
}
