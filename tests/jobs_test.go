package tests

import (
	"fmt"
	"testing"

	"github.com/throng/throng"
)

// oneSeat is three agents, spawned farthest first, around one seat. The arguments are more fields for
// the query, the behavior and the seat.
func oneSeat(t *testing.T, query, behavior, seat string) *scenario {
	t.Helper()
	return newScenario(t, fmt.Sprintf(`
ai_goal_definition: [{name: Seat, forgetAfter: 0.1}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Seat, query: {SphereScan: {radius: 10, requiredTags: [Seat], %s}}}}}]
ai_archetype: [{name: Guest, goalGenerators: [Eyes], behaviors: [Sit]}]
ai_behavior: [{name: Sit, cooldown: 99, %s}]
scene:
  actors:
    - {name: ann, archetype: Guest, at: [4, 1]}
    - {name: bob, archetype: Guest, at: [3, 1]}
    - {name: cy, archetype: Guest, at: [2, 1]}
    - {name: seat, at: [1, 1], tags: [Seat], %s}
`, query, behavior, seat))
}

const (
	claimSeat = "requiredGoal: {goalDef: Seat, claim: true}, "
	sit       = "task: {Wait: 0.3}, "
)

func TestClaimsGoByScoreThenSpawnOrder(t *testing.T) {
	oneSeat(t, "", claimSeat+sit+`score: "-distance(self, target)"`, "").through(20).
		shows("start", "0 cy start Sit seat", "4 bob start Sit seat", "8 ann start Sit seat")
	oneSeat(t, "", claimSeat+sit, "").through(20).
		shows("start", "0 ann start Sit seat", "4 bob start Sit seat", "8 cy start Sit seat")
}

func TestClaimSlots(t *testing.T) {
	oneSeat(t, "", claimSeat+sit, "claimSlots: 2").through(20).
		shows("start", "0 ann start Sit seat", "0 bob start Sit seat", "4 cy start Sit seat")
}

func TestAnyEndReleasesAClaim(t *testing.T) {
	oneSeat(t, "", claimSeat+"task: Fail", "").through(1).shows("start", "0 ann start Sit seat", "1 bob start Sit seat")
	oneSeat(t, "", claimSeat+"task: {Wait: 9}, abortConditions: [elapsed > 0.15]", "").through(3).
		shows("start", "0 ann start Sit seat", "3 bob start Sit seat")
	for name, end := range map[string]func(*scenario, throng.Actor) bool{"despawn": (*scenario).Despawn, "reset": (*scenario).ResetBrain} {
		s := oneSeat(t, "", claimSeat+"task: {Wait: 9}", "").through(1)
		end(s, s.Named("ann"))
		s.put("ann", 60, 60)
		if r, _ := s.through(2).BehaviorInstance(s.Named("bob")); r.Behavior() != "Sit" {
			t.Errorf("after a %s the seat is not free", name)
		}
	}
}

func TestLoserOfAClaimKeepsItsBehaviorAndThinksAgain(t *testing.T) {
	newScenario(t, `
ai_goal_definition: [{name: Seat, reactionTime: 0.1}]
ai_goal_generator: [{name: Hearing, generator: {OnEvent: {event: Free, generatedGoal: Seat, extractActor: EventSource}}}]
ai_archetype: [{name: Guest, goalGenerators: [Hearing], behaviors: [Sit], defaultBehavior: Stand}]
ai_behavior:
  - {name: Sit, requiredGoal: {goalDef: Seat, claim: true}, score: "-distance(self, target)", task: {Wait: 9}}
  - {name: Stand, task: {Wait: 9}}
scene:
  actors:
    - {name: ann, archetype: Guest, at: [2, 1]}
    - {name: bob, archetype: Guest, at: [5, 1]}
    - {name: near, at: [1, 1]}
    - {name: far, at: [10, 1]}
  script:
    - {tick: 2, actor: near, effect: {SendEvent: {event: Free, radius: 20}}}
    - {tick: 2, actor: far, effect: {SendEvent: {event: Free, radius: 20}}}
`).through(9).shows("start abort", "0 ann start Stand", "0 bob start Stand",
		"3 ann abort Stand", "3 ann start Sit near", "4 bob abort Stand", "4 bob start Sit far")
}

