package tests

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/sim"
)

func TestTheTickCounterRunsToItsLimitAndNoFurther(t *testing.T) {
	config, err := defs.Parse("clock.yaml", []byte(`
ai_archetype: [{name: Clock, behaviors: [Once, Chime]}]
ai_behavior:
  - {name: Once, score: 2, cooldown: 1e30}
  - {name: Chime, score: 1, task: {Wait: 1}}`))
	if err != nil {
		t.Fatal(err)
	}
	e, err := throng.New(config, throng.Options{TickRate: 10})
	if err != nil {
		t.Fatal(err)
	}
	const start = throng.MaxTick - 25
	sim.Of(e).World.Now = start
	if _, err := e.Spawn(throng.Spawn{Archetype: "Clock"}); err != nil {
		t.Fatal(err)
	}
	var ends []uint32
	for e.Tick() <= throng.MaxTick {
		e.Step()
		for event := range e.Events() {
			if event.Kind == throng.Succeeded {
				ends = append(ends, event.Tick-start)
			}
		}
		if data, _ := e.Save(nil); e.Restore(data) != nil {
			t.Fatalf("tick %d cannot be restored", e.Tick())
		}
	}
	if want := []uint32{0, 11, 22}; !slices.Equal(ends, want) {
		t.Errorf("behaviors ended on ticks %v from the start, want %v", ends, want)
	}
	defer func() {
		if got := recover(); got != "throng: the tick counter has run out" {
			t.Errorf("a step past the limit gave %v", got)
		}
	}()
	e.Step()
}

func TestRunningOutOfSpawnNumbersIsNotSilent(t *testing.T) {
	s := newScenario(t, `
ai_archetype: [{name: Gun, behaviors: [Fire]}, {name: Shell}]
ai_behavior: [{name: Fire, task: {ApplyEffect: {effect: {Spawn: {archetype: Shell}}}}}]
scene: {actors: [{archetype: Gun, at: [1, 1]}]}`)
	expect(t, "the spawns left", s.SpawnsLeft(), math.MaxUint32-2)
	sim.Of(s.Engine).World.ECS.Share(100, 102)
	s.through(2)
	expect(t, "the spawns left", s.SpawnsLeft(), 0)
	if _, err := s.Spawn(throng.Spawn{}); err == nil || !strings.Contains(err.Error(), "run out of spawn numbers") {
		t.Errorf("a spawn past the limit gave %v", err)
	}
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, "the spawn numbers have run out") {
			t.Errorf("a step after a lost spawn gave %v", got)
		}
	}()
	s.Step()
}
