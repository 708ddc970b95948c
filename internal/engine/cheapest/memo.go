package cheapest

import "slices"

// Memo remembers one worker's recent plans, since many of a crowd plan from the same facts. Rules depend on
// nothing else, so it changes no result. The zero value is ready.
type Memo struct{ entries [256]entry }

type entry struct {
	rules *Rules
	facts []float32
	plan  Plan
}

// Solve is SolveRules of a Search, unless the answer is known.
func (m *Memo) Solve(s *Search, p *Problem, rules *Rules, facts []float32) Plan {
	e := &m.entries[hashOf(facts)%uint64(len(m.entries))]
	if e.rules != rules || !slices.Equal(e.facts, facts) {
		plan := s.SolveRules(p, rules, facts)
		plan.Actions = append(e.plan.Actions[:0], plan.Actions...)
		*e = entry{rules, append(e.facts[:0], facts...), plan}
	}
	return e.plan
}
