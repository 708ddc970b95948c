package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/scene"
)

// walled has a short wall between an orc and his foe, who is in range from wherever he is first seen.
type walled struct{ ability, archetype, task, other, script string }

const hitFoe = "{CastAbility: {ability: Hit, target: vars.Foe}}"

func (w walled) text() string {
	or := func(text, fallback string) string {
		if text == "" {
			return fallback
		}
		return text
	}
	return `
stat_definition: [{name: Mana, defaultValue: 5}, {name: Pace, defaultValue: 3}, {name: Root}]
ability: [{name: Hit, costs: [{stat: Mana, value: 1}], ` + or(w.ability, "range: 4") + `}]
ai_archetype: [{name: Orc, behaviors: [Attack, Other], ` + w.archetype + `}]
ai_behavior:
  - {name: Attack, cooldown: 99, task: ` + or(w.task, hitFoe) + `}
  - {name: Other, preConditions: [self.Mana > 9], task: ` + or(w.other, "Succeed") + `}
shared_ai_task: [{name: Hit, task: ` + hitFoe + `}, {name: Go, task: {MoveTo: {target: [0, 0], speed: vars.Speed}}}]
scene:
  tickRate: 10
  map: {rows: ["..#...#.", "..#...#.", "......#.", "......#."]}
  actors: [{name: orc, archetype: Orc, at: [1.5, 0.5], vars: {Foe: foe}}, {name: foe, at: [3.5, 0.5]}]
  script: [` + w.script + `]`
}

// outcome runs the orc's attack to its end, and says why it failed. It is empty for a success.
func outcome(t *testing.T, e *throng.Engine) string {
	t.Helper()
	for range 100 {
		e.Step()
		for event := range e.Events() {
			if event.Kind == throng.Succeeded {
				return ""
			} else if event.Kind == throng.Failed {
				return strings.TrimPrefix(event.Reason.String(), event.Reason.Node()+": ")
			}
		}
	}
	t.Fatal("the attack never ends")
	return ""
}

func TestACastThatLacksOnlySight(t *testing.T) {
	const fast, wall, away = "speed: 3", "out of sight: a wall is between", "{MoveTo: {target: [0.5, 3.5], speed: 0.01}}"
	const moving = wall + ", and the agent is making another move"
	toFoe := func(tick int, effect string) string {
		return fmt.Sprintf("{tick: %d, actor: foe, effect: %s}", tick, effect)
	}
	for name, c := range map[string]struct {
		walled
		want        string
		walks, pays bool
	}{
		"walks at the archetype's speed": {walled{archetype: fast}, "", true, true},
		"walks before its cast time":     {walled{archetype: fast, ability: "range: 4, castTime: 0.5"}, "", true, true},
		"walks to a place":               {walled{archetype: fast, task: "{CastAbility: {ability: Hit, target: [3.5, 0.5]}}"}, "", true, true},
		"takes the first move's speed":   {walled{other: "[{Wander: {radius: 1}}, {Wander: {radius: 1, speedStat: Pace}}]"}, "", true, true},
		"takes a speed that is bound":    {walled{other: "{RunTask: {sharedTask: Go, bindings: {Speed: 3}}}"}, "", true, true},
		"needs no sight":                 {walled{archetype: fast, ability: "range: 4, requireLineOfSight: false"}, "", false, true},
		"has no range":                   {walled{archetype: fast, ability: "cooldown: 1"}, "", false, true},
		"lacks range too":                {walled{archetype: fast, ability: "range: 1"}, "out of range (2 vs 1)", false, false},
		"stays":                          {walled{archetype: fast, task: "{CastAbility: {ability: Hit, target: vars.Foe, stay: true}}"}, wall, false, false},
		"has no speed":                   {walled{}, wall, false, false},
		"is rooted":                      {walled{other: "{Wander: {radius: 1, speedStat: Root}}"}, wall, false, false},
		"follows another move":           {walled{archetype: fast, task: "{Parallel: [" + away + ", " + hitFoe + "]}"}, moving, false, false},
		"comes before another move":      {walled{archetype: fast, task: "{Parallel: [" + hitFoe + ", " + away + "]}"}, moving, false, false},
		"must be instant":                {walled{archetype: fast, task: "[{Finally: {task: Succeed, onEnd: {RunTask: Hit}}}, {Wait: 1}]"}, "", false, false},
		"has no path":                    {walled{archetype: fast, script: toFoe(3, "{Teleport: [7.5, 0.5]}")}, "a wall is between, and no way leads round it", true, false},
		"loses its target":               {walled{archetype: fast, script: toFoe(3, "Destroy")}, "target gone: vars.Foe is missing", true, false},
		"sees its target die":            {walled{archetype: fast, script: toFoe(3, "{GrantTag: State.Dead}")}, "target gone: vars.Foe is dead", true, false},
		"then tests its range":           {walled{archetype: fast, ability: "range: 2", script: toFoe(1, "{Teleport: [1.5, 3.9]}")}, "out of range", true, false},
	} {
		t.Run(name, func(t *testing.T) {
			s := refereed(t, 40, c.text())
			if got := outcome(t, s.Engine); !strings.HasPrefix(got, c.want) || c.want == "" && got != "" {
				t.Errorf("the attack ends with %q, want %q", got, c.want)
			}
			hostEqual(t, "it has walked", gapBetween(s.where("orc"), throng.Point{X: 1.5, Y: 0.5}) > 0.1, c.walks)
			hostEqual(t, "it has paid", s.Stat(s.Named("orc"), hostMust(s.StatID("Mana"))) == 4, c.pays)
		})
	}
}

