package cheapest

import (
	"math"
	"slices"

	"github.com/throng/throng/internal/base/fmath"
)

// need is a fact that must reach a target, with the actions that move it that way. It gives a least number of
// uses of those actions. No two needs share an action, so their costs add up to no more than any plan's.
type need struct {
	fact int
	// sign is -1 for a fact that must fall. Every other number here is multiplied by it, and so must rise.
	sign, target float64
	strict       bool
	movers       []int
	// stride is the most that one use adds, and free a value that the fact may be set to outright.
	stride, free float64
	// parent is the need whose one action has this for its condition, or -1 for a need of the goal. Each use
	// of that action takes wear off the fact.
	parent int
	wear   float64
	// swing is the largest change of the fact, and exact is set if all its numbers are so.
	swing float64
	exact bool
	// once, if set, makes this a need for a single use of an action that may bring the fact within the bound.
	once *Bound
}

// grain is the finest fraction of an exact number. Up to maxDepth of them add up with no rounding.
const grain, largestExact = 1.0 / 16, 4096

func exact(x float32) bool {
	return fmath.Abs(x) <= largestExact && float32(int32(x/grain)) == x/grain
}

// Prepare works out what the goal needs. It must be called once the rules are complete.
func (r *Rules) Prepare() {
	// Stocks tell more than flags, so they have the first claim on the actions.
	r.addStocks(&r.Goal, -1)
	r.addFlags(&r.Goal, -1)
	for k := 0; k < len(r.needs); k++ {
		if movers := r.needs[k].movers; len(movers) == 1 {
			r.addFlags(&r.Actions[movers[0]].When, k)
		}
	}
}

// addStocks adds a need for each side of each bound of a test.
func (r *Rules) addStocks(test *Test, parent int) {
	for _, b := range test.Bounds {
		for _, sign := range [...]float32{1, -1} {
			limit, limited := b.least(sign)
			if !limited {
				continue
			}
			n := need{fact: b.fact, sign: float64(sign), target: float64(limit), strict: b.outside, parent: parent, exact: exact(limit)}
			if r.measure(&n) {
				r.addNeed(n)
			}
		}
	}
}

// addFlags adds a need for each bound of a test that cannot be counted toward, but still takes one action.
func (r *Rules) addFlags(test *Test, parent int) {
	for k, b := range test.Bounds {
		n := need{fact: b.fact, parent: parent, once: &test.Bounds[k]}
		for action := range r.Actions {
			if r.Actions[action].mayMeet(b) {
				n.movers = append(n.movers, action)
			}
		}
		r.addNeed(n)
	}
}

// addNeed keeps a need that has actions of its own. If it has just one, the stocks of that action's condition are needed too.
func (r *Rules) addNeed(n need) {
	if len(n.movers) == 0 || slices.ContainsFunc(n.movers, r.counted) {
		return
	}
	r.needs = append(r.needs, n)
	if len(n.movers) == 1 {
		r.addStocks(&r.Actions[n.movers[0]].When, len(r.needs)-1)
	}
}

// mayMeet reports whether an action changes the fact of a bound, other than to a constant that fails it.
func (a *Action) mayMeet(b Bound) bool {
	return slices.ContainsFunc(a.Changes, func(c Change) bool {
		return c.Fact == b.fact && (c.Value != nil || c.Low < c.High || b.Admits(c.Low))
	})
}

func (r *Rules) counted(action int) bool {
	return slices.ContainsFunc(r.needs, func(n need) bool { return slices.Contains(n.movers, action) })
}

// least is the limit below which a bound admits no fact times sign, if it has one.
func (b Bound) least(sign float32) (limit float32, limited bool) {
	low, high := b.low, b.high
	if sign < 0 {
		low, high = -high, -low
	}
	if b.outside {
		return high, low == -fmath.Largest
	}
	return low, low > -fmath.Largest
}

