package tests

import (
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

func TestAGameGetsTheKindsOfEventThatItAsksFor(t *testing.T) {
	config := hostMust(defs.LoadFS(configs.FS, "skirmish.yaml"))
	for n := range config.Scene.Actors {
		config.Scene.Actors[n].Count, config.Scene.Actors[n].Area = 100, nil
	}
	config.Scene.Map.Width, config.Scene.Map.Height = 40, 40
	kinds := []throng.EventKind{throng.Aborted, throng.StatusOn, throng.Cue}
	all, few := hostMust(scene.New(config, throng.Options{})), hostMust(scene.New(config, throng.Options{Events: kinds}))
	var recording *throng.Recording
	seen := map[throng.EventKind]bool{}
	for tick := range 300 {
		if tick == 200 {
			recording = few.Record(1 << 24)
		}
		for _, e := range []*throng.Engine{all, few} {
			e.Step()
			e.Despawn(throng.Actor(tick % 20 * tick / 40))
		}
		want := slices.DeleteFunc(slices.Collect(all.Events()), func(e throng.Event) bool { return !slices.Contains(kinds, e.Kind) })
		if got := slices.Collect(few.Events()); !slices.Equal(got, want) || few.Hash() != all.Hash() {
			t.Fatalf("tick %d gives %v, want %v and the same hash", tick, got, want)
		}
		for _, e := range want {
			seen[e.Kind] = true
		}
	}
	hostEqual(t, "kinds seen", len(seen), len(kinds))
	hostEqual(t, "the hash of playback", hostMust(recording.Seek(300)).Hash(), all.Hash())
	_, err := scene.New(config, throng.Options{Events: []throng.EventKind{200}})
	hostEqual(t, "an unknown kind is refused", err != nil, true)
}
