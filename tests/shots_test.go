package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/testing/alloctest"
	"github.com/throng/throng/scene"
)

// shooting is a config in which an Arrow flies as the first argument says. The second is the rest of the scene.
const shooting = `
status: [{name: Hurt}]
stat_definition: [{name: Health, defaultValue: 10, onDepletedGrantTag: State.Dead}]
ai_archetype:
  - {name: Man, radius: 0.4}
  - {name: Rock, radius: 0.5, solid: true}
  - {name: Hut, footprint: [2, 2]}
  - {name: Door, footprint: [1, 1], door: {}}
  - {name: Tower, footprint: [3, 3], behaviors: [Shoot]}
  - {name: Walker, radius: 0.1, behaviors: [Walk]}
  - {name: Sniper, behaviors: [Lead]}
  - {name: Arrow, behaviors: [Fly]}
  - {name: Bird, flies: true, behaviors: [Fly]}
  - {name: Bull, radius: 0.5, behaviors: [Fly]}
ai_behavior:
  - {name: Fly, cooldown: 99, task: {MoveStraight: {%s}}}
  - {name: Walk, cooldown: 99, task: {MoveTo: {target: vars.To, speed: 6}}}
  - {name: Shoot, cooldown: 99, task: {ApplyEffect: {effect: {Spawn: {archetype: Arrow}}}}}
  - {name: Lead, cooldown: 99, task: [{Wait: 0.3}, {ApplyEffect: {effect: {Spawn: {archetype: Arrow, facing: "intercept(vars.Mark, 15)"}}}}]}
scene: {%s}`

const hurts = "onHit: {ApplyStatus: Hurt}"

func shoot(t *testing.T, flight, scene string) *scenario {
	t.Helper()
	return newScenario(t, fmt.Sprintf(shooting, flight, scene))
}

func TestShotHitsInOrderAndEachOnce(t *testing.T) {
	const line = `actors: [{name: c, archetype: Man, at: [12.5, 5]}, {name: b, archetype: Man, at: [8.5, 5.3]}, {name: a, at: [4.5, 5]},
    {name: aside, archetype: Man, at: [6, 5.5]}, {name: corpse, archetype: Man, at: [3, 5], stats: {Health: 0}}, {name: arrow, archetype: Arrow, at: [1.5, 5]}]`
	for _, speed := range []int{1, 7, 60, 100000} {
		for _, c := range []struct {
			keys, hit string
			end       float32
		}{
			{hurts, "a", 4.4375},
			{hurts + ", maxHits: 2", "a b", 8.235},
			{hurts + ", maxHits: -1", "a b c", 21.5},
			{hurts + ", hits: {where: x(it) > 5}", "b", 8.235},
			{hurts + ", hits: {includeDead: true}", "corpse", 2.6},
			{"maxHits: 1", "", 4.4375},
			{"", "", 21.5},
		} {
			s := shoot(t, fmt.Sprintf("speed: %d, distance: 20, %s", speed, c.keys), line).through(210)
			var hit []string
			for _, event := range s.lines {
				if words := strings.Fields(event); words[2] == "status_on" {
					hit = append(hit, words[1])
				}
			}
			slices.Sort(hit)
			if got := strings.Join(hit, " "); got != c.hit {
				t.Errorf("at speed %d with %q it hits %q, want %q", speed, c.keys, got, c.hit)
			}
			s.isAt("arrow", c.end, 5)
		}
	}
}

func TestPiercingShotHitsASlowlyCrossedBodyOnce(t *testing.T) {
	s := shoot(t, "speed: 1, distance: 5, maxHits: -1, onHit: {ModifyStat: {stat: Health, value: -1}}",
		`actors: [{name: a, archetype: Man, at: [3, 5]}, {archetype: Arrow, at: [1, 5]}]`).through(60)
	health, _ := s.StatID("Health")
	if got := s.Stat(s.Named("a"), health); got != 9 {
		t.Errorf("health is %v, want 9", got)
	}
}

