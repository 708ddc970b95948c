// Package task runs task trees over a batch of agents.
//
// A node splits its selection into the rows that succeeded, those that failed, and the rest, which
// are still running. Each node that can run for more than a tick has one bit an agent, set while it
// does. That bit is all that a parent needs to resume, and it gives every start exactly one end.
package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Node is one compiled task.
type Node struct {
	Def      defs.Task
	Children []*Node
	// Flag is None for a node that always ends on the tick it starts.
	Flag program.FlagID
	// Cooled, of a Cooldown node only, is the tick on which it has cooled.
	Cooled program.WordID
	// Hidden, only of a cast that needs sight, selects the rows in which a wall keeps it from starting.
	Hidden eval.Condition

	// Own is where the node keeps its state while it runs. A definition that only stands for another adds a set,
	// and so does a parent whose earlier children can abort it.
	Own []*Columns

	// Enter, if set, is the part of the node's start that fills its slots. It serves a node that was saved without them.
	Enter func(c *eval.Context, sel batch.Mask)

	// ID is set once the tree is linked.
	ID state.NodeID

	run    Run
	halt   Halt
	why    diagnosis
	parent *Node
	// decisive is set if the node's failure can be why its behavior fails.
	decisive bool
	// watch is set on a composite whose conditions can abort its later siblings.
	watch *series
	// walk is set on a cast that may walk.
	walk *sightWalk
	// stopwatch is nil unless the node's own expressions have a chance.
	stopwatch *eval.Stopwatch
}

// Columns lists some columns of each type.
type Columns struct {
	Floats []program.FloatID
	Words  []program.WordID
	Flags  []program.FlagID
}

// Run ticks a node for the selected rows, of which fresh are starting it.
type Run func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask)

// Halt cleans up after a node that is aborted. Its children have already been.
type Halt func(c *eval.Context, sel batch.Mask)

// none is the empty selection.
var none batch.Mask

// Tick runs the node for one tick.
func (n *Node) Tick(c *eval.Context, sel batch.Mask) (ok, failed batch.Mask) {
	if sel.Empty() {
		return
	}
	c.Ahead.Fetch()
	mark, fresh := c.Mark(), sel
	if n.Flag == program.None {
		ok, failed = n.run(c, sel, sel)
	} else {
		running := c.Flags(n.Flag)
		fresh = sel.AndNot(*running)
		ok, failed = n.run(c, sel, fresh)
		running.Assign(sel, sel.AndNot(ok).AndNot(failed))
	}
	if failed.Any() || c.W.Host.Nodes != nil {
		n.account(c, fresh, ok, failed)
	}
	c.Release(mark)
	return ok, failed
}

// lapOnStart makes each start of the node a lap of a stopwatch.
func (n *Node) lapOnStart(watch *eval.Stopwatch) {
	run := n.run
	n.run = func(c *eval.Context, sel, fresh batch.Mask) (ok, failed batch.Mask) {
		watch.Lap(c, fresh)
		return run(c, sel, fresh)
	}
}

// account is the part of a tick that only a failure or a debugger needs.
func (n *Node) account(c *eval.Context, fresh, ok, failed batch.Mask) {
	if n.decisive && failed.Any() {
		n.blame(c, failed, fresh)
	}
	if watch := c.W.Host.Nodes; watch != nil {
		n.tell(c, watch, fresh, ok, failed)
	}
	c.Mover.ClearStuck()
}

// Running selects the rows in which the node is running.
func (n *Node) Running(c *eval.Context, sel batch.Mask) batch.Mask {
	if n.Flag == program.None {
		return batch.Mask{}
	}
	return sel.And(*c.Flags(n.Flag))
}

// Abort ends the node where it is running, children first.
func (n *Node) Abort(c *eval.Context, sel batch.Mask) {
	sel = n.Running(c, sel)
	if sel.Empty() {
		return
	}
	abortAll(c, sel, n.Children)
	if n.halt != nil {
		mark := c.Mark()
		n.halt(c, sel)
		c.Release(mark)
	}
	c.Flags(n.Flag).Remove(sel)
	if watch := c.W.Host.Nodes; watch != nil {
		n.tellAbort(c, watch, sel)
	}
}

func abortAll(c *eval.Context, sel batch.Mask, nodes []*Node) {
	if sel.Any() {
		for _, n := range nodes {
			n.Abort(c, sel)
		}
	}
}
