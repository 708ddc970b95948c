package components

import (
	"github.com/throng/throng/ecs"
	"github.com/throng/throng/grid"
)

// Goal is one thing that an agent knows of.
type Goal struct {
	actor           ecs.Entity
	at              grid.Point
	floor           int32
	magnitude       float32
	created, sensed uint32
}

// NewGoal makes a goal on floor 0. created and sensed are ticks.
func NewGoal(actor ecs.Entity, at grid.Point, magnitude float32, created, sensed uint32) Goal {
	return Goal{actor: actor, at: at, magnitude: magnitude, created: created, sensed: sensed}
}

// On is the goal on another floor.
func (g Goal) On(floor int) Goal {
	g.floor = int32(floor)
	return g
}

// Actor is who the goal is about, or null for a goal that is only a place.
func (g Goal) Actor() ecs.Entity { return g.actor }

// At is where the goal was last sensed.
func (g Goal) At() grid.Point { return g.at }

// Floor is the one that At is on.
func (g Goal) Floor() int { return int(g.floor) }

// Magnitude is the strength of the goal.
func (g Goal) Magnitude() float32 { return g.magnitude }

// Created is the tick on which the goal was made.
func (g Goal) Created() uint32 { return g.created }

// Sensed is the tick on which the goal was last sensed.
func (g Goal) Sensed() uint32 { return g.sensed }
