package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// total adds a value up over some goals, and counts those in which it exists. y is nil for a number.
type total func(c *Context, sel batch.Mask) (x, y, count *batch.Floats)

// goalLoop goes through the goals of a type that pass a test. Goals are in order of actor, so every run adds up alike.
type goalLoop struct {
	of    *program.GoalType
	where Condition
}

// goalLoop also has a value built that is worked out for each goal.
func (b *Builder) goalLoop(goalType string, filter defs.Condition, buildValue func()) *goalLoop {
	defer b.drawFor(EachIt)()
	usesGoal := b.UsesGoal
	loop := &goalLoop{b.goalType(goalType), b.Condition(filter)}
	buildValue()
	b.UsesGoal = usesGoal
	return loop
}

// each visits one goal of each row at a time, with it in scope: `goal` is the goal, and `it` its actor where it was sensed.
func (l *goalLoop) each(c *Context, sel batch.Mask, visit func(counted batch.Mask)) {
	outerGoal, outerIt, mark := c.Goal, c.It, c.Mark()
	for slot := range l.of.Capacity {
		goals, ok := c.Known(sel, l.of, slot)
		if !ok {
			break
		}
		c.Goal, c.It.IDs = goals, goals.actors(c, goals.Has)
		c.It.X, c.It.Y, c.It.OK = goals.places(c, goals.Has)
		visit(l.where(c, goals.Has))
		c.Release(mark)
	}
	c.Goal, c.It = outerGoal, outerIt
}

// total takes a number, a place or neither.
func (b *Builder) total(goalType string, number defs.Number, place defs.Target, filter defs.Condition) total {
	var value Number
	var target *Target
	one := b.Splat(1)
	goals := b.goalLoop(goalType, filter, func() {
		if number != nil {
			value = b.Number(number)
		} else if place != nil {
			target = b.Target(place)
		}
	})
	return func(c *Context, sel batch.Mask) (x, y, count *batch.Floats) {
		count = c.zeros(sel)
		if value != nil {
			x = c.zeros(sel)
		} else if target != nil {
			x, y = c.zeros(sel), c.zeros(sel)
		}
		goals.each(c, sel, func(counted batch.Mask) {
			if value != nil {
				c.addTo(counted, x, value(c, counted))
			} else if target != nil {
				var xs, ys *batch.Floats
				xs, ys, counted = target.Places(c, counted)
				c.addTo(counted, x, xs)
				c.addTo(counted, y, ys)
			}
			c.addTo(counted, count, one)
		})
		return x, y, count
	}
}

func (c *Context) zeros(sel batch.Mask) *batch.Floats {
	out := c.NewFloats()
	batch.Splat(sel, out, 0)
	return out
}

// addTo keeps the rows that are not selected, as a kernel alone does not.
func (c *Context) addTo(sel batch.Mask, sum, more *batch.Floats) {
	out := c.NewFloats()
	batch.Add(sel, out, sum, more)
	batch.CopyFloats(sel, sum, out)
}

func (b *Builder) goalCount(d defs.GoalCount) Number {
	total := b.total(d.GoalDef, nil, nil, d.Where)
	return func(c *Context, sel batch.Mask) *batch.Floats {
		_, _, count := total(c, sel)
		return count
	}
}

func (b *Builder) goalSum(d defs.GoalSum, mean bool) Number {
	total := b.total(d.GoalDef, d.Value, nil, d.Where)
	return func(c *Context, sel batch.Mask) *batch.Floats {
		sum, _, count := total(c, sel)
		if mean {
			batch.Div(sel, sum, sum, count)
		}
		return sum
	}
}

func (b *Builder) goalPlaceSum(d defs.GoalPlaceSum, mean bool) *Target {
	total := b.total(d.GoalDef, nil, d.Value, d.Where)
	return &Target{places: func(c *Context, sel batch.Mask) (x, y *batch.Floats, ok batch.Mask) {
		x, y, count := total(c, sel)
		if mean {
			sel = batch.Less(sel, &state.NoFloats, count)
			batch.Div(sel, x, x, count)
			batch.Div(sel, y, y, count)
		}
		return x, y, sel
	}}
}
