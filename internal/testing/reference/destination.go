package reference

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/config/resolve"
)

// pose is where an actor stands, and how it faces.
type pose struct{ at, facing grid.Point }

// entered is leaf for a move. Its targets see the agent as it was when the move started.
func entered(newStep func() step) blueprint {
	return leaf(func() step {
		run := newStep()
		var entry pose
		return func(a *actor, fresh bool) result {
			if fresh {
				entry = pose{a.at, a.facing}
			}
			a.entry = entry
			return run(a, fresh)
		}
	})
}

// fromEntry builds the target of a move.
func (c *compiler) fromEntry(def defs.Target) target {
	defer func(outer bool) { c.onEntry = outer }(c.onEntry)
	c.onEntry = true
	if _, bare := def.(defs.Self); bare {
		def = defs.Position{Of: def}
	}
	return c.target(def)
}

// destination builds a target that a move walks to.
func (c *compiler) destination(def defs.Target) target { return c.ontoMap(def, c.fromEntry(def)) }

func (c *compiler) ontoMap(def defs.Target, of target) target {
	if !c.computed(def) {
		return of
	}
	return func(a *actor) ref {
		r := of(a)
		return ref{at: a.terrain().OntoMap(r.at), ok: r.ok}
	}
}

func (c *compiler) computed(def defs.Target) bool {
	if v, ok := def.(defs.Var); ok {
		return c.variable(v.VarKey).computed
	}
	return resolve.IsComputed(def)
}
