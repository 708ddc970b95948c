package tests

import (
	"path/filepath"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

// Each scene of terrain, links, doors and floors passes its own tests, and goes the same way from a save of any tick.
func TestWorldScenes(t *testing.T) {
	for _, path := range hostMust(filepath.Glob("testdata/world/*.yaml")) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			config := hostMust(defs.Load(path))
			if len(config.Tests) == 0 {
				t.Error("the scene has no test")
			}
			for _, test := range config.Tests {
				if err := scene.Test(config, test.Name, throng.Options{}); err != nil {
					t.Error(err)
				}
			}
			checkRestoresAtEveryTick(t, config, 140)
		})
	}
}

// checkRestoresAtEveryTick runs a scene beside one on more workers that is saved, and restored in another engine, before every tick.
func checkRestoresAtEveryTick(t *testing.T, config *defs.Config, ticks int) {
	t.Helper()
	var engines [3]*throng.Engine
	for n := range engines {
		engines[n] = hostMust(scene.New(config, throng.Options{Workers: n + 1}))
		defer engines[n].Close()
	}
	straight, from, to := engines[0], engines[1], engines[2]
	for tick := range ticks {
		if err := to.Restore(hostMust(from.Save(nil))); err != nil {
			t.Fatalf("tick %d: %v", tick, err)
		}
		straight.Step()
		to.Step()
		if straight.Hash() != to.Hash() {
			t.Fatalf("tick %d goes another way after a restore", tick)
		}
		from, to = to, from
	}
}

func sceneError(config string) error {
	parsed, err := defs.Parse("test.yaml", []byte(config))
	if err != nil {
		return err
	}
	e, err := scene.New(parsed, throng.Options{})
	if err == nil {
		e.Close()
	}
	return err
}
