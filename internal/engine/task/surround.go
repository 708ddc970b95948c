package task

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/eval"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// surround spreads the bodies that walk to a building along its sides. Without it, the second to come
// would arrive by touching the first, out of reach of the wall.
type surround struct {
	everyone *program.IndexKey
	// widest is the largest radius in the config.
	widest float32
}

// surround is nil for a config that has no buildings, or no bodies.
func (b *Builder) surround() *surround {
	var widest float32
	buildings := false
	for _, a := range b.Config.Archetypes {
		widest, buildings = max(widest, a.Radius), buildings || a.Footprint != nil
	}
	if widest == 0 || !buildings {
		return nil
	}
	s := &surround{b.IndexFor(defs.TagQuery{}, false), widest}
	b.Needs.Indexes = append(b.Needs.Indexes, s.everyone)
	return s
}

var neighboursKey eval.ScratchKey

// taken reports whether another body leaves a row no room at a place.
func (s *surround) taken(c *eval.Context, r state.Row, at grid.Point) bool {
	hits, own := eval.ScratchOf[[]spatial.Hit](c, &neighboursKey), r.Radius()
	reach := own + s.widest
	*hits = c.W.Index(s.everyone).Buckets[0].Collect((*hits)[:0], at.X, at.Y, reach, fmath.Reach2(reach), uint32(r.ID()))
	for _, hit := range *hits {
		other, _ := c.W.Find(ecs.Entity(hit.ID))
		if radius := other.Radius(); other != r && radius > 0 && fmath.Sqrt(hit.D2) < own+radius && inTheWay(c, other) {
			return true
		}
	}
	return false
}

// lookAhead is how near to its aim, in its own radii, a body looks for another because that one is taken.
const lookAhead = 10

// aim is sideOf for a body, which turns to the nearest free doorstep. Only if there is none does it arrive
// by joining those who stand there.
func (s *surround) aim(c *eval.Context, building *eval.Ref, i uint8, tolerance float32) grid.Point {
	r, tiles, trip := c.Row(i), c.Extent(building, i).Plot(), approach(c, i, tolerance)
	trip.Taken = func(at grid.Point) bool { return s.taken(c, r, at) }
	aim := tiles.Aim(trip)
	near := fmath.Distance(trip.At.X, trip.At.Y, aim.X, aim.Y) <= tolerance+float32(lookAhead*r.Radius())
	if !r.Flag(program.Joined) && !(near && inReview(c, batch.One(i)).Any() && trip.Taken(aim)) {
		return aim
	}
	vacancy, found := tiles.Vacancy(trip, &c.Nav)
	if !found {
		return aim
	}
	c.Flags(program.Joined).Clear(i)
	if vacancy != trip.Destination {
		clearFlags(c, batch.One(i), state.WayFlags[:])
	}
	return vacancy
}
