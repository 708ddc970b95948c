package throng

import (
	"github.com/throng/throng/internal/engine/move"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/save/journal"
)

// Radius is how much room an actor takes up among others: what SetRadius has set, or else its archetype's.
func (e *Engine) Radius(a Actor) float32 {
	if r, ok := e.sim.World.Find(a); ok {
		return e.units().LengthOut(r.Radius())
	}
	return 0
}

// SetRadius sets an actor's radius, from 0 to 4 tiles; any other is refused. With 0 it takes up no room. Agents
// keep clear of an actor that has a radius and no archetype, such as a player, and never push it. A building
// is refused too.
func (e *Engine) SetRadius(a Actor, radius float32) bool {
	if r, ok := e.sim.World.Find(a); ok && r.Table.IsBuilding() {
		return false
	}
	radius = e.units().LengthIn(radius)
	return state.IsRadius(radius) && e.submit(journal.Input{Op: journal.OpRadius, Actor: a, At: Point{X: radius}})
}

// ActualVelocity is how an agent moved on the last tick, as a distance per second, once other bodies and walls
// had had their say. With HostMoves it is how the game should move the agent: see [Options.Avoidance].
// Only a body keeps that; for an agent with no radius it is its step, even if a wall cut that short.
func (e *Engine) ActualVelocity(a Actor) Point {
	if r, ok := e.sim.World.Find(a); ok {
		return e.units().VectorOut(move.ActualVelocity(r))
	}
	return Point{}
}

// ActualVelocities fills velocities with the ActualVelocity of each actor, faster than a call for each.
func (e *Engine) ActualVelocities(actors []Actor, velocities []Point) {
	mustPair("ActualVelocities", len(actors), len(velocities))
	e.exchange.ActualVelocities(actors, velocities)
	e.units().TurnVectorsOut(velocities)
}
