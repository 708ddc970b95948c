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
	"github.com/throng/throng/internal/engine/sense"
	"github.com/throng/throng/internal/engine/sim"
)

// visit has a man with some fields run a task once, on a map with a hall on tiles 5 to 7 by 1 to 3.
func visit(t *testing.T, fields, task string, rows ...string) *scenario {
	return newScenario(t, `
ai_archetype: [{name: Hall, footprint: [3, 3]}, {name: Man, behaviors: [B], `+fields+`}]
ai_behavior: [{name: B, cooldown: 999, task: `+task+`}]
scene:
  map: {rows: ["`+strings.Join(rows, `", "`)+`"]}
  actors: [{name: hall, archetype: Hall, at: [6.5, 2.5]}, {name: man, archetype: Man, at: [1.5, 2.5], vars: {Hall: hall}}]`)
}

var (
	openYard = slices.Repeat([]string{"............"}, 8)
	// The hall's west side is behind a wall with a crack in it, and a wide way leads round by the south.
	crackedYard = []string{"...#........", "...#........", "............", "...#........", "...#........", "...#........", "............", "............"}
	// Only its east side can be reached.
	walledYard = []string{"....#####...", "....#.......", "....#.......", "....#.......", "....#####...", "............", "............", "............"}
	// None can.
	moatedYard = []string{"...#........", "...#........", "...#........", "...#........", "...#........", "...#........", "...#........", "...#........"}
)

func TestWalkingToABuilding(t *testing.T) {
	move := func(fields string) string { return "{MoveTo: {target: vars.Hall, speed: 5, " + fields + "}}" }
	for name, c := range map[string]struct {
		fields, task string
		rows         []string
		end          string
		// The man ends within this box.
		left, top, right, bottom float32
	}{
		"to the near side":       {"", move(""), openYard, "succeed", 4.99, 2.5, 5, 2.5},
		"within a tolerance":     {"", move("tolerance: 2"), openYard, "succeed", 3, 2.5, 3, 2.5},
		"with a clearance":       {"clearance: 0.9", move(""), crackedYard, "succeed", 5, 4.89, 8, 4.97},
		"with a radius":          {"radius: 0.45", move(""), openYard, "succeed", 4.45, 2.5, 4.6, 2.5},
		"to the side that opens": {"", move(""), walledYard, "succeed", 8, 1, 8.01, 4},
		"into sight":             {"", move("tolerance: 4"), walledYard, "succeed", 8, 1, 12, 5},
		"on the wing":            {"flies: true", move(""), moatedYard, "succeed", 4.99, 2.5, 5, 2.5},
		"into range":             {"", move("tolerance: 2.6, requireLineOfSight: false"), moatedYard, "succeed", 2.4, 2.5, 2.6, 2.5},
		"with no way":            {"", move("tolerance: 1"), moatedYard, "fail", 1.5, 2.5, 1.5, 2.5},
		"on patrol":              {"", "{Patrol: {points: [[1.5, 1.5], vars.Hall], speed: 5}}", walledYard, "succeed", 8, 1, 8.02, 4},
		"away from its edge":     {"", "{MoveAway: {from: vars.Hall, speed: 5, distance: 4.5}}", openYard, "succeed", 0.5, 2.5, 0.5, 2.5},
	} {
		s := visit(t, c.fields, c.task, c.rows...).through(80)
		at, last := s.where("man"), s.lines[len(s.lines)-1]
		if !strings.Contains(last, c.end) || at.X < c.left || at.X > c.right || at.Y < c.top || at.Y > c.bottom {
			t.Errorf("%s: %q at %v", name, last, at)
		}
	}
}

func TestBodiesSurroundABuilding(t *testing.T) {
	// Some 22 of them fit round the hall.
	for count, atTheWall := range map[int]int{2: 2, 14: 14, 60: 16} {
		var hashes []uint64
		for _, workers := range []int{1, 3} {
			s := newScenarioOn(t, fmt.Sprintf(`
ai_archetype: [{name: Hall, footprint: [3, 3]}, {name: Man, radius: 0.3, clearance: 0.3, behaviors: [B]}]
ai_behavior: [{name: B, cooldown: 999, task: {MoveTo: {target: vars.Hall, speed: 3, tolerance: 0.5}}}]
scene:
  tickRate: 30
  map: {width: 40, height: 30}
  actors: [{name: hall, archetype: Hall, at: [25.5, 15.5]}, {archetype: Man, count: %d, area: [2, 10, 12, 21], vars: {Hall: hall}}]`, count), workers)
			arrived, near := 0, 0
			for range 900 {
				s.Step()
				hall, _ := sim.Of(s.Engine).World.Find(s.Named("hall"))
				for event := range s.Events() {
					if event.Kind != throng.Succeeded {
						continue
					}
					arrived++
					if man, _ := sim.Of(s.Engine).World.Find(event.Actor); sense.ExtentOf(man).Distance(sense.ExtentOf(hall))-man.Radius() < 0.6 {
						near++
					}
				}
			}
			if arrived < count || near < atTheWall {
				t.Errorf("of %d, %d have arrived, and %d of those at the wall", count, arrived, near)
			}
			hashes = append(hashes, s.Hash())
		}
		hostEqual(t, "the hash with more workers", hashes[1], hashes[0])
	}
}

