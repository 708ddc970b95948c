package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

const mortal = "stat_definition: [{name: Health, defaultValue: 10, hardMin: 0, onDepletedGrantTag: State.Dead}]\n"

// refereed is a scenario that the reference has been held to for some ticks.
func refereed(t *testing.T, ticks int, text string) *scenario {
	t.Helper()
	config := hostMust(defs.Parse("scenario.yaml", []byte(text)))
	config.Scene.TickRate = 10
	followReference(t, config, ticks, 3)
	return newScenario(t, text)
}

func (s *scenario) setHealth(name string, value float32) {
	s.SetStat(s.Named(name), hostMust(s.StatID("Health")), value)
}

func (s *scenario) isDead(name string) bool {
	return s.HasTag(s.Named(name), hostMust(s.TagID("State.Dead")))
}

func (s *scenario) explains(name, want string) {
	s.t.Helper()
	if got := hostMust(s.Explain(s.Named(name))).String(); !strings.Contains(got, want) {
		s.t.Errorf("the explanation of %s lacks %q:\n%s", name, want, got)
	}
}

func TestTheDeadRunOnlyWhatAsksForThem(t *testing.T) {
	for fields, runs := range map[string]bool{
		`preConditions: [dead(self)]`:                                   true,
		`preConditions: ["hasTag(self, 'State.Dead')"]`:                 true,
		`preConditions: [{SelfHasAnyTags: {requireAny: [State.Dead]}}]`: true,
		`preConditions: ["dead(self) or self.Health < 5"]`:              true,
		`preConditions: ["not (self.Health > 5 or not dead(self))"]`:    true,
		`preConditions: ["not dead(self) or true"]`:                     false,
		`preConditions: ["hasTag(self, 'State')"]`:                      false,
		`preConditions: [self.Health <= 0]`:                             false,
		`score: 1`:                                                      false,
	} {
		for _, pool := range []string{"behaviors: [B]", "defaultBehavior: B", "statuses: [Urge]", "behaviorGroups: [G]"} {
			s := refereed(t, 3, mortal+`
status: [{name: Urge, behaviors: [{AIModifierInline: {injectedBehaviors: [{behaviors: [B]}]}}]}]
ai_behavior_group: [{name: G, sharedConditions: [dead(self)], behaviors: [B]}]
ai_archetype: [{name: A, `+pool+`}]
ai_behavior: [{name: B, `+fields+`, task: {Wait: 9}}]
scene: {actors: [{name: a, archetype: A, stats: {Health: 0}}]}`).through(2)
			running, _ := s.BehaviorInstance(s.Named("a"))
			hostEqual(t, fields+", "+pool, running.Behavior() == "B", runs)
		}
	}
}

const fallAndRise = mortal + `
ai_archetype: [{name: A, behaviors: [Fall], defaultBehavior: Stand}]
ai_behavior: [{name: Stand, task: {Wait: 99}}, {name: Fall, preConditions: [dead(self)], task: %s}]
scene:
  actors: [{name: a, archetype: A}]
  script: [{tick: 2, actor: a, effect: {ModifyStat: {stat: Health, value: -10}}}, %s]
`

const revive = "{ModifyStat: {stat: Health, op: Override, value: 5}}"

func TestTheRevivedGetUp(t *testing.T) {
	refereed(t, 12, fmt.Sprintf(fallAndRise, "{Wait: 99}", "{tick: 5, actor: a, effect: "+revive+"}")).through(11).
		shows("start abort", "0 a start Stand", "2 a abort Stand", "2 a start Fall", "5 a abort Fall", "5 a start Stand")
}

func TestABehaviorThatRevivesItsAgentGoesOn(t *testing.T) {
	refereed(t, 12, fmt.Sprintf(fallAndRise, "[{Wait: 0.2}, {ApplyEffect: {effect: "+revive+"}}, {Wait: 0.3}]", "")).through(11).
		shows("start abort succeed", "0 a start Stand", "2 a abort Stand", "2 a start Fall", "7 a succeed Fall", "8 a start Stand")
}

func TestTheDeadCannotBeForcedAndSayWhy(t *testing.T) {
	s := newScenario(t, fmt.Sprintf(fallAndRise, "{Wait: 99}", "")).through(3)
	succeed(t, s.ForceBehavior(s.Named("a"), "Stand"))
	s.through(4).explains("a", "the agent is dead, and no precondition of the behavior asks for that")
	s.shows("start abort", "0 a start Stand", "2 a abort Stand", "2 a start Fall")

	// A revival is not lost to a snapshot, though nobody in it is dead.
	s.setHealth("a", 5)
	other := newScenario(t, fmt.Sprintf(fallAndRise, "{Wait: 99}", ""))
	succeed(t, other.Restore(snapshotOf(t, s.Engine)))
	other.through(5).shows("start abort", "5 a abort Fall", "5 a start Stand")
}

