package tests

import (
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"testing"

	"github.com/throng/throng"
)

func nodeArg(a throng.Agent, n int) float32 {
	value, _ := a.Arg(n).Number()
	return value
}

// nodeOnce makes an action that runs a function and succeeds.
func nodeOnce(name string, do func(throng.Agent)) throng.Node {
	return throng.NewAction(name, throng.Action[struct{}]{Start: func(a throng.Agent, _ *struct{}) { do(a) }})
}

func TestBadNodesAreRefused(t *testing.T) {
	yes := func(throng.Agent) bool { return true }
	for want, nodes := range map[string][]throng.Node{
		"Nodes[0] has no name":                   {throng.NewCondition("", yes)},
		"Nodes[1] has no name":                   {throng.NewCondition("c", yes), {}},
		`Nodes[0] and Nodes[1] are both named "`: {throng.NewCondition("c", yes), nodeOnce("c", nil)},
		`"c": its function is nil`:               {throng.NewCondition("c", nil)},
		`"n": its function is nil`:               {throng.NewBatchNumber("n", nil)},
		"holds a string":                         {throng.NewAction("a", throng.Action[struct{ Names [2]string }]{})},
		"holds a *int":                           {throng.NewAction("a", throng.Action[*int]{})},
		"takes 260 bytes":                        {throng.NewAction("a", throng.Action[[65]int32]{})},
	} {
		_, err := hostEngine(hostTask("Succeed"), throng.Options{Nodes: nodes})
		hostFault(t, err, want)
	}
}

func TestUnregisteredNameIsALoadError(t *testing.T) {
	nodes := []throng.Node{nodeOnce("Dance", nil), throng.NewCondition("isNight", func(throng.Agent) bool { return true })}
	for task, want := range map[string]string{
		"{Action: Dunce}": "Dance", "{Condition: isNigth()}": "isNight", "{Action: isNight}": "isNight", "{Wait: noise()}": "noise",
	} {
		_, err := hostEngine(hostTask(task), throng.Options{Nodes: nodes})
		hostFault(t, err, want)
		hostFault(t, err, "test.yaml:2:")
	}
}

func TestConditionsAndNumbersNest(t *testing.T) {
	g := newHostGame(t, hostTask(`{Sequence: [{Condition: "east(minus(5, 2))"}, {SetVar: {varKey: N, value: "minus(minus(20, x()), minus(x(), 1))"}}]}`),
		throng.Options{Nodes: []throng.Node{
			throng.NewNumber("minus", func(a throng.Agent) float32 { return nodeArg(a, 0) - nodeArg(a, 1) }),
			throng.NewBatchNumber("x", func(b throng.Batch, values []float32) {
				for n := range b.Len() {
					values[n] += b.Agent(n).Position().X
				}
			}),
			throng.NewCondition("east", func(a throng.Agent) bool { return a.Position().X > nodeArg(a, 0) }),
		}})
	actors := []throng.Actor{g.agent(4, 0), g.agent(2, 0), g.agent(7, 0)}
	g.Step()
	for n, want := range []throng.Value{throng.NumberValue(13), {}, throng.NumberValue(7)} {
		hostEqual(t, "N", g.Var(actors[n], hostMust(g.VarID("N"))), want)
	}
}

func TestNumbersAreSaturated(t *testing.T) {
	for _, c := range [][2]float32{{hostNaN, 0}, {hostInf, math.MaxFloat32}, {-hostInf, -math.MaxFloat32}} {
		wild := throng.NewNumber("wild", func(throng.Agent) float32 { return c[0] })
		g := newHostGame(t, hostTask("{SetVar: {varKey: N, value: wild()}}"), throng.Options{Nodes: []throng.Node{wild}})
		a := g.agent(1, 1)
		g.Step()
		hostEqual(t, "N", g.Var(a, hostMust(g.VarID("N"))), throng.NumberValue(c[1]))
	}
}

