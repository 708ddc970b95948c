package configs_test

import (
	"flag"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

var walkers = flag.Int("walkers", 3000, "the size of the horde in TestHorde")

func smallHorde(count int) *defs.Config {
	config := game("horde")
	config.Scene.Actors[1].Count = count
	return config
}

func TestHorde(t *testing.T) {
	if n := game("horde").Scene.Actors[1].Count; n != 100_000 {
		t.Errorf("the config has %d walkers", n)
	}
	// Bodies cannot all stand by the survivor, so for them it is enough to be in the pack round it.
	t.Run("with bodies", func(t *testing.T) { hunt(t, smallHorde(*walkers/3), 30) })
	t.Run("without", func(t *testing.T) {
		config := smallHorde(*walkers)
		config.Archetypes[0].Radius = 0
		hunt(t, config, 3.1)
	})
}

func hunt(t *testing.T, config *defs.Config, near float32) {
	e := start(t, config, 2)
	horde, survivor := cast(e, "Walker"), e.Named("survivor")
	first, tiles := e.Position(survivor), e.Grid()
	for _, a := range horde {
		if tiles.Clear(e.Position(a), first) {
			t.Fatalf("no wall lies between %v and the survivor", e.Position(a))
		}
	}
	arrived, roamed := map[throng.Actor]bool{}, false
	for len(arrived) < len(horde) && e.Tick() < ticks(e, 150) {
		e.Step()
		for event := range e.Events() {
			if event.Kind == throng.Failed {
				t.Fatalf("tick %d: %s failed at %v", event.Tick, event.Name, e.Position(event.Actor))
			}
		}
		if e.Tick()%10 != 0 {
			continue
		}
		prey := e.Position(survivor)
		roamed = roamed || !within(prey, first, 50)
		for _, a := range horde {
			if inWall(e, a) {
				t.Fatalf("tick %d: a walker is in the wall at %v", e.Tick(), e.Position(a))
			}
			if within(e.Position(a), prey, near) {
				arrived[a] = true
			}
		}
	}
	if len(arrived) < len(horde) || !roamed {
		t.Errorf("%d of %d reached the survivor; it roamed: %v", len(arrived), len(horde), roamed)
	}
	t.Logf("%d walkers arrived by tick %d", len(arrived), e.Tick())
}
