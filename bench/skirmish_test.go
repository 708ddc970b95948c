package bench

import (
	"fmt"
	"math"
	"runtime"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/base/batch"
)

func TestSkirmishFloorAgrees(t *testing.T) {
	config := workload(t, "skirmish", 10_000)
	e, floor := sceneEngine(t, config, oneWorker), newArmy(t, config)
	starts, casts := map[string]int{}, 0
	for range warmUpTicks + measuredTicks {
		e.Step()
		floor.step()
		for event := range e.Events() {
			switch event.Kind {
			case throng.Started:
				starts[event.Name]++
			case throng.Cast:
				casts++
			}
		}
	}
	agree := func(what string, byHand, engine int) {
		t.Logf("%s: %d by hand, %d in the engine", what, byHand, engine)
		if engine == 0 || math.Abs(float64(byHand)/float64(engine)-1) > 0.1 {
			t.Errorf("the counts of %s differ by more than 10%%", what)
		}
	}
	agree("casts", floor.casts, casts)
	for c := roaming; c < conducts; c++ {
		agree(conductNames[c], floor.starts[c], starts[conductNames[c]])
	}
	for _, at := range floor.at {
		if !floor.ground.Free(at) {
			t.Fatalf("a soldier of the floor is in a wall, at %v", at)
		}
	}
}

// BenchmarkSkirmish has the targets of the workload without bodies. Each comparison has an engine of its own,
// so that both sides are at the same ticks of the battle.
func BenchmarkSkirmish(b *testing.B) {
	n := *headcount
	compare := func(name string, measure func(b *testing.B, engine *contender, bytes float64)) {
		b.Run(name, func(b *testing.B) {
			runOnce(b, func() {
				engine, bytes := weighed(func() *contender { return alone(b, "engine", "skirmish", n) })
				measure(b, engine, bytes)
			})
		})
	}
	compare("floor", func(b *testing.B, engine *contender, bytes float64) {
		floor, floorBytes := weighed(func() *contender { return byHand(b, n) })
		takeTurns(b, measuredTicks, engine, floor)
		b.ReportMetric(floorBytes, "floor-B/agent")
		target := 1.5
		if !batch.AVX2 {
			target = 2.5
		}
		wantAtMost(b, "x-floor", engine.over(floor), target)
		wantAtMost(b, "B/agent", bytes, 320)
		wantAtMost(b, "allocs/step", engine.allocations(), 0)
	})
	compare("reference", func(b *testing.B, engine *contender, _ float64) {
		plain, bytes := weighed(func() *contender { return byReference(b, workload(b, "skirmish", n), n) })
		takeTurns(b, measuredTicks, engine, plain)
		b.ReportMetric(bytes, "reference-B/agent")
		wantAtLeast(b, "x-faster", plain.over(engine), 5)
	})
	if runtime.GOMAXPROCS(0) < 2 {
		b.Log("two workers need two processors, so they are not measured")
		return
	}
	compare("workers", func(b *testing.B, engine *contender, _ float64) {
		e := sceneEngine(b, workload(b, "skirmish", n), throng.Options{Workers: 2})
		defer e.Close()
		two := warmed(stepping("two-workers", e))
		takeTurns(b, measuredTicks, engine, two)
		b.ReportMetric(quantile(two.times, 0.5)/1e6, "two-workers-ms/step")
		wantAtLeast(b, "x-faster", engine.over(two), 1.6)
		wantAtMost(b, "allocs/step", two.allocations(), 0)
	})
}

// BenchmarkSmallGame runs 100 soldiers of 10 archetypes, with the default options, against the reference.
func BenchmarkSmallGame(b *testing.B) {
	runOnce(b, func() {
		const agents = 100
		config := withArchetypes(workload(b, "skirmish", agents), 10)
		e := sceneEngine(b, config, throng.Options{})
		defer e.Close()
		engine, plain := warmed(stepping("engine", e)), warmed(byReference(b, config, agents))
		takeTurns(b, 10*measuredTicks, engine, plain)
		wantAtMost(b, "x-reference", engine.over(plain), 1.5)
	})
}

// BenchmarkScale runs skirmish from a hundredth of its size to ten times it.
func BenchmarkScale(b *testing.B) {
	runOnce(b, func() {
		var sizes []*contender
		for _, n := range []int{*headcount / 100, *headcount / 10, *headcount, *headcount * 10} {
			sizes = append(sizes, warmed(alone(b, fmt.Sprint(n), "skirmish", n)))
		}
		takeTurns(b, measuredTicks, sizes...)
		wantAtMost(b, "x-per-agent", sizes[3].over(sizes[2])/10, 1.5)
	})
}

// BenchmarkLevelLoad takes each tick's least time over three identical runs, which leaves the spikes
// that are the engine's own.
func BenchmarkLevelLoad(b *testing.B) {
	runOnce(b, func() {
		least := make([]float64, measuredTicks)
		var hash uint64
		for run := range 3 {
			e := sceneEngine(b, workload(b, "skirmish", *headcount), oneWorker)
			c := warmed(stepping("engine", e))
			takeTurns(b, measuredTicks, c)
			if run == 0 {
				copy(least, c.times)
				hash = e.Hash()
			} else if e.Hash() != hash {
				b.Fatal("the runs are not identical")
			}
			for tick, spent := range c.times {
				least[tick] = min(least[tick], spent)
			}
		}
		b.ReportMetric(quantile(least, 0.5)/float64(*headcount), "engine-ns/agent")
		wantAtMost(b, "p99/median", quantile(least, 0.99)/quantile(least, 0.5), 1.5)
	})
}

// BenchmarkPhases times the four parts of a skirmish tick, each called alone. Step is quicker than
// their sum, because it takes a batch through the first three while it is in cache.
func BenchmarkPhases(b *testing.B) {
	runOnce(b, func() {
		e := sceneEngine(b, workload(b, "skirmish", *headcount), oneWorker)
		warmed(stepping("engine", e))
		phases := []*contender{{name: "perceive", step: e.Perceive}, {name: "think", step: e.Think}, {name: "act", step: e.Act}, {name: "commit", step: e.Commit}}
		for range measuredTicks {
			for _, phase := range phases {
				phase.measure(1)
			}
		}
		for _, phase := range phases {
			b.ReportMetric(quantile(phase.times, 0.5)/float64(e.Len()), phase.name+"-ns/agent")
		}
	})
}
