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

// Sweep finds what the rows of a batch touch along their stretches, of the actors that have a query's tags and relation.
// Meanwhile each of those makes its last step again, so that two cannot pass through each other between ticks.
type Sweep struct {
	sensor *Sensor
	query  *Query
	index  *Index
	// followed is the longest step that another actor is taken back along, and strayed the furthest that this takes any.
	followed, strayed float32

	// These are of the row whose turn it is.
	Stretch
	row    state.Row
	team   uint32
	radius float32
}

// NewSweep makes a sweep for the batch that is being visited.
func (s *Sensor) NewSweep(q *Query) Sweep {
	w := s.visit.W
	sw := Sweep{sensor: s, query: q, index: s.world.Index(q.Index), followed: fmath.Div(fastestFollowed, w.Program.Rate)}
	sw.strayed = min(sw.followed, w.LongestStep)
	if q.Index.Markers && slices.ContainsFunc(w.Tables, func(t *state.Table) bool { return t.Shot }) {
		// It may find shots, whose steps the world leaves out of its longest.
		sw.strayed = sw.followed
	}
	return sw
}

// Append appends the actors that a row touches along a stretch, in order.
func (sw *Sweep) Append(dst []Contact, i uint8, line Stretch) []Contact {
	ix, first := sw.index.on(sw.sensor.visit.W.Floors.Of(sw.sensor.visit.Row(i).Position())), len(dst)
	sw.Stretch, sw.row = line, sw.sensor.visit.Row(i)
	sw.team, sw.radius = sw.row.Word(program.Team), sw.row.Radius()
	for n := range ix.buckets {
		b := &ix.buckets[n]
		if ix.key.ByTeam && !ix.mixed && !sw.row.Table.W.Stances.Related(sw.query.Relation, sw.team, uint32(n)) {
			continue
		}
		dst = sw.search(dst, &b.Index, max(sw.radius+b.sizes.most, leastReach)+sw.strayed)
		if b.buildings.Len() > 0 {
			dst = sw.search(dst, &b.buildings, fmath.Mul(sw.wallReach(), 2)+b.overhang)
		}
	}
	if len(dst)-first < 2 {
		return dst
	}
	slices.SortFunc(dst[first:], func(a, b Contact) int { return cmp.Or(cmp.Compare(a.Share, b.Share), cmp.Compare(a.Actor, b.Actor)) })
	// Two pieces may find the same actor.
	return dst[:first+len(slices.Compact(dst[first:]))]
}

// search tests the points that are within a margin of the line.
func (sw *Sweep) search(dst []Contact, ix *spatial.Index, margin float32) []Contact {
	s, length := sw.sensor, fmath.Min(fmath.Sqrt(fmath.Length2(sw.By.X, sw.By.Y)), 2*grid.MaxSide)
	pieces := float32(int(length/pieceLength) + 1)
	radius := length/(pieces+pieces) + margin + state.Edge
	for n := float32(0.5); n < pieces; n++ {
		middle := Along(sw.From, sw.By, n/pieces)
		s.hits = ix.CollectAll(s.hits[:0], middle.X, middle.Y, radius, float32(radius*radius))
		for _, h := range s.hits {
			other, _ := s.visit.W.Find(ecs.Entity(h.ID))
			if !sw.allows(other, ecs.Entity(h.ID)) {
				continue
			}
			at := grid.Point{X: h.X, Y: h.Y}
			if share, touches := sw.touch(other, at); touches {
				dst = append(dst, Contact{share, ecs.Entity(h.ID), at})
			}
		}
	}
	return dst
}

// wallReach is how near to a building the row hits it. That is before its walls stop the row.
func (sw *Sweep) wallReach() float32 {
	return max(sw.radius, sw.row.Physical().Clearance()) + leastReach
}

func (sw *Sweep) touch(other state.Row, at grid.Point) (share float32, touches bool) {
	core, by, reach := PointExtent(at), sw.By, max(sw.radius+other.Radius(), leastReach)
	if other.Table.IsBuilding() {
		core, reach = ExtentOf(other), sw.wallReach()
	} else if step := other.Displacement(); step != (grid.Point{}) {
		step.X, step.Y, _ = fmath.Steer(0, 0, step.X, step.Y, sw.followed)
		core, by = PointExtent(Along(core.Min, step, -1)), Along(by, step, -sw.Time)
	}
	share, touches = core.Touch(sw.From, by, reach)
	// A body does not hit one that it is leaving behind. A shot hits whatever it starts in.
	return share, touches && (share > 0 || sw.radius == 0 || core.Nears(sw.From, sw.By))
}

func (sw *Sweep) allows(other state.Row, actor ecs.Entity) bool {
	r := sw.row
	if other == r || other.IsOpenDoor() || uint32(actor) == r.Word(program.Spawner) || other.Word(program.Carrier) == uint32(r.ID()) {
		return false
	}
	return r.Table.W.Stances.Related(sw.query.Relation, sw.team, other.Word(program.Team)) &&
		(!sw.query.Unclaimed || other.Claimable() || r.Holds(actor))
}
