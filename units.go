package throng

import (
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
func (e *Engine) TileAt(p Point) (x, y int) {
	width, height := e.sim.World.Grid.Size()
	p = e.units().PlaceIn(p)
	return tileIndex(p.X, width), tileIndex(p.Y, height)
}

func tileIndex(coordinate float32, size int) int {
	if !(coordinate >= 0) {
		return -1
	}
	return int(fmath.Min(coordinate, float32(size)))
}

// positionIn is PlaceIn for where an actor is put. A game that writes back what Position gave it must
// not move the actor by the rounding, which would count as a teleport.
func (e *Engine) positionIn(a Actor, p Point) Point {
	u := e.units()
	if u.AreTiles() {
		return p
	}
	if r, ok := e.sim.World.Find(a); ok && u.PlaceOut(r.Position()) == p {
		return r.Position()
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

func valueIn(u units.Units, v Value) Value {
	if p, ok := v.Place(); ok {
		return PlaceValue(u.PlaceIn(p))
	}
	return v
}

func valueOut(u units.Units, v Value) Value {
	if p, ok := v.Place(); ok {
		return PlaceValue(u.PlaceOut(p))
	}
	return v
}

func goalOut(u units.Units, g state.Goal) Goal {
	return components.NewGoal(g.Actor(), u.PlaceOut(g.At()), g.Magnitude(), g.Created(), g.Sensed())
}

// spawnIn converts the variables of a spec, and leaves the caller's map as it is.
func spawnIn(u units.Units, spec *Spawn) {
	if u.AreTiles() || len(spec.Vars) == 0 {
		return
	}
	vars := make(map[string]Value, len(spec.Vars))
	for name, value := range spec.Vars {
		vars[name] = valueIn(u, value)
	}
	spec.Vars = vars
}

// eventPlace is the At of an Event, which stays zero for one that has no place.
func eventPlace(u units.Units, raw *state.Event) Point {
	if u.AreTiles() || raw.Holds != state.HoldsPlace {
		return raw.At
	}
	return u.PlaceOut(raw.At)
}

// sightInTiles is Options.Sight as the engine asks it.
func sightInTiles(o *Options) func(from, to Point) bool {
	sight, u := o.Sight, o.units()
	if sight == nil || u.AreTiles() {
		return sight
	}
	return func(from, to Point) bool { return sight(u.PlaceOut(from), u.PlaceOut(to)) }
}

// pathInTiles is Options.Path as the engine asks it. Its waypoints are good until the next call.
func pathInTiles(o *Options) func(actor Actor, from, to Point) ([]Point, bool) {
	path, u := o.Path, o.units()
	if path == nil || u.AreTiles() {
		return path
	}
	var converted []Point
	return func(actor Actor, from, to Point) ([]Point, bool) {
		goal := u.PlaceOut(to)
		points, ok := path(actor, u.PlaceOut(from), goal)
		if unsafe.SliceData(points) == unsafe.SliceData(move.LeftToBuiltIn) {
			return points, ok
		}
		converted = u.AppendPlacesIn(converted[:0], points)
		// A path that ends at the destination still does after rounding.
		if last := len(points) - 1; last >= 0 && points[last] == goal {
			converted[last] = to
		}
		return converted, ok
	}
}

// explanationOut is a copy of an explanation whose places and lengths are as the game counts.
func explanationOut(u units.Units, inTiles *Explanation) *Explanation {
	if u.AreTiles() {
		return inTiles
	}
	x := *inTiles
	x.inTiles, x.At = inTiles, u.PlaceOut(x.At)
	x.Facts, x.Senses, x.Path = slices.Clone(x.Facts), slices.Clone(x.Senses), slices.Clone(x.Path)
	for n, fact := range x.Facts {
		if fact.At != nil {
			x.Facts[n].At = new(u.PlaceOut(*fact.At))
		}
	}
	for n, sense := range x.Senses {
		x.Senses[n] = senseOut(u, sense)
	}
	u.TurnPlacesOut(x.Path)
	return &x
}

// senseOut is a copy of a sense as the game counts.
func senseOut(u units.Units, s Sense) Sense {
	s.Center, s.Radius, s.Found = u.PlaceOut(s.Center), u.LengthOut(s.Radius), slices.Clone(s.Found)
	for n, actor := range s.Found {
		s.Found[n].At = u.PlaceOut(actor.At)
	}
	return s
}
