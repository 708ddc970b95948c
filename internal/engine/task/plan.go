package task

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Planner is a Plan or an Achieve node. A row's list holds the number of steps, the steps, and then the method
// choices that led to them.
type Planner struct {
	Def  defs.Plan
	Node *Node

	tasks []domainTask
	root  uint32
	// byCost is set for an Achieve.
	byCost *achiever
	label  int32
	// reads are the values that the domain's conditions read, and digest is a hash of them.
	reads []eval.Number

	list                  program.WordID
	step, current, digest program.WordID
	// stale is set when the plan is to be checked against a new one.
	stale program.FlagID
	// failures is a list that outlasts the node's runs.
	failures program.WordID
}

// domainTask is primitive if it has a node, and compound otherwise.
type domainTask struct {
	name    string
	when    eval.Condition
	node    *Node
	effects []*assignment
	methods []method
}

type method struct {
	when     eval.Condition
	subtasks []uint32
}

func (b *Builder) planner(d defs.Plan) *Planner {
	column := b.next("plan")
	column.List = true
	p := &Planner{Def: d, label: b.Labels.Add(d.Domain), list: b.word(column),
		step: b.WordSlot(), current: b.WordSlot(), digest: b.WordSlot(), stale: b.note()}
	p.failures = b.Columns.Words.Declare(program.Column{Name: b.next("failures").Name + "/" + b.Behavior, Owner: b.Behavior, List: true, Seldom: true})
	b.Needs.Lists = append(b.Needs.Lists, p.list, p.failures)
	b.Planners = append(b.Planners, p)
	domain := b.Config.Domains[slices.IndexFunc(b.Config.Domains, func(x defs.Domain) bool { return x.Name == d.Domain })]
	var children []*Node
	var why diagnosis
	b.withoutLocals(func() { children, why = b.domain(p, domain), b.noPlan(d, domain) })
	p.Node = b.Lasting(p.run, nil, children...)
	p.Node.why = why
	return p
}

func (b *Builder) domain(p *Planner, domain defs.Domain) []*Node {
	index := map[string]uint32{}
	var primitives []defs.Task
	for n, t := range domain.Tasks {
		index[t.Name] = uint32(n)
		if len(t.Methods) == 0 {
			primitives = append(primitives, t.Task)
		}
	}
	children := b.inTurn(primitives...)
	var read readings
	next := children
	for _, def := range domain.Tasks {
		t := domainTask{name: def.Name, when: b.Condition(def.When)}
		read.condition(def.When)
		if len(def.Methods) == 0 {
			t.node, next = next[0], next[1:]
		}
		for _, effect := range def.Effects {
			t.effects = append(t.effects, b.assignment(effect.VarKey, effect.Value))
		}
		for _, m := range def.Methods {
			read.condition(m.When)
			built := method{when: b.Condition(m.When)}
			for _, name := range m.Subtasks {
				built.subtasks = append(built.subtasks, index[name])
			}
			t.methods = append(t.methods, built)
		}
		p.tasks = append(p.tasks, t)
	}
	for _, def := range read.values {
		p.reads = append(p.reads, b.Parts(def)...)
	}
	p.root = index[p.Def.Root]
	return children
}

func (p *Planner) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	stale := c.Flags(p.stale)
	doubting := stale.And(sel).Or(p.observe(c, sel)).AndNot(fresh)
	doubting.Remove(p.blocked(c, doubting)) // these need their one plan of the tick for that
	stale.Remove(sel)
	failed = fresh.AndNot(p.adopt(c, fresh, false))
	p.adopt(c, doubting, true)
	planned := fresh.Or(doubting)

	for going := sel.AndNot(failed); going.Any(); {
		done := batch.Is(going, c.Words(p.current), finished)
		ok.Add(done)
		var next, blocked batch.Mask
		for going.Remove(done); going.Any(); {
			index, rows := state.Peel(&going, c.Words(p.current))
			t := &p.tasks[index]
			blocked.Add(t.blocked(c, rows))
			won, lost := t.node.Tick(c, rows.AndNot(blocked))
			p.advance(c, won, index)
			p.noteFailure(c, lost, index)
			next, failed = next.Or(won), failed.Or(lost)
		}
		// A row that has planned on this tick waits for the next, so a task that undoes another's
		// condition cannot keep the tick from ending.
		blocked.Remove(planned)
		planned.Add(blocked)
		replanned := p.adopt(c, blocked, false)
		going, failed = next.Or(replanned), failed.Or(blocked.AndNot(replanned))
	}
	return ok, failed
}

