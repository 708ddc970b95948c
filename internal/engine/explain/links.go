package explain

import (
	"slices"

	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/task"
)

// Crossing is the name and the task of the link that a node has the agent on. The task is nil if it is on none, or the
// link has none.
func (a *Agent) Crossing(n *task.Node) (name string, running *task.LinkTask) {
	if link, _, _ := a.sim.Move.CrossingOf(a.Row); link != nil && len(n.Children) == 0 && a.move(n) != nil {
		return link.Name, a.Brain.LinkTasks[link.Kind()]
	}
	return "", nil
}

// Machines lists the state machines that may be running: those of the behavior, and of the tasks of links.
func (a *Agent) Machines() []*task.Machine {
	all := a.Running.Machines
	for _, t := range a.Brain.LinkTasks {
		if t != nil {
			all = slices.Concat(all, t.Machines)
		}
	}
	return all
}

// Planners is Machines for planners.
func (a *Agent) Planners() []*task.Planner {
	all := a.Running.Planners
	for _, t := range a.Brain.LinkTasks {
		if t != nil {
			all = slices.Concat(all, t.Planners)
		}
	}
	return all
}

// link notes the one that the agent's move takes next, at its far end.
func (a *Agent) link(note Note) {
	link, from, _ := a.sim.Move.LegOf(a.Row)
	if link == nil || a.Running == nil || a.move(a.Running.Root) == nil {
		return
	}
	text := "on the way to it"
	if crossing, _, share := a.sim.Move.CrossingOf(a.Row); crossing != nil {
		text = "crossing, with " + Number(100*share) + "% of its duration gone"
	} else if a.Row.Flag(program.AtLink) {
		text = "waiting for a slot"
	}
	note("link", link.Name, text, new(link.At(from.Other())))
}
