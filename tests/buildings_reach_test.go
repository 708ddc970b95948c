package tests

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/grid"
)

// keepScene has a keep on tiles 10 to 18 by 2 to 6, and a guard and a post that face it from the west.
func keepScene(tables string) string {
	return tables + `
scene:
  map: {width: 24, height: 12}
  actors:
    - {name: keep, archetype: Keep, team: b, at: [14.5, 4.5], facing: 180, vars: {Other: guard}}
    - {name: guard, archetype: Guard, team: a, at: [7, 4.5], vars: {Other: keep}}
    - {name: post, team: b, at: [7, 8.5]}
`
}

func TestDistanceAndSightGoToTheEdge(t *testing.T) {
	s := newScenario(t, keepScene(`
ai_archetype: [{name: Keep, footprint: [9, 5], defaultBehavior: B}, {name: Guard, defaultBehavior: B}]
ai_behavior:
  - name: B
    task:
      - SetVar: {varKey: Far, value: "distance(self, vars.Other)"}
      - SetVar: {varKey: Centre, value: "distance(position(self), position(vars.Other))"}
      - SetVar: {varKey: Seen, value: "visible(self, vars.Other) ? 1 : 0"}
`))
	check := func(far, seen float32) {
		t.Helper()
		s.Step()
		for _, name := range []string{"keep", "guard"} {
			s.holds(name, "Far", throng.NumberValue(far))
			s.holds(name, "Seen", throng.NumberValue(seen))
		}
	}
	check(3, 1)
	s.holds("guard", "Centre", throng.NumberValue(7.5))
	s.SetTile(9, 4, grid.Wall)
	check(3, 0)
	s.put("guard", 22, 11)
	check(5, 1)
	s.put("guard", 19, 3)
	check(0, 1)
	s.put("guard", 12, 3)
	check(0, 1)
}

func TestAbilitiesReachTheEdge(t *testing.T) {
	s := newScenario(t, keepScene(`
ability: [{name: Shoot, range: 3, requireLineOfSight: true}]
ai_archetype: [{name: Keep, footprint: [9, 5], defaultBehavior: B}, {name: Guard, defaultBehavior: B}]
ai_behavior: [{name: B, task: {CastAbility: {ability: Shoot, target: vars.Other}}}]
`))
	s.through(0).put("guard", 6.9, 4.5)
	s.through(1).put("guard", 8, 4.5)
	s.SetTile(9, 4, grid.Wall)
	s.through(2).shows("cast", "0 keep cast Shoot guard", "0 guard cast Shoot keep")
}

func TestScansValidatorsAndSelectorsGoToTheEdge(t *testing.T) {
	s := newScenario(t, keepScene(`
ai_goal_definition: [{name: Foe, validConditions: [{DistanceLessThan: 4.5}, GoalInSight]}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: 5, relation: Enemy, requireLineOfSight: true}}}}}]
ai_archetype: [{name: Keep, footprint: [9, 5], goalGenerators: [Eyes]}, {name: Guard, goalGenerators: [Eyes], behaviors: [B]}]
ai_behavior: [{name: B, requiredGoal: {goalDef: Foe, selector: Nearest}, task: [{SetVar: {varKey: Far, value: "distance(self, goal)"}}, {Wait: 9}]}]
`))
	s.through(0).shows("start", "0 guard start B keep")
	s.holds("guard", "Far", throng.NumberValue(3))
	s.knows("guard", "keep", "post")
	s.knows("keep", "guard")
	s.put("guard", 5.4, 6.5)
	s.through(1).knows("guard", "post")
	s.knows("keep")
}

func TestConesMeetBuildings(t *testing.T) {
	config := keepScene(`
ai_goal_definition: [{name: Foe, forgetAfter: 0.1}]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {ConeScan: {range: 3.5, angle: 10, relation: Enemy}}}}}]
ai_archetype: [{name: Keep, footprint: [9, 5], goalGenerators: [Eyes]}, {name: Guard, goalGenerators: [Eyes]}]
`)
	// At 35 degrees a side of the cone meets the keep in range, and at 45 only beyond it.
	for facing, sees := range map[float32]bool{0: true, 35: true, 325: true, 45: false, 180: false} {
		s := newScenario(t, config)
		s.put("guard", 7, 4)
		s.SetFacing(s.Named("guard"), facing)
		s.SetFacing(s.Named("keep"), facing+180)
		s.Step()
		for _, name := range []string{"guard", "keep"} {
			found := false
			for range s.Goals(s.Named(name)) {
				found = true
			}
			hostEqual(t, fmt.Sprint(name, " sees at ", facing), found, sees)
		}
	}
}

