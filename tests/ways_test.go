package tests

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/testing/gridtest"
)

// trek is a world of walkers on a map, each going to the place that it is given at 3 tiles a second.
type trek struct{ *scenario }

func newTrek(t *testing.T, g *grid.Grid, options throng.Options) trek {
	t.Helper()
	config, err := defs.Parse("trek.yaml", []byte(`
ai_archetype: [{name: Walker, behaviors: [Go]}, {name: Chaser, behaviors: [Chase], vars: [{name: Prey, type: Actor}]}]
ai_behavior:
  - {name: Go, cooldown: 1e6, task: {MoveTo: {target: vars.To, speed: 3}}}
  - {name: Chase, cooldown: 1e6, task: {MoveTo: {target: vars.Prey, speed: 3, tolerance: 0.5}}}`))
	succeed(t, err)
	options.Grid = g
	e, err := throng.New(config, options)
	succeed(t, err)
	t.Cleanup(e.Close)
	return trek{&scenario{Engine: e, t: t}}
}

func (k trek) send(name string, from, to throng.Point) throng.Actor {
	a, err := k.Spawn(throng.Spawn{Archetype: "Walker", Name: name, At: from})
	succeed(k.t, err)
	k.SetVar(a, k.variable("To"), throng.PlaceValue(to))
	return a
}

// arrival runs until a walker's move has succeeded, and returns the time in seconds.
func (k trek) arrival(a throng.Actor) float32 {
	k.t.Helper()
	for k.Tick() < 30_000 {
		k.Step()
		for e := range k.Events() {
			if e.Actor == a && e.Kind == throng.Succeeded {
				return float32(e.Tick) / k.TickRate()
			}
		}
	}
	k.t.Fatalf("the walker has stopped at %v", k.Position(a))
	return 0
}

func openGrid(t *testing.T, w, h int) *grid.Grid {
	g, err := grid.New(w, h)
	succeed(t, err)
	return g
}

func TestEveryoneSetsOutAndAShortWayGoesFirst(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 7))
	g := gridtest.Maze(r, 161)
	k, starts := newTrek(t, g, throng.Options{PathBudget: 4000}), map[throng.Actor]throng.Point{}
	for len(starts) < 1500 {
		if from, to := gridtest.FreePoint(r, g), gridtest.FreePoint(r, g); gapBetween(from, to) > 100 {
			starts[k.send("", from, to)] = from
		}
	}
	waiting := func() (n int) {
		for a, from := range starts {
			if k.Position(a) == from {
				n++
			}
		}
		return n
	}
	k.through(5)
	path, _, _ := g.Path(nil, gridtest.Centre(1, 1), gridtest.Centre(159, 159))
	short := k.send("", path[0], path[40])
	k.through(7)
	if k.Position(short) == path[0] || waiting() < 1000 {
		t.Errorf("after 2 ticks the short walk is at %v from %v, and %d others wait", k.Position(short), path[0], waiting())
	}
	k.through(200)
	if waiting() > 0 {
		t.Errorf("%d still wait", waiting())
	}
}

func TestAWalkerTakesAShortCutThatOpens(t *testing.T) {
	g := openGrid(t, 120, 120)
	gridtest.Fill(g, 60, 0, 1, 115, grid.Wall)
	k := newTrek(t, g, throng.Options{})
	a := k.send("", gridtest.Centre(10, 10), gridtest.Centre(110, 10))
	k.through(59).SetTile(60, 10, grid.Open)
	// It has 2 s behind it and a second to notice, which leaves about 97 tiles.
	if got := k.arrival(a); got > 3+97.0/3 {
		t.Errorf("it took %v s", got)
	}
}

func TestAWalkerAvoidsGroundThatHasBecomeDear(t *testing.T) {
	for name, wall := range map[string]int{"on a straight line": 0, "along a corridor": 60} {
		g := openGrid(t, 120, 80)
		gridtest.Fill(g, 100, 0, 1, wall, grid.Wall)
		k := newTrek(t, g, throng.Options{})
		a := k.send("", gridtest.Centre(2, 58), gridtest.Centre(110, 50))
		k.through(29)
		for n := range 20 * 30 {
			k.SetTile(40+n%20, 40+n/20, 50)
		}
		for k.Position(a).X < 62 && k.Tick() < 3000 {
			if at := k.through(k.Tick()).Position(a); k.Tile(int(at.X), int(at.Y)) != grid.Open {
				t.Fatalf("%s: it wades at %v", name, at)
			}
		}
		k.arrival(a)
	}
}

