package bench

import (
	"runtime"
	"testing"

	"github.com/throng/throng"
)

// BenchmarkBattle has the targets of the workload with bodies, cones, three armies and long ways. Its
// floor is that of skirmish, for as many agents.
func BenchmarkBattle(b *testing.B) {
	runOnce(b, func() {
		n := *headcount
		engine, bytes := weighed(func() *contender { return alone(b, "engine", "battle", n) })
		floor := warmed(byHand(b, n))
		e := sceneEngine(b, workload(b, "battle", n), throng.Options{Workers: 2})
		defer e.Close()
		two := warmed(stepping("two-workers", e))
		takeTurns(b, measuredTicks, engine, floor, two)
		b.ReportMetric(quantile(two.times, 0.5)/1e6, "two-workers-ms/step")
		b.ReportMetric(float64(e.DroppedStimuli()), "events-dropped")
		b.ReportMetric(cartsStanding(e), "carts-standing")
		wantAtMost(b, "x-floor", engine.over(floor), 5)
		wantAtMost(b, "B/agent", bytes, 420)
		wantAtMost(b, "allocs/step", engine.allocations(), 0)
		if runtime.GOMAXPROCS(0) >= 2 {
			wantAtLeast(b, "x-faster-on-two", engine.over(two), 1.7)
		}
	})
}

// cartsStanding counts the carts that take no step, which includes all that wait for a way.
func cartsStanding(e *throng.Engine) (count float64) {
	for a := range e.Actors() {
		if e.Archetype(a) == "Cart" && e.Velocity(a) == (throng.Point{}) {
			count++
		}
	}
	return count
}
