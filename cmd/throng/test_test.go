package main

import (
	"fmt"
	"strings"
	"testing"
)

const tested = `stat_definition: [{name: Mana, defaultValue: 3}]
ability: [{name: Hit, range: 1}]
ai_archetype: [{name: A, behaviors: [Strike]}]
ai_behavior: [{name: Strike, cooldown: 1, task: [{Action: Aim}, {CastAbility: {ability: Hit, target: vars.Foe}}]}]
stubs: [{action: Aim}]
scene: {tickRate: 10, actors: [{name: a, archetype: A, at: [1, 1], vars: {Foe: foe}}, {name: foe, at: [2, 1]}, {name: far, count: 2, area: [20, 20, 60, 60]}]}
tests:
`

func TestTestsPassAndFail(t *testing.T) {
	inFolder(t, map[string]string{"good.yaml": tested + `
  - name: strikes
    ticks: 25
    seeds: [1, 2]
    expect:
      - {actor: a, event: cast, name: Hit, target: foe, times: 3}
      - {event: fail, times: 0}
      - {actor: far, holds: "distance(self, a) > 9 and self.Mana == 3"}
      - {actor: foe, holds: {TargetIsValid: {RuntimeQuery: {SphereScan: {radius: 2}}}}}
  - name: aims slowly
    stubs: [{action: Aim, duration: 2}]
    expect: [{actor: a, event: cast, between: [20, 20]}]
`, "bad.yaml": tested + `  - name: too far
    seeds: [7]
    scene: {actors: [{name: a, archetype: A, at: [1, 1], vars: {Foe: b}}, {name: b, at: [4, 1]}]}
    expect: [{actor: a, event: cast, between: [0, 5]}]
  - {name: too often, expect: [{actor: a, event: cast, times: 1}]}
  - {name: untrue, expect: [{actor: a, holds: self.Mana > 5, between: [4, 9]}]}
`})
	wantAll(t, succeed(t, "test good.yaml"), "ok    good.yaml: strikes\n", "2 passed, 0 failed")
	r := invoke(t, "test bad.yaml")
	wantAll(t, r.stdout, "FAIL  bad.yaml: too far, seed 7", "bad.yaml:11:14: expected cast of a in ticks 0 to 5, but by tick 5 it has happened 0 times",
		"out of range (3 vs 1)", "why not: on cooldown", "by tick 10 it has happened 2 times", "on tick 4, for a, self.Mana > 5 is false (3 vs 5)", "0 passed, 3 failed")
	if r.status != 1 {
		t.Errorf("the exit status is %d", r.status)
	}
}

func TestSlipsInTestsAreFaults(t *testing.T) {
	for expectation, want := range map[string]string{
		"{actor: a, event: strat}":                           `t.yaml:8:42: unknown event "strat"; did you mean "start"?`,
		"{actor: fo, event: start, times: 0}":                `unknown actor "fo"`,
		"{event: fail, name: Strik, times: 0}":               `unknown behavior "Strik"`,
		"{actor: a, holds: not vars.Fo}":                     `unknown variable "Fo"`,
		`{actor: a, holds: "not hasTag(self, 'State.Ded')"}`: `unknown tag "State.Ded"`,
		`{actor: "#a", event: start, times: 0}`:              `unknown actor "#a"`,
		`{actor: "#9", event: start, times: 0}`:              `unknown actor "#9"`,
		"{event: state, target: a, times: 0}":                "the event state has no target",
		"{event: link_cross, name: Stairs, times: 0}":        `unknown link "Stairs"`,
		"{event: link_enter, target: a, times: 0}":           "the event link_enter has no target",
		"{event: door_open, name: Gate, times: 0}":           `unknown door archetype "Gate"`,
		"{actor: a}":                      "either event or holds",
		"{event: start, between: [5, 2]}": "first <= last",
	} {
		inFolder(t, map[string]string{"t.yaml": tested + "  - {name: x, expect: [" + expectation + "]}"})
		if r := invoke(t, "test t.yaml"); r.status != 1 || !strings.Contains(r.stderr, want) {
			t.Errorf("%s gives status %d and\n%s\nwant %s", expectation, r.status, r.stderr, want)
		}
		if r := invoke(t, "validate t.yaml --strict"); r.status != 1 || !strings.Contains(r.stderr, strings.TrimPrefix(want, "t.yaml:8:42: ")) {
			t.Errorf("validating %s gives status %d and\n%s\nwant %s", expectation, r.status, r.stderr, want)
		}
	}
}