func TestUnclaimedHidesAnActorFromAllButItsHolder(t *testing.T) {
	s := oneSeat(t, "unclaimed: true", claimSeat+"task: {Wait: 9}", "").through(3)
	s.knows("ann", "seat")
	s.knows("bob")

	s = oneSeat(t, "unclaimed: true", "requiredGoal: Seat, task: {Claim: {target: target, task: {Wait: 9}}}", "").through(3)
	s.knows("ann", "seat")
	s.knows("bob")
}

func TestClaimTasksGoByScore(t *testing.T) {
	oneSeat(t, "", `requiredGoal: Seat, score: "-distance(self, target)", task: {Claim: {target: target, task: [{PlayCue: Down}, {Wait: 9}]}}`, "").
		through(3).shows("cue", "1 cy cue Down cy")
}

func TestClaimTask(t *testing.T) {
	s := oneSeat(t, "", "requiredGoal: Seat, task: {Retry: {count: -1, task: {Claim: {target: target, task: [{PlayCue: Down}, {Wait: 0.3}]}}}}", "")
	s.through(20).shows("cue", "1 ann cue Down ann", "5 bob cue Down bob", "9 cy cue Down cy")
	oneSeat(t, "", "requiredGoal: Seat, task: {Claim: {target: target, task: {Wait: 9}}}", "claimSlots: 2").through(5).shows("fail", "1 cy fail Sit seat")
}

func TestClaimingTwiceTakesOneSlot(t *testing.T) {
	s := oneSeat(t, "", claimSeat+"task: {Claim: {target: target, task: {Wait: 9}}}", "claimSlots: 2")
	s.put("bob", 60, 60)
	s.put("cy", 60, 60)
	s.through(3).put("bob", 3, 1)
	s.through(9).shows("start fail", "0 ann start Sit seat", "4 bob start Sit seat")

	// Both claims end on one tick, and free one slot.
	oneSeat(t, "", claimSeat+"task: {Claim: {target: target, task: {Wait: 0.2}}}", "").through(20).
		shows("start", "0 ann start Sit seat", "4 bob start Sit seat", "8 cy start Sit seat")
	// The inner one ends first, and frees none.
	oneSeat(t, "", claimSeat+"task: [{Claim: {target: target}}, {Wait: 9}]", "").through(20).shows("start", "0 ann start Sit seat")
}

func porter(t *testing.T, script string) *scenario {
	t.Helper()
	return newScenario(t, `
ai_archetype: [{name: Porter, behaviors: [Walk]}]
ai_behavior: [{name: Walk, task: {MoveTo: {target: [60, 1], speed: 10}}}]
scene:
  actors:
    - {name: ann, archetype: Porter, at: [1, 1]}
    - {name: bob, at: [1, 9]}
    - {name: box, at: [1, 2]}
  script:
    - {tick: 0, source: ann, actor: box, effect: Attach}
    - `+script)
}

func TestCarrying(t *testing.T) {
	for script, x := range map[string]float32{
		"{tick: 3, source: bob, actor: box, effect: Attach}":    7,
		"{tick: 3, source: box, actor: ann, effect: Attach}":    7,
		"{tick: 3, actor: box, effect: Detach}":                 4,
		"{tick: 3, actor: ann, effect: Detach}":                 4,
		"{tick: 3, actor: ann, effect: Destroy}":                4,
		"{tick: 3, actor: ann, effect: {GrantTag: State.Dead}}": 4,
	} {
		t.Run(script, func(t *testing.T) { porter(t, script).through(5).isAt("box", x, 1) })
	}
}

func TestSpawnEffect(t *testing.T) {
	s := newScenario(t, `
ai_archetype: [{name: Hen, behaviors: [Lay]}, {name: Chick, behaviors: [Peep]}]
ai_behavior:
  - {name: Lay, cooldown: 9, task: {ApplyEffect: {effect: {Spawn: {archetype: Chick, at: [5, 6]}}}}}
  - {name: Peep, cooldown: 9}
scene: {actors: [{name: hen, archetype: Hen, team: red, at: [1, 1]}]}
`).through(3)
	s.shows("start spawn", "0 hen start Lay", "0  spawn Chick hen", "1  start Peep")
	for chick := range s.Actors() {
		if s.Archetype(chick) == "Chick" && (s.Team(chick) != "red" || s.Position(chick) != throng.Point{X: 5, Y: 6}) {
			t.Errorf("the chick is at %v on team %q", s.Position(chick), s.Team(chick))
		}
	}
}
