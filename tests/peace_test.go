package tests

import (
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

// The guard knows of the raider only by a hit, and his behavior has no end of its own.
const grudge = `
ai_team: [{name: a, stances: {}}]
ai_goal_definition: [{name: Threat}]
ai_goal_generator:
  - {name: Hurt, generator: {OnEvent: {event: Hit, generatedGoal: Threat, extractActor: EventSource, duration: 99}}}
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Threat, query: {SphereScan: {radius: 9, relation: Anyone}}}}}
ai_archetype: [{name: Guard, goalGenerators: [Hurt], behaviors: [Fight]}]
ai_behavior: [{name: Fight, requiredGoal: Threat, task: {Wait: 99}}]
scene:
  actors: [{name: guard, archetype: Guard, team: a, at: [2, 2]}, {name: raider, team: b, at: [3, 2]}]
  script:
    - {tick: 0, actor: guard, source: raider, effect: {SendEvent: Hit}}
`

func rewritten(text string, pairs ...string) string {
	return strings.NewReplacer(pairs...).Replace(text)
}

func (s *scenario) send(event, source, to string, magnitude float32) {
	s.Send(throng.Stimulus{Event: hostMust(s.EventID(event)), Source: s.Named(source), To: s.Named(to), Magnitude: magnitude})
}

var peaces = map[string]func(s *scenario){
	"an alliance":        func(s *scenario) { s.SetStance("a", "b", defs.StanceAlly) },
	"a truce":            func(s *scenario) { s.SetStance("b", "a", defs.StanceNeutral) },
	"the raider joins":   func(s *scenario) { s.SetTeam(s.Named("raider"), "a") },
	"the guard defects":  func(s *scenario) { s.SetTeam(s.Named("guard"), "b") },
	"the raider retires": func(s *scenario) { s.SetTeam(s.Named("raider"), "") },
}

func TestPeaceEndsAGrudgeAndTheHitOnItsWay(t *testing.T) {
	for name, makePeace := range peaces {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t, grudge).through(4)
			s.send("Hit", "raider", "guard", 1)
			makePeace(s)
			s.through(5).knows("guard")
			s.through(9).shows("start abort", "0 guard start Fight raider", "5 guard abort Fight raider")
		})
	}
}

func TestPeaceAbortsABehaviorWhoseGoalHasRunOut(t *testing.T) {
	s := newScenario(t, rewritten(grudge, "duration: 99", "duration: 0.2")).through(4)
	s.knows("guard")
	s.SetTeam(s.Named("raider"), "a")
	s.through(9).shows("abort", "5 guard abort Fight raider")
}

func TestPeaceAbortsAPausedAgentWhenItResumes(t *testing.T) {
	s := newScenario(t, grudge).through(4)
	s.SetPaused(s.Named("guard"), true)
	s.SetTeam(s.Named("raider"), "a")
	restored := newScenario(t, grudge)
	if err := restored.Restore(hostMust(s.through(6).Save(nil))); err != nil {
		t.Fatal(err)
	}
	restored.SetPaused(restored.Named("guard"), false)
	expect(t, "the reason", hostMust(restored.Explain(restored.Named("guard"))).Abort, "raider is no longer an enemy")
	restored.through(9).shows("abort", "7 guard abort Fight raider")
}

func TestAnEventSentAfterPeaceMakesItsGoal(t *testing.T) {
	s := newScenario(t, grudge).through(4)
	s.SetTeam(s.Named("guard"), "b")
	s.send("Hit", "raider", "guard", 1)
	s.through(9).shows("start abort", "0 guard start Fight raider", "5 guard abort Fight raider", "5 guard start Fight raider")

	const charm = "    - {tick: 5, actor: guard, source: raider, effect: [{SetTeam: b}, {SendEvent: {event: Hit, relation: Ally}}]}"
	newScenario(t, grudge+charm).through(9).knows("guard", "raider")
	newScenario(t, grudge+rewritten(charm, "Ally", "Anyone")).through(9).knows("guard")
}

func TestAGoalThatAScanStillWantsOutlastsPeace(t *testing.T) {
	for filter, stays := range map[string]bool{
		"relation: Anyone": true, "relation: Ally": true, "relation: Neutral": false, "relation: Enemy": false,
		"requiredTags: {requireAll: [Monster]}": false, `where: "isEnemy(it) and not dead(it)"`: false,
		"where: not isAlly(it)": false, "where: not (isAlly(it) or dead(it))": false, "where: isEnemy(it) or isAlly(it)": true,
		"where: isEnemy(it) or not dead(it)": true,
	} {
		t.Run(filter, func(t *testing.T) {
			s := newScenario(t, rewritten(grudge, "[Hurt]", "[Hurt, Eyes]", "relation: Anyone", filter)).through(4)
			s.SetTeam(s.Named("raider"), "a")
			if s.through(9); stays {
				s.shows("abort")
				s.knows("guard", "raider")
			} else {
				s.shows("abort", "5 guard abort Fight raider")
				s.knows("guard")
			}
		})
	}
}

func TestPeaceAbortsABehaviorWhosePreconditionsRefuseIt(t *testing.T) {
	const ally, neutral = "{SetTeam: a}", "{SetStance: {team: a, stance: Neutral}}"
	for _, c := range []struct {
		precondition, peace string
		aborts              []string
	}{
		{"isEnemy(target)", ally, []string{"5 guard abort Fight raider"}},
		{"isEnemy(target)", neutral, []string{"5 guard abort Fight raider"}},
		{"not isAlly(target)", ally, []string{"5 guard abort Fight raider"}},
		{"not isAlly(target)", neutral, nil},
	} {
		text := rewritten(grudge, "[Hurt]", "[Eyes]", "task:", "preConditions: ["+c.precondition+"], task:")
		s := followed(t, text+"    - {tick: 5, actor: raider, effect: "+c.peace+"}", 9)
		s.shows("abort", c.aborts...)
		s.knows("guard", "raider")
	}
}

func TestAnAllyWhoLeavesIsDroppedAndTheBehaviorGoesOn(t *testing.T) {
	s := newScenario(t, rewritten(grudge, "[Hurt]", "[Eyes]", "Anyone", "Ally", "team: b", "team: a")).through(4)
	s.SetTeam(s.Named("raider"), "b")
	s.through(9).shows("start abort", "0 guard start Fight raider")
	s.knows("guard")
}

func TestPeaceEndsIntel(t *testing.T) {
	s := newScenario(t, rewritten(grudge, "{name: Threat}", "{name: Threat, shareWith: Team}", "Anyone", "Enemy",
		"actors: [", "actors: [{name: mate, archetype: Guard, team: a}, ")).through(0)
	s.SetStance("a", "b", defs.StanceAlly)
	s.through(5).shows("start", "0 guard start Fight raider")
	s.knows("mate")
}

func TestAConfigThatDeclaresPeaceEndsAGrudge(t *testing.T) {
	s := newScenario(t, grudge).through(4)
	if err := s.Reload(hostMust(defs.Parse("allied.yaml", []byte(rewritten(grudge, "stances: {}", "stances: {b: Ally}"))))); err != nil {
		t.Fatal(err)
	}
	s.through(9).shows("abort", "5 guard abort Fight raider")
	s.knows("guard")
}
