package snapshot_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/save/snapshot"
	"github.com/throng/throng/internal/testing/randomconfig"
)

func TestTheCarriedConfigIsTheOneThatRan(t *testing.T) {
	configs := map[string]*defs.Config{}
	paths, _ := filepath.Glob("../../../configs/*.yaml")
	for _, path := range paths {
		config, err := defs.Load(path)
		if err != nil {
			t.Fatal(err)
		}
		configs[path] = config
	}
	for seed := range uint64(12) {
		configs[fmt.Sprint("seed ", seed)] = randomconfig.New(seed, randomconfig.Options{Section7: true})
	}
	for name, config := range configs {
		e, err := throng.New(config, throng.Options{Workers: 1})
		if err != nil {
			t.Fatal(name, err)
		}
		data, _ := e.Save(nil)
		if carried, saved := snapshot.ConfigPrints(data); carried != saved {
			t.Errorf("%s: the carried config has the fingerprint %x, want %x", name, carried, saved)
		}
	}
}

// A damaged config is passed over, or else is one that has been checked.
func TestADoctoredConfigNeverPanics(t *testing.T) {
	config := upgraded(t, "v2.sentry")
	sound, _ := restored(t, "v2.sentry", config).Save(nil)
	e := restored(t, "v2.sentry", upgraded(t, "v2.sentry", "  - name: Watch\n", "  - name: Watch\n    retarget: true\n"))
	random := rand.New(rand.NewPCG(1, 0))
	for round := range 150 {
		if err := e.Restore(snapshot.DoctorConfig(sound, random)); err != nil {
			t.Fatal(round, err)
		}
		if fault := survives(e); fault != nil {
			t.Fatalf("round %d: %s", round, fault)
		}
	}
}