func TestPathDistanceGoesToTheEdge(t *testing.T) {
	for _, c := range []struct {
		rows      []string
		low, high float32
	}{{openYard, 3.5, 3.5}, {walledYard, 10, 14}, {moatedYard, math.MaxFloat32, math.MaxFloat32}} {
		s := visit(t, "", `[{SetVar: {varKey: There, value: "pathDistance(self, vars.Hall)"}}, {SetVar: {varKey: Back, value: "pathDistance(vars.Hall, self)"}}]`, c.rows...).through(0)
		for _, key := range []string{"There", "Back"} {
			if got, _ := s.Var(s.Named("man"), s.variable(key)).Number(); got < c.low || got > c.high {
				t.Errorf("%s is %v, and not from %v to %v", key, got, c.low, c.high)
			}
		}
		hut := visit(t, "footprint: [1, 1]", `{SetVar: {varKey: There, value: "pathDistance(self, vars.Hall)"}}`, c.rows...).through(0)
		if got, _ := hut.Var(hut.Named("man"), hut.variable("There")).Number(); got < c.low-0.5 || got > c.high {
			t.Errorf("from a hut it is %v, and not from %v to %v", got, c.low-0.5, c.high)
		}
	}
}

func TestBuildingThatIsHandedAMoveStands(t *testing.T) {
	for _, move := range []string{"{MoveTo: {target: [20, 20], speed: 5}}", "{Wander: {radius: 5, speed: 5}}", "{MoveAway: {from: [1, 1], speed: 5, distance: 50}}"} {
		g := newHostGame(t, `
ai_archetype: [{name: A, footprint: [2, 2]}]
ai_behavior: [{name: B, cooldown: 99, task: `+move+`}]
ai_behavior_modifier: [{name: Panic, data: {injectedBehaviors: [{behaviors: [B]}]}}]`, throng.Options{})
		a := g.agent(9, 9)
		g.ok(g.SetModifier(a, "Panic", true))
		g.expect(5, "0 start B, 0 fail B")
		hostEqual(t, "its place", g.Position(a), hostPoint(9, 9))
	}
}

func TestLoneWalkerGetsToABuildingIfAnySideCanBeReached(t *testing.T) {
	arrivals := 0
	for seed := range seedsOf(300) {
		random := rand.New(rand.NewPCG(seed, 4))
		clearance, width, height := []float32{0, 0.3, 0.5, 0.8}[seed%4], 1+random.IntN(9), 1+random.IntN(9)
		g := newHostGame(t, fmt.Sprintf(`
ai_archetype: [{name: Hall, footprint: [%d, %d]}, {name: A, clearance: %v, behaviors: [B], vars: [{name: Hall, type: Actor}]}]
ai_behavior: [{name: B, cooldown: 999, task: {MoveTo: {target: vars.Hall, speed: 4}}}]`, width, height, clearance),
			throng.Options{Grid: hostMust(grid.Random(40, 40, (0.4-0.3*clearance)*random.Float32(), seed))})
		hall, man := g.build("Hall", 40*random.Float32(), 40*random.Float32()), g.agent(40*random.Float32(), 40*random.Float32())
		g.SetVar(man, hostMust(g.VarID("Hall")), throng.ActorValue(hall))
		walker, _ := sim.Of(g.Engine).World.Find(man)
		building, _ := sim.Of(g.Engine).World.Find(hall)
		terrain, box, off := walker.Table.Terrain, sense.ExtentOf(building), max(clearance, 0.005)
		if !terrain.Fits(g.Position(man)) {
			continue
		}
		reachable := false
		for along := float32(0); along <= 9; along += 0.25 {
			x, y := min(box.Min.X+along, box.Max.X), min(box.Min.Y+along, box.Max.Y)
			for _, p := range []throng.Point{{X: x, Y: box.Min.Y - off}, {X: x, Y: box.Max.Y + off}, {X: box.Min.X - off, Y: y}, {X: box.Max.X + off, Y: y}} {
				reachable = reachable || terrain.Connected(g.Position(man), p)
			}
		}
		events := g.run(600)
		arrived := strings.HasSuffix(events, "succeed B")
		if reachable && !arrived || !arrived && !strings.HasSuffix(events, "fail B") {
			t.Errorf("seed %d: a side can be reached: %v; the events are %q, and the walker is at %v", seed, reachable, events, g.Position(man))
		}
		if arrived {
			arrivals++
		}
	}
	if arrivals < int(seedsOf(300))/3 {
		t.Errorf("only %d walkers arrived", arrivals)
	}
}
