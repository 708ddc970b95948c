package snapshot_test

import (
	"flag"
	"math/rand/v2"
	"runtime/debug"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/save/snapshot"
	"github.com/throng/throng/internal/testing/randomconfig"
	"github.com/throng/throng/scene"
)

var seeds = flag.Uint64("seeds", 8, "how many worlds to doctor")

// Whatever Restore lets through must run, and must still be fit to save and restore afterwards.
func TestDoctoredCellsNeverPanic(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	zone, err := defs.Load("../../../tests/testdata/snapshot/zone.yaml")
	check(err)
	refused := 0
	for seed := range *seeds {
		config, random := zone, rand.New(rand.NewPCG(seed, 0))
		if seed%4 == 0 {
			config = randomconfig.New(seed, randomconfig.Options{Section7: true})
		}
		e, err := scene.New(config, throng.Options{Workers: 1, PathBudget: 20})
		check(err)
		for range random.IntN(80) {
			e.Step()
		}
		sound, err := e.Save(nil)
		check(err)
		for round := range 80 {
			if e.Restore(snapshot.Doctor(sound, random)) != nil {
				refused++
			} else if fault := survives(e); fault != nil {
				t.Fatalf("seed %d, round %d: %s", seed, round, fault)
			}
		}
	}
	if refused == 0 {
		t.Error("no doctored snapshot was refused")
	}
}

func survives(e *throng.Engine) (fault any) {
	defer func() {
		if cause := recover(); cause != nil {
			fault = []any{cause, string(debug.Stack())}
		}
	}()
	for range 8 {
		e.Step()
	}
	data, _ := e.Save(nil)
	if err := e.Restore(data); err != nil {
		return err
	}
	for a := range e.Actors() {
		e.Despawn(a)
	}
	return nil
}