func TestABuildingDoesNotWalkToCast(t *testing.T) {
	text := strings.Replace(walled{archetype: "speed: 3, footprint: [1, 1]"}.text(), "at: [1.5, 0.5]", "at: [0.5, 0.5]", 1)
	hostEqual(t, "the reason", outcome(t, refereed(t, 5, text).Engine), "out of sight: a wall is between")
}

func TestACastThatTheGameNeverMovesIsStuck(t *testing.T) {
	config := hostMust(defs.Parse("walled.yaml", []byte(walled{archetype: "speed: 3"}.text())))
	e := hostMust(scene.New(config, throng.Options{HostMoves: true}))
	defer e.Close()
	hostEqual(t, "the reason", outcome(t, e), "stuck: it has made no progress round the wall that is between")
}

func TestAWalkingCastIsExplainedAndSaved(t *testing.T) {
	text := walled{archetype: "speed: 3", ability: "range: 4, external: true", task: "[" + hitFoe + ", Succeed]"}.text()
	s, other := newScenario(t, text).through(2), newScenario(t, text)
	s.explains("orc", "out of sight: a wall is between")
	succeed(t, other.Restore(snapshotOf(t, s.Engine)))
	s.through(20)
	other.through(20)
	sameState(t, "the restored walk", other.Engine, s.Engine)
	hostEqual(t, "casts", strings.Count(strings.Join(other.lines, " "), "cast Hit foe"), 1)

	// The game has no ticket for a cast that has not started.
	s = newScenario(t, text).through(2)
	s.ResetBrain(s.Named("orc"))
	s.through(3).shows("cancel cast")
}

func TestACastIsTestedAgainAsItLands(t *testing.T) {
	for _, c := range []struct{ ability, effect, want string }{
		{"range: 1", "{Teleport: [3.5, 0.5]}", ""},
		{"range: 1", "{Teleport: [3.75, 0.5]}", "out of range (2.25 vs 2)"},
		{"range: 4", "{Teleport: [7.5, 0.5]}", ""},
		{"range: 4", "{Teleport: [7.75, 0.5]}", "out of range (6.25 vs 6)"},
		{"range: 1, leeway: 0", "{Teleport: [2.75, 0.5]}", "out of range (1.25 vs 1)"},
		{"range: 1, leeway: 9", "{Teleport: [7.5, 0.5]}", ""},
		{"range: 4", "{Teleport: [1.5, 2.5]}", "out of sight: a wall is between"},
		{"range: 4, requireLineOfSight: false", "{Teleport: [1.5, 2.5]}", ""},
		{"range: 4", "{GrantTag: State.Dead}", "target gone: vars.Foe is dead"},
		{"range: 4, includeDead: true", "{GrantTag: State.Dead}", ""},
	} {
		s := refereed(t, 8, `
stat_definition: [{name: Mana, defaultValue: 5}]
status: [Hurt]
ability: [{name: Hit, castTime: 0.5, costs: [{stat: Mana, value: 1}], effect: {ApplyStatus: Hurt}, `+c.ability+`}]
ai_archetype: [{name: Orc, speed: 3, behaviors: [Attack]}]
ai_behavior: [{name: Attack, cooldown: 99, task: `+hitFoe+`}]
scene:
  map: {rows: ["........", "#######.", "........"]}
  actors: [{name: orc, archetype: Orc, at: [1.5, 0.5], vars: {Foe: foe}}, {name: foe, at: [2.5, 0.5]}]
  script: [{tick: 2, actor: foe, effect: `+c.effect+`}]`)
		what := c.ability + ", " + c.effect
		hostEqual(t, what, outcome(t, s.Engine), c.want)
		hostEqual(t, what+" hurts", s.HasStatus(s.Named("foe"), "Hurt"), c.want == "")
		hostEqual(t, what+" costs", s.Stat(s.Named("orc"), hostMust(s.StatID("Mana"))), 4)
	}
}

