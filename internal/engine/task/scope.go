package task

import (
	"cmp"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
)

func (b *Builder) conditional(d defs.Conditional) *Node {
	condition, branches := b.Condition(d.Condition), b.inTurn(d.ThenTask, d.ElseTask)
	return b.over(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		then := branches[0].Running(c, sel)
		if fresh.Any() {
			then.Add(condition(c, fresh))
		}
		ok, failed = branches[0].Tick(c, then)
		won, lost := branches[1].Tick(c, sel.AndNot(then))
		return ok.Or(won), failed.Or(lost)
	}, branches...)
}

// bindings is a WithLocalVar.
type bindings struct {
	operands []eval.Operand
	columns  []program.Var
	// claims has the claim of each binding that is a BestPlace and is walked to, and nil for any other.
	claims []*placeClaim
	// waits is set if the body starts only once those are granted. A lone move can turn to another place instead.
	waits bool
	body  *Node
}

func (b *Builder) withLocals(d defs.WithLocalVar) *Node {
	outer, firstClaim, count := len(b.Locals), len(b.places), len(d.Bindings)
	s := &bindings{operands: make([]eval.Operand, count), columns: make([]program.Var, count), claims: make([]*placeClaim, count)}
	for n, binding := range d.Bindings {
		s.operands[n] = b.Operand(binding.Value)
		s.columns[n] = b.local(s.operands[n].Type)
		if s.operands[n].Type == defs.NumberVar && b.Config.IsTimedVar(binding.VarKey) {
			s.columns[n].Y = b.float(b.next("low part"))
		}
		from := selector(binding.Value)
		local := eval.Local{Name: binding.VarKey, Var: s.columns[n], Computed: b.computed(from), Walked: cmp.Or(b.walkedMark(from), new(bool)),
			HoldsGoal: resolve.LeadsToGoal(from, b.holdsGoal)}
		s.claims[n] = b.placeClaim(binding.Value, &s.operands[n], local.Walked)
		b.Locals = append(b.Locals, local)
	}
	s.body = b.Task(d.Body)
	b.Locals = b.Locals[:outer]
	_, moves := resolve.GaitOf(d.Body)
	s.waits = !moves
	node := b.over(s.run, s.body)
	for n, p := range s.claims {
		if p == nil || !*p.walked {
			s.claims[n] = nil
			continue
		}
		b.keep(p)
		p.releaseAtEnd(node)
	}
	b.keepWritten(node, firstClaim, outer)
	return node
}

func (s *bindings) run(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
	binding := fresh.Or(s.unsettled(c, sel))
	bound := binding
	for n := 0; n < len(s.operands) && bound.Any(); n++ {
		values := s.operands[n].Eval(c, bound)
		values.Store(c, &s.columns[n])
		bound = values.OK
		s.claims[n].bid(c, bound, &s.columns[n])
	}
	unbound := binding.AndNot(bound)
	if unbound.Any() {
		s.body.Abort(c, unbound.AndNot(fresh))
	}
	if s.waits && bound.Any() {
		sel.Remove(s.unsettled(c, bound))
	}
	ok, failed = s.body.Tick(c, sel.AndNot(unbound))
	return ok, failed.Or(unbound)
}

func (s *bindings) unsettled(c *eval.Context, sel batch.Mask) (rows batch.Mask) {
	for _, p := range s.claims {
		if p != nil {
			rows.Add(p.unsettled(c, sel))
		}
	}
	return rows
}

// withoutLocals builds what is defined in a record of its own, and so sees no bindings.
func (b *Builder) withoutLocals(build func()) {
	outer := b.Locals
	b.Locals = nil
	build()
	b.Locals = outer
}
