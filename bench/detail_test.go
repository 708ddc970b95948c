package bench

import (
	"testing"

	"github.com/throng/throng"
)

// BenchmarkDetail measures what level of detail gains on skirmish. One player crosses the map, and the
// soldiers within a tenth of its width, about 3% of them, run on every tick.
func BenchmarkDetail(b *testing.B) {
	for _, far := range []struct {
		name  string
		every int
	}{{"slow", 8}, {"asleep", 0}} {
		b.Run(far.name, func(b *testing.B) {
			runOnce(b, func() {
				e := sceneEngine(b, workload(b, "skirmish", *headcount), oneWorker)
				tiles, _ := e.Grid().Size()
				width := float32(tiles)
				bands := []throng.DetailBand{{Beyond: width / 10, Every: 4}, {Beyond: width / 4, Every: far.every}}
				player := []throng.Point{{X: width / 3, Y: width / 2}}
				full, reduced := warmed(alone(b, "full", "skirmish", *headcount)), warmed(stepping("reduced", e))
				reduced.step = func() {
					player[0].X += 0.2
					failOn(b, e.SetDetail(player, bands))
					e.Step()
				}
				reduced.run(measuredTicks / 2)
				takeTurns(b, measuredTicks, full, reduced)
				b.ReportMetric(full.over(reduced), "x-faster")
				wantAtMost(b, "allocs/step", reduced.allocations(), 0)
			})
		})
	}
}
