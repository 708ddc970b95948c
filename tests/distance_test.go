package tests

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
)

// logged is the values of every Log on the first tick.
func (s *scenario) logged() (values []float32) {
	s.Step()
	for e := range s.Events() {
		if e.Kind == throng.LoggedValue {
			values = append(values, e.Value)
		}
	}
	return values
}

func TestDistanceIsTheGapBetweenEdges(t *testing.T) {
	s := newScenario(t, `
ai_goal_definition: [{name: Big}]
ai_goal_generator: [{name: Look, generator: {SpatialScan: {generatedGoal: Big, query: {SphereScan: {radius: 7.5, requiredTags: [Dragon]}}}}}]
ai_archetype:
  - {name: Dragon, radius: 2, solid: true, tags: [Dragon]}
  - {name: Hut, footprint: [3, 3]}
  - {name: Wolf, radius: 0.5, solid: true, goalGenerators: [Look], behaviors: [Measure]}
ai_behavior:
  - name: Measure
    requiredGoal: Big
    task:
      Log:
        text: gaps
        values: [distance(target), distance(goal), pathDistance(target), distance(position(target)), distance(vars.Hut), distance(vars.Flea), "distance(self, self)"]
scene:
  actors:
    - {name: dragon, archetype: Dragon, at: [20.5, 10.5]}
    - {name: hut, archetype: Hut, at: [10.5, 20.5]}
    - {name: flea, at: [10.75, 10.5]}
    - {archetype: Wolf, at: [10.5, 10.5], vars: {Hut: hut, Flea: flea}}
`)
	hostEqual(t, "gaps", fmt.Sprint(s.logged()), "[7.5 7.5 7.5 10 8 0 0]")
}

func TestMovesGoByGaps(t *testing.T) {
	for task, want := range map[string]float32{
		"{MoveTo: {target: vars.Foe, tolerance: 3}}":     3,
		"{Patrol: {points: [vars.Foe], tolerance: 3}}":   3,
		"{MoveAway: {from: vars.Foe, distance: 12}}":     12,
		"{MoveTo: {target: vars.Foe, tolerance: 0.001}}": 0,
	} {
		s := newScenario(t, `
ai_archetype: [{name: Dragon, radius: 2, solid: true}, {name: Wolf, radius: 0.5, speed: 1, behaviors: [Go]}]
ai_behavior: [{name: Go, cooldown: 99, task: `+task+`}]
scene:
  actors: [{name: dragon, archetype: Dragon, at: [30.5, 10.5]}, {name: wolf, archetype: Wolf, at: [20.5, 10.5], vars: {Foe: dragon}}]
`).through(150)
		if gap := gapBetween(s.where("wolf"), s.where("dragon")) - 2.5; math.Abs(gap-float64(want)) > 0.11 || !strings.Contains(strings.Join(s.lines, "\n"), "wolf succeed") {
			t.Errorf("%s ends at a gap of %v, want %v: %v", task, gap, want, s.lines)
		}
	}
}

// The game gives each actor a radius of its own, so every pass of a scan meets bodies of many sizes.
func TestScansTakeTheNearestEdges(t *testing.T) {
	eachSeed(t, 24, func(t *testing.T, seed uint64) {
		r := rand.New(rand.NewPCG(seed, 1))
		limit, reach := []int{1, 3, 20}[seed%3], float32(1+r.IntN(12))
		s := newScenario(t, fmt.Sprintf(`
ai_goal_definition: [{name: Near, capacity: 32}]
ai_goal_generator: [{name: Look, generator: {SpatialScan: {generatedGoal: Near, query: {SphereScan: {radius: %v, maxResults: %d}}}}}]
ai_archetype: [{name: Eye, solid: true, radius: 0.3, goalGenerators: [Look]}]
scene: {seed: %d, actors: [{archetype: Eye, count: 300, area: [0, 0, 40, 40]}]}`, reach, limit, seed))
		actors, sizes := slices.Collect(s.Actors()), [][]float32{{0.3}, {0.3, 0.4}, {0, 0.3, 0.3, 0.3, 0.3, 3.5}}[seed/3%3]
		places := make(map[throng.Actor]throng.Point)
		for _, a := range actors {
			s.SetRadius(a, sizes[r.IntN(len(sizes))])
			places[a] = s.Position(a)
		}
		s.Step()
		for _, a := range actors {
			gap := func(b throng.Actor) float32 {
				return float32(gapBetween(places[a], places[b])) - (s.Radius(a) + s.Radius(b))
			}
			want := slices.DeleteFunc(slices.Clone(actors), func(b throng.Actor) bool { return b == a || gap(b) > reach })
			slices.SortStableFunc(want, func(b, c throng.Actor) int { return cmp.Compare(gap(b), gap(c)) })
			want = want[:min(limit, len(want))]
			slices.Sort(want)
			var got []throng.Actor
			for _, goal := range s.Goals(a) {
				got = append(got, goal.Actor())
			}
			if !slices.Equal(got, want) {
				t.Fatalf("actor %d knows %v, want %v", a, got, want)
			}
		}
	})
}

