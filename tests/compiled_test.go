package tests

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/scale"
	"github.com/throng/throng/internal/testing/randomconfig"
	"github.com/throng/throng/scene"
)

// instance is the life of one engine, which has options of its own and goes through all that reads its config.
type instance struct {
	options    throng.Options
	archetypes []defs.Archetype
	inScene    bool
}

// live gives the hashes along the way.
func (i instance) live(start func(throng.Options) (*throng.Engine, error), reload func(*throng.Engine) error) (hashes []uint64) {
	e := hostMust(start(i.options))
	defer e.Close()
	run := func(err error) {
		hostMust(0, err)
		for range 8 {
			e.Step()
		}
		hashes = append(hashes, e.Hash())
	}
	run(nil)
	for n, def := range i.archetypes {
		a := hostMust(e.Floor(0).Spawn(throng.Spawn{Archetype: def.Name, Team: fmt.Sprint("team", n%2), At: hostPoint(float32(2+n), 3)}))
		e.Step()
		hostMust(e.Explain(a))
	}
	recording := e.Record(1 << 20)
	run(nil)
	hashes = append(hashes, hostMust(recording.Seek(e.Tick())).Hash())
	recording.Stop()
	old := hostMust(e.Save(nil))
	run(reload(e))
	run(e.Restore(hostMust(e.Save(nil))))
	run(e.Restore(old))
	return hashes
}

// shareConfigs runs engines side by side on two compiled configs. Under -race it shows that none writes to those.
func shareConfigs(t *testing.T, config, edited *defs.Config) {
	first, second := hostMust(scene.Compile(config, throng.CompileOptions{})), hostMust(throng.Compile(edited, throng.CompileOptions{}))
	staged := hostMust(scene.New(config, throng.Options{}))
	defer staged.Close()
	backward := slices.Clone(config.Archetypes)
	slices.Reverse(backward)
	level := instance{archetypes: config.Archetypes, inScene: true}
	instances := []instance{level, level,
		{options: throng.Options{TickRate: 7, Seed: 1, Grid: staged.Grid(), TileSize: 2}, archetypes: config.Archetypes},
		{options: throng.Options{TickRate: 60, Seed: 2, Grid: staged.Grid(), HostMoves: true}, archetypes: backward}}
	got := make([][]uint64, len(instances))
	var all sync.WaitGroup
	for n, i := range instances {
		start := first.Config().New
		if i.inScene {
			start = first.New
		}
		all.Go(func() { got[n] = i.live(start, func(e *throng.Engine) error { return e.ReloadCompiled(second) }) })
	}
	all.Wait()
	hostEqual(t, "the twins", fmt.Sprint(got[0]), fmt.Sprint(got[1]))
	for n, i := range instances[1:] {
		start := throng.New
		if i.inScene {
			start = scene.New
		}
		want := i.live(func(o throng.Options) (*throng.Engine, error) { return start(config, o) }, func(e *throng.Engine) error { return e.Reload(edited) })
		hostEqual(t, fmt.Sprint("instance ", n+1), fmt.Sprint(got[n+1]), fmt.Sprint(want))
	}
}

func TestEnginesShareACompiledConfig(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			config := randomconfig.New(seed, randomconfig.Options{Section7: true})
			shareConfigs(t, config, randomconfig.Mutate(config, seed))
		})
	}
	for _, name := range []string{"battle", "colony", "defusal", "raid"} {
		t.Run(name, func(t *testing.T) {
			config := hostMust(defs.LoadFS(configs.FS, name+".yaml"))
			if name == "battle" {
				config = hostMust(scale.To(config, 100))
			}
			shareConfigs(t, config, config)
		})
	}
}

func TestACompiledConfigKeepsNoHoldOnItsSource(t *testing.T) {
	config := hostMust(defs.Parse("test.yaml", []byte(hostTask("{PlayCue: Old}"))))
	compiled := hostMust(throng.Compile(config, throng.CompileOptions{}))
	config.Behaviors[0].Task, config.Archetypes[0].Behaviors[0] = defs.Fail{}, "Gone"
	g := hostGame{hostMust(compiled.New(throng.Options{})), t}
	g.agent(1, 1)
	g.expect(1, "0 start B, 0 cue Old, 0 succeed B")
}

