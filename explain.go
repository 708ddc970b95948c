package throng

import (
	"errors"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/explain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/task"
)

// Explain says why an agent does what it does. Called between [Engine.Perceive] and [Engine.Think] it
// gives exactly that tick's decision. At other times it gives what Think would decide if it were the
// agent's turn now.
//
// It changes no result, and the engine keeps nothing for it until it is first called. The game's own
// conditions and numbers are called again, some more than once; what they write to the engine is dropped.
func (e *Engine) Explain(a Actor) (*Explanation, error) {
	if e.progress == busy {
		return nil, errors.New("throng: Explain cannot be called from a callback")
	}
	agent, ok := explain.Open(e.sim, a)
	if !ok {
		return nil, ErrNoActor
	}
	progress := e.progress
	defer e.resume(e.setAside())

	x := &Explanation{Tick: e.Tick(), Actor: a, Name: e.sim.Names.Label(a), Archetype: e.Archetype(a), Team: e.Team(a),
		At: agent.Row.Position(), Rule: "the actor has no brain"}
	agent.Facts(func(kind, name, value string, at *Point) {
		x.Facts = append(x.Facts, Fact{Kind: kind, Name: name, Value: value, At: at})
	})
	if agent.Brain == nil {
		return explanationOut(e.units(), x), nil
	}
	decision := agent.Decide(progress == perceived)
	x.Rule = decision.Rule
	if decision.Winner != nil {
		x.Winner = decision.Winner.Def.Name
	}
	for n := range decision.Trials {
		x.Candidates = append(x.Candidates, e.candidate(agent, &decision.Trials[n]))
	}
	if running := agent.Running; running != nil {
		x.Running, x.Since = running.Def.Name, agent.Row.Word(program.Started)
		x.Task, x.Path = new(e.taskNode(agent, running.Root, "")), agent.AppendPath(nil)
	}
	if progress == between {
		x.Abort = agent.Abort()
	}
	for n := range agent.Brain.Scans {
		scan := &agent.Brain.Scans[n]
		if area, on := agent.Area(scan); on {
			sense := senseOf(area)
			for _, actor := range agent.Finds(scan) {
				sense.Found = append(sense.Found, Sighted(actor))
			}
			x.Senses = append(x.Senses, sense)
		}
	}
	return explanationOut(e.units(), x), nil
}

func senseOf(area explain.Area) Sense {
	return Sense{Goal: area.Goal, Center: area.Center, Radius: area.Radius, Facing: area.Facing, Angle: area.Angle}
}

func (e *Engine) candidate(agent *explain.Agent, t *explain.Trial) Candidate {
	c := Candidate{Behavior: t.Def.Name, Groups: explain.Groups(t.Entry), Priority: t.Def.InterruptPriority, Refusal: t.Refusal,
		Conditions: termsOf(t.Tests), Cooldown: t.Cooling, DisabledBy: agent.DisabledBy(t.Entry), InjectedBy: agent.InjectedBy(t.Entry)}
	if t.HasGoal && t.Goal.Actor() != 0 {
		c.Goal = e.sim.Names.Label(t.Goal.Actor())
	} else if t.HasGoal {
		c.Goal = agent.Place(t.Goal.At())
	}
	if t.Points.Text != "" {
		c.Score = new(termOf(t.Points))
		if t.Entry == agent.Running {
			c.Inertia = t.Def.ScoreInertia
		}
	}
	return c
}

func termOf(r explain.Reading) Term { return Term{r.Text, r.Value, r.Shown, termsOf(r.Parts)} }

func termsOf(readings []explain.Reading) (terms []Term) {
	for _, r := range readings {
		terms = append(terms, termOf(r))
	}
	return terms
}

// taskNode describes a node, which has the status given unless it is running. An agent keeps one bit a
// node, so the results of finished nodes are those that follow from where their parent has got to.
func (e *Engine) taskNode(agent *explain.Agent, n *task.Node, status string) TaskNode {
	node := TaskNode{Text: resolve.Format(n.Def), Status: status}
	running := agent.Runs(n)
	if running {
		node.Status = "running"
	}
	if name, crossing := agent.Crossing(n); crossing != nil {
		over := e.taskNode(agent, crossing.Node, "")
		over.Text = "link " + name + ": " + over.Text
		node.Children = append(node.Children, over)
	}
	passed, reached := "", slices.IndexFunc(n.Children, agent.Runs)
	switch def := n.Def.(type) {
	case defs.StateMachine:
		node.Children = e.stateNodes(agent, n, def)
		return node
	case defs.WithLocalVar:
		if def.Name+def.Description != "" && len(def.Bindings) == 0 {
			named := e.taskNode(agent, n.Children[0], status)
			named.Text, named.Description = node.Text, def.Description
			return named
		}
	case defs.Achieve:
		if running {
			node.Children = e.stepNodes(agent, n, defs.Plan{Domain: def.Domain})
		}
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
		described := e.taskNode(agent, child, passed)
		if running && agent.Hidden(child) {
			described.Text += " (out of sight: a wall is between)"
		}
		node.Children = append(node.Children, described)
	}
	return node
}

// stateNodes relies on a machine having three children for each state: onEnter, task and onExit.
func (e *Engine) stateNodes(agent *explain.Agent, n *task.Node, def defs.StateMachine) (states []TaskNode) {
	machines := agent.Machines()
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
	planners, domains := agent.Planners(), e.sim.Program.Config.Domains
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
