package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
)

// matching selects the rows whose actor exists and has tags that pass a query.
func (c *Context) matching(sel batch.Mask, ids *batch.Words, q *program.TagQuery) batch.Mask {
	var list batch.List
	at := c.NewWhereabouts()
	sel.Remove(c.W.Gather(sel.Rows(&list), ids, at))
	return c.Tagged(sel, sel.Rows(&list), at, q)
}

// DeadActors selects the rows whose actor exists and has the dead tag.
func (c *Context) DeadActors(sel batch.Mask, ids *batch.Words) batch.Mask {
	if !c.W.HasDead || sel.Empty() {
		return batch.Mask{}
	}
	defer c.Release(c.Mark())
	return c.matching(sel, ids, &c.W.Program.Dead)
}

// Tagged selects the rows whose gathered actor has tags that pass a query. rows lists sel.
func (c *Context) Tagged(sel batch.Mask, rows []uint8, at *state.Whereabouts, q *program.TagQuery) batch.Mask {
	return state.MatchTags(sel, q, func(held program.WordID) *batch.Words {
		at.Words(c.W, rows, held, &c.ids)
		return &c.ids
	})
}

func (b *Builder) hasTags(def defs.Target, q program.TagQuery) Condition {
	target := b.Target(def)
	if target.IsSelf {
		return func(c *Context, sel batch.Mask) batch.Mask { return c.Matching(sel, &q) }
	}
	return tidy(func(c *Context, sel batch.Mask) batch.Mask { return c.matching(sel, target.Actors(c, sel), &q) })
}

func (b *Builder) exists(def defs.Target) Condition {
	if v, ok := def.(defs.Var); ok {
		if source := b.Variable(v.VarKey); source.Type != defs.ActorVar {
			return source.IsSet
		}
	}
	target := b.Target(def)
	return func(c *Context, sel batch.Mask) batch.Mask {
		_, _, ok := target.Places(c, sel)
		return ok
	}
}

// isDead does not hold for a place, nor for a goal or a variable that names no actor.
func (b *Builder) isDead(def defs.Target) Condition {
	target, alive := b.Target(def), b.TagQuery(defs.TagQuery{Exclude: []string{b.Config.Settings.DeadTag}})
	return func(c *Context, sel batch.Mask) batch.Mask {
		ids := target.Actors(c, sel)
		named := batch.AnyBits(sel, ids, ^uint32(0))
		return named.AndNot(c.matching(named, ids, &alive))
	}
}

func (b *Builder) sameActor(d defs.SameActor) Condition {
	first, second := b.Target(d.A), b.Target(d.B)
	return func(c *Context, sel batch.Mask) batch.Mask {
		ids := first.Actors(c, sel)
		return c.matching(batch.Same(sel, ids, second.Actors(c, sel)), ids, &program.TagQuery{})
	}
}

func (b *Builder) inSight(d defs.HasLineOfSight) Condition {
	from, to := b.Target(d.From), b.Target(d.To)
	return func(c *Context, sel batch.Mask) batch.Mask {
		start := from.Site(c, sel)
		end := to.Site(c, start.OK)
		return c.Sensor.InSight(end.OK, &start, &end)
	}
}
