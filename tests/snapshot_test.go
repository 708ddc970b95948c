package tests

import (
	"bytes"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/testing/randomconfig"
	"github.com/throng/throng/scene"
)

func succeed(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func staged(t testing.TB, config *defs.Config) *throng.Engine {
	t.Helper()
	e, err := scene.New(config, throng.Options{Workers: 1, PathBudget: 40})
	succeed(t, err)
	return e
}

// vacant is an engine for a config with none of its scene's actors, map or seed.
func vacant(t testing.TB, config *defs.Config, rate float32) *throng.Engine {
	t.Helper()
	e, err := throng.New(config, throng.Options{Workers: 1, PathBudget: 40, TickRate: rate, Script: true})
	succeed(t, err)
	return e
}

func snapshotOf(t testing.TB, e *throng.Engine) []byte {
	t.Helper()
	data, err := e.Save(nil)
	succeed(t, err)
	return data
}

func anyConfig(seed uint64) *defs.Config {
	return randomconfig.New(seed, randomconfig.Options{Section7: seed%4 != 0})
}

var snapshotRounds = flag.Uint64("snapshot-rounds", 1, "multiplies the random cases of the tests of snapshots, reloads and recordings")

func seedsOf(n uint64) uint64 {
	if testing.Short() {
		return n / 4
	}
	return n * *snapshotRounds
}

func sameState(t testing.TB, when string, got, want *throng.Engine) {
	t.Helper()
	if events, wanted := slices.Collect(got.Events()), slices.Collect(want.Events()); !slices.Equal(events, wanted) {
		t.Fatalf("%s, before tick %d: the events differ:\n%s", when, want.Tick(), cmp.Diff(wanted, events, cmp.Transformer("words", throng.Reason.String)))
	}
	if got.Hash() != want.Hash() {
		t.Fatalf("%s, before tick %d: the hashes differ", when, want.Tick())
	}
}

// meddle makes the writes of a game, which depend only on the seed and the state of the engine.
func meddle(e *throng.Engine, config *defs.Config, seed uint64) {
	random := rand.New(rand.NewPCG(seed, uint64(e.Tick())))
	for event := range e.Events() {
		if random.IntN(3) == 0 {
			e.Finish(event.Ticket, random.IntN(4) > 0)
		}
	}
	actors := slices.Sorted(e.Actors())
	if len(actors) == 0 || len(config.Archetypes) == 0 {
		return
	}
	a, on := actors[random.IntN(len(actors))], random.IntN(2) == 0
	at := e.Position(actors[random.IntN(len(actors))])
	switch pick := random.IntN(1000); random.IntN(24) {
	case 0:
		e.Despawn(a)
	case 1:
		e.Spawn(throng.Spawn{Archetype: config.Archetypes[pick%len(config.Archetypes)].Name, At: at, Team: e.Team(a), Name: fmt.Sprint("new", pick%5)})
	case 2:
		e.SetTile(int(at.X)+1, int(at.Y), grid.Cost(pick%3))
	case 3:
		e.SetPositions([]throng.Actor{a}, []throng.Point{at})
	case 4:
		e.SetPaused(a, pick%4 == 0)
	case 5:
		e.SetDetail([]throng.Point{at}, []throng.DetailBand{{Beyond: 5, Every: 3}}[:pick%2])
	case 6:
		e.SetTeam(a, fmt.Sprint("side", pick%3))
	case 7:
		e.ResetBrain(a)
	case 8:
		e.ForceBehavior(a, config.Behaviors[pick%len(config.Behaviors)].Name)
	case 9:
		if len(config.Statuses) > 0 {
			e.SetStatus(a, config.Statuses[pick%len(config.Statuses)].Name, on)
		}
	case 10:
		if len(config.Modifiers) > 0 {
			e.SetModifier(a, config.Modifiers[pick%len(config.Modifiers)].Name, on)
		}
	case 11:
		if len(config.Stats) > 0 {
			id, _ := e.StatID(config.Stats[pick%len(config.Stats)].Name)
			e.SetStats([]throng.Actor{a}, id, []float32{float32(pick % 50)})
		}
	case 12:
		for _, g := range config.Generators {
			if on, ok := g.Generator.(defs.OnEvent); ok {
				id, _ := e.EventID(on.ListenEventTag)
				e.Send(throng.Stimulus{Event: id, Source: a, Radius: 6, Magnitude: 2, Payload: [4]throng.PayloadActor{{Key: "who", Actor: a}}})
			}
		}
	case 13:
		if data, err := e.Export(a); err == nil && e.Despawn(a) {
			e.Import(data, at)
		}
	case 14:
		e.ResetTeam(e.Team(a))
	}
}

// shadow runs two engines alike, and lets disturb replace the second at random ticks.
func shadow(t *testing.T, seeds uint64, disturb func(config *defs.Config, e *throng.Engine) *throng.Engine) {
	for seed := range seedsOf(seeds) {
		config, random := anyConfig(seed), rand.New(rand.NewPCG(seed, 1))
		steady, disturbed := staged(t, config), staged(t, config)
		for range 120 {
			meddle(steady, config, seed)
			meddle(disturbed, config, seed)
			if random.IntN(12) == 0 {
				disturbed = disturb(config, disturbed)
				sameState(t, fmt.Sprint("seed ", seed, ", at once"), disturbed, steady)
			}
			steady.Step()
			disturbed.Step()
			sameState(t, fmt.Sprint("seed ", seed), disturbed, steady)
		}
	}
}

func TestRestoredEngineGoesOnAsIfNeverStopped(t *testing.T) {
	shadow(t, 16, func(config *defs.Config, e *throng.Engine) *throng.Engine {
		data, other := snapshotOf(t, e), vacant(t, config, e.TickRate())
		succeed(t, other.Restore(data))
		again := snapshotOf(t, other)
		clear(data)
		succeed(t, other.Restore(again))
		if !bytes.Equal(again, snapshotOf(t, other)) {
			t.Fatal("a restored engine saves other bytes")
		}
		return other
	})
}

func TestReloadingTheSameConfigChangesNothing(t *testing.T) {
	shadow(t, 8, func(config *defs.Config, e *throng.Engine) *throng.Engine {
		succeed(t, e.Reload(config))
		return e
	})
}

// A record that nothing uses makes a reload work out again all that is derived.
func TestReloadingWithAnUnusedRecordChangesNoHash(t *testing.T) {
	for seed := range seedsOf(8) {
		config := anyConfig(seed)
		more := *config
		more.Abilities = append(slices.Clone(config.Abilities), defs.Ability{Name: "Unused"})
		steady, reloaded := staged(t, config), staged(t, config)
		for tick := range 100 {
			if tick%10 == 9 {
				succeed(t, reloaded.Reload([]*defs.Config{&more, config}[tick/10%2]))
			}
			steady.Step()
			reloaded.Step()
			sameState(t, fmt.Sprint("seed ", seed), reloaded, steady)
		}
	}
}

func TestRollingBackRepeatsTheTicks(t *testing.T) {
	config, err := defs.Load("../configs/skirmish.yaml")
	succeed(t, err)
	config.Scene.Map.Width, config.Scene.Map.Height = 160, 160
	for n := range config.Scene.Actors {
		group := &config.Scene.Actors[n]
		group.Count, group.Area = max(group.Count/20, 1), nil
	}
	e := staged(t, config)
	run := func() uint64 {
		for range 25 {
			meddle(e, config, 1)
			e.Step()
		}
		return e.Hash()
	}
	run()
	data, want := snapshotOf(t, e), run()
	succeed(t, e.Restore(data))
	if run() != want {
		t.Error("the ticks after a rollback went otherwise")
	}
}
