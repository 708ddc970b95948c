package tests

import (
	"flag"
	"fmt"
	"maps"
	"reflect"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/testing/randomconfig"
	"github.com/throng/throng/internal/testing/reference"
	"github.com/throng/throng/scene"
)

// To hunt: go test -run Random . -seeds 50 -firstseed 1000
var (
	seedFactor = flag.Int("seeds", 1, "run this many times the usual number of random configs")
	firstSeed  = flag.Uint64("firstseed", 0, "the seed of the first random config")
)

func eachSeed(t *testing.T, count int, test func(t *testing.T, seed uint64)) {
	build, ok := debug.ReadBuildInfo()
	if testing.Short() || ok && slices.Contains(build.Settings, debug.BuildSetting{Key: "-race", Value: "true"}) {
		count = max(1, count/4)
	}
	for n := range uint64(count * *seedFactor) {
		t.Run(fmt.Sprint(*firstSeed+n), func(t *testing.T) { test(t, *firstSeed+n) })
	}
}

func sceneEngine(t *testing.T, cfg *defs.Config, workers int) *throng.Engine {
	t.Helper()
	engine, err := scene.New(cfg, throng.Options{Workers: workers})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(engine.Close)
	return engine
}

func lastEvents(engine *throng.Engine) (events []reference.Event) {
	for e := range engine.Events() {
		events = append(events, reference.Event{
			Tick: e.Tick, Actor: uint32(e.Actor), Target: uint32(e.Target), Kind: e.Kind.String(), Name: e.Name, At: e.At, Value: e.Value,
		})
	}
	return events
}

func sameEvents(t *testing.T, what string, got, want []reference.Event) {
	t.Helper()
	n := 0
	for n < min(len(got), len(want)) && got[n] == want[n] {
		n++
	}
	if n < max(len(got), len(want)) {
		t.Fatalf("%s: after %+v\n got %+v\nwant %+v", what, got[max(n-2, 0):n], got[n:min(n+3, len(got))], want[n:min(n+3, len(want))])
	}
}

// sameGoals compares what the first few actors know, which finds a fault long before it shows in an event.
func sameGoals(t *testing.T, engine *throng.Engine, world *reference.World) {
	t.Helper()
	byType := func(a, b reference.Goal) int { return strings.Compare(a.Type, b.Type) }
	for a := throng.Actor(1); int(a) <= min(world.Len(), 32); a++ {
		var got []reference.Goal
		for name, g := range engine.Goals(a) {
			got = append(got, reference.Goal{Type: name, Actor: uint32(g.Actor()), Created: g.Created(), Sensed: g.Sensed(), At: g.At(), Magnitude: g.Magnitude()})
		}
		want := world.Goals(uint32(a))
		slices.SortStableFunc(got, byType)
		slices.SortStableFunc(want, byType)
		if engine.Exists(a) && !slices.Equal(got, want) {
			t.Fatalf("after tick %d, actor %d knows\n got %v\nwant %v", engine.Tick()-1, a, got, want)
		}
	}
}

// followReference demands the reference's events, goals and positions of an engine for each number of workers.
// On every tenth tick an actor changes teams. It returns how many ticks it compared, which is fewer if the world got crowded.
func followReference(t *testing.T, cfg *defs.Config, ticks int, workers ...int) int {
	t.Helper()
	world, err := reference.New(cfg)
	if err != nil {
		t.Fatal(err)
	}
	var engines []*throng.Engine
	for _, n := range workers {
		engines = append(engines, sceneEngine(t, cfg, n))
	}
	for tick := range ticks {
		if tick%10 == 5 {
			turncoat, friend := throng.Actor(1+tick*7%world.Len()), throng.Actor(1+tick*11%world.Len())
			if engines[0].Exists(friend) {
				world.JoinTeamOf(uint32(turncoat), uint32(friend))
				for _, engine := range engines {
					engine.SetTeam(turncoat, engine.Team(friend))
				}
			}
		}
		if world.Step(); world.Crowded() || world.Outgrown() {
			return tick
		}
		for n, engine := range engines {
			engine.Step()
			sameGoals(t, engine, world)
			sameEvents(t, fmt.Sprintf("tick %d, %d workers", tick, workers[n]), lastEvents(engine), world.Events())
			for a := throng.Actor(1); int(a) <= world.Len(); a++ {
				if want, exists := world.Position(uint32(a)); exists != engine.Exists(a) || exists && engine.Position(a) != want {
					t.Fatalf("tick %d, %d workers: actor %d is at %v, want %v (exists: %v)", tick, workers[n], a, engine.Position(a), want, exists)
				}
			}
		}
	}
	return ticks
}

