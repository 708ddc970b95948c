package tests

import (
	"testing"

	"github.com/throng/throng"
)

func (s *scenario) tag(name, tag string, on bool) {
	id, _ := s.TagID(tag)
	s.SetTag(s.Named(name), id, on)
}

func TestTeamBrainWritesTheTeamBlackboard(t *testing.T) {
	s := newScenario(t, `
ai_team: [{name: red, archetype: Coach, vars: [{name: Play, type: Number, default: 7}]}]
ai_archetype: [{name: Coach, behaviors: [Plan]}, {name: Player, behaviors: [Obey]}]
ai_behavior:
  - name: Plan
    task:
      - SetVar: {varKey: Left, value: team.alive}
      - SetVar: {varKey: team.Middle, value: team.centroid}
      - Conditional: {condition: team.alive < 2, then: {SetVar: {varKey: Play, value: 8}}}
  - {name: Obey, preConditions: [team.Play == 8], task: {Wait: 9}}
scene:
  actors:
    - {name: ann, archetype: Player, team: red, at: [2, 2]}
    - {name: bob, team: red, at: [4, 8]}
    - {name: foe, archetype: Player, team: blue, at: [30, 30]}
`).through(0)
	s.holds("red", "team.Play", throng.NumberValue(7))
	s.holds("red", "team.Left", throng.NumberValue(2))
	s.holds("red", "team.Middle", throng.PlaceValue(throng.Point{X: 3, Y: 5}))
	s.tag("bob", "State.Dead", true)
	s.lines = nil
	s.through(2).shows("start", "1 red start Plan", "2 red start Plan", "2 ann start Obey")
	s.holds("red", "team.Left", throng.NumberValue(1))
	s.holds("red", "team.Middle", throng.PlaceValue(throng.Point{X: 2, Y: 2}))
	s.ResetTeam("red")
	s.holds("red", "team.Play", throng.NumberValue(7))
	s.holds("red", "team.Left", throng.Value{})
}

func squad(t *testing.T, roles string) *scenario {
	t.Helper()
	return newScenario(t, `
stat_definition: [{name: Worth}]
ai_team: [{name: red, roles: `+roles+`}]
ai_archetype: [{name: Member, behaviors: [Look]}]
ai_behavior: [{name: Look, task: [{ClearVar: Boss}, {SetVar: {varKey: Boss, value: holder('Role.Lead')}}]}]
scene:
  actors:
    - {name: ann, archetype: Member, team: red, stats: {Worth: 1}}
    - {name: bob, archetype: Member, team: red, stats: {Worth: 3}}
    - {name: cy, archetype: Member, team: red, stats: {Worth: 2}}
    - {name: dee, archetype: Member, team: red, stats: {Worth: 0}}
    - {name: foe, archetype: Member, team: blue, stats: {Worth: 9}}
`)
}

func (s *scenario) wears(tag string, want ...string) {
	s.t.Helper()
	id, _ := s.TagID(tag)
	for _, name := range want {
		if !s.HasTag(s.Named(name), id) {
			s.t.Errorf("before tick %d, %s lacks %s", s.Tick(), name, tag)
		}
	}
	n := 0
	for a := range s.Actors() {
		if s.HasTag(a, id) {
			n++
		}
	}
	if n != len(want) {
		s.t.Errorf("before tick %d, %d hold %s, want %q", s.Tick(), n, tag, want)
	}
}

func TestRolesAreFilledInOrderAndRefilled(t *testing.T) {
	s := squad(t, "[{tag: Role.Lead, score: self.Worth}, {tag: Role.Wing, count: 2, score: self.Worth}]").through(0)
	s.wears("Role.Lead", "bob")
	s.wears("Role.Wing", "ann", "cy")
	s.holds("dee", "Boss", throng.ActorValue(s.Named("bob")))
	s.holds("foe", "Boss", throng.Value{})

	s.tag("bob", "State.Dead", true)
	s.through(1).wears("Role.Lead", "cy")
	s.wears("Role.Wing", "ann", "dee")
	s.Despawn(s.Named("cy"))
	s.SetTeam(s.Named("ann"), "blue")
	s.through(2).wears("Role.Lead", "dee")
	s.wears("Role.Wing")
}

func TestRoleConditionAndInertia(t *testing.T) {
	s := squad(t, "[{tag: Role.Lead, when: self.Worth != 3, score: self.Worth, inertia: 2}]").through(0)
	s.setWorth("ann", 3.5)
	s.through(1).setWorth("dee", 4.5)
	s.through(2).setWorth("dee", 3)
	s.through(3).shows("role", "0 cy role Role.Lead", "2 dee role Role.Lead", "3 ann role Role.Lead")
	s.wears("Role.Lead", "ann")
}

func TestRoleGoesToTheFirstSpawnedOnATie(t *testing.T) {
	s := squad(t, "[{tag: Role.Lead, score: self.Worth}]").through(0)
	s.setWorth("ann", 3)
	s.through(1).wears("Role.Lead", "ann")
}

func TestRolesOfALargeTeam(t *testing.T) {
	s := newScenario(t, `
stat_definition: [{name: Worth}]
ai_team: [{name: red, roles: [{tag: Role.Lead, score: self.Worth}, {tag: Role.Wing, count: 2, score: self.Worth}]}]
scene:
  actors:
    - {name: ann, team: red, stats: {Worth: 1}}
    - {team: red, count: 700}
    - {name: bob, team: red, stats: {Worth: 2}}
    - {team: red, count: 700, stats: {Worth: 1}}
    - {name: cy, team: red, stats: {Worth: 3}}
`).through(1)
	s.wears("Role.Lead", "cy")
	s.wears("Role.Wing", "ann", "bob")
}