func TestStraightMoveEndsWhereItIsStopped(t *testing.T) {
	const walled = `map: {rows: ["............", "............", "........#...", "............", "............"]}, actors: [{name: it, archetype: %s, at: [1.5, 2.5]}, %s]`
	for _, c := range []struct {
		archetype, keys, others, event string
		end                            float32
	}{
		{"Arrow", "", "", "fail", 8},
		{"Arrow", "toward: [6, 2.5]", "", "succeed", 6},
		{"Arrow", "toward: [0, 2.5], distance: 9", "", "fail", 0},
		{"Arrow", "toward: vars.Mark", "", "fail", 1.5},
		{"Arrow", "", "{archetype: Rock, at: [5, 2.5]}", "fail", 8},
		{"Arrow", hurts, "{archetype: Hut, at: [5, 3]}", "succeed", 3.9375},
		{"Arrow", "hits: {relation: Enemy}", "{archetype: Hut, at: [5, 3]}", "fail", 4},
		{"Arrow", "", "{archetype: Door, at: [5.5, 2.5]}", "fail", 5},
		{"Bird", "", "", "fail", 12},
		{"Bull", "", "", "fail", 7.53},
		{"Bull", "", "{archetype: Man, at: [5, 2.6]}", "fail", 7.53},
		{"Bull", "", "{archetype: Rock, at: [5, 2.5]}", "fail", 4.016},
		{"Bull", hurts, "{archetype: Rock, at: [5, 2.5]}", "succeed", 4},
		{"Bull", hurts, "{archetype: Hut, at: [5, 3]}", "succeed", 3.4375},
		{"Bull", hurts + ", distance: 2", "{archetype: Man, at: [0.7, 2.5]}", "succeed", 3.5},
	} {
		for _, speed := range []string{"4", "500"} {
			t.Run(c.archetype+" "+c.keys+" "+c.others+" "+speed, func(t *testing.T) {
				s := shoot(t, "speed: "+speed+", "+c.keys, fmt.Sprintf(walled, c.archetype, c.others)).through(40)
				s.isAt("it", c.end, 2.5)
				if !slices.ContainsFunc(s.lines, func(line string) bool { return strings.HasSuffix(line, "it "+c.event+" Fly") }) {
					t.Errorf("no %s in %q", c.event, s.lines)
				}
			})
		}
	}
}

func TestShotLeavesItsTowerAndSparesItsSpawner(t *testing.T) {
	s := shoot(t, "speed: 10, "+hurts, `actors: [{name: tower, archetype: Tower, at: [5.5, 5.5]}, {name: a, archetype: Man, at: [10, 5.5]},
    {name: player, archetype: Man, at: [5, 20]}, {name: b, archetype: Man, at: [5, 25]}]`)
	if _, err := s.Spawn(throng.Spawn{Archetype: "Arrow", At: s.where("player"), Facing: 90, Spawner: s.Named("player")}); err != nil {
		t.Fatal(err)
	}
	s.through(20).shows("status_on", "4 b status_on Hurt", "5 a status_on Hurt")
}

func TestAMissileShovesNobody(t *testing.T) {
	s := shoot(t, "speed: 4, hits: {relation: Enemy}, "+hurts, `actors: [{name: mage, archetype: Man, team: a, at: [2, 5]},
    {name: friend, archetype: Man, team: a, at: [5, 5.2]}, {name: foe, archetype: Man, team: b, at: [9, 5.8]}],
  script: [{tick: 0, actor: mage, effect: {Spawn: {archetype: Bull}}}]`).through(30)
	s.isAt("mage", 2, 5)
	s.isAt("friend", 5, 5.2)
	s.isAt("foe", 9, 5.8)
	if !slices.ContainsFunc(s.lines, func(line string) bool { return strings.Contains(line, "foe status_on") }) {
		t.Error("the foe is missed")
	}
}

