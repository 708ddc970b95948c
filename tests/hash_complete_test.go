package tests

import (
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/scale"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
	"github.com/throng/throng/internal/testing/randomconfig"
)

// wipeUnhashed zeroes each cell of an agent that Hash does not read, and notes its column. It spares
// the columns that only lead to other values, or follow from them, and the last step, which Hash reads again
// once the next move has begun.
func wipeUnhashed(e *throng.Engine, r state.Row, wiped map[string]bool) {
	hash, w := e.Hash(), r.Table.W
	try := func(c program.Column, isSet bool, wipe, restore func()) {
		spared := c.List || c.Role != program.Kept && c.Role != program.Instance ||
			strings.HasPrefix(c.Name, "cooling/") || strings.HasPrefix(c.Name, "step/")
		if !isSet || spared {
			return
		}
		if wipe(); e.Hash() == hash {
			wiped[c.Name] = true
		} else {
			restore()
		}
	}
	for n, c := range w.Program.Columns.Floats.All {
		id := program.FloatID(n)
		old := r.Float(id)
		try(c, old != 0, func() { r.SetFloat(id, 0) }, func() { r.SetFloat(id, old) })
	}
	for n, c := range w.Program.Columns.Words.All {
		id := program.WordID(n)
		old := r.Word(id)
		try(c, old != 0, func() { r.SetWord(id, 0) }, func() { r.SetWord(id, old) })
	}
	for n, c := range w.Program.Columns.Flags.All {
		id := program.FlagID(n)
		try(c, r.Flag(id), func() { r.SetFlag(id, false) }, func() { r.SetFlag(id, true) })
	}
}

// needOnlyWhatIsHashed runs a world beside one in which an agent on each tick loses all that Hash leaves out.
// In the second half the agents run on one tick in three.
func needOnlyWhatIsHashed(t *testing.T, config *defs.Config, ticks int) {
	whole, bare, wiped := sceneEngine(t, config, 1), sceneEngine(t, config, 1), map[string]bool{}
	for tick := range ticks {
		var agents []state.Row
		for a := range bare.Actors() {
			if r, _ := sim.Of(bare).World.Find(a); sim.Of(bare).Brain(r) != nil {
				agents = append(agents, r)
			}
		}
		if len(agents) == 0 || bare.Len() > 300 {
			return
		}
		wipeUnhashed(bare, agents[tick%len(agents)], wiped)
		for _, e := range [...]*throng.Engine{whole, bare} {
			if tick == ticks/2 {
				succeed(t, e.SetDetailOverFloors([]throng.Place{{At: throng.Point{X: -50}}}, []throng.DetailBand{{Beyond: 1, Every: 3}}))
			}
			e.Step()
		}
		if whole.Hash() != bare.Hash() {
			t.Fatalf("tick %d needs one of %q", tick, slices.Sorted(maps.Keys(wiped)))
		}
	}
}

func TestHashReadsAllThatTheReadyConfigsNeed(t *testing.T) {
	for _, name := range hostMust(fs.Glob(configs.FS, "*.yaml")) {
		t.Run(name, func(t *testing.T) {
			config, actors := hostMust(defs.LoadFS(configs.FS, name)), 0
			for _, actor := range config.Scene.Actors {
				actors += actor.Count
			}
			if actors > 100 {
				config = hostMust(scale.To(config, 30))
			}
			needOnlyWhatIsHashed(t, config, 200**seedFactor)
		})
	}
}

func TestHashReadsAllThatRandomConfigsNeed(t *testing.T) {
	eachSeed(t, 20, func(t *testing.T, seed uint64) {
		needOnlyWhatIsHashed(t, randomconfig.New(seed, randomconfig.Options{Actors: 6, Section7: true}), 60)
	})
}
