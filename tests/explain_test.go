package tests

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/scene"
)

// explainAt explains the actor named "a" of a scene, as Think is about to run on a tick.
func explainAt(t *testing.T, yaml string, tick int, nodes ...throng.Node) (*throng.Engine, *throng.Explanation) {
	t.Helper()
	config, err := defs.LoadFS(fstest.MapFS{"c.yaml": {Data: []byte(yaml)}}, "c.yaml")
	if err != nil {
		t.Fatal(err)
	}
	e, err := scene.New(config, throng.Options{Nodes: nodes})
	if err != nil {
		t.Fatal(err)
	}
	for range tick {
		e.Step()
	}
	e.Perceive()
	x, err := e.Explain(e.Named("a"))
	if err != nil {
		t.Fatal(err)
	}
	return e, x
}

const explainedWorld = `
stat_definition: [{name: Health, defaultValue: 50}, {name: Mana, defaultValue: 3}]
ability: [{name: Bolt, costs: [{stat: Mana, value: 5}]}]
ai_goal_definition: [{name: Foe}, {name: Loot}]
ai_goal_generator:
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {ConeScan: {range: 9, angle: 45}}}}}
  - {name: Nose, generator: {OnEvent: {event: Smell, generatedGoal: Loot}}}
ai_behavior_modifier:
  - {name: Calm, disableBehaviorIds: [Rage], injectedBehaviors: [{behaviors: [Hum]}]}
  - {name: Mad, injectedBehaviors: [{behaviors: [Howl]}]}
status: [{name: Serene, behaviors: [{AIModifier: Calm}]}]
ai_behavior_group:
  - {name: Hurt, sharedConditions: ["self.Health < 30"], subGroups: [Cures]}
  - {name: Cures, behaviors: [Heal]}
ai_archetype:
  - {name: A, goalGenerators: [Eyes, Nose], statuses: [Serene], behaviorGroups: [Hurt], vars: [{name: Ammo, default: 2}],
     behaviors: [Once, Chase, Rage, Grab, Zap, Shy, Near]}
ai_behavior:
  - {name: Once, score: 99, cooldown: 2}
  - name: Chase
    requiredGoal: {goalDef: Foe, claim: true}
    score: 40 - distance(self, target) + vars.Ammo
    scoreInertia: 5
    isInterruptible: true
    task: {Sequence: [{PlayCue: Go}, {Selector: [Fail, {MoveTo: {target: BoundGoalActor, speed: 0.001, stuckAfter: 99}}]}, {Wait: 1}]}
  - {name: Rage}
  - {name: Grab, requiredGoal: Loot}
  - {name: Zap, preConditions: ["self.Health > 1 and canCast('Bolt')"]}
  - {name: Shy, abortConditions: ["self.Health > 90 or self.Mana < 4"]}
  - {name: Near, preConditions: ["self.Health >= 50.001"]}
  - {name: Heal}
  - {name: Hum, score: 41}
  - {name: Howl}
scene:
  tickRate: 10
  actors: [{name: a, archetype: A, at: [1.5, 1.5]}, {name: b, at: [1.5, 1.5]}]
  script: [{tick: 0, actor: b, effect: {Teleport: [2.5, 1.5]}}]
`

func TestExplainGivesEachRefusal(t *testing.T) {
	_, x := explainAt(t, explainedWorld, 5)
	want := map[string]string{
		"Once": "on cooldown for 1.5 s more",
		"Rage": "disabled by modifier Calm",
		"Grab": "has no Loot goal",
		"Zap":  "precondition canCast('Bolt') is false (costs 5 Mana, has 3)",
		"Shy":  "abort condition self.Mana < 4 is true (3 vs 4)",
		"Near": "precondition self.Health >= 50.001 is false (50 vs 50.001)",
		"Heal": "in group Hurt, self.Health < 30 is false (50 vs 30)",
		"Howl": "injected only by modifier Mad, which is off",
	}
	for _, c := range x.Candidates {
		if c.Refusal != want[c.Behavior] {
			t.Errorf("%s is refused with %q, want %q", c.Behavior, c.Refusal, want[c.Behavior])
		}
	}
	if len(x.Candidates) != len(want)+2 {
		t.Errorf("there are %d candidates", len(x.Candidates))
	}
}

func TestExplainAsText(t *testing.T) {
	_, x := explainAt(t, explainedWorld, 5)
	for _, want := range []string{
		"Decision: Chase goes on: the 41 of Hum is not above its 46 with inertia\n",
		"  Chase: running, goal b\n    score 41 = 40 - distance(self, target) + vars.Ammo\n      40\n      - distance(self, target)  ->  -1\n",
		"      vars.Ammo  ->  2\n    inertia 5\n",
		"  Hum: admitted, injected by modifier Calm\n",
		"Group Hurt / Cures\n  Heal: refused\n",
		"  running   Sequence\n  succeeded   PlayCue Go\n  running     Selector\n  failed        Fail\n  running       MoveTo",
		"  .           Wait 1\n",
		"goal     Foe: b at [2.5, 1.5], magnitude 1, age 0.5 s, sensed 0 s ago, bound\n",
		"var      Ammo: 2\n", "claim    holds: b\n", "status   Serene: until removed\n", "modifier Calm\n",
		"sense    Foe: range 9, over 90 degrees\n", "path     to [2.5, 1.5]",
	} {
		if !strings.Contains(x.String(), want) {
			t.Errorf("the text lacks %q:\n%s", want, x)
		}
	}
	x.Name = "a\x1b[2J\n"
	if !strings.HasPrefix(x.String(), `a\x1b[2J\n (A)`) {
		t.Errorf("a name was not escaped: %q", x.String())
	}
}