func TestEachEngineMayHaveItsOwnNodes(t *testing.T) {
	ready := func(answer bool) []throng.Node {
		return []throng.Node{throng.NewCondition("ready", func(throng.Agent) bool { return answer })}
	}
	config := hostMust(defs.Parse("test.yaml", []byte("ai_archetype: [{name: A, behaviors: [B]}]\nai_behavior: [{name: B, preConditions: [ready()], task: {Wait: 9}}]")))
	compiled := hostMust(throng.Compile(config, throng.CompileOptions{Nodes: ready(true), Tags: []string{"Player.Local"}}))
	for _, c := range []struct {
		nodes  []throng.Node
		events string
	}{{nil, "0 start B"}, {ready(false), ""}} {
		g := hostGame{hostMust(compiled.New(throng.Options{Nodes: c.nodes})), t}
		g.agent(1, 1)
		g.ok(g.ReloadCompiled(compiled))
		g.expect(1, c.events)
		g.ok(g.Reload(config))
		hostMust(g.TagID("Player"))
	}
}

func TestACompiledConfigRefusesAnEngineThatDiffers(t *testing.T) {
	dig := throng.NewAction("Dig", throng.Action[int32]{})
	config := hostMust(defs.Parse("test.yaml", []byte(hostTask("{Wait: 9}"))))
	compiled := hostMust(throng.Compile(config, throng.CompileOptions{Nodes: []throng.Node{dig}, Tags: []string{"A", "B"}}))
	for fault, options := range map[string]throng.Options{
		`has the Tags ["C"], and the config was compiled with ["A" "B"]`:  {Tags: []string{"C"}},
		`has the Go actions [], and the config was compiled with ["Dig"]`: {Nodes: []throng.Node{throng.NewNumber("Dig", func(throng.Agent) float32 { return 0 })}},
		`action "Dig" has another type of state`:                          {Nodes: []throng.Node{throng.NewAction("Dig", throng.Action[[2]float32]{})}},
	} {
		_, err := compiled.New(options)
		hostFault(t, err, fault)
		if options.Tags == nil {
			options.Tags = []string{"B", "A", "B"}
		}
		g := newHostGame(t, hostTask("{PlayCue: Old}"), options)
		g.agent(1, 1)
		hostFault(t, g.ReloadCompiled(compiled), fault)
		hostFault(t, g.ReloadCompiled(nil), "not one that Compile has made")
		g.expect(1, "0 start B, 0 cue Old, 0 succeed B")
	}
	_, err := compiled.New(throng.Options{TickRate: -1})
	hostFault(t, err, "TickRate")
	_, err = new(throng.Compiled).New(throng.Options{})
	hostFault(t, err, "not one that Compile has made")
	_, err = throng.Compile(nil, throng.CompileOptions{})
	hostFault(t, err, "the config is nil")
	_, err = throng.Compile(hostMust(defs.Parse("test.yaml", []byte(hostTask("{Action: Dig}")))), throng.CompileOptions{})
	if !errors.As(err, new(defs.Faults)) {
		t.Errorf("an unknown action gave %v", err)
	}
}

func liveBytes() int {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int(stats.HeapAlloc)
}

func TestASmallWorldHoldsNothingForItsWorkers(t *testing.T) {
	weigh := func(workers int) int {
		before := liveBytes()
		g := newHostGame(t, fairConfig, throng.Options{Workers: workers})
		hostMust(g.SpawnMany(throng.Spawn{Archetype: "Mote"}, make([]throng.Point, 100)))
		g.run(3)
		return liveBytes() - before
	}
	weigh(1)
	if one, many := weigh(1), weigh(1024); many > one+100_000 {
		t.Errorf("it takes %d bytes with one worker, and %d with 1,024", one, many)
	}
}

func TestAnIdleEngineLetsItsWorkersGoAndComesBack(t *testing.T) {
	const workers = 200
	config := hostMust(scale.To(hostMust(defs.LoadFS(configs.FS, "skirmish.yaml")), 2500))
	e, twin := hostMust(scene.New(config, throng.Options{Workers: workers})), hostMust(scene.New(config, throng.Options{Workers: 1}))
	defer e.Close()
	goroutines := runtime.NumGoroutine()
	run := func() {
		for range 8 {
			e.Step()
			twin.Step()
		}
	}
	run()
	busy, started := liveBytes(), runtime.NumGoroutine()-goroutines
	for deadline := time.Now().Add(time.Minute); runtime.NumGoroutine() > goroutines; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the workers never ended")
		}
	}
	hostEqual(t, "workers were started", started > 0, true)
	if freed := busy - liveBytes(); freed < workers*4096 {
		t.Errorf("only %d bytes were freed", freed)
	}
	run()
	hostEqual(t, "hash", e.Hash(), twin.Hash())
}
