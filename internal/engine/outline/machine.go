package outline

import (
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/engine/task"
)

// machine relies on a machine having three children for each state: onEnter, which runs on every entry, task and onExit.
func (b builder) machine(n *task.Node, def defs.StateMachine, self int, at *source.Place) {
	states := map[string]int{defs.AnyState: self}
	for i, s := range def.States {
		here := at.Child("states").Item(i)
		state := Node{Role: State, Title: s.Name, Detail: "state", Parent: self, Task: n.Children[3*i].ID.Index}
		if s.Final {
			state.Detail = "final state"
		}
		if s.Name == def.Initial {
			state.Edge = "initial"
		}
		states[s.Name] = b.add(state, here)
		for part, field := range [...]string{"onEnter", "task", "onExit"} {
			child := n.Children[3*i+part]
			if _, omitted := child.Def.(defs.Succeed); !omitted {
				b.task(child, states[s.Name], strings.TrimPrefix(field, "task"), here.Child(field))
			}
		}
	}
	for _, t := range def.Transitions {
		parts := []string{"", "", "", when(t.When)}
		if t.From == defs.AnyState {
			parts[0] = "from any state"
		}
		if t.Event != "" {
			parts[1] = "on " + t.Event
		}
		parts[2] = map[defs.Outcome]string{defs.Success: "after success", defs.Failed: "after failure"}[t.After]
		parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
		b.Links = append(b.Links, Link{states[t.From], states[t.To], strings.Join(parts, ", ")})
	}
}
