package debug

import (
	"maps"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/explain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Mark is the standing of one task node.
type Mark struct {
	Running bool `json:"running,omitempty"`
	// End is how it last ended, on the tick Tick, or "" if it has not been seen to.
	End  string `json:"end,omitempty"`
	Tick uint32 `json:"tick"`
	Why  string `json:"why,omitempty"`
	// Before is how it had already ended on that tick.
	Before string `json:"before,omitempty"`
	// State is that of a running machine. Steps is a planner's last plan, and Step the index of the step that it came to.
	State string   `json:"state,omitempty"`
	Steps []string `json:"steps,omitempty"`
	Step  int      `json:"step,omitempty"`
	// Choices are the methods that led to that plan.
	Choices []uint32 `json:"choices,omitempty"`
	// Done has, by step, the tick on which each was seen to succeed.
	Done map[int]uint32 `json:"done,omitempty"`
}

// Marks holds marks by behavior, and then by the node's index in that behavior's tree.
type Marks map[string]map[int]Mark

func (m Marks) of(behavior string) map[int]Mark {
	if m[behavior] == nil {
		m[behavior] = map[int]Mark{}
	}
	return m[behavior]
}

// Marks marks the nodes that a watch has seen to end, and those that its actor is running.
func (v View) Marks(w *Watch) Marks {
	marks := Marks{}
	for id, end := range w.ends {
		m := Mark{End: throng.EventKind(end.How).String(), Tick: end.Tick, Why: explain.Failure(end.Why)}
		if end.before != 0 && end.before != end.How {
			m.Before = throng.EventKind(end.before).String()
		}
		marks.of(id.Behavior)[id.Index] = m
	}
	for id, plan := range w.plans {
		m := marks.of(id.Behavior)[id.Index]
		m.Steps, m.Step, m.Choices, m.Done = plan.Steps, plan.Step, plan.Choices, maps.Clone(plan.done)
		marks.of(id.Behavior)[id.Index] = m
	}
	if entry, row := v.runningEntry(w.actor); entry != nil {
		markRunning(marks.of(entry.Def.Name), entry.Behavior, row)
	}
	return marks
}

func markRunning(marks map[int]Mark, behavior *brain.Behavior, row state.Row) {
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