func TestAgentReadsAndWritesItself(t *testing.T) {
	var self, prey throng.Actor
	look := nodeOnce("Look", func(a throng.Agent) {
		goal, bound := a.Goal()
		hostEqual(t, "goal", bound && goal.Actor() == prey, true)
		hostEqual(t, "self", fmt.Sprint(a.Actor() == self, a.Position(), a.Tick(), a.Replaying()), "true {1 2} 0 false")
		hostEqual(t, "body", fmt.Sprint(a.Stat("Mana"), a.Stat("Luck"), a.HasTag("Kind"), a.HasTag("Prey"), a.HasTag("Odd")), "7 0 true false false")
		hostEqual(t, "written", a.SetVar("N", throng.NumberValue(5)) && a.SetVar("Spot", throng.PlaceValue(hostPoint(8, 9))) && a.SetVar("team.N", throng.NumberValue(6)), true)
		hostEqual(t, "refused", a.SetVar("N", throng.NumberValue(hostNaN)) || a.SetVar("N", throng.ActorValue(prey)) || a.SetVar("Odd", throng.NumberValue(1)), false)
		hostEqual(t, "variables", [3]throng.Value{a.Var("N"), a.Var("team.N"), a.Var("Odd")}, [3]throng.Value{throng.NumberValue(5)})
		hostEqual(t, "arguments", a.Args(), 4)
		for n, want := range []throng.Value{{}, throng.NumberValue(1), throng.ActorValue(prey), throng.PlaceValue(hostPoint(3, 4)), {}, {}} {
			hostEqual(t, fmt.Sprint("argument ", n-1), a.Arg(n-1), want)
		}
		if first, second := a.Random(), a.Random(); first == second || min(first, second) < 0 || max(first, second) >= 1 {
			t.Errorf("drew %v and %v", first, second)
		}
	})
	seen := throng.NewNumber("seen", func(a throng.Agent) float32 {
		goal, _ := a.Goal()
		return goal.At().X
	})
	g := newHostGame(t, `
stat_definition: [{name: Mana, defaultValue: 10}]
ability: [{name: Spark, costs: [{stat: Mana, value: 3}]}]
ai_goal_definition: [{name: Food}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Food, query: {SphereScan: {shape: {radius: 9, requiredTags: [Prey]}}}}}}]
ai_archetype: [{name: A, goalGenerators: [Eyes], behaviors: [B], tags: [Kind.Wolf],
  vars: [{name: N, type: Number, default: 1}, {name: Spot, type: Place}, {name: Foe, type: Actor}]}]
ai_behavior:
  - name: B
    requiredGoal: {goalDef: Food, selector: Best}
    score: seen()
    task: [{CastAbility: Spark}, {Action: {name: Look, args: [vars.N, BoundGoalActor, [3, 4], vars.Foe]}}, {Condition: vars.N == 5}]
`, throng.Options{Nodes: []throng.Node{look.Parallel(), seen.Parallel()}})
	self = hostMust(g.Spawn(throng.Spawn{Archetype: "A", At: hostPoint(1, 2), Team: "red"}))
	hostMust(g.Spawn(throng.Spawn{At: hostPoint(2, 2), Tags: []string{"Prey"}}))
	prey = hostMust(g.Spawn(throng.Spawn{At: hostPoint(5, 2), Tags: []string{"Prey"}}))
	g.expect(1, "0 start B, 0 cast Spark, 0 succeed B")
	hostEqual(t, "the team's variable", g.TeamVar("red", hostMust(g.VarID("N"))), throng.NumberValue(6))
}

func TestPanicReachesTheCallerOfStep(t *testing.T) {
	const culprit = 4321
	trip := func(a throng.Agent) float32 {
		if a.Actor() == culprit {
			panic(io.EOF)
		}
		return 0
	}
	for task, node := range map[string]throng.Node{
		"{Action: trip}":      nodeOnce("trip", func(a throng.Agent) { trip(a) }),
		"{Condition: trip()}": throng.NewCondition("trip", func(a throng.Agent) bool { return trip(a) > 0 }),
		"{Wait: trip()}":      throng.NewNumber("trip", trip),
	} {
		for _, node := range []throng.Node{node, node.Parallel()} {
			g := newHostGame(t, hostTask(task), throng.Options{Nodes: []throng.Node{node}, Workers: 4})
			g.crowd(6000, 64)
			p, is := hostPanic(g.Step).(*throng.NodePanic)
			if !is || p.Actor != culprit || p.Node != "trip" || !errors.Is(p, io.EOF) || !strings.Contains(p.Stack, "nodes_test.go") {
				t.Fatalf("%s: panicked with %v", task, p)
			}
			hostFault(t, p, `Go node "trip" panicked for actor 4321: EOF`)
			hostFault(t, fmt.Errorf("%v", hostPanic(g.Step)), "after one has panicked")
		}
	}
}

func TestMistakesInANodeAreNamed(t *testing.T) {
	var g hostGame
	for want, mistake := range map[string]func(throng.Agent){
		"SetVar called from a condition":  func(a throng.Agent) { a.SetVar("N", throng.Value{}) },
		"Despawn called from a condition": throng.Agent.Despawn,
		"Step called from a callback":     func(throng.Agent) { g.Step() },
	} {
		node := throng.NewCondition("c", func(a throng.Agent) bool { mistake(a); return true })
		g = newHostGame(t, hostTask("{Condition: c()}"), throng.Options{Nodes: []throng.Node{node}})
		g.agent(1, 1)
		hostFault(t, fmt.Errorf("%v", hostPanic(g.Step)), want)
	}
}

func TestNodesDoNotAllocate(t *testing.T) {
	calls := 0
	g := newHostGame(t, hostTask(`{Loop: {count: -1, task: [{Condition: "c(n(1), self)"}, {Action: {name: X, args: [vars.N]}}]}}`), throng.Options{Nodes: []throng.Node{
		throng.NewCondition("c", func(a throng.Agent) bool { return a.Arg(1).IsSet() }),
		throng.NewNumber("n", throng.Agent.Random),
		throng.NewAction("X", throng.Action[[3]int]{
			Tick: func(a throng.Agent, s *[3]int) throng.Outcome {
				a.SetVar("N", throng.NumberValue(a.Random()))
				s[2]++
				return throng.Outcome(s[2] / 2)
			},
			End: func(throng.Agent, *[3]int, throng.Outcome) { calls++ }}),
	}})
	g.crowd(600, 64)
	g.run(5)
	hostEqual(t, "allocations", testing.AllocsPerRun(20, g.Step), 0)
	hostEqual(t, "ends", calls, 600*25)
}