func TestExplainNamesTheRule(t *testing.T) {
	for _, c := range []struct{ archetype, first, second, winner, rule string }{
		{"", "isInterruptible: true", "score: 2", "Second", "Second replaces First: its score 2 is above 0"},
		{"", "isInterruptible: true", "score: 0", "", "First goes on: the 0 of Second is not above its 0"},
		{"", "score: 0", "score: 2", "", "First goes on: it is not interruptible"},
		{"", "isInterruptible: true, minCommitmentTime: 1", "score: 2", "", "First goes on: it is committed for 0.8 s more"},
		{"", "minCommitmentTime: 1", "interruptPriority: 3", "Second", "Second preempts First: priority 3 is above 0"},
		{"", "interruptPriority: 4", "interruptPriority: 3", "", "First goes on: its priority 4 is above the 3 of Second"},
		{"thinkInterval: 1000", "score: 0", "interruptPriority: 3", "", "First goes on: it is not the agent's turn to think"},
		{"", "abortConditions: [elapsed > 0.15]", "score: 0", "First", "First starts: it ties with Second at 0, and is earlier in the pool"},
	} {
		_, x := explainAt(t, `
ai_archetype: [{name: A, behaviors: [First, Second], `+c.archetype+`}]
ai_behavior:
  - {name: First, task: {Wait: 9}, `+c.first+`}
  - {name: Second, preConditions: [vars.Go > 0], `+c.second+`}
scene: {tickRate: 10, actors: [{name: a, archetype: A}], script: [{tick: 2, actor: a, effect: {SetVar: {varKey: Go, value: 1}}}]}`, 2)
		if x.Winner != c.winner || x.Rule != c.rule {
			t.Errorf("got %q, %q; want %q, %q", x.Winner, x.Rule, c.winner, c.rule)
		}
	}
}

func TestExplainShowsStatesAndPlans(t *testing.T) {
	_, x := explainAt(t, `
htn_domain:
  - name: Meal
    tasks: [{name: Dine, methods: [{subtasks: [Cook, Eat, Nap]}]}, {name: Nap}, {name: Cook}, {name: Eat, task: {Wait: 7}}]
ai_archetype: [{name: A, behaviors: [Live]}]
ai_behavior:
  - name: Live
    task: {StateMachine: {initial: Home, states: [{name: Out, onExit: {PlayCue: Bye}}, {name: Home, task: {Plan: {domain: Meal, root: Dine}}}]}}
scene: {actors: [{name: a, archetype: A}]}`, 2)
	out, home := x.Task.Children[0], x.Task.Children[1]
	got, _ := json.Marshal([]any{out, home.Status, home.Children[0].Children})
	want := `[{"text":"State Out","children":[{"text":"onExit: PlayCue Bye"}]},"running",[{"text":"Step Cook","status":"succeeded"},` +
		`{"text":"Step Eat","status":"running","children":[{"text":"Wait 7","status":"running"}]},{"text":"Step Nap"}]]`
	if string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestExplainOfWhatIsNoAgent(t *testing.T) {
	e, _ := explainAt(t, explainedWorld, 5)
	if _, err := e.Explain(99); !errors.Is(err, throng.ErrNoActor) {
		t.Errorf("a stale actor gives %v", err)
	}
	x, err := e.Explain(e.Named("b"))
	if err != nil || len(x.Candidates) > 0 || !slices.Contains(x.Facts, throng.Fact{Kind: "claim", Name: "slots taken", Value: "1 of 1"}) {
		t.Errorf("an actor with no brain gives %v, %v", x, err)
	}
}

func TestExplainCallsGoNodesAndDropsTheirWrites(t *testing.T) {
	var e *throng.Engine
	var x *throng.Explanation
	luck := throng.NewNumber("luck", func(throng.Agent) float32 {
		if e != nil {
			e.Despawn(x.Actor)
		}
		return 7
	})
	guarded := throng.NewCondition("guarded", func(throng.Agent) bool { panic("called behind a guard that failed") })
	engine, x := explainAt(t, `
ai_archetype: [{name: A, behaviors: [Play, Never]}]
ai_behavior: [{name: Play, score: 1 + luck(), task: {Wait: 9}}, {name: Never, preConditions: ["elapsed > 5 and guarded()"]}]
scene: {actors: [{name: a, archetype: A}]}`, 0, luck, guarded)
	engine.Think()
	engine.Act()
	engine.Commit()
	e = engine
	hash := e.Hash()
	again, err := e.Explain(x.Actor)
	if err != nil || again.Candidates[0].Score.Parts[1].Value != 7 || e.Hash() != hash {
		t.Errorf("got %v, %v", again, err)
	}
	if e.Step(); !e.Exists(x.Actor) {
		t.Error("a write made while explaining was applied")
	}
}

func TestExplainCompilesOnce(t *testing.T) {
	e, first := explainAt(t, explainedWorld, 5)
	again := testing.AllocsPerRun(20, func() { e.Explain(first.Actor) })
	anew := testing.AllocsPerRun(20, func() {
		clear(sim.Of(e).Context.Scratch)
		e.Explain(first.Actor)
	})
	if again > anew/2 {
		t.Errorf("explaining again makes %v allocations, and the first time %v", again, anew)
	}
}
