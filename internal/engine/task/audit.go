package task

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Audit checks that the nodes of restored agents are in a state that ticks could have brought about.
// A running node trusts its slots, and nodes that never run together share them.
type Audit struct {
	flags []program.FlagID
	// slots checks the slots of the nodes that index by them.
	slots map[*Node]func(state.Row) (child *Node, ok bool)

	batch state.Batch
	// accounted holds, by flag, the rows in which it belongs to a running tree.
	accounted []batch.Mask
}

// Include adds a tree that the agents may be running.
func (a *Audit) Include(root *Node, machines []*Machine, planners []*Planner) {
	if a.slots == nil {
		a.slots = map[*Node]func(state.Row) (*Node, bool){}
	}
	for _, m := range machines {
		a.slots[m.Node] = m.audit
	}
	for _, p := range planners {
		a.slots[p.Node] = p.audit
	}
	a.collect(root)
}

func (a *Audit) collect(n *Node) {
	if n.Flag != program.None && !slices.Contains(a.flags, n.Flag) {
		a.flags = append(a.flags, n.Flag)
		a.accounted = append(a.accounted, make([]batch.Mask, max(0, int(n.Flag)+1-len(a.accounted)))...)
	}
	for _, child := range n.Children {
		a.collect(child)
	}
}

// Start begins the audit of a batch.
func (a *Audit) Start(b state.Batch) {
	a.batch = b
	clear(a.accounted)
}

// Tree checks a tree in the rows that are running it.
func (a *Audit) Tree(n *Node, sel batch.Mask) bool {
	sel = sel.And(a.batch.ReadFlags(n.Flag))
	if sel.Empty() {
		return true
	}
	a.accounted[n.Flag].Add(sel)
	_, together := n.Def.(defs.Parallel)
	_, cleansUp := n.Def.(defs.Finally)
	var taken batch.Mask
	for _, child := range n.Children {
		running := sel.And(a.batch.ReadFlags(child.Flag))
		if !together && running.And(taken).Any() || !a.Tree(child, running) {
			return false
		}
		taken.Add(running)
		if cleansUp {
			taken = sel
		}
	}
	if slots := a.slots[n]; slots != nil {
		var list batch.List
		for _, i := range sel.Rows(&list) {
			r := a.batch.Row(i)
			if child, ok := slots(r); !ok || taken.Has(i) && (child == nil || !r.Flag(child.Flag)) {
				return false
			}
		}
	}
	return true
}

// Complete reports whether every running node of the batch was found in a tree.
func (a *Audit) Complete() bool {
	return !slices.ContainsFunc(a.flags, func(flag program.FlagID) bool { return a.batch.ReadFlags(flag) != a.accounted[flag] })
}

// audit returns the one child that may be running.
func (m *Machine) audit(r state.Row) (*Node, bool) {
	current, states := r.Word(m.current), uint32(len(m.states))
	if current >= states || r.Word(m.forced) > states {
		return nil, false
	}
	return m.states[current].task, true
}

// audit returns the one child that may be running.
func (p *Planner) audit(r state.Row) (*Node, bool) {
	if list := r.List(p.list); len(list) == 0 || list[0] >= uint32(len(list)) {
		return nil, false
	}
	steps, _ := p.stored(r)
	step := r.Word(p.step)
	compound := func(task uint32) bool { return task >= uint32(len(p.tasks)) || p.tasks[task].node == nil }
	if step >= uint32(len(steps)) || steps[step] != r.Word(p.current) || slices.ContainsFunc(steps, compound) {
		return nil, false
	}
	return p.tasks[steps[step]].node, true
}