func TestShotsDoNotHitEachOther(t *testing.T) {
	s := shoot(t, "speed: 10, distance: 8, "+hurts, `actors: [{name: a, archetype: Arrow, at: [1, 5]}, {name: b, archetype: Arrow, at: [9, 5], facing: 180}]`)
	s.through(20).shows("status_on")
}

func TestShotMeetsAWalkerBetweenTicks(t *testing.T) {
	for start := 20.0; start < 21; start += 0.1 {
		s := shoot(t, "speed: 10, "+hurts, fmt.Sprintf(`actors: [{name: w, archetype: Walker, at: [%v, 5], vars: {To: [1, 5]}}, {archetype: Arrow, at: [2, 5]}]`, start))
		if s.through(20); !slices.ContainsFunc(s.lines, func(line string) bool { return strings.Contains(line, "w status_on") }) {
			t.Errorf("from %v the walker passes through the shot", start)
		}
	}
}

func TestLedShotHitsASmallFastWalker(t *testing.T) {
	for _, to := range []string{"[20, 60]", "[60, 50]", "[1, 40]"} {
		s := shoot(t, "speed: 15, "+hurts, `actors: [{name: w, archetype: Walker, at: [20, 2], vars: {To: `+to+`}}, {archetype: Sniper, at: [3, 9], vars: {Mark: w}}]`)
		if s.through(50); !slices.ContainsFunc(s.lines, func(line string) bool { return strings.Contains(line, "w status_on") }) {
			t.Errorf("one who walks to %s is missed", to)
		}
	}
}

func TestShotThatLeadsItselfHitsASmallFastWalker(t *testing.T) {
	for _, to := range []string{"[20, 60]", "[60, 50]", "[1, 40]"} {
		s := shoot(t, `toward: "intercept(vars.Mark, 15)", speed: 15, distance: 60, `+hurts,
			`actors: [{name: w, archetype: Walker, at: [20, 2], vars: {To: `+to+`}}, {name: s, at: [3, 9]}],
  script: [{tick: 3, actor: w, source: s, effect: {Spawn: {archetype: Arrow, at: self, vars: {Mark: target}}}}]`)
		if s.through(50); !slices.ContainsFunc(s.lines, func(line string) bool { return strings.Contains(line, "w status_on") }) {
			t.Errorf("one who walks to %s is missed", to)
		}
	}
}

func TestAnAimedSpawnLeavesFromItsSource(t *testing.T) {
	for keys, want := range map[string]string{
		"facing: target":                        "{2 2} 90",
		`facing: "intercept(target, 5)"`:        "{2 2} 90",
		"facing: self":                          "{2 9} 270",
		"facing: [9, 9]":                        "{2 9} 0",
		`at: target, facing: "target + [1, 0]"`: "{2 9} 0",
		"":                                      "{2 9} 0",
	} {
		s := shoot(t, "speed: 0", `actors: [{name: w, at: [2, 2]}, {name: foe, at: [2, 9]}],
  script: [{tick: 0, actor: foe, source: w, effect: {Spawn: {archetype: Man, into: Born, `+keys+`}}}]`).through(0)
		born, _ := s.Var(s.Named("w"), s.variable("Born")).Actor()
		if got := fmt.Sprint(s.Position(born), " ", int(s.Facing(born)+360.5)%360); got != want {
			t.Errorf("with %q it is at and faces %s, want %s", keys, got, want)
		}
	}
}

func TestShotUnderDetailAndHostMoves(t *testing.T) {
	config, err := defs.Parse("shots.yaml", fmt.Appendf(nil, shooting, "speed: 20, "+hurts,
		`tickRate: 10, actors: [{name: a, archetype: Man, at: [40, 5]}, {name: arrow, archetype: Arrow, at: [1, 5]}]`))
	if err != nil {
		t.Fatal(err)
	}
	for _, hostMoves := range []bool{false, true} {
		e, err := scene.New(config, throng.Options{HostMoves: hostMoves})
		if err != nil {
			t.Fatal(err)
		}
		defer e.Close()
		s := &scenario{Engine: e, t: t}
		if err := e.SetDetail([]throng.Point{{X: 60, Y: 60}}, []throng.DetailBand{{Beyond: 1, Every: 4}}); err != nil {
			t.Fatal(err)
		}
		for tick := range uint32(30) {
			if s.through(tick); hostMoves {
				s.put("arrow", s.where("arrow").X+s.Velocity(s.Named("arrow")).X/10, 5)
			}
		}
		s.isAt("arrow", 39.6, 5)
	}
}

