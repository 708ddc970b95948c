package tests

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/testing/reference"
)

// cues counts those of a name in some ticks.
func (s *scenario) cues(name string, ticks int) (count int) {
	for range ticks {
		s.Step()
		for e := range s.Events() {
			if e.Kind == throng.Cue && e.Name == name {
				count++
			}
		}
	}
	return count
}

// matchesReference holds a config to the reference, if that runs it.
func matchesReference(t *testing.T, text string, ticks int) {
	t.Helper()
	config := hostMust(defs.Parse("test.yaml", []byte(text)))
	if _, err := reference.New(config); !errors.Is(err, errors.ErrUnsupported) {
		followReference(t, config, ticks, 2)
	}
}

func TestEachCandidateDrawsAlone(t *testing.T) {
	const (
		coin = `"random(0, 1) < 0.5"`
		mark = "{Conditional: {condition: " + coin + ", then: {GrantTag: Marked}}}"
		all  = "{SphereScan: {radius: 20}}"
		// The judge counts the marked and the goals that it has, in the variable Count.
		world = `
ai_goal_definition: [{name: Seen, capacity: 40%s}, {name: Marked, capacity: 40}]
ai_goal_generator:
  - {name: Look, generator: %s}
  - {name: Find, generator: {SpatialScan: {generatedGoal: Marked, query: {SphereScan: {radius: 20, requiredTags: Marked}}}}}
status: [{name: Poison, behaviors: [{Periodic: {period: 0.3, effect: ` + mark + `}}]}]
ai_archetype: [{name: Judge, goalGenerators: [Look, Find], behaviors: [Count]}]
ai_behavior: [{name: Count, cooldown: 9, task: [%s, {Wait: %v}, {SetVar: {varKey: Count, value: "%s"}}]}]
scene:
  tickRate: 10
  actors: [{name: judge, archetype: Judge, at: [3, 3]}, {name: rat, count: 40, area: [0, 0, 6, 6]}]
  script: [%s]`
		look = "{SpatialScan: {generatedGoal: Seen, query: " + all + "}}"
	)
	for name, c := range map[string]struct{ goal, generator, task, count, script string }{
		"where":       {"", "{SpatialScan: {generatedGoal: Seen, query: {SphereScan: {radius: 20, where: " + coin + "}}}}", "Succeed", "count('Seen')", ""},
		"count":       {"", look, "Succeed", "count('Seen', random(0, 1) < 0.5)", ""},
		"validator":   {", validConditions: [" + coin + "]", look, "Succeed", "count('Seen')", ""},
		"WithTargets": {"", look, "{ApplyEffect: {WithTargets: {query: " + all + ", effect: " + mark + "}}}", "count('Marked')", ""},
		"script":      {"", look, "Succeed", "count('Marked')", "{actor: rat, source: judge, effect: " + mark + "}"},
		"Periodic":    {"", look, "Succeed", "count('Marked')", "{actor: rat, source: judge, effect: {ApplyStatus: Poison}}"},
		"event": {"", "{OnEvent: {event: Squeak, generatedGoal: Seen, extractActor: EventSource, when: " + coin + "}}", "Succeed", "count('Seen')",
			"{actor: judge, source: rat, effect: {SendEvent: Squeak}}"},
	} {
		t.Run(name, func(t *testing.T) {
			text := fmt.Sprintf(world, c.goal, c.generator, c.task, map[bool]float32{true: 0.4}[strings.Contains(c.count, "Marked")], c.count, c.script)
			s := newScenario(t, text).through(5)
			if count, _ := s.Var(s.Named("judge"), s.variable("Count")).Number(); count < 8 || count > 32 {
				t.Errorf("%v of 40 won the toss of a coin", count)
			}
			matchesReference(t, text, 6)
		})
	}
}

func TestBestDrawsForEachGoal(t *testing.T) {
	const text = `
ai_goal_definition: [Seen]
ai_goal_generator: [{name: Look, generator: {SpatialScan: {generatedGoal: Seen, query: {SphereScan: {radius: 9}}}}}]
ai_archetype: [{name: A, goalGenerators: [Look], behaviors: [Pick]}]
ai_behavior: [{name: Pick, requiredGoal: {goal: Seen, selector: Best}, score: "random(0, 1)"}]
scene: {actors: [{name: a, archetype: A, at: [3, 3]}, {count: 4, area: [0, 0, 6, 6]}]}`
	s, picks := newScenario(t, text), map[throng.Actor]int{}
	for range 200 {
		s.Step()
		for e := range s.Events() {
			if e.Kind == throng.Started {
				picks[e.Target]++
			}
		}
	}
	for actor := throng.Actor(2); actor <= 5; actor++ {
		if picks[actor] < 30 || picks[actor] > 70 {
			t.Errorf("four goals were picked %v times in 200", picks)
		}
	}
	matchesReference(t, text, 20)
}

