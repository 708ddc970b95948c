package nav

import (
	"math/rand/v2"
	"runtime"
	"testing"
	"time"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/testing/gridtest"
)

func heapBytes() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// BenchmarkShortMoves times the calls that a tick makes most, among 5% walls.
func BenchmarkShortMoves(b *testing.B) {
	const count = 1 << 16
	r := rand.New(rand.NewPCG(1, 1))
	before := heapBytes()
	g, _ := grid.Random(1024, 1024, 0.05, 1)
	q, s := NewQueue(g, 0), new(Scratch)
	bytesPerTile := (heapBytes() - before) / (1024 * 1024)
	pairs := func(reach float32, wanted func(a, b grid.Point) bool) (all [][2]grid.Point) {
		for len(all) < count {
			from := grid.Point{X: r.Float32() * 1024, Y: r.Float32() * 1024}
			to := grid.Point{X: from.X + (r.Float32()*2-1)*reach, Y: from.Y + (r.Float32()*2-1)*reach}
			if g.Connected(from, to) && wanted(from, to) {
				all = append(all, [2]grid.Point{from, to})
			}
		}
		return all
	}
	anywhere := func(_, _ grid.Point) bool { return true }
	run := func(name string, all [][2]grid.Point, call func(from, to grid.Point)) {
		b.Run(name, func(b *testing.B) {
			for i := 0; b.Loop(); i++ {
				call(all[i%count][0], all[i%count][1])
			}
			b.ReportMetric(bytesPerTile, "B/tile")
		})
	}
	run("visible", pairs(7, anywhere), func(from, to grid.Point) { g.Visible(from, to) })
	run("slide", pairs(1, anywhere), func(from, to grid.Point) { g.Slide(from, to) })
	run("detour", pairs(6, func(a, b grid.Point) bool { return !g.Clear(a, b) }), func(from, to grid.Point) { q.Route(s, from, to, 0) })
	run("door", pairs(0, anywhere), func(at, _ grid.Point) {
		g.Set(int(at.X), int(at.Y), grid.Wall)
		g.Set(int(at.X), int(at.Y), grid.Open)
	})
}

// BenchmarkFlood times the tick on which 100,000 walkers ask for different long paths, and the
// saturated ticks after it.
func BenchmarkFlood(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 1))
	g := switchback(1024, 256)
	q, s := NewQueue(g, 0), new(Scratch)
	start := time.Now()
	for actor := range uint32(100_000) {
		from, to := gridtest.FreePoint(r, g), gridtest.FreePoint(r, g)
		if _, v := q.Route(s, from, to, 0); v == Later {
			q.Request(actor, from, to, 0)
		}
	}
	serve(q)
	first := time.Since(start)
	for b.Loop() {
		serve(q)
	}
	b.ReportMetric(first.Seconds()*1e3, "first-ms")
}

// BenchmarkHorde times ticks of 100,000 walkers, their movement included, after one moving goal.
func BenchmarkHorde(b *testing.B) {
	r := rand.New(rand.NewPCG(1, 1))
	g := switchback(1024, 256)
	gridtest.Fill(g, 900, 0, 1, 1024, grid.Open)
	p := party{t: b, g: g, q: NewQueue(g, 0), speed: 0.15, reach: 1}
	goal := gridtest.Centre(900, 0)
	for len(p.walkers) < 100_000 {
		if from := gridtest.FreePoint(r, g); g.Connected(from, goal) {
			p.walkers = append(p.walkers, walker{at: from})
		}
	}
	for tick := 0; b.Loop(); tick++ {
		goal.Y = float32(max(tick%10_000-5000, 5000-tick%10_000)) / 5
		p.tick(func(int) grid.Point { return goal })
	}
	waited := 0
	for _, w := range p.walkers {
		waited += w.waited
	}
	b.ReportMetric(float64(waited)/float64(len(p.walkers)), "ticks-waited")
}

// BenchmarkField times the saturated ticks in which one field grows across the map.
func BenchmarkField(b *testing.B) {
	g := switchback(1024, 256)
	q := NewQueue(g, 0)
	for b.Loop() {
		if q.Pending() == 0 {
			q = NewQueue(g, 0)
			for actor := range uint32(crowd) {
				q.Request(actor, gridtest.Centre(2, 500), gridtest.Centre(1000, 500), 2)
			}
		}
		serve(q)
	}
}
