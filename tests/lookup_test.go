package tests

import (
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/scale"
	"github.com/throng/throng/scene"
)

// The engine remembers where it found the last list of actors, so that must be forgotten whenever
// rows are sorted, removed or added.
func TestOneListStaysRightWhileRowsMove(t *testing.T) {
	config, err := defs.LoadFS(configs.FS, "skirmish.yaml")
	if err == nil {
		config, err = scale.To(config, 6000)
	}
	if err != nil {
		t.Fatal(err)
	}
	e, err := scene.New(config, throng.Options{Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	// The last of these does not exist yet.
	actors := append(slices.Sorted(e.Actors()), 6001)
	got := make([]throng.Point, len(actors))
	check := func(when string) {
		e.Velocities(actors, got)
		for n, a := range actors {
			if got[n] != e.Velocity(a) {
				t.Fatalf("tick %d, %s: actor %d has %v, want %v", e.Tick(), when, a, got[n], e.Velocity(a))
			}
		}
	}
	check("at first")
	for tick := range 160 {
		e.Step()
		check("after a step")
		switch {
		case tick == 3:
			if _, err := e.Spawn(throng.Spawn{Archetype: "Soldier", At: e.Position(1)}); err != nil {
				t.Fatal(err)
			}
		case tick > 5 && tick < 30:
			e.Despawn(actors[tick])
			check("after a despawn")
		}
	}
}
