package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

const sides = `
ai_team: [{name: reds, stances: {blues: Ally, greys: Neutral}}]
ai_goal_definition: [{name: Foe}]
ai_goal_generator:
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 9, relation: Enemy}}}}}
  - {name: Ears, generator: {OnEvent: {event: Shout, generatedGoal: Foe, extractActor: EventSource}}}
  - {name: Trade, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 9, relation: Neutral}}}}}
ai_archetype: [{name: Soldier, goalGenerators: [Eyes, Ears]}, {name: Trader, goalGenerators: [Trade]}]
scene:
  actors:
    - {name: red, archetype: Soldier, team: reds, at: [1, 1]}
    - {name: blue, team: blues, at: [2, 1]}
    - {name: green, team: greens, at: [3, 1]}
    - {name: grey, archetype: Trader, team: greys, at: [4, 1]}
    - {name: stray, at: [5, 1]}
  script: [{tick: 1, actor: red, source: stray, effect: {SendEvent: Shout}}]
`

func TestGoalsFollowStancesAndTeams(t *testing.T) {
	s := newScenario(t, sides).through(1)
	s.knows("red", "green", "stray")
	s.knows("grey", "red")

	s.SetTeam(s.Named("green"), "blues")
	s.SetStance("greys", "reds", defs.StanceEnemy)
	s.through(2)
	s.knows("red", "grey", "stray")
	s.knows("grey")
}

func TestRelationsHoldAmongMoreTeamsThanBuckets(t *testing.T) {
	s := newScenario(t, sides)
	for n := range 12 {
		team := fmt.Sprint("clan", n)
		if _, err := s.Spawn(throng.Spawn{Name: team, Team: team, At: throng.Point{X: 2, Y: 2}}); err != nil {
			t.Fatal(err)
		}
		if n != 10 {
			s.SetStance("reds", team, defs.StanceAlly)
		}
	}
	s.through(0).knows("red", "green", "clan10")
}

func TestStancesAreSavedReloadedAndRecorded(t *testing.T) {
	s := newScenario(t, sides).through(0)
	recording := s.Record(1 << 20)
	s.through(2).SetStance("reds", "greens", defs.StanceAlly)
	s.SetTeam(s.Named("red"), "blues")
	saved, err := s.Save(nil)
	if err != nil {
		t.Fatal(err)
	}
	restored := newScenario(t, sides)
	if err := restored.Restore(saved); err != nil {
		t.Fatal(err)
	}
	want := s.through(4).Hash()
	past, err := recording.Seek(5)
	if err != nil {
		t.Fatal(err)
	}
	if restored.through(4).Hash() != want || past.Hash() != want {
		t.Errorf("the hash is %x, but %x once restored and %x in playback", want, restored.Hash(), past.Hash())
	}

	edited, err := defs.Parse("edited.yaml", []byte(strings.Replace(sides, "blues: Ally", "greens: Neutral", 1)))
	if err != nil {
		t.Fatal(err)
	}
	if err := s.Reload(edited); err != nil {
		t.Fatal(err)
	}
	for other, want := range map[string]defs.Stance{"blues": defs.StanceEnemy, "greens": defs.StanceAlly, "greys": defs.StanceNeutral} {
		if got := s.Stance(other, "reds"); got != want {
			t.Errorf("after the reload the stance of %s is %d, want %d", other, got, want)
		}
	}
}
