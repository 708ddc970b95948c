package cheapest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng/defs"
)

const width = 3

func pick[T any](r *rand.Rand, from ...T) T { return from[r.IntN(len(from))] }

// anyRules draws a domain of stocks that actions make and use up, and the facts to plan from.
func anyRules(r *rand.Rand) (*Rules, []float32) {
	unit := pick[float32](r, 1, 1, -1, 0.5, 0.1, 0.7, 3000)
	number := func(most int) float32 { return float32(r.IntN(most+1)) * unit }
	bound := func(fact, most int) Bound {
		op := pick(r, defs.Gt, defs.Gte, defs.Gte, defs.Gte, defs.Lt, defs.Lte, defs.Eq, defs.Neq)
		if turned := map[defs.CompareOp]defs.CompareOp{defs.Gt: defs.Lt, defs.Gte: defs.Lte}; unit < 0 && (op == defs.Gt || op == defs.Gte) {
			op = turned[op]
		}
		return BoundOf(fact, op, number(most))
	}
	limited := func(c Change) Change {
		formula := Change{Fact: c.Fact, Value: func(facts []float32) float32 { return facts[(c.Fact+1)%width] }}
		return pick(r, c, c, c, c, c, c, c, c, c.AtLeast(number(1)), c.AtMost(number(6)), c.AtMost(number(1)), c.AtLeast(0).AtMost(number(9)), pick(r, formula, Change{Fact: c.Fact, Low: unit, High: unit}))
	}
	rules, facts := &Rules{Goal: Test{Bounds: []Bound{bound(0, 9)}}}, []float32{number(2), number(2), number(2)}
	if r.IntN(3) == 0 {
		rules.Goal.Bounds = append(rules.Goal.Bounds, bound(1+r.IntN(2), 4))
	}
	for n := range 3 + r.IntN(2) {
		made, used := n%width, pick(r, n+1, n+1, n+2, n)%width
		action := Action{Changes: []Change{limited(Adding(made, unit+number(3)))}}
		if r.IntN(4) > 0 && (n != 2 || r.IntN(2) == 0) {
			action.When.Bounds, action.Changes = []Bound{bound(used, 3)}, append(action.Changes, limited(Adding(used, -number(3))))
		}
		rules.Actions, facts = append(rules.Actions, action), append(facts, pick[float32](r, 1, 1, 1, 1, 2, 0.5, 3))
	}
	r.Shuffle(len(rules.Actions), func(a, b int) { rules.Actions[a], rules.Actions[b] = rules.Actions[b], rules.Actions[a] })
	rules.Prepare()
	return rules, facts
}

// anyFlags draws a domain of flags that actions ask for, raise and lower, and the facts to plan from.
func anyFlags(r *rand.Rand) (*Rules, []float32) {
	const flags = 6
	raised := func(fact int) Bound {
		return pick(r, BoundOf(fact, defs.Neq, 0), BoundOf(fact, defs.Gt, 0), BoundOf(fact, defs.Eq, 1))
	}
	rules, facts := &Rules{Goal: Test{Bounds: []Bound{raised(0), raised(r.IntN(flags))}}}, make([]float32, flags)
	facts[r.IntN(flags)] = 1
	for n := range flags + r.IntN(4) {
		made, used := n%flags, r.IntN(flags)
		toggle := Change{Fact: made, Value: func(facts []float32) float32 { return 1 - facts[made] }}
		set := Change{Fact: made, Low: 1, High: 1}
		action := Action{Changes: []Change{pick(r, set, set, set, toggle, Adding(made, 1).AtMost(1))}}
		if made < flags-1 {
			action.When.Bounds = []Bound{raised(made + 1), pick(r, raised(used), BoundOf(used, defs.Eq, 0))}[:1+r.IntN(2)]
		}
		if r.IntN(3) == 0 {
			action.Changes = append(action.Changes, Change{Fact: used})
		}
		rules.Actions, facts = append(rules.Actions, action), append(facts, pick[float32](r, 1, 1, 2, 0.5))
	}
	r.Shuffle(len(rules.Actions), func(a, b int) { rules.Actions[a], rules.Actions[b] = rules.Actions[b], rules.Actions[a] })
	rules.Prepare()
	return rules, facts
}

func TestADiveFindsThePlanOfTheFullSearch(t *testing.T) {
	t.Run("stocks", func(t *testing.T) { compareDives(t, anyRules) })
	t.Run("flags", func(t *testing.T) { compareDives(t, anyFlags) })
}

func compareDives(t *testing.T, draw func(*rand.Rand) (*Rules, []float32)) {
	const domains = 20000
	var diving, full Search
	long := 0
	for seed := range uint64(domains) {
		rules, facts := draw(rand.New(rand.NewPCG(seed, 0)))
		width := len(facts) - len(rules.Actions)
		got := diving.dive(&Problem{width, len(rules.Actions), 256}, rules, facts)
		if !got.Found {
			continue
		}
		want := full.Solve(&Problem{width, len(rules.Actions), 1 << 16}, rules, facts)
		if want.TooLong {
			continue
		}
		if got.Cost != want.Cost || !slices.Equal(got.Actions, want.Actions) {
			t.Fatalf("seed %d: got %+v, want %+v, from %v by %+v", seed, got, want, facts, rules)
		}
		if len(got.Actions) > 3 {
			long++
		}
	}
	if long < domains/40 {
		t.Errorf("only %d dives of %d found a plan of over 3 actions", long, domains)
	}
}

// Each chair takes 3 planks, 2 planks take a log, and a log takes a chop. There are thousands of cheaper states.
func TestADiveTakesAStepForEachActionOfAChain(t *testing.T) {
	const chairs, planks, logs = 0, 1, 2
	craft := func(made int, count float32, used int, price float32) Action {
		return Action{Test{Bounds: []Bound{BoundOf(used, defs.Gte, price)}}, []Change{Adding(made, count), Adding(used, -price)}}
	}
	rules := &Rules{Goal: Test{Bounds: []Bound{BoundOf(chairs, defs.Gte, 20)}},
		Actions: []Action{craft(chairs, 1, planks, 3), craft(planks, 2, logs, 1), {Changes: []Change{Adding(logs, 1)}}}}
	rules.Prepare()
	var s Search
	problem, facts := &Problem{width, 3, 80}, []float32{0, 0, 0, 1, 1, 1}
	if plan := s.SolveRules(problem, rules, facts); plan.Cost != 80 || !slices.Equal(plan.Actions[:5], []uint32{2, 1, 2, 1, 0}) {
		t.Errorf("got %+v, want a plan of 80 actions", plan)
	}
	problem.MaxSteps = 79
	if plan := s.SolveRules(problem, rules, facts); !plan.TooLong {
		t.Errorf("got %+v with a step too few", plan)
	}
}
