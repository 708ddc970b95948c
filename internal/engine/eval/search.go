package eval

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// searched gives, for the agents of each bucket, the set of buckets that can hold actors in the
// query's relation to them.
func (q *Query) searched(ix *state.Index, stances *state.Stances) (sets [state.MaxBuckets]uint8) {
	var filled uint8
	for bucket := range ix.Buckets {
		if ix.Buckets[bucket].Len()+ix.Buckets[bucket].Buildings.Len() > 0 {
			filled |= 1 << bucket
		}
	}
	for own := range sets {
		sets[own] = filled
		switch {
		case ix.Merged:
		case q.Relation == defs.Neutral || q.Relation != defs.Anyone && stances.Any():
			sets[own] &= stances.Buckets(ix, q.Relation, uint32(own))
		case q.Relation == defs.Ally:
			sets[own] &= 1 << own
		case q.Relation == defs.Enemy && ix.Mixed:
			sets[own] &^= 1
		case q.Relation == defs.Enemy:
			sets[own] &^= 1 | 1<<own
		}
	}
	return sets
}

// admits applies the filters that are cheap.
func (q *Query) admits(c *Context, ix *state.Index, l *look, h spatial.Hit) bool {
	inCone := q.facing == nil || l.byEdge || fmath.InCone(l.face.X, l.face.Y, h.X-l.at.X, h.Y-l.at.Y, q.cone)
	return inCone && q.allows(c, ix, l, ecs.Entity(h.ID))
}

// allows is admits for an actor that is known to be in the cone.
func (q *Query) allows(c *Context, ix *state.Index, l *look, actor ecs.Entity) bool {
	if actor == l.self {
		return false
	}
	if ix.Mixed || q.Unclaimed {
		row, _ := c.W.Find(actor)
		if !c.W.Stances.Related(q.Relation, l.team, row.Word(program.Team)) ||
			q.Unclaimed && !row.Claimable() && !l.row.Holds(actor) {
			return false
		}
	}
	return !l.ignoring || !l.row.Ignores(actor, q.Reason)
}

func (f *Found) close(i uint8, first int) {
	if len(f.results) > first {
		f.spans[i] = span{int32(first), int32(len(f.results))}
		f.Any.Set(i)
	}
}

// collect adds all that a row could find to the candidates, ranked by the sort policy.
func (q *Query) collect(c *Context, ix *state.Index, l *look, f *Found, i uint8) {
	f.hits = f.hits[:0]
	if l.byEdge {
		f.hits = q.hitsByEdge(c, ix, l, f.hits)
	} else {
		for rest := l.buckets[state.BucketOf(l.team)%state.MaxBuckets]; rest != 0; rest &= rest - 1 {
			f.hits = ix.Buckets[bits.TrailingZeros8(rest)].Collect(f.hits, l.at.X, l.at.Y, l.radius, l.reach2, uint32(l.self))
		}
	}
	first := len(f.candidates)
	for _, h := range f.hits {
		if !q.admits(c, ix, l, h) {
			continue
		}
		key := h.Key()
		switch q.SortBy {
		case defs.Strongest:
			key = HighestFirst(q.Strength(c, ecs.Entity(h.ID)), h.ID)
		case defs.MostRecent:
			key = uint64(^h.ID)<<32 | uint64(h.ID)
		}
		f.candidates = append(f.candidates, Result{key, grid.Point{X: h.X, Y: h.Y}})
	}
	f.ranges[i], f.origins[i], f.lookers[i] = span{int32(first), int32(len(f.candidates))}, l.at, l.from
}

// HighestFirst is a key that sorts by falling score, and then by rising number.
func HighestFirst(score float32, number uint32) uint64 {
	rank := math.Float32bits(score)
	switch {
	case score == 0: // of either sign
		rank = 1<<31 - 1
	case score > 0:
		rank ^= 1<<31 - 1
	}
	return uint64(rank)<<32 | uint64(number)
}

// refused is the key of a candidate that `where` has turned down. It sorts last.
const refused = ^uint64(0)

// finish turns the waiting rows' candidates into results.
func (q *Query) finish(c *Context, f *Found, waiting batch.Mask, limit int) {
	if waiting.Empty() {
		return
	}
	if q.where != nil || q.score != nil {
		q.judge(c, f, waiting)
	}
	var list batch.List
	for _, i := range waiting.Rows(&list) {
		first, rest := len(f.results), f.candidates[f.ranges[i].first:f.ranges[i].end]
		for taken := 0; len(rest) > 0 && len(f.results)-first < limit; taken, rest = taken+1, rest[1:] {
			bringForward(rest, taken)
			if rest[0].key == refused {
				break
			}
			if !q.RequireLineOfSight || f.sees(c, i, rest[0]) {
				f.results = append(f.results, rest[0])
			}
		}
		f.close(i, first)
	}
	f.candidates = f.candidates[:0]
}

// bringForward puts the best candidate first. Most queries want only a few, so it sorts only once
// several have been taken.
func bringForward(rest []Result, taken int) {
	const sortAt = 6
	switch {
	case taken < sortAt:
		best := 0
		for n := range rest {
			if rest[n].key < rest[best].key {
				best = n
			}
		}
		rest[0], rest[best] = rest[best], rest[0]
	case taken == sortAt:
		slices.SortFunc(rest, func(a, b Result) int { return cmp.Compare(a.key, b.key) })
	}
}

// judge runs `where` and `score` in rounds: round n takes every row's nth candidate as `it`.
func (q *Query) judge(c *Context, f *Found, sel batch.Mask) {
	outer, before := c.It, c.Mark()
	it := Ref{IDs: c.NewWords(), X: c.NewFloats(), Y: c.NewFloats()}
	mark := c.Mark()
	var list batch.List
	for n := int32(0); ; n++ {
		for _, i := range sel.Rows(&list) {
			if at := f.ranges[i].first + n; at < f.ranges[i].end {
				r := f.candidates[at]
				it.IDs[i], it.X[i], it.Y[i] = uint32(r.key), r.At.X, r.At.Y
			} else {
				sel.Clear(i)
			}
		}
		if sel.Empty() {
			break
		}
		it.OK = sel
		c.It = it
		kept := sel
		if q.where != nil {
			kept = q.where(c, sel)
			for _, i := range sel.AndNot(kept).Rows(&list) {
				f.candidates[f.ranges[i].first+n].key = refused
			}
		}
		if q.score != nil && kept.Any() {
			scores := q.score(c, kept)
			for _, i := range kept.Rows(&list) {
				f.candidates[f.ranges[i].first+n].key = HighestFirst(scores[i], it.IDs[i])
			}
		}
		c.Release(mark)
	}
	c.It = outer
	c.Release(before)
}
