package move

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/batch"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/plot"
)

// Surround spreads the bodies that walk to a building along its sides. Without it, the second to come
// would arrive by touching the first, out of reach of the wall.
type Surround struct {
	everyone *program.IndexKey
	// widest is the largest radius in the config.
	widest float32
}

// NewSurround asks for the index that it needs. It is nil for a config that has no buildings, or no bodies.
func NewSurround(p *program.Program, needs *program.Needs) *Surround {
	var widest float32
	buildings := false
	for _, a := range p.Config.Archetypes {
		widest, buildings = max(widest, a.Radius), buildings || a.Footprint != nil
	}
	if widest == 0 || !buildings {
		return nil
	}
	s := &Surround{p.IndexFor(defs.TagQuery{}, false), widest}
	needs.Indexes = append(needs.Indexes, s.everyone)
	return s
}

// taken reports whether another body leaves a row no room at a place.
func (m *Mover) taken(s *Surround, r state.Row, at grid.Point) bool {
	own := r.Radius()
	for _, hit := range m.sensor.Around(s.everyone, at, own+s.widest, r.ID()) {
		other, _ := m.visit.W.Find(ecs.Entity(hit.ID))
		if radius := other.Radius(); other != r && radius > 0 && fmath.Sqrt(hit.D2) < own+radius && m.collidesWith(other) {
			return true
		}
	}
	return false
}

// lookAhead is how near to its doorstep, in its own radii, a body looks for another because that one is taken.
const lookAhead = 10

// freeDoorstep is the aim of a body, which turns to the nearest doorstep that is free. Only if there is none does it arrive
// by joining those who stand there.
func (m *Mover) freeDoorstep(s *Surround, i uint8, tiles plot.Plot, trip plot.Approach) grid.Point {
	r := m.visit.Row(i)
	trip.Taken = func(at grid.Point) bool { return m.taken(s, r, at) }
	aim := tiles.Aim(trip)
	near := fmath.Distance(trip.At.X, trip.At.Y, aim.X, aim.Y) <= trip.Tolerance+float32(lookAhead*r.Radius())
	if !r.Flag(program.Joined) && !(near && m.inReview(batch.One(i)).Any() && trip.Taken(aim)) {
		return aim
	}
	vacancy, found := tiles.Vacancy(trip)
	if !found {
		return aim
	}
	m.visit.Flags(program.Joined).Clear(i)
	if vacancy != trip.Destination {
		m.forgetPaths(batch.One(i))
	}
	return vacancy
}