func TestOnlyAQueryThatAsksForItsTagFindsAShot(t *testing.T) {
	s := newScenario(t, `
ai_goal_definition: [{name: Seen}]
ai_goal_generator:
  - {name: Foes, generator: {SpatialScan: {generatedGoal: Seen, query: {SphereScan: {radius: 20, relation: Enemy}}}}}
  - {name: Missiles, generator: {SpatialScan: {generatedGoal: Seen, query: {SphereScan: {radius: 20, requiredTags: {requireAll: [Missile]}}}}}}
  - {name: Ears, generator: {OnEvent: {event: Whizz, generatedGoal: Seen, extractActor: EventSource}}}
ai_archetype:
  - {name: Guard, goalGenerators: [Foes]}
  - {name: Dodger, goalGenerators: [Missiles]}
  - {name: Listener, goalGenerators: [Ears]}
  - {name: Arrow, tags: [Missile], behaviors: [Fly]}
  - {name: Dart, behaviors: [Fly]}
ai_behavior:
  - {name: Fly, task: [{ApplyEffect: {effect: {SendEvent: {event: Whizz, radius: 3}}}}, {MoveStraight: {speed: 1, distance: x(self) / 10}}, {ApplyEffect: {effect: Destroy}}]}
scene:
  actors:
    - {name: guard, archetype: Guard, team: a, at: [1, 1]}
    - {name: dodger, archetype: Dodger, team: a, at: [1, 2]}
    - {name: listener, archetype: Listener, team: a, at: [5, 9]}
    - {name: arrow, archetype: Arrow, team: b, at: [10, 1]}
    - {name: dart, archetype: Dart, team: b, at: [5, 10]}`).through(3)
	s.knows("guard")
	s.knows("dodger", "arrow")
	s.knows("listener", "dart")
	s.through(7).knows("listener")
	s.through(12).knows("dodger")
}

func TestTheEndOfAShotConcernsOnlyGoalsAboutShots(t *testing.T) {
	for about, aboutShot := range map[string]bool{"": true, "about: vars.Archer": false} {
		s := newScenario(t, `
ai_goal_definition: [{name: Attacker}]
ai_goal_generator: [{name: Pain, generator: {OnEvent: {event: Hit, generatedGoal: Attacker, extractActor: EventSource, duration: 9}}}]
ai_archetype: [{name: Orc, radius: 0.4, goalGenerators: [Pain]}, {name: Arrow, behaviors: [Fly], vars: [{name: Archer, type: Actor}]}]
ai_behavior: [{name: Fly, task: [{MoveStraight: {speed: 50, onHit: {SendEvent: {event: Hit, `+about+`}}}}, {Wait: 0.5}, {ApplyEffect: {effect: Destroy}}]}]
scene: {actors: [{name: elf, at: [1, 1]}, {name: orc, archetype: Orc, at: [5, 5]}, {archetype: Arrow, at: [2, 5], vars: {Archer: elf}}]}`)
		knows := func() bool {
			for range s.Goals(s.Named("orc")) {
				return true
			}
			return false
		}
		s.through(2)
		expect(t, "a goal after the hit", knows(), true)
		s.through(10)
		expect(t, "a goal after the arrow has gone", knows(), !aboutShot)
		expect(t, "whether the ends of shots are looked for", sim.Of(s.Engine).World.HeardOfShots, aboutShot)
	}
}

