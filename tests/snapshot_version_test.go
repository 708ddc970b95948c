package tests

import (
	"bytes"
	"os"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/scene"
)

// version1 reads a file that every later version must go on reading.
func version1(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile("testdata/snapshot/v1." + name)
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
	data := version1(t, "snapshot")
	want := version1(t, "trace")
	e := vacant(t, zone(t), 10)
	succeed(t, e.Restore(data))
	expect(t, "the trace", string(traceOf(t, e, 60)), string(bytes.ReplaceAll(want, []byte("\r"), nil)))
}

func TestVersion1Agent(t *testing.T) {
	e := vacant(t, zone(t), 10)
	a, err := e.Import(version1(t, "agent"), throng.Point{})
	succeed(t, err)
	expect(t, "the agent", []any{e.Team(a), statOf(t, e, "cat", "Mana"), e.HasStatus(a, "Burning"), varOf(t, e, "cat", "Round")},
		[]any{"blue", float32(49), true, throng.NumberValue(2)})
}

func TestVersion1Recording(t *testing.T) {
	config := zone(t)
	r, err := throng.OpenRecording(version1(t, "recording"), config, throng.Options{})
	succeed(t, err)
	expect(t, "the last spawn's mana", statOf(t, seek(t, r, 60), "last", "Mana"), 3)
}
