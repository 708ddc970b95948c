package scene_test

import (
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

func TestACompiledSceneStartsAsANewOne(t *testing.T) {
	config, err := defs.Parse("cave.yaml", []byte(`
ai_archetype: [{name: Bat, defaultBehavior: Flit}, {name: Rock, footprint: [2, 2]}]
ai_behavior: [{name: Flit, task: {Wander: {radius: 4, speed: 2}}}]
scene:
  seed: 5
  tickRate: 12
  map: {width: 20, height: 20, walls: 0.1}
  actors: [{archetype: Bat, count: 9}, {name: rock, archetype: Rock, at: [5, 5]}]
  script: [{tick: 3, actor: rock, effect: Destroy}]`))
	if err != nil {
		t.Fatal(err)
	}
	compiled, err := scene.Compile(config, throng.CompileOptions{})
	if err != nil {
		t.Fatal(err)
	}
	run := func(e *throng.Engine, err error) uint64 {
		if err != nil {
			t.Fatal(err)
		}
		if err := e.ReloadCompiled(compiled.Config()); err != nil {
			t.Fatal(err)
		}
		for range 20 {
			e.Step()
		}
		return e.Hash()
	}
	want := run(scene.New(config, throng.Options{Seed: 77}))
	for _, c := range []struct {
		seed uint64
		same bool
	}{{0, true}, {6, false}, {5, true}} {
		if got := run(compiled.New(throng.Options{Seed: c.seed})); (got == want) != c.same {
			t.Errorf("with seed %d the hash is %x, and that of a new engine %x", c.seed, got, want)
		}
	}

	config.Scene.Map = defs.Map{File: "gone.txt"}
	if _, err := scene.Compile(config, throng.CompileOptions{}); err == nil || !strings.Contains(err.Error(), "gone.txt") {
		t.Errorf("a missing map gave %v", err)
	}
}
