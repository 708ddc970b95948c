package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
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

func (b *Builder) withLocals(d defs.WithLocalVar) *Node {
	outer := len(b.Locals)
	operands, columns := make([]eval.Operand, len(d.Bindings)), make([]program.Var, len(d.Bindings))
	for n, binding := range d.Bindings {
		operands[n] = b.Operand(binding.Value)
		columns[n] = b.local(operands[n].Type)
		if operands[n].Type == defs.NumberVar && b.Config.IsTimedVar(binding.VarKey) {
			columns[n].Y = b.float(b.next("low part"))
		}
		b.Locals = append(b.Locals, eval.Local{Name: binding.VarKey, Var: columns[n]})
	}
	body := b.Task(d.Body)
	b.Locals = b.Locals[:outer]
	return b.over(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		bound := fresh
		for n := 0; n < len(operands) && bound.Any(); n++ {
			values := operands[n].Eval(c, bound)
			values.Store(c, &columns[n])
			bound = values.OK
		}
		unbound := fresh.AndNot(bound)
		ok, failed = body.Tick(c, sel.AndNot(unbound))
		return ok, failed.Or(unbound)
	}, body)
}

// withoutLocals builds what is defined in a record of its own, and so sees no bindings.
func (b *Builder) withoutLocals(build func()) {
	outer := b.Locals
	b.Locals = nil
	build()
	b.Locals = outer
}
