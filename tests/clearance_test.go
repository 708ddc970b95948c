package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/grid"
)

// twoRooms has a wall at x = 8, with a gap of one tile in row 4.
const twoRooms = `map: {rows: ["........#........", "........#........", "........#........", "........#........", ".................",
  "........#........", "........#........", "........#........", "........#........"]}`

// newErrand has ann run one task once. The scene's other actors may be a Body or a Rock, which is solid.
func newErrand(t *testing.T, build, task, scene string) *scenario {
	t.Helper()
	return newScenario(t, fmt.Sprintf(`
ai_archetype: [{name: A, speed: 3, behaviors: [Go], %s}, {name: Body, radius: 0.3}, {name: Rock, radius: 0.5, solid: true}]
ai_behavior: [{name: Go, cooldown: 9999, task: %s}]
nav_graph: [{name: rim, nodes: [{name: a, at: [0.5, 0.5], links: [b]}, {name: b, at: [7.5, 0.5], links: [c]}, {name: c, at: [7.5, 8.5]}]}]
scene: {%s}`, build, task, scene))
}

// ending runs until the task of an actor has ended, and is "succeed" or "fail". It calls each after every tick.
func (s *scenario) ending(name string, seconds float32, each ...func()) string {
	for limit := s.Tick() + uint32(seconds*s.TickRate()); s.Tick() < limit; {
		seen := len(s.lines)
		s.through(s.Tick())
		for _, call := range each {
			call()
		}
		for _, line := range s.lines[seen:] {
			if words := strings.Fields(line); words[1] == name && (words[2] == "succeed" || words[2] == "fail") {
				return words[2]
			}
		}
	}
	return fmt.Sprint("running at ", s.where(name))
}

func TestClearanceIsJustUnderTheRadius(t *testing.T) {
	for build, want := range map[string]string{
		"radius: 0.5": "succeed", "radius: 0.6": "fail", "radius: 1.5": "fail", "radius: 1.5, clearance: 0": "succeed",
		"radius: 1.5, clearance: 0.4": "succeed", "radius: 1.5, flies: true": "succeed", "radius: 0.1, clearance: 1": "fail",
	} {
		s := newErrand(t, build, "{MoveTo: {target: [13, 4.5]}}", twoRooms+", actors: [{name: ann, archetype: A, at: [3, 4.5]}]")
		expect(t, build, s.ending("ann", 10), want)
	}
}

func TestClearanceOfZeroIsInherited(t *testing.T) {
	s := newScenario(t, `
ai_archetype: [{name: Slime, radius: 1, clearance: 0}, {name: Heir, extends: Slime, behaviors: [Go]},
  {name: Man, radius: 0.3}, {name: Giant, extends: Man, radius: 1, behaviors: [Go]}]
ai_behavior: [{name: Go, cooldown: 99, task: {MoveTo: {target: [13, 4.5], speed: 3}}}]
scene: {`+twoRooms+`, actors: [{name: heir, archetype: Heir, at: [6, 4.5]}, {name: giant, archetype: Giant, at: [2, 2]}]}`)
	expect(t, "the giant's move", s.ending("giant", 10), "fail")
	expect(t, "the heir's move", s.ending("heir", 10), "succeed")
}

func TestClearanceFollowsSetRadius(t *testing.T) {
	for _, c := range []struct {
		build  string
		radius float32
		want   string
	}{{"radius: 1.5", 0.3, "succeed"}, {"radius: 1.5", 0, "succeed"}, {"radius: 0.3", 1.5, "fail"}, {"mass: 1", 1.5, "fail"}, {"radius: 0.3, clearance: 0.3", 1.5, "succeed"}} {
		s := newErrand(t, c.build, "[{Wait: 0.5}, {MoveTo: {target: [13, 2]}}]", twoRooms+", actors: [{name: ann, archetype: A, at: [3, 2]}]")
		s.SetRadius(s.Named("ann"), c.radius)
		succeed(t, s.Restore(snapshotOf(t, s.through(1).Engine)))
		expect(t, fmt.Sprint(c), s.ending("ann", 10), c.want)
	}
}

