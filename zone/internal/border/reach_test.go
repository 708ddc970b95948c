package border

import (
	"fmt"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/components"
)

// The asker belongs to the west, and stands as far into the east as the slack lets it. The other is just within its range.
func TestARangeReachesOverABorderFromEdgeToEdge(t *testing.T) {
	const text = `
stat_definition: [{name: Health, defaultValue: 9}]
ability: [{name: Bolt, range: 10, castTime: 2, cooldown: 99, effect: {ModifyStat: {stat: Health, op: Add, value: -1}}}]
ai_goal_definition: [{name: Foe}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 10}}}}}]
ai_archetype: [{name: Asker, goalGenerators: [Eyes], behaviors: [%s], %s}, {name: Other, %[2]s}]
ai_behavior:
  - {name: Point, requiredGoal: Foe, cooldown: 99, task: {ApplyEffect: {target: target, effect: {ModifyStat: {stat: Health, op: Add, value: -1}}}}}
  - {name: Shoot, requiredGoal: Foe, task: {CastAbility: {ability: Bolt, target: target}}}
scene:
  tickRate: 10
  actors: [{name: asker, archetype: Asker, at: [31.5, 20.5]}, {name: other, archetype: Other, at: [%v, 20.5]}]`
	for name, c := range map[string]struct {
		behavior, build string
		// The other is first at x, and from tick 12 at later.
		x, later, resized float32
	}{
		"points":           {"Point", "speed: 1", 43.8, 43.8, 0},
		"bodies":           {"Point", "radius: 3", 49.8, 49.8, 0},
		"buildings":        {"Point", "footprint: [9, 1]", 52.5, 52.5, 0},
		"resized bodies":   {"Point", "speed: 1", 51.8, 51.8, 4},
		"a cast's leeway":  {"Shoot", "speed: 1", 43.8, 48.8, 0},
		"leeway of bodies": {"Shoot", "radius: 2", 47.8, 52.8, 0},
	} {
		t.Run(name, func(t *testing.T) {
			// Casts have a longer sight of their own, which would hide too short a one for the scan.
			config := parse(t, fmt.Sprintf(text, c.behavior, c.build, c.x))
			if c.behavior == "Point" {
				config.Abilities[0].CastTime = 0
			}
			w := newWorld(t, config, cut(2, 1))
			w.write = func(_ int, e *throng.Engine) {
				asker, other := e.Named("asker"), e.Named("other")
				if e.SetPosition(asker, throng.Point{X: 33.9, Y: 20.5}); c.resized > 0 {
					e.SetRadius(asker, c.resized)
					e.SetRadius(other, c.resized)
				}
				if e.Tick() == 12 {
					e.SetPosition(other, throng.Point{X: c.later, Y: 20.5})
				}
			}
			w.run(40)
			if _, zone, _ := w.find("asker"); zone != 0 || w.stat("other", "Health") != 8 {
				t.Errorf("the asker is in zone %d, and the other has a Health of %v", zone, w.stat("other", "Health"))
			}
		})
	}
}

func TestAGhostHasAllTheBitsOfATime(t *testing.T) {
	w := newWorld(t, parse(t, `
stat_definition: [{name: Health}]
status: [{name: Curse, behaviors: [{Periodic: {period: 1, effect: {ModifyStat: {stat: Health, op: Add, value: "time - vars.Began"}}}}]}]
ai_archetype: [{name: Witch, behaviors: [Begin], vars: {Began: 0}}]
ai_behavior: [{name: Begin, cooldown: 99, task: {SetVar: {varKey: Began, value: time}}}]
scene: {actors: [{name: witch, archetype: Witch, at: [30, 9]}]}`), cut(2, 1))
	const day400 = 400*86400 + 0.25
	w.run(2)
	witch, _, e := w.find("witch")
	e.SetVar(witch, must(e.VarID("Began")), components.Float64Value(day400))
	w.run(1)
	east := w.sides[1].engine
	if got, _ := east.Var(witch, must(east.VarID("Began"))).Float64(); got != day400 {
		t.Errorf("the ghost's time is %f", got)
	}
}
