package tests

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/testing/randomconfig"
	"github.com/throng/throng/scene"
)

// zone is the config of the version 1 files, with pairs of old and new text replaced.
func zone(t testing.TB, edits ...string) *defs.Config {
	t.Helper()
	data, err := os.ReadFile("testdata/snapshot/zone.yaml")
	succeed(t, err)
	text := strings.ReplaceAll(string(data), "\r", "")
	for edit := range slices.Chunk(edits, 2) {
		if !strings.Contains(text, edit[0]) {
			t.Fatalf("the zone has no %q", edit[0])
		}
		text = strings.ReplaceAll(text, edit[0], edit[1])
	}
	config, err := defs.Parse("zone.yaml", []byte(text))
	succeed(t, err)
	return config
}

func zoneAt(t testing.TB, tick uint32) *throng.Engine {
	e := staged(t, zone(t))
	for e.Tick() < tick {
		e.Step()
	}
	return e
}

// nextTick steps, and lists the events of some kinds as "actor kind name".
func nextTick(e *throng.Engine, kinds ...throng.EventKind) (lines []string) {
	e.Step()
	for event := range e.Events() {
		if slices.Contains(kinds, event.Kind) {
			lines = append(lines, fmt.Sprint(e.Name(event.Actor), " ", event.Kind, " ", event.Name))
		}
	}
	return lines
}

func expect[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v, want %v", what, got, want)
	}
}

func statOf(t testing.TB, e *throng.Engine, actor, name string) float32 {
	id, err := e.StatID(name)
	succeed(t, err)
	return e.Stat(e.Named(actor), id)
}

func varOf(t testing.TB, e *throng.Engine, actor, name string) throng.Value {
	id, err := e.VarID(name)
	succeed(t, err)
	return e.Var(e.Named(actor), id)
}

func wearsTag(t testing.TB, e *throng.Engine, actor, name string) bool {
	id, err := e.TagID(name)
	succeed(t, err)
	return e.HasTag(e.Named(actor), id)
}

func TestReloadAbortsOnlyWhatChanged(t *testing.T) {
	for name, test := range map[string]struct{ edits, want []string }{
		"description": {[]string{"{name: Errand, ", "{name: Errand, description: Shopping, "}, nil},
		"behavior":    {[]string{"cooldown: 8", "cooldown: 8\n    retarget: true"}, []string{"dan cue PutDown", "dan abort Haul", "eve abort Errand"}}, // she takes the freed crate
		"ability":     {[]string{"external: true", "external: true, blockedBy: [State.Dead]"}, []string{"fay cancel Summon", "fay abort Ritual"}},
		"domain":      {[]string{"Trips < 100", "Trips <= 100"}, []string{"eve abort Errand"}},
		"graph":       {[]string{"links: [east]", "links: [east], tags: [Site]"}, []string{"eve abort Errand"}},
		"numbers": {[]string{"cooldown: 8", "cooldown: 9", "speed: 2", "speed: 3", "external: true", "external: true, cooldown: 5",
			"Trips < 100", "Trips < 50", "at: [7.5, 8.5]", "at: [7.5, 9.5]", "duration: 4", "duration: 40"}, nil},
		"pool":  {[]string{"behaviors: [Haul], ", ""}, []string{"dan cue PutDown", "dan abort Haul"}},
		"order": {[]string{"behaviors: [Haul]", "behaviors: [Panic, Haul]", "interruptPriority: 1,", "interruptPriority: 1, preConditions: [false],"}, nil},
	} {
		e := zoneAt(t, 0)
		for _, guard := range []string{"ann", "bob", "cat"} {
			e.Despawn(e.Named(guard))
		}
		for range 12 {
			e.Step()
		}
		succeed(t, e.Reload(zone(t, test.edits...)))
		expect(t, name, nextTick(e, throng.Aborted, throng.Canceled, throng.Cue), test.want)
	}
}

