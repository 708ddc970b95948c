package throng

import (
	"errors"
	"fmt"
	"math"

	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/space/units"
)

// Floor is one floor of an engine's map. It has the calls that take points or tiles, which are then on that floor.
// It is a small value, and stays good across reloads and restores.
//
// A [Point] is always within a floor, and all floors have the same Origin and TileSize. The engine's own calls of the same
// names are for a map with one floor. On a map with several they do not guess: they treat a place that comes with
// no floor as they treat one that is not finite. So does a Floor that the map lacks.
type Floor struct {
	e *Engine
	n int
}

// Place is a point with its floor, for the lists and the links that span floors.
type Place struct {
	At    Point
	Floor int
}

// ErrWhichFloor is the error of a call that is given a place without its floor, on a map that has several.
var ErrWhichFloor = errors.New("throng: the map has several floors, so say which one the place is on, as with Engine.Floor")

// Floors is the number of floors of the map, which are numbered from 0.
func (e *Engine) Floors() int { return e.sim.World.Floors.Count() }

// Floor is the floor of a number.
func (e *Engine) Floor(n int) Floor { return Floor{e, n} }

// FloorOf is the number of the floor that an actor is on, or -1 if there is no such actor.
func (e *Engine) FloorOf(a Actor) int {
	if r, ok := e.sim.World.Find(a); ok {
		return e.sim.World.Floors.Of(r.Position())
	}
	return -1
}

// FloorsOf fills floors with the FloorOf of each actor.
func (e *Engine) FloorsOf(actors []Actor, floors []int) {
	mustPair("FloorsOf", len(actors), len(floors))
	for n, a := range actors {
		floors[n] = e.FloorOf(a)
	}
}

// Floor is the number of the floor that the agent is on.
func (a Agent) Floor() int { return a.units().FloorOf(a.row().Position()) }

// unsaid is the number of the floor of a call that names none, where it would have to.
const unsaid = math.MinInt

// only is the floor of a call that names none.
func (e *Engine) only() Floor {
	if e.units().Floors() != nil {
		return Floor{e, unsaid}
	}
	return Floor{e, 0}
}

// units put places on the floor, if the map has it.
func (f Floor) units() (units.Units, bool) { return f.e.units().On(f.n) }

// missing is the error for a floor that has no units.
func (f Floor) missing() error {
	if f.n == unsaid {
		return ErrWhichFloor
	}
	return errors.New("throng: " + resolve.NoFloor(f.n, f.e.Floors()))
}

// placeIn is the point of the plane for a place, unless the map lacks its floor.
func (e *Engine) placeIn(p Place) (Point, bool) {
	u, ok := e.Floor(p.Floor).units()
	return u.PlaceIn(p.At), ok
}

func (e *Engine) placeOut(p Point) Place { return Place{e.units().PlaceOut(p), e.units().FloorOf(p)} }

// describePlace names the floor only on a map that has several.
func (e *Engine) describePlace(p Place) string {
	if e.Floors() == 1 && p.Floor == 0 {
		return fmt.Sprintf("(%v, %v)", p.At.X, p.At.Y)
	}
	return fmt.Sprintf("(%v, %v) on floor %d", p.At.X, p.At.Y, p.Floor)
}

// suits refuses a map with some number of floors, if a config or the options do not suit it.
func (e *Engine) suits(config *resolve.Resolved, floors int, withScene bool) error {
	if floors > 1 && e.options.Sight != nil {
		return fmt.Errorf("the map has %d floors, and Options.Sight is not told which it is asked about: set SightOn instead", floors)
	}
	return config.CheckFloors(floors, withScene)
}