func TestSpawnGivesItsKeys(t *testing.T) {
	s := newScenario(t, `
stat_definition: [{name: Power, defaultValue: 4}]
ai_archetype: [{name: Mother, behaviors: [Bear]}, {name: Child, vars: {Age: 7}}]
ai_behavior:
  - name: Bear
    cooldown: 99
    task:
      - Face: [5, 9]
      - ApplyEffect: {effect: [
          {Spawn: {archetype: Child, at: [8, 8], facing: [2, 8], team: blue, stats: {Power: self.Power * 2}, vars: {Age: vars.Age + 1, Owner: self}, into: First}},
          {Spawn: {archetype: Child, into: team.Second}}]}
scene: {actors: [{name: mother, archetype: Mother, team: red, at: [5, 5], vars: {Age: 30}}]}`).through(0)
	first, _ := s.Var(s.Named("mother"), s.variable("First")).Actor()
	second, _ := s.TeamVar("red", s.variable("Second")).Actor()
	power, _ := s.StatID("Power")
	describe := func(a throng.Actor) string {
		age, _ := s.Var(a, s.variable("Age")).Number()
		owner, _ := s.Var(a, s.variable("Owner")).Actor()
		return fmt.Sprintln(s.Position(a), s.Facing(a), s.Team(a), s.Stat(a, power), age, owner == s.Named("mother"))
	}
	if got, want := describe(first)+describe(second), "{8 8} 180 blue 8 31 true\n{5 5} 90 red 4 7 false\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestPush(t *testing.T) {
	for _, c := range []struct {
		push, victim, others string
		x, y                 float32
	}{
		{"2", "Man", "", 6.5, 2.5},
		{"{distance: 100}", "Man", "", 7.625, 2.5},
		{"{distance: 1e30}", "Bird", "", 12, 2.5},
		{"{distance: 1, from: [4.5, 4]}", "Man", "", 4.5, 1.5},
		{"{distance: -9, from: [3, 2.5]}", "Man", "", 3, 2.5},
		{"{distance: 1, from: target}", "Man", "", 5.5, 2.5},
		{"3", "Man", "{archetype: Rock, at: [6.5, 2.5]}", 5.616, 2.5},
		{"3", "Sniper", "{archetype: Rock, at: [6.5, 2.5]}", 6.016, 2.5},
		{"3", "Sniper", "{archetype: Rock, at: [4.6, 2.5]}", 7.5, 2.5},
		{"3", "Man", "{archetype: Man, at: [6, 2.5]}", 7.5, 2.5},
		{"3", "Hut", "", 4.5, 2.5},
	} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			shoot(t, "speed: 0", `map: {rows: ["............", "............", "........#...", "............", "............"]},
  actors: [{name: ogre, at: [0.5, 2.5]}, {name: it, archetype: `+c.victim+`, at: [4.5, 2.5]}, `+c.others+`],
  script: [{tick: 0, actor: it, source: ogre, effect: {Push: `+c.push+`}}]`).through(0).isAt("it", c.x, c.y)
		})
	}
}

func TestTerrainStopsBodiesAndNoShot(t *testing.T) {
	const ground = `map: {rows: ["...mm.s~~...", "...mm.s~~...", "...mm.s~~..."]},
  actors: [{name: arrow, archetype: Arrow, at: [0.5, 0.5]}, {name: mark, at: [10.5, 0.5]}, {name: bull, archetype: Bull, at: [0.5, 1.5]}, {name: man, archetype: Man, at: [5.5, 2.5]}],
  script: [{tick: 0, actor: man, effect: {Push: {distance: 5, from: [0, 2.5]}}}]`
	s := newScenario(t, `terrain: [{name: Water, symbol: "~", cost: 0}, {name: Mud, symbol: m, speed: 0.5}, {name: Smoke, symbol: s, blocksSight: true}]`+
		fmt.Sprintf(shooting, "speed: 10, hits: {where: x(it) > 10}, "+hurts, ground)).through(20)
	s.shows("status_on", "9 mark status_on Hurt")
	s.isAt("bull", 6.53, 1.5)
	s.isAt("man", 6.625, 2.5)
}

