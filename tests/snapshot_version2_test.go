package tests

import (
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

// The files are of one run of outpost. The game set a stance and a wall on tick 5, spawned late on tick 9,
// and gave it a radius and a mood on tick 12. The snapshot and the agent are from before tick 20.

func expectLate(t *testing.T, e *throng.Engine) {
	t.Helper()
	expect(t, "the late scout", []any{e.Radius(e.Named("late")), varOf(t, e, "late", "Mood")}, []any{float32(0.4), throng.TextValue("bold")})
}

func expectOutpost(t *testing.T, e *throng.Engine) {
	t.Helper()
	expectLate(t, e)
	expect(t, "the stance and the walls", []any{e.Stance("red", "blue"), e.Tile(40, 5), e.Tile(16, 6)}, []any{defs.StanceNeutral, grid.Wall, grid.Wall})
}

func TestVersion2Snapshot(t *testing.T) {
	e := vacant(t, storedConfig(t, "outpost"), 10)
	succeed(t, e.Restore(stored(t, "v2.snapshot")))
	expect(t, "the places", placesOf(e), storedPlaces(t, "v2.snapshot")[0])
	expectStoredState(t, e, "v2.snapshot", stateNames{vars: []string{"Mood", "To", "Axe", "Wood"}})
	expectOutpost(t, e)
	var causes []string
	for event := range e.Events() {
		if event.Kind == throng.Failed {
			causes = append(causes, event.Reason.Node())
		}
	}
	expect(t, "the failures of the last tick", causes, []string{"Condition"})

	expectToRunOn(t, e, storedConfig(t, "outpost"))
	e.Despawn(e.Named("hut"))
	e.Step()
	expect(t, "the ground under the hut", e.Tile(16, 6), grid.Open)
}

func TestVersion2Agent(t *testing.T) {
	e := vacant(t, storedConfig(t, "outpost"), 10)
	_, err := e.Import(stored(t, "v2.agent"), throng.Point{})
	succeed(t, err)
	expectLate(t, e)
}

func TestVersion2Recording(t *testing.T) {
	r, err := throng.OpenRecording(stored(t, "v2.recording"), storedConfig(t, "outpost"), throng.Options{})
	succeed(t, err)
	expect(t, "the mark", r.OlderRules(), true)
	first, last := r.Range()
	for tick := first; tick <= last; tick++ {
		if e := seek(t, r, tick); tick%64 == 0 {
			expect(t, "the places", placesOf(e), storedPlaces(t, "v2.recording")[tick/64])
		}
	}
	expectOutpost(t, seek(t, r, 20))
}
