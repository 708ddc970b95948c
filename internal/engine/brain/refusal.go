package brain

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// Whatever would refuse a scan's candidate as a goal applies before maxResults, so that those who would be refused
// hide nobody who would not.

// Refusals is what refuses the candidates of one archetype's scan, beyond its query.
type Refusals struct {
	// Validator is the goal type's, without the tests that the query has made already.
	Validator Validator
	// Picks is empty unless every behavior that uses the goal passes some over. One of them must then allow it.
	Picks []Pick

	memory *Memory
	query  *eval.Query
}

// narrowScans has each scan of an archetype apply its refusals.
func (k *Compiler) narrowScans(a *Archetype) {
	for n := range a.Scans {
		scan := &a.Scans[n]
		m := a.Memories[scan.Memory]
		r := &Refusals{Validator: m.Validator.after(scan), Picks: k.choosyPicks(a, scan.Type), memory: m, query: scan.Query}
		scan.Refusals, scan.Narrowed = r, scan.Query
		if r.Validator.Any || len(r.Picks) > 0 {
			scan.Narrowed = scan.Query.Narrowed(func(c *eval.Context, sel batch.Mask) batch.Mask { return r.Valid(c, r.Wanted(c, sel)) })
		}
	}
}

// after leaves out the tests that all of a scan's results pass anyway.
func (v Validator) after(scan *Scan) Validator {
	q := scan.Query
	v.Implied = ensures(q.RequiredTags, scan.Type.Def.ValidConditions)
	if v.Implied {
		v.Tags = nil
	}
	if _, own := q.Center.(defs.Self); own {
		v.Sight = v.Sight && !q.NeedsSight
		if reach, fixed := eval.Constant(q.Range); fixed && v.Within != nil && reach < v.Within[0] {
			v.Within = nil
		}
	}
	v.Any = v.Holds != nil || v.Within != nil || v.Sight || len(v.Tags) > 0
	return v
}

// choosyPicks lists the picks of a goal type, if all that use it are behaviors whose pick passes some goals over.
// Where a team shares the type, only claims count, since the rest differs from one member to the next.
func (k *Compiler) choosyPicks(a *Archetype, t *program.GoalType) (picks []Pick) {
	if t.Def.ShareWith == defs.ShareWithTeam {
		binds := func(b defs.Behavior) bool { return b.RequiredGoal != nil && b.RequiredGoal.GoalDef == t.Def.Name }
		if !slices.ContainsFunc(k.Config.Behaviors, binds) ||
			slices.ContainsFunc(k.Config.Behaviors, func(b defs.Behavior) bool { return binds(b) && !resolve.NeedsClaim(&b) }) {
			return nil
		}
	}
	for _, e := range a.Pool {
		switch {
		case e.GoalType == t && a.Picks[e.Pick].choosy():
			picks = append(picks, a.Picks[e.Pick])
		case e.GoalType == t || slices.Contains(e.needs.Counted, t):
			return nil
		}
	}
	if slices.ContainsFunc(a.Groups, func(g *PoolGroup) bool { return slices.Contains(g.needs.Counted, t) }) {
		return nil
	}
	if len(picks) > 0 && t.Def.ShareWith == defs.ShareWithTeam {
		return []Pick{{Type: t, Unclaimed: true}}
	}
	return picks
}

// Wanted selects the rows whose candidate, `it`, some behavior could bind.
func (r *Refusals) Wanted(c *eval.Context, sel batch.Mask) (wanted batch.Mask) {
	if len(r.Picks) == 0 {
		return sel
	}
	var list batch.List
	for _, i := range sel.Rows(&list) {
		goal := state.NewGoal(c.It.Actor(i), c.It.At(i), 0, 0, 0)
		for n := 0; n < len(r.Picks) && !wanted.Has(i); n++ {
			wanted.SetIf(i, r.Picks[n].allows(c, i, &goal))
		}
	}
	return wanted
}

// Valid selects the rows whose candidate would pass the validators, as the goal that it would make or refresh.
func (r *Refusals) Valid(c *eval.Context, sel batch.Mask) batch.Mask {
	if !r.Validator.Any || sel.Empty() {
		return sel
	}
	defer c.Release(c.Mark())
	held, goals := c.Held(r.memory.Type), c.NewScope().Goals
	var list batch.List
	for _, i := range sel.Rows(&list) {
		var known *state.Goal
		if slot, found := held.Find(i, c.It.Actor(i)); found {
			known = &held.Of(i)[slot]
		}
		goals[i] = r.memory.Sensed(c, r.query, c.It.Actor(i), c.It.At(i), known)
	}
	return sel.AndNot(r.Validator.Refuses(c, sel, goals))
}

// Sensed is the goal about an actor that a query has just found. known is the one that the agent has, or nil.
func (m *Memory) Sensed(c *eval.Context, q *eval.Query, actor ecs.Entity, at grid.Point, known *state.Goal) state.Goal {
	magnitude, created := float32(0), c.Now
	if known != nil {
		magnitude, created = known.Magnitude(), known.Created()
	}
	if m.Gain == nil && !(m.Tallied && known != nil) {
		magnitude = q.StrengthOf(c.W, actor)
	}
	return state.NewGoal(actor, at, magnitude, created, c.Now)
}
