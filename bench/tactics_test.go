package bench

import (
	"fmt"
	"testing"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/testing/alloctest"
)

// BenchmarkBestPlace sets 10,000 agents who each look for cover once a second against a skirmish of ten times as many.
func BenchmarkBestPlace(b *testing.B) {
	runOnce(b, func() {
		cover, skirmish := alone(b, "cover", "cover", *headcount/10), alone(b, "skirmish", "skirmish", *headcount)
		takeTurns(b, measuredTicks, cover, skirmish)
		wantAtMost(b, "steps/skirmish-step", quantile(cover.times, 0.5)/quantile(skirmish.times, 0.5), 1)
		wantAtMost(b, "allocs/step", cover.allocations(), 0)
	})
}

const planners = 256

// corridor is larder's agents in a domain of 42 moves among 35 rooms, of which a plan takes 25.
func corridor(tb testing.TB) *defs.Config {
	config, domain := workload(tb, "larder", planners), defs.Domain{Name: "Corridor"}
	move := func(from, to int) {
		here, there := fmt.Sprint("Room", from), fmt.Sprint("Room", to)
		domain.Tasks = append(domain.Tasks, defs.DomainTask{Name: here + there, When: defs.Expr("vars." + here + " > 0"), Task: defs.Fail{},
			Effects: []defs.Binding{{VarKey: here, Value: defs.Const(0)}, {VarKey: there, Value: defs.Const(1)}}})
	}
	for room := range 25 {
		move(room, room+1)
	}
	for side, room := range []int{1, 2, 3, 4, 5, 6, 20, 22} {
		move(room, 26+side)
		move(26+side, room+1)
	}
	move(0, 34)
	config.Domains = []defs.Domain{domain}
	config.Behaviors[0].Task = defs.Sequence{Tasks: []defs.Task{
		defs.SetVar{VarKey: "Room0", Value: defs.Expr("1 + random(0, vars.Spread)")}, defs.Achieve{Domain: "Corridor", Goal: defs.Expr("vars.Room25 > 0")},
	}}
	return config
}

// planning has every agent plan on every tick: all alike, or else each from a state of its own.
func planning(tb testing.TB, name string, config *defs.Config, alike bool) *contender {
	if !alike {
		config.Archetypes[0].Vars[0].Default = defs.Const(1)
	}
	c := stepping(name, sceneEngine(tb, config, oneWorker))
	c.run(60)
	return c
}

// BenchmarkAchieve reports the time of a plan, with the rest of its agent's tick. The target, from distinct
// starts, is at least 3 times the speed of kelindar/goap on the same domains. That is no dependency, so the
// comparison is not made here.
func BenchmarkAchieve(b *testing.B) {
	for _, starts := range []string{"alike", "distinct"} {
		b.Run(starts, func(b *testing.B) {
			runOnce(b, func() {
				numbers := planning(b, "larder", workload(b, "larder", planners), starts == "alike")
				rooms := planning(b, "corridor", corridor(b), starts == "alike")
				takeTurns(b, measuredTicks, numbers, rooms)
				wantAtMost(b, "allocs/step", numbers.allocations()+rooms.allocations(), 0)
			})
		})
	}
}

func TestPlanningAndSeekingCoverAllocateNothing(t *testing.T) {
	for _, c := range []*contender{planning(t, "larder", workload(t, "larder", planners), false), planning(t, "corridor", corridor(t), false), alone(t, "cover", "cover", 300)} {
		if n := alloctest.Count(func() { c.run(30) }); n > 0 {
			t.Errorf("%s: %v allocations in 30 steady steps", c.name, n)
		}
	}
}
