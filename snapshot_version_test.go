package throng_test

import (
	"bytes"
	"flag"
	"os"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/scene"
)

var rewriteVersion1 = flag.Bool("rewrite-version-1", false, "write the files in testdata/snapshot, which must never change after a release")

// version1 reads a file that every later version must go on reading.
func version1(t *testing.T, name string, make func() []byte) []byte {
	t.Helper()
	path := "testdata/snapshot/v1." + name
	if *rewriteVersion1 {
		succeed(t, os.WriteFile(path, make(), 0o644))
	}
	data, err := os.ReadFile(path)
	succeed(t, err)
	return data
}

func traceOf(t *testing.T, e *throng.Engine, ticks int) []byte {
	var trace bytes.Buffer
	for range ticks {
		e.Step()
		succeed(t, scene.Trace(&trace, e))
	}
	return trace.Bytes()
}

func TestVersion1Snapshot(t *testing.T) {
	data := version1(t, "snapshot", func() []byte { return snapshotOf(t, zoneAt(t, 25)) })
	want := version1(t, "trace", func() []byte { return traceOf(t, zoneAt(t, 25), 60) })
	e := vacant(t, zone(t), 10)
	succeed(t, e.Restore(data))
	expect(t, "the trace", string(traceOf(t, e, 60)), string(bytes.ReplaceAll(want, []byte("\r"), nil)))
}

func TestVersion1Agent(t *testing.T) {
	e := vacant(t, zone(t), 10)
	a, err := e.Import(version1(t, "agent", func() []byte { return exportOf(t, zoneAt(t, 6), "cat") }), throng.Point{})
	succeed(t, err)
	expect(t, "the agent", []any{e.Team(a), statOf(t, e, "cat", "Mana"), e.HasStatus(a, "Burning"), varOf(t, e, "cat", "Round")},
		[]any{"blue", float32(49), true, throng.NumberValue(2)})
}

func TestVersion1Recording(t *testing.T) {
	config := zone(t)
	r, err := throng.OpenRecording(version1(t, "recording", func() []byte {
		e := zoneAt(t, 0)
		r := e.Record(1 << 20)
		for range 60 {
			for seed := range uint64(3) {
				meddle(e, config, seed)
			}
			e.Step()
		}
		e.Spawn(throng.Spawn{Name: "last", Stats: map[string]float32{"Mana": 3}})
		data, err := r.Save(nil)
		succeed(t, err)
		return data
	}), config, throng.Options{})
	succeed(t, err)
	expect(t, "the last spawn's mana", statOf(t, seek(t, r, 60), "last", "Mana"), 3)
}
