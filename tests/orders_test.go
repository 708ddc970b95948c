package tests

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/sim"
)

const armyConfig = `
ai_archetype:
  - {name: A, radius: 0.3, clearance: 0.3}
  - {name: Ram, radius: 0.9, clearance: 0.9}
  - {name: Crow, flies: true}
  - {name: Hut, footprint: [2, 2]}
`

var shapes = []throng.Shape{throng.Box, throng.Line, throng.Column, throng.Wedge}

func newArmy(t *testing.T, ground *grid.Grid) hostGame {
	return newHostGame(t, armyConfig, throng.Options{Grid: ground})
}

func crossings(g hostGame, group []throng.Actor, places []throng.Point) (count int) {
	starts := make([]throng.Point, len(group))
	g.Positions(group, starts)
	side := func(a, b, p throng.Point) float64 {
		ax, ay := float64(a.X), float64(a.Y)
		return (float64(b.X)-ax)*(float64(p.Y)-ay) - (float64(b.Y)-ay)*(float64(p.X)-ax)
	}
	parts := func(a, b int) bool {
		start, end := side(starts[a], places[a], starts[b]), side(starts[a], places[a], places[b])
		return min(start, end) < -1e-6 && max(start, end) > 1e-6
	}
	for a := range places {
		for b := range a {
			if parts(a, b) && parts(b, a) {
				count++
			}
		}
	}
	return count
}

func leastGap(places []throng.Point) float64 {
	least := 1e9
	for a := range places {
		for b := range a {
			least = min(least, gapBetween(places[a], places[b]))
		}
	}
	return least
}

