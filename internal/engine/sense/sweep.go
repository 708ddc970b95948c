package sense

import (
	"cmp"
	"slices"

	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

const (
	// leastReach is how near a line must pass to hit something that has no size.
	leastReach = 1.0 / 16
	// fastestFollowed is the speed, in tiles per second, up to which a sweep follows an actor along its whole last step.
	fastestFollowed = 16
	// pieceLength is the most of a line that one search of an index covers.
	pieceLength = 8
)

// Stretch is the part of a straight move that a row covers on one tick.
type Stretch struct {
	From, By grid.Point
	// Time is the share of the tick that it takes. That is below 1 if something ends the move.
	Time float32
}

// Contact is an actor that a stretch touches, and the share of the stretch that comes before that.
type Contact struct {
	Share float32
	Actor ecs.Entity
	At    grid.Point
}

// Sweep appends the actors that a row touches along a stretch, in order, of those that have a query's tags and relation.
// Meanwhile each of them makes its last step again, so that two cannot pass through each other between ticks.
func (s *Sensor) Sweep(dst []Contact, q *Query, i uint8, line Stretch) []Contact {
	r, ix, first := s.visit.Row(i), s.world.Index(q.Index).on(s.visit.W.Floors.Of(s.visit.Row(i).Position())), len(dst)
	w := r.Table.W
	sw := sweep{Stretch: line, query: q, row: r, team: r.Word(program.Team), radius: r.Radius(), followed: fmath.Div(fastestFollowed, w.Program.Rate)}
	for n := range ix.buckets {
		b := &ix.buckets[n]
		if ix.key.ByTeam && !ix.mixed && !w.Stances.Related(q.Relation, sw.team, uint32(n)) {
			continue
		}
		dst = s.sweepIndex(dst, &sw, &b.Index, sw.radius+b.sizes.most+leastReach+sw.followed)
		if b.buildings.Len() > 0 {
			dst = s.sweepIndex(dst, &sw, &b.buildings, fmath.Mul(sw.wallReach(), 2)+b.overhang)
		}
	}
	if len(dst)-first < 2 {
		return dst
	}
	slices.SortFunc(dst[first:], func(a, b Contact) int { return cmp.Or(cmp.Compare(a.Share, b.Share), cmp.Compare(a.Actor, b.Actor)) })
	// Two pieces may find the same actor.
	return dst[:first+len(slices.Compact(dst[first:]))]
}

// sweep is one row's part in a Sweep.
type sweep struct {
	Stretch
	query *Query
	row   state.Row
	team  uint32
	// followed is the longest step that another actor is taken back along.
	radius, followed float32
}

// sweepIndex tests the points that are within a margin of the line.
func (s *Sensor) sweepIndex(dst []Contact, sw *sweep, ix *spatial.Index, margin float32) []Contact {
	length := fmath.Min(fmath.Distance(0, 0, sw.By.X, sw.By.Y), 2*grid.MaxSide)
	pieces := fmath.Floor(length/pieceLength) + 1
	radius := fmath.Div(length, fmath.Mul(pieces, 2)) + margin + state.Edge
	for n := float32(0.5); n < pieces; n++ {
		middle := Along(sw.From, sw.By, n/pieces)
		s.hits = ix.CollectAll(s.hits[:0], middle.X, middle.Y, radius, fmath.Mul(radius, radius))
		for _, h := range s.hits {
			other, _ := s.visit.W.Find(ecs.Entity(h.ID))
			if share, touches := sw.touch(other); touches && sw.allows(other) {
				dst = append(dst, Contact{share, ecs.Entity(h.ID), grid.Point{X: h.X, Y: h.Y}})
			}
		}
	}
	return dst
}

// wallReach is how near to a building the row hits it. That is before its walls stop the row.
func (sw *sweep) wallReach() float32 {
	return max(sw.radius, sw.row.Physical().Clearance()) + leastReach
}

func (sw *sweep) touch(other state.Row) (share float32, touches bool) {
	core, by, reach := ExtentOf(other), sw.By, max(sw.radius+other.Radius(), leastReach)
	if !core.IsPoint() {
		reach = sw.wallReach()
	} else if step := other.Displacement(); step != (grid.Point{}) {
		step.X, step.Y, _ = fmath.Steer(0, 0, step.X, step.Y, sw.followed)
		core, by = PointExtent(Along(core.Min, step, -1)), Along(by, step, -sw.Time)
	}
	share, touches = core.Touch(sw.From, by, reach)
	// A body does not hit one that it is leaving behind. A shot hits whatever it starts in.
	return share, touches && (share > 0 || sw.radius == 0 || core.Nears(sw.From, sw.By))
}

func (sw *sweep) allows(other state.Row) bool {
	r, actor := sw.row, other.ID()
	if other == r || other.IsOpenDoor() || uint32(actor) == r.Word(program.Spawner) || other.Word(program.Carrier) == uint32(r.ID()) {
		return false
	}
	return r.Table.W.Stances.Related(sw.query.Relation, sw.team, other.Word(program.Team)) &&
		(!sw.query.Unclaimed || other.Claimable() || r.Holds(actor))
}
