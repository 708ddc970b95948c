package outline

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/task"
)

// plan draws the tasks of a domain that its root can reach, each once. It relies on a planner having one
// child for each primitive task, in the domain's order.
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
	var draw func(name string, parent int, edge string)
	draw = func(name string, parent int, edge string) {
		if node, ok := drawn[name]; ok {
			b.Links = append(b.Links, Link{parent, node, edge})
			return
		}
		t, at := domain.Tasks[index[name]], list.Item(index[name])
		node := Node{Role: Compound, Title: name, Detail: when(t.When), Parent: parent, Edge: edge, Task: -1}
		if child := primitives[name]; child != nil {
			node.Role, node.Task = Primitive, child.ID.Index
			drawn[name] = b.add(node, at)
			b.task(child, drawn[name], "", at.Child("task"))
			return
		}
		drawn[name] = b.add(node, at)
		for i, m := range t.Methods {
			title := cmp.Or(m.Name, "method "+strconv.Itoa(i+1))
			method := b.add(Node{Role: Method, Title: title, Detail: when(m.When), Parent: drawn[name], Task: -1}, at.Child("methods").Item(i))
			for step, subtask := range m.Subtasks {
				draw(subtask, method, strconv.Itoa(step+1))
			}
		}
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
