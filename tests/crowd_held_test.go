package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
)

// splitMap is a map with a wall down its middle column, but for some rows.
func splitMap(half, height int, doors ...int) string {
	side := strings.Repeat(".", half)
	rows := slices.Repeat([]string{`"` + side + "#" + side + `"`}, height)
	for _, y := range doors {
		rows[y] = strings.ReplaceAll(rows[y], "#", ".")
	}
	return "map: {rows: [" + strings.Join(rows, ", ") + "]}"
}

// rocks is a line of solids that touch, down x.
func rocks(x float32, from, to int) (actors string) {
	for y := from; y < to; y++ {
		actors += fmt.Sprintf(", {archetype: Rock, at: [%v, %d.5]}", x, y)
	}
	return actors
}

// endings runs until a number of tasks have ended, and counts those that succeeded. It calls arrived for each.
func (s *scenario) endings(count int, seconds float32, arrived func(throng.Actor)) (succeeded int) {
	for ended := 0; ended < count && float32(s.Tick()) < seconds*s.TickRate(); {
		s.Step()
		for e := range s.Events() {
			if e.Kind == throng.Succeeded {
				succeeded++
				arrived(e.Actor)
			}
			if e.Kind == throng.Failed {
				s.t.Logf("on tick %d, one has failed at %v", s.Tick(), s.Position(e.Actor))
			}
			if e.Kind == throng.Succeeded || e.Kind == throng.Failed {
				ended++
			}
		}
	}
	return succeeded
}

func TestNobodyArrivesOutsideAToleranceThatHasRoom(t *testing.T) {
	atEveryRate(t, func(t *testing.T, rate int) {
		for _, c := range []struct {
			build, task string
			within      float64
		}{
			{"radius: 0.4", "{MoveTo: {target: [28.5, 10.5], tolerance: 5}}", 5},
			{"radius: 0.4", "{MoveTo: {target: vars.Foe, tolerance: 4}}", 4.7},
			{"radius: 0.4", "{Patrol: {points: [[14, 10], [28.5, 10.5]], tolerance: 4}}", 4},
			{"radius: 0.4, solid: true", "{MoveTo: {target: vars.Foe, tolerance: 6}}", 6.7},
		} {
			s := newErrand(t, c.build, c.task, fmt.Sprintf(`tickRate: %d, map: {width: 40, height: 21},
  actors: [{name: foe, archetype: Body, at: [28.5, 10.5]}, {archetype: A, count: 36, area: [2, 8, 10, 13], vars: {Foe: foe}}]`, rate))
			expect(t, "the arrivals of "+c.task, s.endings(36, 30, func(a throng.Actor) {
				// It may be pushed on the tick of its arrival.
				if gap := gapBetween(s.Position(a), s.where("foe")); gap > c.within+0.5 {
					t.Errorf("%s has ended %.1f away", c.task, gap)
				}
			}), 36)
		}
	})
}

func TestCrushWithinASmallToleranceSettles(t *testing.T) {
	atEveryRate(t, func(t *testing.T, rate int) {
		for _, task := range []string{"{MoveTo: {target: [20, 20], tolerance: 0.5}}", "{MoveTo: {target: [20, 20], tolerance: 1.5}}", "{MoveTo: {target: vars.Foe}}"} {
			s := newErrand(t, "radius: 0.4", task, fmt.Sprintf(`tickRate: %d, map: {width: 40, height: 40},
  actors: [{name: foe, archetype: Body, at: [20, 20]}, {archetype: A, count: 60, area: [2, 12, 12, 28], vars: {Foe: foe}}]`, rate))
			expect(t, "the arrivals of "+task, s.endings(60, 30, func(throng.Actor) {}), 60)
			s.through(s.Tick() + 5*uint32(rate))
			for a := range s.Actors() {
				if at := s.Position(a); gapBetween(at, s.where("foe")) > 7 || s.ActualVelocity(a) != (throng.Point{}) {
					t.Errorf("after %s one is at %v, and moves by %v", task, at, s.ActualVelocity(a))
				}
			}
		}
	})
}

