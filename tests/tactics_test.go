package tests

import (
	"fmt"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
)

func TestTextsReachGoNodesAndSurviveASnapshot(t *testing.T) {
	config, err := defs.Parse("texts.yaml", []byte(`
ai_archetype: [{name: Crier, behaviors: [Cry], vars: [{name: Mood, type: Text, default: calm}]}]
ai_behavior: [{name: Cry, preConditions: ["likes(vars.Mood)", "time == 7", "x(1, 2) == 3"], task: {SetVar: {varKey: Mood, value: "'hoarse'"}}}]`))
	succeed(t, err)
	options := throng.Options{Nodes: []throng.Node{
		throng.NewCondition("likes", func(a throng.Agent) bool { return a.Arg(0) == throng.TextValue("loud") }),
		throng.NewNumber("time", func(throng.Agent) float32 { return 7 }),
		throng.NewNumber("x", func(throng.Agent) float32 { return 3 }),
	}}
	e, err := throng.New(config, options)
	succeed(t, err)
	recording := e.Record(1 << 20)
	calm, err := e.Spawn(throng.Spawn{Archetype: "Crier"})
	succeed(t, err)
	loud, err := e.Spawn(throng.Spawn{Archetype: "Crier", Vars: map[string]throng.Value{"Mood": throng.TextValue("loud")}})
	succeed(t, err)
	if _, err := e.Spawn(throng.Spawn{Vars: map[string]throng.Value{"Mood": throng.NumberValue(1)}}); err == nil {
		t.Error("a Text variable was spawned with a number")
	}
	e.Step()
	saved, err := seek(t, recording, 1).Save(nil)
	succeed(t, err)
	restored, err := throng.New(config, options)
	succeed(t, err)
	succeed(t, restored.Restore(saved))
	mood, err := restored.VarID("Mood")
	succeed(t, err)
	for a, want := range map[throng.Actor]string{calm: "calm", loud: "hoarse"} {
		got, _ := restored.Text(restored.Var(a, mood))
		expect(t, "the mood", got, want)
	}
}

func TestNamesOfTasksShowInExplanations(t *testing.T) {
	s := newScenario(t, `
ai_archetype: [{name: A, behaviors: [B]}]
ai_behavior:
  - name: B
    task:
      - {name: Beside, Wait: 1}
      - Wait: {duration: 2, name: Among, description: A rest}
      - {$type: Wait, duration: 3, name: Typed}
      - {name: Outer, SetAnimTrigger: {name: Jump}}
scene: {actors: [{name: a, archetype: A}]}`).through(0)
	x, err := s.Explain(s.Named("a"))
	succeed(t, err)
	var texts []string
	for _, child := range x.Task.Children {
		texts = append(texts, child.Text+child.Description)
	}
	expect(t, "the tasks", texts, []string{"Beside: Wait 1", "Among: Wait 2A rest", "Typed: Wait 3", "Outer: SetAnimTrigger Jump"})
}

func TestAnArchetypeExtendsItsAncestors(t *testing.T) {
	config, err := defs.Parse("family.yaml", []byte(`
stat_definition: [Health, Speed]
ai_archetype:
  - {name: Child, extends: Parent, tags: [C, A], stats: {Speed: 3}, vars: {N: 2}, thinkInterval: 0, solid: true}
  - {name: Parent, extends: Root, tags: [B], claimSlots: 4}
  - {name: Root, tags: [A], stats: {Health: 5, Speed: 1}, vars: {N: 1, M: 7}, thinkInterval: 2, radius: 0.25}`))
	succeed(t, err)
	resolved, err := resolve.Config(config, resolve.Host{})
	succeed(t, err)
	child := resolved.Archetypes[0]
	expect(t, "the child", []any{child.Tags, child.Stats, child.Vars[0].Default, len(child.Vars), child.ThinkInterval, child.Radius, child.ClaimSlots},
		[]any{[]string{"A", "B", "C"}, map[string]float32{"Health": 5, "Speed": 3}, defs.Const(2), 2, float32(0), float32(0.25), 4})
}

func TestPlacesAreWorkedOutFromUndeclaredVariables(t *testing.T) {
	s := newScenario(t, `
ai_archetype: [{name: A, behaviors: [B]}]
ai_behavior:
  - name: B
    task:
      - SetVar: {varKey: Between, value: "(vars.From + vars.To) / 2 + [0, -7 % 3]"}
      - SetVar: {varKey: Past, value: "toward(vars.From, vars.To, sqrt(100))"}
      - SetVar: {varKey: Right, value: "ahead(self, 2, 1)"}
scene: {actors: [{name: a, archetype: A, at: [9, 9], facing: 90, vars: {From: [1, 1], To: [5, 1]}}]}`).through(0)
	s.holds("a", "Between", throng.PlaceValue(throng.Point{X: 3, Y: 3}))
	s.holds("a", "Past", throng.PlaceValue(throng.Point{X: 11, Y: 1}))
	s.holds("a", "Right", throng.PlaceValue(throng.Point{X: 8, Y: 11}))
}