func TestNearestIsByTheGapAndAConeTakesAFlank(t *testing.T) {
	newScenario(t, `
ai_goal_definition: [{name: Foe}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {ConeScan: {range: 9, angle: 20}}}}}]
ai_archetype: [{name: Dragon, radius: 3}, {name: Rat, radius: 0.2}, {name: Guard, goalGenerators: [Eyes], behaviors: [Fight]}]
ai_behavior: [{name: Fight, requiredGoal: Foe, task: {Wait: 99}}]
scene:
  actors:
    - {name: rat, archetype: Rat, at: [14, 10]}
    - {name: dragon, archetype: Dragon, at: [14, 14]}
    - {name: guard, archetype: Guard, at: [10, 10]}
`).through(0).shows("start", "0 guard start Fight dragon")
}

func TestTheWallThatATargetIsInDoesNotHideIt(t *testing.T) {
	for _, c := range []struct {
		name, ore, miner string
		want             float32
	}{
		{"in the near face", "[3.5, 3.5]", "[1.5, 3.5]", 1},
		{"from along the face", "[3.5, 5.5]", "[2.5, 0.5]", 1},
		{"two tiles in", "[4.5, 3.5]", "[1.5, 2.5]", 1},
		{"from behind the rock", "[3.5, 3.5]", "[9.5, 3.5]", 0},
		{"beyond the rock", "[8.5, 3.5]", "[1.5, 3.5]", 0},
	} {
		s := newScenario(t, `
ai_archetype: [{name: Miner, behaviors: [Look]}]
ai_behavior: [{name: Look, task: {Log: {text: seen, values: ["visible(self, vars.Ore) ? 1 : 0", "visible(position(vars.Ore), self) ? 1 : 0"]}}}]
scene:
  map: {rows: [`+strings.Repeat(`"...#####...", `, 7)+`]}
  actors: [{name: ore, at: `+c.ore+`}, {archetype: Miner, at: `+c.miner+`, vars: {Ore: ore}}]
`)
		hostEqual(t, c.name, fmt.Sprint(s.logged()), fmt.Sprint([]float32{c.want, c.want}))
	}
}

func TestWallsMatterByDefault(t *testing.T) {
	const config = `
status: [{name: Burn}]
ai_goal_definition: [{name: Seen}, {name: Heard}]
ai_goal_generator:
  - {name: Eyes, generator: {SpatialScan: {generatedGoal: Seen, query: {ConeScan: {angle: 30, range: 9, requiredTags: [Hero] SIGHT}}}}}
  - {name: Ears, generator: {SpatialScan: {generatedGoal: Heard, query: {SphereScan: {radius: 9, requiredTags: [Hero]}}}}}
ai_archetype:
  - {name: Watcher, goalGenerators: [Eyes, Ears], behaviors: [Stare, Listen]}
  - {name: Mage, behaviors: [Blast]}
  - {name: Walker, speed: 3, behaviors: [Walk]}
ai_behavior:
  - {name: Stare, requiredGoal: Seen, task: {Wait: 99}}
  - {name: Listen, requiredGoal: Heard, task: {Wait: 99}}
  - {name: Blast, cooldown: 99, task: {ApplyEffect: {effect: {WithTargets: {query: {SphereScan: {radius: 3, requiredTags: [Hero] SIGHT}}, effect: {ApplyStatus: Burn}}}}}}
  - {name: Walk, cooldown: 99, task: [{MoveTo: {target: vars.Foe, tolerance: 3 SIGHT}}, {PlayCue: There}]}
scene:
  map: {rows: ["....#...", "....#...", "....#...", "........"]}
  actors:
    - {name: hero, tags: [Hero], at: [5.5, 0.5]}
    - {name: watcher, archetype: Watcher, at: [1.5, 0.5]}
    - {name: mage, archetype: Mage, at: [3.5, 0.5]}
    - {name: walker, archetype: Walker, at: [3.5, 1.5], vars: {Foe: hero}}
`
	s := newScenario(t, strings.ReplaceAll(config, " SIGHT", "")).through(40)
	s.shows("start status_on", "0 watcher start Listen hero", "0 mage start Blast", "0 walker start Walk")
	if at := s.where("walker"); at.X < 5 {
		t.Errorf("the walker has stopped at %v, behind the wall", at)
	}
	s = newScenario(t, strings.ReplaceAll(config, " SIGHT", ", requireLineOfSight: false")).through(40)
	s.shows("status_on cue", "0 hero status_on Burn", "0 walker cue There walker")
	hostEqual(t, "the watcher", strings.Contains(strings.Join(s.lines, "\n"), "watcher start Stare"), true)
}

