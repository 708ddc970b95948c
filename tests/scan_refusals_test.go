package tests

import (
	"strings"
	"testing"
)

// One scan result is all that the bee gets, so whatever it refuses must not take that place.
const meadow = `
stat_definition: [{name: Nectar, defaultValue: 1}]
ai_goal_definition: [{name: Flower GOAL}]
ai_goal_generator: [{name: Look, generator: {SpatialScan: {generatedGoal: Flower, query: {SphereScan: {radius: 9, requiredTags: [Flower], maxResults: 1 QUERY}}}}}]
ai_archetype:
  - {name: Bee, goalGenerators: [Look], behaviors: [BEHAVIORS]}
  - {name: Hog, goalGenerators: [Look], behaviors: [Claim]}
ai_behavior:
  - {name: Visit, requiredGoal: Flower, task: {Wait: 99}}
  - {name: Claim, requiredGoal: {goalDef: Flower, claim: true}, task: {Wait: 99}}
  - {name: Sip, requiredGoal: Flower, cooldown: 99, cooldownPerGoal: true, task: {Wait: 0.1}}
  - {name: Count, score: -1, isInterruptible: true, preConditions: ["count(Flower) > 5"], task: {Wait: 99}}
scene:
  map: {rows: ["........", "..#.....", "........"]}
  actors:
    - {name: near, tags: [Flower, Wilted], at: [3.5, 1.5], stats: {Nectar: 0}}
    - {name: far, tags: [Flower], at: [1.5, 2.9]}
    - {name: hog, archetype: Hog, at: [4.5, 1.5]}
    - {name: bee, archetype: Bee, at: [1.9, 0.9]}
`

func TestRefusalsComeBeforeMaxResults(t *testing.T) {
	for _, c := range []struct{ goal, query, behaviors, bound, refusal string }{
		{", validConditions: [target.Nectar > 0]", "", "Visit", "far", "near: it fails the validConditions of Flower"},
		{", validConditions: [{TargetHasTags: {requirements: {exclude: [Wilted]}}}]", "", "Visit", "far", "near: it fails the validConditions of Flower"},
		{", validConditions: [HasLineOfSight]", "", "Visit", "far", "near: it fails the validConditions of Flower"},
		{"", ", requireLineOfSight: true", "Visit", "far", "near: a wall hides it"},
		{"", ", where: it.Nectar > 0", "Visit", "far", "near: where: it.Nectar > 0 is false"},
		{"", "", "Claim", "far", "near: it is fully claimed"},
		{"", "", "Sip", "far", "near: no behavior can bind it"},
		// A behavior that makes no claim, or that counts them, still has a use for the claimed flower.
		{"", "", "Claim, Visit", "near", "far: the scan takes only the best 1"},
		{"", "", "Claim, Count", "", "far: the scan takes only the best 1"},
	} {
		config := strings.NewReplacer(" GOAL", c.goal, " QUERY", c.query, "BEHAVIORS", c.behaviors).Replace(meadow)
		s, bound := newScenario(t, config).through(5), ""
		for _, line := range s.lines {
			if _, started, ok := strings.Cut(line, " bee start "); ok {
				_, bound, _ = strings.Cut(started, " ")
			}
		}
		x, err := s.Explain(s.Named("bee"))
		if err != nil {
			t.Fatal(err)
		}
		if bound != c.bound || !strings.Contains(x.String(), "passes over "+c.refusal) {
			t.Errorf("%+v: the bee bound %q, and\n%s", c, bound, x)
		}
	}
}

func TestAnExplanationListsTheDeadThatAScanPassesOver(t *testing.T) {
	s := newScenario(t, strings.NewReplacer(" GOAL", "", " QUERY", "", "BEHAVIORS", "Visit", "Wilted", "State.Dead").Replace(meadow)).through(2)
	for range 2 {
		if x := hostMust(s.Explain(s.Named("bee"))).String(); !strings.Contains(x, "passes over near: it is dead") || !strings.Contains(x, "finds far") {
			t.Error(x)
		}
		s.Step()
	}
}

func TestATaskThatClaimsItsTargetPassesOverFullOnes(t *testing.T) {
	const claim = "{Claim: {target: target, task: [{PlayCue: Asleep}, {Wait: 99}]}}"
	for _, task := range []string{claim, "[{MoveTo: {target: target, tolerance: 20}}, " + claim + "]", "{RunTask: Sleep}"} {
		s := refereed(t, 60, `
shared_ai_task: [{name: Sleep, task: `+claim+`}]
ai_goal_definition: [Bed]
ai_goal_generator: [{name: Look, generator: {SpatialScan: {generatedGoal: Bed, query: {SphereScan: {radius: 20, requiredTags: [Bed]}}}}}]
ai_archetype: [{name: Sleeper, speed: 3, goalGenerators: [Look], behaviors: [Sleep]}]
ai_behavior: [{name: Sleep, requiredGoal: Bed, task: `+task+`}]
scene: {actors: [{tags: [Bed], count: 6, area: [6, 2, 16, 3]}, {archetype: Sleeper, count: 6, area: [0, 1, 1, 2]}]}`).through(59)
		hostEqual(t, "sleepers with "+task, strings.Count(strings.Join(s.lines, "\n"), "cue Asleep"), 6)
	}
}
