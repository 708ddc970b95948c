// Package outline is a behavior's task as a graph to draw: its tree, with the states of its machines and
// the networks of its plans, and where each part was written.
package outline

import (
	"reflect"
	"slices"
	"strings"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/task"
)

// Graph is the outline of one behavior. The first node is its root, and each comes after its parent.
type Graph struct {
	Behavior string `json:"behavior"`
	Nodes    []Node `json:"nodes"`
	// Links are the edges that are no part of the tree: the transitions of machines.
	Links []Link `json:"links"`
}

// Node is a task node, or a state, a method or a named task of a domain.
type Node struct {
	Role   Role   `json:"role"`
	Title  string `json:"title"`
	Detail string `json:"detail"`
	// Parent is -1 for the root, and Edge labels the edge from it.
	Parent int    `json:"parent"`
	Edge   string `json:"edge"`
	// Task is the index of the task node that starts when this one does, or -1.
	Task int    `json:"task"`
	File string `json:"file"`
	Line int    `json:"line"`
	// Path leads to the node in the config, by fields and indexes. It is empty for one that was not written.
	Path []any `json:"path,omitempty"`
	// First, of a further use of a domain's task, is the node of an earlier use that has all below it. Otherwise it is 0.
	First int `json:"first,omitempty"`
}

// Role says what a Node stands for.
type Role string

// The roles.
const (
	TaskNode  Role = "task"
	State     Role = "state"
	Compound  Role = "compound"
	Method    Role = "method"
	Primitive Role = "primitive"
)

// Link is an edge between two nodes.
type Link struct {
	From  int    `json:"from"`
	To    int    `json:"to"`
	Label string `json:"label"`
}

type builder struct {
	*Graph
	config *resolve.Resolved
	paths  map[*source.Place][]any
}

// Of outlines a behavior of a config.
func Of(config *resolve.Resolved, behavior *brain.Behavior) *Graph {
	b := builder{&Graph{Behavior: behavior.Def.Name, Links: []Link{}}, config, config.Origin().Paths()}
	b.task(behavior.Root, -1, "", config.PlaceOf("ai_behavior", behavior.Def.Name).Child("task"))
	return b.Graph
}

// add gives a node that was not written, such as a default, the place of its parent.
func (b builder) add(n Node, at *source.Place) int {
	n.Path = b.paths[at]
	if at != nil && at.Line > 0 {
		n.File, n.Line = at.File, at.Line
	} else if n.Parent >= 0 {
		n.File, n.Line = b.Nodes[n.Parent].File, b.Nodes[n.Parent].Line
	}
	b.Nodes = append(b.Nodes, n)
	return len(b.Nodes) - 1
}

func (b builder) task(n *task.Node, parent int, edge string, at *source.Place) {
	title, detail := Words(n.Def)
	// A name and the task that it is given to are one node.
	inner, innerAt := n, at
	for isName(inner.Def) {
		inner, innerAt = inner.Children[0], innerAt.Child("body")
	}
	self := b.add(Node{Role: TaskNode, Title: title, Detail: detail, Parent: parent, Edge: edge, Task: inner.ID.Index}, at)
	n, at = inner, innerAt
	switch def := n.Def.(type) {
	case defs.StateMachine:
		b.machine(n, def, self, at)
		return
	case defs.Plan:
		b.plan(n, def, self)
		return
	case defs.Achieve:
		b.achieve(n, def, self)
		return
	case defs.WithLocalVar:
		if resolve.BindsPlaces(def) {
			return
		}
		if shared := b.config.PlaceOf("shared_ai_task", def.Label); shared != nil {
			b.task(n.Children[0], self, "", shared.Child("task"))
			return
		}
	}
	slots := slotsOf(n.Def, at)
	for k, child := range n.Children {
		var s slot
		if len(slots) == len(n.Children) {
			s = slots[k]
		}
		b.task(child, self, s.label, s.at)
	}
}

// slot is where a node holds a child.
type slot struct {
	label string
	at    *source.Place
}

func slotsOf(def defs.Task, at *source.Place) (slots []slot) {
	for field, f := range kinds.FieldsOf(def) {
		switch field.Type() {
		case reflect.TypeFor[defs.Task]():
			s := slot{strings.TrimSuffix(f.Name(), "Task"), at.Child(f.Name())}
			if slices.Contains([]string{"task", "body"}, s.label) {
				s.label = ""
			}
			slots = append(slots, s)
		case reflect.TypeFor[[]defs.Task]():
			for i := range field.Len() {
				slots = append(slots, slot{at: at.Child(f.Name()).Item(i)})
			}
		}
	}
	return slots
}

// when is the text of a condition, or "" for one that always holds.
func when(condition defs.Condition) string {
	if always, constant := condition.(defs.Bool); constant && bool(always) {
		return ""
	}
	return "when " + resolve.Format(condition)
}
