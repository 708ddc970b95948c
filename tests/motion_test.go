package tests

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/throng/throng"
)

const watching = `
ai_archetype: [{name: Watcher, defaultBehavior: Watch}, {name: Player, radius: 0.4}, {name: Walker, behaviors: [Walk]}]
ai_behavior:
  - {name: Watch, task: [{SetVar: {varKey: V, value: velocity(vars.Mark)}}, {SetVar: {varKey: I, value: "intercept(vars.Mark, 5)"}}]}
  - {name: Walk, task: {MoveTo: {target: [18, 60], speed: 3}}}
scene: {actors: [{name: mark, at: [18, 10], %s}, {name: w, archetype: Watcher, at: [10, 10], vars: {Mark: mark}}]}`

func (s *scenario) reads(key string, x, y float32) {
	s.t.Helper()
	if got, _ := s.Var(s.Named("w"), s.variable(key)).Place(); gapBetween(got, throng.Point{X: x, Y: y}) > 0.001 {
		s.t.Errorf("before tick %d, %s is %v, want {%v %v}", s.Tick(), key, got, x, y)
	}
}

func TestVelocityOfAWalkerLeavesOutTeleports(t *testing.T) {
	s := newScenario(t, fmt.Sprintf(watching, "archetype: Walker")).through(2)
	s.reads("V", 0, 3)
	s.put("mark", 18, 30)
	s.through(3).reads("V", 0, 0)
	s.through(4).reads("V", 0, 3)
}

func TestVelocityOfAnActorThatTheGameMoves(t *testing.T) {
	for _, archetype := range []string{"", "archetype: Player"} {
		s := newScenario(t, fmt.Sprintf(watching, archetype))
		s.put("mark", 18, 9.7)
		s.through(0).reads("V", 0, 0)
		s.put("mark", 18, 10)
		s.through(1).reads("V", 0, 3)
		s.reads("I", 18, 16)
		s.through(2).reads("V", 0, 0)
		// The game now moves it on every other tick, faster than the shot.
		for n := range uint32(3) {
			s.put("mark", 18, float32(12+2*n))
			s.through(3+2*n).reads("V", 0, 10)
			s.through(4+2*n).reads("V", 0, 10)
		}
		s.reads("I", 18, 16)
		s.through(9).reads("V", 0, 0)
		s.Teleport(s.Named("mark"), throng.Point{X: 1, Y: 1})
		s.through(10).reads("V", 0, 0)
	}
}

func TestVelocityIsSteadyAtAnyFrameRate(t *testing.T) {
	for _, rate := range []time.Duration{7, 13, 15, 24, 25, 35, 144} {
		s, frame := newScenario(t, fmt.Sprintf(watching, "archetype: Player")), time.Second/rate
		for now := frame; now < 4*time.Second; now += frame {
			s.put("mark", 18, 10+4*float32(now.Seconds()))
			s.Advance(frame)
			if v, _ := s.Var(s.Named("w"), s.variable("V")).Place(); now > 2*time.Second && gapBetween(v, throng.Point{Y: 4}) > 0.8 {
				t.Errorf("at %d frames a second, after %v, a velocity of 4 is read as %v", rate, now, v)
				break
			}
		}
	}
}

func TestAScriptMovesAPlayerAsTheGameWould(t *testing.T) {
	const script = `}], script: [{tick: 1, actor: mark, effect: {Teleport: {destination: [18, 10.3]}}}, {tick: 2, actor: mark, effect: {Teleport: {destination: [18, 30]}}}]}`
	s := newScenario(t, strings.TrimSuffix(fmt.Sprintf(watching, "archetype: Player"), "}]}")+script)
	s.through(1).reads("V", 0, 3)
	s.through(2).reads("V", 0, 0)
}

