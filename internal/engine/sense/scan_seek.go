package sense

import (
	"math"
	"math/bits"
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/spatial"
	"github.com/throng/throng/internal/space/tiles"
)

const (
	// spare is how many candidates a row fetches beyond those it needs, if some may be refused.
	spare = 3
	// maxFetches is how often a row fetches, each time more, before it is cheaper to collect them all.
	maxFetches = 3
	// farSight is a radius beyond which it pays to find how far a row can see at all.
	farSight = 16
)

// seeker is a row's progress through its candidates.
type seeker struct {
	spatial.Probe
	// fetches counts them, and drained is set once there are no more.
	fetches int
	drained bool
	// measures is set if the order of centres will not do. taken then counts the candidates that it has had.
	measures bool
	taken    int
}

// seek is the pass for the nearest few that pass some filters. Rows take their candidates nearest first, a few at a
// time, and `where` and sight are tested only until each has enough. Those in refused go on from the result that a
// probe left them. It selects the rows that it gives up on.
func (s *Scan) seek(sel, refused batch.Mask) (rest batch.Mask) {
	var list batch.List
	for _, i := range sel.Rows(&list) {
		if s.lookFrom(i) {
			s.startSeeking(i, refused.Has(i))
		} else {
			sel.Clear(i)
		}
	}
	if sel.Empty() {
		return sel
	}
	defer s.visit.Release(s.visit.Mark())
	it := s.newCandidates()
	for sel.Any() {
		for _, i := range sel.Rows(&list) {
			seeker, next := &s.seekers[i], &s.pending[i]
			for next.first == next.end && !seeker.drained && seeker.fetches < maxFetches {
				s.fetch(i)
			}
			if next.first == next.end {
				sel.Clear(i)
				rest.SetIf(i, !seeker.drained)
				continue
			}
			setCandidate(it, i, s.candidates[next.first])
			next.first++
		}
		for _, i := range s.passWhere(sel).Rows(&list) {
			if r, results := s.candidates[s.pending[i].first-1], &s.spans[i]; s.sees(i, r) {
				s.results[results.end] = r
				results.end++
				s.Any.Set(i)
				sel.ClearIf(i, int(results.end-results.first) == s.Limit)
			}
		}
	}
	s.candidates = s.candidates[:0]
	s.Any.Remove(rest)
	return rest
}

// startSeeking readies the looker's row, and gives it room for its results.
func (s *Scan) startSeeking(i uint8, refused bool) {
	l, own := &s.looker, &s.seekers[i]
	*own = seeker{Probe: spatial.Probe{X: l.at.X, Y: l.at.Y, Radius: l.radius, Reach2: l.reach2, Self: uint32(l.self),
		InCone: s.IsCone, FaceX: l.face.X, FaceY: l.face.Y, Cone: s.Cone, Mark: l.team}, measures: s.mustMeasure(l.sizes)}
	s.markTeams(&own.Probe)
	if refused {
		own.After = s.Of(i)[0].key
	}
	first := len(s.results)
	s.results = slices.Grow(s.results, s.Limit)[:first+s.Limit]
	s.spans[i], s.pending[i] = span{int32(first), int32(first)}, span{}
}

// fetch gives a row its next candidates.
func (s *Scan) fetch(i uint8) {
	if s.seekers[i].measures {
		s.fetchMeasured(i)
		return
	}
	own, w, wanted, filtered := &s.seekers[i], s.visit.W, s.Limit, s.needsAllows()
	if filtered || s.HasWhere || s.NeedsSight {
		wanted = (s.Limit + spare) << (2 * own.fetches)
	}
	// A flier over a wall can be seen anywhere beyond the horizon, and one who is in a wall a little beyond it.
	at := grid.Point{X: own.X, Y: own.Y}
	if own.fetches == 1 && s.NeedsSight && own.Radius > farSight && w.Host.Sight == nil && !w.HasFliers && w.Grid.Free(at) {
		horizon := w.Grid.Horizon(at, own.Radius)
		if s.index.hasOneInAWall(w.Grid) {
			horizon += tiles.InWallReach
		}
		own.Radius = min(horizon, own.Radius)
		own.Reach2 = fmath.Reach2(own.Radius)
	}
	hits := s.nextHits(own, wanted)
	if l := &s.looker; filtered {
		l.row, l.self, l.team = s.visit.Row(i), ecs.Entity(own.Self), own.Mark
	}
	first := len(s.candidates)
	for _, h := range hits {
		own.After = h.Key()
		if !filtered || s.allows(ecs.Entity(h.ID)) {
			s.candidates = append(s.candidates, resultOf(h))
		}
	}
	s.pending[i] = span{int32(first), int32(len(s.candidates))}
}

// nextHits asks the index for the nearest points that pass a seeker's probe.
func (s *Scan) nextHits(own *seeker, wanted int) []spatial.Hit {
	s.visit.Ahead.Fetch()
	hits := s.hits[:0]
	for rest := s.bucketsFor(own.Mark); rest != 0; rest &= rest - 1 {
		hits = s.index.buckets[bits.TrailingZeros8(rest)].Closest(hits, wanted, &own.Probe, &s.sifter)
	}
	s.hits, own.fetches, own.drained = hits, own.fetches+1, len(hits) < wanted
	return hits
}

// fetchMeasured is fetch among bodies of several sizes. It measures the nearest centres, more of them each time, and
// hands on those that no body further off could come before.
func (s *Scan) fetchMeasured(i uint8) {
	own, l := &s.seekers[i], &s.looker
	s.lookFrom(i)
	own.InCone = s.IsCone && l.sizes.most <= s.wideBody()
	hits, unknown := s.nextHits(own, (s.Limit+spare)<<(2*own.fetches)), Nearness(math.MaxUint64)
	if !own.drained {
		unknown = nearness(hits[len(hits)-1].D2, l.radii)
	}
	s.measured = s.measured[:0]
	s.measureBodies(PointExtent(l.at), hits)
	s.sortMeasured()
	first := len(s.candidates)
	for ; own.taken < len(s.measured) && s.measured[own.taken].nearness < unknown; own.taken++ {
		if h := s.measured[own.taken].Hit; s.allows(ecs.Entity(h.ID)) {
			s.candidates = append(s.candidates, resultOf(h))
		}
	}
	s.pending[i] = span{int32(first), int32(len(s.candidates))}
}
