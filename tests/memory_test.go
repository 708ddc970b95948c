package tests

import (
	"fmt"
	"math"
	"testing"

	"github.com/throng/throng"
)

// looter is an agent between a near, cheap item and a far, dear one. The arguments are more fields
// for its goal definition, its generator, its query and its one behavior.
func looter(t *testing.T, goal, generator, query, behavior string) *scenario {
	t.Helper()
	return newScenario(t, fmt.Sprintf(`
stat_definition: [{name: Worth}]
ai_goal_definition: [{name: Loot, %s}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Loot, query: {SphereScan: {radius: 10, requiredTags: [Item], %s}}, %s}}}]
ai_archetype: [{name: Looter, goalGenerators: [Eyes], behaviors: [Take], vars: [{name: Awake, type: Number}]}]
ai_behavior: [{name: Take, %s}]
scene:
  actors:
    - {name: ann, archetype: Looter, at: [10, 10]}
    - {name: tin, at: [11, 10], tags: [Item], stats: {Worth: 1}}
    - {name: gold, at: [15, 10], tags: [Item], stats: {Worth: 5}}
`, goal, query, generator, behavior))
}

func (s *scenario) setWorth(name string, worth float32) {
	id, _ := s.StatID("Worth")
	s.SetStat(s.Named(name), id, worth)
}

const takeBest = "requiredGoal: {goalDef: Loot, selector: Best}, score: target.Worth, task: {Wait: 9}, "

func TestBestBindsTheHighestScoreThatIsAdmitted(t *testing.T) {
	looter(t, "", "", "", takeBest).through(0).shows("start", "0 ann start Take gold")
	looter(t, "", "", "", takeBest+"preConditions: [target.Worth < 5]").through(0).shows("start", "0 ann start Take tin")
	tie := looter(t, "", "", "", takeBest)
	tie.setWorth("gold", 1)
	tie.put("tin", 19, 10)
	tie.through(0).shows("start", "0 ann start Take tin")
}

func TestRetargetObeysInertiaAndCommitment(t *testing.T) {
	for fields, want := range map[string][]string{
		"isInterruptible: true":                  nil,
		"retarget: true, scoreInertia: 2":        {"6 ann abort Take gold", "6 ann start Take tin"},
		"retarget: true":                         {"3 ann abort Take gold", "3 ann start Take tin"},
		"retarget: true, minCommitmentTime: 0.5": {"5 ann abort Take gold", "5 ann start Take tin"},
	} {
		s := looter(t, "", "", "", takeBest+fields).through(2)
		s.setWorth("tin", 7)
		s.through(5).setWorth("tin", 7.5)
		s.through(9).shows("start abort", append([]string{"0 ann start Take gold"}, want...)...)
	}
}

func TestForgetGoalIgnoresItsActorForAWhile(t *testing.T) {
	s := looter(t, "", "", "", "requiredGoal: Loot, task: {ForgetGoal: {ignoreFor: 1}}")
	s.through(0).knows("ann", "gold")
	s.through(9).knows("ann")
	s.through(12).shows("start", "0 ann start Take tin", "1 ann start Take gold", "10 ann start Take tin", "11 ann start Take gold")
}

func TestCooldownPerGoal(t *testing.T) {
	const take = "requiredGoal: Loot, cooldown: 1, "
	looter(t, "", "", "", take).through(12).shows("start", "0 ann start Take tin", "10 ann start Take tin")
	s := looter(t, "", "", "", take+"cooldownPerGoal: true").through(12)
	s.shows("start", "0 ann start Take tin", "1 ann start Take gold", "10 ann start Take tin", "11 ann start Take gold")
	s.knows("ann", "tin", "gold")
}

func TestGainAndDecay(t *testing.T) {
	s := looter(t, "gain: 2 * target.Worth, decay: 0.5", "", "where: it.Worth == 1", "requiredGoal: Loot, preConditions: [goal.unsensedFor >= 0.5], task: {Wait: 99}")
	magnitude := func(tick uint32, want float64) {
		t.Helper()
		if got := s.through(tick).knows("ann", "tin").Magnitude(); math.Abs(float64(got)-want) > 1e-4 {
			t.Errorf("after tick %d the magnitude is %v, want %v", tick, got, want)
		}
	}
	magnitude(9, 2)
	s.put("tin", 40, 10)
	magnitude(19, 1.5)
	magnitude(80, 0)
	s.shows("start", "14 ann start Take tin")
}

func TestReactionTimeHidesANewGoal(t *testing.T) {
	looter(t, "reactionTime: 0.4", "", "", takeBest).through(9).shows("start", "4 ann start Take gold")
	looter(t, "reactionTime: 0.4", "", "", "preConditions: [hasGoal('Loot')], task: {Wait: 9}").through(9).shows("start", "4 ann start Take")
}

func TestQueryExpressions(t *testing.T) {
	looter(t, "", "", "maxResults: 1", "").through(0).knows("ann", "tin")
	looter(t, "", "", "maxResults: 1, where: it.Worth > 1", "").through(0).knows("ann", "gold")
	looter(t, "", "", "maxResults: 1, score: it.Worth", "").through(0).knows("ann", "gold")
	looter(t, "", "", `maxResults: 1, score: "it.Worth - 2 * distance(self, it)"`, "").through(0).knows("ann", "tin")
}

func TestGeneratorWaitsForItsCondition(t *testing.T) {
	s := looter(t, "", "when: vars.Awake", "", "")
	s.through(3).knows("ann")
	s.SetVar(s.Named("ann"), s.variable("Awake"), throng.NumberValue(1))
	s.through(4).knows("ann", "tin", "gold")
}

