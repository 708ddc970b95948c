package outline

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/task"
)

// maxRepeats is the number of nodes past which a further use of a domain's task is no longer drawn in full.
const maxRepeats = 2000

// plan draws the tasks of a domain that its root can reach, once for each use, so that the steps of every method stand in
// their order. A use of a task inside itself has nothing below it. It relies on a planner having one child for each
// primitive task, in the domain's order.
func (b builder) plan(n *task.Node, def defs.Plan, self int) {
	domain := b.config.Domains[slices.IndexFunc(b.config.Domains, func(d defs.Domain) bool { return d.Name == def.Domain })]
	list := b.config.PlaceOf("htn_domain", domain.Name).Child("tasks")
	index, primitives, drawn := map[string]int{}, map[string]*task.Node{}, map[string]int{}
	for i, t := range domain.Tasks {
		index[t.Name] = i
		if len(t.Methods) == 0 {
			next := n.Children[len(primitives)]
			primitives[t.Name] = next
		}
	}
	// within holds the compound tasks that are being drawn.
	within := map[string]int{}
	var draw func(name string, parent int, edge string)
	draw = func(name string, parent int, edge string) {
		t, at, child := domain.Tasks[index[name]], list.Item(index[name]), primitives[name]
		node := Node{Role: Compound, Title: name, Detail: when(t.When), Parent: parent, Edge: edge, Task: -1, First: cmp.Or(within[name], drawn[name])}
		if child != nil {
			node.Role, node.Task = Primitive, child.ID.Index
		}
		use := b.add(node, at)
		if within[name] != 0 || node.First != 0 && len(b.Nodes) > maxRepeats {
			return
		}
		drawn[name] = cmp.Or(drawn[name], use)
		if child != nil {
			b.task(child, use, "", at.Child("task"))
			return
		}
		within[name] = use
		for i, m := range t.Methods {
			title := cmp.Or(m.Name, "method "+strconv.Itoa(i+1))
			method := b.add(Node{Role: Method, Title: title, Detail: when(m.When), Parent: use, Task: -1}, at.Child("methods").Item(i))
			for step, subtask := range m.Subtasks {
				draw(subtask, method, strconv.Itoa(step+1))
			}
		}
		delete(within, name)
	}
	draw(def.Root, self, "")
}

// achieve draws every primitive of a domain, with its cost on its edge.
func (b builder) achieve(n *task.Node, def defs.Achieve, self int) {
	domain := b.config.Domains[slices.IndexFunc(b.config.Domains, func(d defs.Domain) bool { return d.Name == def.Domain })]
	list := b.config.PlaceOf("htn_domain", domain.Name).Child("tasks")
	for k, i := range resolve.Primitives(domain.Tasks) {
		t, child, at := domain.Tasks[i], n.Children[k], list.Item(i)
		edge := "cost " + cmp.Or(resolve.Format(t.Cost), "1")
		drawn := b.add(Node{Role: Primitive, Title: t.Name, Detail: when(t.When), Parent: self, Edge: edge, Task: child.ID.Index}, at)
		b.task(child, drawn, "", at.Child("task"))
	}
}
