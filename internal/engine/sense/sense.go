// Package sense is how agents find out about each other: by scans, by sight and by stimuli.
//
// A [World] holds the spatial indexes (index.go) and the stimuli of the tick (stimuli.go). Each goroutine goes in
// through its own [Sensor], which measures distances and sight (measure.go), runs scans (scan.go) and fetches the
// stimuli of its batch (inbox.go). What a scan lets through is decided in scan_filter.go.
package sense

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/spatial"
)

// World is what the senses keep of a world. All of it is worked out from the tables, so none is saved or hashed.
type World struct {
	Stimuli Stimuli

	state   *state.World
	indexes []*Index
	holders tagHolders
	// These are kept only on a map with several floors.
	occupants occupants
	passages  passages
}

// NewWorld makes the senses of a world.
func NewWorld(w *state.World) *World { return &World{state: w} }

// Sensor senses for the batch that one goroutine is visiting.
type Sensor struct {
	// Inbox has the batch's stimuli, once they have been fetched.
	Inbox Inbox

	visit *state.Visit
	world *World
	// These are scratch for Fetch and Around.
	hits []spatial.Hit
	keys []uint64

	floorSearch floorSearch
}

// NewSensor makes a sensor that follows a visit from batch to batch.
func (w *World) NewSensor(visit *state.Visit) Sensor { return Sensor{visit: visit, world: w} }

// Around lists the actors of an index whose centres are within a radius of a place on its floor, for an actor that asks. The
// index must not be split by team. The list is good until the next call.
func (s *Sensor) Around(key *program.IndexKey, at grid.Point, radius float32, asker ecs.Entity) []spatial.Hit {
	s.hits = s.world.Index(key).on(s.visit.W.Floors.Of(at)).buckets[0].Collect(s.hits[:0], at.X, at.Y, radius, fmath.Reach2(radius), uint32(asker))
	return s.hits
}
