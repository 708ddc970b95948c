package bench

import (
	"fmt"
	"testing"

	"github.com/throng/throng/defs"
)

func TestSmallCrowdScenes(t *testing.T) {
	for name, timeRatio := range map[string]float64{"circle": 1.7, "door": 7, "door20": 2} {
		got := newCrowdScene(name, 4).run(t)
		if got.arrived < 100 || got.timeRatio > timeRatio || got.overlap > 0.1 || got.worst > 20 || got.reversals > 0.05 {
			t.Errorf("%s: %+v", name, got)
		}
	}
}

// BenchmarkCrowdScenes has the targets of how a crowd looks. The time ratio is the mean over three seeds, from -seed on,
// and the other figures are the worst.
func BenchmarkCrowdScenes(b *testing.B) {
	for _, target := range []struct {
		name               string
		arrived, timeRatio float64 // 0 where there is none
	}{
		{"circle", 100, 1.7}, {"door", 100, 7}, {"door20", 100, 0}, {"oneway", 100, 0}, {"cross", 100, 1.3},
		{"10k-0.1", 99.9, 0}, {"10k-0.5", 99.9, 0},
	} {
		b.Run(target.name, func(b *testing.B) {
			runOnce(b, func() {
				const seeds = 3
				all := crowdResult{arrived: 100}
				for n := range uint64(seeds) {
					got := newCrowdScene(target.name, *seed+n).run(b)
					all = crowdResult{min(all.arrived, got.arrived), all.timeRatio + got.timeRatio/seeds,
						max(all.overlap, got.overlap), max(all.worst, got.worst), max(all.reversals, got.reversals)}
				}
				wantAtLeast(b, "%-arrived", all.arrived, target.arrived)
				if target.timeRatio > 0 {
					wantAtMost(b, "x-free-walk", all.timeRatio, target.timeRatio)
				} else {
					b.ReportMetric(all.timeRatio, "x-free-walk")
				}
				wantAtMost(b, "%-overlap", all.overlap, 0.1)
				wantAtMost(b, "%-worst", all.worst, 20)
				wantAtMost(b, "reversals/s", all.reversals, 0.05)
			})
		})
	}
}

// BenchmarkCrowdCost compares a whole step of 100,000 walkers with the skirmish floor, from the second
// second of their walk to the fourth, before any has arrived.
func BenchmarkCrowdCost(b *testing.B) {
	var floor *contender
	for _, target := range []struct {
		name  string
		floor float64
	}{{"100k-0.1", 3.5}, {"100k-0.5", 6.5}} {
		b.Run(target.name, func(b *testing.B) {
			runOnce(b, func() {
				s := newCrowdScene(target.name, 1)
				if floor == nil {
					floor = warmed(byHand(b, len(s.from)))
				}
				before := heapInUse()
				e, _ := s.engine(b)
				engine := stepping("engine", e)
				engine.run(s.warm)
				b.ReportMetric((heapInUse()-before)/float64(engine.agents), "B/agent")
				takeTurns(b, 3*crowdRate, engine, floor)
				wantAtMost(b, "x-floor", engine.over(floor), target.floor)
				// The buffer of events gives back what the start of all those moves took, once, after 128 ticks.
				engine.run(crowdRate)
				wantAtMost(b, "allocs/step", engine.allocations(), 0)
			})
		})
	}
}

// BenchmarkCrowdOnOneTile compares a step of walkers that all start on one tile with one of as many in the open.
func BenchmarkCrowdOnOneTile(b *testing.B) {
	runOnce(b, func() {
		s := newCrowdScene("100k-0.5", 1)
		apart, _ := s.engine(b)
		for n, p := range s.from {
			s.from[n] = pointAt(200+float64(p.X)/float64(s.w), 200+float64(p.Y)/float64(s.h))
		}
		heaped, _ := s.engine(b)
		open, heap := stepping("open", apart), stepping("heap", heaped)
		takeTurns(b, crowdRate, heap, open)
		wantAtMost(b, "x-open", heap.over(open), 10)
	})
}

// BenchmarkCrowdCliffs adds one distant body to 200 that stand.
func BenchmarkCrowdCliffs(b *testing.B) {
	with := func(name, extra string) *contender {
		config, err := defs.Parse("cliff.yaml", fmt.Appendf(nil, `
ai_archetype: [{name: A, radius: 0.3}, {name: Big, radius: 4}]
scene: {map: {width: 4096, height: 4096}, actors: [{archetype: A, count: 200, area: [0, 0, 40, 40]}%s]}`, extra))
		failOn(b, err)
		return warmed(stepping(name, sceneEngine(b, config, oneWorker)))
	}
	runOnce(b, func() {
		plain, far, big := with("plain", ""), with("far", ", {archetype: A, at: [4000, 4000]}"), with("big", ", {archetype: Big, at: [4000, 4000]}")
		takeTurns(b, 10*measuredTicks, plain, far, big)
		wantAtMost(b, "x-far", far.over(plain), 1.2)
		wantAtMost(b, "x-far-and-big", big.over(plain), 1.2)
	})
}
