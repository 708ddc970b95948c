package eval

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// Query finds actors around each row.
type Query struct {
	defs.Filter
	// Center is the definition of where it looks from.
	Center defs.Target
	// Reason, if not 0, leaves out the actors that the agent is ignoring for it.
	Reason uint32

	layer    *program.IndexKey
	center   *Target
	radius   Number
	facing   *Target // nil for a sphere
	cone     float32
	angle    float32 // half of the cone, in degrees
	strength *program.Stat
	where    Condition
	score    Number
}

// Found is the results of a query, best first for each row.
type Found struct {
	// Any selects the rows that found something; the others' spans mean nothing.
	Any     batch.Mask
	results []Result
	spans   [batch.Size]span

	hits       []spatial.Hit
	seekers    [batch.Size]seeker
	sifter     spatial.Sifter
	candidates []Result
	ranges     [batch.Size]span
	origins    [batch.Size]grid.Point
	// byEdge selects the rows that measure to the edges of buildings. lookers is who stands at their origins.
	byEdge  batch.Mask
	lookers [batch.Size]ecs.Entity
}

type span struct{ first, end int32 }

// Result is an actor that a query found.
type Result struct {
	// key orders results: a rank above the actor's number, so that a tie goes to the first spawned.
	key uint64
	At  grid.Point
}

// Actor is who was found.
func (r Result) Actor() ecs.Entity { return ecs.Entity(r.key) }

// Of is the results of a row that is in Any.
func (f *Found) Of(i uint8) []Result { return f.results[f.spans[i].first:f.spans[i].end] }

// Query builds a query.
func (b *Builder) Query(def defs.Query) *Query {
	var q Query
	switch d := def.(type) {
	case defs.SphereScan:
		q = Query{Filter: d.Shape.Filter, Center: d.Center, radius: b.Number(d.Shape.Radius)}
	case defs.ConeScan:
		q = Query{Filter: d.Shape.Filter, Center: d.Origin, radius: b.Number(d.Shape.Range),
			facing: b.Target(d.Direction.Actor), cone: fmath.ConeLimit(d.Shape.Angle), angle: d.Shape.Angle}
	default:
		panic(Unknown(def))
	}
	q.center, q.strength = b.Target(q.Center), b.Stats.Get(q.StrengthStat)
	q.layer = b.IndexFor(q.RequiredTags, q.Relation != defs.Anyone)
	b.Needs.Indexes = append(b.Needs.Indexes, q.layer)
	defer b.drawPerCandidate(q.RandomPerCandidate)()
	if q.Where != nil {
		q.where = b.Condition(q.Where)
	}
	if q.Score != nil {
		q.score = b.Number(q.Score)
	}
	return &q
}

// Weighs reports whether the goals about what the query finds differ in strength.
func (q *Query) Weighs() bool { return q.strength != nil }

// Strength is the magnitude of a goal about an actor that the query found.
func (q *Query) Strength(c *Context, actor ecs.Entity) float32 {
	if q.strength == nil {
		return 1
	}
	return q.strengthOf(c, actor)
}

func (q *Query) strengthOf(c *Context, actor ecs.Entity) float32 {
	row, _ := c.W.Find(actor)
	return row.Float(q.strength.Value)
}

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

// look is one row's part in a query.
type look struct {
	row            state.Row
	self           ecs.Entity
	team           uint32
	at, face       grid.Point
	radius, reach2 float32
	// from is who stands at the place that the row looks from.
	from   ecs.Entity
	byEdge bool
	// These are the same for all rows.
	buckets  [state.MaxBuckets]uint8
	ignoring bool
}

// maxCandidates is how many candidates may wait for their expressions to be run.
const maxCandidates = 1 << 13

// Run finds at most limit actors for each selected row. The result is scratch.
func (q *Query) Run(c *Context, sel batch.Mask, limit int) *Found {
	f := c.founds.push(&c.used.founds)
	f.Any, f.results, f.candidates = batch.Mask{}, f.results[:0], f.candidates[:0]
	center := q.center.Site(c, sel)
	x, y, sel := center.X, center.Y, center.OK
	radii, teams, ids, ix := q.radius(c, sel), c.ReadWords(program.Team), c.IDs(), c.W.Index(q.layer)
	var facers *batch.Words
	if q.facing != nil {
		facers = q.facing.Actors(c, sel)
	}
	l := look{buckets: q.searched(ix, &c.W.Stances), ignoring: q.Reason != 0 && c.Table.HasWords(program.Ignored)}
	f.byEdge = batch.Mask{}
	if c.W.HasBuildings() {
		f.byEdge = q.amongBuildings(c, ix, &l, f, &center, radii, teams)
	}
	// aim points l at a row, and reports whether that can find anything.
	aim := func(i uint8) bool {
		l.row, l.self, l.team, l.at = c.Row(i), ecs.Entity(ids[i]), teams[i], grid.Point{X: x[i], Y: y[i]}
		l.from, l.byEdge = center.Actor(i), f.byEdge.Has(i)
		if radii[i] != l.radius {
			l.radius, l.reach2 = radii[i], fmath.Reach2(radii[i])
		}
		if facers != nil {
			facer, ok := l.row, true
			if facers[i] != ids[i] {
				facer, ok = c.W.Find(ecs.Entity(facers[i]))
			}
			if !ok {
				return false
			}
			l.face = facer.Point(program.FaceX)
		}
		return l.radius >= 0 && (l.team != 0 || q.Relation == defs.Anyone)
	}
	var list batch.List
	if q.score == nil && q.SortBy == defs.Nearest && limit <= maxSought {
		seeking := sel.AndNot(f.byEdge)
		var refused batch.Mask
		switch {
		case seeking.Empty() || q.doubtful(c, ix, &l) || facers != nil && facers != ids:
		case limit == 1:
			seeking, refused = q.tryNearest(c, ix, &l, f, seeking, center, radii)
		case q.where == nil && !q.RequireLineOfSight:
			seeking = q.takeNearest(c, ix, &l, f, seeking, center, radii, limit)
		}
		for _, i := range seeking.Rows(&list) {
			if aim(i) {
				q.startSeeking(c, ix, &l, f, i, limit, refused.Has(i))
			} else {
				seeking.Clear(i)
			}
		}
		sel = sel.And(f.byEdge).Or(q.seek(c, ix, &l, f, seeking, limit))
	}
	var waiting batch.Mask
	for _, i := range sel.Rows(&list) {
		c.Ahead.Fetch()
		if !aim(i) {
			continue
		}
		q.collect(c, ix, &l, f, i)
		waiting.Set(i)
		if q.where == nil && q.score == nil || len(f.candidates) > maxCandidates {
			q.finish(c, f, waiting, limit)
			waiting = batch.Mask{}
		}
	}
	q.finish(c, f, waiting, limit)
	return f
}
