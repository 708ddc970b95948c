package inspect

import (
	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/explain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// mark is the standing of one task node, by its index in its behavior's tree.
type mark struct {
	Running bool `json:"running,omitempty"`
	// End is how it last ended, on the tick Tick, or "" if it has not been seen to.
	End  string `json:"end,omitempty"`
	Tick uint32 `json:"tick"`
	Why  string `json:"why,omitempty"`
	// Before is how it had already ended on that tick.
	Before string `json:"before,omitempty"`
	// State is that of a running machine. Steps is the plan of a running planner, and Step the index of the current one.
	State string   `json:"state,omitempty"`
	Steps []string `json:"steps,omitempty"`
	Step  int      `json:"step,omitempty"`
	// Choices are the methods that led to that plan.
	Choices []uint32 `json:"choices,omitempty"`
}

// noteNodes marks the nodes that a watch has seen to end, and those that its actor is running.
func (a *account) noteNodes(world *sim.Sim, watch *state.NodeWatch) {
	a.Marks = map[string]map[int]mark{}
	of := func(behavior string) map[int]mark {
		if a.Marks[behavior] == nil {
			a.Marks[behavior] = map[int]mark{}
		}
		return a.Marks[behavior]
	}
	for id, end := range watch.Ends {
		m := mark{End: throng.EventKind(end.How).String(), Tick: end.Tick, Why: explain.Failure(end.Why)}
		if end.Before != 0 && end.Before != end.How {
			m.Before = throng.EventKind(end.Before).String()
		}
		of(id.Behavior)[id.Index] = m
	}
	row, ok := world.World.Find(watch.Actor)
	if !ok || world.Brain(row) == nil {
		return
	}
	if running := world.Brain(row).Running(row); running != nil {
		a.Acting = running.Def.Name
		markRunning(of(a.Acting), running.Behavior, row)
	}
}

func markRunning(marks map[int]mark, behavior *brain.Behavior, row state.Row) {
	for index, node := range behavior.Nodes {
		if node.Flag != program.None && row.Flag(node.Flag) {
			m := marks[index]
			m.Running = true
			marks[index] = m
		}
	}
	for _, machine := range behavior.Machines {
		if m := marks[machine.Node.ID.Index]; m.Running {
			m.State = machine.State(row)
			marks[machine.Node.ID.Index] = m
		}
	}
	for _, planner := range behavior.Planners {
		if m := marks[planner.Node.ID.Index]; m.Running {
			m.Steps, m.Step = planner.Steps(row)
			m.Choices = planner.Choices(row)
			marks[planner.Node.ID.Index] = m
		}
	}
}
