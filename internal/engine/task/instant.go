package task

import (
	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// instant makes a leaf from a function that returns the rows that succeed.
func (b *Builder) instant(do func(c *eval.Context, sel batch.Mask) batch.Mask) *Node {
	return b.over(func(c *eval.Context, sel, _ batch.Mask) (ok, failed batch.Mask) {
		ok = do(c, sel)
		return ok, sel.AndNot(ok)
	})
}

func (b *Builder) check(condition defs.Condition) *Node { return b.instant(b.Condition(condition)) }

func (b *Builder) report(kind state.EventKind, name string, def defs.Target) *Node {
	event, target := state.Event{Kind: kind, Holds: state.HoldsPlace, Label: b.Labels.Add(name)}, b.Target(def)
	return b.instant(func(c *eval.Context, sel batch.Mask) batch.Mask {
		at := target.Resolve(c, sel)
		c.Report(at.OK, event, at)
		return at.OK
	})
}

func (b *Builder) reportValue(kind state.EventKind, name string, def defs.Number) *Node {
	label, number := b.Labels.Add(name), b.Number(def)
	return b.instant(func(c *eval.Context, sel batch.Mask) batch.Mask {
		values := number(c, sel)
		var list batch.List
		for _, i := range sel.Rows(&list) {
			c.Out.Events.Add(c.ID(i), state.Event{Kind: kind, Label: label, Value: values[i]})
		}
		return sel
	})
}

func (b *Builder) applyEffect(d defs.ApplyEffect) *Node {
	effect, target := b.Effect(d.Effect), b.Target(d.Target)
	spares := b.GoalType != nil && b.Config.SparesDead(d, &b.GoalType.Def)
	return b.instant(func(c *eval.Context, sel batch.Mask) batch.Mask {
		at := target.Resolve(c, sel)
		if spares && c.W.HasDead {
			at.OK.Remove(c.DeadActors(at.OK, at.IDs))
		}
		effect.Issue(c, at)
		return at.OK
	})
}

// assignment is a write to the blackboard.
type assignment struct {
	to    eval.Variable
	value eval.Operand
}

// Writable finds a blackboard variable, and makes sure that a worker can write it.
func (b *Builder) Writable(key string) eval.Variable {
	v := b.Blackboard(key)
	if _, team := b.Var(key); !team {
		b.Needs.Var(v.Var)
		if v.Type == defs.RouteVar {
			b.Needs.Lists = append(b.Needs.Lists, v.Word)
		}
	}
	return v
}

func (b *Builder) assignment(key string, value defs.Value) *assignment {
	to := b.Writable(key)
	return &assignment{to, b.OperandFor(to, value)}
}

// apply writes the rows whose value exists, and returns them.
func (a *assignment) apply(c *eval.Context, sel batch.Mask) batch.Mask {
	var list batch.List
	if a.to.Type == defs.RouteVar {
		for _, i := range sel.Rows(&list) {
			if a.to.Shared(c) {
				c.Out.Commands.Add(c.ID(i), state.Command{Op: state.SetRoute, Team: true, OfTeam: c.Row(i).Word(program.Team), Index: a.to.Index, Word: a.value.Route})
			} else {
				c.Row(i).SetRoute(c.Out, a.to.Var, c.W.Program.Routes[a.value.Route])
			}
		}
		return sel
	}
	values := a.value.Eval(c, sel)
	if a.to.Shared(c) || c.W.Watching(a.to.Var) {
		for _, i := range values.OK.Rows(&list) {
			a.to.Write(c, i, values.Value(i))
		}
	} else {
		values.Store(c, a.to.Var)
		c.Flags(a.to.Set).Add(values.OK)
	}
	return values.OK
}

func (b *Builder) setVar(d defs.SetVar) *Node {
	a := b.assignment(d.VarKey, d.Value)
	claim := b.writtenClaim(d, a)
	if claim == nil {
		return b.instant(a.apply)
	}
	return b.instant(func(c *eval.Context, sel batch.Mask) batch.Mask {
		written := a.apply(c, sel)
		claim.bid(c, written, a.to.Var)
		return written
	})
}

func (b *Builder) clearVar(d defs.ClearVar) *Node {
	v := b.Writable(d.VarKey)
	return b.instant(func(c *eval.Context, sel batch.Mask) batch.Mask {
		clearRows(c, sel, v)
		return sel
	})
}

func clearRows(c *eval.Context, sel batch.Mask, v eval.Variable) {
	var list batch.List
	for _, i := range sel.Rows(&list) {
		v.Write(c, i, components.Value{})
	}
}

// forgetGoal succeeds even with no goal to forget.
func (b *Builder) forgetGoal(d defs.ForgetGoal) *Node {
	goalType, timer := b.GoalType, b.Timer(d.IgnoreFor)
	if goalType == nil {
		return b.check(defs.Bool(true))
	}
	b.Needs.Lists = append(b.Needs.Lists, program.Ignored)
	return b.instant(func(c *eval.Context, sel batch.Mask) batch.Mask {
		bound, until := sel.And(c.Goal.Has), c.NewWords()
		timer(c, bound, until)
		c.Memory.Open(c.Batch, goalType)
		var list batch.List
		for _, i := range bound.Rows(&list) {
			actor := c.Goal.Goals[i].Actor()
			if slot, found := c.Memory.Find(i, actor); found {
				c.Memory.Drop(i, slot)
			}
			if until[i] > c.Now {
				c.Row(i).Ignore(actor, goalType.Reason, until[i])
			}
		}
		return sel
	})
}

func (b *Builder) forgetGoals(d defs.ForgetGoals) *Node {
	goalType := b.GoalTypes.Get(d.GoalDef)
	return b.instant(func(c *eval.Context, sel batch.Mask) batch.Mask {
		if holding := c.NonZero(sel, goalType.Held); holding.Any() {
			c.Memory.Open(c.Batch, goalType)
			var list batch.List
			for _, i := range holding.Rows(&list) {
				for slot := len(c.Memory.Of(i)) - 1; slot >= 0; slot-- {
					c.Memory.Drop(i, slot)
				}
			}
		}
		return sel
	})
}
