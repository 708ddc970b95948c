package tests

import (
	"fmt"
	"math"
	"testing"

	"github.com/throng/throng"
)

// nearMiddle is the same for all who ask, so that they clash.
const nearMiddle = `{BestPlace: {around: [10.5, 10.5], radius: 3}}`

func squadConfig(radius float32, task string, others string) string {
	return fmt.Sprintf(`
ai_archetype: [{name: Soldier, radius: %v, speed: 4, behaviors: [B]}, {name: Rock, radius: 0.4}, {name: Runner, radius: 0.4, speed: 1, behaviors: [Run]}]
ai_behavior: [{name: B, cooldown: 999, task: %s}, {name: Run, cooldown: 999, task: {MoveTo: [10.5, 10.5]}}]
shared_ai_task: [{name: Go, task: {MoveTo: vars.Where}}]
scene:
  map: {width: 22, height: 22}
  actors:
    - {name: a, archetype: Soldier, at: [2.5, 10.5]}
    - {name: b, archetype: Soldier, at: [18.5, 10.5]}
    - {name: c, archetype: Soldier, at: [10.5, 2.5]}
    - {name: d, archetype: Soldier, at: [10.5, 18.5]}
    %s`, radius, task, others)
}

var squadTasks = map[string]string{
	"as a target":  `{MoveTo: {target: ` + nearMiddle + `}}`,
	"as a point":   `{Patrol: {points: [` + nearMiddle + `]}}`,
	"bound":        `{WithLocalVar: {bindings: [{varKey: To, value: ` + nearMiddle + `}], body: [{Wait: 1}, {MoveTo: vars.To}]}}`,
	"passed on":    `{WithLocalVar: {bindings: [{varKey: To, value: ` + nearMiddle + `}], body: {RunTask: {sharedTask: Go, bindings: [{varKey: Where, value: vars.To}]}}}}`,
	"written":      `[{SetVar: {varKey: To, value: ` + nearMiddle + `}}, {Wait: 1}, {MoveTo: vars.To}]`,
	"from a local": `{WithLocalVar: {bindings: [{varKey: R, value: 3}], body: [{SetVar: {varKey: To, value: {BestPlace: {around: [10.5, 10.5], radius: vars.R}}}}, {MoveTo: vars.To}]}}`,
}

func TestBodiesTakePlacesOfTheirOwn(t *testing.T) {
	for name, task := range squadTasks {
		for _, radius := range []float32{0.2, 0.6} {
			s := newScenario(t, squadConfig(radius, task, "")).through(120)
			taken := map[[2]int]bool{}
			for _, soldier := range []string{"a", "b", "c", "d"} {
				at := s.where(soldier)
				taken[[2]int{int(at.X), int(at.Y)}] = true
				if centre := (throng.Point{X: float32(math.Floor(float64(at.X))) + 0.5, Y: float32(math.Floor(float64(at.Y))) + 0.5}); radius < 0.3 && gapBetween(at, centre) > 0.3 {
					t.Errorf("%s: %s is at %v, which is no place that it could have chosen", name, soldier, at)
				}
			}
			if len(taken) != 4 || s.count("succeed") != 4 {
				t.Errorf("%s, with a radius of %v: they stand on %v after %q", name, radius, taken, s.lines)
			}
		}
	}
}

func TestABestPlaceLeavesThePlaceOfAnyOtherBody(t *testing.T) {
	for _, other := range []string{"- {archetype: Rock, at: [10.5, 10.5]}", "- {archetype: Runner, at: [1.5, 1.5]}"} {
		s := newScenario(t, squadConfig(0.2, squadTasks["as a target"], other)).through(60)
		for _, soldier := range []string{"a", "b", "c", "d"} {
			if gap := gapBetween(s.where(soldier), throng.Point{X: 10.5, Y: 10.5}); gap < 0.7 || gap > 1.3 {
				t.Errorf("beside %s, %s is at %v", other, soldier, s.where(soldier))
			}
		}
	}
}

func TestOnlyOneGetsTheOnlyPlace(t *testing.T) {
	const only = `{BestPlace: {around: [10.5, 10.5], radius: 0.5}}`
	for _, task := range []string{
		`{MoveTo: {target: ` + only + `}}`,
		`{WithLocalVar: {bindings: [{varKey: To, value: ` + only + `}], body: [{Wait: 1}, {MoveTo: vars.To}]}}`,
		`[{SetVar: {varKey: To, value: ` + only + `}}, {MoveTo: vars.To}]`,
	} {
		s := newScenario(t, squadConfig(0.3, task, "")).through(50)
		s.isAt("a", 10.5, 10.5)
		s.shows("fail", "1 b fail B", "1 c fail B", "1 d fail B")
	}
}

func TestAPlaceIsFreeOnceItsClaimEnds(t *testing.T) {
	const task = `{Retry: {count: -1, task: {WithLocalVar: {bindings: [{varKey: To, value: {BestPlace: {around: [10.5, 10.5], radius: 0.5}}}], body: [{Wait: 2}, {MoveTo: vars.To}]}}}}`
	s := newScenario(t, squadConfig(0.3, task, "")).through(5)
	s.Despawn(s.Named("a"))
	s.through(60).isAt("b", 10.5, 10.5)
	s.isAt("c", 10.5, 2.5)
}

func TestABestPlaceThatIsNotWalkedToMayBeAnothers(t *testing.T) {
	s := newScenario(t, squadConfig(0.3, `{SetVar: {varKey: Aim, value: `+nearMiddle+`}}`, "- {archetype: Rock, at: [10.5, 10.5]}")).through(2)
	s.holds("d", "Aim", throng.PlaceValue(throng.Point{X: 10.5, Y: 10.5}))
}

func TestClaimsOnPlacesAreTheSameWithMoreWorkersAndAfterARestore(t *testing.T) {
	for name, task := range squadTasks {
		// Over 1,024 actors, the work is spread.
		config := squadConfig(0.2, task, "- {archetype: Soldier, count: 12}\n    - {count: 1100}")
		one, three := newScenarioOn(t, config, 1), newScenarioOn(t, config, 3)
		for tick := range uint32(20) {
			if err := three.Restore(snapshotOf(t, one.Engine)); err != nil {
				t.Fatal(err)
			}
			if one.through(tick).Hash() != three.through(tick).Hash() {
				t.Fatalf("%s: the hashes differ after tick %d", name, tick)
			}
		}
	}
}

func TestChoosingSidesAndPlacesAllocatesNothing(t *testing.T) {
	s := newScenario(t, `
ai_archetype: [{name: Mill, footprint: [3, 3]}, {name: Porter, radius: 0.3, speed: 8, behaviors: [B]}]
ai_behavior: [{name: B, task: [{MoveTo: {target: {BestPlace: {around: [9.5, 1.5], radius: 3}}}}, {MoveTo: vars.Mill}]}]
scene:
  map: `+drawn(24, 10, func(x, y int) bool { return y == 4 && x >= 3 && x < 22 || x == 3 && y >= 4 })+`
  actors: [{name: mill, archetype: Mill, at: [3.5, 7.5]}, {archetype: Porter, count: 6, area: [5, 0, 12, 3], vars: {Mill: mill}}]`).through(600)
	if s.count("succeed") < 60 {
		t.Fatalf("only %d trips were made", s.count("succeed"))
	}
	hostEqual(t, "allocations in 100 steps", testing.AllocsPerRun(3, func() {
		for range 100 {
			s.Step()
		}
	}), 0)
}
