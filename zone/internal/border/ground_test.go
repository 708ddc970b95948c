package border

import "testing"

// The walker's ladder is made by an actor of the other zone, who then sets fire to a tile over the border for a while.
func TestLinksAndTerrainReachOverABorder(t *testing.T) {
	w := newWorld(t, parse(t, `
terrain: [{name: Fire, cost: 50}]
link: [{name: Ladder, duration: 1, task: {Wait: 0.5}}]
ai_archetype: [{name: Man, speed: 5, behaviors: [Go]}]
ai_behavior: [{name: Go, task: {MoveTo: [18.5, 0.5]}}]
scene:
  tickRate: 10
  map: {rows: [".........##........."]}
  actors: [{name: walker, archetype: Man, at: [4.5, 0.5]}, {name: helper, at: [12.5, 0.5]}]
  script:
    - {tick: 1, actor: helper, effect: {AddLink: {link: Ladder, from: [8.5, 0.5], to: [11.5, 0.5]}}}
    - {tick: 2, actor: helper, effect: {SetTile: {at: [0.5, 0.5], terrain: Fire, duration: 2}}}
`), cut(2, 1))
	for _, c := range []struct {
		ticks   int
		terrain string
	}{{22, "Fire"}, {1, ""}} {
		w.run(c.ticks)
		for zone, side := range w.sides {
			if got := side.engine.Terrain(0, 0); got != c.terrain {
				t.Errorf("before tick %d, zone %d has the terrain %q", side.engine.Tick(), zone, got)
			}
		}
	}
	w.run(30)
	if walker, zone, engine := w.find("walker"); zone != 1 || engine.Position(walker).X < 18 {
		t.Errorf("the walker is at %v, in zone %d", engine.Position(walker), zone)
	}
}

func TestLinksAreShutAndRemovedByOneEnd(t *testing.T) {
	w := newWorld(t, parse(t, `
link: [{name: Ladder}]
scene:
  map: {width: 20, height: 2}
  links: [{link: Ladder, from: [1.5, 0.5], to: [15.5, 0.5]}, {link: Ladder, from: [1.5, 1.5], to: [15.5, 1.5]}]
  actors: [{name: helper, at: [1.5, 0.5]}]
  script: [{tick: 1, actor: helper, effect: {ShutLink: {}}}, {tick: 1, actor: helper, effect: {RemoveLink: {at: [15.5, 1.5]}}}]
`), cut(2, 1))
	w.run(5)
	for zone, side := range w.sides {
		if links := side.s.Move.SavedLinks(); len(links) != 1 || !links[0].Shut {
			t.Errorf("zone %d has the links %v", zone, links)
		}
	}
}