func TestWhatLetsTheDeadIntoGoals(t *testing.T) {
	for _, c := range []struct{ goal, query, want string }{
		{"", "", "living"},
		{"", `where: "not dead(it)"`, "living"},
		{"includeDead: true", "", "corpse living"},
		{"", "includeDead: true", "corpse living"},
		{"", "requiredTags: [State.Dead]", "corpse"},
		{"", "where: dead(it)", "corpse"},
		{"validConditions: [dead(target)]", "", "corpse"},
		{"validConditions: [{TargetHasTags: {requireAll: [State.Dead]}}]", "", "corpse"},
	} {
		s := refereed(t, 5, mortal+`
ai_goal_definition: [{name: G, `+c.goal+`}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: G, query: {SphereScan: {radius: 9, `+c.query+`}}}}}]
ai_archetype: [{name: A, goalGenerators: [Eyes]}]
scene:
  actors: [{name: a, archetype: A, at: [1, 1]}, {name: corpse, at: [2, 1]}, {name: living, at: [3, 1]}]
  script: [{tick: 2, actor: corpse, effect: {GrantTag: State.Dead}}]`)
		s.through(2).knows("a", strings.Fields(c.want)...)
		s.through(4).knows("a", strings.Fields(c.want)...)
	}
}

func TestNeitherEventsNorTeamsTellOfTheDead(t *testing.T) {
	s := refereed(t, 8, mortal+`
ai_goal_definition: [{name: Heard}, {name: Seen, shareWith: Team}]
ai_goal_generator:
  - {name: Ears, generator: {OnEvent: {event: Hit, generatedGoal: Heard, extractActor: EventSource}}}
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Seen, query: {SphereScan: {radius: 2, relation: Enemy}}}}}
ai_archetype: [{name: Scout, goalGenerators: [Ears, Eyes], behaviors: [Lie]}]
ai_behavior: [{name: Lie, preConditions: [dead(self)], task: {Wait: 99}}]
scene:
  actors:
    - {name: chief, archetype: Scout, team: a, at: [20, 20]}
    - {name: scout, archetype: Scout, team: a, at: [1, 1]}
    - {name: fallen, archetype: Scout, team: a, at: [10, 1], stats: {Health: 0}}
    - {name: foe, team: b, at: [2, 1]}
    - {name: looter, team: b, at: [11, 1]}
  script:
    - {tick: 3, actor: foe, effect: {ModifyStat: {stat: Health, value: -10}}}
    - {tick: 5, actor: chief, source: foe, effect: {SendEvent: Hit}}`)
	s.through(2).knows("chief", "foe")
	s.through(3).knows("chief")
	s.through(7).knows("chief")
}

func TestAFighterStopsAtDeathAndKeepsHisTarget(t *testing.T) {
	s := refereed(t, 20, mortal+`
ability: [{name: Hit, range: 2, effect: {ModifyStat: {stat: Health, value: -5}}}]
ai_goal_definition: [Foe]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 9}}}}}]
ai_archetype: [{name: A, goalGenerators: [Eyes], behaviors: [Hunt]}]
ai_behavior:
  - name: Hunt
    requiredGoal: Foe
    task:
      - UntilFail: [{CastAbility: {ability: Hit, target: target}}, {Wait: 0.3}]
      - Check: goal.lost and dead(target)
      - Interact: {interactionId: Eat, interactTo: target}
scene: {actors: [{name: wolf, archetype: A, at: [1, 1]}, {name: deer, at: [2, 1]}]}`).through(19)
	s.shows("cast interact", "0 wolf cast Hit deer", "3 wolf cast Hit deer", "6 wolf interact Eat deer")
}