// In each config, the cue Hit comes once for each time that chance(0.2) holds.
var chanceConfigs = map[string]string{
	"precondition, idle":          `{name: B, preConditions: [chance(0.2)], task: {PlayCue: Hit}}`,
	"precondition, busy":          `{name: B, interruptPriority: 1, preConditions: [chance(0.2)], task: {PlayCue: Hit}}, {name: C, task: {Wait: 99}}`,
	"precondition, between tasks": `{name: B, score: 1, preConditions: [chance(0.2)], task: {PlayCue: Hit}}, {name: C, task: {Wait: 0.7}}`,
	"score":                       `{name: B, score: "chance(0.2) ? 2 : 0", task: {PlayCue: Hit}}, {name: C, score: 1, isInterruptible: true, task: {Wait: 99}}`,
	"group":                       `{name: B, preConditions: false}, {name: Grouped, task: {PlayCue: Hit}}`,
	"abort":                       `{name: B, abortConditions: [chance(0.2)], task: {Finally: {task: {Wait: 99}, onEnd: {PlayCue: Hit}}}}`,
	"each tick":                   `{name: B, task: {Loop: {count: -1, task: {Conditional: {condition: chance(0.2), then: {PlayCue: Hit}}}}}}`,
	"each wait":                   `{name: B, task: {Loop: {count: -1, task: [{Wait: 0.5}, {Conditional: {condition: chance(0.2), then: {PlayCue: Hit}}}]}}}`,
	"each run":                    `{name: B, failureCooldown: 0.5, task: [{Condition: chance(0.2)}, {PlayCue: Hit}]}`,
	"transition":                  `{name: B, task: {StateMachine: {states: [{name: X}, {name: Y, onEnter: {PlayCue: Hit}, final: true}], transitions: [{from: X, to: Y, when: chance(0.2)}]}}}`,
	"scan":                        `{name: B, requiredGoal: Seen, task: [{PlayCue: Hit}, ForgetGoal]}`,
}

func chanceWorld(name string, rate int, interval float32, agents int) string {
	behaviors, extra := chanceConfigs[name], ""
	pool := "behaviors: [B]"
	switch {
	case strings.Contains(behaviors, "name: C"):
		pool = "behaviors: [B, C]"
	case name == "group":
		pool, extra = "behaviorGroups: [G]", "ai_behavior_group: [{name: G, sharedConditions: [chance(0.2)], behaviors: [Grouped]}]"
	case name == "scan":
		pool += ", goalGenerators: [Look]"
		extra = "ai_goal_definition: [Seen]\nai_goal_generator: [{name: Look, generator: {SpatialScan: " +
			"{generatedGoal: Seen, when: chance(0.2), query: {SphereScan: {radius: 99, requiredTags: Post}}}}}]"
	}
	return fmt.Sprintf(`%s
ai_behavior: [%s]
ai_archetype: [{name: A, thinkInterval: %v, perceiveInterval: %[3]v, %s}]
scene: {tickRate: %d, actors: [{archetype: A, count: %d, area: [20, 20, 30, 30]}, {at: [25, 25], tags: [Post]}]}`, extra, behaviors, interval, pool, rate, agents)
}

func TestChanceHoldsAsOftenAtAnyPace(t *testing.T) {
	const agents, seconds = 250, 20
	for name := range chanceConfigs {
		t.Run(name, func(t *testing.T) {
			for _, pace := range []struct {
				rate     int
				interval float32
				every    int
			}{{10, 0, 1}, {60, 0, 1}, {30, 1, 1}, {30, 0.2, 8}} {
				s := newScenario(t, chanceWorld(name, pace.rate, pace.interval, agents))
				if pace.every > 1 {
					hostGame{s.Engine, t}.slow(pace.every)
				}
				// 1,000 are due, with a standard deviation of 32.
				if hits := s.cues("Hit", seconds*pace.rate); math.Abs(float64(hits)-0.2*agents*seconds) > 130 {
					t.Errorf("at %+v the chance held %d times, want about 1000", pace, hits)
				}
			}
			matchesReference(t, chanceWorld(name, 10, 0.3, 20), 60)
		})
	}
}

func TestChanceSavesNothingUpBehindAGuard(t *testing.T) {
	for _, behavior := range []string{
		"preConditions: [time >= 10, chance(0.2)], task: {PlayCue: Hit}",
		"task: [{Condition: time >= 10}, {Condition: chance(0.2)}, {PlayCue: Hit}], failureCooldown: 0",
		"preConditions: [chance(0.2) or time == 0], task: [{Conditional: {condition: time >= 10, then: {PlayCue: Hit}}}, {Wait: 9.9}]",
	} {
		s := newScenario(t, "ai_archetype: [{name: A, behaviors: [B]}]\nscene: {tickRate: 10, actors: [{archetype: A, count: 500}]}\nai_behavior: [{name: B, "+behavior+"}]")
		if hits := s.through(99).cues("Hit", 1); hits < 2 || hits > 25 {
			t.Errorf("%s: %d of 500 took a chance of 1 in 50", behavior, hits)
		}
	}
}

func TestChanceSurvivesASnapshot(t *testing.T) {
	text := chanceWorld("each wait", 10, 0.3, 50)
	live, restored := newScenario(t, text).through(12), newScenario(t, text)
	if err := restored.Restore(hostMust(live.Save(nil))); err != nil {
		t.Fatal(err)
	}
	expect(t, "hits", restored.cues("Hit", 40), live.cues("Hit", 40))
	expect(t, "hash", restored.Hash(), live.Hash())
}
