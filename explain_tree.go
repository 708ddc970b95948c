package throng

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/explain"
	"github.com/throng/throng/internal/engine/task"
)

// taskNode describes a node, which has the status given unless it is running. An agent keeps one bit a
// node, so the results of finished nodes are those that follow from where their parent has got to.
func (e *Engine) taskNode(agent *explain.Agent, n *task.Node, status string) TaskNode {
	node := TaskNode{Text: resolve.Format(n.Def), Status: status}
	running := agent.Runs(n)
	if running {
		node.Status = "running"
	}
	passed, reached := "", slices.IndexFunc(n.Children, agent.Runs)
	switch def := n.Def.(type) {
	case defs.StateMachine:
		node.Children = e.stateNodes(agent, n, def)
		return node
	case defs.Plan:
		if running {
			node.Children = e.stepNodes(agent, n, def)
		}
		return node
	case defs.Sequence, defs.RevalSequence:
		passed = "succeeded"
	case defs.Selector, defs.RevalSelector:
		passed = "failed"
	case defs.Parallel:
		passed, reached = "ended", len(n.Children)
	}
	for i, child := range n.Children {
		if !running || i >= reached {
			passed = ""
		}
		node.Children = append(node.Children, e.taskNode(agent, child, passed))
	}
	return node
}

// stateNodes relies on a machine having three children for each state: onEnter, task and onExit.
func (e *Engine) stateNodes(agent *explain.Agent, n *task.Node, def defs.StateMachine) (states []TaskNode) {
	machines := agent.Running.Machines
	m := machines[slices.IndexFunc(machines, func(m *task.Machine) bool { return m.Node == n })]
	for i, s := range def.States {
		state := TaskNode{Text: "State " + s.Name}
		if agent.Runs(n) && m.State(agent.Row) == s.Name {
			state.Status = "running"
		}
		for part, heading := range [...]string{"onEnter: ", "", "onExit: "} {
			if child := n.Children[3*i+part]; child.Def != defs.Task(defs.Succeed{}) {
				node := e.taskNode(agent, child, "")
				node.Text = heading + node.Text
				state.Children = append(state.Children, node)
			}
		}
		states = append(states, state)
	}
	return states
}

// stepNodes relies on a planner having one child for each primitive task, in the domain's order.
func (e *Engine) stepNodes(agent *explain.Agent, n *task.Node, def defs.Plan) (steps []TaskNode) {
	planners, domains := agent.Running.Planners, e.sim.Config.Domains
	names, current := planners[slices.IndexFunc(planners, func(p *task.Planner) bool { return p.Node == n })].Steps(agent.Row)
	var primitives []string
	for _, t := range domains[slices.IndexFunc(domains, func(d defs.Domain) bool { return d.Name == def.Domain })].Tasks {
		if len(t.Methods) == 0 {
			primitives = append(primitives, t.Name)
		}
	}
	for i, name := range names {
		step := TaskNode{Text: "Step " + name}
		if i < current {
			step.Status = "succeeded"
		} else if i == current {
			step.Status, step.Children = "running", []TaskNode{e.taskNode(agent, n.Children[slices.Index(primitives, name)], "")}
		}
		steps = append(steps, step)
	}
	return steps
}