func TestOnlyAnOverrideRevives(t *testing.T) {
	const add, override = "{ModifyStat: {stat: Health, value: %v}}", "{ModifyStat: {stat: Health, op: Override, value: %v}}"
	kill := fmt.Sprintf(add, -15)
	for _, c := range []struct {
		first, then string
		dead        bool
	}{
		{kill, fmt.Sprintf(add, 40), true},
		{kill, "{ModifyStat: {stat: Health, op: Mul, value: -1}}", true},
		{kill, "{ApplyStatus: Vigor}", true},
		{kill, "{ApplyStatus: Mend}", true},
		{kill, "[{ApplyStatus: Vigor}, " + fmt.Sprintf(override, 0) + "]", true},
		{"{ApplyStatus: Curse}", "{RemoveStatus: Curse}", true},
		{kill, fmt.Sprintf(override, 1), false},
		{kill, "[{ApplyStatus: Vigor}, " + fmt.Sprintf(override, 1) + "]", false},
		{"{ApplyStatus: Curse}", "[{RemoveStatus: Curse}, " + fmt.Sprintf(override, 10) + "]", false},
		{"{ApplyStatus: Vigor}", kill, false},
	} {
		for _, limit := range []string{"hardMin: 0", "hardMax: 100"} {
			text := `
stat_definition: [{name: Health, defaultValue: 10, ` + limit + `, onDepletedGrantTag: State.Dead.Slain}]
status:
  - {name: Vigor, behaviors: [{StatModifier: {stat: Health, value: 50}}]}
  - {name: Curse, behaviors: [{StatModifier: {stat: Health, value: -50}}]}
  - {name: Mend, behaviors: [{Periodic: {period: 0.1, effect: ` + fmt.Sprintf(add, 40) + `}}]}
ai_archetype: [{name: A, defaultBehavior: B}]
ai_behavior: [{name: B, task: {Log: {text: health, values: [self.Health]}}}]
scene:
  actors: [{name: a, archetype: A}]
  script: [{tick: 1, actor: a, effect: ` + c.first + `}, {tick: 2, actor: a, effect: ` + c.then + `}]`
			s, what := refereed(t, 6, text).through(5), c.first+" and "+c.then+" with "+limit
			hostEqual(t, what, s.isDead("a"), c.dead)

			exported := hostMust(s.Export(s.Named("a")))
			s.Despawn(s.Named("a"))
			hostMust(s.Import(exported, throng.Point{}))
			hostEqual(t, what+", imported", s.isDead("a"), c.dead)
			succeed(t, s.Reload(hostMust(defs.Parse("changed.yaml", []byte(text+"\nability: [Other]")))))
			hostEqual(t, what+", reloaded", s.isDead("a"), c.dead)
			s.setHealth("a", 10)
			hostEqual(t, what+", set by the game", s.isDead("a"), false)
		}
	}
}

func TestAStatThatDoesNotKillRecovers(t *testing.T) {
	s := newScenario(t, `
stat_definition: [{name: Health, hardMin: 0, onDepletedGrantTag: State.Down}]
scene: {actors: [{name: a}], script: [{tick: 1, actor: a, effect: {ModifyStat: {stat: Health, value: 4}}}]}`).through(1)
	hostEqual(t, "down", s.HasTag(s.Named("a"), hostMust(s.TagID("State.Down"))), false)
}

func TestTheDeadCastAtThemselvesAndSpareOtherCorpses(t *testing.T) {
	refereed(t, 6, mortal+`
status: [Burn]
ability: [{name: Burst, range: 1, castTime: 0.2, effect: {WithTargets: {query: {SphereScan: {radius: 3}}, effect: {ApplyStatus: Burn}}}}]
ai_archetype: [{name: A, behaviors: [Burst]}]
ai_behavior: [{name: Burst, preConditions: [dead(self)], cooldown: 99, task: {CastAbility: Burst}}]
scene: {actors: [{name: a, archetype: A, at: [1, 1], stats: {Health: 0}}, {name: corpse, at: [2, 1], stats: {Health: 0}}, {name: b, at: [1, 2]}]}`).
		through(5).shows("status_on", "2 b status_on Burn")
}

func TestAnExternalCastAtOneWhoDies(t *testing.T) {
	for answered, want := range map[bool][]string{false: {"1 a cancel Hit", "1 a fail B"}, true: {"1 a succeed B"}} {
		s := newScenario(t, mortal+`
ability: [{name: Hit, external: true}]
ai_archetype: [{name: A, behaviors: [B]}]
ai_behavior: [{name: B, cooldown: 99, task: {CastAbility: {ability: Hit, target: vars.Foe}}}]
scene: {actors: [{name: a, archetype: A, vars: {Foe: foe}}, {name: foe}]}`).through(0)
		for e := range s.Events() {
			if e.Kind == throng.Cast && answered {
				s.Finish(e.Ticket, true)
			}
		}
		s.setHealth("foe", 0)
		s.through(2).shows("cancel fail succeed", want...)
	}
}

func TestBlowsWithNoAbilityStopAtDeath(t *testing.T) {
	const blow = "{ModifyStat: {stat: Health, value: -10}}"
	for _, c := range []struct {
		goal, effect string
		want         []string
	}{
		{"", blow, []string{"0 a start Fight near", "2 a fail Fight near", "3 a start Fight far", "5 a fail Fight far"}},
		{"includeDead: true", blow, []string{"0 a start Fight near"}},
		{"", "{GrantTag: State.Dead}", []string{"0 a start Fight near"}},
	} {
		refereed(t, 12, mortal+`
ai_goal_definition: [{name: Foe, `+c.goal+`}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 9}}}}}]
ai_archetype: [{name: A, goalGenerators: [Eyes], behaviors: [Fight]}]
ai_behavior: [{name: Fight, requiredGoal: Foe, task: {Loop: {count: -1, task: [{ApplyEffect: {target: target, effect: `+c.effect+`}}, {Wait: 0.2}]}}}]
scene: {actors: [{name: a, archetype: A, at: [1, 1]}, {name: near, at: [2, 1]}, {name: far, at: [3, 1]}]}`).through(8).shows("start fail", c.want...)
	}
}
