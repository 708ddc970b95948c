package reference

import "github.com/throng/throng/defs"

type result uint8

const (
	running result = iota
	succeeded
	failed
)

func resultOf(ok bool) result {
	if ok {
		return succeeded
	}
	return failed
}

func (r result) inverted() result { return [...]result{running, failed, succeeded}[r] }

// outcomes gives running for an outcome that the config left out.
var outcomes = [...]result{defs.Success: succeeded, defs.Failed: failed}

// node is one agent's own copy of a task. Each start gets exactly one end: from tick, or from abort.
type node struct {
	run      step
	children []*node
	// halt, if set, follows the abort of the children.
	halt    func(a *actor)
	running bool
	// series is set for a Sequence or a Selector, whose parent may watch its conditions.
	series *series
	// stopwatch is nil unless the node's own expressions have a chance.
	stopwatch *stopwatch
}

// step runs a task for one tick. fresh is set when the task is starting.
type step func(a *actor, fresh bool) result

func (n *node) tick(a *actor) result {
	r := n.run(a, !n.running)
	n.running = r == running
	return r
}

// lapping is a copy of the node, each start of which is a lap of a stopwatch.
func (n *node) lapping(w *stopwatch) *node {
	own := *n
	own.run = func(a *actor, fresh bool) result {
		if fresh {
			a.lap(w)
		}
		return n.run(a, fresh)
	}
	return &own
}

func (n *node) abort(a *actor) {
	if !n.running {
		return
	}
	abortAll(a, n.children)
	n.running = false
	if n.halt != nil {
		n.halt(a)
	}
}

func abortAll(a *actor, nodes []*node) {
	for _, n := range nodes {
		n.abort(a)
	}
}

// tree is one agent's own copy of a behavior's task. It lasts from one run to the next.
type tree struct {
	root       *node
	locals     []value
	interrupts []*interrupt
	moves      []*node
	casts      []*cast
	// cooling holds the tick on which each Cooldown node has cooled, by its child.
	cooling map[*node]uint32
}

// blueprint makes a node for a tree.
type blueprint func(t *tree) *node

func newTree(b *behavior) *tree {
	t := &tree{locals: make([]value, b.locals), cooling: map[*node]uint32{}}
	t.root = b.root(t)
	return t
}

func (t *tree) build(plans []blueprint) []*node {
	return each(plans, func(plan blueprint) *node { return plan(t) })
}

// instant is a leaf that ends at once. It has no state, so every agent shares one node.
func instant(do condition) blueprint {
	n := &node{run: func(a *actor, _ bool) result { return resultOf(do(a)) }}
	return func(*tree) *node { return n }
}

// always is an instant leaf that succeeds.
func always(do func(a *actor)) blueprint {
	return instant(func(a *actor) bool {
		do(a)
		return true
	})
}

// leaf is a task with no children. Its state is what its step closes over.
func leaf(newStep func() step) blueprint {
	return func(*tree) *node { return &node{run: newStep()} }
}

// over is leaf for a task with children.
func (c *compiler) over(tasks []defs.Task, newStep func(children []*node) step) blueprint {
	plans := each(tasks, c.task)
	return func(t *tree) *node {
		children := t.build(plans)
		return &node{run: newStep(children), children: children}
	}
}

// around is leaf for a task with one child.
func (c *compiler) around(task defs.Task, newStep func(child *node) step) blueprint {
	return c.over([]defs.Task{task}, func(children []*node) step { return newStep(children[0]) })
}
