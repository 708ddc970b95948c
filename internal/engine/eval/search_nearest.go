package eval

import (
	"math/bits"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
	"github.com/throng/throng/internal/space/tiles"
)

// Most queries want the nearest few that pass their filters. So rows take their candidates nearest
// first, a few at a time, and `where` and sight are tested only until each has enough.

const (
	// spare is how many candidates a row fetches beyond those it needs, if some may be refused.
	spare = 3
	// maxFetches is how often a row fetches, each time more, before it is cheaper to collect them all.
	maxFetches = 3
	// maxSought is the most results that are taken this way.
	maxSought = 16
	// farSight is a radius beyond which it pays to find how far a row can see at all.
	farSight = 16
)

// seeker is a row's progress through its candidates.
type seeker struct {
	spatial.Probe
	// fetches counts them, and drained is set once there are no more.
	fetches int
	drained bool
}

// doubtful reports whether anything but `where` and sight can refuse a point that has passed the probe.
func (q *Query) doubtful(c *Context, ix *state.Index, l *look) bool {
	return q.Unclaimed || l.ignoring || ix.Mixed && (!ix.Merged || q.Relation != defs.Enemy || c.W.Stances.Any())
}

// markTeams has a probe of a merged index test the team, as far as it can.
func (q *Query) markTeams(c *Context, ix *state.Index, p *spatial.Probe) {
	if ix.Merged {
		p.SameMark = q.Relation == defs.Ally
		p.ByMark = !p.SameMark || !c.W.Stances.Any()
	}
}

// startSeeking readies a row, and gives it room for its results. If its nearest has been refused, it goes
// on from there.
func (q *Query) startSeeking(c *Context, ix *state.Index, l *look, f *Found, i uint8, limit int, refused bool) {
	s := &f.seekers[i]
	*s = seeker{Probe: spatial.Probe{X: l.at.X, Y: l.at.Y, Radius: l.radius, Reach2: l.reach2, Self: uint32(l.self),
		InCone: q.facing != nil, FaceX: l.face.X, FaceY: l.face.Y, Cone: q.cone, Mark: l.team}}
	q.markTeams(c, ix, &s.Probe)
	if refused {
		s.After = f.Of(i)[0].key
	}
	first := len(f.results)
	f.results = slices.Grow(f.results, limit)[:first+limit]
	f.spans[i], f.ranges[i], f.lookers[i] = span{int32(first), int32(first)}, span{}, l.from
}

// seek finds the results of the rows that have been readied. It selects those that it gives up on.
func (q *Query) seek(c *Context, ix *state.Index, l *look, f *Found, sel batch.Mask, limit int) (left batch.Mask) {
	if sel.Empty() {
		return sel
	}
	outer, before := c.It, c.Mark()
	it := Ref{IDs: c.NewWords(), X: c.NewFloats(), Y: c.NewFloats()}
	mark, seeking := c.Mark(), sel
	var list batch.List
	for seeking.Any() {
		for _, i := range seeking.Rows(&list) {
			s, next := &f.seekers[i], &f.ranges[i]
			for next.first == next.end && !s.drained && s.fetches < maxFetches {
				q.fetch(c, ix, l, f, i, limit)
			}
			if next.first == next.end {
				seeking.Clear(i)
				left.SetIf(i, !s.drained)
				continue
			}
			r := f.candidates[next.first]
			it.IDs[i], it.X[i], it.Y[i] = uint32(r.key), r.At.X, r.At.Y
			next.first++
		}
		kept := seeking
		if q.where != nil && seeking.Any() {
			it.OK = seeking
			c.It = it
			kept = q.where(c, seeking)
			c.Release(mark)
		}
		for _, i := range kept.Rows(&list) {
			s, r, results := &f.seekers[i], f.candidates[f.ranges[i].first-1], &f.spans[i]
			if q.RequireLineOfSight && !c.W.Visible(f.lookers[i], grid.Point{X: s.X, Y: s.Y}, r.Actor(), r.At) {
				continue
			}
			f.results[results.end] = r
			results.end++
			f.Any.Set(i)
			if int(results.end-results.first) == limit {
				seeking.Clear(i)
			}
		}
	}
	c.It, f.candidates = outer, f.candidates[:0]
	c.Release(before)
	f.Any.Remove(left)
	return left
}

// fetch gives a row its next candidates.
func (q *Query) fetch(c *Context, ix *state.Index, l *look, f *Found, i uint8, limit int) {
	s, wanted := &f.seekers[i], limit
	doubtful := q.doubtful(c, ix, l)
	if doubtful || q.where != nil || q.RequireLineOfSight {
		wanted = (limit + spare) << (2 * s.fetches)
	}
	// A flier over a wall can be seen beyond the horizon.
	if s.fetches == 1 && q.RequireLineOfSight && s.Radius > farSight && c.W.Host.Sight == nil && !c.W.HasFliers {
		s.Radius = (*tiles.Map)(c.W.Grid).Horizon(grid.Point{X: s.X, Y: s.Y}, s.Radius)
		s.Reach2 = fmath.Reach2(s.Radius)
	}
	c.Ahead.Fetch()
	hits := f.hits[:0]
	for rest := l.buckets[state.BucketOf(s.Mark)%state.MaxBuckets]; rest != 0; rest &= rest - 1 {
		hits = ix.Buckets[bits.TrailingZeros8(rest)].Closest(hits, wanted, &s.Probe, &f.sifter)
	}
	f.hits, s.fetches, s.drained = hits, s.fetches+1, len(hits) < wanted
	if doubtful {
		l.row, l.self, l.team = c.Row(i), ecs.Entity(s.Self), s.Mark
	}
	first := len(f.candidates)
	for _, h := range hits {
		s.After = h.Key()
		if !doubtful || q.allows(c, ix, l, ecs.Entity(h.ID)) {
			f.candidates = append(f.candidates, Result{h.Key(), grid.Point{X: h.X, Y: h.Y}})
		}
	}
	f.ranges[i] = span{int32(first), int32(len(f.candidates))}
}
