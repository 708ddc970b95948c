package tests

import (
	"math"
	"testing"

	"github.com/throng/throng"
)

func TestWalkHeedsTheMap(t *testing.T) {
	const config = `
terrain: [{name: Water, symbol: w, cost: 0}, {name: Mud, symbol: m, speed: 0.5}]
ai_archetype:
  - {name: Man, radius: 0.4}
  - {name: Newt, radius: 0.4, terrain: {Water: {speed: 2}}}
  - {name: Crow, radius: 0.4, flies: true}
  - {name: Door, door: {}}
scene:
  map: {rows: ["...#....", "...#....", "...#....", "...w....", "mmmmmmmm"]}
  actors: [{name: door, archetype: Door, at: [3.5, 2.5]}]`
	type point = throng.Point
	right := point{X: 3}
	for _, c := range []struct {
		name, archetype  string
		radius           float32
		from, step, want point
	}{
		{"open ground", "Man", 0, point{X: 1, Y: 1}, point{X: 1, Y: 0.5}, point{X: 2, Y: 1.5}},
		{"along a wall", "Man", 0, point{X: 2.5, Y: 0.5}, point{X: 1, Y: 1}, point{X: 2.625, Y: 1.5}},
		{"too near a wall", "Man", 0, point{X: 2.9, Y: 0.5}, point{Y: 1}, point{X: 2.625, Y: 1.5}},
		{"any speed", "Man", 0, point{X: 1, Y: 1}, point{X: math.MaxFloat32}, point{X: 2.625, Y: 1}},
		{"a shut door", "Man", 0, point{X: 2, Y: 2.5}, right, point{X: 2.625, Y: 2.5}},
		{"water", "Man", 0, point{X: 2, Y: 3.5}, right, point{X: 2.625, Y: 3.5}},
		{"a swimmer", "Newt", 0, point{X: 3.5, Y: 3.5}, point{X: 1}, point{X: 5.5, Y: 3.5}},
		{"mud", "Man", 0, point{X: 2, Y: 4.5}, right, point{X: 3.5, Y: 4.5}},
		{"a flier", "Crow", 0, point{X: 2, Y: 4.5}, point{X: 3, Y: -4}, point{X: 5, Y: 0.5}},
		{"no archetype", "", 0, point{X: 2, Y: 1}, right, point{X: 3, Y: 1}},
		{"no archetype, and a radius", "", 0.4, point{X: 2, Y: 1}, right, point{X: 2.625, Y: 1}},
	} {
		s := newScenario(t, config)
		player, err := s.Spawn(throng.Spawn{Archetype: c.archetype, At: c.from})
		succeed(t, err)
		if c.radius > 0 {
			s.SetRadius(player, c.radius)
		}
		ok := s.Walk(player, c.step)
		if at := s.Position(player); !ok || math.Hypot(float64(at.X-c.want.X), float64(at.Y-c.want.Y)) > 0.02 || s.Jumped(player) {
			t.Errorf("%s: Walk gave %v and went to %v, want a step to %v", c.name, ok, at, c.want)
		}
	}

	s := newScenario(t, config)
	player, err := s.Spawn(throng.Spawn{Archetype: "Man", At: point{X: 2, Y: 2.5}})
	succeed(t, err)
	if s.Walk(player, point{X: float32(math.NaN())}) || s.Walk(0, right) || s.Walk(s.Named("door"), right) {
		t.Error("Walk took a step that is not finite, the null actor or a building")
	}
	s.OpenDoor(s.Named("door"))
	s.Step()
	s.Walk(player, right)
	expect(t, "the place beyond an open door", s.Position(player), point{X: 5, Y: 2.5})
}
