package tests

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/save/journal"
)

// The snapshot has 28 walkers under way, most of them on a flow field, one search half done and three waiting.
func TestVersion1SnapshotInMidSearch(t *testing.T) {
	e := vacant(t, storedConfig(t, "maze"), 10)
	succeed(t, e.Restore(stored(t, "v1.maze.snapshot")))
	expect(t, "the places", placesOf(e), storedPlaces(t, "v1.maze.snapshot")[0])
	twin := vacant(t, storedConfig(t, "maze"), 10)
	succeed(t, twin.Restore(snapshotOf(t, e)))

	ends := map[throng.EventKind]int{}
	for e.Tick() < 600 {
		e.Step()
		twin.Step()
		for event := range e.Events() {
			ends[event.Kind]++
		}
	}
	sameState(t, "saved again", twin, e)
	expect(t, "arrivals, failures and aborts", []int{ends[throng.Succeeded], ends[throng.Failed], ends[throng.Aborted]}, []int{32, 0, 0})
}

// The game that was recorded spawns, imports and removes walkers by number, and arrivals spawn flags.
func TestRecordingOfOlderRules(t *testing.T) {
	const reel = 64
	exact := storedPlaces(t, "v1.maze.recording")
	noWay := func(throng.Actor, throng.Point, throng.Point) ([]throng.Point, bool) { return nil, false }
	for name, options := range map[string]throng.Options{"today's rules": {}, "rules by which nobody arrives": {Path: noWay}} {
		t.Run(name, func(t *testing.T) {
			r, err := throng.OpenRecording(stored(t, "v1.maze.recording"), storedConfig(t, "maze"), options)
			succeed(t, err)
			first, last := r.Range()
			expect(t, "the mark and the range", []any{r.OlderRules(), first, last}, []any{true, uint32(0), uint32(270)})

			var stepped []uint64
			for e := seek(t, r, first); e.Tick() <= last; e.Step() {
				stepped = append(stepped, e.Hash())
				if e.Tick()%reel == 0 {
					expect(t, "the places on stepping to a snapshot", placesOf(e), exact[e.Tick()/reel])
				}
			}
			for n := range last + 1 {
				tick := last - n
				e := seek(t, r, tick)
				expect(t, fmt.Sprint("the hash on seeking to ", tick), e.Hash(), stepped[tick])
			}
			seek(t, r, reel-1).Perceive()
			expect(t, "the places after half a tick", placesOf(seek(t, r, reel)), exact[1])
		})
	}
}

func TestRecordingKeepsItsRulesWhenSavedAgain(t *testing.T) {
	old := stored(t, "v1.maze.recording")
	r, err := throng.OpenRecording(old, storedConfig(t, "maze"), throng.Options{})
	succeed(t, err)
	again, err := r.Save(nil)
	succeed(t, err)
	expect(t, "the same bytes", bytes.Equal(again, old), true)

	fresh := zoneAt(t, 3).Record(1 << 20)
	expect(t, "the marks of a new recording", []bool{fresh.OlderRules(), reopened(t, fresh, zone(t), throng.Options{}).OlderRules()}, []bool{false, false})
}

func TestRecordingOfNewerRulesIsRefused(t *testing.T) {
	data, err := zoneAt(t, 3).Record(1 << 20).Save(nil)
	succeed(t, err)
	var file journal.File
	succeed(t, journal.Format.Read(data, file.Code))
	file.Rules++
	_, err = throng.OpenRecording(file.Append(nil), zone(t), throng.Options{})
	refusedWith(t, err, "newer than the rules")
}
