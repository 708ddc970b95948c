package border

import (
	"slices"
	"testing"

	"github.com/throng/throng"
)

// Floor 0 is the smallest. The hauler crosses the line on floor 1, takes a lift that leads back over it, and crosses
// again on floor 2. One guard stands over the line from the bell, and the other right below it.
const floorsOverALine = `
terrain: [{name: Fire, cost: 50}]
link: [{name: Stairs, duration: 0.5}]
ai_goal_definition: [{name: Noise}, {name: Ringer}]
ai_goal_generator:
  - {name: Ears, generator: {OnEvent: {event: Ring, generatedGoal: Noise, extractActor: EventSource}}}
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Ringer, query: {SphereScan: {radius: 6, requiredTags: [Bell]}}}}}
ai_archetype:
  - {name: Hauler, speed: 10, behaviors: [Haul]}
  - {name: Guard, goalGenerators: [Ears, Eyes], behaviors: [Hark, Look]}
ai_behavior:
  - {name: Haul, cooldown: 99, task: [{Wait: 0.5}, {MoveTo: [38.5, 0.5, 2]}]}
  - {name: Hark, cooldown: 99, requiredGoal: Noise, task: {PlayCue: Heard}}
  - {name: Look, cooldown: 99, requiredGoal: Ringer, task: {PlayCue: Seen}}
scene:
  tickRate: 10
  map: {floors: [{width: 8, height: 4}, {width: 40, height: 4}, {width: 40, height: 4}]}
  links: [{link: Stairs, from: [2.5, 0.5], to: [2.5, 0.5, 1]}]
  actors:
    - {name: hauler, archetype: Hauler, at: [0.5, 0.5]}
    - {name: bell, at: [22.5, 3.5, 2], tags: [Bell]}
    - {name: beside, archetype: Guard, at: [18.5, 3.5, 2]}
    - {name: below, archetype: Guard, at: [18.5, 3.5, 1]}
  script:
    - {tick: 0, actor: bell, effect: {AddLink: {link: Stairs, from: [35.5, 0.5, 1], to: [5.5, 0.5, 2]}}}
    - {tick: 1, actor: bell, effect: {SetTile: {at: [1.5, 3.5, 2], terrain: Fire}}}
    - {tick: 9, actor: bell, effect: {SendEvent: {event: Ring, radius: 6}}}
`

func TestAllFloorsAreCutAlike(t *testing.T) {
	config := parse(t, floorsOverALine)
	w := newWorld(t, config, cut(2, 1))
	w.run(120)
	hauler, zone, engine := w.find("hauler")
	if zone != 1 || engine.FloorOf(hauler) != 2 || engine.Position(hauler).X < 38 || w.handoffs() != 3 {
		t.Errorf("the hauler is at %v on floor %d, in zone %d, after %d hand-offs", engine.Position(hauler), engine.FloorOf(hauler), zone, w.handoffs())
	}
	beside, _, _ := w.find("beside")
	cues := slices.DeleteFunc(slices.Clone(w.events), func(e throng.Event) bool { return e.Kind != throng.Cue })
	if len(cues) != 2 || cues[0].Actor != beside || cues[1].Actor != beside {
		t.Errorf("the cues are %v", cues)
	}
	for zone, side := range w.sides {
		if got := side.engine.Floor(2).Terrain(1, 3); got != "Fire" {
			t.Errorf("zone %d has the terrain %q", zone, got)
		}
	}
	sameAfterRestarts(t, config, cut(2, 1), 1, 120)
}
