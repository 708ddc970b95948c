package task

import (
	"cmp"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/cheapest"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/state"
)

// achiever is what an Achieve adds to a planner. The facts of a search are its planned variables, then the
// costs of the primitives, then whatever else a domain of plain numbers reads.
type achiever struct {
	problem cheapest.Problem
	// primitives gives, for each action of the problem, its place among the planner's tasks.
	primitives []uint32
	// inputs work out the facts, from the one numbered first on.
	inputs []eval.Number
	first  int
	// rules is nil unless the domain is one of plain numbers. Any other is tried out on the blackboard.
	rules *cheapest.Rules
	goal  eval.Condition
	vars  []plannedVar
	// forTeam serves the agent of a team, whose own variables are the team's. It is nil if no team has one.
	forTeam *achiever
}

// achieving is a worker's scratch for it.
type achieving struct {
	search    cheapest.Search
	memo      cheapest.Memo
	trial     trial
	registers []*batch.Floats
	facts     []float32
	// steps and cost are those of the last plan found.
	steps []uint32
	cost  float32
	// tooLong selects the rows whose last search passed maxSteps.
	tooLong batch.Mask
}

var achievingKey eval.ScratchKey

func (b *Builder) achieve(d defs.Achieve) *Node {
	p := b.planner(defs.Plan{Domain: d.Domain, MaxSteps: d.MaxSteps})
	tasks := b.Config.Domains[slices.IndexFunc(b.Config.Domains, func(x defs.Domain) bool { return x.Name == d.Domain })].Tasks
	var read readings
	read.condition(d.Goal)
	for _, def := range read.values {
		p.reads = append(p.reads, b.Parts(def)...)
	}
	p.byCost, p.Node.why = b.achiever(d, tasks, false), noCheapestPlan(d)
	if slices.ContainsFunc(b.Config.Teams, func(t defs.Team) bool { return t.Archetype != "" }) {
		p.byCost.forTeam = b.achiever(d, tasks, true)
	}
	return p.Node
}

func (b *Builder) achiever(d defs.Achieve, tasks []defs.DomainTask, byTeam bool) *achiever {
	a := &achiever{goal: b.Condition(d.Goal)}
	keys, reads := resolve.Planned(d.Goal, tasks, byTeam)
	numbers := plainDomain{Builder: b, keys: keys, reads: reads, plain: !reads.Any}
	for _, key := range keys {
		v := plannedVar{b.Blackboard(key), reads.Any || reads.Tested[key]}
		a.vars, numbers.plain = append(a.vars, v), numbers.plain && v.Type == defs.NumberVar && !v.tested && !v.IsTimed()
	}
	b.withoutLocals(func() {
		for _, n := range resolve.Primitives(tasks) {
			cost := defs.Math{Op: defs.Max, A: cmp.Or(tasks[n].Cost, defs.Number(defs.Const(1))), B: defs.Const(0)}
			a.primitives, a.inputs = append(a.primitives, uint32(n)), append(a.inputs, b.Number(cost))
		}
	})
	a.problem = cheapest.Problem{Width: trialWidth * len(keys), Actions: len(a.primitives), MaxSteps: d.MaxSteps}
	a.first = a.problem.Width
	if numbers.plain {
		numbers.compile(a, d.Goal, tasks)
	}
	return a
}

// achieverFor is the achiever of the agents of a batch.
func (p *Planner) achieverFor(c *eval.Context) *achiever {
	if c.Table.Kind == state.Bodiless {
		return p.byCost.forTeam
	}
	return p.byCost
}

// adoptCheapest is adopt for an Achieve. With onlyCheaper, a plan must cost less than the rest of the running one.
func (p *Planner) adoptCheapest(c *eval.Context, sel batch.Mask, onlyCheaper bool) (adopted batch.Mask) {
	a, s, mark := p.achieverFor(c), eval.ScratchOf[achieving](c, &achievingKey), c.Mark()
	s.registers = s.registers[:0]
	for _, input := range a.inputs {
		s.registers = append(s.registers, input(c, sel))
	}
	s.facts = slices.Grow(s.facts[:0], a.first+len(a.inputs))[:a.first+len(a.inputs)]
	var list batch.List
	for _, i := range sel.Rows(&list) {
		if !p.findAvoiding(c, i, s, onlyCheaper) {
			continue
		}
		s.loadFacts(a, i)
		if onlyCheaper && s.cost >= p.costLeft(c.Row(i), s.facts[a.problem.Width:]) {
			continue
		}
		p.store(c, i, s.steps, nil)
		adopted.Set(i)
	}
	c.Release(mark)
	abortAll(c, adopted, p.Node.Children)
	return adopted
}

func (s *achieving) loadFacts(a *achiever, i uint8) {
	for n, register := range s.registers {
		s.facts[a.first+n] = register[i] + 0 // -0 becomes 0
	}
}

func (s *achieving) find(c *eval.Context, i uint8, p *Planner, without []uint32) (steps []uint32, found bool) {
	a := p.achieverFor(c)
	s.loadFacts(a, i)
	for _, task := range without {
		if action, known := slices.BinarySearch(a.primitives, task); known {
			s.facts[a.problem.Width+action] = cheapest.Barred
		}
	}
	plan := s.solve(c, i, p)
	s.tooLong.Clear(i)
	if plan.TooLong {
		s.tooLong.Set(i)
		p.reportTooLong(c, i, without)
	}
	s.steps, s.cost = s.steps[:0], plan.Cost
	for _, action := range plan.Actions {
		s.steps = append(s.steps, a.primitives[action])
	}
	return s.steps, plan.Found
}

func (s *achieving) solve(c *eval.Context, i uint8, p *Planner) cheapest.Plan {
	a := p.achieverFor(c)
	if a.rules != nil {
		return s.memo.Solve(&s.search, &a.problem, a.rules, s.facts)
	}
	s.trial.begin(c, i, p, s.facts)
	defer s.trial.end()
	return s.search.Solve(&a.problem, &s.trial, s.facts)
}

// costLeft is the cost of a row's plan from its current step on.
func (p *Planner) costLeft(r state.Row, costs []float32) (total float32) {
	steps, _ := p.stored(r)
	for _, step := range steps[r.Word(p.step):] {
		action, _ := slices.BinarySearch(p.byCost.primitives, step)
		total = fmath.Add(total, costs[action])
	}
	return total
}