func TestWalkerFindsAWayRoundSolids(t *testing.T) {
	const ann, sentry = "actors: [{name: ann, archetype: A, at: [4.5, 2.5]}", ", {archetype: Rock, at: [10.5, 2.5]}"
	atEveryRate(t, func(t *testing.T, rate int) {
		for name, c := range map[string]struct{ scene, want string }{
			"a far door":           {splitMap(10, 50, 2, 48) + ", " + ann + sentry, "succeed"},
			"a third door":         {splitMap(10, 20, 2, 6, 15) + ", " + ann + sentry + rocks(10.5, 6, 7), "succeed"},
			"no other door":        {splitMap(10, 20, 2) + ", " + ann + sentry, "fail"},
			"a line":               {"map: {width: 21, height: 30}, " + ann + rocks(10, 0, 25), "succeed"},
			"a line with a gap":    {"map: {width: 21, height: 30}, " + ann + rocks(10, 0, 20) + ", {archetype: Rock, at: [10, 21.3]}" + rocks(10, 22, 30), "succeed"},
			"a line right across":  {"map: {width: 21, height: 30}, " + ann + rocks(10, 0, 30), "fail"},
			"two lines, staggered": {"map: {width: 21, height: 14}, " + ann + rocks(8, 0, 11) + rocks(11, 3, 14) + rocks(14, 0, 11), "succeed"},
		} {
			for _, task := range []string{"{MoveTo: {target: [17.5, 2.5]}}", "{Patrol: {points: [[17.5, 2.5]], stuckAfter: 0.5}}"} {
				s := newErrand(t, "radius: 0.3", task, fmt.Sprintf("tickRate: %d, %s]", rate, c.scene))
				expect(t, name+", by "+task, s.ending("ann", 45), c.want)
			}
		}
	})
}

func TestWayRoundSolidsForEveryKindOfWalker(t *testing.T) {
	const line = "map: {width: 21, height: 30}, actors: [{name: ann, archetype: A, at: [4.5, 2.5]}"
	for build, task := range map[string]string{
		"radius: 1.2":               "{MoveTo: {target: [17.5, 2.5]}}",
		"radius: 0.3, clearance: 0": "{MoveTo: {target: [17.5, 2.5], stuckAfter: 0}}",
		"radius: 0.3, solid: true":  "{MoveTo: {target: [17.5, 2.5], speed: 40}}",
		"radius: 0.4":               "{MoveTo: {target: [17.5, 2.5], via: rim, tolerance: 3}}",
	} {
		for _, every := range []int{1, 4} {
			s := newErrand(t, build, task, line+rocks(10, 0, 25)+"]")
			if every > 1 {
				succeed(t, s.SetDetail([]throng.Point{{}}, []throng.DetailBand{{Beyond: 0.1, Every: 4}}))
			}
			expect(t, fmt.Sprint(build, " on one tick in ", every), s.ending("ann", 45), "succeed")
		}
	}
}

func TestGroupTakesTheOtherDoor(t *testing.T) {
	for _, scene := range []string{splitMap(12, 30, 5, 25), splitMap(150, 200, 5, 150)} {
		x := float32(strings.Index(scene, "#") - len(`map: {rows: ["`))
		s := newErrand(t, "radius: 0.3", fmt.Sprintf("{MoveTo: {target: [%v, 5.5], tolerance: 4}}", x+8), fmt.Sprintf(`%s,
  actors: [{archetype: Rock, at: [%v, 5.5]}, {archetype: A, count: 40, area: [%v, 1, %v, 10]}]`, scene, x+0.5, x-10, x-2))
		expect(t, "the arrivals", s.endings(40, 160, func(throng.Actor) {}), 40)
	}
}

func TestWalkerTurnsBackOnceASolidHasLeft(t *testing.T) {
	s := newErrand(t, "radius: 0.3", "{MoveTo: {target: [17.5, 2.5]}}",
		"map: {width: 21, height: 60}, actors: [{name: ann, archetype: A, at: [4.5, 2.5]}"+rocks(10, 0, 55)+"]")
	s.through(60)
	for a := range s.Actors() {
		if at := s.Position(a); at.X == 10 && at.Y < 30 {
			s.Despawn(a)
		}
	}
	expect(t, "the move", s.ending("ann", 8), "succeed")
}

func TestWalkerGoesRoundAPlayerOrElseSqueezesPast(t *testing.T) {
	for _, doors := range [][]int{{2, 8}, {2}} {
		s := newErrand(t, "radius: 0.3", "{MoveTo: {target: [17.5, 2.5]}}",
			splitMap(10, 12, doors...)+", actors: [{name: ann, archetype: A, at: [4.5, 2.5]}, {name: player, at: [10.5, 2.5]}]")
		s.SetRadius(s.Named("player"), 0.5)
		nearest := 99.0
		expect(t, "the move", s.ending("ann", 20, func() { nearest = min(nearest, gapBetween(s.where("ann"), s.where("player"))) }), "succeed")
		if len(doors) > 1 && nearest < 0.7 {
			t.Errorf("with another door, it came within %.2f of the player", nearest)
		}
	}
}

