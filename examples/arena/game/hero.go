package game

import (
	"github.com/throng/throng"
	"github.com/throng/throng/examples/arena/vec"
	"github.com/throng/throng/grid"
)

// Input is what the player does on one tick.
type Input struct {
	// Move is a direction, and Aim a place.
	Move, Aim  throng.Point
	Fire, Dash bool
}

// control hands the buttons to the hero's behaviors, and walks him. Agents get his velocity from SetPosition.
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
		step *= g.groundSpeed(at)
		if len(g.FoesNear(vec.Step(at, move, 0.3), 0.3)) > 0 {
			step /= 2 // he wades through a crowd
		}
	}
	for _, door := range g.find(vec.Step(at, move, 1), 0.8, g.doors) {
		e.OpenDoor(door)
	}
	// One axis at a time, so that he slides along walls.
	for _, along := range [...]throng.Point{{X: move.X}, {Y: move.Y}} {
		if next := vec.Step(at, along, step); g.fits(next) {
			at = next
		}
	}
	e.SetPosition(g.Hero, at)
}

// fits reports whether the hero can stand at a place.
func (g *Game) fits(at throng.Point) bool {
	for _, corner := range [...]throng.Point{{X: -1, Y: -1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: 1, Y: 1}} {
		if g.groundSpeed(vec.Step(at, corner, 0.35)) == 0 {
			return false
		}
	}
	return true
}

// groundSpeed is the share of his speed that the hero has at a place: 0 in a wall, a shut door or water.
func (g *Game) groundSpeed(at throng.Point) float32 {
	x, y := g.Engine.TileAt(at)
	if g.Engine.Tile(x, y) == grid.Wall {
		return 0
	}
	for _, terrain := range g.config.Terrains {
		switch {
		case terrain.Name != g.Engine.Terrain(x, y):
		case terrain.Cost != nil && *terrain.Cost == 0:
			return 0
		case terrain.Speed != nil:
			return *terrain.Speed
		}
	}
	return 1
}
