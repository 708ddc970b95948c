package sense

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

// Query is the part of a query that is the same for every row.
type Query struct {
	defs.Filter
	Index *program.IndexKey
	// IsCone is clear for a sphere. Angle is half of a cone, in degrees, and Cone its fmath.ConeLimit.
	IsCone      bool
	Angle, Cone float32
	// Strength is the stat that StrengthStat names, or nil.
	Strength *program.Stat
	// Reason, if not 0, leaves out the actors that the agent is ignoring for it. Those that it passes over for it
	// do not count toward the limit.
	Reason uint32
	// HasWhere is set if the Judge has a condition for candidates, and NeedsSight if they must be in sight.
	HasWhere, NeedsSight bool
	// IsArea is set for the query of an area effect. It examines every actor of a crowded cell, and not a sample of
	// them, and its cone takes in whatever reaches into it.
	IsArea bool
}

// StrengthOf is the magnitude of a goal about an actor that the query found.
func (q *Query) StrengthOf(w *state.World, actor ecs.Entity) float32 {
	if q.Strength == nil {
		return 1
	}
	row, _ := w.Find(actor)
	return row.Float(q.Strength.Value)
}

// Judge runs the expressions of a query on one candidate for each row in candidates.OK.
type Judge interface {
	// Where selects the rows whose candidate passes. It is asked only of a query that HasWhere.
	Where(candidates *state.Ref) batch.Mask
	// Score writes their scores. It is asked only of a query that has a Score.
	Score(candidates *state.Ref, into *batch.Floats)
}

// Scan is one run of a query over a batch. Its owner fills in the fields above Found, and calls [Sensor.Scan].
// A judge may run other scans meanwhile, each in a Scan of its own.
type Scan struct {
	*Query
	Judge Judge
	// Origin is the site that each row looks from, and selects the rows that look.
	Origin state.Ref
	Radii  *batch.Floats
	// Facers are the actors whose facing a cone takes.
	Facers *batch.Words
	// Limit is the most results for a row.
	Limit int

	Found

	sensor *Sensor
	visit  *state.Visit
	index  *Index
	// searched gives, for the rows of each bucket's teams, the set of buckets to search.
	searched [maxBuckets]uint8
	// sizes bounds the radii in each of those sets, and own has the radius of what each row looks from.
	sizes [maxBuckets]sizes
	own   *batch.Floats
	// ignoring is set if some rows may be ignoring actors.
	ignoring bool
	// byEdge selects the rows that measure to the edges of buildings.
	byEdge batch.Mask
	// looker is the row that is being worked on alone.
	looker looker

	// The rest is scratch. pending has each row's part of candidates.
	candidates []Result
	pending    [batch.Size]span
	it         state.Ref
	hits       []spatial.Hit
	measured   []measuredHit
	seekers    [batch.Size]seeker
	sifter     spatial.Sifter
	probed     batch.List
}

// Found is the results of a scan, best first for each row.
type Found struct {
	// Any selects the rows that found something; the others' spans mean nothing.
	Any     batch.Mask
	results []Result
	spans   [batch.Size]span
}

type span struct{ first, end int32 }

// Of is the results of a row that is in Any.
func (f *Found) Of(i uint8) []Result { return f.results[f.spans[i].first:f.spans[i].end] }

// close gives a row the results from first on.
func (f *Found) close(i uint8, first int) {
	if len(f.results) > first {
		f.spans[i] = span{int32(first), int32(len(f.results))}
		f.Any.Set(i)
	}
}

// Result is an actor that a scan found.
type Result struct {
	// key orders results: a rank above the actor's number, so that a tie goes to the first spawned.
	key uint64
	At  grid.Point
}

// Actor is who was found.
func (r Result) Actor() ecs.Entity { return ecs.Entity(r.key) }

func resultOf(h spatial.Hit) Result { return Result{h.Key(), grid.Point{X: h.X, Y: h.Y}} }

// Scan finds the results of a scan.
func (s *Sensor) Scan(scan *Scan) {
	scan.start(s)
	if ix := s.world.Index(scan.Index); ix.floors == nil {
		scan.search(ix, scan.Origin.OK)
	} else {
		scan.searchFloors(ix)
	}
}

