package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

// The tank is nearest, oldest and strongest, and behind a wall with no way round.
const walledOff = `
stat_definition: [{name: Might}]
ai_goal_definition: [{name: Foe}]
ai_goal_generator:
  - {name: Nose, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 20, strengthStat: Might}}}}}
ai_archetype: [{name: Ogre, speed: 5, goalGenerators: [Nose], behaviors: [Fight]}]
ai_behavior:
  - name: Fight
    requiredGoal: {goalDef: Foe, selector: Nearest}
    score: goal.magnitude
    task: [{MoveTo: {target: target, tolerance: 0.6}}, {PlayCue: {cueKey: Club, playAt: target}}, {Wait: 99}]
scene:
  map: {rows: ["..........#....", "..........#....", "..........#...."]}
  actors:
    - {name: ogre, archetype: Ogre, at: [8.5, 1.5]}
    - {name: tank, stats: {Might: 100}, at: [11.5, 1.5]}
    - {name: mage, stats: {Might: 20}, at: [3.5, 1.5]}
`

// followed runs a scenario for some ticks, and holds it to the reference.
func followed(t *testing.T, text string, ticks uint32) *scenario {
	t.Helper()
	config := hostMust(defs.Parse("scenario.yaml", []byte(text)))
	config.Scene.TickRate = 10
	followReference(t, config, int(ticks)+1, 1)
	return newScenario(t, text).through(ticks)
}

func TestAGoalOutOfReachHidesNoOther(t *testing.T) {
	for name, edits := range map[string][]string{
		"Nearest":                {},
		"Strongest":              {"Nearest", "Strongest"},
		"Oldest":                 {"Nearest", "Oldest"},
		"MostRecent":             {"Nearest", "MostRecent"},
		"Best":                   {"Nearest", "Best"},
		"by goal":                {"MoveTo: {target: target", "MoveTo: {target: goal"},
		"one result":             {"radius: 20", "radius: 20, maxResults: 1"},
		"room for one":           {"{name: Foe}", "{name: Foe, capacity: 1}"},
		"a slow scan":            {"radius: 20", "radius: 20, maxResults: 1", "generatedGoal: Foe", "generatedGoal: Foe, interval: 30"},
		"a long failureCooldown": {"    score:", "    failureCooldown: 30\n    score:"},
		"the default behavior":   {"behaviors: [Fight]", "defaultBehavior: Fight"},
	} {
		t.Run(name, func(t *testing.T) {
			followed(t, rewritten(walledOff, edits...), 30).
				shows("start fail cue", "0 ogre start Fight tank", "0 ogre fail Fight tank", "1 ogre start Fight mage", "10 ogre cue Club mage")
		})
	}
}

func TestACastThatCannotWalkToItsGoalPassesItOver(t *testing.T) {
	text := "ability: [{name: Spit, range: 9, cooldown: 99}]" + rewritten(walledOff, "{MoveTo: {target: target, tolerance: 0.6}}", "{CastAbility: {ability: Spit, target: target}}")
	followed(t, text, 9).shows("fail cast", "0 ogre fail Fight tank", "1 ogre cast Spit mage")
}

func TestAGoalWithNoPlaceNearItThatCanBeReachedIsPassedOver(t *testing.T) {
	text := rewritten(walledOff, "MoveTo: {target: target", "MoveTo: {target: {BestPlace: {around: target, radius: 1}}")
	followed(t, text, 9).shows("start", "0 ogre start Fight tank", "1 ogre start Fight mage")
}

func TestAGoalIsPassedOverHoweverTheWalkNamesIt(t *testing.T) {
	const walk = "{MoveTo: {target: vars.To, tolerance: 0.6}}"
	for task, passes := range map[string]bool{
		`{MoveTo: {target: "toward(target, self, 0.3)"}}`:                                                                     true,
		`{MoveTo: {target: "toward(self, target, 4)"}}`:                                                                       true,
		`{MoveTo: {target: "target + [1, 0]"}}`:                                                                               true,
		`{MoveTo: {target: "ahead(target, 1, 0)"}}`:                                                                           true,
		"{WithLocalVar: {bindings: [{varKey: To, value: target}], body: [" + walk + ", Succeed]}}":                            true,
		"{SetVar: {varKey: To, value: goal}}, " + walk:                                                                        true,
		"{SetVar: {varKey: To, value: goal}}, {SetVar: {varKey: To, value: [13, 1]}}, " + walk:                                false,
		"{SetVar: {varKey: To, value: goal}}, {WithLocalVar: {bindings: [{varKey: To, value: [13, 1]}], body: " + walk + "}}": false,
	} {
		t.Run(task, func(t *testing.T) {
			next := map[bool]string{true: "1 ogre start Fight mage", false: "5 ogre start Fight tank"}[passes]
			followed(t, rewritten(walledOff, "{MoveTo: {target: target, tolerance: 0.6}}", task), 6).shows("start", "0 ogre start Fight tank", next)
		})
	}
}

