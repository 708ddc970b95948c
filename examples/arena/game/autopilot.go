package game

import (
	"math"

	"github.com/throng/throng"
	"github.com/throng/throng/examples/arena/vec"
)

// Autopilot is the input of a simple player, for the title screen, the GIF and the tests. It circles the middle of the
// arena, picks up hearts, turns toward the nearest enemy in sight, and dashes when something is about to touch it.
func (g *Game) Autopilot() Input {
	const turn = 10 // degrees a tick
	e, at := g.Engine, g.Engine.Position(g.Hero)
	middle := throng.Point{X: 24, Y: 14}
	around := vec.Dir(vec.Angle(vec.Between(middle, at)) + 30)
	next := throng.Point{X: middle.X + 7*around.X, Y: middle.Y + 4.5*around.Y}
	var in Input
	for _, a := range g.find(at, 5, throng.Filter{}) {
		switch there := e.Position(a); e.Archetype(a) {
		case "Heart":
			if g.Health(g.Hero) < g.fullHealth {
				next = there
			}
		case "Arrow", "Grunt", "Stalker", "Brute":
			in.Dash = in.Dash || vec.Len(e.ActualVelocity(a)) > 10 && vec.Dist(at, there) < 2.5
		}
	}
	aim := next
	for _, foe := range g.FoesNear(at, 40) {
		if e.Sees(g.Hero, foe) {
			aim = e.Position(foe)
			in.Fire = vec.Dist(at, aim) < 11
			break
		}
	}
	facing := e.Facing(g.Hero)
	off := float32(math.Remainder(float64(vec.Angle(vec.Between(at, aim))-facing), 360))
	in.Move, in.Aim = vec.Between(at, next), vec.Step(at, vec.Dir(facing+min(max(off, -turn), turn)), 5)
	return in
}
