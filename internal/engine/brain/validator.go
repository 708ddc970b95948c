package brain

import (
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
)

// Validator is all the validators of a goal type, merged. It passes everything if Any is false.
type Validator struct {
	Any, Sight bool
	Tags       []program.TagQuery
	// Implied is set if a goal sensed on this tick is where its actor is, and has the tags.
	Implied bool
	// Within is the distance at which a goal is too far, or nil.
	Within *batch.Floats
	// Holds is the validators that are conditions, or nil.
	Holds eval.Condition
}

// validator needs no test for GoalActorExists: the goals of a destroyed actor are always dropped.
func (k *Compiler) validator(list []defs.Validator) Validator {
	var v Validator
	var conditions []defs.Condition
	for _, def := range list {
		switch d := def.(type) {
		case defs.GoalActorHasTags:
			v.Tags = append(v.Tags, k.TagQuery(d.Requirements))
		case defs.DistanceLessThan:
			if v.Within == nil || d.MaxDistance < v.Within[0] {
				v.Within = k.Splat(d.MaxDistance)
			}
		case defs.GoalInSight:
			v.Sight = true
		case defs.GoalActorExists:
		case defs.Condition:
			conditions = append(conditions, d)
		default:
			panic(eval.Unknown(d))
		}
	}
	if len(conditions) > 0 {
		v.Holds = k.All(conditions)
	}
	v.Any = v.Holds != nil || v.Within != nil || v.Sight || len(v.Tags) > 0
	return v
}

// ensures reports whether a scan's filter is the same as every test of tags among some validators.
func ensures(filter defs.TagQuery, validators []defs.Validator) bool {
	return !slices.ContainsFunc(validators, func(v defs.Validator) bool {
		test, ok := v.(defs.GoalActorHasTags)
		q := test.Requirements
		return ok && !(slices.Equal(q.RequireAll, filter.RequireAll) && slices.Equal(q.RequireAny, filter.RequireAny) && slices.Equal(q.Exclude, filter.Exclude))
	})
}

// Refuses selects the goals that fail. It tests each goal's actor where it really is. A goal with no actor is
// tested by its place alone, and a team's agent, which has no place, tests only tags and conditions.
func (v *Validator) Refuses(c *eval.Context, sel batch.Mask, goals *state.Goals) batch.Mask {
	defer c.Release(c.Mark())
	var list batch.List
	ids, at, sensed, valid := c.NewWords(), c.NewWhereabouts(), c.NewWords(), sel
	splitGoals(sel.Rows(&list), goals, ids, sensed, at)
	unseen := sel
	if v.Implied {
		unseen.Remove(batch.Is(sel, sensed, c.Now))
	}
	if unseen.Any() {
		rows := unseen.Rows(&list)
		if places := c.W.Gather(rows, ids, at); places.Any() {
			unseen.Remove(places)
			rows = unseen.Rows(&list)
		}
		for n := range v.Tags {
			valid.Remove(unseen.AndNot(c.Tagged(unseen, rows, at, &v.Tags[n])))
		}
	}
	if v.Holds != nil && valid.Any() {
		outer := c.Goal
		c.Goal = c.NewScope()
		c.Goal.Reset(goals, valid)
		valid = v.Holds(c, valid)
		c.Goal = outer
	}
	if c.Table.Kind == state.Bodiless {
		return sel.AndNot(valid)
	}
	own, actor := c.Sensor.OwnSite(valid), state.Ref{IDs: ids, X: &at.X, Y: &at.Y}
	if v.Within != nil {
		distance := c.NewFloats()
		c.Sensor.CoreDistances(valid, distance, &own, &actor)
		// Radii only bring a goal nearer, so most need not be looked up.
		far := batch.LessEq(valid, v.Within, distance)
		sense.Gaps(far, distance, c.Sensor.RadiusSums(far, &own, &actor))
		valid.Remove(batch.LessEq(far, v.Within, distance))
	}
	if v.Sight {
		valid = c.Sensor.InSight(valid, &own, &actor)
	}
	return sel.AndNot(valid)
}

// splitGoals copies the parts of goals that a validator needs to columns.
//
//go:noinline
func splitGoals(rows []uint8, all *state.Goals, actors, sensed *batch.Words, at *state.Whereabouts) {
	goals, ids, ticks, x, y := all[:], actors[:], sensed[:], at.X[:], at.Y[:]
	for _, i := range rows {
		g := &goals[i]
		ids[i], ticks[i], x[i], y[i] = uint32(g.Actor()), g.Sensed(), g.At().X, g.At().Y
	}
}
