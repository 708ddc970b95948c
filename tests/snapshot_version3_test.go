package tests

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
)

var store = flag.Bool("store", false, "write the files of a format version that has not been released")

var zoneNames = stateNames{
	stats:    []string{"Health", "Mana", "Speed"},
	tags:     []string{"Unit.Guard", "Item.Crate", "Role.Leader", "State.Burning", "State.Glowing", "State.Dead"},
	statuses: []string{"Burning"},
	vars:     []string{"Round", "Foe", "Post", "Trips"},
	teams:    []string{"red"},
	teamVars: []string{"Rounds", "Beat"},
}

// writeVersion3 saves zone before tick 12 and drill before tick 25, and records 140 ticks of zone with a game's writes.
func writeVersion3(t *testing.T) {
	write := func(name string, data []byte) { succeed(t, os.WriteFile("testdata/snapshot/"+name, data, 0o644)) }
	lines := func(list []string) []byte { return []byte(strings.Join(list, "\n") + "\n") }

	e := zoneAt(t, 12)
	write("v3.snapshot", snapshotOf(t, e))
	write("v3.snapshot.state", []byte(stateOf(t, e, zoneNames)))

	e = staged(t, storedConfig(t, "drill"))
	for range 25 {
		e.Step()
	}
	write("v3.drill.snapshot", snapshotOf(t, e))
	write("v3.drill.snapshot.nodes", lines(nodesOf(e)))

	config := zone(t)
	e = staged(t, config)
	r := e.Record(1 << 20)
	var places []string
	for range 140 {
		meddle(e, config, 3)
		if e.Tick()%64 == 0 {
			places = append(places, placesOf(e))
		}
		e.Step()
	}
	data, err := r.Save(nil)
	succeed(t, err)
	write("v3.recording", data)
	write("v3.recording.places", lines(places))
}

func TestVersion3(t *testing.T) {
	if *store {
		writeVersion3(t)
	}
	t.Run("snapshot", func(t *testing.T) {
		e := vacant(t, zone(t), 10)
		succeed(t, e.Restore(stored(t, "v3.snapshot")))
		expectStoredState(t, e, "v3.snapshot", zoneNames)
		expectToRunOn(t, e, zone(t))
	})
	t.Run("nodes", func(t *testing.T) {
		e := vacant(t, storedConfig(t, "drill"), 10)
		succeed(t, e.Restore(stored(t, "v3.drill.snapshot")))
		expectStoredNodes(t, e, "v3.drill.snapshot")
	})
	t.Run("config", func(t *testing.T) {
		e := vacant(t, zone(t, "PutDown", "Dropped"), 10)
		succeed(t, e.Restore(stored(t, "v3.snapshot")))
		if cues := nextTick(e, throng.Cue); !slices.Equal(cues, []string{"eve cue PutDown"}) {
			t.Errorf("the saved config's ending has not run: the cues are %v", cues)
		}
	})
	t.Run("recording", func(t *testing.T) {
		r, err := throng.OpenRecording(stored(t, "v3.recording"), zone(t), throng.Options{})
		succeed(t, err)
		for tick := range uint32(141) {
			if e := seek(t, r, tick); tick%64 == 0 {
				expect(t, "the places", placesOf(e), storedPlaces(t, "v3.recording")[tick/64])
			}
		}
	})
}
