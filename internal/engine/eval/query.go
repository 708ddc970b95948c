package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/state"
)

// Query is the expressions of a query, around the part that package sense runs.
type Query struct {
	sense.Query
	// Center and Range are the definitions of where it looks from, and how far.
	Center defs.Target
	Range  defs.Number

	center *Target
	radius Number
	facing *Target // nil for a sphere
	where  Condition
	score  Number
}

// Query builds a query.
func (b *Builder) Query(def defs.Query) *Query {
	defer b.within(nil)()
	var q Query
	switch d := def.(type) {
	case defs.SphereScan:
		q.Filter, q.Center, q.Range = d.Shape.Filter, d.Center, d.Shape.Radius
	case defs.ConeScan:
		q.Filter, q.Center, q.Range, q.facing = d.Shape.Filter, d.Origin, d.Shape.Range, b.Target(d.Direction.Actor)
		q.IsCone, q.Angle, q.Cone = true, d.Shape.Angle, fmath.ConeLimit(d.Shape.Angle)
	default:
		panic(Unknown(def))
	}
	q.radius, q.center, q.Strength = b.Number(q.Range), b.Target(q.Center), b.Stats.Get(q.StrengthStat)
	q.HasWhere, q.NeedsSight = q.Where != nil || q.Reachable, *q.RequireLineOfSight
	tags := q.RequiredTags
	if !b.Config.FindsDead(q.Filter) {
		tags.Exclude = append([]string{b.Config.Settings.DeadTag}, tags.Exclude...)
	}
	q.Index = b.IndexFor(tags, q.Relation != defs.Anyone)
	b.Needs.Indexes = append(b.Needs.Indexes, q.Index)
	defer b.drawFor(EachIt)()
	if q.Where != nil {
		q.where = b.Condition(q.Where)
	}
	if where := q.where; q.Reachable {
		if q.where = q.Reaches; where != nil {
			q.where = func(c *Context, sel batch.Mask) batch.Mask { return where(c, q.Reaches(c, sel)) }
		}
	}
	if q.Score != nil {
		q.score = b.Number(q.Score)
	}
	return &q
}

// Narrowed is a copy of the query whose candidates must also pass a condition on `it`.
func (q *Query) Narrowed(passes Condition) *Query {
	narrowed := *q
	narrowed.HasWhere = true
	narrowed.where = func(c *Context, sel batch.Mask) batch.Mask { return passes(c, q.Passes(c, sel)) }
	return &narrowed
}

// Unfiltered is a copy of the query that finds all in its area that have its tags and its relation, dead or alive,
// nearest first. Its index may be new to the program.
func (q *Query) Unfiltered(p *program.Program) *Query {
	wide := *q
	wide.Index = p.IndexFor(q.RequiredTags, q.Relation != defs.Anyone)
	wide.HasWhere, wide.NeedsSight, wide.Unclaimed, wide.Reason, wide.Score, wide.SortBy = false, false, false, 0, nil, defs.Nearest
	return &wide
}

// Origin is the site that each row looks from.
func (q *Query) Origin(c *Context, sel batch.Mask) state.Ref { return q.center.Site(c, sel) }

// Reaches selects the rows from which a path leads to their `it`. For an agent that has no body it starts where the
// query looks from.
func (q *Query) Reaches(c *Context, sel batch.Mask) (reached batch.Mask) {
	defer c.Release(c.Mark())
	from := c.Sensor.OwnSite(sel)
	if c.Table.Kind == state.Bodiless {
		from = q.Origin(c, sel)
	}
	var list batch.List
	for _, i := range from.OK.Rows(&list) {
		reached.SetIf(i, c.Mover.HasPath(i, c.Sensor.Extent(&from, i), c.Sensor.Extent(&c.It, i)))
	}
	return reached
}

// Passes selects the rows whose `it` passes the query's `reachable` and its `where`.
func (q *Query) Passes(c *Context, sel batch.Mask) batch.Mask {
	if q.where == nil {
		return sel
	}
	return q.where(c, sel)
}

// Run finds at most limit actors for each selected row. The result is scratch.
func (q *Query) Run(c *Context, sel batch.Mask, limit int) *sense.Found {
	s := c.scans.Push(&c.used.scans)
	s.judge = judge{c, q}
	s.Query, s.Judge, s.Limit = &q.Query, &s.judge, limit
	s.Origin = q.Origin(c, sel)
	s.Radii = q.radius(c, s.Origin.OK)
	if q.IsCone {
		s.Facers = q.facing.Actors(c, s.Origin.OK)
	}
	c.Sensor.Scan(&s.Scan)
	return &s.Found
}

// first is the best actor that the query finds for each row, or 0.
func (q *Query) first(c *Context, sel batch.Mask) *batch.Words {
	ids, mark := c.NewWords(), c.Mark()
	found := q.Run(c, sel, 1)
	batch.FillWords(sel, ids, 0)
	var list batch.List
	for _, i := range found.Any.Rows(&list) {
		ids[i] = uint32(found.Of(i)[0].Actor())
	}
	c.Release(mark)
	return ids
}

// scan is the scratch of one run of a query.
type scan struct {
	sense.Scan
	judge judge
}

// judge runs a query's expressions with a scan's candidates as `it`.
type judge struct {
	c *Context
	q *Query
}

func (j *judge) Where(candidates *state.Ref) batch.Mask {
	outer := j.c.It
	j.c.It = *candidates
	kept := j.q.where(j.c, candidates.OK)
	j.c.It = outer
	return kept
}

func (j *judge) Score(candidates *state.Ref, into *batch.Floats) {
	outer, mark := j.c.It, j.c.Mark()
	j.c.It = *candidates
	batch.CopyFloats(candidates.OK, into, j.q.score(j.c, candidates.OK))
	j.c.It = outer
	j.c.Release(mark)
}