func TestATeamPlansWithOneBlackboard(t *testing.T) {
	newScenario(t, `
ai_team: [{name: red, archetype: Mind}]
ai_archetype: [{name: Mind, behaviors: [Stock]}]
ai_behavior: [{name: Stock, cooldown: 9, task: {Achieve: {domain: Camp, goal: team.Wood >= 1}}}]
htn_domain: [{name: Camp, tasks: [{name: Chop, task: {PlayCue: Chop}, effects: {Wood: vars.Wood + 1}}]}]
scene: {}`).through(0).shows("cue succeed fail", "0 red cue Chop red", "0 red succeed Stock")
}

// The search knows these forms as a fact plus a constant within limits, and the reference does not.
func TestPlansOverLimitedStocksFollowTheReference(t *testing.T) {
	for _, rest := range []string{"max(vars.Tired - 50, 0)", "max(5, -50 + vars.Tired)", "clamp(vars.Tired - 30, 10, 25)", "min(max(vars.Tired - 9, 30), 20)", "50 - vars.Tired", "0"} {
		config, err := defs.Parse("larder.yaml", fmt.Appendf(nil, `
ai_archetype: [{name: A, behaviors: [Stock]}]
ai_behavior: [{name: Stock, cooldown: 9, task: [{SetVar: {varKey: Tired, value: "floor(random(0, 300)) / 5"}}, {Achieve: {domain: Larder, goal: vars.Food > 50}}]}]
htn_domain:
  - name: Larder
    tasks:
      - {name: Eat, when: vars.Food > 0, task: {PlayCue: Eat}, effects: {Food: "max(vars.Food - 5, 0)"}}
      - {name: Sleep, cost: 1.5, when: vars.Tired > 30, task: {PlayCue: Sleep}, effects: {Tired: "%s"}}
      - {name: Forage, when: vars.Tired < 50, task: {PlayCue: Forage}, effects: {Tired: "min(20 + vars.Tired, 100)", Food: "clamp(vars.Food + 10, 0, 100)"}}
scene: {actors: [{archetype: A, count: 8}]}`, rest))
		succeed(t, err)
		followReference(t, config, 1, 1)
	}
}

// Thousands of states are cheaper than these plans, so only a search that counts toward the goal finds them.
func TestAchieveCountsTowardAGoalHoweverItIsWritten(t *testing.T) {
	for goal, want := range map[string]int{"vars.Chairs >= 20": 80, "20 <= vars.Chairs": 80, "19 < vars.Chairs < 30": 80,
		"not (vars.Chairs < 20)": 80, "not (19 >= vars.Chairs)": 80, "vars.Sold": 81, "vars.Sold == 1": 81} {
		s := sceneIn(t, fmt.Sprintf(`
ai_archetype: [{name: A, behaviors: [Work]}]
ai_behavior: [{name: Work, task: {Achieve: {domain: Shop, goal: "%s"}}}]
htn_domain:
  - name: Shop
    tasks:
      - {name: Join, when: vars.Planks >= 3, task: {PlayCue: Join}, effects: {Planks: vars.Planks - 3, Chairs: vars.Chairs + 1}}
      - {name: Saw, when: 1 <= vars.Logs, task: {PlayCue: Saw}, effects: {Planks: vars.Planks + 2, Logs: vars.Logs - 1}}
      - {name: Fell, task: {PlayCue: Fell}, effects: {Logs: vars.Logs + 1}}
      - {name: Sell, when: vars.Chairs >= 20, task: {PlayCue: Sell}, effects: {Sold: 1}}
scene: {actors: [{archetype: A}]}`, goal), throng.Options{}).through(0)
		cues := 0
		for event := range s.Events() {
			if event.Kind == throng.Cue {
				cues++
			}
		}
		expect(t, "the length of the plan for "+goal, cues, want)
	}
}

func TestPlansFollowTheReferenceInEveryFormOfComparison(t *testing.T) {
	for _, form := range []string{"2 %s vars.N", "not (2 %s vars.N)", "not (vars.N %s 2)"} {
		for _, op := range []string{">", ">=", "<", "<=", "==", "!="} {
			config, err := defs.Parse("forms.yaml", fmt.Appendf(nil, `
ai_archetype: [{name: A, behaviors: [B]}]
ai_behavior: [{name: B, cooldown: 9, task: [{SetVar: {varKey: N, value: "floor(random(0, 5))"}}, {Achieve: {domain: D, goal: "%s"}}]}]
htn_domain: [{name: D, tasks: [{name: Up, task: {PlayCue: Up}, effects: {N: vars.N + 1}}, {name: Down, task: {PlayCue: Down}, effects: {N: vars.N - 1}}]}]
scene: {actors: [{archetype: A, count: 24}]}`, fmt.Sprintf(form, op)))
			succeed(t, err)
			followReference(t, config, 1, 1)
		}
	}
}
