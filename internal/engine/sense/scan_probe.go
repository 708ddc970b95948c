package sense

import (
	"math/bits"
	"slices"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// probe is the quickest pass. It serves rows that share a radius and search one bucket, where only `where` and sight
// can refuse a point that the index gives. It selects the rows that it has not settled, and among them those
// whose one result has been refused.
func (s *Scan) probe(sel batch.Mask) (rest, refused batch.Mask) {
	switch {
	case sel.Empty() || s.needsAllows() || s.IsCone && s.Facers != s.visit.IDs():
	case s.Limit == 1:
		return s.probeNearest(sel)
	case !s.HasWhere && !s.NeedsSight:
		return s.probeSeveral(sel), refused
	}
	return sel, refused
}

// probeNearest is for a query that wants one actor. The nearest will nearly always do, so all rows find and test
// that one first, with each stage in a tight loop of its own.
func (s *Scan) probeNearest(sel batch.Mask) (rest, refused batch.Mask) {
	defer s.visit.Release(s.visit.Mark())
	it, from := *s.newCandidates(), s.Origin
	rest = s.probeAll(sel, func(b *bucket, probes spatial.Probes, rows []uint8) {
		b.Nearests(rows, &probes, &s.sifter, spatial.Nearest{ID: it.IDs, X: it.X, Y: it.Y})
	})
	probed := sel.AndNot(rest)
	found := probed.AndNot(batch.Is(probed, it.IDs, 0))
	kept := s.passWhere(found)
	if s.NeedsSight {
		kept = s.sensor.InSight(kept, &s.Origin, &s.it)
	}
	var list batch.List
	rows, first := found.Rows(&list), len(s.results)
	s.results = slices.Grow(s.results, len(rows))[:first+len(rows)]
	results := s.results[first:][:len(rows)]
	for n, i := range rows {
		hit := spatial.Hit{D2: fmath.Length2(it.X[i]-from.X[i], it.Y[i]-from.Y[i]), ID: it.IDs[i]}
		results[n], s.spans[i] = Result{hit.Key(), it.At(i)}, span{int32(first + n), int32(first + n + 1)}
	}
	s.Any.Add(kept)
	refused = found.AndNot(kept)
	return rest.Or(refused), refused
}

// probeSeveral is for a query in which nothing can refuse a point that the index gives.
func (s *Scan) probeSeveral(sel batch.Mask) (rest batch.Mask) {
	return s.probeAll(sel, func(b *bucket, probes spatial.Probes, rows []uint8) {
		probe := probes.Probe
		for _, i := range rows {
			probes.Load(i, &probe)
			s.hits = b.Closest(s.hits[:0], s.Limit, &probe, &s.sifter)
			first := len(s.results)
			for _, hit := range s.hits {
				s.results = append(s.results, resultOf(hit))
			}
			s.close(i, first)
		}
	})
}

// probedAtOnce is how many rows are probed between two requests for the next batch's memory.
const probedAtOnce = 32

// probeAll hands over the rows that share a range and a radius and have one bucket of one size to search, a few at a time. It selects the others.
func (s *Scan) probeAll(sel batch.Mask, probe func(*bucket, spatial.Probes, []uint8)) (rest batch.Mask) {
	v, ix := s.visit, s.index
	defer v.Release(v.Mark())
	rest = sel
	radius, uniform, teams := s.Radii[sel.First()], v.NewFloats(), v.ReadWords(program.Team)
	batch.Splat(sel, uniform, radius)
	sel = batch.Equal(sel, s.Radii, uniform)
	own := s.own[sel.First()]
	if s.own != &state.NoFloats {
		batch.Splat(sel, uniform, own)
		sel = batch.Equal(sel, s.own, uniform)
	}
	if s.Relation != defs.Anyone {
		sel = v.NonZero(sel, program.Team)
	}
	probes := spatial.Probes{Probe: spatial.Probe{InCone: s.IsCone, Cone: s.Cone},
		X: s.Origin.X, Y: s.Origin.Y, FaceX: v.ReadFloats(program.FaceX), FaceY: v.ReadFloats(program.FaceY), Self: v.IDs(), Mark: teams,
		Apart: s.Relation == defs.Enemy && !ix.mixed}
	s.markTeams(&probes.Probe)
	for sel.Any() {
		team, members := uint32(0), sel
		if len(ix.buckets) > 1 {
			team, members = state.Peel(&sel, teams)
		}
		sel.Remove(members)
		if set, sizes := s.bucketsFor(team), s.sizes[bucketOf(team)%maxBuckets]; bits.OnesCount8(set) == 1 && !s.mustMeasure(sizes) {
			s.looker.set(radius, own+sizes.most)
			probes.Radius, probes.Reach2 = s.looker.radius, s.looker.reach2
			for rows := members.Rows(&s.probed); len(rows) > 0; rows = rows[min(probedAtOnce, len(rows)):] {
				v.Ahead.Fetch()
				probe(&ix.buckets[bits.TrailingZeros8(set)], probes, rows[:min(probedAtOnce, len(rows))])
			}
			rest.Remove(members)
		}
	}
	return rest
}
