package tests

import (
	"errors"
	"fmt"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

const listenerConfig = `
ai_goal_definition: [{name: Noise}]
ai_goal_generator: [{name: Hearing, generator: {OnEvent: {listenEventTag: Bang, generatedGoal: Noise, extractActor: EventSource}}}]
ai_archetype: [{name: A, goalGenerators: [Hearing], behaviors: [Look], vars: [{name: N, type: Number, default: 4}]}]
ai_behavior: [{name: Look, requiredGoal: {goalDef: Noise}, cooldown: 100, task: {Wait: 0.5}}]
`

func (g hostGame) goals(a throng.Actor) (all string) {
	for name, goal := range g.Goals(a) {
		all += fmt.Sprint(name, " ", goal.Actor(), goal.At(), goal.Magnitude())
	}
	return all
}

func TestStimulusFromAPlace(t *testing.T) {
	g := newHostGame(t, listenerConfig, throng.Options{})
	near, far := g.agent(3, 0), g.agent(3.1, 0)
	g.Send(throng.Stimulus{Event: hostMust(g.EventID("Bang")), At: hostPoint(0, 4), Radius: 5, Magnitude: 2})
	g.expect(1, "0 start Look")
	hostEqual(t, "goals", g.goals(near)+"|"+g.goals(far), "Noise 0 {0 4} 2|")
	running, _ := g.BehaviorInstance(near)
	goal, hasGoal := running.Goal()
	hostEqual(t, "running", fmt.Sprint(running.Behavior(), running.Since(), hasGoal, goal.At()), "Look0 true {0 4}")
}

func TestStimulusFromAnActor(t *testing.T) {
	g := newHostGame(t, listenerConfig, throng.Options{})
	bang := hostMust(g.EventID("Bang"))
	source, ally, enemy := hostMust(g.Spawn(throng.Spawn{At: hostPoint(2, 2), Team: "red"})), g.agent(1, 1), g.agent(1, 1)
	g.SetTeam(ally, "red")
	g.SetTeam(enemy, "blue")
	g.Send(throng.Stimulus{Event: bang, Source: source, Radius: 5, Relation: defs.Enemy})
	g.Step()
	hostEqual(t, "goals", g.goals(ally)+"|"+g.goals(enemy), "|Noise 1 {2 2} 0")
	g.Despawn(source)
	g.Send(throng.Stimulus{Event: bang, Source: source, To: ally, At: hostPoint(7, 7)})
	g.Step()
	hostEqual(t, "goals from a source that is gone", g.goals(ally), "Noise 0 {7 7} 0")
}

func TestPauseKeepsTheBehaviorAndTheGoalsOfEvents(t *testing.T) {
	g := newHostGame(t, hostTask("[{Wait: 0.3}, {MoveTo: {target: [9, 1], speed: 10}}]"), throng.Options{})
	a := g.agent(1, 1)
	g.Step()
	g.SetPaused(a, true)
	g.expect(9, "")
	g.SetPaused(a, false)
	g.Step()
	hostEqual(t, "after the wait", g.Position(a), hostPoint(2, 1))
	g.SetPaused(a, true)
	g.run(50)
	hostEqual(t, "paused", fmt.Sprint(g.Position(a), g.Velocity(a)), "{2 1} {0 0}")
	g.SetPaused(a, false)
	g.expect(9, "68 succeed B")

	g = newHostGame(t, listenerConfig, throng.Options{})
	a = g.agent(1, 1)
	g.SetPaused(a, true)
	g.Send(throng.Stimulus{Event: hostMust(g.EventID("Bang")), To: a})
	g.Step()
	g.SetPaused(a, false)
	g.expect(3, "1 start Look")
}

const modifiedConfig = `
ai_archetype: [{name: A, behaviorGroups: [Main], thinkInterval: 100}]
ai_behavior_group: [{name: Main, behaviors: [Work, Sulk]}]
ai_behavior:
  - {name: Work, score: 1, task: {Wait: 100}}
  - {name: Sulk, preConditions: [false], task: {Wait: 0.2}}
  - {name: Panic, task: {Wait: 100}}
ai_behavior_modifier: [{name: Fear, disableBehaviorIds: [Work], injectedBehaviors: [{targetGroup: Main, behaviors: [Panic]}]}]
status: [{name: Scared, duration: 0.2, behaviors: [{AIModifier: Fear}]}]
`

func TestHostHoldsAModifierPastAStatus(t *testing.T) {
	g := newHostGame(t, modifiedConfig, throng.Options{})
	a := g.agent(1, 1)
	g.Step()
	g.ok(g.SetModifier(a, "Fear", true))
	g.ok(g.SetStatus(a, "Scared", true))
	hostEqual(t, "has the status", g.HasStatus(a, "Scared"), true)
	g.expect(5, "1 status_on Scared, 1 abort Work, 1 start Panic, 3 status_off Scared")
	g.ok(g.SetModifier(a, "Fear", false))
	g.expect(1, "6 abort Panic, 6 start Work")
	hostFault(t, g.SetModifier(a, "Feer", true), "Fear")
	hostFault(t, g.SetStatus(a, "Sacred", true), "Scared")
}

func TestForcedBehaviorSkipsAdmission(t *testing.T) {
	g := newHostGame(t, modifiedConfig, throng.Options{})
	a := g.agent(1, 1)
	g.Step()
	g.ok(g.ForceBehavior(a, "Sulk"))
	g.expect(4, "1 abort Work, 1 start Sulk, 3 succeed Sulk, 4 start Work")
	hostFault(t, g.ForceBehavior(a, "Silk"), "Sulk")
	hostFault(t, g.ForceBehavior(hostMust(g.Spawn(throng.Spawn{})), "Sulk"), "behavior for this agent")
}

func TestResetBrain(t *testing.T) {
	g := newHostGame(t, listenerConfig, throng.Options{})
	a, n := g.agent(1, 1), hostMust(g.VarID("N"))
	bang := throng.Stimulus{Event: hostMust(g.EventID("Bang")), To: a}
	g.SetVar(a, n, throng.NumberValue(9))
	g.Send(bang)
	g.Step()
	g.ResetBrain(a)
	hostEqual(t, "goals", g.goals(a), "")
	hostEqual(t, "variable", g.Var(a, n), throng.NumberValue(4))
	g.expect(2, "1 abort Look")
	g.Send(bang)
	g.expect(1, "3 start Look")
}

func TestResetTeam(t *testing.T) {
	g := newHostGame(t, `
ai_team: [{name: red, archetype: Coach, vars: [{name: Round, type: Number, default: 1}], roles: [{tag: Role.Lead, count: 1}]}]
ai_archetype: [{name: A}, {name: Coach, behaviors: [Plan]}]
ai_behavior: [{name: Plan, cooldown: 100, task: [{SetVar: {varKey: team.Round, value: 7}}, {Wait: 100}]}]
`, throng.Options{})
	a, round, lead := g.agent(1, 1), hostMust(g.VarID("Round")), hostMust(g.TagID("Role.Lead"))
	g.SetTeam(a, "red")
	g.expect(1, "0 start Plan, 0 role Role.Lead")
	hostEqual(t, "round", g.Var(g.Named("red"), round), throng.NumberValue(7))
	g.ResetTeam("red")
	hostEqual(t, "round", g.TeamVar("red", round), throng.NumberValue(1))
	hostEqual(t, "role", g.HasTag(a, lead), false)
	g.expect(1, "1 abort Plan, 1 start Plan, 1 role Role.Lead")

	g.refusesAll(g.Hash(), g.ResetTeam("nobody"), g.ResetTeam(""))
}

func TestReadAndForceAState(t *testing.T) {
	g := newHostGame(t, hostTask(`{StateMachine: {name: Outer, states: [
  {name: Calm, onExit: {PlayCue: Bye}, task: {StateMachine: {name: Inner, states: [{name: Sit}, {name: Stand}]}}}, {name: Done, final: true}]}}`), throng.Options{})
	a := g.agent(1, 1)
	state := func(machine string) string {
		name, running := g.State(a, machine)
		return fmt.Sprint(name, " ", running)
	}
	hostEqual(t, "before it runs", state(""), " false")
	hostFault(t, g.ForceState(a, "", "Calm"), "running no state machine")
	g.Step()
	hostEqual(t, "states", state("")+state("Inner")+state("Other"), "Calm trueSit true false")
	hostFault(t, g.ForceState(a, "Inner", "Stend"), "Stand")
	g.ok(g.ForceState(a, "Inner", "Stand"))
	g.expect(2, "1 state Stand")
	g.ok(g.ForceState(a, "", "Done"))
	g.expect(1, "3 cue Bye, 3 state Done, 3 succeed B")
	hostEqual(t, "for nobody", errors.Is(g.ForceState(0, "", "Done"), throng.ErrNoActor), true)
}
