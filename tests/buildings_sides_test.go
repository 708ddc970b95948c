package tests

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/space/nav"
	"github.com/throng/throng/internal/space/plot"
	"github.com/throng/throng/internal/space/tiles"
)

// drawn is the rows of a map whose walls a function gives, as a scene writes them.
func drawn(width, height int, wall func(x, y int) bool) string {
	rows := make([]string, height)
	for y := range rows {
		row := []byte(strings.Repeat(".", width))
		for x := range row {
			if wall(x, y) {
				row[x] = '#'
			}
		}
		rows[y] = string(row)
	}
	return `{rows: ["` + strings.Join(rows, `", "`) + `"]}`
}

// fencedMill has a mill in a long fence, and two porters some tiles north of it. The mill's north side is nearest in a
// straight line just east of the fence, which is 400 tiles by walking. West of the fence it is a short walk.
func fencedMill(t *testing.T, fields, task string, north int) *scenario {
	mill := north + 6
	walls := drawn(200, mill+3, func(x, y int) bool {
		return y == mill-4 && x >= 3 && x < 198 || x == 3 && y >= mill-4 && y <= mill+2 || y == mill+2 && x < 3
	})
	return newScenario(t, fmt.Sprintf(`
ai_archetype: [{name: Mill, footprint: [3, 3]}, {name: Porter, speed: 5, behaviors: [B], %s}]
ai_behavior: [{name: B, cooldown: 999, task: %s}]
scene:
  map: %s
  actors:
    - {name: mill, archetype: Mill, at: [3.5, %d.5]}
    - {name: porter, archetype: Porter, at: [5.5, 1.5], vars: {Mill: mill}}
    - {archetype: Porter, at: [7.5, 0.5], vars: {Mill: mill}}`, fields, task, walls, mill))
}

func (s *scenario) count(kind string) (n int) {
	for _, line := range s.lines {
		if strings.Split(line, " ")[2] == kind {
			n++
		}
	}
	return n
}

func TestTheNearestSideIsTheNearestByWalking(t *testing.T) {
	for _, north := range []int{1, 90} {
		for _, fields := range []string{"", "clearance: 0.4", "radius: 0.3"} {
			for _, task := range []string{"{MoveTo: vars.Mill}", "{Patrol: {points: [vars.Mill], tolerance: 0.1}}"} {
				s := fencedMill(t, fields, task, north).through(uint32(60 + 2*north))
				if at := s.where("porter"); s.count("succeed") != 2 && task[1] == 'M' || at.X > 3.01 || at.Y < float32(north+4) {
					t.Errorf("%s with %q from %d tiles north: the porter is at %v after %q", task, fields, north, at, s.lines)
				}
			}
		}
	}
}

func TestPathDistanceGoesToTheNearestSideByWalking(t *testing.T) {
	const task = `[{SetVar: {varKey: There, value: "pathDistance(self, vars.Mill)"}}, {SetVar: {varKey: Back, value: "pathDistance(vars.Mill, self)"}}]`
	for _, fields := range []string{"", "clearance: 0.4", "footprint: [1, 1]"} {
		for _, north := range []int{1, 90} {
			s := fencedMill(t, fields, task, north).through(0)
			for _, key := range []string{"There", "Back"} {
				if got, _ := s.Var(s.Named("porter"), s.variable(key)).Number(); got < float32(north+3) || got > float32(north+8) {
					t.Errorf("with %q from %d tiles north, %s is %v", fields, north, key, got)
				}
			}
		}
	}
}

func TestAWalkerTurnsToTheSideThatADoorOpens(t *testing.T) {
	s := fencedMill(t, "", "{MoveTo: vars.Mill}", 1)
	for x := range 3 {
		s.SetTile(x, 3, grid.Wall)
	}
	s.through(10)
	s.SetTile(1, 3, 1)
	if at := s.through(80).where("porter"); s.count("succeed") != 2 || at.X > 3 {
		t.Errorf("the porter is at %v after %q", at, s.lines)
	}
}

func TestNoSideOfABuildingIsNearerByWalking(t *testing.T) {
	for seed := range seedsOf(200) {
		random := rand.New(rand.NewPCG(seed, 9))
		ground := nav.NewGround(hostMust(grid.Random(32, 32, 0.25, seed)))
		p := plot.Around((*tiles.Map)(ground.Grid), grid.Point{X: 16, Y: 16}, 1+random.IntN(8), 1+random.IntN(8))
		for x, y := range p.Tiles() {
			ground.Set(x, y, grid.Wall)
		}
		terrain, scratch := ground.Terrain([]float32{0, 0.3}[seed%2]), new(nav.Scratch)
		from := grid.Point{X: float32(random.IntN(32)) + 0.5, Y: float32(random.IntN(32)) + 0.5}
		if !terrain.Fits(from) {
			continue
		}
		got, found := p.Walk(nav.Travel{Terrain: terrain, Scratch: scratch}, from)
		for x, y := range p.Tiles() {
			for _, side := range [][2]float32{{1.5, 0.5}, {-0.5, 0.5}, {0.5, 1.5}, {0.5, -0.5}} {
				beside := grid.Point{X: float32(x) + side[0], Y: float32(y) + side[1]}
				// The search counts in steps between tiles, which are up to 8% longer than a smoothed path.
				if length, ok := terrain.Distance(scratch, from, beside); ok && (!found || got > 1.1*length+1.5) {
					t.Fatalf("seed %d: the walk from %v is %v, but to %v it is %v", seed, from, got, beside, length)
				}
			}
		}
	}
}

