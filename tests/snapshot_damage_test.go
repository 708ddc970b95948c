package tests

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/save/wire"
)

func refusedWith(t testing.TB, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("the error is %v, and should say %q", err, text)
	}
}

func TestRestoreRefusesDamageAndChangesNothing(t *testing.T) {
	e, steady, data := zoneAt(t, 9), zoneAt(t, 9), snapshotOf(t, zoneAt(t, 5))
	for n := range data {
		refusedWith(t, e.Restore(data[:n]), "truncated")
		flipped := slices.Clone(data)
		flipped[n] ^= 0x10
		refusedWith(t, e.Restore(flipped), "snapshot")
	}
	newer := slices.Clone(data)
	newer[8]++
	refusedWith(t, e.Restore(newer), "version 4, newer")
	refusedWith(t, e.Restore(append(data, 0)), "follow its end")
	refusedWith(t, e.Restore([]byte("stat_definition: []")), "not a Throng snapshot")
	refusedWith(t, e.Restore(snapshotOf(t, vacant(t, zone(t), 30))), "30 ticks a second")
	e.Step()
	steady.Step()
	sameState(t, "after refusals", e, steady)
}

func TestSnapshotsAreRefusedDuringATick(t *testing.T) {
	e := zoneAt(t, 2)
	data, agent := snapshotOf(t, e), exportOf(t, e, "crate")
	e.Perceive()
	_, saving := e.Save(nil)
	_, exporting := e.Export(e.Named("ann"))
	_, importing := e.Import(agent, throng.Point{})
	for _, err := range []error{saving, exporting, importing, e.Restore(data), e.Reload(zone(t))} {
		refusedWith(t, err, "during a tick")
	}
}

// tryDoctored gives a right checksum to anything. An engine must refuse it unchanged, or else run it.
func tryDoctored(t *testing.T, e *throng.Engine, config *defs.Config, data []byte) {
	data = slices.Clone(data)
	wire.Seal(data)
	if r, err := throng.OpenRecording(data, config, throng.Options{Workers: 1}); err == nil {
		_, last := r.Range()
		r.Seek(last)
	}
	before := e.Hash()
	if _, err := e.Import(data, throng.Point{}); err != nil && e.Restore(data) != nil {
		expect(t, "the hash after a refusal", e.Hash(), before)
		return
	}
	for n := 0; n < 12 && e.Tick() <= throng.MaxTick; n++ {
		meddle(e, config, 0)
		e.Step()
	}
	for a := range e.Actors() {
		e.BehaviorInstance(a)
		e.State(a, "")
		e.ResetBrain(a)
	}
	e.Hash()
	succeed(t, e.Reload(config))
}

func specimens(t testing.TB) [][]byte {
	e := zoneAt(t, 0)
	r := e.Record(1 << 20)
	var found [][]byte
	for e.Tick() < 14 {
		meddle(e, zone(t), 3)
		if e.Step(); e.Tick()%7 == 0 {
			found = append(found, snapshotOf(t, e))
		}
	}
	recording, err := r.Save(nil)
	succeed(t, err)
	return append(found, recording, exportOf(t, zoneAt(t, 6), "cat"), snapshotOf(t, zoneAt(t, 45)))
}

func TestDoctoredFilesNeverPanic(t *testing.T) {
	files, random := specimens(t), rand.New(rand.NewPCG(1, 1))
	configs := []*defs.Config{zone(t), zone(t, "capacity: 3", "capacity: 2", "cooldown: 8", "cooldown: 9")}
	engines := []*throng.Engine{vacant(t, configs[0], 10), vacant(t, configs[1], 10)}
	for round := range int(seedsOf(600)) {
		data := slices.Clone(files[round%len(files)])
		for range 1 + random.IntN(3) {
			n := random.IntN(len(data))
			data[n] = []byte{data[n] ^ 1<<random.IntN(8), data[n] + 1, 0, 0xff, 0x7f}[random.IntN(5)]
		}
		tryDoctored(t, engines[round%4/3], configs[round%4/3], data)
	}
}

func FuzzRestore(f *testing.F) {
	for _, data := range specimens(f) {
		f.Add(data)
	}
	config := zone(f)
	f.Fuzz(func(t *testing.T, data []byte) { tryDoctored(t, vacant(t, config, 10), config, data) })
}
