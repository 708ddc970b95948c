package nav

import (
	"math"

	"github.com/throng/throng/grid"
)

// Obstacle is why a walker has no path to a place.
type Obstacle uint8

// The obstacles.
const (
	// Walls stands for all that is not below.
	Walls Obstacle = iota
	// ShutEnd is a place on ground that is shut to the walker, and ShutGround one that such ground cuts off.
	ShutEnd
	ShutGround
	// OthersLink is a place that links would lead to, if the walker had their tags.
	OthersLink
	// NoLink is a place on another floor.
	NoLink
)

// Obstacle takes no search.
func (t Travel) Obstacle(from, to grid.Point) Obstacle {
	anyone := Travel{t.Terrain, t.Scratch, Pass{Kinds: math.MaxUint64}}
	switch from = t.Footing(from); {
	case !t.walls.OnFloor(to):
		return Walls
	case !t.flies && t.wading(to):
		return ShutEnd
	case !t.Reachable(from, t.NearestFit(to)) && anyone.Reachable(from, t.NearestFit(to)):
		return OthersLink
	case !t.walls.Floors().Same(from, to):
		return NoLink
	case !t.flies && t.walls.Connected(from, to) && !t.base.Connected(from, to):
		return ShutGround
	}
	return Walls
}
