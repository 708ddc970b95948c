package configs_test

import (
	_ "embed"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/config/scale"
	"github.com/throng/throng/scene"
)

var pin = flag.Bool("pin", false, "rewrite testdata/hashes.txt")

//go:embed testdata/hashes.txt
var pinnedHashes string

// The crowds are cut down so that an emulator can run them, but stay large enough to be reordered.
const (
	pinnedAgents = 5000
	pinnedTicks  = 240
)

// TestPinnedHashes holds every config to the same final state and the same events on every target.
func TestPinnedHashes(t *testing.T) {
	names, err := fs.Glob(configs.FS, "*.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	for _, name := range names {
		state, events := pinnedRun(t, name)
		fmt.Fprintf(&got, "%s state %016x events %016x\n", name, state, events)
	}
	if *pin {
		if err := os.WriteFile("testdata/hashes.txt", []byte(got.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if want := strings.ReplaceAll(pinnedHashes, "\r\n", "\n"); got.String() != want {
		t.Errorf("got\n%swant\n%sIf results were meant to change, run: go test ./configs -run Pinned -pin", &got, want)
	}
}

// smallEngine runs a ready config, with fewer agents if it has very many.
func smallEngine(t *testing.T, name string) *throng.Engine {
	config, err := defs.LoadFS(configs.FS, name)
	if err != nil {
		t.Fatal(err)
	}
	actors := 0
	for _, actor := range config.Scene.Actors {
		actors += actor.Count
	}
	if actors > 2*pinnedAgents {
		if config, err = scale.To(config, pinnedAgents); err != nil {
			t.Fatal(err)
		}
	}
	engine, err := scene.New(config, throng.Options{Workers: 3})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(engine.Close)
	return engine
}

func pinnedRun(t *testing.T, name string) (state, events uint64) {
	engine := smallEngine(t, name)
	for range pinnedTicks {
		engine.Step()
		for e := range engine.Events() {
			events = fmath.Fold(fmath.Fold(events, uint64(e.Actor)<<32|uint64(e.Target)), fmath.HashString(e.Name)+uint64(e.Kind))
		}
	}
	return engine.Hash(), events
}
