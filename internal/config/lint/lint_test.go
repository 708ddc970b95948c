package lint_test

import (
	"strings"
	"testing"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/lint"
	"github.com/throng/throng/internal/config/resolve"
)

func warnings(t *testing.T, cfg *defs.Config, err error) defs.Faults {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	resolved, err := resolve.Config(cfg, resolve.Host{})
	if err != nil {
		t.Fatal(err)
	}
	return lint.Warnings(cfg, resolved)
}

func TestWarnings(t *testing.T) {
	const pool = "ai_archetype: [{name: A, behaviors: [B]}]\n"
	task := func(text string) string { return pool + "ai_behavior: [{name: B, task: " + text + "}]" }
	const mortal = "\nstat_definition: [{name: H, defaultValue: 1, onDepletedGrantTag: State.Dead}]"
	raise := func(goal, ability string) string {
		return "ai_archetype: [{name: A, behaviors: B, goalGenerators: Eyes}]\nability: [{name: Raise, " + ability + "}]\nai_goal_definition: [{name: G, forgetAfter: 1, " + goal + "}]\n" +
			"ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: G, query: {SphereScan: {radius: 1}}}}}]\n" +
			"ai_behavior: [{name: B, requiredGoal: G, preConditions: [dead(target)], task: {CastAbility: {ability: Raise, target: target}}}]"
	}
	ladder := func(keys, actor string) string {
		return "link: [{name: L, " + keys + "}]\nscene: {map: {rows: ['.#.']}, links: [{link: L, from: [0.5, 0.5], to: [2.5, 0.5]}], actors: [{" + actor + "}]}"
	}
	const base = "ai_behavior: [{name: B, task: {MoveTo: [1, 1]}}]\nai_archetype: [{name: Base, behaviors: B}, {name: A, extends: Base, "
	for _, c := range []struct{ config, want string }{
		{"terrain: [{name: Mud, symbol: m}]\nscene: {map: {rows: ['..']}}", `no tile of the terrain "Mud"`},
		{"terrain: [{name: Mud, symbol: m}]\nscene: {map: {floors: [{rows: ['..']}, {rows: ['m']}]}}", ""},
		{task("{ApplyEffect: {effect: {SetTile: {terrain: Mud}}}}") + "\nterrain: [{name: Mud}]\nscene: {map: {rows: ['..']}}", ""},
		{"terrain: [{name: Mud}]\nlink: [{name: L, requiredTags: [Key]}]", ""},
		{"link: [{name: L}]\nscene: {map: {rows: ['..']}}", `the scene has no link "L"`},
		{ladder("requiredTags: [Climber]", "name: a"), `grants the tag "Climber"`},
		{ladder("requiredTags: [Climber]", "tags: [Climber.Good]"), ""},
		{ladder("requiredTags: {requireAny: [Cat, Ape]}", "name: a"), "grants any of its tags"},
		{ladder("requiredTags: {requireAll: [Ape.Big], exclude: [Ape]}", "tags: [Ape.Big]"), "excludes a tag that it requires"},
		{pool + "ai_behavior: [{name: B, preConditions: [self.H <= 0]}]" + mortal, "it is only for the dead"},
		{pool + "ai_behavior: [{name: B, abortConditions: [0 < self.H]}]" + mortal, "it is only for the dead"},
		{pool + "ai_behavior: [{name: B, preConditions: [self.H <= 0, dead(self)]}]" + mortal, ""},
		{pool + "ai_behavior: [{name: B, preConditions: [self.H < 5]}]" + mortal, ""},
		{"ai_archetype: [{name: A, behaviorGroups: G}]\nai_behavior: [B]\nai_behavior_group: [{name: G, behaviors: B, sharedConditions: dead(self)}]", "it is only for the dead"},
		{raise("", "includeDead: true"), `the goal "G" holds none`},
		{raise("includeDead: true", ""), `give the ability "Raise" includeDead`},
		{raise("includeDead: true", "includeDead: true"), ""},
		{raise("includeDead: true", "includeDead: true, effect: {ModifyStat: {stat: H, value: 5}}") + mortal, "this heals one who is dead"},
		{raise("includeDead: true", "includeDead: true, effect: {ModifyStat: {stat: H, op: Override, value: 5}}") + mortal, ""},
		{pool + "ai_behavior: [{name: B, preConditions: [dead(self)], task: {ApplyEffect: {effect: {ModifyStat: {stat: H, value: 5}}}}}]" + mortal, "this heals one who is dead"},
		{"ai_behavior: [{name: B}]", `1:22: the behavior "B" can never run: no archetype`},
		{pool + "ai_behavior: [{name: B, requiredGoal: G}]\nai_goal_definition: [G]", `2:39: the behavior "B" can never run: no archetype that has it has a generator`},
		{pool + "ai_behavior: [{name: B, preConditions: [1 > 2]}]", "preconditions never hold"},
		{pool + "ai_behavior: [{name: B, abortConditions: [not false]}]", "always holds"},
		{"ai_archetype: [{name: A, behaviorGroups: G}]\nai_behavior: [B]\nai_behavior_group: [{name: G, behaviors: B, sharedConditions: false}]", "its groups never hold"},
		{task("{ApplyEffect: {SendEvent: E}}"), `hears the event "E"`},
		{task("{Gate: {openEvent: E}}"), `sends the event "E"`},
		{task("[{Gate: {openEvent: E}}, {ApplyEffect: {SendEvent: E}}]"), ""},
		{"event_definition: [E]", "sends or hears"},
		{"stat_definition: [{name: H, onDepletedGrantTag: Dead}]", `1:19: the stat "H" starts depleted`},
		{"stat_definition: [{name: H, onDepletedGrantTag: Dead}]\nai_archetype: [{name: A, stats: {H: 1}}]", ""},
		{task("{RevalSequence: [{Wait: 1}, Fail]}"), `2:48: a RevalSequence starts at its first task every tick, so "Wait 1"`},
		{task("{RevalSequence: [{Condition: true}, {Wait: 1}]}"), ""},
		{task("[{RunTask: S}, {RunTask: S}]") + "\nshared_ai_task: [{name: S, task: {MoveTo: [1, 1]}}]", "3:34: this MoveTo has no speed"},
		{"ai_archetype: [{name: A, speed: 2, behaviors: B}, {name: Post}]\nai_behavior: [{name: B, task: {MoveTo: [1, 1]}}]", ""},
		{"ai_archetype: [{name: A, speed: 2}, {name: C, behaviors: B}]\nai_behavior: [{name: B, task: {MoveTo: [1, 1]}}]", "has no speed"},
		{base + "speed: 2}]", ""},
		{base + "radius: 1}, {name: D, speed: 2}]", "has no speed"},
		{base + "speed: 2}]\nscene: {actors: [{archetype: Base, at: [1, 1]}]}", "has no speed"},
		{base + "speed: 2}]\nability: [{name: S, effect: {Spawn: {archetype: Base, at: self}}}]", "has no speed"},
		{"stat_definition: [{name: H, onDepletedGrantTag: Dead}]\nai_archetype: [Base, {name: A, extends: Base, stats: {H: 1}}]", ""},
		{"stat_definition: [{name: H, onDepletedGrantTag: Dead}]\nai_archetype: [Base, {name: A, extends: Base}]", "starts depleted"},
		{task("[{SetVar: {varKey: Alarm, value: 1}}, {Check: vars.Alram}, {Check: vars.FromTheGame}]"), `sets the variable "Alram"; did you mean "Alarm"?`},
		{task(`{Check: "hasTag(self, 'State.Stunn') or hasTag(self, 'State.Wet') or hasTag(self, 'State')"}`) + "\nstatus: [{name: S, grantedTags: [State.Stun]}]", `grants the tag "State.Stunn"`},
		{task("{RunTask: {sharedTask: S, bindings: {Pce: 2}}}") + "\nshared_ai_task: [{name: S, task: {Wait: vars.Pace}}]", `binding "Pce = 2"; did you mean "Pace"?`},
		{task(`{Check: "count('G', distance(goal, self) < 2) > 0"}`) + "\nai_goal_definition: [G]", ""},
		{task("{Face: target}"), "has no requiredGoal"},
		{"stat_definition: [F]\nai_goal_definition: [G]\nai_archetype: [{name: A, defaultBehavior: B}]\n" +
			"ai_behavior: [{name: B, requiredGoal: G, task: {ApplyEffect: {ModifyStat: {stat: F, value: target.F + goal.actor.F}}}}]", "target.F is its own"},
		{task("{Face: {RuntimeQuery: {SphereScan: {radius: 3, maxResults: 2}}}}"), "2:38: this query has a maxResults of 2, but only the first actor is taken"},
		{task("{Face: {RuntimeQuery: {ConeScan: {angle: 30, range: 3, maxResults: 1}}}}"), ""},
		{task("{ApplyEffect: {WithTargets: {query: {SphereScan: {radius: 3, maxResults: 2}}, effect: Destroy}}}"), ""},
		{task("{SetVar: {varKey: V, value: {RuntimeQuery: {ConeScan: {angle: 30, range: 3, maxResults: 4}}}}}"), "maxResults of 4"},
		{task("{Face: {RuntimeQuery: {SphereScan: {radius: 3, score: 'random(0, 1)'}}}}"), ""},
		{task("{Loop: {task: Fail}}"), "count of 0"},
		{task("{Parallel: {successThreshold: 2, tasks: [Fail]}}"), "always fails"},
	} {
		cfg, err := defs.Parse("c.yaml", []byte(c.config))
		got := warnings(t, cfg, err)
		if len(got) != min(len(c.want), 1) || !strings.Contains(got.Error(), c.want) {
			t.Errorf("%s\ngot  %v\nwant %s", c.config, got, c.want)
		}
	}
}

