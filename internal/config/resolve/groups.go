package resolve

import "github.com/throng/throng/internal/config/source"

// maxPool bounds the groups and behaviors of one archetype, counting each path to one: groups that
// share subgroups can double at every level.
const maxPool = 1 << 16

// groupWalk finds the cycles among groups, and the size and height of each.
type groupWalk struct {
	*resolver
	extents map[string]extent
	open    []string
	openAt  map[string]int
}

func (r *resolver) checkGroups() {
	w := groupWalk{resolver: r, extents: map[string]extent{}, openAt: map[string]int{}}
	for _, name := range r.names["group"].list {
		w.visit(name)
	}
	for i, archetype := range r.out.Archetypes {
		pool := w.sum(len(archetype.Behaviors), archetype.BehaviorGroups)
		at := r.record("ai_archetype", i, archetype.Name).field("behaviorGroups")
		if pool.nodes > maxPool {
			r.fault(at, "with its groups expanded, the pool has more than the limit of %d groups and behaviors", maxPool)
		} else if pool.height > source.MaxDepth {
			r.fault(at, "groups nest deeper than the limit of %d levels", source.MaxDepth)
		}
	}
}

func (w *groupWalk) sum(own int, groups []string) extent {
	total := extent{nodes: own}
	for _, name := range groups {
		e := w.visit(name)
		total = extent{min(total.nodes+e.nodes, maxPool+1), max(total.height, e.height+1)}
	}
	return total
}

func (w *groupWalk) visit(name string) extent {
	i, known := w.names["group"].indexOf[name]
	if e, done := w.extents[name]; done || !known {
		return e
	}
	if start, open := w.openAt[name]; open {
		w.cycle("group", w.open[start:], w.record("ai_behavior_group", i, name).field("subGroups"))
		return extent{}
	}
	w.openAt[name], w.open = len(w.open), append(w.open, name)
	group := w.out.Groups[i]
	w.extents[name] = w.sum(1+len(group.Behaviors), group.SubGroups)
	w.open = w.open[:len(w.open)-1]
	return w.extents[name]
}
