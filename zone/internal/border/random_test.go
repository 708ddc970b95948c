package border

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/scale"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/testing/randomconfig"
)

func builtIn(name string, agents int) *defs.Config {
	config := must(defs.LoadFS(configs.FS, name+".yaml"))
	if agents > 0 {
		config = must(scale.To(config, agents))
	}
	return config
}

// handOverAll hands every actor of a running engine to a copy that has none, and returns the copy. Their
// layout is twice as wide as the map, so zone 0 has all of it, and the two trade places.
func handOverAll(t *testing.T, config *defs.Config, running *throng.Engine) *throng.Engine {
	saved, stayed := must(running.Save(nil)), sim.Of(running)
	width, height := stayed.World.Grid.Size()
	w := &world{t: t}
	for zone := range 2 {
		engine := newEngine(t, config)
		if err := engine.Restore(saved); err != nil {
			t.Fatal(err)
		}
		d := must(New(engine, Plan{Layout: Layout{2, 1, 2 * width, height}, Zone: zone}))
		d.Zone = 1 - zone
		d.arrange(d.s)
		w.sides = slices.Insert(w.sides, 0, d)
	}
	to, from := w.sides[0].s, w.sides[1].s
	w.deliver(w.send())
	if got, want := len(w.owners()), len(slices.Collect(running.Actors())); got != want || w.sides[0].Handoffs != uint64(want) {
		t.Fatalf("%d actors were handed off and %d are left, of %d", w.sides[0].Handoffs, got, want)
	}

	// What stays within a zone is put right.
	for _, s := range [...]*sim.Sim{to, stayed} {
		s.World.ECS.Share(stayed.World.ECS.Cursor().Next, math.MaxUint32)
	}
	to.Border.Audible = func(*state.Stimulus) bool { return false }
	to.World.Pending.Events.Clear()
	to.World.Pending.Events.Take(&from.World.Pending.Events)
	to.Move.Edits.Restore(stayed.Move.Edits.All())
	to.Move.LastEdit, to.World.Loads = stayed.Move.LastEdit, slices.Clone(stayed.World.Loads)
	return w.sides[0].engine
}

func goesOnAsIfItHadStayed(t *testing.T, config *defs.Config, before, after int) {
	// A role is dealt anew when its holder leaves.
	for n := range config.Teams {
		for k := range config.Teams[n].Roles {
			config.Teams[n].Roles[k].When = defs.Bool(false)
		}
	}
	stayed := newEngine(t, config)
	runAlone(stayed, before)
	moved := handOverAll(t, config, stayed)
	sameEvents(t, runAlone(moved, after), runAlone(stayed, after))
	if moved.Hash() != stayed.Hash() {
		t.Error("the events are the same, and the hashes differ")
	}
}

func TestRandomAgentsGoOnInMidTask(t *testing.T) {
	eachSeed(t, 40, func(t *testing.T, seed uint64) {
		config := randomconfig.New(seed, randomconfig.Options{Actors: 24, Section7: seed%2 == 1})
		goesOnAsIfItHadStayed(t, config, 3+int(seed%37), 60)
	})
}

func TestTheBuiltInConfigsGoOnInMidTask(t *testing.T) {
	for name, agents := range map[string]int{"skirmish": 300, "battle": 300, "colony": 300, "horde": 200, "siege": 0, "defusal": 0, "raid": 0, "town": 0, "stealth": 0, "boss": 0} {
		t.Run(name, func(t *testing.T) { goesOnAsIfItHadStayed(t, builtIn(name, agents), 95, 120) })
	}
}

// restart replaces a zone with a new process that has only its checkpoint.
func (w *world) restart(config *defs.Config, zone int) {
	w.t.Helper()
	old := w.sides[zone]
	w.sides[zone] = newSide(w.t, newEngine(w.t, config), old.Plan)
	if _, err := w.sides[zone].Restore(must(old.Checkpoint()).Bytes()); err != nil {
		w.t.Fatalf("zone %d, tick %d: %v", zone, old.s.World.Now, err)
	}
}

func sameAfterRestarts(t *testing.T, config *defs.Config, plan Plan, seed uint64, ticks int) *world {
	r := rand.New(rand.NewPCG(seed, 2))
	calm, troubled := newWorld(t, config, plan), newWorld(t, config, plan)
	for range 5 {
		troubled.restart(config, r.IntN(plan.Zones()))
		if !slices.Equal(troubled.hashes(), calm.hashes()) {
			t.Fatalf("the hashes differ before tick %d", calm.sides[0].s.World.Now)
		}
		some := 1 + r.IntN(2*ticks/5)
		calm.run(some)
		troubled.run(some)
	}
	sameEvents(t, troubled.events, calm.events)
	if !slices.Equal(troubled.hashes(), calm.hashes()) || troubled.handoffs() != calm.handoffs() {
		t.Fatal("the hashes or the hand-offs differ at the end")
	}
	return calm
}

func TestRandomWorldsAreTheSameAfterRestarts(t *testing.T) {
	eachSeed(t, 8, func(t *testing.T, seed uint64) {
		config, plan := randomconfig.New(seed, randomconfig.Options{Actors: 60, Section7: true}), cut(2, 2)
		plan.Margin, plan.Slack = max(SensesOf(sim.Of(newEngine(t, config)).Program).Reach, 1), 0.25
		w := sameAfterRestarts(t, config, plan, seed, 80)

		// Each actor that was spawned and not destroyed is in some zone.
		living := map[throng.Actor]bool{}
		for actor := range newEngine(t, config).Actors() {
			living[actor] = true
		}
		for _, kind := range []throng.EventKind{throng.Spawned, throng.Destroyed} {
			for _, e := range w.events {
				if e.Kind == kind {
					living[e.Actor] = kind == throng.Spawned
				}
			}
		}
		owners := w.owners()
		for actor, alive := range living {
			if _, owned := owners[actor]; owned != alive {
				t.Errorf("actor %d is alive: %v, and has an owner: %v", actor, alive, owned)
			}
		}
	})
}

func TestLargeWorldsAreTheSameAfterRestarts(t *testing.T) {
	for name, plan := range map[string]Plan{"skirmish": cut(3, 3), "battle": cut(2, 2)} {
		t.Run(name, func(t *testing.T) {
			w, agents := sameAfterRestarts(t, builtIn(name, 500), plan, 1, 150), 0
			for _, d := range w.sides {
				own, _ := d.Count()
				agents += own
			}
			if agents != 500 || w.handoffs() < 10 {
				t.Errorf("%d agents are left, after %d hand-offs", agents, w.handoffs())
			}
		})
	}
}