func TestSumAndMean(t *testing.T) {
	s := newScenario(t, `
stat_definition: [{name: Power}]
ai_goal_definition: [{name: Seen}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Seen, query: {SphereScan: {radius: 9}}}}}]
ai_archetype: [{name: Watcher, goalGenerators: [Eyes], defaultBehavior: Watch}]
ai_behavior:
  - name: Watch
    task:
      - SetVar: {varKey: Home, value: [1, 1]}
      - SetVar: {varKey: A, value: "[sum('Seen', it.Power), mean('Seen', it.Power, x(it) > 3)]"}
      - SetVar: {varKey: B, value: "mean('Seen', it)"}
      - SetVar: {varKey: C, value: "self + sum('Seen', it - self, it.Power > 1) + sum('Seen', vars.Home)"}
      - SetVar: {varKey: D, value: "[mean('Seen', 5, false), exists(mean('Seen', it, false))] + sum('Seen', it, false)"}
scene:
  actors: [{name: w, archetype: Watcher, at: [5, 5]}, {at: [2, 5], stats: {Power: 1}}, {at: [6, 3], stats: {Power: 2}}, {at: [7, 4], stats: {Power: 6}}]`).through(0)
	s.reads("A", 9, 4)
	s.reads("B", 5, 4)
	s.reads("C", 11, 5)
	s.reads("D", 0, 0)
	s.holds("w", "D", throng.PlaceValue(throng.Point{}))
}

// driven runs a car until its behavior ends. It checks that no tick turns it or changes its speed faster than it can,
// and returns the last event and its tick.
func driven(t *testing.T, turnRate, acceleration float64, build, task, scene string) (s *scenario, end string) {
	t.Helper()
	s = newScenario(t, fmt.Sprintf(`
link: [{name: Ramp, duration: 0.5}]
ai_archetype: [{name: Car, speed: 5, turnRate: %v, acceleration: %v, behaviors: [Go], %s}, {name: Hare, behaviors: [Run]},
  {name: Gate, footprint: [1, 1], door: {openTime: 1}}]
ai_behavior: [{name: Go, cooldown: 999, task: %s}, {name: Run, task: {MoveTo: {target: [63, 63], speed: 2}}}]
scene: {tickRate: 20, %s}`, turnRate, acceleration, build, task, scene))
	car, speed := s.Named("car"), 0.0
	for tick := range uint32(2400) {
		facing := s.Facing(car)
		s.through(tick)
		if turn := math.Abs(math.Remainder(float64(s.Facing(car)-facing), 360)); turnRate > 0 && turn > turnRate/20+0.01 {
			t.Fatalf("on tick %d it turns %v degrees", tick, turn)
		}
		now := gapBetween(s.Velocity(car), throng.Point{})
		if acceleration > 0 && now > speed+acceleration/20+0.01 {
			t.Fatalf("on tick %d its speed goes from %v to %v", tick, speed, now)
		}
		speed = now
		for _, line := range s.lines {
			if strings.Contains(line, " car succeed") || strings.Contains(line, " car fail") {
				return s, line
			}
		}
		s.lines = nil
	}
	return s, "no end"
}