func TestRandomConfigsFollowTheReference(t *testing.T) {
	eachSeed(t, 100, func(t *testing.T, seed uint64) {
		followReference(t, randomconfig.New(seed, randomconfig.Options{Actors: 20}), 100, 1)
	})
}

// An archetype with more than 4,096 agents has its rows reordered as they move.
func TestRandomCrowdsFollowTheReference(t *testing.T) {
	const ticks = 20
	compared, worlds := 0, 0
	eachSeed(t, 2, func(t *testing.T, seed uint64) {
		cfg := randomconfig.New(seed, randomconfig.Options{Actors: 5500})
		groups := cfg.Scene.Actors
		for n := len(groups) - 4; n < len(groups); n++ {
			groups[n].Archetype = cfg.Archetypes[0].Name
		}
		compared, worlds = compared+followReference(t, cfg, ticks, 1, 2, 7), worlds+1
	})
	if !t.Failed() && compared < worlds*ticks/2 {
		t.Errorf("only %d of %d ticks were compared before the worlds got crowded", compared, worlds*ticks)
	}
}

func TestSkirmishFollowsTheReference(t *testing.T) {
	cfg, err := defs.LoadFS(configs.FS, "skirmish.yaml")
	if err != nil {
		t.Fatal(err)
	}
	// A tenth of the side and a hundredth of the actors keep the density.
	s := cfg.Scene
	s.Map.Width, s.Map.Height = s.Map.Width/10, s.Map.Height/10
	for n := range s.Actors {
		s.Actors[n].Count /= 100
	}
	if ticks := followReference(t, cfg, 400, 2); ticks < 400 {
		t.Errorf("the world got crowded on tick %d", ticks)
	}
}

func TestRandomConfigsRunAlikeOnAnyWorkersAndInParts(t *testing.T) {
	eachSeed(t, 24, func(t *testing.T, seed uint64) {
		actors, ticks := 20, 100
		if seed%12 == 0 {
			actors, ticks = 1500, 20
		}
		cfg := randomconfig.New(seed, randomconfig.Options{Actors: actors, Section7: true})
		one, seven, inParts := sceneEngine(t, cfg, 1), sceneEngine(t, cfg, 7), sceneEngine(t, cfg, 2)
		for tick := range ticks {
			one.Step()
			seven.Step()
			inParts.Perceive()
			inParts.Think()
			inParts.Act()
			inParts.Commit()
			want := lastEvents(one)
			sameEvents(t, "7 workers", lastEvents(seven), want)
			sameEvents(t, "in parts", lastEvents(inParts), want)
			if tick%10 == 9 && (seven.Hash() != one.Hash() || inParts.Hash() != one.Hash()) {
				t.Fatalf("tick %d: the hash is %x, but %x on 7 workers and %x in parts", tick, one.Hash(), seven.Hash(), inParts.Hash())
			}
		}
	})
}