func TestReloadCarriesStateOverByName(t *testing.T) {
	e := zoneAt(t, 6)
	health, _ := e.StatID("Health")
	south, foe, burning := e.Named("Roads/south"), varOf(t, e, "ann", "Foe"), e.HasStatus(e.Named("dan"), "Burning")
	succeed(t, e.Reload(zone(t,
		"  - {name: Health,", "  - {name: Armor, defaultValue: 7}\n  - {name: Health,", "hardMax: 100", "hardMax: 90",
		"tags: [Unit.Guard]", "tags: [Aa.First, Unit.Guard]\n    stats: {Armor: 9}",
		"{name: Post, type: Place, default: [2.5, 2.5]}", "{name: Post, type: Number, default: 4}",
		"value: 1.5}", "value: 2}", "at: [7.5, 8.5]", "at: [7.5, 9.5]", "capacity: 3", "capacity: 1",
		"ai_team:\n", "ai_team:\n  - {name: green, archetype: Captain, vars: [{name: Rounds, type: Number, default: 5}]}\n")))
	expect(t, "a stat through an old id", e.Stat(e.Named("bob"), health), 80)
	expect(t, "a stat past its new bound", statOf(t, e, "crate", "Health"), 90)
	expect(t, "a new stat", []float32{statOf(t, e, "ann", "Armor"), statOf(t, e, "dan", "Armor")}, []float32{9, 7})
	expect(t, "tags", []bool{wearsTag(t, e, "ann", "Unit"), wearsTag(t, e, "ann", "Aa"), wearsTag(t, e, "ann", "Role.Leader")}, []bool{true, false, true})
	expect(t, "variables", []throng.Value{varOf(t, e, "ann", "Foe"), varOf(t, e, "ann", "Post"), varOf(t, e, "green", "Rounds")},
		[]throng.Value{foe, throng.NumberValue(4), throng.NumberValue(5)})
	expect(t, "a changed status", []any{burning, foe.IsSet(), statOf(t, e, "dan", "Speed")}, []any{true, true, float32(6)})
	expect(t, "a moved node", e.Position(south), throng.Point{X: 7.5, Y: 9.5})
	enemies := 0
	for kind := range e.Goals(e.Named("ann")) {
		if kind == "Enemy" {
			enemies++
		}
	}
	expect(t, "goals under a smaller capacity", enemies, 1)
}

func TestReloadEndsWhatVanishes(t *testing.T) {
	e := zoneAt(t, 6)
	captain := e.Named("red")
	succeed(t, e.Reload(zone(t, "Burning", "Singed", "    archetype: Captain\n", "", "    roles: [{tag: Role.Leader,", "    roles: [{tag: Role.Chief,")))
	if lines := nextTick(e, throng.StatusOff, throng.CueOff, throng.Aborted); !slices.Contains(lines, "dan status_off Burning") ||
		!slices.Contains(lines, "dan cue_off Flames") || !slices.Contains(lines, "red abort Count") || e.Exists(captain) {
		t.Errorf("a status or a team's agent has outlived its record: %v", lines)
	}
}

func TestReloadKeepsTheActorsOfAMissingArchetypeUntilItReturns(t *testing.T) {
	e := zoneAt(t, 6)
	eve := e.Named("eve")
	succeed(t, e.Reload(zone(t, "Porter", "Carrier")))
	at := e.Position(eve)
	e.Step()
	succeed(t, e.Restore(snapshotOf(t, e)))
	e.Step()
	_, running := e.BehaviorInstance(eve)
	_, err := e.Spawn(throng.Spawn{Archetype: "Porter"})
	expect(t, "without a brain", []any{running, e.Position(eve), e.Archetype(eve), err != nil}, []any{false, at, "Porter", true})
	succeed(t, e.Reload(zone(t)))
	e.Step()
	_, running = e.BehaviorInstance(eve)
	expect(t, "with it back", running, true)
}

func TestReloadOfABadConfigLeavesTheOldOneRunning(t *testing.T) {
	e, steady := zoneAt(t, 6), zoneAt(t, 6)
	bad := zone(t)
	bad.Archetypes[1].DefaultBehavior = "Wlak"
	var faults defs.Faults
	if err := e.Reload(bad); !errors.As(err, &faults) || e.Reload(nil) == nil {
		t.Fatalf("the error is %v", err)
	}
	e.Step()
	steady.Step()
	sameState(t, "after a refusal", e, steady)
}

