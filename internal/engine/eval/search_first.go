package eval

import (
	"math/bits"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// tryNearest is for a query that wants one actor. The nearest that passes the probe will nearly always do,
// so all rows find and test that one first, with each stage in a tight loop of its own. It selects the rows
// that it has not settled, and among them those whose one result has been refused.
func (q *Query) tryNearest(c *Context, ix *state.Index, l *look, f *Found, sel batch.Mask, from Ref, radii *batch.Floats) (rest, refused batch.Mask) {
	defer c.Release(c.Mark())
	it := Ref{IDs: c.NewWords(), X: c.NewFloats(), Y: c.NewFloats()}
	rest = q.probeAll(c, ix, l, sel, from, radii, func(bucket *state.Bucket, probes spatial.Probes, rows []uint8) {
		bucket.Nearests(rows, &probes, &f.sifter, spatial.Nearest{ID: it.IDs, X: it.X, Y: it.Y})
	})
	probed := sel.AndNot(rest)
	it.OK = probed.AndNot(batch.Is(probed, it.IDs, 0))
	kept := it.OK
	if q.where != nil && kept.Any() {
		outer := c.It
		c.It = it
		kept = q.where(c, kept)
		c.It = outer
	}
	if q.RequireLineOfSight {
		kept = c.InSight(kept, &from, &it)
	}
	var list batch.List
	rows, first := it.OK.Rows(&list), len(f.results)
	f.results = slices.Grow(f.results, len(rows))[:first+len(rows)]
	results := f.results[first:][:len(rows)]
	for n, i := range rows {
		hit := spatial.Hit{D2: fmath.Length2(it.X[i]-from.X[i], it.Y[i]-from.Y[i]), ID: it.IDs[i]}
		results[n], f.spans[i] = Result{hit.Key(), it.At(i)}, span{int32(first + n), int32(first + n + 1)}
	}
	f.Any.Add(kept)
	refused = it.OK.AndNot(kept)
	return rest.Or(refused), refused
}

// takeNearest is for a query in which nothing can refuse a point that passes the probe. It selects the rows
// that it has not settled.
func (q *Query) takeNearest(c *Context, ix *state.Index, l *look, f *Found, sel batch.Mask, from Ref, radii *batch.Floats, limit int) (rest batch.Mask) {
	return q.probeAll(c, ix, l, sel, from, radii, func(bucket *state.Bucket, probes spatial.Probes, rows []uint8) {
		probe := probes.Probe
		for _, i := range rows {
			probes.Load(i, &probe)
			f.hits = bucket.Closest(f.hits[:0], limit, &probe, &f.sifter)
			first := len(f.results)
			for _, hit := range f.hits {
				f.results = append(f.results, Result{hit.Key(), grid.Point{X: hit.X, Y: hit.Y}})
			}
			f.close(i, first)
		}
	})
}

// probeAll hands over the rows that share a radius and have one bucket to search, a few at a time. It selects the others.
func (q *Query) probeAll(c *Context, ix *state.Index, l *look, sel batch.Mask, from Ref, radii *batch.Floats, probe func(*state.Bucket, spatial.Probes, []uint8)) (rest batch.Mask) {
	defer c.Release(c.Mark())
	rest = sel
	radius, uniform, teams := radii[sel.First()], c.NewFloats(), c.ReadWords(program.Team)
	batch.Splat(sel, uniform, radius)
	sel = batch.Equal(sel, radii, uniform)
	if q.Relation != defs.Anyone {
		sel = c.NonZero(sel, program.Team)
	}
	probes := spatial.Probes{Probe: spatial.Probe{Radius: radius, Reach2: fmath.Reach2(radius), InCone: q.facing != nil, Cone: q.cone},
		X: from.X, Y: from.Y, FaceX: c.ReadFloats(program.FaceX), FaceY: c.ReadFloats(program.FaceY), Self: c.IDs(), Mark: teams,
		Apart: q.Relation == defs.Enemy && !ix.Mixed}
	q.markTeams(c, ix, &probes.Probe)
	for sel.Any() {
		team, members := uint32(0), sel
		if len(ix.Buckets) > 1 {
			team, members = state.Peel(&sel, teams)
		}
		sel.Remove(members)
		if set := l.buckets[state.BucketOf(team)]; bits.OnesCount8(set) == 1 {
			for rows := members.Rows(&c.probed); len(rows) > 0; rows = rows[min(probedAtOnce, len(rows)):] {
				c.Ahead.Fetch()
				probe(&ix.Buckets[bits.TrailingZeros8(set)], probes, rows[:min(probedAtOnce, len(rows))])
			}
			rest.Remove(members)
		}
	}
	return rest
}

// probedAtOnce is how many rows are probed between two requests for the next batch's memory.
const probedAtOnce = 32
