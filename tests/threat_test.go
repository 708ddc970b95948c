package tests

import (
	"fmt"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

const threatTable = `
ai_goal_definition: [{name: Threat, capacity: 3}]
ai_goal_generator:
  - {name: Hurt, generator: {OnEvent: {event: Hit, generatedGoal: Threat, extractActor: EventSource, combine: Add}}}
  - {name: Taunted, generator: {OnEvent: {event: Taunt, generatedGoal: Threat, extractActor: EventSource, duration: 1}}}
ai_archetype: [{name: Boss, goalGenerators: [Hurt, Taunted], behaviors: [Fight]}]
ai_behavior: [{name: Fight, requiredGoal: Threat, task: {Wait: 99}}]
scene:
  actors: [{name: boss, archetype: Boss, at: [1, 1]}, {name: a, at: [2, 1]}, {name: b, at: [3, 1]}, {name: c}, {name: d}, {name: e}]
`

func TestAFullTableDropsItsWeakestButNotTheBoundGoal(t *testing.T) {
	s := newScenario(t, threatTable)
	hit := func(source string, magnitude float32) *scenario {
		s.send("Hit", source, "boss", magnitude)
		return s.through(s.Tick())
	}
	hit("a", 1)
	hit("b", 30)
	hit("c", 20)
	hit("d", 10).knows("boss", "a", "b", "c")
	hit("e", 25).knows("boss", "a", "b", "e")
	hit("e", 25)
	if err := s.Reload(hostMust(defs.Parse("smaller.yaml", []byte(rewritten(threatTable, "capacity: 3", "capacity: 2"))))); err != nil {
		t.Fatal(err)
	}
	s.knows("boss", "a", "e")
}

func TestATypeThatDoesNotCombineKeepsTheBoundGoal(t *testing.T) {
	s := newScenario(t, rewritten(threatTable, ", combine: Add", ""))
	for _, source := range []string{"a", "b", "c", "d"} {
		s.send("Hit", source, "boss", 1)
		s.through(s.Tick())
	}
	s.knows("boss", "a", "c", "d")
}

func TestSixtyFourGoalsEachRunOutInTheirOwnTime(t *testing.T) {
	config := rewritten(threatTable, ", capacity: 3", "", ", behaviors: [Fight]", "")
	s := newScenario(t, config)
	var lasting []string
	for n := range 70 {
		name := fmt.Sprint("raider", n)
		hostMust(s.Spawn(throng.Spawn{Name: name}))
		s.send([]string{"Hit", "Taunt"}[n%2], name, "boss", float32(n+1))
		if n >= 6 && n%2 == 0 {
			lasting = append(lasting, name)
		}
	}
	restored := newScenario(t, config)
	if err := restored.Restore(hostMust(s.through(5).Save(nil))); err != nil {
		t.Fatal(err)
	}
	s.through(10).knows("boss", lasting...)
	expect(t, "the restored hash", restored.through(10).Hash(), s.Hash())
}

func TestEveryEventThatCombinesIsCounted(t *testing.T) {
	for _, radius := range []float32{0, 5, 40} {
		s := newScenario(t, threatTable)
		for range 300 {
			s.Send(throng.Stimulus{Event: hostMust(s.EventID("Hit")), Source: s.Named("a"), To: s.Named("boss"), Radius: radius, Magnitude: 1})
		}
		expect(t, "the threat", s.through(0).knows("boss", "a").Magnitude(), 300)
		expect(t, "the count of dropped events", s.DroppedStimuli(), 0)
	}
}

func TestAFloodOfOneEventHidesNoOther(t *testing.T) {
	for _, radius := range []float32{0, 5, 40} {
		s := newScenario(t, rewritten(threatTable, ", combine: Add", ""))
		flood := throng.Stimulus{Event: hostMust(s.EventID("Hit")), Source: s.Named("a"), To: s.Named("boss"), Radius: radius}
		for n := range 2000 {
			if s.Send(flood); n == 100 {
				s.Send(throng.Stimulus{Event: hostMust(s.EventID("Taunt")), Source: s.Named("b"), To: s.Named("boss"), Radius: radius})
			}
		}
		s.through(0).knows("boss", "a", "b")
	}
}

func TestAPausedAgentMakesGoalsAndTellsNobody(t *testing.T) {
	s := newScenario(t, rewritten(threatTable, "capacity: 3", "shareWith: Team", "{name: boss,", "{name: mate, archetype: Boss, team: x}, {name: boss, team: x,"))
	s.SetPaused(s.Named("boss"), true)
	s.send("Hit", "a", "boss", 5)
	s.send("Taunt", "b", "boss", 5)
	s.through(19).send("Hit", "b", "boss", 2)
	s.SetPaused(s.Named("boss"), false)
	s.knows("mate")
	s.through(20).shows("start", "20 boss start Fight a")
	for _, goal := range s.Goals(s.Named("boss")) {
		expect(t, "the threat of "+s.Name(goal.Actor()), goal.Magnitude(), map[string]float32{"a": 5, "b": 2}[s.Name(goal.Actor())])
	}
}

func TestTheRaidBossStaysOnTheTankAmong24Archers(t *testing.T) {
	config := hostMust(defs.Load("../configs/raid.yaml"))
	e := sceneEngine(t, config, 1)
	boss, tank := e.Named("boss"), e.Named("tank")
	for n := range 22 {
		hostMust(e.Spawn(throng.Spawn{Archetype: "Archer", Team: "raid", At: hostPoint(0.5+float32(n/11), 2.5+float32(n%11))}))
	}
	// The boss must outlast the test, and the tank his claws.
	health := hostMust(e.StatID("Health"))
	for _, a := range []throng.Actor{boss, tank} {
		e.SetStat(a, hostMust(e.StatID("MaxHealth")), 1e6)
		e.SetStat(a, health, 1e6)
	}
	most, since := 0, uint32(0)
	for range 900 {
		e.Step()
		held := 0
		for range e.Goals(boss) {
			held++
		}
		most = max(most, held)
		running, _ := e.BehaviorInstance(boss)
		goal, _ := running.Goal()
		if since == 0 && goal.Actor() == tank {
			since = e.Tick()
		}
		if since != 0 && goal.Actor() != tank {
			t.Fatalf("on tick %d the boss has left the tank for actor %d", e.Tick(), goal.Actor())
		}
	}
	if since == 0 || since > 300 || most != 25 {
		t.Errorf("the boss turned on the tank on tick %d, and knew of %d attackers; want 25", since, most)
	}
}