func TestEventsAboutSomethingAndForSomeone(t *testing.T) {
	shout := func(fields string) *scenario {
		return newScenario(t, `
ai_goal_definition: [{name: News}]
ai_goal_generator: [{name: Hearing, generator: {OnEvent: {event: Shout, generatedGoal: News}}}]
ai_archetype: [{name: Listener, goalGenerators: [Hearing]}, {name: Crier, behaviors: [Cry]}]
ai_behavior: [{name: Cry, cooldown: 9, task: {ApplyEffect: {effect: {SendEvent: {event: Shout, radius: 5, `+fields+`}}}}}]
scene:
  actors:
    - {name: crier, archetype: Crier, team: red, at: [1, 1], vars: {Seen: wolf}}
    - {name: ally, archetype: Listener, team: red, at: [2, 1]}
    - {name: enemy, archetype: Listener, team: blue, at: [3, 1]}
    - {name: stray, archetype: Listener, at: [4, 1]}
    - {name: wolf, at: [30, 20]}
`).through(1)
	}
	s := shout("relation: Ally, about: vars.Seen")
	if got := s.knows("ally", "wolf").At(); got != s.where("wolf") {
		t.Errorf("the news is of %v, want the wolf's place", got)
	}
	s.knows("enemy")
	s.knows("stray")

	s = shout("relation: Enemy, about: [7, 8]")
	if got := s.knows("enemy", "").At(); got != (throng.Point{X: 7, Y: 8}) {
		t.Errorf("the news is of %v, want {7 8}", got)
	}
	s.knows("ally")
	s.knows("stray")
}

func TestArchetypeGivesVariablesStatusesAndStats(t *testing.T) {
	s := newScenario(t, `
stat_definition: [{name: Speed, defaultValue: 1}]
status: [{name: Haste, behaviors: [{StatModifier: {stat: Speed, op: Mul, value: 2}}]}]
ai_archetype:
  - name: Scout
    behaviors: [Tour]
    stats: {Speed: 5}
    statuses: [Haste]
    vars:
      - {name: Ammo, type: Number, default: 3}
      - {name: Home, type: Place, default: [1, 4]}
      - {name: Way, type: Route, default: [[4, 1], [4, 4]]}
      - {name: Friend, type: Actor}
ai_behavior:
  - name: Tour
    preConditions: [exists(vars.Ammo)]
    task:
      - Patrol: {points: vars.Way, speedStat: Speed}
      - MoveTo: {target: vars.Home, speedStat: Speed}
      - SetVar: {varKey: Friend, value: self}
      - ClearVar: Ammo
scene: {actors: [{name: ann, archetype: Scout, at: [1, 1]}]}
`)
	s.holds("ann", "Ammo", throng.NumberValue(3))
	s.holds("ann", "Friend", throng.Value{})
	s.through(2).isAt("ann", 4, 1)
	s.through(20).shows("start succeed", "0 ann start Tour", "9 ann succeed Tour")
	s.isAt("ann", 1, 4)
	s.holds("ann", "Ammo", throng.Value{})
	s.holds("ann", "Friend", throng.ActorValue(s.Named("ann")))
}

func TestFunctionsOfActorsGoalsAndPaths(t *testing.T) {
	s := newScenario(t, `
stat_definition: [{name: Worth}]
ai_goal_definition: [{name: Loot}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Loot, query: {SphereScan: {radius: 10}}}}}]
ai_archetype: [{name: Clerk, goalGenerators: [Eyes], behaviors: [Note]}]
ai_behavior:
  - name: Note
    task:
      - Conditional: {condition: not exists(vars.Was), then: {SetVar: {varKey: Was, value: position(vars.It)}}}
      - SetVar: {varKey: There, value: "exists(vars.It) ? 1 : 0"}
      - SetVar: {varKey: Price, value: "stat(vars.It, 'Worth')"}
      - SetVar: {varKey: All, value: count('Loot')}
      - SetVar: {varKey: Dear, value: "count('Loot', it.Worth > 1)"}
      - SetVar: {varKey: Round, value: "pathDistance(self, [2.5, 0.5])"}
      - SetVar: {varKey: Never, value: "pathDistance(self, [4.5, 0.5])"}
scene:
  map: {rows: [".#.#.", ".#.#.", "...#."]}
  actors:
    - {name: ann, archetype: Clerk, at: [0.5, 0.5], vars: {It: gold}}
    - {name: tin, at: [0.5, 1.5], stats: {Worth: 1}}
    - {name: gold, at: [0.5, 2.5], stats: {Worth: 5}}
`).through(0)
	for key, want := range map[string]float32{"There": 1, "Price": 5, "All": 2, "Dear": 1, "Round": 6, "Never": math.MaxFloat32} {
		s.holds("ann", key, throng.NumberValue(want))
	}
	s.put("gold", 2.5, 2.5)
	s.through(1).holds("ann", "Was", throng.PlaceValue(throng.Point{X: 0.5, Y: 2.5}))
	s.Despawn(s.Named("gold"))
	s.through(2)
	for key, want := range map[string]float32{"There": 0, "Price": 0, "All": 1, "Dear": 0} {
		s.holds("ann", key, throng.NumberValue(want))
	}
}

func TestFinallyRunsHoweverItsTaskEnds(t *testing.T) {
	for task, want := range map[string][]string{
		"{Wait: 0.1}": {"1 ann cue Tidy ann", "1 ann succeed Take"},
		"Fail":        {"0 ann cue Tidy ann", "0 ann fail Take"},
		"{Wait: 9}":   {"3 ann cue Tidy ann", "3 ann abort Take"},
	} {
		looter(t, "", "", "", "cooldown: 9, abortConditions: [elapsed > 0.25], task: {Finally: {onEnd: {PlayCue: Tidy}, task: "+task+"}}").
			through(5).shows("cue succeed fail abort", want...)
	}
}
