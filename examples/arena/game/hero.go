package game

import (
	"github.com/throng/throng"
	"github.com/throng/throng/examples/arena/vec"
)

// Input is what the player does on one tick.
type Input struct {
	// Move is a direction, and Aim a place.
	Move, Aim  throng.Point
	Fire, Dash bool
}

// control hands the buttons to the hero's behaviors, and walks him. Agents get his velocity from Walk.
func (g *Game) control(in Input) {
	e, at := g.Engine, g.Engine.Position(g.Hero)
	e.SetTag(g.Hero, g.fire, in.Fire)
	e.SetTag(g.Hero, g.dash, in.Dash)
	e.SetFacing(g.Hero, vec.Angle(vec.Between(at, in.Aim)))

	move, step := vec.Unit(in.Move), e.Stat(g.Hero, g.speed)/e.TickRate()
	if e.HasTag(g.Hero, g.dashing) {
		move = g.heading
	} else {
		g.heading = move
		if move == (throng.Point{}) {
			g.heading = vec.Dir(e.Facing(g.Hero))
		}
		if len(g.FoesNear(vec.Step(at, move, 0.3), 0.3)) > 0 {
			step /= 2 // he wades through a crowd
		}
	}
	for _, door := range g.find(vec.Step(at, move, 1), 0.8, g.doors) {
		e.OpenDoor(door)
	}
	e.Walk(g.Hero, vec.Step(throng.Point{}, move, step))
}
