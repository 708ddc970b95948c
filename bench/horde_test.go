package bench

import (
	"testing"

	"github.com/throng/throng"
)

// BenchmarkHorde compares a step of horde with one of skirmish, while the walkers queue at the first gates.
func BenchmarkHorde(b *testing.B) {
	runOnce(b, func() {
		const firstWall = 128
		var e *throng.Engine
		horde, bytes := weighed(func() *contender {
			e = sceneEngine(b, workload(b, "horde", *headcount), oneWorker)
			return stepping("horde", e)
		})
		skirmish := warmed(alone(b, "skirmish", "skirmish", *headcount))
		takeTurns(b, measuredTicks, horde, skirmish)
		queueing := 0
		for a := range e.Actors() {
			if e.Position(a).X < firstWall {
				queueing++
			}
		}
		b.ReportMetric(100*float64(queueing)/float64(horde.agents), "%-before-the-gates")
		b.ReportMetric(bytes, "horde-B/agent")
		wantAtMost(b, "x-skirmish", horde.over(skirmish), 2)
	})
}