// The nearest enemy has a fast form of its own, which must give way just where a building counts.
func TestScansAmongBuildingsFindWhatMeasuringFinds(t *testing.T) {
	const radius = 6
	sizes := map[string][2]float64{"Man": {}, "Hall": {12, 4}, "Tower": {2, 2}}
	for _, most := range []int{1, 2, 64} {
		g := newHostGame(t, fmt.Sprintf(`
ai_goal_definition: [Foe]
ai_goal_generator: [{name: Eyes, generator: {SpatialScan: {generatedGoal: Foe, query: {SphereScan: {radius: %d, relation: Enemy, maxResults: %d}}}}}]
ai_archetype: [{name: Man, goalGenerators: [Eyes]}, {name: Hall, footprint: [12, 4], goalGenerators: [Eyes]}, {name: Tower, footprint: [2, 2], goalGenerators: [Eyes]}]
`, radius, most), throng.Options{Grid: hostMust(grid.New(140, 140))})
		random := rand.New(rand.NewPCG(uint64(most), 5))
		for n := range 600 {
			spec := throng.Spawn{Archetype: "Man", Team: fmt.Sprint("side", random.IntN(2)), At: hostPoint(10+120*random.Float32(), 10+120*random.Float32())}
			if n%8 == 0 {
				spec.Archetype = []string{"Hall", "Tower"}[n/8%2]
			}
			hostMust(g.Spawn(spec))
		}
		g.Step()
		gap := func(a, b throng.Actor) float64 {
			var between [2]float64
			for axis := range between {
				centre := func(a throng.Actor) float64 {
					at := float64([]float32{g.Position(a).X, g.Position(a).Y}[axis])
					if g.Archetype(a) == "Man" {
						return at
					}
					return math.Round(at)
				}
				between[axis] = max(math.Abs(centre(a)-centre(b))-(sizes[g.Archetype(a)][axis]+sizes[g.Archetype(b)][axis])/2, 0)
			}
			return math.Hypot(between[0], between[1])
		}
		all := slices.Sorted(g.Actors())
		for _, a := range all {
			want := slices.DeleteFunc(slices.Clone(all), func(b throng.Actor) bool { return g.Team(a) == g.Team(b) || gap(a, b) > radius })
			slices.SortStableFunc(want, func(b, c throng.Actor) int { return int(1e6 * (gap(a, b) - gap(a, c))) })
			want = want[:min(len(want), most)]
			slices.Sort(want)
			var got []throng.Actor
			for _, goal := range g.Goals(a) {
				got = append(got, goal.Actor())
			}
			if !slices.Equal(got, want) {
				t.Fatalf("the %s %d, with room for %d, finds %v and not %v", g.Archetype(a), a, most, got, want)
			}
		}
	}
}

func TestAbilityNeedsSight(t *testing.T) {
	s := newScenario(t, `
ability: [{name: Stab, requireLineOfSight: true, castTime: 0.2}, {name: Lob}]
ai_archetype: [{name: A, defaultBehavior: B}]
ai_behavior: [{name: B, task: {Selector: [{CastAbility: {ability: Stab, target: vars.Foe}}, [{CastAbility: {ability: Lob, target: vars.Foe}}, {Wait: 0.3}]]}}]
scene:
  map: {rows: ["..#.."]}
  actors: [{name: foe, at: [3.5, 0.5]}, {name: man, archetype: A, at: [1.5, 0.5], vars: {Foe: foe}}]
`)
	explained := func() bool {
		return strings.Contains(hostMust(s.Explain(s.Named("man"))).String(), "a wall is between")
	}
	s.through(1)
	hostEqual(t, "the wall is in the explanation", explained(), true)
	s.SetTile(2, 0, grid.Open)
	hostEqual(t, "it is there once it has gone", explained(), false)
	s.through(4).shows("cast", "0 man cast Lob foe", "4 man cast Stab foe")
}

func TestSetTileEffect(t *testing.T) {
	s := newScenario(t, `
ai_archetype: [{name: A, behaviors: [B], vars: [{name: Unset, type: Place}]}]
ai_behavior:
  - name: B
    cooldown: 99
    task:
      ApplyEffect:
        effect:
          - SetTile: {at: [0.9, 0.9], cost: 0}
          - SetTile: {at: [1, 0], cost: 1}
          - SetTile: {cost: "elapsed + 3.9"}
          - SetTile: {at: [3, 0], cost: "elapsed - 5"}
          - SetTile: {at: [4, 0], cost: "elapsed + 999"}
          - SetTile: {at: [6, 0], cost: 0}
          - SetTile: {at: [-0.5, 0], cost: 9}
          - SetTile: {at: vars.Unset, cost: 9}
scene: {map: {rows: [".#...."]}, actors: [{archetype: A, at: [2.5, 0.5]}]}
`).through(0)
	for x, want := range []grid.Cost{grid.Wall, grid.Open, 3, grid.Wall, 255, grid.Open} {
		hostEqual(t, fmt.Sprint("tile ", x), s.Tile(x, 0), want)
	}
	for fields, want := range map[string]string{"at: [1, 1]": "SetTile needs cost", "cost: 256": "not 256", "cost: 0.5": "a whole number", "cost: -1": "cannot be negative"} {
		_, err := hostEngine(hostTask("{ApplyEffect: {SetTile: {"+fields+"}}}"), throng.Options{})
		hostFault(t, err, want)
	}
}
