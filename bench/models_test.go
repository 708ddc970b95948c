package bench

import (
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/testing/alloctest"
)

// decisionModels are the configs of testdata for state machines and for HTN.
var decisionModels = []string{"machines", "plans"}

// BenchmarkModels runs state machines and HTN agents.
func BenchmarkModels(b *testing.B) {
	for _, model := range decisionModels {
		b.Run(model, func(b *testing.B) {
			runOnce(b, func() {
				engine, bytes := weighed(func() *contender { return alone(b, "engine", model, *headcount) })
				takeTurns(b, measuredTicks, engine)
				b.ReportMetric(bytes, "B/agent")
				wantAtMost(b, "allocs/step", engine.allocations(), 0)
			})
		})
	}
}

// TestModelsKeepWorking holds that the benchmarks do not measure agents who have come to a stop.
func TestModelsKeepWorking(t *testing.T) {
	const agents = 200
	for _, model := range decisionModels {
		e := sceneEngine(t, workload(t, model, agents), oneWorker)
		warmed(stepping(model, e))
		cued := map[throng.Actor]bool{}
		for range 2 * measuredTicks {
			e.Step()
			for event := range e.Events() {
				if event.Kind == throng.Cue {
					cued[event.Actor] = true
				}
			}
		}
		if len(cued) < agents*9/10 {
			t.Errorf("%s: only %d of %d agents got through a round", model, len(cued), agents)
		}
	}
}

func TestSteadyStepAllocatesNothing(t *testing.T) {
	const agents = 2000
	worlds := []*contender{guardContender("guard", agents, new(int), guardEngine(t, guardSpecs("mixed", agents)))}
	for _, name := range append([]string{"skirmish"}, decisionModels...) {
		worlds = append(worlds, alone(t, name, name, agents))
	}
	for _, c := range worlds {
		if n := alloctest.Count(func() { c.run(warmUpTicks) }); n > 0 {
			t.Errorf("%s: %v allocations in %d steady steps", c.name, n, warmUpTicks)
		}
	}
}
