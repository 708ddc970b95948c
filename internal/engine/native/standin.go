package native

import (
	"maps"

	"github.com/throng/throng/internal/config/resolve"
)

// WithStandIns is the registry for a config that was resolved beside other nodes. Of those that are gone, an action
// succeeds at once, a condition is false and a number is 0.
func (r *Registry) WithStandIns(names resolve.Host, shapes map[string]uint64) *Registry {
	out := &Registry{Actions: maps.Clone(r.Actions), Shapes: map[string]uint64{}}
	out.Nodes.Conditions, out.Nodes.Numbers = maps.Clone(r.Nodes.Conditions), maps.Clone(r.Nodes.Numbers)
	add := func(n Node) { n.add(n, out) }
	for _, name := range names.Actions {
		if r.Actions[name] == nil {
			add(Action(name, Steps[struct{}, uint8]{}))
		}
	}
	for _, name := range names.Conditions {
		if r.Nodes.Conditions[name] == nil {
			add(Condition(name, func(*Call, []bool) {}))
		}
	}
	for _, name := range names.Numbers {
		if r.Nodes.Numbers[name] == nil {
			add(Number(name, func(*Call, []float32) {}))
		}
	}
	out.Names, out.Shapes = names, shapes
	return out
}
