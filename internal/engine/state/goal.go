package state

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
)

// Goal is one thing that an agent knows of, as the engine keeps it. It takes 24 bytes, and an agent may hold up to 64
// of each type. A game reads it as a components.Goal, which also has a floor.
type Goal struct {
	actor     ecs.Entity
	at        grid.Point
	magnitude float32
	// The compiler keeps a struct in registers only if it has at most four fields.
	ticks goalTicks
}

type goalTicks struct{ created, sensed uint32 }

// NewGoal makes a goal. created and sensed are ticks.
func NewGoal(actor ecs.Entity, at grid.Point, magnitude float32, created, sensed uint32) Goal {
	return Goal{actor, at, magnitude, goalTicks{created, sensed}}
}

// Actor is who the goal is about, or null for a goal that is only a place.
func (g Goal) Actor() ecs.Entity { return g.actor }

// At is the point of the plane where the goal was last sensed.
func (g Goal) At() grid.Point { return g.at }

// Magnitude is the strength of the goal.
func (g Goal) Magnitude() float32 { return g.magnitude }

// Created is the tick on which the goal was made.
func (g Goal) Created() uint32 { return g.ticks.created }

// Sensed is the tick on which the goal was last sensed.
func (g Goal) Sensed() uint32 { return g.ticks.sensed }
