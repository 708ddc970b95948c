package border

import "testing"

// A shot that crosses the border hits each actor once, whichever zone owns it, and its push gets there too.
func TestAShotCrossesTheBorder(t *testing.T) {
	plan := cut(2, 1)
	plan.Margin, plan.Slack = 4, 0.25
	w := newWorld(t, parse(t, `
stat_definition: [{name: Health, defaultValue: 10}]
ai_archetype: [{name: Man, radius: 0.4}, {name: Archer, extends: Man, behaviors: [Shoot]}, {name: Arrow, behaviors: [Fly]}]
ai_behavior:
  - {name: Shoot, cooldown: 99, task: {ApplyEffect: {effect: {Spawn: {archetype: Arrow, stats: {Health: 3}}}}}}
  - name: Fly
    cooldown: 99
    task: {MoveStraight: {speed: 15, distance: 20, maxHits: -1, onHit: [{ModifyStat: {stat: Health, value: -self.Health}}, {Push: {distance: 0.25, from: "target - [1, 0]"}}]}}
scene:
  tickRate: 10
  map: {width: 64, height: 16}
  actors:
    - {name: archer, archetype: Archer, at: [25, 8]}
    - {name: before, archetype: Man, at: [31, 8]}
    - {name: beyond, archetype: Man, at: [32.5, 8]}
    - {name: far, archetype: Man, at: [42, 8]}`), plan)
	w.run(25)
	for name, want := range map[string][2]float32{"archer": {10, 25}, "before": {7, 31.25}, "beyond": {7, 32.75}, "far": {7, 42.25}} {
		actor, _, engine := w.find(name)
		if got := [2]float32{w.stat(name, "Health"), engine.Position(actor).X}; got != want {
			t.Errorf("%s has the health and the x %v, want %v", name, got, want)
		}
	}
}