// builtOver has a store put on a worker, nearer to the nook that it closes off than to the open side.
func builtOver(t *testing.T, fields, task string) *scenario {
	return newScenario(t, `
ai_archetype: [{name: Store, footprint: [7, 3]}, {name: Hall, footprint: [2, 2]}, {name: Worker, speed: 3, behaviors: [B], `+fields+`}]
ai_behavior: [{name: B, cooldown: 999, preConditions: [time > 0.5], task: `+task+`}]
nav_graph: [{name: roads, nodes: [{name: A, at: [12.5, 2.5], links: [B]}, {name: B, at: [16.5, 2.5]}]}]
scene:
  map: `+drawn(24, 5, func(x, y int) bool { return x == 0 || x < 10 && y%4 == 0 })+`
  actors: [{name: hall, archetype: Hall, at: [20, 2]}, {name: worker, archetype: Worker, at: [3.4, 2.5], vars: {Hall: hall}}]
  script: [{tick: 2, actor: worker, effect: {Spawn: {archetype: Store, at: [6.5, 2.5]}}}]`)
}

func TestOneWhoIsBuiltOverLeavesByTheOpenSide(t *testing.T) {
	for _, fields := range []string{"", "clearance: 0.4", "clearance: 0.9", "radius: 0.3"} {
		for _, task := range []string{
			"{MoveTo: [15.5, 2.5]}", "{MoveTo: vars.Hall}", "{MoveTo: {target: [15.5, 2.5], via: roads}}", "{Patrol: {points: [[15.5, 2.5], vars.Hall]}}",
			"{MoveTo: {target: {BestPlace: {radius: 9}}}}", "{Wander: {radius: 2}}", "{MoveAway: {from: [4.5, 2.5], distance: 8}}",
		} {
			s := builtOver(t, fields, task).through(120)
			if at := s.where("worker"); s.count("succeed") != 1 || at.X < 10 {
				t.Errorf("%s with %q: the worker is at %v after %q", task, fields, at, s.lines)
			}
		}
		s := builtOver(t, fields, "{MoveTo: [2, 2.5]}").through(60)
		s.isAt("worker", 2, 2.5)
	}
}

func TestOneWhoIsInAWallCrossesNoOther(t *testing.T) {
	s := newScenario(t, `
ai_archetype: [{name: Worker, speed: 3, behaviors: [B]}]
ai_behavior: [{name: B, cooldown: 999, task: {MoveTo: [8.5, 1.5]}}]
scene:
  map: {rows: ["..#..#....", "..#..#....", "..#..#...."]}
  actors: [{name: worker, archetype: Worker, at: [0.5, 1.5]}]`)
	s.SetPosition(s.Named("worker"), throng.Point{X: 2.6, Y: 1.5})
	if at := s.through(60).where("worker"); s.count("fail") != 1 || at.X < 3 || at.X > 5 {
		t.Errorf("the worker is at %v after %q", at, s.lines)
	}
}

func TestOneWhoIsBuiltOverArrivesIfAnySideLeadsThere(t *testing.T) {
	arrivals := 0
	for seed := range seedsOf(300) {
		random := rand.New(rand.NewPCG(seed, 5))
		clearance, width, height := []float32{0, 0.3, 0.5, 0.8}[seed%4], 1+random.IntN(7), 1+random.IntN(7)
		g := newHostGame(t, fmt.Sprintf(`
ai_archetype: [{name: Store, footprint: [%d, %d]}, {name: A, clearance: %v, behaviors: [B]}]
ai_behavior: [{name: B, cooldown: 999, task: {MoveTo: {target: [3, 3], speed: 4}}}]`, width, height, clearance),
			throng.Options{Grid: hostMust(grid.Random(24, 24, 0.38-0.33*clearance, seed))})
		store := g.build("Store", 14.5, 14.5)
		building, _ := sim.Of(g.Engine).World.Find(store)
		p := building.Plot()
		man := g.agent(float32(p.Left)+float32(width)*random.Float32(), float32(p.Top)+float32(height)*random.Float32())
		walker, _ := sim.Of(g.Engine).World.Find(man)
		if _, leads := p.Walk(nav.Travel{Terrain: walker.Table.Terrain, Scratch: new(nav.Scratch)}, grid.Point{X: 3, Y: 3}); !leads || !walker.Table.Terrain.Fits(grid.Point{X: 3, Y: 3}) {
			continue
		}
		arrivals++
		if events := g.run(400); !strings.HasSuffix(events, "succeed B") {
			t.Errorf("seed %d: the events are %q, and the walker is at %v", seed, events, g.Position(man))
		}
	}
	if arrivals < int(seedsOf(300))/10 {
		t.Errorf("only %d walkers had a way", arrivals)
	}
}

