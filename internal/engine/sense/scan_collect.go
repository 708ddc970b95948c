package sense

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/space/spatial"
)

// maxCandidates is how many candidates may wait for their expressions to be run.
const maxCandidates = 1 << 13

// collect is the general pass: it lists all that each row could find, judges them, and takes the best.
func (s *Scan) collect(sel batch.Mask) {
	var waiting batch.Mask
	var list batch.List
	for _, i := range sel.Rows(&list) {
		s.visit.Ahead.Fetch()
		if !s.lookFrom(i) {
			continue
		}
		s.listCandidates(i)
		waiting.Set(i)
		if !s.HasWhere && s.Score == nil || len(s.candidates) > maxCandidates {
			s.takeBest(waiting)
			waiting = batch.Mask{}
		}
	}
	s.takeBest(waiting)
}

// listCandidates adds all that the looker could find to the candidates, ranked by the sort policy.
func (s *Scan) listCandidates(i uint8) {
	l, byEdge := &s.looker, s.byEdge.Has(i) || s.mustMeasure(s.looker.sizes)
	s.hits = s.hits[:0]
	if byEdge {
		s.hitsByEdge(i)
	} else {
		for rest := s.bucketsFor(l.team); rest != 0; rest &= rest - 1 {
			s.addHits(&s.index.buckets[bits.TrailingZeros8(rest)].Index, l.radius, l.reach2)
		}
	}
	first := len(s.candidates)
	for _, h := range s.hits {
		if !byEdge && !s.inCone(h) || !s.allows(ecs.Entity(h.ID)) {
			continue
		}
		r := resultOf(h)
		switch s.SortBy {
		case defs.Strongest:
			r.key = HighestFirst(s.StrengthOf(s.visit.W, r.Actor()), h.ID)
		case defs.MostRecent:
			r.key = uint64(^h.ID)<<32 | uint64(h.ID)
		}
		s.candidates = append(s.candidates, r)
	}
	s.pending[i] = span{int32(first), int32(len(s.candidates))}
}

// addHits adds the points of an index that are within a radius of the looker.
func (s *Scan) addHits(ix *spatial.Index, radius, reach2 float32) {
	if l := &s.looker; s.IsArea {
		s.hits = ix.CollectAll(s.hits, l.at.X, l.at.Y, radius, reach2)
	} else {
		s.hits = ix.Collect(s.hits, l.at.X, l.at.Y, radius, reach2, uint32(l.self))
	}
}

// takeBest turns the waiting rows' candidates into results.
func (s *Scan) takeBest(waiting batch.Mask) {
	if waiting.Empty() {
		return
	}
	if s.HasWhere || s.Score != nil {
		s.judge(waiting)
	}
	var list batch.List
	for _, i := range waiting.Rows(&list) {
		first, rest := len(s.results), s.candidates[s.pending[i].first:s.pending[i].end]
		for taken := 0; len(rest) > 0 && len(s.results)-first < s.Limit; taken, rest = taken+1, rest[1:] {
			bringForward(rest, taken)
			if rest[0].key == refusedKey {
				break
			}
			if s.sees(i, rest[0]) {
				s.results = append(s.results, rest[0])
			}
		}
		s.close(i, first)
	}
	s.candidates = s.candidates[:0]
}

// judge runs `where` and `score` in rounds: round n takes every row's nth candidate.
func (s *Scan) judge(sel batch.Mask) {
	defer s.visit.Release(s.visit.Mark())
	it, scores := s.newCandidates(), s.visit.NewFloats()
	var list batch.List
	for n := int32(0); ; n++ {
		for _, i := range sel.Rows(&list) {
			if at := s.pending[i].first + n; at < s.pending[i].end {
				setCandidate(it, i, s.candidates[at])
			} else {
				sel.Clear(i)
			}
		}
		if sel.Empty() {
			return
		}
		kept := s.passWhere(sel)
		for _, i := range sel.AndNot(kept).Rows(&list) {
			s.candidates[s.pending[i].first+n].key = refusedKey
		}
		if s.Score != nil && kept.Any() {
			it.OK = kept
			s.Judge.Score(it, scores)
			for _, i := range kept.Rows(&list) {
				s.candidates[s.pending[i].first+n].key = HighestFirst(scores[i], it.IDs[i])
			}
		}
	}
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

// refusedKey is the key of a candidate that `where` has turned down. It sorts last.
const refusedKey = ^uint64(0)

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