func TestADoorThatNeverRestsStarvesNobody(t *testing.T) {
	k := newTrek(t, gridtest.Maze(rand.New(rand.NewPCG(2, 7)), 41), throng.Options{PathBudget: 1, TickRate: 10})
	a := k.send("ann", gridtest.Centre(1, 1), gridtest.Centre(39, 39))
	for gapBetween(k.Position(a), gridtest.Centre(39, 39)) > 0.01 && k.Tick() < 5000 {
		k.SetTile(0, 1, grid.Open-k.Tile(0, 1))
		k.through(k.Tick())
	}
	k.through(k.Tick()).shows("fail")
	k.isAt("ann", 39.5, 39.5)
}

func TestAnOldWayDoesNotServeATargetAcrossAWall(t *testing.T) {
	g := openGrid(t, 100, 30)
	gridtest.Fill(g, 20, 15, 80, 1, grid.Wall)
	gridtest.Fill(g, 8, 5, 1, 20, grid.Wall)
	k := newTrek(t, g, throng.Options{})
	prey, err := k.Spawn(throng.Spawn{At: gridtest.Centre(95, 13)})
	succeed(t, err)
	chaser, err := k.Spawn(throng.Spawn{Archetype: "Chaser", At: gridtest.Centre(1, 15)})
	succeed(t, err)
	k.SetVar(chaser, k.variable("Prey"), throng.ActorValue(prey))
	k.through(29).SetPosition(prey, gridtest.Centre(95, 17))
	if got := k.arrival(chaser); got > 37 {
		t.Errorf("a way of about 103 tiles took %v s", got)
	}
}

func TestTheHostCanLeaveAMoveToTheBuiltInPaths(t *testing.T) {
	g := openGrid(t, 60, 60)
	gridtest.Fill(g, 30, 0, 1, 55, grid.Wall)
	calls := map[throng.Actor]int{}
	k := newTrek(t, g, throng.Options{Path: func(a throng.Actor, _, to throng.Point) ([]throng.Point, bool) {
		calls[a]++
		if a == 1 {
			return throng.BuiltInPath()
		}
		return []throng.Point{{X: 2, Y: 9}, to}, true
	}})
	first, second := k.send("", gridtest.Centre(2, 2), gridtest.Centre(57, 2)), k.send("", gridtest.Centre(2, 2), gridtest.Centre(9, 9))
	if got := k.arrival(second); got < 4.6 {
		t.Errorf("the host's path took only %v s", got)
	}
	k.arrival(first)
	expect(t, "the calls", calls, map[throng.Actor]int{first: 1, second: 1})
}

func TestALongFrameOvershootsNothing(t *testing.T) {
	g, marks := gridtest.Picture(t, "a.....#...... ......#..#... ......#..#... .........#..b")
	took := func(frame time.Duration) time.Duration {
		k := newTrek(t, g, throng.Options{HostMoves: true})
		a, recording := k.send("", marks['a'], marks['b']), k.Record(1<<20)
		for spent := frame; spent < time.Minute; spent += frame {
			k.Advance(frame)
			for e := range k.Events() {
				if e.Kind == throng.Succeeded {
					expect(t, "the replay's hash", seek(t, recording, k.Tick()).Hash(), k.Hash())
					return spent
				}
			}
			at, v, seconds := k.Position(a), k.Velocity(a), float32(frame.Seconds())
			end, _ := g.Slide(at, throng.Point{X: at.X + v.X*seconds, Y: at.Y + v.Y*seconds})
			k.SetPosition(a, end)
		}
		return time.Minute
	}
	even := took(time.Second / 30)
	for _, frame := range []time.Duration{50, 70, 150, 400} {
		frame *= time.Millisecond
		if got := took(frame); got > even+4*frame {
			t.Errorf("at frames of %v the walk takes %v, and at one tick a frame %v", frame, got, even)
		}
	}
}

func TestCirclingIsBeingStuck(t *testing.T) {
	k := newTrek(t, openGrid(t, 20, 20), throng.Options{HostMoves: true, TickRate: 10})
	a := k.send("ann", throng.Point{X: 13, Y: 10}, throng.Point{X: 10, Y: 10})
	for tick := range uint32(60) {
		y, x := math.Sincos(float64(tick) / 10)
		k.SetPosition(a, throng.Point{X: float32(10 + 3*x), Y: float32(10 + 3*y)})
		k.through(tick)
	}
	k.shows("fail", "40 ann fail Go")
}

