package configs_test

import (
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/scene"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func game(name string) *defs.Config { return must(defs.Load(name + ".yaml")) }

func start(t testing.TB, config *defs.Config, workers int) *throng.Engine {
	t.Helper()
	e, err := scene.New(config, throng.Options{Workers: workers})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Close)
	return e
}

func ticks(e *throng.Engine, seconds float32) uint32 { return uint32(seconds * e.TickRate()) }

// cast lists the actors of some archetypes in spawn order.
func cast(e *throng.Engine, archetypes ...string) []throng.Actor {
	return slices.DeleteFunc(slices.Sorted(e.Actors()), func(a throng.Actor) bool { return !slices.Contains(archetypes, e.Archetype(a)) })
}

func within(a, b throng.Point, reach float32) bool {
	dx, dy := a.X-b.X, a.Y-b.Y
	return dx*dx+dy*dy <= reach*reach
}

func inWall(e *throng.Engine, a throng.Actor) bool {
	at := e.Position(a)
	return e.Tile(int(at.X), int(at.Y)) == grid.Wall
}

func TestGamesHashTheSameForAnyWorkers(t *testing.T) {
	for _, c := range []struct {
		name   string
		config *defs.Config
		ticks  int
	}{
		{"stealth", game("stealth"), 900},
		{"defusal", game("defusal"), 600},
		{"raid", game("raid"), 900},
		{"town", game("town"), 900},
		{"colony", game("colony"), 120},
		{"siege", game("siege"), 1900},
		{"fortress", game("fortress"), 1200},
		{"horde", smallHorde(6000), 300},
	} {
		t.Run(c.name, func(t *testing.T) {
			var want uint64
			for _, workers := range []int{1, 2, 7} {
				e := start(t, c.config, workers)
				for range c.ticks {
					e.Step()
				}
				if workers == 1 {
					want = e.Hash()
				} else if got := e.Hash(); got != want {
					t.Errorf("%d workers give %x, and one gives %x", workers, got, want)
				}
			}
		})
	}
}