func TestRunTakesASeedAndTracks(t *testing.T) {
	inFolder(t, map[string]string{"t.yaml": tested})
	const run = "run t.yaml --ticks 9 --trace --track position,Mana"
	trace := succeed(t, run)
	wantAll(t, trace, `{"tick":0,"actor":"a","event":"position","name":"","at":[1,1]}`, `{"tick":0,"actor":"foe","event":"stat","name":"Mana","value":3}`)
	if strings.Count(trace, `"position"`) != 4 || succeed(t, run+" --seed 0") != trace || succeed(t, run+" --seed 5") == trace {
		t.Errorf("each of four actors should be placed once, by the seed:\n%s", trace)
	}
	refuse(t, map[string]string{"run t.yaml --trace --track Mna": `did you mean "Mana"?`, "run t.yaml --track position": "--trace"})
}

func TestEveryEventsNameIsChecked(t *testing.T) {
	const config = `ability: [{name: Punch}]
status: [{name: Burning, cuesWhileActive: [Smoke]}]
htn_domain: [{name: Chores, tasks: [{name: Sweep, task: {Wait: 1}}]}]
ai_team: [{name: red, roles: [{tag: Leader}]}]
ai_archetype: [{name: Cook, behaviors: [Work], vars: {Heat: 1}}]
ai_behavior:
  - name: Work
    task:
      - Wait: 60
      - PlayCue: Roar
      - Speak: Hello
      - Interact: Open
      - PlayAnimation: Wave
      - SetAnimParam: {name: Lean, value: 1}
      - SetAnimTrigger: Jump
      - Log: {text: Done, values: [vars.Heat]}
      - ApplyEffect: {Spawn: Cook}
      - StateMachine: {states: [{name: Idle, task: {Plan: Chores}}]}
scene: {actors: [{name: a, archetype: Cook}]}
tests: [{name: x, ticks: 1, expect: [{event: %s, name: %s, times: 0}]}]`
	for event, name := range map[string]string{
		"abort": "Work", "cast": "Punch", "cue": "Roar", "speak": "Hello", "interact": "Open", "animate": "Wave", "cancel": "Wave",
		"anim_param": "Lean", "anim_trigger": "Jump", "status_off": "Burning", "cue_on": "Smoke", "state": "Idle", "var": "Heat",
		"plan_too_long": "Chores", "spawn": "Cook", "destroy": "Cook", "role": "Leader", "log": "Done", "log_value": "vars.Heat",
	} {
		inFolder(t, map[string]string{"good.yaml": fmt.Sprintf(config, event, name), "slip.yaml": fmt.Sprintf(config, event, name+"x")})
		succeed(t, "test good.yaml")
		if r := invoke(t, "test slip.yaml"); r.status != 1 || !strings.Contains(r.stderr, fmt.Sprintf("did you mean %q?", name)) {
			t.Errorf("a misspelt name of %s gives status %d and\n%s", event, r.status, r.stderr)
		}
	}
}

func TestMisspeltStubsAndTestNamesAreFaults(t *testing.T) {
	inFolder(t, map[string]string{"t.yaml": tested + `  - {name: slip, stubs: [{action: Aym, result: Failed}], expect: [{event: cast}]}
  - {name: numbered, expect: [{actor: "#1", event: cast, target: "#2"}]}`})
	succeed(t, "test t.yaml --only numbered")
	for line, want := range map[string]string{
		"test t.yaml --only slip":                 `t.yaml:8:35: unknown Go node "Aym"; did you mean "Aim"?`,
		"test t.yaml --only numbered --only slop": `--only: unknown test "slop"; did you mean "slip"?`,
	} {
		if r := invoke(t, line); r.status != 1 || !strings.Contains(r.stderr, want) {
			t.Errorf("%s gives status %d and\n%s\nwant %s", line, r.status, r.stderr, want)
		}
	}
}

func TestATestsStubsAndSceneCountMoreThanTheConfigs(t *testing.T) {
	inFolder(t, map[string]string{"t.yaml": `ai_archetype: [{name: A, behaviors: [B]}]
ai_behavior: [{name: B, task: [{Action: Aim}, {Action: Fire}]}]
stubs: [{action: Aim, tick: 5, result: Failed}, {action: Fire, actor: a, duration: 1}]
scene: {tickRate: 10, actors: [{name: a, archetype: A}]}
tests:
  - {name: as it is, expect: [{event: succeed, times: 1}, {event: fail}]}
  - {name: always aims, stubs: [{action: Aim}], expect: [{event: fail, times: 0}]}
  - {name: aims later, stubs: [{action: Aim, tick: 50}], expect: [{event: fail, between: [40, 49]}, {event: fail, between: [50, 99], times: 0}]}
  - {name: without a, scene: {actors: [{name: b, archetype: A}]}, expect: [{event: succeed, between: [0, 4], times: 5}]}`})
	wantAll(t, succeed(t, "test t.yaml"), "4 passed, 0 failed")
}
