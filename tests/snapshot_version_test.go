package tests

import (
	"testing"

	"github.com/throng/throng"
)

func TestVersion1Snapshot(t *testing.T) {
	e := vacant(t, zone(t), 10)
	succeed(t, e.Restore(stored(t, "v1.snapshot")))
	expectStoredState(t, e, "v1.snapshot", zoneNames)
	expectToRunOn(t, e, zone(t))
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
