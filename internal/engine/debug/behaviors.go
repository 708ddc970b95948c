package debug

import (
	"slices"
	"strings"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/explain"
	"github.com/throng/throng/internal/engine/outline"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/engine/task"
)

// NodeID names a task node by its behavior and its index in that behavior's tree.
type NodeID = state.NodeID

// HasBehavior reports whether the running config has a behavior.
func (v View) HasBehavior(name string) bool { return v.running().Compiler.Behavior(name) != nil }

// Outline is the graph of a behavior that the engine has. config is the running config, or an equal one that
// has other places in its files.
func (v View) Outline(config *resolve.Resolved, behavior string) *outline.Graph {
	return outline.Of(config, v.running().Compiler.Behavior(behavior))
}

// nodeText is a node of a behavior in words. One that starts with a state or with a plan's step is named for that.
func nodeText(behavior *brain.Behavior, node *task.Node) string {
	for _, machine := range behavior.Machines {
		if k := slices.Index(machine.Node.Children, node); k >= 0 && k%3 == 0 {
			return "the state " + machine.Def.States[k/3].Name
		}
	}
	for _, planner := range behavior.Planners {
		if name := planner.StepOf(node); name != "" {
			return "the step " + name
		}
	}
	title, detail := outline.Words(node.Def)
	return strings.TrimSpace(title + " " + detail)
}

// Running is the behavior that an actor runs, or "".
func (v View) Running(actor throng.Actor) string {
	if entry, _ := v.runningEntry(actor); entry != nil {
		return entry.Def.Name
	}
	return ""
}

// Score is that of the behavior at an index of a living agent's pool, even if it is refused. It is false if the
// behavior lacks its goal. It must be asked between ticks.
func (v View) Score(actor throng.Actor, index int) (float32, bool) {
	agent, _ := explain.Open(v.running(), actor)
	return agent.Score(agent.Brain.Pool[index])
}

// runningEntry is nil for an actor that is gone, has no brain or runs nothing.
func (v View) runningEntry(actor throng.Actor) (*brain.Entry, state.Row) {
	s := v.running()
	row, ok := s.World.Find(actor)
	if !ok || s.Brain(row) == nil {
		return nil, row
	}
	return s.Brain(row).Running(row), row
}
