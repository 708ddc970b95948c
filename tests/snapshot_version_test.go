package tests

import (
	"bytes"
	"regexp"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/scene"
)

func traceOf(t *testing.T, e *throng.Engine, ticks int) []byte {
	var trace bytes.Buffer
	for range ticks {
		e.Step()
		succeed(t, scene.Trace(&trace, e))
	}
	return trace.Bytes()
}

func TestVersion1Snapshot(t *testing.T) {
	data := stored(t, "v1.snapshot")
	want := stored(t, "v1.trace")
	e := vacant(t, zone(t), 10)
	succeed(t, e.Restore(data))
	// The trace is that of version 1, in which passing a waypoint cost time. Without that, bob ends his
	// run one tick sooner, before it is aborted. And dan, who has a body, takes one tick longer to go round another.
	corrected := strings.NewReplacer(
		`{"tick":51,"actor":"dan","event":"succeed"`, `{"tick":52,"actor":"dan","event":"succeed"`,
		`{"tick":52,"actor":"dan","event":"start"`, `{"tick":53,"actor":"dan","event":"start"`,
		`{"tick":59,"actor":"bob","event":"abort","name":"Panic"}`+"\n", "",
		`{"tick":59,"actor":"bob","event":"status_off"`, `{"tick":58,"actor":"bob","event":"succeed","name":"Panic"}`+"\n"+`{"tick":59,"actor":"bob","event":"status_off"`)
	// Version 1 gave no reasons.
	got := regexp.MustCompile(`,"reason":".*"`).ReplaceAllString(string(traceOf(t, e, 60)), "")
	expect(t, "the trace", got, corrected.Replace(strings.ReplaceAll(string(want), "\r", "")))
}

func TestVersion1Agent(t *testing.T) {
	e := vacant(t, zone(t), 10)
	a, err := e.Import(stored(t, "v1.agent"), throng.Point{})
	succeed(t, err)
	expect(t, "the agent", []any{e.Team(a), statOf(t, e, "cat", "Mana"), e.HasStatus(a, "Burning"), varOf(t, e, "cat", "Round")},
		[]any{"blue", float32(49), true, throng.NumberValue(2)})
}

func TestVersion1Recording(t *testing.T) {
	config := zone(t)
	r, err := throng.OpenRecording(stored(t, "v1.recording"), config, throng.Options{})
	succeed(t, err)
	expect(t, "the last spawn's mana", statOf(t, seek(t, r, 60), "last", "Mana"), 3)
}