func TestAnAreaEffectHitsAllOfACrush(t *testing.T) {
	for filter, want := range map[string]int{"": 1500, ", maxResults: 1200": 1200, ", relation: Enemy": 1500} {
		s := newScenario(t, `
status: [{name: Burn}]
ai_archetype: [{name: Bomb, behaviors: [Go]}]
ai_behavior: [{name: Go, cooldown: 99, task: {ApplyEffect: {effect: {WithTargets: {query: {SphereScan: {radius: 20`+filter+`}}, effect: {ApplyStatus: Burn}}}}}}]
scene: {actors: [{archetype: Bomb, team: a, at: [4, 4]}, {team: b, count: 1500, area: [0, 0, 8, 8]}]}
`).through(1)
		hostEqual(t, "hits with"+filter, strings.Count(strings.Join(s.lines, "\n"), "status_on"), want)
	}
}

func TestASweepHitsEachBodyThatReachesIntoIt(t *testing.T) {
	refereed(t, 2, `
status: [Hurt]
ai_archetype: [{name: Knight, behaviors: [Sweep]}, {name: Orc, radius: 0.4, solid: true}]
ai_behavior: [{name: Sweep, cooldown: 99, task: {ApplyEffect: {effect: {WithTargets: {query: {ConeScan: {angle: 30, range: 2}}, effect: {ApplyStatus: Hurt}}}}}}]
scene: {actors: [{archetype: Knight, at: [5, 5]}, {name: grazed, archetype: Orc, at: [6, 5.8]}, {name: clear, archetype: Orc, at: [6, 3.8]}]}
`).through(1).shows("status_on", "0 grazed status_on Hurt")
}

func TestAnEventCarriesFromEdgeToEdge(t *testing.T) {
	for _, c := range []struct {
		sender, listener string
		gapless          float32
	}{
		{"radius: 0.5, solid: true", "radius: 3, solid: true", 3.5},
		{"radius: 3, solid: true", "radius: 0", 3},
		{"radius: 0", "footprint: [5, 5]", 2.5},
		{"footprint: [3, 4]", "radius: 0.5, solid: true", 3},
	} {
		for gap, hears := range map[float32]bool{1.9: true, 2.7: false} {
			for _, by := range []string{"", "behaviors: [Shout]"} {
				s := refereed(t, 3, fmt.Sprintf(`
ai_goal_definition: [Noise]
ai_goal_generator: [{name: Ears, generator: {OnEvent: {event: Roar, generatedGoal: Noise}}}]
ai_archetype: [{name: Sender, %s, %s}, {name: Listener, %s, goalGenerators: [Ears]}]
ai_behavior: [{name: Shout, cooldown: 99, task: {ApplyEffect: {effect: {SendEvent: {event: Roar, radius: 2}}}}}]
scene: {actors: [{name: sender, archetype: Sender, at: [%v, 10.5]}, {name: listener, archetype: Listener, at: [20.5, 10.5]}]}
`, c.sender, by, c.listener, 20.5-c.gapless-gap))
				if by == "" {
					s.Send(throng.Stimulus{Event: hostMust(s.EventID("Roar")), Source: s.Named("sender"), Radius: 2})
				}
				heard := false
				for range s.through(2).Goals(s.Named("listener")) {
					heard = true
				}
				hostEqual(t, fmt.Sprint(c, " at a gap of ", gap, " ", by), heard, hears)
			}
		}
	}
}

// A far scan stops at the horizon once the nearest few are hidden. One who is in a wall is seen from beyond it.
func TestAFarScanFindsOreInTheWall(t *testing.T) {
	rows := slices.Repeat([]string{strings.Repeat("#", 24)}, 21)
	for y := 8; y < 13; y++ {
		rows[y] = "########.....###########"
	}
	rows[6] = "########.....###########"
	s := newScenario(t, `
ai_goal_definition: [{name: Near}]
ai_goal_generator: [{name: Look, generator: {SpatialScan: {generatedGoal: Near, query: {SphereScan: {radius: 40, maxResults: 1, requireLineOfSight: true}}}}}]
ai_archetype: [{name: Miner, goalGenerators: [Look]}]
scene:
  map: {rows: ["`+strings.Join(rows, `", "`)+`"]}
  actors: [{name: miner, archetype: Miner, at: [10.5, 10.5]}, {name: ore, at: [15.9, 10.5]}, {count: 9, area: [9, 6, 12, 7]}]`).through(1)
	var known []throng.Actor
	for _, goal := range s.Goals(s.Named("miner")) {
		known = append(known, goal.Actor())
	}
	if !slices.Equal(known, []throng.Actor{s.Named("ore")}) {
		t.Errorf("the miner knows of %v", known)
	}
}
