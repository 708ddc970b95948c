package reference

import (
	"slices"

	"github.com/throng/throng/defs"
)

// sharedTypes lists the shared goal types that an archetype senses or reads, given those that its own
// conditions read.
func (t *archetype) sharedTypes(used []*goalType) (shared []*goalType) {
	for _, o := range t.pool {
		used = append(used, o.reads...)
	}
	for _, s := range t.scans {
		used = append(used, s.kind)
	}
	for _, e := range t.onEvents {
		used = append(used, e.kind)
	}
	// The validators of a type may read other types.
	var held []*goalType
	for ; len(used) > 0; used = used[1:] {
		if kind := used[0]; !slices.Contains(held, kind) {
			held, used = append(held, kind), append(used, kind.reads...)
		}
	}
	return slices.DeleteFunc(held, func(kind *goalType) bool { return !kind.shared() })
}

func (t *goalType) shared() bool { return t.def.ShareWith == defs.ShareWithTeam }

// share tells the agent's team of a goal that it has sensed. A team keeps as many of a type as one agent
// could, the strongest if the type combines, and of two about one actor the stronger.
func (a *actor) share(g goal) {
	t := a.team
	if !g.kind.shared() || !t.named || a.isDead() || a.stopped {
		return
	}
	held, weakest := 0, -1
	for n, known := range t.sensed {
		if known.kind != g.kind {
			continue
		}
		held++
		if known.actor == g.actor {
			if g.magnitude > known.magnitude {
				t.sensed[n] = g
			}
			return
		}
		if weakest < 0 || known.magnitude <= t.sensed[weakest].magnitude {
			weakest = n
		}
	}
	if held < g.kind.capacity {
		t.sensed = append(t.sensed, g)
	} else if g.kind.combines && t.sensed[weakest].magnitude < g.magnitude {
		t.sensed[weakest] = g
	}
}

// learn takes in what the agent's team sensed on the last tick, unless it knows something as fresh.
func (a *actor) learn() {
	for _, kind := range a.archetype.shared {
		for _, g := range a.team.intel {
			if g.kind != kind || g.gone() || g.actor == a || a.ignores(g.actor, kind, nil) {
				continue
			}
			n, known := a.findGoal(kind, g.actor)
			if !known {
				a.addGoal(g)
			} else if old := a.goals[kind.index][n]; old.sensed < g.sensed {
				g.created = old.created
				if a.archetype.tallies(kind) {
					g.magnitude = old.magnitude
				}
				a.replaceGoal(n, g)
			}
		}
	}
}
