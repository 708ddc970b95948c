package tests

import (
	"fmt"
	"testing"

	"github.com/throng/throng"
)

// dash has an agent at [10.5, 10.5] run a task once, on an open map of 20 by 20 tiles with a foe at [12.5, 10.5].
func dash(t *testing.T, fields, task string) *scenario {
	return newScenario(t, `
ai_archetype: [{name: Foe, tags: [Foe]}, {name: A, speed: 5, behaviors: [B], `+fields+`}]
ai_behavior: [{name: B, cooldown: 999, task: `+task+`}]
scene:
  map: {width: 20, height: 20}
  actors: [{name: foe, archetype: Foe, at: [12.5, 10.5]}, {name: a, archetype: A, at: [10.5, 10.5], vars: {Foe: foe, Far: [30, 10.5]}}]`)
}

func TestSelfInAMovesTargetIsWhereItStoodOnEntry(t *testing.T) {
	for _, c := range []struct {
		task string
		x, y float32
	}{
		{`{MoveTo: "ahead(self, 3, 0)"}`, 13.5, 10.5},
		{`{MoveTo: "ahead(self, 0, 3)"}`, 10.5, 13.5},
		{`{MoveTo: "self + [0, -2]"}`, 10.5, 8.5},
		{`{MoveTo: "[x(self) - 1, y(self) + distance(self, vars.Foe)]"}`, 9.5, 12.5},
		{`{MoveTo: "toward(self, vars.Foe, -4)"}`, 6.5, 10.5},
		{`{Loop: {count: 2, task: {MoveTo: "ahead(self, 0, 3)"}}}`, 7.5, 13.5},
		{`{Patrol: {points: ["self + [3, 0]", "self + [3, 3]", self]}}`, 10.5, 10.5},
		{`{MoveAway: {from: "ahead(self, 1, 0)", distance: 4}}`, 7.5, 10.5},
		{`{MoveAway: {from: self, distance: 4}}`, 14.5, 10.5},
	} {
		s := dash(t, "", c.task).through(40)
		if at := s.where("a"); s.count("succeed") != 1 || gapBetween(at, throng.Point{X: c.x, Y: c.y}) > 0.011 {
			t.Errorf("%s ends at %v after %q", c.task, at, s.lines)
		}
	}
}

func TestAHeldFaceTurnsOnceFromItsFacingOnEntry(t *testing.T) {
	s := dash(t, "", `{Face: {target: "ahead(self, 0, 1)", hold: true}}`)
	for tick := range uint32(4) {
		hostEqual(t, "its facing", s.through(tick).Facing(s.Named("a")), 90)
	}
}

func TestATargetMadeFromSelfStillFollowsAnother(t *testing.T) {
	s := dash(t, "", `{MoveTo: "toward(vars.Foe, self, 8)"}`).through(2)
	s.put("foe", 10.5, 14.5)
	s.through(40).isAt("a", 10.5, 6.5)
}

func TestAQueryInAMovesTargetLooksFromWhereTheMoverIs(t *testing.T) {
	s := dash(t, "", `{MoveTo: {target: {RuntimeQuery: {SphereScan: {radius: 3, requiredTags: [Foe]}}}}}`)
	for tick := range uint32(12) {
		s.through(tick).put("foe", 13+0.5*float32(tick), 10.5)
	}
	s.through(30).isAt("a", 18.5, 10.5)
}

func TestAComputedPlaceIsBroughtOntoTheMap(t *testing.T) {
	for _, fields := range []string{"", "clearance: 0.9", "radius: 0.4", "flies: true"} {
		for task, arrives := range map[string]bool{
			`{MoveTo: "self + [30, 0]"}`:             true,
			`{Patrol: {points: ["self + [30, 0]"]}}`: true,
			`{WithLocalVar: {bindings: [{varKey: To, value: "self + [30, 0]"}], body: {MoveTo: vars.To}}}`: true,
			`[{SetVar: {varKey: To, value: "ahead(self, 30, 0)"}}, {MoveTo: vars.To}]`:                     true,
			`{MoveTo: [30, 10.5]}`: false,
			`{MoveTo: vars.Far}`:   false,
		} {
			s := dash(t, fields, task).through(40)
			if at := s.where("a"); (s.count("succeed") == 1) != arrives || (at.X > 19) != arrives {
				t.Errorf("%s with %q ends at %v after %q", task, fields, at, s.lines)
			}
		}
	}
}

func TestAPatrolHasNothingLeftAfterItsLastPointFails(t *testing.T) {
	const off = 99
	route := func(xs ...float32) (points []throng.Point) {
		for _, x := range xs {
			points = append(points, throng.Point{X: x, Y: 1})
		}
		return points
	}
	for name, c := range map[string]struct {
		first []throng.Point
		then  func(s *scenario, id throng.VarID)
		end   float32
	}{
		"left alone":   {route(2, 3, off), func(*scenario, throng.VarID) {}, 3},
		"of one point": {route(off), func(*scenario, throng.VarID) {}, 1},
		"added to":     {route(2, 3, off), func(s *scenario, id throng.VarID) { s.AppendRoute(s.Named("a"), id, route(5)) }, 5},
		"replaced":     {route(2, 3, off), func(s *scenario, id throng.VarID) { s.SetRoute(s.Named("a"), id, route(6)) }, 6},
		"never given":  {nil, func(s *scenario, id throng.VarID) { s.SetRoute(s.Named("a"), id, route(7)) }, 7},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScenario(t, `
ai_archetype: [{name: A, speed: 10, behaviors: [B], vars: [{name: Orders, type: Route}]}]
ai_behavior: [{name: B, failureCooldown: 1, task: [{Patrol: {points: [vars.Orders]}}, {PlayCue: Done}, {Wait: 99}]}]
scene: {map: {width: 20, height: 4}, actors: [{name: a, archetype: A, at: [1, 1]}]}`)
			s.SetRoute(s.Named("a"), s.variable("Orders"), c.first)
			c.then(s.through(6), s.variable("Orders"))
			s.through(40).isAt("a", c.end, 1)
			hostEqual(t, "failures and successes", fmt.Sprint(s.count("fail"), s.count("cue")), "1 1")
		})
	}
}

func TestAnEndlessPatrolGoesRoundAgainAfterItsLastPointFails(t *testing.T) {
	s := dash(t, "", `{Loop: {count: -1, task: {Succeeder: {Patrol: {points: [[8.5, 10.5], [10.5, 10.5], [99, 99]]}}}}}`).through(20)
	least := float32(20)
	for tick := range uint32(12) {
		least = min(least, s.through(21+tick).where("a").X)
	}
	hostEqual(t, "the farthest that it goes", least, 8.5)
}

func TestAComputedPlaceIsBroughtInsideTheWallRoundTheMap(t *testing.T) {
	for build, want := range map[string]float32{"radius: 0": 2.06, "radius: 0.5": 2.47, "flies: true": 0} {
		s := newErrand(t, build, `{MoveTo: {target: "ahead(self, -30, 0)"}}`, "map: "+drawn(20, 12, func(x, y int) bool { return x < 2 || y == 0 || y == 11 })+
			", actors: [{name: ann, archetype: A, at: [8.5, 5.5]}]")
		expect(t, build, s.ending("ann", 10), "succeed")
		s.isAt("ann", want, 5.5)
	}
}
