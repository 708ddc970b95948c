package nav

import (
	"iter"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// Path is all that a walker keeps about how it gets to its destination. The zero Path has not been chosen.
type Path struct {
	State State
	// Waypoint is where the walker heads first, in a state that has one.
	Waypoint grid.Point
	// Destination is the one that the path was chosen for.
	Destination grid.Point
	// List holds a corridor, or the host's waypoints, last first and in two words each.
	List *[]uint32

	// Wants says whether the walker wants a corridor to End, as it has since the tick Asked. It may walk on meanwhile.
	Wants Want
	End   tiles.Tile
	Asked uint32
}

// State is where a walker is on its path.
type State uint8

// A state's number is made of these bits, so that a batch can keep each bit as a column and select walkers by masks.
const (
	chosenBit State = 1 << iota
	waypointBit
	corridorBit
	hostPathBit
	waitingBit

	// StateBits is how many there are.
	StateBits = iota
)

// The states. In the first five the walker knows what to do on this tick. In the others, Update finds that out.
const (
	// Straight heads for the destination.
	Straight = chosenBit
	// Detour heads for a waypoint, and chooses again there.
	Detour = chosenBit | waypointBit
	// OnCorridor and OnHostPath head for a waypoint, and have more in the list.
	OnCorridor = Detour | corridorBit
	OnHostPath = Detour | hostPathBit
	// Waiting stands until the queue or the host answers.
	Waiting = chosenBit | waitingBit

	// Unchosen has no path.
	Unchosen State = 0
	// NewCorridor and NewHostPath have just been answered.
	NewCorridor = corridorBit
	NewHostPath = hostPathBit
	// These have reached the waypoint of a Detour, of OnCorridor and of OnHostPath, and could not go on within that step.
	PastDetour       = waypointBit
	PastCorner       = waypointBit | corridorBit
	PastHostWaypoint = waypointBit | hostPathBit
)

// Chosen reports whether the walker knows what to do on this tick.
func (s State) Chosen() bool { return s&chosenBit != 0 }

// HasWaypoint reports whether Path.Waypoint means anything.
func (s State) HasWaypoint() bool { return s&waypointBit != 0 }

// HasCorridor reports whether Path.List holds a corridor.
func (s State) HasCorridor() bool { return s&corridorBit != 0 }

// HasHostPath reports whether Path.List holds the host's waypoints.
func (s State) HasHostPath() bool { return s&hostPathBit != 0 }

// past is the state of a walker that has reached its aim.
func (s State) past() State { return s &^ chosenBit }

// Want is what a walker asks of the queue. Like a State, it is kept a bit to a column.
type Want uint8

// The wants. Every corridor is first tried as a short one.
const (
	NoCorridor    Want = 0b00
	ShortCorridor Want = 0b01
	LongCorridor  Want = 0b11
)

// Forget drops the path.
func (p *Path) Forget() { p.State, p.Wants = Unchosen, NoCorridor }

// Waypoints yields the places that the path leads by, as far as they have been chosen.
func (p *Path) Waypoints(t *Terrain) iter.Seq[grid.Point] {
	return func(yield func(grid.Point) bool) {
		if p.State.Chosen() && p.State.HasWaypoint() && !yield(p.Waypoint) {
			return
		}
		for n := 0; p.State.HasHostPath() && n < len(*p.List)/2; n++ {
			if !yield(p.hostWaypoint(n)) {
				return
			}
		}
		for n := 0; p.State.HasCorridor() && n < corridor(*p.List).len(); n++ {
			if !yield(t.centre(corridor(*p.List).ahead(n))) {
				return
			}
		}
	}
}

// AppendWaypoints appends the Waypoints. A loop over them allocates in a package that cannot inline it.
func (p *Path) AppendWaypoints(points []grid.Point, t *Terrain) []grid.Point {
	for waypoint := range p.Waypoints(t) {
		points = append(points, waypoint)
	}
	return points
}