func TestWarnsOfALongTaskBeneathAHigherScore(t *testing.T) {
	const rival = "score: 5, preConditions: [vars.Alarm]"
	for _, c := range []struct {
		long, rival string
		warns       bool
	}{
		{"task: {Wait: 10}", rival, true},
		{"task: [{Wait: 2}, {Wait: 'random(1, 2)'}]", rival, true},
		{"task: {Patrol: {points: [[1, 1], [5, 5]]}}", "score: vars.Alarm", true},
		{"task: {Loop: {count: -1, task: [{Wander: {radius: 3}}, {Wait: 1}]}}", rival, true},
		{"task: {Loop: {count: -1, task: [{Condition: not vars.Alarm}, {Wait: 1}]}}", rival, false},
		{"task: {Wait: 1}", rival, false},
		{"task: {Timeout: {duration: 1, task: {Wait: 10}}}", rival, false},
		{"task: {Wait: 10}, isInterruptible: true", rival, false},
		{"task: {Wait: 10}, abortConditions: [vars.Alarm]", rival, false},
		{"task: {Wait: 10}, score: 5", rival, false},
		{"task: {Wait: 10}", rival + ", interruptPriority: 1", false},
		{`score: "linear(time, 0, 9)", task: {Wait: 10}`, "score: 2, preConditions: [time > 5], task: Succeed", true},
		{"task: {PlayAnimation: {name: Sit, waitForCompletion: true, duration: 10}}", rival, true},
		{"task: {PlayAnimation: {name: Sit, duration: 10}}", rival, false},
		{"task: {Selector: [{Wait: 10}, Succeed]}", rival, true},
		{"task: {RandomSelector: [{Wait: 1}, {Wait: 10}]}", rival, true},
		{"task: {Conditional: {condition: time > 1, then: {Wait: 10}}}", rival, true},
		{"task: {Parallel: [{Wait: 10}, {Wait: 1}]}", rival, true},
		{"task: {Parallel: {policy: WaitAny, tasks: [{Wait: 10}, {Wait: 1}]}}", rival, false},
	} {
		cfg, err := defs.Parse("c.yaml", []byte("ai_archetype: [{name: A, speed: 1, behaviors: [Nap, Run]}]\nai_behavior: [{name: Nap, "+c.long+"}, {name: Run, "+c.rival+"}]"))
		if got := warnings(t, cfg, err); (len(got) > 0) != c.warns || c.warns && !strings.Contains(got.Error(), `"Nap" has a long task and is not interruptible, so "Run"`) {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestWarnsOfAScannedGoalThatNothingDrops(t *testing.T) {
	for _, c := range []struct {
		goal, task string
		warns      bool
	}{
		{"", "Succeed", true},
		{", validConditions: [GoalActorExists]", "Succeed", true},
		{", forgetAfter: 2", "Succeed", false},
		{", validConditions: [{DistanceLessThan: 9}]", "Succeed", false},
		{"", "ForgetGoal", false},
		{"", "{ForgetGoals: G}", false},
		{"", "{ApplyEffect: {target: target, effect: Destroy}}", false},
	} {
		cfg, err := defs.Parse("c.yaml", []byte(`ai_archetype: [{name: A, behaviors: [B], goalGenerators: [Look]}]
ai_goal_generator: [{name: Look, generator: {SpatialScan: {generatedGoal: G, query: {SphereScan: {radius: 5}}}}}]
ai_goal_definition: [{name: G`+c.goal+"}]\nai_behavior: [{name: B, requiredGoal: G, task: "+c.task+"}]"))
		if got := warnings(t, cfg, err); (len(got) > 0) != c.warns || c.warns && !strings.Contains(got.Error(), `nothing ever drops the goal "G"`) {
			t.Errorf("%+v: %v", c, got)
		}
	}
}

func TestSkirmishIsClean(t *testing.T) {
	cfg, err := defs.Load("../../../defs/testdata/cases/skirmish.yaml")
	if got := warnings(t, cfg, err); len(got) > 0 {
		t.Error(got)
	}
}

func TestWarningInCodeGivesAPath(t *testing.T) {
	cfg := &defs.Config{
		Archetypes: []defs.Archetype{{Name: "A", DefaultBehavior: "Roam"}},
		Behaviors:  []defs.Behavior{{Name: "Roam", Task: defs.Sequence{Tasks: []defs.Task{defs.Wander{}}}}},
	}
	if got := warnings(t, cfg, nil).Error(); !strings.HasPrefix(got, "ai_behavior[Roam].task.tasks[0]: ") {
		t.Error(got)
	}
}
