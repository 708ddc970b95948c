package reference

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
)

type domain struct {
	def   defs.Plan
	root  int
	tasks []domainTask
	// reads are the values that the conditions read.
	reads []wide
	// byCost is set for an Achieve.
	byCost *achiever
}

// domainTask is primitive if it has no methods.
type domainTask struct {
	when    condition
	methods []method
	effects []*assignment
}

type method struct {
	when     condition
	subtasks []int
}

func (c *compiler) planner(d defs.Plan) blueprint { return c.planning(&domain{def: d}) }

// planning fills a domain in from its record.
func (c *compiler) planning(shared *domain) blueprint {
	d := shared.def
	outer := c.locals
	defer func() { c.locals = outer }()
	c.locals = nil
	tasks := find(c.Domains, func(x defs.Domain) bool { return x.Name == d.Domain }).Tasks
	index := func(name string) int {
		return slices.IndexFunc(tasks, func(t defs.DomainTask) bool { return t.Name == name })
	}
	shared.root = index(d.Root)
	when := func(def defs.Condition) condition {
		shared.reads = append(shared.reads, each(readBy(def), c.exact)...)
		return c.condition(def)
	}
	shared.tasks = each(tasks, func(t defs.DomainTask) domainTask {
		return domainTask{
			when(t.When),
			each(t.Methods, func(m defs.Method) method { return method{when(m.When), each(m.Subtasks, index)} }),
			each(t.Effects, func(b defs.Binding) *assignment { return c.assignment(b.VarKey, b.Value) }),
		}
	})
	return c.over(each(tasks, func(t defs.DomainTask) defs.Task { return t.Task }), func(nodes []*node) step {
		return (&planner{domain: shared, nodes: nodes, seen: make([]fmath.Wide, len(shared.reads))}).run
	})
}

// readBy lists the values of the world under a condition's logic and arithmetic. A test counts as 1 or 0.
func readBy(def defs.Condition) []defs.Number {
	switch d := def.(type) {
	case defs.And:
		return slices.Concat(each(d.Conditions, readBy)...)
	case defs.Or:
		return readBy(defs.And(d))
	case defs.Not:
		return readBy(d.Condition)
	case defs.Compare:
		return leavesOf(d.A, d.B)
	case defs.Chance:
		return leavesOf(d.PerSecond)
	}
	return []defs.Number{defs.Choose{Condition: def, Then: defs.Const(1), Else: defs.Const(0)}}
}

func leavesOf(numbers ...defs.Number) []defs.Number {
	return slices.Concat(each(numbers, func(def defs.Number) []defs.Number {
		switch d := def.(type) {
		case defs.Math:
			return leavesOf(d.A, d.B)
		case defs.Clamp:
			return leavesOf(d.Value, d.Min, d.Max)
		case defs.RandomRange:
			return leavesOf(d.Min, d.Max)
		case defs.Choose:
			return append(readBy(d.Condition), leavesOf(d.Then, d.Else)...)
		}
		return []defs.Number{def}
	})...)
}

// plan is the primitives to run, and the method choices that led to them.
type plan struct{ steps, choices []int }

// agenda is a list of the tasks still to plan.
type agenda struct {
	task int
	rest *agenda
}

// search plans depth first. It tries effects out on the agent's blackboards, and undoes each on its way back.
type search struct {
	*domain
	a       *actor
	budget  int
	without []int
	plan
}

func (d *domain) find(a *actor, without []int) (plan, bool) {
	if d.byCost != nil {
		return d.cheapest(a, without)
	}
	s := search{domain: d, a: a, budget: d.def.MaxSteps, without: without}
	found := s.solve(&agenda{task: d.root})
	if s.budget < 0 && len(without) == 0 {
		a.report("plan_too_long", d.def.Domain, ref{}, 0)
	}
	return s.plan, found
}

// spend takes a step from the budget: each primitive and each method tried costs one.
func (s *search) spend() bool {
	s.budget--
	return s.budget >= 0
}

func (s *search) solve(todo *agenda) bool {
	if todo == nil {
		return true
	}
	t := &s.tasks[todo.task]
	if !s.spend() || slices.Contains(s.without, todo.task) || !t.when(s.a) {
		return false
	}
	before := s.plan
	if len(t.methods) == 0 {
		s.steps = append(s.steps, todo.task)
		return s.assume(t.effects, todo.rest)
	}
	for n, m := range t.methods {
		if n > 0 && !s.spend() {
			break
		}
		if !m.when(s.a) {
			continue
		}
		expanded := todo.rest
		for _, task := range slices.Backward(m.subtasks) {
			expanded = &agenda{task, expanded}
		}
		s.plan = plan{before.steps, append(before.choices, n)}
		if s.solve(expanded) {
			return true
		}
	}
	return false
}

// assume solves the rest of an agenda as if some effects had applied.
func (s *search) assume(effects []*assignment, rest *agenda) bool {
	if len(effects) == 0 {
		return s.solve(rest)
	}
	to := effects[0].to.in(s.a)
	before := *to
	if v := effects[0].value(s.a); v.set {
		*to = v
	}
	found := s.assume(effects[1:], rest)
	*to = before
	return found
}
