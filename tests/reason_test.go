package tests

import (
	"fmt"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/debug"
	"github.com/throng/throng/scene"
)

const failingConfig = `
stat_definition: [{name: Mana, defaultValue: 3}]
ability: [{name: Hit, range: 1}, {name: Once, cooldown: 9}, {name: Slow, castTime: 1}, {name: Shot, requireLineOfSight: true}]
ai_archetype: [{name: A, behaviors: [Try]}]
ai_behavior: [{name: Try, task: %s}]
htn_domain:
  - name: Heist
    tasks:
      - {name: GetIn, methods: [{when: self.Mana > 5, subtasks: [Walk]}, {subtasks: [Walk, Unlock]}]}
      - {name: Walk, task: {Wait: 1}}
      - {name: Unlock, when: vars.Key > 0, task: {Wait: 1}}
scene:
  tickRate: 10
  map: {rows: ["....#..", "....#..", "....#.."]}
  actors: [{name: a, archetype: A, at: [1.5, 1.5], vars: {Foe: foe, Key: 0}}, {name: foe, at: [5.5, 1.5]}]
  script: [{tick: 5, actor: foe, effect: Destroy}]
`

func failing(t *testing.T, task string, options throng.Options) (*throng.Engine, throng.Reason) {
	config, err := defs.Parse("failing.yaml", fmt.Appendf(nil, failingConfig, task))
	succeed(t, err)
	e, err := scene.New(config, options)
	succeed(t, err)
	for range 100 {
		e.Step()
		for event := range e.Events() {
			if event.Kind == throng.Failed {
				return e, event.Reason
			}
		}
	}
	t.Fatalf("%s never fails", task)
	return nil, throng.Reason{}
}

func TestAFailureNamesItsNodeAndCause(t *testing.T) {
	for _, c := range []struct {
		task  string
		cause throng.Cause
		want  string
	}{
		{"[{PlayCue: Roar}, {CastAbility: {ability: Hit, target: vars.Foe}}]", throng.OutOfRange, "CastAbility Hit, target: vars.Foe: out of range (4 vs 1)"},
		{"{CastAbility: {ability: Shot, target: vars.Foe}}", throng.OutOfSight, "CastAbility Shot, target: vars.Foe: out of sight: a wall is between"},
		{"{CastAbility: {ability: Slow, target: vars.Foe}}", throng.TargetGone, "CastAbility Slow, target: vars.Foe: target gone: vars.Foe is missing"},
		{"[{CastAbility: Once}, {CastAbility: Once}]", throng.NotReady, "CastAbility Once: the ability is cooling down"},
		{"{MoveTo: {target: [5.5, 0.5], speed: 1}}", throng.NoWay, "MoveTo [5.5, 0.5], speed: 1: no way leads there"},
		{"[{Wait: 1}, {MoveTo: {target: vars.Foe, speed: 1}}]", throng.TargetGone, "MoveTo vars.Foe, speed: 1: target gone: vars.Foe is missing"},
		{"{Check: self.Mana > 1 and self.Mana > 7 and vars.Key > 0}", throng.ConditionFalse, "Condition: self.Mana > 7 is false (3 vs 7)"},
		{"{Finally: {task: {Check: vars.Key > 0}, onEnd: [{SetVar: {varKey: Key, value: 4}}, Fail]}}", throng.ConditionFalse, "Condition: vars.Key > 0 is false (0 vs 0)"},
		{"{MoveTo: {target: {BestPlace: {radius: 2, where: false}}, speed: 1}}", throng.TargetGone, "BestPlace: it finds no place that is free, can be reached and passes its where"},
		{"{Patrol: {route: vars.Beat, speed: 1}}", throng.TargetGone, "Patrol (vars.Beat), speed: 1: target gone: the route or its next point is missing"},
		{"{Patrol: {route: [[5.5, 0.5]], speed: 1}}", throng.NoWay, "Patrol ([5.5, 0.5]), speed: 1: no way leads there"},
		{"{Plan: Heist}", throng.NoPlan, "Plan Heist, root: GetIn: no plan gets past Unlock: vars.Key > 0 is false (0 vs 0)"},
		{"{Timeout: {duration: 1, task: {Retry: {count: -1, task: Fail}}}}", throng.TimedOut, "Timeout 1: the time ran out"},
		{"{Selector: [Fail, {Inverter: {Selector: [Fail, Succeed]}}]}", throng.OtherCause, "Inverter: Selector succeeded"},
	} {
		_, reason := failing(t, c.task, throng.Options{})
		expect(t, c.task, []any{reason.Cause(), reason.String()}, []any{c.cause, c.want})
	}
}

func TestAMoveThatTheGameNeverMakesIsStuck(t *testing.T) {
	_, reason := failing(t, "{MoveTo: {target: [3.5, 1.5], speed: 1}}", throng.Options{HostMoves: true})
	expect(t, "the reason", []any{reason.Cause(), reason.Node()}, []any{throng.Stuck, "MoveTo [3.5, 1.5], speed: 1"})
}

func TestAReasonAsksTheGameNothingAndOutlivesASnapshot(t *testing.T) {
	asked := 0
	danger := throng.NewNumber("danger", func(throng.Agent) float32 { asked++; return 1 })
	e, reason := failing(t, "{Check: danger() > 2}", throng.Options{Nodes: []throng.Node{danger}})
	expect(t, "the reason and the calls", []any{reason.String(), asked}, []any{"Condition: danger() > 2 is false", 1})
	events, saved := slices.Collect(e.Events()), snapshotOf(t, e)
	e.Step()
	succeed(t, e.Restore(saved))
	expect(t, "the restored events", slices.Collect(e.Events()), events)
}

func TestEveryFailureHasAReasonAndWatchingChangesNothing(t *testing.T) {
	failures := 0
	for seed := range seedsOf(40) {
		plain, watched := staged(t, anyConfig(seed)), staged(t, anyConfig(seed))
		actors, watch := slices.Sorted(watched.Actors()), new(debug.Watch)
		for tick := 0; tick < 60 && len(actors) > 0; tick++ {
			watch.Follow(actors[tick%len(actors)])
			debug.Of(watched).Attach(watch)
			plain.Step()
			watched.Step()
			sameState(t, fmt.Sprint("seed ", seed), watched, plain)
			for e := range plain.Events() {
				if (e.Kind == throng.Failed) != (e.Reason.Cause() != 0) {
					t.Fatalf("seed %d: %s %s has the reason %q", seed, e.Kind, e.Name, e.Reason)
				}
				if e.Kind == throng.Failed {
					failures++
				}
			}
		}
	}
	if failures == 0 {
		t.Error("nothing has failed")
	}
}