// blocked selects the rows that are about to start a task whose condition no longer holds.
func (p *Planner) blocked(c *eval.Context, sel batch.Mask) (blocked batch.Mask) {
	for sel.Any() {
		index, rows := state.Peel(&sel, c.Words(p.current))
		blocked.Add(p.tasks[index].blocked(c, rows))
	}
	return blocked
}

func (t *domainTask) blocked(c *eval.Context, sel batch.Mask) batch.Mask {
	sel.Remove(t.node.Running(c, sel))
	if sel.Any() {
		sel.Remove(t.when(c, sel))
	}
	return sel
}

// observe takes a new digest, and selects the rows in which it differs from the last.
func (p *Planner) observe(c *eval.Context, sel batch.Mask) batch.Mask {
	before := c.Mark()
	digest := c.NewWords()
	batch.FillWords(sel, digest, 0)
	mark := c.Mark()
	for _, read := range p.reads {
		batch.Digest(sel, digest, read(c, sel))
		c.Release(mark)
	}
	changed := sel.AndNot(batch.Same(sel, digest, c.Words(p.digest)))
	batch.CopyWords(changed, c.Words(p.digest), digest)
	c.Release(before)
	return changed
}

// advance applies a finished task's effects, which are no reason to plan again, and moves on.
func (p *Planner) advance(c *eval.Context, sel batch.Mask, task uint32) {
	if sel.Empty() {
		return
	}
	if t := &p.tasks[task]; len(t.effects) > 0 {
		c.Flags(p.stale).Add(p.observe(c, sel))
		mark := c.Mark()
		for _, effect := range t.effects {
			effect.apply(c, sel)
		}
		c.Release(mark)
		p.observe(c, sel)
	}
	steps := c.Words(p.step)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		p.noteSuccess(c, i, task)
		p.goTo(c, i, steps[i]+1)
	}
}

// finished is the current task of a plan that has run out of steps.
const finished = program.Forever

func (p *Planner) goTo(c *eval.Context, i uint8, step uint32) {
	c.Words(p.step)[i], c.Words(p.current)[i] = step, finished
	if steps, _ := p.stored(c.Row(i)); int(step) < len(steps) {
		c.Words(p.current)[i] = steps[step]
	}
	if watch := c.W.Host.Nodes; watch != nil && watch.Actor() == c.ID(i) {
		p.tellStep(c, watch, i)
	}
}

func (p *Planner) stored(r state.Row) (steps, choices []uint32) {
	list := r.List(p.list)
	return list[1 : 1+list[0]], list[1+list[0]:]
}

// adopt plans for each row, and selects those that took a new plan. With onlyEarlier, a plan must
// make earlier method choices than the running one to be taken.
func (p *Planner) adopt(c *eval.Context, sel batch.Mask, onlyEarlier bool) (adopted batch.Mask) {
	if sel.Empty() {
		return sel
	}
	if p.byCost != nil {
		return p.adoptCheapest(c, sel, onlyEarlier)
	}
	s := eval.ScratchOf[search](c, &searchKey)
	var list batch.List
	for _, i := range sel.Rows(&list) {
		if !p.findAvoiding(c, i, s, onlyEarlier) {
			continue
		}
		if onlyEarlier {
			if _, old := p.stored(c.Row(i)); !earlier(s.choices, old) {
				continue
			}
		}
		p.store(c, i, s.steps, s.choices)
		adopted.Set(i)
	}
	abortAll(c, adopted, p.Node.Children)
	return adopted
}

// store starts a row on a plan.
func (p *Planner) store(c *eval.Context, i uint8, steps, choices []uint32) {
	plan := c.Row(i).EditList(p.list)
	*plan = append(append(append((*plan)[:0], uint32(len(steps))), steps...), choices...)
	p.goTo(c, i, 0)
}

// earlier reports whether the first choice in which two plans differ is earlier in a.
func earlier(a, b []uint32) bool {
	n := min(len(a), len(b))
	return slices.Compare(a[:n], b[:n]) < 0
}

// Steps is the plan of a row in which the node is running, and the index of its current step.
func (p *Planner) Steps(r state.Row) (names []string, current int) {
	steps, _ := p.stored(r)
	for _, step := range steps {
		names = append(names, p.tasks[step].name)
	}
	return names, int(r.Word(p.step))
}

// StepOf is the name of the primitive whose task is a node, or "".
func (p *Planner) StepOf(n *Node) string {
	if k := slices.IndexFunc(p.tasks, func(t domainTask) bool { return t.node == n }); k >= 0 {
		return p.tasks[k].name
	}
	return ""
}

// Choices is the index of each method that led to a row's plan, in the order of the search.
func (p *Planner) Choices(r state.Row) []uint32 {
	_, choices := p.stored(r)
	return slices.Clone(choices)
}
