package main

import (
	"strings"
	"testing"
)

func TestHintsSayWhatToWrite(t *testing.T) {
	inFolder(t, map[string]string{"h.yaml": `stat_definition: [{name: Health}]
ai_behavior: [{name: B, task: [{ModifyStat: {stat: Health}}, {Fallback: [Succeed]}, {MoveTo: {target: "self + nowhere"}}]}]`})
	hints := invoke(t, "validate h.yaml").stderr
	wantAll(t, hints, "wrap it in ApplyEffect", "use Selector")
	if strings.Contains(hints, "? +") {
		t.Errorf("a message shows the gaps of a faulty expression:\n%s", hints)
	}
}

func TestExplainTellsTheGoalsActorFromAnEffectsTarget(t *testing.T) {
	inFolder(t, map[string]string{"e.yaml": `stat_definition: [{name: Food}]
ai_archetype: [{name: A, behaviors: [B]}]
ai_behavior: [{name: B, task: [{Wait: 1}, {ApplyEffect: {ModifyStat: {stat: Food, value: target.Food + goal.actor.Food}}}]}]
scene: {actors: [{name: a, archetype: A}]}`})
	wantAll(t, succeed(t, "explain e.yaml --actor a --tick 1"), "target.Food + goal.actor.Food")
}

func TestAMisspeltStubAndAGoalThatIsNeverBoundAreWarnedOf(t *testing.T) {
	inFolder(t, map[string]string{"w.yaml": `ai_archetype: [{name: A, behaviors: [B]}]
ai_behavior: [{name: B, preConditions: [goal.magnitude > 1], task: {Action: OpenDoor}}]
stubs: [{action: OpenDoor}, {action: OpenDor, tick: 90, result: Failed}, {number: spare}]`})
	r := invoke(t, "validate w.yaml")
	wantAll(t, r.stderr, `w.yaml:3:29: warning: nothing in the config calls the stubbed node "OpenDor"; did you mean "OpenDoor"?`, "has no requiredGoal")
	wantAll(t, r.stdout, "2 warnings")
}