func TestACastStartsWhenTheWallGoes(t *testing.T) {
	s := newScenario(t, walled{archetype: "speed: 0.1"}.text()).through(2)
	s.SetTile(2, 0, grid.Open)
	s.through(4).shows("cast", "3 orc cast Hit foe")
}

func TestARangedCastInABehaviorWithAGoalNamesItsTarget(t *testing.T) {
	for fields, line := range map[string]int{
		"requiredGoal: Foe, task: {CastAbility: Hit}":                          6,
		"requiredGoal: Foe, task: {RunTask: Swing}":                            3,
		"requiredGoal: Foe, task: {Plan: Inner}":                               4,
		"requiredGoal: Foe, task: {Plan: Outer}":                               4,
		"requiredGoal: Foe, task: {CastAbility: {ability: Hit, target: self}}": 0,
		"requiredGoal: Foe, task: {CastAbility: Shout}":                        0,
		"task: [{CastAbility: Hit}, {RunTask: Swing}, {Plan: Outer}]":          0,
	} {
		config, err := defs.Parse("aim.yaml", []byte(`ability: [{name: Hit, range: 1}, {name: Shout}]
ai_goal_definition: [Foe]
shared_ai_task: [{name: Swing, task: {CastAbility: Hit}}]
htn_domain: [{name: Inner, tasks: [{name: Do, task: {CastAbility: Hit}}]},
  {name: Outer, tasks: [{name: Do, task: {Plan: Inner}}]}]
ai_behavior: [{name: B, `+fields+`}]`))
		if err == nil {
			var e *throng.Engine
			if e, err = throng.New(config, throng.Options{}); err == nil {
				e.Close()
			}
		}
		if line == 0 && err != nil || line != 0 && (!strings.Contains(fmt.Sprint(err), fmt.Sprintf("aim.yaml:%d:", line)) || !strings.Contains(err.Error(), "must name its target")) {
			t.Errorf("%s: got %v, want a fault on line %d", fields, err, line)
		}
	}
}

func TestACastLandsByTheEdgeOfItsTarget(t *testing.T) {
	for _, target := range []string{"target", "goal", "vars.Foe"} {
		s := newScenario(t, `
ability: [{name: Hit, range: 1, leeway: 0, castTime: 0.5}]
ai_goal_definition: [Foe]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 9}}}}}]
ai_archetype: [{name: Wolf, radius: 0.25, goalGenerators: [Eyes], behaviors: [Attack]}, {name: Dragon, radius: 3}]
ai_behavior: [{name: Attack, requiredGoal: Foe, task: {CastAbility: {ability: Hit, target: `+target+`}}}]
scene: {actors: [{archetype: Wolf, at: [6, 10], vars: {Foe: dragon}}, {name: dragon, archetype: Dragon, at: [10, 10]}]}`)
		hostEqual(t, "a bite at "+target, outcome(t, s.Engine), "")
	}
}

func TestOneWhoCannotWalkTurnsFromAHiddenFoe(t *testing.T) {
	for archetype, cast := range map[string]string{"footprint: [1, 1]": "", "speed: 0": "", "speed: 2": ", stay: true"} {
		s := refereed(t, 60, `
ability: [{name: Hit, range: 9}]
ai_goal_definition: [Foe]
ai_goal_generator: [{name: Nose, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 9, relation: Enemy}}}}}]
ai_archetype: [{name: Turret, goalGenerators: [Nose], behaviors: [Attack], `+archetype+`}]
ai_behavior: [{name: Attack, requiredGoal: Foe, task: [{CastAbility: {ability: Hit, target: target`+cast+`}}, {Wait: 1}]}]
scene:
  map: {rows: ["....#..", "....#..", "....#..", ".......", ".......", "......."]}
  actors: [{name: hidden, team: b, at: [5.5, 0.5]}, {name: open, team: b, at: [2.5, 5.5]}, {name: turret, archetype: Turret, team: a, at: [2.5, 0.5]}]`).through(3)
		s.shows("cast fail", "0 turret fail Attack hidden", "1 turret cast Hit open")
		s.explains("turret", "a wall hid it from a cast that could not walk")
	}
}