func lookouts(t *testing.T) *scenario {
	t.Helper()
	return newScenario(t, `
ai_team: [{name: red, archetype: Coach}]
ai_goal_definition: [{name: Foe, shareWith: Team, forgetAfter: 1, capacity: 2}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 3, requiredTags: [Wolf]}}}}}]
ai_archetype: [{name: Lookout, goalGenerators: [Eyes]}, {name: Coach, behaviors: [Count]}]
ai_behavior: [{name: Count, task: {SetVar: {varKey: Known, value: count('Foe')}}}]
scene:
  actors:
    - {name: ann, archetype: Lookout, team: red, at: [5, 5]}
    - {name: bob, archetype: Lookout, team: red, at: [25, 5]}
    - {name: foe, archetype: Lookout, team: blue, at: [45, 5]}
    - {name: wolf, at: [6, 5], tags: [Wolf]}
`)
}

func TestSightingsReachTheTeamOnTheNextTick(t *testing.T) {
	s := lookouts(t).through(0)
	s.knows("bob")
	s.put("wolf", 15, 5)
	if g := s.through(1).knows("bob", "wolf"); g.Sensed() != 0 || g.At() != (throng.Point{X: 6, Y: 5}) {
		t.Errorf("bob has the wolf at %v on tick %d, want {6 5} on tick 0", g.At(), g.Sensed())
	}
	s.holds("red", "team.Known", throng.NumberValue(1))
	s.knows("foe")
	s.through(9).knows("bob", "wolf")
	s.through(10).knows("bob")
	s.holds("red", "team.Known", throng.NumberValue(0))
}

func TestFreshestSightingWins(t *testing.T) {
	s := lookouts(t).through(0)
	s.put("wolf", 24, 5)
	if got := s.through(1).knows("bob", "wolf").At(); got != s.where("wolf") {
		t.Errorf("an older report has moved bob's own sighting to %v", got)
	}
	if got := s.through(2).knows("ann", "wolf").At(); got != s.where("wolf") {
		t.Errorf("ann still has the wolf at %v", got)
	}
}

func courier(t *testing.T, task string) *scenario {
	t.Helper()
	return newScenario(t, `
nav_graph:
  - name: roads
    nodes:
      - {name: west, at: [1, 1], links: [south, far]}
      - {name: south, at: [1, 11], links: [corner], tags: [Cover]}
      - {name: corner, at: [11, 11], links: [east], tags: [Cover, Site]}
      - {name: far, at: [40, 40], links: [east]}
      - {name: east, at: [11, 1]}
      - {name: island, at: [50, 1]}
ai_archetype: [{name: Courier, behaviors: [Go], vars: [{name: To, type: Place, default: [13, 1]}]}]
ai_behavior: [{name: Go, cooldown: 99, task: `+task+`}]
scene: {actors: [{name: ann, archetype: Courier, at: [1, 1]}]}
`)
}

func TestQueriesFindNodesByTag(t *testing.T) {
	courier(t, "{PlayCue: {cueKey: Here, playAt: {RuntimeQuery: {SphereScan: {radius: 30, requiredTags: [Site]}}}}}").through(0).shows("cue", "0 ann cue Here roads/corner")
	courier(t, "{PlayCue: {cueKey: Here, playAt: {RuntimeQuery: {SphereScan: {radius: 30}}}}}").through(0).shows("fail", "0 ann fail Go")
}

func TestMoveFollowsTheLinks(t *testing.T) {
	s := courier(t, "{MoveTo: {target: vars.To, via: roads, speed: 10}}")
	s.through(9).isAt("ann", 1, 11)
	s.through(19).isAt("ann", 11, 11)
	s.through(29).isAt("ann", 11, 1)
	s.through(40).shows("succeed", "32 ann succeed Go")
	courier(t, "{MoveTo: {target: [51, 1], via: roads, speed: 10}}").through(5).shows("fail", "0 ann fail Go")
}

func TestMoveRejoinsTheLinksWhenItsTargetMoves(t *testing.T) {
	s := courier(t, "{MoveTo: {target: vars.To, via: roads, speed: 10}}").through(30)
	s.SetVar(s.Named("ann"), s.variable("To"), throng.PlaceValue(throng.Point{X: 1, Y: 1}))
	for s.Tick() < 70 {
		if at := s.through(s.Tick()).where("ann"); at.X > 2 && at.X < 10 && at.Y < 10 {
			t.Fatalf("she has cut across, to %v", at)
		}
	}
	s.isAt("ann", 1, 1)
}

func TestARoleSeesTheCooldownOfAnArchetypeThatIsAlsoABrain(t *testing.T) {
	newScenario(t, `
ai_team: [{name: red, archetype: A, roles: [{tag: Resting, when: "onCooldown('Idle')"}]}]
ai_archetype: [{name: A, defaultBehavior: Idle}]
ai_behavior: [{name: Idle, cooldown: 5, task: Succeed}]
scene: {actors: [{name: ann, archetype: A, team: red}]}`).through(1).shows("role", "1 ann role Resting")
}