func TestShapesOnOpenGround(t *testing.T) {
	for shape, want := range map[throng.Shape]string{
		throng.Box:    "[{29 18} {29 20} {29 22} {31 18} {31 20} {31 22}]",
		throng.Line:   "[{30 15} {30 17} {30 19} {30 21} {30 23} {30 25}]",
		throng.Column: "[{25 20} {27 20} {29 20} {31 20} {33 20} {35 20}]",
		throng.Wedge:  "[{28 18} {28 20} {28 22} {30 19} {30 21} {32 20}]",
	} {
		g := newArmy(t, nil)
		var group []throng.Actor
		for n := range 6 {
			group = append(group, g.agent(float32(5+n%2), float32(19+n%3)))
		}
		order := throng.Formation{Shape: shape, At: hostPoint(30, 20), Spacing: 2}
		places := hostMust(g.Arrange(group, order))
		g.SetPositions(group, places)
		order.Front = hostPoint(7, 0)
		expect(t, "the places of those who stand in them", hostMust(g.Arrange(group, order)), places)
		slices.SortFunc(places, func(a, b throng.Point) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
		hostEqual(t, fmt.Sprint("shape ", shape), fmt.Sprint(places), want)
	}
}

func TestWaysOfAThousandDoNotCross(t *testing.T) {
	g := newArmy(t, hostMust(grid.New(300, 300)))
	group := g.crowd(1000, 60)
	for _, shape := range shapes {
		for _, at := range []throng.Point{{X: 200, Y: 170}, {X: 35, Y: 30}} {
			places := hostMust(g.Arrange(group, throng.Formation{Shape: shape, At: at}))
			if n, gap := crossings(g, group, places), leastGap(places); n > 0 || gap < 0.97 {
				t.Errorf("shape %d at %v has %d crossings, and two places %v apart", shape, at, n, gap)
			}
		}
	}
}

func TestFormationKeepsToItsSideOfAWall(t *testing.T) {
	g := newArmy(t, hostMust(grid.FromFunc(40, 40, func(x, y int) grid.Cost {
		if x == 20 && y < 36 {
			return grid.Wall
		}
		return grid.Open
	})))
	group := g.crowd(60, 10)
	for _, shape := range shapes {
		for _, place := range hostMust(g.Arrange(group, throng.Formation{Shape: shape, At: hostPoint(21.5, 8)})) {
			if place.X < 21.29 {
				t.Errorf("shape %d has a place at %v", shape, place)
			}
		}
	}
}

func TestEveryPlaceCanBeReached(t *testing.T) {
	for seed := range seedsOf(40) {
		random := rand.New(rand.NewPCG(seed, 9))
		g := newArmy(t, hostMust(grid.Random(48, 48, float32(seed%5)*0.08, seed)))
		world := sim.Of(g.Engine)
		var group []throng.Actor
		for len(group) < 30 {
			a := g.build([]string{"A", "A", "Ram", "Crow"}[random.IntN(4)], 48*random.Float32(), 48*random.Float32())
			if r, _ := world.World.Find(a); r.Table.Terrain.Fits(r.Position()) {
				group = append(group, a)
			}
		}
		places := hostMust(g.Arrange(group, throng.Formation{Shape: shapes[seed%4], At: hostPoint(60*random.Float32()-6, 48*random.Float32())}))
		for n, a := range group {
			if r, _ := world.World.Find(a); !r.Table.Terrain.Connected(r.Position(), places[n]) {
				t.Errorf("seed %d: the %s at %v cannot reach %v", seed, g.Archetype(a), r.Position(), places[n])
			}
		}
		if gap := leastGap(places); gap == 0 || seed%5 == 0 && gap < 1.8 {
			t.Errorf("seed %d: two places are %v apart", seed, gap)
		}
	}
}

func TestFormationWhereThereIsNoRoom(t *testing.T) {
	g := newArmy(t, hostMust(grid.FromRows([]string{
		"...#......",
		"...#...##.",
		"####...##.",
	})))
	shut := g.crowd(40, 2)
	walled := g.agent(8.9, 1.5)
	places := hostMust(g.Arrange(append(shut, walled), throng.Formation{At: hostPoint(9.5, 2.5)}))
	for _, place := range places[:len(shut)] {
		if place.X > 2.71 || place.Y > 1.71 {
			t.Errorf("one who is shut in is sent to %v", place)
		}
	}
	if place := places[len(shut)]; gapBetween(place, hostPoint(9.5, 2.5)) > 1.5 {
		t.Errorf("one who walks out of a wall is sent to %v", place)
	}
	hostEqual(t, "the places differ", leastGap(places) > 0.1, true)
}

func TestArrangeRefusesBadOrders(t *testing.T) {
	g := newArmy(t, nil)
	a, hut := g.agent(1, 1), g.build("Hut", 9, 9)
	for want, order := range map[string]throng.Formation{
		"9 is not the Shape": {Shape: 9}, "cannot be at {NaN 0}": {At: hostPoint(hostNaN, 0)}, "the front {+Inf 0}": {Front: hostPoint(hostInf, 0)},
		"Spacing is -1": {Spacing: -1}, "Spacing is NaN": {Spacing: hostNaN}, "Spacing is 17": {Spacing: 17},
	} {
		_, err := g.Arrange([]throng.Actor{a}, order)
		hostFault(t, err, want)
	}
	for want, group := range map[string][]throng.Actor{"member 1 of the group, #1, is in it twice": {a, a}, "#2, cannot move": {a, hut}} {
		_, err := g.Arrange(group, throng.Formation{})
		hostFault(t, err, want)
	}
	_, err := g.Arrange([]throng.Actor{a, 99}, throng.Formation{})
	hostEqual(t, "a stale actor is ErrNoActor", errors.Is(err, throng.ErrNoActor), true)
	hostEqual(t, "the places of nobody", len(hostMust(g.Arrange(nil, throng.Formation{}))), 0)
}

func TestAppendRouteQueuesOrders(t *testing.T) {
	for _, key := range []string{"Orders", "team.Orders"} {
		g := newHostGame(t, `
ai_team: [{name: red, vars: [{name: Orders, type: Route}]}]
ai_archetype: [{name: A, behaviors: [B], vars: [{name: Orders, type: Route}, {name: Count, type: Number}]}]
ai_behavior: [{name: B, cooldown: 1000, task: {Patrol: {points: [vars.`+key+`], speed: 10}}}]`, throng.Options{})
		a, orders := hostMust(g.Spawn(throng.Spawn{Archetype: "A", Team: "red", At: hostPoint(1, 1)})), hostMust(g.VarID("Orders"))
		queue := func(points ...throng.Point) bool {
			if key == "Orders" {
				return g.AppendRoute(a, orders, points)
			}
			return g.AppendTeamRoute("red", orders, points)
		}
		recording, unset := g.Record(1<<20), g.Hash()
		hostEqual(t, "whether no points are taken", queue(), true)
		hostEqual(t, "the hash after no points", g.Hash(), unset)
		queue(hostPoint(5, 1), hostPoint(15, 1))
		g.run(8)
		queue(hostPoint(15, 5))
		g.Perceive()
		queue(hostPoint(20, 5))
		g.Think()
		g.Act()
		g.Commit()
		refused := []bool{queue(hostPoint(hostNaN, 0)), g.AppendRoute(a, hostMust(g.VarID("Count")), nil), g.AppendRoute(99, orders, nil)}
		expect(t, "bad appends", refused, []bool{false, false, false})
		for range 20 {
			before := g.Position(a)
			g.Step()
			hostEqual(t, "whether it turns back", g.Position(a).X < before.X, false)
		}
		hostEqual(t, "the end of the walk", g.Position(a), hostPoint(20, 5))
		hostEqual(t, "the replay's hash", seek(t, recording, g.Tick()).Hash(), g.Hash())
	}
}

func TestGroupWalksIntoItsFormation(t *testing.T) {
	for _, shape := range shapes {
		s := newScenario(t, `
ai_archetype: [{name: A, radius: 0.3, clearance: 0.3, behaviors: [B], vars: [{name: Orders, type: Route}]}]
ai_behavior: [{name: B, preConditions: [exists(vars.Orders)], task: [{Patrol: {points: [vars.Orders], speed: 3, tolerance: 0.1}}, {ClearVar: Orders}]}]
scene: {tickRate: 30, map: {width: 100, height: 70, walls: 0.01}, actors: [{archetype: A, count: 50, area: [2, 25, 16, 45]}]}`)
		group := slices.Sorted(s.Actors())
		places := hostMust(s.Arrange(group, throng.Formation{Shape: shape, At: hostPoint(60, 35)}))
		for n, a := range group {
			s.SetRoute(a, s.variable("Orders"), places[n:n+1])
		}
		arrived := 0
		for range 1500 {
			s.Step()
			for event := range s.Events() {
				if event.Kind != throng.Succeeded {
					continue
				}
				arrived++
				// To touch one who has been pushed over the place is to arrive too, which is within four radii.
				if off := gapBetween(s.Position(event.Actor), places[slices.Index(group, event.Actor)]); off > 4*0.3+0.05 {
					t.Errorf("in shape %d one arrives %v from its place", shape, off)
				}
			}
		}
		hostEqual(t, fmt.Sprint("the arrivals in shape ", shape), arrived, len(group))
	}
}

func TestLatecomersLeaveAFormationInShape(t *testing.T) {
	for _, rate := range []uint32{10, 30} {
		for _, shape := range []throng.Shape{throng.Box, throng.Wedge} {
			s := newScenario(t, fmt.Sprintf(`
ai_archetype: [{name: A, radius: 0.3, clearance: 0.3, behaviors: [B], vars: [{name: Orders, type: Route}]}]
ai_behavior: [{name: B, preConditions: [exists(vars.Orders)], task: [{Patrol: {points: [vars.Orders], speed: 3, tolerance: 0.1}}, {ClearVar: Orders}]}]
scene: {tickRate: %d, map: {width: 100, height: 70}, actors: [{archetype: A, count: 72, area: [20, 25, 34, 45]}]}`, rate))
			group := slices.Sorted(s.Actors())
			places := hostMust(s.Arrange(group, throng.Formation{Shape: shape, At: hostPoint(60, 35)}))
			for n, a := range group {
				s.SetRoute(a, s.variable("Orders"), places[n:n+1])
			}
			s.through(30 * rate).shows("fail")
			displaced := 0
			for n, a := range group {
				if gapBetween(s.Position(a), places[n]) > 0.3 {
					displaced++
				}
			}
			if displaced > 0 {
				t.Errorf("at %d Hz, %d of shape %d end over a radius from their places", rate, displaced, shape)
			}
		}
	}
}
