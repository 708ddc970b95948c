package task

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
)

// heard is the flag that is set, for one tick, in the agents that an event reaches.
func (b *Builder) heard(event string) program.FlagID {
	flag := b.Columns.Flags.Declare(program.Column{Name: "heard/" + event})
	b.Needs.Listeners = append(b.Needs.Listeners, program.Listener{Event: b.Labels.Add(event), Flag: flag, Value: true, Passing: true})
	return flag
}

// gateFlags are whether a gate has ever been switched, and if so whether it is open.
func (b *Builder) gateFlags(name string) (switched, open program.FlagID) {
	switched, open = b.flag(program.Column{Name: "gate switched/" + name}), b.flag(program.Column{Name: "gate open/" + name})
	if !slices.Contains(b.Gates, open) {
		b.Gates = append(b.Gates, switched, open)
	}
	return switched, open
}

func (b *Builder) gate(d defs.Gate) *Node {
	switched, open := b.gateFlags(d.Name)
	for n, event := range []string{d.OpenEvent, d.CloseEvent} {
		if event != "" {
			label := b.Labels.Add(event)
			b.Needs.Listeners = append(b.Needs.Listeners,
				program.Listener{Event: label, Flag: switched, Value: true}, program.Listener{Event: label, Flag: open, Value: n == 0})
		}
	}
	child, startsOpen := b.Task(d.Task), *d.Open
	return b.over(func(c *eval.Context, sel, _ batch.Mask) (ok, failed batch.Mask) {
		closed := sel.AndNot(*c.Flags(open))
		if startsOpen {
			closed = closed.And(*c.Flags(switched))
		}
		return unless(c, child, sel, closed)
	}, child)
}

func (b *Builder) ctrlGate(d defs.CtrlGate) *Node {
	switched, open := b.gateFlags(d.Gate)
	return b.instant(func(c *eval.Context, sel batch.Mask) batch.Mask {
		c.Flags(switched).Add(sel)
		c.Flags(open).Remove(sel)
		if d.Open {
			c.Flags(open).Add(sel)
		}
		return sel
	})
}

// requests lists the flags of the behavior's Interrupt nodes of a name. It is complete once the
// whole tree is built.
func (b *Builder) requests(name string) *[]program.FlagID {
	if b.interrupts == nil {
		b.interrupts = map[string]*[]program.FlagID{}
	}
	if b.interrupts[name] == nil {
		b.interrupts[name] = new([]program.FlagID)
	}
	return b.interrupts[name]
}

// interrupt clears its request when it starts, which drops any made while it was not running.
func (b *Builder) interrupt(d defs.Interrupt) *Node {
	requested, heard := b.note(), program.FlagID(program.None)
	*b.requests(d.Name) = append(*b.requests(d.Name), requested)
	if d.Event != "" {
		heard = b.heard(d.Event)
	}
	child := b.Task(d.Task)
	return b.over(func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		c.Flags(requested).Remove(fresh)
		cut := sel.AndNot(fresh).And(c.Flags(requested).Or(c.ReadFlags(heard)))
		ok, failed = unless(c, child, sel, cut)
		if d.Result == defs.Success {
			return ok.Or(cut), failed.AndNot(cut)
		}
		return ok, failed
	}, child)
}

func (b *Builder) requestInterrupt(d defs.RequestInterrupt) *Node {
	requests := b.requests(d.Interrupt)
	return b.instant(func(c *eval.Context, sel batch.Mask) batch.Mask {
		for _, flag := range *requests {
			c.Flags(flag).Add(sel)
		}
		return sel
	})
}
