package tests

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

func TestTheAgentOfATeamCannotLeaveIt(t *testing.T) {
	s := newScenario(t, `{ai_archetype: [{name: Captain}], ai_team: [{name: red, archetype: Captain}], scene: {}}`)
	before := s.Hash()
	expect(t, "the answer", s.SetTeam(s.Named("red"), "blue"), false)
	expect(t, "the hash", s.Hash(), before)
}

func TestAnAgentWithoutItsArchetypeKeepsItsCooldowns(t *testing.T) {
	const behaviors = `
ai_behavior: [{name: Rest, cooldown: 9, task: {CtrlGate: {gate: Calm, open: false}}}, {name: Doze, score: -1, task: {Gate: {name: Calm, task: {Wait: 9}}}}]
`
	with, without := "ai_archetype: [{name: Cat, behaviors: [Rest, Doze]}]"+behaviors, "ai_archetype: [{name: Lion, behaviors: [Rest, Doze]}]"+behaviors
	s := newScenario(t, with+"scene: {actors: [{name: tom, archetype: Cat}]}").through(0)
	for _, text := range []string{without, with} {
		config, err := defs.Parse("cats.yaml", []byte(text))
		succeed(t, err)
		succeed(t, s.Reload(config))
		before := s.Hash()
		succeed(t, s.Restore(snapshotOf(t, s.Engine)))
		expect(t, "the hash after a restore", s.Hash(), before)
	}
	s.through(2).shows("start fail", "0 tom start Rest", "1 tom start Doze", "1 tom fail Doze")
}

func TestTeamsThatAreGoneLeaveNothingBehind(t *testing.T) {
	s := newScenario(t, `
ai_archetype: [{name: A, vars: [{name: Loot, type: Number}]}]
ai_team: [{name: empty}]
scene: {actors: [{name: ann, archetype: A, team: red}]}`).through(0)
	before := len(snapshotOf(t, s.Engine))
	var passing []throng.Actor
	for n := range 2000 {
		a, err := s.Spawn(throng.Spawn{Archetype: "A", Team: fmt.Sprint("band", n)})
		succeed(t, err)
		passing = append(passing, a)
	}
	s.SetTeam(s.Named("ann"), "last")
	s.SetTeamVar("band7", s.variable("Loot"), throng.NumberValue(3))
	for _, a := range passing {
		s.Despawn(a)
	}
	if after := len(snapshotOf(t, s.through(1).Engine)); after > before+100 {
		t.Errorf("the snapshot has grown from %d bytes to %d", before, after)
	}
	s.holds("band7", "team.Loot", throng.NumberValue(3))
	expect(t, "ann's team, and which can be reset", []any{s.Team(s.Named("ann")), s.ResetTeam("empty"), s.ResetTeam("red")}, []any{"last", true, false})
}

// A recording lists every name that the engine keeps.
func TestNamesOfTeamsAreNotKept(t *testing.T) {
	s := newScenario(t, "scene: {actors: [{name: ann}]}")
	for n := range 2000 {
		s.SetTeam(s.Named("ann"), fmt.Sprint("band", n))
	}
	s.SetTeam(s.Named("ann"), "last")
	file, err := s.through(1).Record(1 << 20).Save(nil)
	succeed(t, err)
	expect(t, "the old names are there, and the last", []any{bytes.Contains(file, []byte("band")), bytes.Contains(file, []byte("last"))}, []any{false, true})
}