func TestNoStepPassesThroughASolid(t *testing.T) {
	for _, speed := range []int{20, 70, 150, 1000} {
		for _, detail := range []bool{false, true} {
			s := newErrand(t, "radius: 0.3", fmt.Sprintf("{MoveTo: {target: [99.5, 0.5], speed: %d}}", speed),
				"map: {width: 100, height: 1}, actors: [{name: ann, archetype: A, at: [0.5, 0.5]}, {archetype: Rock, at: [50.5, 0.5]}]")
			if detail {
				succeed(t, s.SetDetail([]throng.Point{{}}, []throng.DetailBand{{Beyond: 0.1, Every: 8}}))
			}
			expect(t, "the move", s.ending("ann", 30, func() {
				if at := s.where("ann"); at.X > 50.5 || gapBetween(at, throng.Point{X: 50.5, Y: 0.5}) < 0.79 {
					t.Fatalf("at speed %d it is at %v", speed, at)
				}
			}), "fail")
		}
	}
}

func TestWayRoundSolidsIsTheSameAfterARestore(t *testing.T) {
	scene := splitMap(12, 30, 5, 25) + ", actors: [{archetype: Rock, at: [12.5, 5.5]}, {archetype: A, count: 30, area: [2, 1, 10, 10]}]"
	s := newErrand(t, "radius: 0.3", "{MoveTo: {target: [20, 5.5], tolerance: 2}}", scene)
	twin := newErrand(t, "radius: 0.3", "{MoveTo: {target: [20, 5.5], tolerance: 2}}", scene)
	for tick := uint32(15); tick < 300; tick += 40 {
		succeed(t, twin.Restore(snapshotOf(t, s.through(tick).Engine)))
		expect(t, "the hash", twin.through(tick+39).Hash(), s.through(tick+39).Hash())
	}
}

func TestOneWhoFleesFindsAWayRoundSolids(t *testing.T) {
	const task = "{MoveAway: {from: [0.5, 5.5], distance: 20}}"
	const ann, sentry = "actors: [{name: ann, archetype: A, at: [6.5, 5.5]}", ", {archetype: Rock, at: [12.5, 5.5]}"
	atEveryRate(t, func(t *testing.T, rate int) {
		for name, c := range map[string]struct{ scene, want string }{
			"another door":        {splitMap(12, 16, 5, 13) + ", " + ann + sentry, "succeed"},
			"no other door":       {splitMap(12, 16, 5) + ", " + ann + sentry, "fail"},
			"a line":              {"map: {width: 25, height: 16}, " + ann + rocks(12, 0, 13), "succeed"},
			"a line right across": {"map: {width: 25, height: 16}, " + ann + rocks(12, 0, 16), "fail"},
		} {
			s := newErrand(t, "radius: 0.3", task, fmt.Sprintf("tickRate: %d, %s]", rate, c.scene))
			expect(t, name, s.ending("ann", 30), c.want)
		}
	})
	scene := splitMap(12, 16, 5, 13) + ", " + ann + sentry + ", {archetype: A, count: 11, area: [4, 2, 10, 9]}]"
	expect(t, "the escapes", newErrand(t, "radius: 0.3", task, scene).endings(12, 60, func(throng.Actor) {}), 12)
	s, twin := newErrand(t, "radius: 0.3", task, scene), newErrand(t, "radius: 0.3", task, scene)
	for tick := uint32(5); tick < 150; tick += 7 {
		succeed(t, twin.Restore(snapshotOf(t, s.through(tick).Engine)))
		expect(t, "the hash", twin.through(tick+6).Hash(), s.through(tick+6).Hash())
	}
}

func TestWalkerGoesRoundASolidThatCoversPartOfItsTolerance(t *testing.T) {
	atEveryRate(t, func(t *testing.T, rate int) {
		s := newErrand(t, "radius: 0.3", "{MoveTo: {target: [11.2, 2.5], tolerance: 0.3}}", fmt.Sprintf("tickRate: %d, %s, %s", rate, splitMap(10, 12, 2, 9),
			"actors: [{name: ann, archetype: A, at: [4.5, 2.5]}, {archetype: Rock, at: [10.5, 2.5]}]"))
		expect(t, "the move", s.ending("ann", 20), "succeed")
		if at := s.where("ann"); gapBetween(at, throng.Point{X: 11.2, Y: 2.5}) > 0.3 {
			t.Errorf("it is at %v", at)
		}
	})
}
