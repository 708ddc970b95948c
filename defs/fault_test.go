package defs_test

import (
	"strings"
	"testing"

	"github.com/throng/throng/defs"
)

func TestLoadReportsBothTypos(t *testing.T) {
	_, err := plain("c.yaml", cases(t)["error_two_typos.yaml"])
	const want = `c.yaml:7:18: unknown Behavior field "cooldwn"; did you mean "cooldown"?
c.yaml:8:25: unknown stat "Helth"; did you mean "Health"?`
	if err == nil || err.Error() != want {
		t.Error(err)
	}
}

// Each config has one mistake, which must give one fault.
func TestOneMistakeOneFault(t *testing.T) {
	field := func(text string) string { return "ai_behavior: [{name: B, " + text + "}]" }
	task := func(text string) string { return field("task: " + text) }
	score := func(text string) string { return field(`score: "` + text + `"`) }
	for _, c := range [][2]string{
		{"", "1:1: the config is empty"},
		{"- a", "a mapping of tables"},
		{"```yaml\nscene: {}\n```", "remove the ``` lines"},
		{"// c\n```json\n{}\n```", "remove the ``` lines"},
		{"a: [", "not valid YAML"},
		{"ai_behavior:\n\t- name: B", "2:1: not valid YAML: found character that cannot start any token; indent with spaces"},
		{"scene:\n  actors:\n  - {name: guard archetype: Guard}", "3:27: not valid YAML: did not find expected ',' or '}'; a comma is missing"},
		{"ai_behavior:\n- name: B\n  score: ! dead(self)", "3:10: YAML reads \"!\" as a tag"},
		{"ai_behavior:\n- name: B\n  score: !!dead(self)", "put quotes"},
		{"scene: {actors: [{name: guard team:Red}]}", `1:25: a comma is missing before "team"`},
		{"scene: {actors: [{name: Who? team: Red}]}", "a comma is missing"},
		{field("score: &分 1, cooldwn: 1"), `1:38: unknown Behavior field "cooldwn"`},
		{field("score: &l'été 1"), "name an anchor with letters"},
		{field("score: self['H']"), "text that holds it needs quotes"},
		{field("task: [AITask.Succeed AITask.Fail]"), `unknown task "AITask.Succeed AITask.Fail"`},
		{field("task: [Succeed AITask.Wait: 1]"), `unknown task "Succeed AITask.Wait"`},
		{"ai_behavior:\n- name: B\n  task:\n    PlayCue:Quest.Fail", `unknown task "PlayCue:Quest.Fail"; a key ends in a plain colon and a plain space`},
		{"ai_behavior:\n- name: B\n  task:\n    Wait:\u00a00.5", "a plain colon and a plain space"},
		{"cue_key: %a", "put quotes around text that starts with '%'"},
		{"ai_behavior: *巡逻", `"*巡逻" has no anchor`},
		{"// c\n{\"é\": [1 2]}", "2:10: not valid JSON"},
		{"# caf\xe9\nscene: {}", "1:6: the file is not UTF-8"},
		{"ai_behavior:\n- name:\u00a0B\n  score: 1", "line 2 has U+00A0"},
		{task("{PlayCue: 'Roar '}"), "ends with a space"},
		{"ai_behavior: *x", `"*x" has no anchor`},
		{"ai_behavior: &x [*x]", `"*x" has no anchor`},
		{"ai_behavior:\n- name: B\n  score: !dead(self)", "put quotes"},
		{"ai_behaviour: [B]\nai_archetype: [{name: A, behaviors: B}]", `did you mean "ai_behavior"?`},
		{"ai_behavior: [{nmae: B, score: 1}]\nai_archetype: [{name: A, behaviors: B}]", `did you mean "name"?`},
		{"ai_behavior: [{score: 1}]", "needs a name"},
		{"ai_behavior: [B, B]", `1:18: duplicate behavior name "B"; the first is at c.yaml:1`},
		{"ability: [{name: A, id: 1}, {name: B, id: 1}]", "duplicate ability id 1"},
		{"scene: {}\n---\nscene: {}", "3:1: duplicate scene"},
		{"scene:\n  map:\n    rows:\n      - ..\n      - #.\n  seed: 1", "needs quotes"},
		{field("score: 1, score: 2"), `1:35: duplicate key "score"`},
		{field("score: 1, Score: 2"), "duplicate key"},
		{field("cooldown: 1,5"), `"1,5" has a comma`},
		{field("cooldown: '1,5'"), `"1,5" has a comma`},
		{task("{Wait: 1,5}"), `"1,5" has a comma`},
		{score("1,5"), `"1,5" has a comma`},
		{field("score: clamp(1, 2, 3)"), "put quotes around the expression"},
		{field("score: distance(self, target)"), "put quotes around the expression"},
		{field("cooldown: .nan"), "takes a plain number"},
		{field("cooldown: 1e39"), "takes a plain number"},
		{field("cooldown: -1"), "cooldown cannot be negative"},
		{field("interruptPriority: 1.5"), "whole number"},
		{field("isInterruptible: maybe"), "true or false"},
		{field("requiredGoal: G"), `unknown goal "G"`},
		{task("{Wiat: 1}"), `did you mean "Wait"?`},
		{task("{ApplyStatus: S}"), "it is a kind of effect"},
		{task("{Wait: 1, PlayCue: C}"), "has one kind"},
		{task("{Wait: -1}"), "duration cannot be negative"},
		{task("{Parallel: {policy: WaitAl}}"), `did you mean "WaitAll"?`},
		{task("CastAbility"), "CastAbility needs abilityId"},
		{task("{CastAbility: {abilityId: [A]}}"), "takes a name"},
		{task("{MoveTo: [1, 2, 3, 4]}"), "a point is two numbers"},
		{task("{Claim: [1, 2]}"), "want an actor here, but [1, 2] is a place"},
		{task("{Face: It}"), "there is none here"},
		{task("{Face: EventSource}"), "no event here"},
		{task("{Face: EffectTarget}"), "no effect here"},
		{task("{Face: {ActorName: a}}"), "only the scene"},
		{task("{Face: targt}"), `did you mean "target"?`},
		{task("[{Gate: Door}, {CtrlGate: Dor}]"), `did you mean "Door"?`},
		{task("{RequestInterrupt: Nap}"), `unknown interrupt "Nap"`},
		{task("{Action: Jump}"), `unknown registered Go action "Jump"`},
		{task("{RandomSelector: {tasks: [Fail], weights: [1, 2]}}"), "2 weights for 1 tasks"},
		{task("{Finally: {onEnd: [{Wait: 1}]}}"), `onEnd must be an instant task, but "Wait 1"`},
		{task("{StateMachine: {states: [Open], transitions: [{to: Opn}]}}"), `did you mean "Open"?`},
		{task("{StateMachine: {states: [A, A]}}"), "duplicate state"},
		{task("[{SetVar: {varKey: X, value: 1}}, {Face: vars.X}]"), "but vars.X is a number"},
		{task("[{SetVar: {varKey: X, value: 1}}, {SetVar: {varKey: X, value: self}}]"), "holds a number, but here it is given an actor"},
		{task("{WithLocalVar: {bindings: {X: self}, body: {Wait: vars.X}}}"), "but vars.X is an actor"},
		{task("{WithLocalVar: {bindings: {team.X: 1}}}"), "cannot be bound"},
		{task("{ApplyEffect: {SendEvent: {event: E, payload: {a: self, b: self, c: self, d: self, e: self}}}}"), "limit of 4"},
		{task("{ApplyEffect: {SendEvent: {event: E, payload: {a: 1}}}}"), "want an actor"},
		{task("{PlayCue: Ror}") + "\ncue_key: [Roar]", `did you mean "Roar"?`},
		{score("vars.Amo") + "\nvar_key: [Ammo]", `did you mean "Ammo"?`},
		{score("hasTag(self, 'A.C')") + "\ngameplaytag: [A.B]", `unknown tag "A.C"`},
		{score("Health") + "\nstat_definition: [Health]", `did you mean "self.Health"?`},
		{score("1 +"), "unexpected token"},
		{score("90 // 2"), "no operator //"},
		{score("90 /* so */ // elapsed"), "no operator //"},
		{score("90 // 2 // half of it"), "no operator //"},
		{score("90 // Health"), "no operator //"},
		{score("90 // min(1, 2) and true"), "no operator //"},
		{score("dead(self) | dead(target) | true"), "a call must follow |"},
		{score("dead(self) == dead(target) == dead(self)"), "cannot be part of a chain"},
		{score("dead(self) == elapsed < 1"), "cannot be part of a chain"},
		{score("1 < not 2 + 3"), "add parentheses"},
		{score("1 == 1 == 1"), "cannot be part of a chain"},
		{score("1 < 2 != 3"), "cannot be part of a chain"},
		{score("not 1 == 2 < 3"), "cannot be part of a chain"},
		{score("1 ^ 2"), "no operator ^"},
		{score("distanse(self, target)"), `did you mean "distance"?`},
		{score("clamp(1)"), "clamp(x, lo, hi)"},
		{score("hasTag(self)"), "want a name in quotes"},
		{score("goal.aeg"), `did you mean "goal.age"?`},
		{score("self + 1"), "want a number"},
		{score("stat(1, 'H')") + "\nstat_definition: [H]", "want an actor or a place"},
		{score("not 1 + 2 > 3"), "add parentheses"},
		{score("curve(1, [[1, 0], [0, 1]])"), "in order of x"},
		{score("exists(holder('Lead'))"), `unknown role "Lead"`},
		{"ai_goal_definition: [{name: G, capacity: 65}]", "from 0 to 64"},
		{"ai_archetype: [{name: A, radius: 5}]", "from 0 to 4"},
		{"ai_archetype: [{name: A, vars: [{name: X, type: Actor, default: 1}]}]", "its default is a number"},
		{"ai_behavior_group: [{name: A, subGroups: B}, {name: B, subGroups: A}]", `cycle: "A" -> "B" -> "A"`},
		{"shared_ai_task: [{name: A, task: {RunTask: B}}, {name: B, task: {RunTask: A}}]", `cycle: "A" -> "B" -> "A"`},
		{"shared_ai_task: [{name: S, task: {Plan: D}}]\nhtn_domain: [{name: D, tasks: [{name: T, task: {RunTask: S}}]}]", "cycle"},
		{"shared_ai_task: [{name: Unused, task: [{Face: vars.X}, {Wait: vars.X}, {CastAbility: A}]}]", `unknown ability "A"`},
		{"htn_domain: [{name: D, tasks: [{name: Top, methods: [{subtasks: Tp}]}]}]", `did you mean "Top"?`},
		{"nav_graph: [{name: G, nodes: [{name: Gate, links: Gat}]}]", `did you mean "Gate"?`},
		{"scene: {tickRate: 0}", "from 1 to 1000"},
		{"scene: {map: {width: 99999}}", "limit of 4096"},
		{"scene: {actors: [{count: 3000000}, {count: 3000000}]}", "limit of 4194304 actors"},
		{"scene: {actors: [{name: npc}], script: [{actor: nps}]}", `did you mean "npc"?`},
		{"scene: {actors: [{name: a, vars: {X: elapsed}}]}", "a starting value"},
		{"\"\\e[2J\\n\": 1", `"\x1b[2J\n"`},
	} {
		_, err := plain("c.yaml", c[0])
		if faults, _ := err.(defs.Faults); len(faults) != 1 || !strings.Contains(faults.Error(), c[1]) {
			t.Errorf("%s\ngot  %v\nwant %s", c[0], err, c[1])
		}
	}
}

func TestFaultStaysOneLineOfText(t *testing.T) {
	if got := (defs.Fault{File: "a\nb", Line: 1, Column: 2, Message: "\x1b 名"}).Error(); got != `a\nb:1:2: \x1b 名` {
		t.Error(got)
	}
}
