package throng

import (
	"fmt"
	"maps"
	"slices"
	"unsafe"

	"github.com/throng/throng/components"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/space/units"
)

// Everything below this package is in tiles, logs and tapes included. An exported call converts what it
// takes first of all, and what it gives last of all.

func (e *Engine) units() units.Units { return e.sim.World.Host.Units }

func (a Agent) units() units.Units { return a.call.C.W.Host.Units }

// TileAt is the column and the row of the tile that a place is in, for Tile and SetTile. Beyond the map it
// gives the tile just outside, and for NaN -1.
func (e *Engine) TileAt(p Point) (x, y int) { return e.only().TileAt(p) }

// TileAt is [Engine.TileAt] on the floor.
func (f Floor) TileAt(p Point) (x, y int) {
	width, height := f.Size()
	if width == 0 {
		return -1, -1
	}
	p = f.e.units().WithFloors(nil).PlaceIn(p)
	return tileIndex(p.X, width), tileIndex(p.Y, height)
}

func tileIndex(coordinate float32, size int) int {
	if !(coordinate >= 0) {
		return -1
	}
	return int(fmath.Min(coordinate, float32(size)))
}

// positionIn is PlaceIn for where an actor is put, on the floor that it is on. A game that writes back what Position gave it must
// not move the actor by the rounding, which would count as a teleport.
func (e *Engine) positionIn(a Actor, p Point) Point {
	u := e.units()
	if u.AreTiles() {
		return p
	}
	r, ok := e.sim.World.Find(a)
	switch {
	case !ok || notFinite(p):
		return p
	case u.PlaceOut(r.Position()) == p:
		return r.Position()
	case u.Floors() != nil:
		return e.sim.World.OnMap(u.Beside(r.Position()).PlaceIn(p))
	}
	return u.PlaceIn(p)
}

// positionsIn is positionIn for each actor. The result is good until the next call.
func (e *Engine) positionsIn(actors []Actor, places []Point) []Point {
	if e.units().AreTiles() {
		return places
	}
	e.converted = slices.Grow(e.converted[:0], len(places))
	for n, a := range actors {
		e.converted = append(e.converted, e.positionIn(a, places[n]))
	}
	return e.converted
}

// valueIn refuses a place whose floor the map lacks, or that does not say which of several it is on.
func valueIn(u units.Units, v Value) (_ Value, ok bool) {
	p, isPlace := v.Place()
	if !isPlace {
		return v, true
	}
	u, ok = u.On(v.Floor())
	return PlaceValue(u.PlaceIn(p)), ok && (u.Floors() == nil || v != PlaceValue(p))
}

func valueOut(u units.Units, v Value) Value {
	switch p, isPlace := v.Place(); {
	case !isPlace:
		return v
	case u.Floors() == nil:
		return PlaceValue(u.PlaceOut(p))
	default:
		return PlaceValue(u.PlaceOut(p)).On(u.FloorOf(p))
	}
}

func goalOut(u units.Units, g state.Goal) Goal {
	return components.NewGoal(g.Actor(), u.PlaceOut(g.At()), g.Magnitude(), g.Created(), g.Sensed()).On(u.FloorOf(g.At()))
}

// spawnIn converts the variables of a spec, and leaves the caller's map as it is.
func spawnIn(u units.Units, spec *Spawn) error {
	if len(spec.Vars) == 0 {
		return nil
	}
	vars := make(map[string]Value, len(spec.Vars))
	for _, name := range slices.Sorted(maps.Keys(spec.Vars)) {
		value, ok := valueIn(u, spec.Vars[name])
		if !ok {
			return fmt.Errorf("throng: the place of the variable %q must be On a floor from 0 to %d", name, u.Floors().Count()-1)
		}
		vars[name] = value
	}
	spec.Vars = vars
	return nil
}

// placeOut converts the place of an event that has one.
func (e *Event) placeOut(u units.Units) {
	e.At, e.Floor, e.logged.onFloor = u.PlaceOut(e.At), u.FloorOf(e.At), u.Floors() != nil
}

// sightInTiles is Options.Sight or SightOn as the engine asks it.
func sightInTiles(o *Options, u units.Units) func(from, to Point) bool {
	if sight := o.SightOn; sight != nil {
		return func(from, to Point) bool { return sight(u.FloorOf(from), u.PlaceOut(from), u.PlaceOut(to)) }
	}
	sight := o.Sight
	if sight == nil || u.AreTiles() {
		return sight
	}
	return func(from, to Point) bool { return sight(u.PlaceOut(from), u.PlaceOut(to)) }
}

// pathInTiles is Options.Path as the engine asks it. Its waypoints are good until the next call.
func pathInTiles(o *Options, u units.Units) func(actor Actor, from, to Point) ([]Point, bool) {
	path := o.Path
	if path == nil || u.AreTiles() {
		return path
	}
	var converted []Point
	return func(actor Actor, from, to Point) ([]Point, bool) {
		if !u.Floors().Same(from, to) {
			return BuiltInPath()
		}
		goal := u.PlaceOut(to)
		points, ok := path(actor, u.PlaceOut(from), goal)
		if unsafe.SliceData(points) == unsafe.SliceData(move.LeftToBuiltIn) {
			return points, ok
		}
		converted = u.Beside(from).AppendPlacesIn(converted[:0], points)
		// A path that ends at the destination still does after rounding.
		if last := len(points) - 1; last >= 0 && points[last] == goal {
			converted[last] = to
		}
		return converted, ok
	}
}

// explanationOut is an explanation of points of the plane, with its places and lengths as the game counts.
func explanationOut(u units.Units, onPlane *Explanation) *Explanation {
	if u.AreTiles() {
		return onPlane
	}
	x := *onPlane
	x.At, x.Floor = u.PlaceOut(x.At), u.FloorOf(x.At)
	if u != u.InTiles() {
		x.inTiles = explanationOut(u.InTiles(), onPlane)
	}
	x.Facts, x.Senses, x.Path = slices.Clone(x.Facts), slices.Clone(x.Senses), slices.Clone(x.Path)
	for n, fact := range x.Facts {
		if fact.At != nil {
			x.Facts[n].At, x.Facts[n].Floor = new(u.PlaceOut(*fact.At)), u.FloorOf(*fact.At)
		}
	}
	for n, sense := range x.Senses {
		x.Senses[n] = senseOut(u, sense)
	}
	for n := 0; u.Floors() != nil && n < len(x.Path); n++ {
		x.PathFloors = append(x.PathFloors, u.FloorOf(x.Path[n]))
	}
	u.TurnPlacesOut(x.Path)
	return &x
}

// senseOut is a copy of a sense as the game counts.
func senseOut(u units.Units, s Sense) Sense {
	s.Floor = u.FloorOf(s.Center)
	s.Center, s.Radius, s.Found = u.PlaceOut(s.Center), u.LengthOut(s.Radius), slices.Clone(s.Found)
	for n, actor := range s.Found {
		s.Found[n].At = u.PlaceOut(actor.At)
	}
	return s
}