func TestPathDistanceToABuildingStartsWithTheWayOut(t *testing.T) {
	// The worker is in a store, 15.6 tiles from the hall.
	for _, fields := range []string{"", "clearance: 0.9"} {
		s := builtOver(t, fields, `{SetVar: {varKey: There, value: "pathDistance(self, vars.Hall)"}}`).through(10)
		if got, _ := s.Var(s.Named("worker"), s.variable("There")).Number(); got < 15.5 || got > 15.7 {
			t.Errorf("with %q it is %v", fields, got)
		}
	}
}

func TestOneWhoIsBuiltOverStaysOnHisSideOfAFence(t *testing.T) {
	palisade := func(gate int) (actors string) {
		for y := range gate {
			actors += fmt.Sprintf(", {archetype: Stake, at: [10.5, %d.5]}", y)
		}
		return actors
	}
	// The fence runs down x = 10, as far as its gate. A gate at 20 is none.
	for _, gate := range []int{17, 20} {
		for fence, scene := range map[string][2]string{
			"wall":     {drawn(30, 20, func(x, y int) bool { return x == 10 && y < gate }), ""},
			"palisade": {"{width: 30, height: 20}", palisade(gate)},
		} {
			for _, fields := range []string{"", "radius: 0.3", "radius: 0.9"} {
				for _, task := range []string{"{MoveTo: [20.5, 5.5]}", "{MoveTo: vars.Hall}", "{Wander: {radius: 2}}", "{MoveAway: {from: [7.5, 5.5], distance: 4}}"} {
					s := newScenario(t, `
ai_archetype: [{name: Store, footprint: [5, 5]}, {name: Stake, footprint: [1, 1]}, {name: Worker, speed: 4, behaviors: [B], `+fields+`}]
ai_behavior: [{name: B, cooldown: 999, preConditions: [time > 0.5], task: `+task+`}]
scene:
  map: `+scene[0]+`
  actors: [{name: hall, archetype: Stake, at: [22.5, 5.5]}, {name: worker, archetype: Worker, at: [9.6, 5.4], vars: {Hall: hall}}`+scene[1]+`]
  script: [{tick: 2, actor: worker, effect: {Spawn: {archetype: Store, at: [7.5, 5.5]}}}]`)
					for tick := range uint32(150) {
						if tick == 4 {
							succeed(t, s.Restore(snapshotOf(t, s.Engine)))
						}
						if at := s.through(tick).where("worker"); int(at.X) == 10 && int(at.Y) < gate {
							t.Fatalf("%s with %q: the worker is in the %s, at %v", task, fields, fence, at)
						}
					}
					if shutOut := gate == 20 && strings.HasPrefix(task, "{MoveTo"); (s.count("succeed") == 0) != shutOut {
						t.Errorf("%s with %q, and a %s to row %d: the events are %q", task, fields, fence, gate, s.lines)
					}
				}
			}
		}
	}
}

func TestFarWalkersShareASideOnlyWithThoseOnTheirSideOfAFence(t *testing.T) {
	// The fence runs through the mill, and on through the square in which the walkers stand, to a gate at the top.
	ground := nav.NewGround(hostMust(grid.Random(48, 128, 0, 1)))
	for y := 1; y < 128; y++ {
		ground.Set(21, y, grid.Wall)
	}
	p := plot.Around((*tiles.Map)(ground.Grid), grid.Point{X: 21.5, Y: 120.5}, 3, 3)
	for x, y := range p.Tiles() {
		ground.Set(x, y, grid.Wall)
	}
	terrain, scratch, hubs := ground.Terrain(0.3), new(nav.Scratch), map[grid.Point]bool{}
	for x, y := range (plot.Plot{Left: 16, Top: 32, Right: 32, Bottom: 48}).Tiles() {
		if at := (grid.Point{X: float32(x) + 0.5, Y: float32(y) + 0.5}); x != 21 {
			hubs[terrain.Hub(at)] = true
			if aim := p.Aim(plot.Approach{Terrain: terrain, Scratch: scratch, At: at}); aim.X < 21.5 != (x < 21) {
				t.Errorf("from %v the walk leads to %v", at, aim)
			}
		}
	}
	expect(t, "the places that are searched from", len(hubs), 2)
}