// withMarkers copies a part of a config, with each task between a cue "+path" as it starts and a cue
// "-path" however it ends. Conditions, and the Sequences that watch them, stay bare for abort types to find.
func withMarkers(v reflect.Value, path string) reflect.Value {
	out := reflect.New(v.Type()).Elem()
	switch out.Set(v); v.Kind() {
	case reflect.Slice:
		out.Set(reflect.MakeSlice(v.Type(), v.Len(), v.Len()))
		for n := range v.Len() {
			out.Index(n).Set(withMarkers(v.Index(n), fmt.Sprintf("%s.%d", path, n)))
		}
	case reflect.Struct:
		for n := range v.NumField() {
			out.Field(n).Set(withMarkers(v.Field(n), fmt.Sprintf("%s.%d", path, n)))
		}
	case reflect.Interface:
		task, _ := v.Interface().(defs.Task)
		if task == nil || v.Type() != reflect.TypeFor[defs.Task]() {
			break
		}
		if series, ok := task.(defs.Sequence); ok && series.AbortType >= defs.AbortLowerPriority || v.Elem().Type() == reflect.TypeFor[defs.Check]() {
			out.Set(withMarkers(v.Elem(), path))
			break
		}
		inner := withMarkers(v.Elem(), path+"/").Interface().(defs.Task)
		out.Set(reflect.ValueOf(defs.Sequence{Tasks: []defs.Task{
			defs.PlayCue{CueKey: "+" + path}, defs.Finally{Task: inner, OnEnd: defs.PlayCue{CueKey: "-" + path}},
		}}))
	}
	return out
}

// openNodes counts an agent's started nodes by path. Each use of a shared task has the same paths.
type openNodes map[string]int

// note takes in an event, and says what is wrong with it.
func (open openNodes) note(e throng.Event) string {
	switch e.Kind {
	case throng.Started:
		if open[""]++; open[""] > 1 {
			return "a second behavior started"
		}
	case throng.Succeeded, throng.Failed, throng.Aborted:
		if open[""] != 1 || len(open) != 1 {
			return "a behavior ended, but not once and after its nodes"
		}
		clear(open)
	case throng.Cue:
		if e.Name[0] == '+' {
			open[e.Name[1:]]++
		} else if e.Name[0] == '-' {
			return open.end(e.Name[1:])
		}
	}
	return ""
}

func (open openNodes) end(path string) string {
	if open[path]--; open[path] < 0 {
		return "a node ended that had not started"
	}
	for other, count := range open {
		if strings.HasPrefix(other, path+"/") && count > open[path] {
			return "a node ended before its child"
		}
	}
	maps.DeleteFunc(open, func(_ string, count int) bool { return count == 0 })
	return ""
}

func TestRandomNodesEndOnceAndChildrenFirst(t *testing.T) {
	const ticks = 80
	aborts := 0
	eachSeed(t, 60, func(t *testing.T, seed uint64) {
		cfg := randomconfig.New(seed, randomconfig.Options{Section7: seed%2 == 0})
		for n, table := range []any{&cfg.Behaviors, &cfg.SharedTasks, &cfg.Domains} {
			records := reflect.ValueOf(table).Elem()
			records.Set(withMarkers(records, fmt.Sprint(n)))
		}
		engine, open := sceneEngine(t, cfg, 1), map[throng.Actor]openNodes{}
		for tick := 0; tick < ticks+3; tick++ {
			for n, a := range append(slices.Sorted(engine.Actors()), engine.Named("red"), engine.Named("blue")) {
				if tick >= ticks || tick%10 == 9 && n == tick/10 {
					engine.Despawn(a)
				} else if tick%7 == n {
					engine.ResetBrain(a)
				}
			}
			engine.Step()
			for e := range engine.Events() {
				if open[e.Actor] == nil {
					open[e.Actor] = openNodes{}
				}
				if e.Kind == throng.Aborted {
					aborts++
				}
				if fault := open[e.Actor].note(e); fault != "" {
					t.Fatalf("%s: %+v, with %v open", fault, e, open[e.Actor])
				}
			}
		}
		for a, nodes := range open {
			if len(nodes) > 0 {
				t.Errorf("actor %d was despawned, but %v never ended", a, nodes)
			}
		}
	})
	if aborts == 0 {
		t.Error("no behavior was ever aborted")
	}
}
