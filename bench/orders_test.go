package bench

import (
	"math/rand/v2"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

// BenchmarkArrange is one order to 1,000 actors, across a map with scattered walls.
func BenchmarkArrange(b *testing.B) {
	ground, err := grid.Random(256, 256, 0.05, 1)
	if err != nil {
		b.Fatal(err)
	}
	engine, err := throng.New(&defs.Config{}, throng.Options{Grid: ground})
	if err != nil {
		b.Fatal(err)
	}
	random, starts := rand.New(rand.NewPCG(1, 1)), make([]throng.Point, 1000)
	for n := range starts {
		starts[n] = throng.Point{X: 60 * random.Float32(), Y: 60 * random.Float32()}
	}
	group, err := engine.SpawnMany(throng.Spawn{}, starts)
	if err != nil {
		b.Fatal(err)
	}
	for shape, name := range []string{throng.Box: "box", throng.Line: "line", throng.Column: "column", throng.Wedge: "wedge"} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, err := engine.Arrange(group, throng.Formation{Shape: throng.Shape(shape), At: throng.Point{X: 180, Y: 150}}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