func TestEveryMoveArrivesWithInertia(t *testing.T) {
	const maze = `map: {rows: ["................", ".#####.#########", ".#...#.#........", ".#.#.#.#.######.", ".#.#...#......#.", ".#.##########.#.", ".#............#.", ".##############.", "................"]},
  actors: [{name: car, archetype: Car, at: [0.5, 8.5], facing: 180}]`
	const open = `actors: [{name: hare, archetype: Hare, at: [24, 22]}, {name: car, archetype: Car, at: [20, 20], vars: {Prey: hare}}]`
	const linked = `map: {rows: [".....#......", ".....#......", ".....#......"]}, links: [{link: Ramp, from: [3.5, 2.5], to: [8.5, 0.5]}],
  actors: [{name: car, archetype: Car, at: [0.5, 0.5]}]`
	const gated = `map: {rows: [".......#....", "............", ".......#...."]},
  actors: [{archetype: Gate, at: [7.5, 1.5]}, {name: car, archetype: Car, at: [0.5, 0.5]}]`
	for name, c := range map[string]struct{ task, scene string }{
		"door":    {"{MoveTo: {target: [10.5, 2.5]}}", gated},
		"link":    {"{MoveTo: {target: [10.5, 2.5]}}", linked},
		"maze":    {"{MoveTo: {target: [6.5, 2.5]}}", maze},
		"winding": {"{MoveTo: {target: [8.5, 2.5]}}", maze},
		"beside":  {"{MoveTo: {target: [20, 20.3]}}", open},
		"behind":  {"[{MoveTo: {target: [30, 20], tolerance: 4}}, {MoveTo: {target: [22, 21]}}]", open},
		"chase":   {"{MoveTo: {target: vars.Prey, tolerance: 0.5}}", open},
		"patrol":  {"{Patrol: {points: [[25, 20], [25, 21], [18, 22], [20, 20]]}}", open},
		"road":    {"{Patrol: {points: [[22, 20], [22, 20], [23, 20.2], [24, 21], [30, 28], [30.5, 28], [40, 26], [39, 26], [39, 5]]}}", open},
		"lanes":   {"{Patrol: {points: [[0.5, 4.5], [0.5, 0.5], [6.5, 0.5], [6.5, 2.5], [15.5, 0.5], [15.5, 8.5]]}}", maze},
		"wander":  {"{Loop: {count: 5, task: {Wander: {radius: 4}}}}", maze},
		"flee":    {"{MoveAway: {from: [21, 20], distance: 8}}", open},
		"dash":    {"{MoveStraight: {toward: [12, 20]}}", open},
	} {
		for _, rates := range [][2]float64{{90, 4}, {20, 0}, {0, 2}, {360, 1}, {45, 50}} {
			for _, build := range []string{"", "radius: 0.4"} {
				t.Run(fmt.Sprint(name, rates, build), func(t *testing.T) {
					if s, end := driven(t, rates[0], rates[1], build, c.task, c.scene); !strings.Contains(end, "succeed") {
						t.Errorf("%s, at %v", end, s.where("car"))
					}
				})
			}
		}
	}
}

func TestCarStopsAtItsDestinationAndRollsOnWhenAborted(t *testing.T) {
	const scene = "actors: [{name: car, archetype: Car, at: [10, 10]}]"
	s, _ := driven(t, 90, 5, "", "{MoveTo: {target: [30, 10]}}", scene)
	s.through(s.Tick()+20).isAt("car", 30, 10)
	// It goes 2.625 tiles in its first second, 5 in the next, and 2.375 as it brakes.
	s, _ = driven(t, 90, 5, "", "{Timeout: {duration: 2, task: {MoveTo: {target: [60, 10]}}}}", scene)
	s.through(100).isAt("car", 20, 10)
}

func TestCarDrivesThroughThePointsOfAPatrol(t *testing.T) {
	const road = "[[15, 10], [16, 10], [17, 10], [20, 10], [25, 11], [30, 13], [40, 13]]"
	for _, points := range []string{road, "[vars.Road]"} {
		s := newScenario(t, `
ai_archetype: [{name: Car, speed: 4, turnRate: 90, acceleration: 4, behaviors: [Go], vars: [{name: Road, type: Route, default: `+road+`}]}]
ai_behavior: [{name: Go, cooldown: 999, task: {Patrol: {points: `+points+`}}}]
scene: {tickRate: 20, actors: [{name: car, archetype: Car, at: [10, 10]}]}`)
		for tick := uint32(20); tick < 135; tick++ {
			if speed := gapBetween(s.through(tick).Velocity(s.Named("car")), throng.Point{}); speed < 3.5 {
				t.Fatalf("at %v it has slowed to %v", s.where("car"), speed)
			}
		}
		s.through(250).isAt("car", 40, 13)
	}
}

func TestFaceFollowsTheTurnRate(t *testing.T) {
	const scene = "actors: [{name: car, archetype: Car, at: [10, 10]}]"
	for task, want := range map[string]string{
		"{Face: [10, 20]}":                                    "19 car succeed Go",
		"{Face: {target: [10, 20], wait: false}}":             "0 car succeed Go",
		"{Finally: {task: Succeed, onEnd: {Face: [10, 20]}}}": "0 car succeed Go",
	} {
		s, end := driven(t, 90, 0, "", task, scene)
		if s.through(19); end != want || s.Facing(s.Named("car")) != 90 {
			t.Errorf("%s gives %q, and a facing of %v", task, end, s.Facing(s.Named("car")))
		}
	}
}
