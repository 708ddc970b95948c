package spatial

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng/internal/base/fmath"
)

// field is 50,000 points, 2.7 to a cell, ordered by blocks of 32 tiles.
func field(r *rand.Rand) []Hit {
	points := scatter(r, 50_000, 0, 1088)
	block := func(h Hit) int { return int(h.Y)>>5<<10 | int(h.X)>>5 }
	slices.SortFunc(points, func(a, b Hit) int { return cmp.Compare(block(a), block(b)) })
	return points
}

func BenchmarkBuild(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 2))
	for name, parts := range map[string][]Part{
		"every row":     partsOf(r, field(r), 1),
		"half the rows": partsOf(r, field(r), 0.5),
		"one cell":      partsOf(r, scatter(r, 100_000, 0, 7), 1),
	} {
		var ix Index
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				ix.Build(3, 64, parts)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*ix.Len()), "ns/point")
		})
	}
}

func BenchmarkSearch(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 2))
	var ix Index
	var hits []Hit
	var sifter Sifter
	ix.Build(3, 64, partsOf(r, field(r), 0.5))
	places := field(r)
	for name, search := range map[string]func(x, y float32){
		"collect": func(x, y float32) { hits = ix.Collect(hits[:0], x, y, 8, 64, 0) },
		"nearest": func(x, y float32) { nearest(&ix, Probe{X: x, Y: y, Radius: 8, Reach2: 64}, true, &sifter) },
		"anywhere": func(x, y float32) {
			nearest(&ix, Probe{X: x, Y: y, Radius: fmath.Largest, Reach2: fmath.Largest}, true, &sifter)
		},
	} {
		b.Run(name, func(b *testing.B) {
			for i := range b.N {
				p := &places[i&(1<<15-1)]
				search(p.X, p.Y)
			}
		})
	}
}