func TestPathDistanceUsesTheGapsThatTheAgentFits(t *testing.T) {
	s := newScenario(t, `
ai_archetype: [{name: Scout, defaultBehavior: Gauge}, {name: Ram, clearance: 1, defaultBehavior: Gauge}, {name: Crow, flies: true, defaultBehavior: Gauge}]
ai_behavior: [{name: Gauge, task: {SetVar: {varKey: Far, value: "pathDistance([7, 1])"}}}]
scene:
  map: {rows: ["....#....", "....#....", ".........", "....#....", ".........", "........."]}
  actors: [{name: scout, archetype: Scout, at: [2, 1]}, {name: ram, archetype: Ram, at: [2, 1]}, {name: crow, archetype: Crow, at: [2, 1]}]
`).through(0)
	for name, want := range map[string][2]float32{"crow": {5, 5}, "scout": {5.5, 7}, "ram": {11, 12}} {
		if got, _ := s.Var(s.Named(name), s.variable("Far")).Number(); got < want[0] || got > want[1] {
			t.Errorf("for the %s it is %v, want %v", name, got, want)
		}
	}
}

func TestFleeingKeepsItsDistanceWhereItCan(t *testing.T) {
	for name, rows := range map[string]string{
		"a notch":  `["....................", "........#####.......", "............#.......", "............#.......", "............#.......", "........#####.......", "...................."]`,
		"the edge": `["........", "........", "........", "........", "........", "........", "........", "........", "........", "........", "........", "........", "........", "........", "........"]`,
	} {
		s := newScenario(t, `
ai_archetype: [{name: Deer, behaviors: [Flee]}]
ai_behavior: [{name: Flee, cooldown: 99, task: {MoveAway: {from: [2.5, 3.5], speed: 4, distance: 12}}}]
scene: {map: {rows: `+rows+`}, actors: [{name: deer, archetype: Deer, at: [6.5, 3.5]}]}
`)
		for s.Tick() < 45 {
			if at := s.through(s.Tick()).where("deer"); gapBetween(at, throng.Point{X: 2.5, Y: 3.5}) < 4 {
				t.Fatalf("%s: it has come as near as %v", name, at)
			}
		}
		if !strings.Contains(strings.Join(s.lines, "\n"), "deer succeed") {
			t.Errorf("%s: it has got only to %v", name, s.where("deer"))
		}
	}
}

func TestFleeingWorksOutItsDistanceOnEntry(t *testing.T) {
	errand(t, `["........."]`, `{MoveAway: {from: [0, 0.5], distance: "distance([0, 0.5]) + 0.95", speed: 1}}`).through(20).shows("succeed", "10 ann succeed Go")
}

func TestWalkersOnLongWaysDoNotAllocate(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 7))
	g := gridtest.Maze(r, 101)
	k := newTrek(t, g, throng.Options{Workers: 1})
	for range 200 {
		k.send("", gridtest.FreePoint(r, g), gridtest.FreePoint(r, g))
	}
	k.through(3000)
	if n := testing.AllocsPerRun(1000, k.Step); n != 0 {
		t.Errorf("%v allocations a step", n)
	}
}

// The game has a river at x = 12 that the grid knows nothing of.
func TestAFlightKeepsToTheGamesPaths(t *testing.T) {
	for name, c := range map[string]struct {
		path func(throng.Actor, throng.Point, throng.Point) ([]throng.Point, bool)
		end  string
		dry  bool
	}{
		"river":    {func(_ throng.Actor, _, to throng.Point) ([]throng.Point, bool) { return nil, to.X < 12 }, "succeed", true},
		"cell":     {func(throng.Actor, throng.Point, throng.Point) ([]throng.Point, bool) { return nil, false }, "fail", true},
		"built in": {func(throng.Actor, throng.Point, throng.Point) ([]throng.Point, bool) { return throng.BuiltInPath() }, "succeed", false},
	} {
		config := "ai_archetype: [{name: A, behaviors: [B]}]\nai_behavior: [{name: B, cooldown: 99, task: {MoveAway: {from: [8, 30], distance: 14, speed: 5}}}]"
		g := newHostGame(t, config, throng.Options{Grid: hostMust(grid.Random(64, 64, 0, 1)), Path: c.path})
		a, events, dry := g.agent(10, 30), "", true
		for range 80 {
			events += g.run(1)
			dry = dry && g.Position(a).X < 12
			hash := g.Hash()
			g.ok(g.Restore(snapshotOf(t, g.Engine)))
			hostEqual(t, "the hash after a restore", g.Hash(), hash)
		}
		if !strings.Contains(events, c.end) || dry != c.dry {
			t.Errorf("%s: it is at %v after %s", name, g.Position(a), events)
		}
	}
}
