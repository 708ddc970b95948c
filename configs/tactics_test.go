package configs_test

import (
	"slices"
	"testing"

	"github.com/throng/throng"
)

// watchFor runs an engine for some seconds, and lists the events of a kind.
func watchFor(e *throng.Engine, seconds float32, kind throng.EventKind) (events []throng.Event) {
	for range ticks(e, seconds) {
		e.Step()
		for event := range e.Events() {
			if event.Kind == kind {
				events = append(events, event)
			}
		}
	}
	return events
}

func TestRaidWinsBehindItsTankAndThePillars(t *testing.T) {
	e := start(t, game("raid"), 1)
	health, novas, claws := must(e.StatID("Health")), 0, map[string]int{}
	for _, cast := range watchFor(e, 90, throng.Cast) {
		if cast.Name == "Nova" {
			novas++
		} else if cast.Name == "Claw" {
			claws[e.Name(cast.Target)]++
		}
	}
	if left := e.Stat(e.Named("boss"), health); left > 0 || novas < 2 {
		t.Errorf("the boss has %v health after %d novas", left, novas)
	}
	if claws["tank"] < 10 || claws["robin"]+claws["marian"]+claws["healer"] > 2 {
		t.Errorf("the boss clawed %v; want the tank to hold him", claws)
	}
	for _, name := range []string{"tank", "healer", "robin", "marian"} {
		if left := e.Stat(e.Named(name), health); left == 0 || name == "healer" && left < 100 {
			t.Errorf("%s ends with %v health", name, left)
		}
	}
}

func TestRaidBossResetsPastHisLeash(t *testing.T) {
	e := start(t, game("raid"), 1)
	boss, health := e.Named("boss"), must(e.StatID("Health"))
	watchFor(e, 6, throng.Cast)
	if e.Stat(boss, health) == 1200 {
		t.Fatal("nobody has hurt the boss")
	}
	for _, a := range cast(e, "Tank", "Healer", "Archer") {
		e.SetPaused(a, true)
		e.SetPosition(a, throng.Point{X: 30.5, Y: 8.5})
	}
	logs := watchFor(e, 20, throng.Logged)
	running, _ := e.BehaviorInstance(boss)
	if len(logs) != 1 || e.Stat(boss, health) != 1200 || !within(e.Position(boss), throng.Point{X: 12.5, Y: 8.5}, 0.1) || running.Behavior() != "" {
		t.Errorf("after %d resets the boss is at %v with %v health, and runs %q", len(logs), e.Position(boss), e.Stat(boss, health), running.Behavior())
	}
}

func TestTownKeepsItsHours(t *testing.T) {
	e := start(t, game("town"), 1)
	offeredBy, done := map[string]string{"Sleep": "Bed", "Eat": "Table", "Forge": "Anvil"}, map[string]int{}
	for _, begun := range watchFor(e, 120, throng.Started) {
		who, hour := e.Name(begun.Actor), begun.Tick%ticks(e, 60)/ticks(e, 1)
		done[who+" "+begun.Name]++
		if e.Archetype(begun.Target) != offeredBy[begun.Name] || begun.Name == "Sleep" && hour < 45 || begun.Name == "Forge" && (who != "smith" || hour >= 35) {
			t.Errorf("%s starts %s at %d s, with a %q", who, begun.Name, hour, e.Archetype(begun.Target))
		}
	}
	for _, who := range []string{"smith", "idler", "settler"} {
		if done[who+" Sleep"] != 2 || done[who+" Eat"] < 2 || done["smith Forge"] < 8 {
			t.Errorf("%s has had two odd days: %v", who, done)
		}
	}
}

func TestSettlerTakesTheCheapestWayToACabin(t *testing.T) {
	e := start(t, game("town"), 1)
	var steps []string
	for _, cue := range watchFor(e, 120, throng.Cue) {
		if cue.Actor == e.Named("settler") {
			steps = append(steps, cue.Name)
		}
	}
	if want := []string{"Borrow", "Fell", "Fell", "Fell", "Build"}; !slices.Equal(steps, want) {
		t.Errorf("the settler did %v, want %v", steps, want)
	}
}
