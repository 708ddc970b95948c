package bench

import (
	"fmt"
	"os"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/scale"
	"github.com/throng/throng/internal/testing/reference"
	"github.com/throng/throng/scene"
)

// workload is a config of testdata or of package configs, with its scene resized.
func workload(tb testing.TB, name string, agents int) *defs.Config {
	tb.Helper()
	folder := os.DirFS("testdata")
	if _, err := configs.FS.ReadFile(name + ".yaml"); err == nil {
		folder = configs.FS
	}
	config, err := defs.LoadFS(folder, name+".yaml")
	failOn(tb, err)
	config, err = scale.To(config, agents)
	failOn(tb, err)
	return config
}

// withArchetypes deals the soldiers of a skirmish among copies of their archetype. Each copy is in
// both armies and all over the map.
func withArchetypes(config *defs.Config, n int) *defs.Config {
	soldier, armies := config.Archetypes[0], config.Scene.Actors
	split := *config.Scene
	config.Archetypes, config.Scene, split.Actors = nil, &split, nil
	for k := range n {
		soldier.Name = fmt.Sprint("Soldier", k)
		config.Archetypes = append(config.Archetypes, soldier)
		for _, group := range armies {
			group.Archetype, group.Count = soldier.Name, group.Count*(k+1)/n-group.Count*k/n
			split.Actors = append(split.Actors, group)
		}
	}
	return config
}

func sceneEngine(tb testing.TB, config *defs.Config, options throng.Options) *throng.Engine {
	tb.Helper()
	e, err := scene.New(config, options)
	failOn(tb, err)
	return e
}

func stepping(name string, e *throng.Engine) *contender {
	return &contender{name: name, agents: e.Len(), step: e.Step}
}

var oneWorker = throng.Options{Workers: 1}

// alone runs a workload on one worker.
func alone(tb testing.TB, name, config string, agents int) *contender {
	return stepping(name, sceneEngine(tb, workload(tb, config, agents), oneWorker))
}

// byHand is the floor: skirmish without the engine.
func byHand(tb testing.TB, agents int) *contender {
	return &contender{name: "floor", agents: agents, step: newArmy(tb, workload(tb, "skirmish", agents)).step}
}

func byReference(tb testing.TB, config *defs.Config, agents int) *contender {
	w, err := reference.New(config)
	failOn(tb, err)
	return &contender{name: "reference", agents: agents, step: func() { w.Step() }}
}
