package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/state"
)

// blames is a worker's scratch for the failures that are on their way up a tree.
type blames struct {
	// failures has each row's reason, and carriers the highest node that has failed for it, on the tick in ticks.
	failures [batch.Size]state.Failure
	carriers [batch.Size]*Node
	actors   batch.Words
	ticks    batch.Words
	// aside takes the reasons that only a debugger asks for.
	aside [batch.Size]state.Failure
}

var blamesKey eval.ScratchKey

// Link tells each node of a behavior's finished tree its place there.
func (n *Node) Link(behavior string) { n.link(state.NodeID{Behavior: behavior}, true) }

// link returns the id that follows those of the node and of all below it.
func (n *Node) link(id state.NodeID, decisive bool) state.NodeID {
	n.ID, n.decisive = id, decisive
	id.Index++
	for k, child := range n.Children {
		child.parent = n
		id = child.link(id, decisive && n.failsWith(k))
	}
	return id
}

// failsWith reports whether a failure of child k can be why the node fails.
func (n *Node) failsWith(k int) bool {
	switch n.Def.(type) {
	case defs.Selector, defs.RevalSelector:
		return k == len(n.Children)-1
	case defs.Finally:
		return k == 0
	case defs.Succeeder, defs.Inverter, defs.UntilFail, defs.StateMachine:
		return false
	}
	return true
}

// blame gives a reason to each row in which a decisive node has failed: that of the child that has just
// failed, or else its own.
func (n *Node) blame(c *eval.Context, failed, fresh batch.Mask) {
	b, ids := eval.ScratchOf[blames](c, &blamesKey), c.IDs()
	var own batch.Mask
	var list batch.List
	for _, i := range failed.Rows(&list) {
		carrier := b.carriers[i]
		own.SetIf(i, carrier == nil || carrier.parent != n || b.actors[i] != ids[i] || b.ticks[i] != c.Now)
		b.carriers[i], b.actors[i], b.ticks[i] = n, ids[i], c.Now
	}
	if own.Any() {
		n.why(inquiry{c, fresh, &b.failures}, own)
	}
}

// ReportFailures adds the reason of each row in which the root of a tree has just failed.
func ReportFailures(c *eval.Context, failed batch.Mask) {
	b := eval.ScratchOf[blames](c, &blamesKey)
	var list batch.List
	for _, i := range failed.Rows(&list) {
		c.Out.Failures.Add(c.ID(i), b.failures[i])
	}
}