func TestTheOnlyGoalIsStillTriedAfterEachFailureCooldown(t *testing.T) {
	for name, edits := range map[string][]string{
		"alone":             {"radius: 20", "radius: 4, maxResults: 1", "{name: Foe}", "{name: Foe, forgetAfter: 0.2}"},
		"no other admitted": {"Nearest", "Best", "    score:", "    preConditions: [goal.magnitude > 50]\n    score:"},
	} {
		t.Run(name, func(t *testing.T) {
			followed(t, rewritten(walledOff, edits...), 12).shows("fail", "0 ogre fail Fight tank", "5 ogre fail Fight tank", "10 ogre fail Fight tank")
		})
	}
}

func TestACooldownHoldsForTheOtherGoalToo(t *testing.T) {
	followed(t, rewritten(walledOff, "    score:", "    cooldown: 1\n    failureCooldown: 3\n    score:"), 40).
		shows("start", "0 ogre start Fight tank", "10 ogre start Fight mage")
}

var retargeting = rewritten(walledOff, "Nearest", "Best", "    score:", "    retarget: true\n    score:")

func TestAGoalOutOfReachIsTriedEverLessOftenUntilItIsReached(t *testing.T) {
	s := followed(t, retargeting+"  script: [{tick: 300, actor: ogre, effect: {SetTile: {at: [10.5, 1.5], cost: 1}}}]", 470)
	s.shows("fail", "0 ogre fail Fight tank", "40 ogre fail Fight tank", "120 ogre fail Fight tank", "280 ogre fail Fight tank")
	if last := s.lines[len(s.lines)-1]; !strings.HasSuffix(last, "cue Club tank") {
		t.Errorf("the last event is %q, and not a blow at the tank", last)
	}
}

func TestRetargetLeavesAGoalWhoseFailureTheTaskSwallows(t *testing.T) {
	text := rewritten(retargeting, "    score:", "    keepTask: true\n    score:", "task: [{MoveTo: {target: target, tolerance: 0.6}}, ",
		"task: {Loop: {count: -1, task: {Succeeder: {task: [{MoveTo: {target: target, tolerance: 0.6}}, ", "{Wait: 99}]", "{Wait: 99}]}}}}")
	followed(t, text, 30).shows("start cue", "0 ogre start Fight tank", "10 ogre cue Club mage")

	s := newScenario(t, text).through(0)
	expect(t, "the rule", hostMust(s.Explain(s.Named("ogre"))).Rule,
		"Fight on mage at [3.5, 1.5] replaces Fight, which has failed to reach its goal; its task goes on; tank at [11.5, 1.5] is passed over for 3.9 s more, because no path led there")
}

func TestManyGoalsOutOfReachAreGotThrough(t *testing.T) {
	text := rewritten(walledOff, "radius: 20", "radius: 20, maxResults: 1")
	for n := range 60 {
		text += fmt.Sprintf("    - {at: [11.5, %v]}\n", 0.1+float32(n)/25)
	}
	if s := followed(t, text, 75); !slices.Contains(s.lines, "70 ogre cue Club mage") {
		t.Errorf("the ogre never got to the mage: %q", s.lines[len(s.lines)-3:])
	}
}

func TestAGoalIsPassedOverAfterGettingStuckAndAfterARestore(t *testing.T) {
	text := rewritten(walledOff, "..........#....", "...............", "    score:", "    failureCooldown: 0\n    score:")
	config := hostMust(defs.Parse("stuck.yaml", []byte(text)))
	config.Scene.TickRate = 10
	// The game moves the agents, and never lets this one go.
	options := throng.Options{HostMoves: true}
	e, restored := hostMust(scene.New(config, options)), hostMust(scene.New(config, options))
	s := (&scenario{Engine: e, t: t}).through(40)
	if err := restored.Restore(hostMust(s.Save(nil))); err != nil {
		t.Fatal(err)
	}
	if text := hostMust(restored.Explain(s.Named("ogre"))).String(); !strings.Contains(text, "passed over for 7.9 s more, because the agent got stuck") {
		t.Errorf("the explanation does not say that the tank is passed over:\n%s", text)
	}
	s.through(45).shows("start", "0 ogre start Fight tank", "41 ogre start Fight mage")
	expect(t, "the restored hash", (&scenario{Engine: restored, t: t}).through(45).Hash(), s.Hash())
}
