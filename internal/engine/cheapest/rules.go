package cheapest

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
)

// Rules is a Domain that depends on nothing but its facts.
type Rules struct {
	Actions []Action
	Goal    Test
	needs   []need
}

// Action changes facts, in order, where a test holds.
type Action struct {
	When    Test
	Changes []Change
}

// Formula is a finite number worked out from the facts.
type Formula func(facts []float32) float32

// Change sets a fact to Value if there is one. Otherwise it adds Amount, and keeps the sum from Low to High.
type Change struct {
	Fact              int
	Amount, Low, High float32
	Value             Formula
}

// Adding makes a change that adds an amount to a fact.
func Adding(fact int, amount float32) Change {
	return Change{Fact: fact, Amount: amount, Low: -fmath.Largest, High: fmath.Largest}
}

// AtLeast is the change, and then the greater of its result and a limit.
func (c Change) AtLeast(limit float32) Change {
	c.Low, c.High = fmath.Max(c.Low, limit), fmath.Max(c.High, limit)
	return c
}

// AtMost is the change, and then the lesser of its result and a limit.
func (c Change) AtMost(limit float32) Change {
	c.Low, c.High = fmath.Min(c.Low, limit), fmath.Min(c.High, limit)
	return c
}

func (a *Action) apply(facts []float32) {
	for n := range a.Changes {
		change := &a.Changes[n]
		value := facts[change.Fact] + change.Amount
		switch {
		case change.Value != nil:
			value = change.Value(facts)
		case value < change.Low:
			value = change.Low
		case value > change.High:
			value = change.High
		}
		facts[change.Fact] = value + 0 // -0 becomes 0, so that equal states have equal bits
	}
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
		action.apply(s.Next())
		s.Offer(n)
	}
}
