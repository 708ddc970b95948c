package tests

import (
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

func TestDroppedStimuliCountsWhatTheLimitsDrop(t *testing.T) {
	config := hostMust(defs.Parse("ears.yaml", []byte(`
ai_goal_definition: [{name: Noise}]
ai_goal_generator: [{name: Hearing, generator: {OnEvent: {event: Bang, generatedGoal: Noise}}}]
ai_behavior: [{name: Look, requiredGoal: Noise, task: {Wait: 9}}]
ai_archetype: [{name: Guard, goalGenerators: [Hearing], behaviors: [Look]}]`)))
	for name, c := range map[string]struct {
		radius  float32
		sent    int
		dropped uint64
	}{
		"direct, at the limit": {0, 64, 0}, "direct, past it": {0, 70, 6},
		"heard, at the limit": {5, 8, 0}, "heard, past it": {5, 11, 3},
	} {
		e := hostMust(throng.New(config, throng.Options{}))
		guard := hostMust(e.Spawn(throng.Spawn{Archetype: "Guard", At: hostPoint(2, 2)}))
		for range c.sent {
			e.Send(throng.Stimulus{Event: hostMust(e.EventID("Bang")), At: hostPoint(3, 2), To: guard, Radius: c.radius})
		}
		e.Step()
		hostEqual(t, name, e.DroppedStimuli(), c.dropped)
	}
}