// Each engine goes on from a snapshot of the tick before, or is reloaded, and must keep to one that runs straight through.
func TestShotsAndInertiaOutlastRestoresAndReloads(t *testing.T) {
	text := strings.Replace(fmt.Sprintf(shooting, "speed: 6, distance: 12, maxHits: 3, onHit: [{ApplyStatus: Hurt}, {Push: 0.1}]",
		`tickRate: 10, actors: [{name: w, archetype: Walker, at: [9, 2], vars: {To: [9, 20]}}, {archetype: Sniper, at: [3, 9], vars: {Mark: w}},
    {archetype: Man, at: [5, 15]}, {archetype: Rock, at: [8, 15]}, {archetype: Arrow, at: [1, 15]}, {archetype: Bull, at: [14, 15], facing: 180}]`),
		"radius: 0.1,", "radius: 0.1, turnRate: 120, acceleration: 5,", 1)
	config, err := defs.Parse("shots.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	plain, restored, reloaded := newScenario(t, text), newScenario(t, text), newScenario(t, text)
	for tick := range uint32(50) {
		if err := restored.Restore(hostMust(plain.Save(nil))); err != nil {
			t.Fatal(err)
		}
		if err := reloaded.Reload(config); err != nil {
			t.Fatal(err)
		}
		if want := plain.through(tick).Hash(); restored.through(tick).Hash() != want || reloaded.through(tick).Hash() != want {
			t.Fatalf("tick %d differs", tick)
		}
	}
	if !slices.ContainsFunc(plain.lines, func(line string) bool { return strings.Contains(line, "status_on") }) {
		t.Error("nothing was hit")
	}
}

func TestBadShotsAreRefused(t *testing.T) {
	for keys, want := range map[string]string{
		"maxHits: 0":                 "maxHits is a whole number from 1",
		"hits: {maxResults: 2}":      "take no maxResults",
		"hits: {relation: Foe}":      "Foe",
		"distance: -1":               "distance cannot be negative",
		"toward: 'velocity([1, 2])'": "want an actor",
		"onHit: {Push: {}}":          "Push needs distance",
		"onHit: {Spawn: {archetype: Man, stats: {Helth: 1}}}":                          "Helth",
		"onHit: {Spawn: {archetype: Man, vars: {team.X: 1}}}":                          "team's blackboard",
		"onHit: [{AddVar: {varKey: N, value: 1}}, {Spawn: {archetype: Man, into: N}}]": "holds a number",
	} {
		config, err := defs.Parse("bad.yaml", fmt.Appendf(nil, shooting, "speed: 1, "+keys, ""))
		if err == nil {
			_, err = scene.New(config, throng.Options{})
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", keys, err, want)
		}
	}
}

func TestSteadyFireDoesNotAllocate(t *testing.T) {
	s := newScenario(t, `
stat_definition: [{name: Health}]
ai_archetype: [{name: Man, radius: 0.4}, {name: Gun, behaviors: [Fire]}, {name: Bullet, behaviors: [Fly]}]
ai_behavior:
  - {name: Fire, task: {ApplyEffect: {effect: {Spawn: {archetype: Bullet, stats: {Health: 2}, vars: {Owner: self}, into: Last}}}}}
  - name: Fly
    task:
      - Succeeder: {MoveStraight: {speed: 10, distance: 15, maxHits: 2, onHit: {ModifyStat: {stat: Health, value: -self.Health}}}}
      - ApplyEffect: {effect: Destroy}
scene: {map: {width: 128, height: 128, walls: 0.02}, actors: [{archetype: Man, count: 300}, {archetype: Gun, count: 450}]}`).through(300)
	if s.Len() < 750+4096 {
		t.Fatalf("only %d actors", s.Len())
	}
	if n := alloctest.Count(func() {
		for range 30 {
			s.Step()
		}
	}); n > 0 {
		t.Errorf("30 steps allocate %v times", n)
	}
}
