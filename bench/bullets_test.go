package bench

import (
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

// withBullets is battle with a bullet in flight for every ten agents.
func withBullets(tb testing.TB, agents int) *throng.Engine {
	config := workload(tb, "battle", agents)
	bullets, err := defs.Load("testdata/bullets.yaml")
	failOn(tb, err)
	config.Archetypes, config.Behaviors = slices.Concat(config.Archetypes, bullets.Archetypes), slices.Concat(config.Behaviors, bullets.Behaviors)
	config.Statuses = slices.Concat(config.Statuses, bullets.Statuses)
	for n, army := range config.Scene.Actors[:3] {
		army.Archetype, army.Count = "Bullet", (agents/10+n)/3
		config.Scene.Actors = append(config.Scene.Actors, army)
	}
	return sceneEngine(tb, config, oneWorker)
}

// BenchmarkBullets has the target for shots among a battle.
func BenchmarkBullets(b *testing.B) {
	runOnce(b, func() {
		n := *headcount
		e := withBullets(b, n)
		defer e.Close()
		shooting, battle := warmed(stepping("bullets", e)), warmed(alone(b, "battle", "battle", n))
		shooting.agents = battle.agents
		takeTurns(b, measuredTicks, shooting, battle)
		replaced, hits := countShots(e)
		b.ReportMetric(float64(e.Len()-battle.agents), "in-flight")
		b.ReportMetric(replaced, "replaced/step")
		b.ReportMetric(hits, "hits/step")
		wantAtMost(b, "x-battle", shooting.over(battle), 1.15)
		wantAtMost(b, "allocs/step", shooting.allocations(), 0)
	})
}

// countShots gives the bullets that are destroyed in a step, and those that hit.
func countShots(e *throng.Engine) (replaced, hits float64) {
	const steps = 30
	for range steps {
		e.Step()
		for event := range e.Events() {
			if event.Kind == throng.Destroyed {
				replaced++
			} else if event.Kind == throng.StatusOn && event.Name == "Grazed" {
				hits++
			}
		}
	}
	return replaced / steps, hits / steps
}
