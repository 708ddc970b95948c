package sense

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/space/spatial"
)

// A scan filters in this order, cheapest first:
//
//  1. Tags: the index holds only the actors that have them, and are on the floor that the row looks from.
//  2. Relation: a row searches only the buckets that can hold such actors.
//  3. Range and cone: by package spatial, or in scan_edges.go where buildings or bodies of several sizes take part.
//  4. What allows tests: the asker itself, teams that share a bucket, claims, and being ignored.
//  5. Through the Judge: the query's `reachable` and `where`, and then whatever would refuse the candidate as a goal.
//  6. Sight.

// bucketsInRelation gives, for the agents of each bucket, the set of buckets that can hold actors in the
// query's relation to them.
func (s *Scan) bucketsInRelation() (sets [maxBuckets]uint8) {
	ix, stances := s.index, &s.visit.W.Stances
	var filled uint8
	for n := range ix.buckets {
		if ix.buckets[n].Len()+ix.buckets[n].buildings.Len() > 0 {
			filled |= 1 << n
		}
	}
	for own := range sets {
		sets[own] = filled
		switch {
		case ix.merged:
		case s.Relation == defs.Neutral || s.Relation != defs.Anyone && stances.Any():
			sets[own] &= s.bucketsByStance(uint32(own))
		case s.Relation == defs.Ally:
			sets[own] &= 1 << own
		case s.Relation == defs.Enemy && ix.mixed:
			sets[own] &^= 1
		case s.Relation == defs.Enemy:
			sets[own] &^= 1 | 1<<own
		}
	}
	return sets
}

func (s *Scan) bucketsByStance(own uint32) (set uint8) {
	for other := uint32(1); int(other) < len(s.index.buckets); other++ {
		if s.index.mixed || s.visit.W.Stances.Related(s.Relation, own, other) {
			set |= 1 << other
		}
	}
	return set
}

// markTeams has a probe of a merged index test the team, as far as it can.
func (s *Scan) markTeams(p *spatial.Probe) {
	if s.index.merged {
		p.SameMark = s.Relation == defs.Ally
		p.ByMark = !p.SameMark || !s.visit.W.Stances.Any()
	}
}

// inCone reports whether a point that is in the looker's range is in its cone too, if it has one.
func (s *Scan) inCone(h spatial.Hit) bool {
	l := &s.looker
	return !s.IsCone || fmath.InCone(l.face.X, l.face.Y, h.X-l.at.X, h.Y-l.at.Y, s.Cone)
}

// allows applies the filters that need the actor's row, or the looker's. The fast passes call it only if needsAllows
// says so, so a new filter goes in both.
func (s *Scan) allows(actor ecs.Entity) bool {
	l, w := &s.looker, s.visit.W
	if actor == l.self {
		return false
	}
	if s.index.mixed || s.Unclaimed {
		row, _ := w.Find(actor)
		if !w.Stances.Related(s.Relation, l.team, row.Word(program.Team)) ||
			s.Unclaimed && !row.Claimable() && !l.row.Holds(actor) {
			return false
		}
	}
	return !s.ignoring || !l.row.Ignores(actor, s.Reason)
}

// needsAllows reports whether allows can refuse a point that has passed a probe.
func (s *Scan) needsAllows() bool {
	ix := s.index
	return s.Unclaimed || s.ignoring || ix.mixed && (!ix.merged || s.Relation != defs.Enemy || s.visit.W.Stances.Any())
}

// passWhere selects the rows whose candidate passes the query's `where`.
func (s *Scan) passWhere(sel batch.Mask) batch.Mask {
	if !s.HasWhere || sel.Empty() {
		return sel
	}
	s.it.OK = sel
	return s.Judge.Where(&s.it)
}

// sees reports whether a candidate is in sight of where a row looks from, or need not be.
func (s *Scan) sees(i uint8, candidate Result) bool {
	switch w, from := s.visit.W, s.Origin.Actor(i); {
	case !s.NeedsSight:
		return true
	case s.byEdge.Has(i):
		return inSight(w, from, s.Origin.At(i), candidate.Actor(), candidate.At)
	default:
		return visible(w, from, s.Origin.At(i), candidate.Actor(), candidate.At)
	}
}