func TestRestoreOfAnOlderConfigGoesByName(t *testing.T) {
	old := zoneAt(t, 12)
	e := vacant(t, zone(t, "cooldown: 8", "retarget: true", "  - {name: Mana,", "  - {name: Armor, defaultValue: 7}\n  - {name: Mana,"), 10)
	succeed(t, e.Restore(snapshotOf(t, old)))
	want, _ := old.BehaviorInstance(old.Named("fay"))
	got, _ := e.BehaviorInstance(e.Named("fay"))
	expect(t, "an unchanged behavior", got, want)
	expect(t, "stats", []float32{statOf(t, e, "ann", "Mana"), statOf(t, e, "ann", "Armor")}, []float32{statOf(t, old, "ann", "Mana"), 7})
	lines := nextTick(e, throng.Started, throng.Aborted, throng.Cue)
	if n := slices.Index(lines, "eve cue PutDown"); n < 0 || !slices.Equal(lines[n+1:n+3], []string{"eve abort Haul", "eve start Errand"}) {
		t.Errorf("a changed behavior should run its ending, and cool as it did: %v", lines)
	}
}

// witnessed copies a config, with a Go action beside each behavior's task and each Wait and MoveTo.
func witnessed(v reflect.Value) reflect.Value {
	out := reflect.New(v.Type()).Elem()
	out.Set(v)
	beside := func(task defs.Task) defs.Task {
		return defs.Parallel{Policy: defs.WaitAny, Tasks: []defs.Task{defs.Action{Name: "Witness"}, task}}
	}
	switch v.Kind() {
	case reflect.Slice:
		out.Set(reflect.AppendSlice(reflect.Zero(v.Type()), v))
		for n := range v.Len() {
			out.Index(n).Set(witnessed(v.Index(n)))
		}
	case reflect.Struct:
		for n := range v.NumField() {
			if out.Field(n).CanSet() {
				out.Field(n).Set(witnessed(v.Field(n)))
			}
		}
		if b, ok := out.Addr().Interface().(*defs.Behavior); ok && b.Task != nil {
			b.Task = beside(b.Task)
		}
	case reflect.Interface:
		switch task := v.Interface().(type) {
		case nil:
		case defs.Wait, defs.MoveTo:
			out.Set(reflect.ValueOf(beside(task.(defs.Task))))
		default:
			out.Set(witnessed(v.Elem()))
		}
	}
	return out
}

func TestReloadAtRandomTicksEndsEveryStartOnce(t *testing.T) {
	for seed := range seedsOf(12) {
		runs, open := uint32(0), map[uint32]bool{}
		witness := throng.NewAction("Witness", throng.Action[uint32]{
			Start: func(_ throng.Agent, run *uint32) { runs++; *run, open[runs] = runs, true },
			Tick:  func(throng.Agent, *uint32) throng.Outcome { return throng.Ongoing },
			End: func(_ throng.Agent, run *uint32, _ throng.Outcome) {
				if !open[*run] {
					t.Errorf("seed %d: run %d ended without being open", seed, *run)
				}
				delete(open, *run)
			},
		})
		wrap := func(c *defs.Config) *defs.Config {
			return witnessed(reflect.ValueOf(*c)).Addr().Interface().(*defs.Config)
		}
		config, random := anyConfig(seed), rand.New(rand.NewPCG(seed, 2))
		e, err := scene.New(wrap(config), throng.Options{Workers: 1, Nodes: []throng.Node{witness}})
		succeed(t, err)
		running := map[throng.Actor]string{}
		for tick := range 100 {
			if meddle(e, config, seed); random.IntN(8) == 0 {
				config = randomconfig.Mutate(config, seed*100+uint64(tick))
				succeed(t, e.Reload(wrap(config)))
				hash := e.Hash()
				succeed(t, e.Restore(snapshotOf(t, e)))
				expect(t, "the hash of a reloaded world, restored", e.Hash(), hash)
			}
			e.Step()
			followBehaviors(t, e, running)
		}
		for a := range running {
			e.Despawn(a)
		}
		if len(open) > 0 {
			t.Errorf("seed %d: %d of %d runs never ended", seed, len(open), runs)
		}
	}
}

// followBehaviors checks that the events of each agent's behaviors alternate between a start and its end.
func followBehaviors(t *testing.T, e *throng.Engine, running map[throng.Actor]string) {
	t.Helper()
	for event := range e.Events() {
		want, next := event.Name, ""
		switch event.Kind {
		case throng.Started:
			want, next = next, want
		case throng.Succeeded, throng.Failed, throng.Aborted:
		default:
			continue
		}
		if running[event.Actor] != want {
			t.Fatalf("%+v came while %q was running", event, running[event.Actor])
		}
		running[event.Actor] = next
	}
}