func TestBodySentTooNearAWallStopsWhereItFits(t *testing.T) {
	const near, far = 1.4375, 8 - 1.4375
	for _, place := range []string{twoRooms, "map: {width: 8, height: 9}"} {
		for task, want := range map[string]throng.Point{
			"{MoveTo: {target: [7.9, 2]}}":                     {X: far, Y: 2},
			"{MoveTo: {target: [7.5, 0.1]}}":                   {X: far, Y: near},
			"{MoveTo: {target: vars.Foe}}":                     {X: far, Y: 9 - near},
			"{MoveTo: {target: [7.9, 8.9], via: rim}}":         {X: far, Y: 9 - near},
			"{Patrol: {points: [[0.5, 8.5], [7.5, 0.5]]}}":     {X: far, Y: near},
			"{Patrol: {points: [[0.5, 0.5], vars.Foe]}}":       {X: far, Y: 9 - near},
			"{Patrol: {points: [vars.Beat], tolerance: 0.01}}": {X: near, Y: 5},
		} {
			// It also starts too near a wall.
			s := newErrand(t, "radius: 1.5, vars: [{name: Foe, type: Actor}, {name: Beat, type: Route}]", task, place+`, actors: [{name: foe, at: [7.95, 8.95]},
  {name: ann, archetype: A, at: [0.2, 2], vars: {Foe: foe, Beat: [[7.5, 8.5], [0, 5]]}}]`)
			byTheRim := false
			expect(t, task, s.ending("ann", 15, func() { byTheRim = byTheRim || s.where("ann").X > 3.5 && s.where("ann").Y < 2 }), "succeed")
			if at := s.where("ann"); gapBetween(at, want) > 0.07 {
				t.Errorf("%s ends at %v, want %v", task, at, want)
			}
			if strings.Contains(task, "via") && !byTheRim {
				t.Errorf("%s does without the graph", task)
			}
		}
	}
}

func TestPathDistanceAgreesWithAMoveNearWalls(t *testing.T) {
	for to, want := range map[string]string{"[7.9, 2]": "succeed", "[0, 8.5]": "succeed", "[8.5, 4.5]": "fail", "[9.1, 4.5]": "fail"} {
		for _, task := range []string{"{MoveTo: {target: " + to + "}}", `{Check: "pathDistance(self, ` + to + `) < 10"}`} {
			s := newErrand(t, "radius: 1.5", task, twoRooms+", actors: [{name: ann, archetype: A, at: [0.5, 2]}]")
			expect(t, task, s.ending("ann", 10), want)
		}
	}
}

func TestBodyWandersFromBesideAWall(t *testing.T) {
	for seed := range 10 {
		s := newErrand(t, "radius: 0.4", "{Wander: {radius: 2, around: [7.9, 1]}}", fmt.Sprintf("seed: %d, %s, actors: [{name: ann, archetype: A, at: [0.1, 7]}]", seed, twoRooms))
		expect(t, "the move", s.ending("ann", 10), "succeed")
		if at := s.where("ann"); at.X > 8 || gapBetween(at, throng.Point{X: 7.9, Y: 1}) > 2.1 {
			t.Errorf("seed %d: it has gone to %v", seed, at)
		}
	}
}

func TestScatteredBodiesFit(t *testing.T) {
	s := newErrand(t, "radius: 1", "{Wait: 1}", "map: {width: 40, height: 40, walls: 0.1}, actors: [{archetype: A, count: 50}]")
	for a := range s.Actors() {
		for _, corner := range []throng.Point{{X: -0.93, Y: -0.93}, {X: 0.93, Y: -0.93}, {X: -0.93, Y: 0.93}, {X: 0.93, Y: 0.93}} {
			if at := s.Position(a); !s.Grid().Free(grid.Point{X: at.X + corner.X, Y: at.Y + corner.Y}) {
				t.Errorf("one is at %v", at)
			}
		}
	}
}

func TestBodiesAsWideAsAPassageSqueezePast(t *testing.T) {
	atEveryRate(t, func(t *testing.T, rate int) {
		for _, width := range []int{1, 2, 3} {
			rows := slices.Repeat([]string{`"` + strings.Repeat(".", 20) + `"`}, width)
			s := newErrand(t, fmt.Sprint("radius: ", float32(width)/2), "{MoveTo: {target: vars.To}}", fmt.Sprintf(`tickRate: %d, map: {rows: [%s, "%s"]},
  actors: [{name: ann, archetype: A, at: [2, %v], vars: {To: [18, %[4]v]}}, {name: bob, archetype: A, at: [18, %[4]v], vars: {To: [2, %[4]v]}}]`,
				rate, strings.Join(rows, ", "), strings.Repeat("#", 20), float32(width)/2))
			expect(t, fmt.Sprint("the move in a width of ", width), s.ending("ann", 15), "succeed")
			s.through(s.Tick() + 3*uint32(rate)).shows("fail")
		}
	})
}

func TestBodiesDoNotPushThroughAWall(t *testing.T) {
	for _, build := range []string{"radius: 1.5", "radius: 1.5, clearance: 0"} {
		s := newErrand(t, build, "{Wait: 9}", twoRooms+`, actors: [{name: ann, archetype: A, at: [7.9, 1.5]}, {name: bob, archetype: Body, at: [9.3, 1.5]}]`)
		s.through(20).isAt("ann", 7.9, 1.5)
		s.isAt("bob", 9.3, 1.5)
	}
	s := newErrand(t, "radius: 1.5, clearance: 0", "{MoveTo: {target: [7.9, 0.5]}}",
		twoRooms+`, actors: [{name: ann, archetype: A, at: [7.9, 3.5]}, {name: bob, archetype: Rock, at: [9.5, 1.5]}]`)
	expect(t, "the walk along the wall", s.ending("ann", 1.2), "succeed")
}
