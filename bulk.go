package throng

import (
	"fmt"
	"slices"

	"github.com/throng/throng/internal/base/fmath"
)

// direct reports whether a write may skip submit: no tick is running, and nothing is recording.
func (e *Engine) direct() bool { return e.progress == between && e.onInput == nil }

func mustPair(call string, actors, items int) {
	if actors != items {
		panic(fmt.Sprintf("throng: %s was given %d actors and %d values", call, actors, items))
	}
}

// setEach makes one write for each actor, and counts those that are refused.
func setEach[T any](actors []Actor, values []T, set func(Actor, T) bool) (refused int) {
	for n, a := range actors {
		if !set(a, values[n]) {
			refused++
		}
	}
	return refused
}

// SetPositions is SetPosition for each actor, several times faster. It returns how many were refused.
// Like the other calls for many actors, it panics if its slices differ in length.
func (e *Engine) SetPositions(actors []Actor, places []Point) (refused int) {
	mustPair("SetPositions", len(actors), len(places))
	if !e.direct() {
		return setEach(actors, places, e.SetPosition)
	}
	return e.exchange.SetPositions(actors, e.positionsIn(actors, places))
}

// SetPositions is [Floor.SetPosition] for each actor. It returns how many were refused.
func (f Floor) SetPositions(actors []Actor, places []Point) (refused int) {
	mustPair("SetPositions", len(actors), len(places))
	if slices.ContainsFunc(actors, func(a Actor) bool { return f.e.FloorOf(a) != f.n }) {
		return setEach(actors, places, f.SetPosition)
	}
	return f.e.SetPositions(actors, places)
}

// SetFacings is SetFacing for each actor. It returns how many were refused.
func (e *Engine) SetFacings(actors []Actor, degrees []float32) (refused int) {
	mustPair("SetFacings", len(actors), len(degrees))
	if !e.direct() {
		return setEach(actors, degrees, e.SetFacing)
	}
	for n, a := range actors {
		if r, ok := e.sim.World.Find(a); ok && !r.IsGhost() && fmath.Finite(degrees[n]) {
			r.Face(degrees[n])
		} else {
			refused++
		}
	}
	return refused
}

// SetStats is SetStat of one stat for each actor, several times faster. It returns how many were refused.
func (e *Engine) SetStats(actors []Actor, id StatID, values []float32) (refused int) {
	mustPair("SetStats", len(actors), len(values))
	stat := e.ids.stats.at(id.label)
	if stat == nil || !e.direct() {
		return setEach(actors, values, func(a Actor, value float32) bool { return e.SetStat(a, id, value) })
	}
	return e.exchange.SetStats(actors, stat, values)
}

// Positions fills places with the Position of each actor.
func (e *Engine) Positions(actors []Actor, places []Point) {
	mustPair("Positions", len(actors), len(places))
	for n, a := range actors {
		places[n] = e.Position(a)
	}
}

// Velocities fills velocities with the Velocity of each actor, several times faster.
func (e *Engine) Velocities(actors []Actor, velocities []Point) {
	mustPair("Velocities", len(actors), len(velocities))
	if e.progress == busy {
		// The workers may be the ones who are calling.
		for n, a := range actors {
			velocities[n] = e.Velocity(a)
		}
		return
	}
	e.exchange.Velocities(actors, velocities)
	e.units().TurnVectorsOut(velocities)
}
