package reference

import (
	"cmp"
	"math"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
)

func (c *compiler) withTargets(d defs.WithTargets) effect {
	q, how := c.query(d.Query), c.asking
	how.eachTarget, q.isArea = true, true
	defer c.ask(how)()
	hit := c.effect(d.Effect)
	return func(a *actor) {
		outer, found := a.subject, slices.Clone(q.run(a, cmp.Or(q.MaxResults, math.MaxInt32)))
		slices.SortFunc(found, func(x, y candidate) int { return cmp.Compare(x.actor.number, y.actor.number) })
		for _, f := range found {
			a.issue(hit, f.actor.ref())
		}
		a.subject = outer
	}
}

func (a *actor) resetCooldowns() {
	clear(a.ready)
	clear(a.cooled)
	a.ignored = slices.DeleteFunc(a.ignored, func(entry ignored) bool { return entry.behavior != nil })
	for _, t := range a.trees {
		if t != nil {
			clear(t.cooling)
		}
	}
}

func (c *compiler) forgetGoals(d defs.ForgetGoals) blueprint {
	kind := c.goalTypes[d.GoalDef]
	return always(func(a *actor) { a.dropGoals(func(g *goal) bool { return g.kind == kind }) })
}

func (c *compiler) log(d defs.Log) blueprint {
	values := each(d.Values, func(def defs.Value) operand { return c.operand(def, c.typeOf(def)) })
	holds, names := each(d.Values, c.typeOf), each(d.Values, func(def defs.Value) string { return resolve.Format(def) })
	return always(func(a *actor) {
		if len(values) == 0 {
			a.report("log", d.Text, ref{}, 0)
		}
		for n, of := range values {
			v, name, about, number := of(a), names[n], ref{}, float32(0)
			switch holds[n] {
			case defs.TextVar:
				name = cmp.Or(c.Texts[math.Float32bits(v.number)], name)
			case defs.ActorVar:
				about.actor = v.actor
			default:
				about.at, number = v.at, v.number
			}
			if n == 0 {
				a.report("log", d.Text, about, number)
			}
			a.report("log_value", name, about, number)
		}
	})
}

// takeOffers adds the behaviors that archetypes offer, of the goal types that one senses.
func (c *compiler) takeOffers(t *archetype, offer func(names []string, along []*group, modifier int)) {
	for _, def := range c.Archetypes {
		for _, name := range def.Offers {
			kind := c.behaviors[name].goalType
			if slices.ContainsFunc(t.scans, func(s scan) bool { return s.kind == kind }) ||
				slices.ContainsFunc(t.onEvents, func(e onEvent) bool { return e.kind == kind }) {
				offer([]string{name}, nil, -1)
			}
		}
	}
}

// mayBind reports whether a behavior can take a goal: its actor must make the offer, have a claim slot, and
// not be one for which the behavior is cooling.
func (a *actor) mayBind(b *behavior, g *goal) bool {
	if b.offered && !(g.actor.exists() && g.actor.archetype != nil && slices.Contains(g.actor.archetype.def.Offers, b.def.Name)) {
		return false
	}
	return !a.ignores(g.actor, nil, b) && (!resolve.NeedsClaim(b.def) || !g.actor.exists() || g.actor.openTo(a))
}
