package task

import (
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/state"
)

// tell lets a debugger know of a tick of the node.
func (n *Node) tell(c *eval.Context, w state.NodeWatcher, fresh, ok, failed batch.Mask) {
	if fresh.Any() && w.BreaksAt(n.ID) {
		var list batch.List
		for _, i := range fresh.Rows(&list) {
			w.Started(c.ID(i), n.ID)
		}
	}
	i, found := watched(c, w, ok.Or(failed))
	switch {
	case !found:
	case ok.Has(i):
		w.Ended(n.ID, state.NodeEnd{Tick: c.Now, How: state.Succeeded})
	default:
		w.Ended(n.ID, state.NodeEnd{Tick: c.Now, How: state.Failed, Why: n.reason(c, w, i, fresh)})
	}
}

// reason is why the node has just failed in the watched row.
func (n *Node) reason(c *eval.Context, w state.NodeWatcher, i uint8, fresh batch.Mask) state.Failure {
	b := eval.ScratchOf[blames](c, &blamesKey)
	if n.decisive {
		return b.failures[i]
	}
	for k, child := range n.Children {
		if end := w.LastEnd(child.ID); n.failsWith(k) && end.How == state.Failed && end.Tick == c.Now {
			return end.Why
		}
	}
	n.why(inquiry{c, fresh, &b.aside}, batch.One(i))
	return b.aside[i]
}

func (n *Node) tellAbort(c *eval.Context, w state.NodeWatcher, sel batch.Mask) {
	if _, found := watched(c, w, sel); found {
		w.Ended(n.ID, state.NodeEnd{Tick: c.Now, How: state.Aborted})
	}
}

func (p *Planner) tellStep(c *eval.Context, w state.NodeWatcher, i uint8) {
	steps, step := p.Steps(c.Row(i))
	w.Stepped(p.Node.ID, state.PlanStep{Tick: c.Now, Steps: steps, Step: step, Choices: p.Choices(c.Row(i))})
}

// watched finds the watched actor among some rows.
func watched(c *eval.Context, w state.NodeWatcher, sel batch.Mask) (i uint8, found bool) {
	actor := w.Actor()
	if actor == 0 || sel.Empty() {
		return 0, false
	}
	rows := batch.Is(sel, c.IDs(), uint32(actor))
	if rows.Empty() {
		return 0, false
	}
	return rows.First(), true
}