// search gives some rows their results from one index.
func (s *Scan) search(ix *Index, sel batch.Mask) {
	s.open(ix, sel)
	hindered, most := s.hindered(sel)
	s.find(sel.AndNot(hindered))
	if hindered.Any() {
		s.findPastUnreached(hindered, most)
	}
}

// find gives some rows their results. Collecting all that is in range serves any query. Two quicker passes come
// before it, and give the same results for the rows that they settle: each hands the rest on.
func (s *Scan) find(sel batch.Mask) {
	rest := sel.AndNot(s.byEdge)
	if s.wantsNearestFew() {
		rest = s.seek(s.probe(rest))
	}
	// Most rows have found nearer actors than any building, and keep those.
	if s.visit.W.HasBuildings {
		s.Any.Remove(rest)
		among := s.amongBuildings(sel.AndNot(s.byEdge))
		s.byEdge.Add(among)
		s.Any.Remove(among)
	}
	s.collect(rest.Or(sel.And(s.byEdge)))
}

func (s *Scan) start(sensor *Sensor) {
	s.sensor, s.visit = sensor, sensor.visit
	s.Any, s.results, s.candidates = batch.Mask{}, s.results[:0], s.candidates[:0]
	s.own, _ = sensor.radiiOf(s.Origin.OK, &s.Origin)
	s.ignoring = s.Reason != 0 && s.visit.Table.HasWords(program.Ignored)
}

func (s *Scan) open(ix *Index, sel batch.Mask) {
	s.index = ix
	s.searched = s.bucketsInRelation()
	s.sizes = [maxBuckets]sizes{}
	if s.visit.W.Widest > 0 {
		s.findSizes()
	}
	s.byEdge = batch.Mask{}
	if s.visit.W.HasBuildings {
		s.byEdge = s.sensor.Buildings(sel, &s.Origin)
	}
}

// maxSought is the most results that are worth taking nearest first.
const maxSought = 16

func (s *Scan) wantsNearestFew() bool {
	return s.Score == nil && s.SortBy == defs.Nearest && s.Limit <= maxSought && !(s.IsArea && s.index.crowded())
}

// looker is one row's part in a scan.
type looker struct {
	row      state.Row
	self     ecs.Entity
	team     uint32
	at, face grid.Point
	// own is the radius of what it looks from, and sizes bounds those of what it may find.
	own   float32
	sizes sizes
	reach
}

// reach is a range as distances between centres: radius is the furthest at which a centre can be in range, and
// reach2 its fmath.Reach2. They were worked out for a gap and a sum of radii.
type reach struct{ gap, radii, radius, reach2 float32 }

func (r *reach) set(gap, radii float32) {
	if gap == r.gap && radii == r.radii {
		return
	}
	*r = reach{gap, radii, gap, -1}
	if gap >= 0 {
		r.radius = fmath.Outreach(gap, radii)
		r.reach2 = fmath.Reach2(r.radius)
	}
}

// lookFrom points the looker at a row, and reports whether that can find anything.
func (s *Scan) lookFrom(i uint8) bool {
	l, v := &s.looker, s.visit
	l.row, l.self, l.team, l.at = v.Row(i), v.ID(i), v.ReadWords(program.Team)[i], s.Origin.At(i)
	l.own, l.sizes = s.own[i], s.sizes[bucketOf(l.team)%maxBuckets]
	l.set(s.Radii[i], l.own+l.sizes.most)
	if s.IsCone {
		facer, exists := l.row, true
		if actor := ecs.Entity(s.Facers[i]); actor != l.self {
			facer, exists = v.W.Find(actor)
		}
		if !exists {
			return false
		}
		l.face = facer.Point(program.FaceX)
	}
	return l.radius >= 0 && (l.team != 0 || s.Relation == defs.Anyone)
}

// bucketsFor is the set of buckets that the members of a team search.
func (s *Scan) bucketsFor(team uint32) uint8 { return s.searched[bucketOf(team)%maxBuckets] }

// newCandidates takes registers for one candidate a row.
func (s *Scan) newCandidates() *state.Ref {
	s.it = state.Ref{IDs: s.visit.NewWords(), X: s.visit.NewFloats(), Y: s.visit.NewFloats()}
	return &s.it
}

func setCandidate(it *state.Ref, i uint8, r Result) {
	it.IDs[i], it.X[i], it.Y[i] = uint32(r.key), r.At.X, r.At.Y
}