// measure finds how the actions change a need's fact, and reports whether all their changes are known.
func (r *Rules) measure(n *need) bool {
	var shifts []shift
	// bottom is the least that the fact is once an action has lowered it.
	bottom := math.Inf(1)
	n.free = math.Inf(-1)
	for k := range r.Actions {
		s, known := r.Actions[k].shiftOf(n.fact, float32(n.sign))
		if !known {
			return false
		}
		shifts, bottom = append(shifts, s), min(bottom, s.ceiling)
		if s.amount > 0 {
			n.movers, n.stride = append(n.movers, k), max(n.stride, s.amount)
		} else if s.amount < 0 {
			bottom = min(bottom, max(s.floor, s.from+s.amount))
		}
		n.free, n.swing, n.exact = max(n.free, s.floor), max(n.swing, math.Abs(s.amount)), n.exact && s.exact
	}
	// A floor that the fact can meet again and again makes up for any wear.
	refilled := slices.ContainsFunc(shifts, func(s shift) bool { return max(bottom, s.from)+s.amount < s.floor })
	if n.parent >= 0 && !refilled {
		n.wear = max(-shifts[r.needs[n.parent].movers[0]].amount, 0)
	}
	return true
}

// shift is what an action does to a fact times a sign. From a value of at least from, it adds an amount, and
// keeps the sum from floor to ceiling.
type shift struct {
	from, amount, floor, ceiling float64
	exact                        bool
}

// shiftOf is not known if the action changes the fact by a formula, or more than once.
func (a *Action) shiftOf(fact int, sign float32) (s shift, known bool) {
	change, found := Adding(fact, 0), 0
	for _, c := range a.Changes {
		if c.Fact == fact {
			change, found = c, found+1
		}
	}
	s = shift{from: math.Inf(-1), amount: float64(change.Amount), floor: math.Inf(-1), ceiling: math.Inf(1), exact: exact(change.Amount)}
	if change.Low > -fmath.Largest {
		s.floor, s.exact = float64(change.Low), s.exact && exact(change.Low)
	}
	if change.High < fmath.Largest {
		s.ceiling, s.exact = float64(change.High), s.exact && exact(change.High)
	}
	if sign < 0 {
		s.amount, s.floor, s.ceiling = -s.amount, -s.ceiling, -s.floor
	}
	for _, b := range a.When.Bounds {
		if limit, limited := b.least(sign); limited && b.fact == fact {
			s.from = max(s.from, float64(limit))
		}
	}
	return s, found <= 1 && change.Value == nil
}

// estimator gives, for the states of one search, a cost that no plan of up to maxDepth actions is below.
type estimator struct{ tallies []tally }

// tally is a need as one search has it: cost is that of its cheapest action, and uses the last count of them.
type tally struct {
	fact, parent                                 int
	sign, target, stride, free, wear, cost, uses float64
	once                                         *Bound
}

func (e *estimator) reset(r *Rules, facts, costs []float32) {
	e.tallies = e.tallies[:0]
	for k := range r.needs {
		n := &r.needs[k]
		t := tally{fact: n.fact, parent: n.parent, sign: n.sign, target: n.target, stride: n.stride, free: n.free, wear: n.wear, once: n.once}
		cost := float32(largestExact)
		for _, action := range n.movers {
			if costs[action] != Barred {
				cost = fmath.Min(cost, costs[action])
			}
		}
		t.cost = float64(cost)
		switch start := facts[n.fact]; {
		case !n.exact || !exact(start):
			t.target -= n.rounding(start)
		case n.strict:
			t.target += grain
		}
		e.tallies = append(e.tallies, t)
	}
}

// rounding is more than the error of maxDepth changes to the fact, on the way from start to the target.
func (n *need) rounding(start float32) float64 {
	size := math.Abs(float64(start)) + math.Abs(n.target) + float64(maxDepth*n.swing)
	return float64(size * (maxDepth * 0x1p-23))
}

func (e *estimator) estimate(facts []float32) (total float64) {
	tallies := e.tallies
	for k := range tallies {
		t := &tallies[k]
		t.uses = 0
		if t.parent >= 0 && tallies[t.parent].uses == 0 {
			continue
		}
		if t.once != nil {
			if !t.once.Admits(facts[t.fact]) {
				t.uses, total = 1, total+t.cost
			}
			continue
		}
		have := float64(float64(facts[t.fact]) * t.sign)
		if have < t.free {
			have = t.free
		}
		lack := t.target - have
		if t.parent >= 0 {
			// The condition must hold before the last use, after the wear of all the others.
			lack += float64(t.wear * (tallies[t.parent].uses - 1))
		}
		if lack > 0 {
			t.uses = math.Ceil(lack / t.stride)
			total += float64(t.uses * t.cost)
		}
	}
	return total
}
