package eval

import (
	"math"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
)

// OwnStat is the agents' own value of a stat, less what they have paid on this tick.
func (c *Context) OwnStat(sel batch.Mask, s *program.Stat) *batch.Floats {
	if !c.Table.HasFloats(s.Paid) {
		return c.Floats(s.Value)
	}
	out := c.NewFloats()
	batch.Sub(sel, out, c.Floats(s.Value), c.Floats(s.Paid))
	return out
}

func (b *Builder) stat(d defs.StatValue) Number {
	stat, target := b.Stats.Get(d.StatTag), b.Target(d.Target)
	if target.IsSelf {
		return func(c *Context, sel batch.Mask) *batch.Floats { return c.OwnStat(sel, stat) }
	}
	return func(c *Context, sel batch.Mask) *batch.Floats {
		out := c.NewFloats()
		mark := c.Mark()
		var list batch.List
		ids, at, rows := target.Actors(c, sel), c.NewWhereabouts(), sel.Rows(&list)
		if missing := c.W.Gather(rows, ids, at); missing.Any() {
			batch.Splat(missing, out, 0)
			rows = sel.AndNot(missing).Rows(&list)
		}
		at.Floats(c.W, rows, stat.Value, out)
		c.Release(mark)
		return out
	}
}

func (b *Builder) distance(d defs.Distance) Number {
	from, to := b.Target(d.From), b.Target(d.To)
	if from.locals != nil || to.locals != nil {
		return localDistance(from, to)
	}
	return func(c *Context, sel batch.Mask) *batch.Floats {
		out := c.NewFloats()
		mark := c.Mark()
		start := from.Site(c, sel)
		end := to.Site(c, start.OK)
		c.Sensor.Distances(end.OK, out, &start, &end)
		if end.OK != sel {
			batch.FillFloats(sel.AndNot(end.OK), out, fmath.Largest)
		}
		c.Release(mark)
		return out
	}
}

func (b *Builder) pathDistance(d defs.PathDistance) Number {
	from, to := b.Target(d.From), b.Target(d.To)
	return func(c *Context, sel batch.Mask) *batch.Floats {
		out, start := c.NewFloats(), from.Site(c, sel)
		end := to.Site(c, start.OK)
		batch.Splat(sel, out, fmath.Largest)
		var list batch.List
		for _, i := range end.OK.Rows(&list) {
			if length, ok := c.Mover.PathDistance(i, c.Sensor.Extent(&start, i), c.Sensor.Extent(&end, i)); ok {
				out[i] = length
			}
		}
		sense.Gaps(end.OK, out, c.Sensor.RadiusSums(end.OK, &start, &end))
		return out
	}
}

func (b *Builder) ofGoal(read func(*Context, state.Goal) float32) Number {
	b.UsesGoal = true
	return func(c *Context, sel batch.Mask) *batch.Floats {
		out := c.NewFloats()
		batch.Splat(sel, out, 0)
		var list batch.List
		for _, i := range sel.And(c.Goal.Has).Rows(&list) {
			out[i] = read(c, c.Goal.Goals[i])
		}
		return out
	}
}

func (b *Builder) isActive(d defs.IsActiveBehavior) Number {
	b.UsesGoal = true
	return func(c *Context, sel batch.Mask) *batch.Floats {
		out := c.NewFloats()
		batch.Splat(sel, out, d.FalseValue)
		batch.FillFloats(sel.And(c.Incumbent), out, d.TrueValue)
		return out
	}
}

func elapsed(c *Context, sel batch.Mask) *batch.Floats {
	out, started := c.NewFloats(), c.ReadWords(program.Started)
	batch.Splat(sel, out, 0)
	if !c.Admitting {
		var list batch.List
		for _, i := range c.NonZero(sel, program.Running).Rows(&list) {
			out[i] = fmath.Seconds(c.Now-started[i], c.W.Program.Rate)
		}
	}
	return out
}

// terrainAt gives the ids of texts, and 0 where the target is missing.
func (b *Builder) terrainAt(d defs.TerrainAt) Number {
	target := b.Target(d.Of)
	return func(c *Context, sel batch.Mask) *batch.Floats {
		out, place := c.NewFloats(), target.Resolve(c, sel)
		batch.Splat(sel, out, 0)
		var list batch.List
		for _, i := range place.OK.Rows(&list) {
			out[i] = math.Float32frombits(c.W.TerrainText(place.At(i)))
		}
		return out
	}
}
