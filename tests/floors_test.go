package tests

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/testing/alloctest"
	"github.com/throng/throng/scene"
)

const houseConfig = `
ai_goal_definition: [{name: Other}, {name: Noise}]
ai_goal_generator:
  - {name: Look, generator: {SpatialScan: {generatedGoal: Other, query: {SphereScan: {radius: 99, requireLineOfSight: true}}}}}
  - {name: Hear, generator: {OnEvent: {event: Bang, generatedGoal: Noise}}}
ai_archetype:
  - {name: Maid, speed: 3, goalGenerators: [Look, Hear], behaviors: [Go], vars: {Way: [[1, 1]]}}
ai_behavior:
  - {name: Go, preConditions: [exists(vars.Home)], task: [{Log: {text: Off, values: [vars.Home]}}, {MoveTo: vars.Home}, {ClearVar: Home}]}
  - {name: Unused, task: {SetVar: {varKey: Home, value: [1, 1]}}}
`

// openFloors stacks open squares of some sides.
func openFloors(t *testing.T, sides ...int) *grid.Grid {
	var floors []*grid.Grid
	for _, side := range sides {
		g, err := grid.New(side, side)
		succeed(t, err)
		floors = append(floors, g)
	}
	stack, err := grid.Stack(floors...)
	succeed(t, err)
	return stack
}

func engineOn(t *testing.T, text string, options throng.Options) *scenario {
	t.Helper()
	config, err := defs.Parse("house.yaml", []byte(text))
	succeed(t, err)
	e, err := throng.New(config, options)
	succeed(t, err)
	t.Cleanup(e.Close)
	return &scenario{Engine: e, t: t}
}

func (s *scenario) spawnOn(floor int, name, archetype string, at throng.Point) throng.Actor {
	s.t.Helper()
	a, err := s.Floor(floor).Spawn(throng.Spawn{Name: name, Archetype: archetype, At: at})
	succeed(s.t, err)
	return a
}

func (s *scenario) isOn(a throng.Actor, floor int, at throng.Point) {
	s.t.Helper()
	if s.FloorOf(a) != floor || gapBetween(s.Position(a), at) > 0.2 {
		s.t.Errorf("%s is at %v of floor %d, want %v of floor %d", s.Name(a), s.Position(a), s.FloorOf(a), at, floor)
	}
}

func TestAGameSpeaksOfPlacesOnFloors(t *testing.T) {
	px := func(x, y float32) throng.Point { return inPixels(throng.Point{X: x, Y: y}) }
	s := engineOn(t, houseConfig, throng.Options{Grid: openFloors(t, 8, 20, 12), Origin: pixelOrigin, TileSize: pixelsToTile})
	maid, cat := s.spawnOn(1, "maid", "Maid", px(2, 3)), s.spawnOn(1, "cat", "", px(15, 3))
	dog := s.spawnOn(2, "dog", "", px(2, 3))
	home := throng.PlaceValue(px(6, 3)).On(1)
	if !s.SetVar(maid, s.variable("Home"), home) {
		t.Fatal("a place with its floor is refused")
	}
	s.holds("maid", "Home", home)
	s.Step()
	if goal := s.knows("maid", "cat"); goal.At() != px(15, 3) || goal.Floor() != 1 {
		t.Errorf("the goal is at %v of floor %d", goal.At(), goal.Floor())
	}
	events := slices.Collect(s.Events())
	if n := slices.IndexFunc(events, func(e throng.Event) bool { return e.Kind == throng.Logged }); events[n].Logged() != home || events[n].Floor != 1 {
		t.Errorf("the log is %+v", events[n])
	}
	var trace strings.Builder
	succeed(t, scene.Trace(&trace, s.Engine))
	x, err := s.Explain(maid)
	succeed(t, err)
	for _, want := range []string{`"at":[6,3,1]`, "maid (Maid) at [2.1, 3, 1]", "cat at [15, 3, 1]", "Home: [6, 3, 1]", "to [6, 3, 1]"} {
		if text := trace.String() + x.String(); !strings.Contains(text, want) {
			t.Errorf("%s is not in\n%s", want, text)
		}
	}
	if x.Floor != 1 || x.At != s.Position(maid) || x.Senses[0].Floor != 1 || !slices.Equal(x.PathFloors, []int{1}) ||
		!slices.Equal(s.PathOverFloors(nil, maid), []throng.Place{{At: px(6, 3), Floor: 1}}) {
		t.Errorf("the explanation is %+v", x)
	}

	if got := s.Floor(2).Near(nil, px(0, 0), 1e6, throng.Filter{}); !slices.Equal(got, []throng.Actor{dog}) || s.Sees(maid, dog) {
		t.Errorf("near on floor 2 are %v", got)
	}
	if hits := s.Floor(2).Raycast(nil, px(1, 1), px(2001, 1001), 0, throng.Filter{}); len(hits) != 1 || gapBetween(hits[0].At, px(12, 6.5)) > 0.2 {
		t.Errorf("the ray meets %v", hits)
	}
	s.SetPosition(dog, px(60, -60))
	s.isOn(dog, 2, px(12, 0))
	s.SetPositions([]throng.Actor{cat, dog}, []throng.Point{px(-40, 1), px(5, 5)})
	s.isOn(cat, 1, px(0, 1))
	s.isOn(dog, 2, px(5, 5))
	s.Floor(0).SetPositions([]throng.Actor{dog}, []throng.Point{px(4, 4)})
	s.isOn(dog, 0, px(4, 4))

	column, row := s.Floor(1).TileAt(px(18.5, 2.5))
	if !s.Floor(1).SetTile(column, row, 7) || s.Floor(1).Tile(18, 2) != 7 || s.Grid().Floor(1).At(18, 2) != 7 || s.Floor(2).SetTile(18, 2, 7) {
		t.Error("tiles are not those of their floor")
	}
	places, err := s.Floor(2).Arrange([]throng.Actor{maid, cat, dog}, throng.Formation{At: px(500, 6), Shape: throng.Line})
	succeed(t, err)
	for _, p := range places {
		if gapBetween(p, px(12, 6)) > 3*pixelsToTile {
			t.Errorf("a place of the formation is %v", p)
		}
	}
}

func TestNoCallGuessesAFloor(t *testing.T) {
	s, at := engineOn(t, houseConfig, throng.Options{Grid: openFloors(t, 8, 8)}), throng.Point{X: 1, Y: 1}
	maid := s.spawnOn(1, "maid", "Maid", at)
	agent, err := s.Export(maid)
	succeed(t, err)
	bang, _ := s.EventID("Bang")
	before := s.Hash()
	_, spawning := s.Spawn(throng.Spawn{At: at})
	_, importing := s.Import(agent, at)
	_, arranging := s.Arrange([]throng.Actor{maid}, throng.Formation{At: at})
	for n, err := range []error{spawning, importing, arranging, s.SetTerrain(1, 1, "", 0)} {
		if !errors.Is(err, throng.ErrWhichFloor) {
			t.Errorf("call %d gives %v", n, err)
		}
	}
	_, missing := s.Floor(2).Spawn(throng.Spawn{At: at})
	_, variable := s.Floor(1).Spawn(throng.Spawn{At: at, Vars: map[string]throng.Value{"Home": throng.PlaceValue(at)}})
	for want, err := range map[string]error{"no floor 2: the map has the floors 0 to 1": missing, `"Home" must be On a floor`: variable,
		"SetDetailOverFloors": s.SetDetail([]throng.Point{at}, nil), "no floor 5": s.SetDetailOverFloors([]throng.Place{{Floor: 5}}, nil)} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	for n, done := range []bool{s.SetTile(1, 1, grid.Wall), s.SetVar(maid, s.variable("Home"), throng.PlaceValue(at)),
		s.SetVar(maid, s.variable("Home"), throng.PlaceValue(at).On(2)), s.SetRoute(maid, s.variable("Way"), []throng.Point{at}),
		s.Send(throng.Stimulus{Event: bang, At: at, Radius: 9}), s.Floor(s.FloorOf(0)).Teleport(maid, at), s.InSight(at, at),
		len(s.Near(nil, at, 9, throng.Filter{})) > 0, s.Hash() != before} {
		if done {
			t.Errorf("call %d is not refused", n)
		}
	}
	if !s.Floor(1).Send(throng.Stimulus{Event: bang, At: at, Radius: 9}) || s.through(0).knows("maid", "").Floor() != 1 {
		t.Error("a stimulus on the floor is not heard")
	}
}

func TestTheGamesSightAndPathOnFloors(t *testing.T) {
	px := func(x, y float32) throng.Point { return inPixels(throng.Point{X: x, Y: y}) }
	asked := map[string]bool{}
	options := throng.Options{Grid: openFloors(t, 8, 8), Origin: pixelOrigin, TileSize: pixelsToTile, Workers: 1}
	options.SightOn = func(floor int, _, to throng.Point) bool {
		asked[fmt.Sprint("sight", floor, to)] = true
		return true
	}
	options.Path = func(_ throng.Actor, from, to throng.Point) ([]throng.Point, bool) {
		asked[fmt.Sprint("path", from, to)] = true
		return []throng.Point{px(1, 6), to}, true
	}
	s := engineOn(t, houseConfig, options)
	maid, _, dog := s.spawnOn(1, "maid", "Maid", px(1, 1)), s.spawnOn(1, "cat", "", px(7, 7)), s.spawnOn(0, "dog", "", px(2, 2))
	s.SetVar(maid, s.variable("Home"), throng.PlaceValue(px(6, 6)).On(1))
	s.through(50)
	if gapBetween(s.Position(maid), px(1, 6)) > pixelsToTile || s.Sees(maid, dog) {
		t.Errorf("the maid is at %v, or sees downstairs", s.Position(maid))
	}
	if len(asked) != 2 || !asked[fmt.Sprint("sight", 1, px(7, 7))] || !asked[fmt.Sprint("path", px(1, 1), px(6, 6))] {
		t.Errorf("the game was asked %v", asked)
	}
	options.SightOn, options.Sight = nil, func(_, _ throng.Point) bool { return true }
	if _, err := throng.New(new(defs.Config), options); err == nil || !strings.Contains(err.Error(), "SightOn") {
		t.Errorf("a Sight that is told no floor gives %v", err)
	}
}

func TestTheGamesPathLeadsToTheStairsAndFromThem(t *testing.T) {
	var s *scenario
	floors := map[int]bool{}
	options := throng.Options{Grid: openFloors(t, 8, 8)}
	options.Path = func(a throng.Actor, _, to throng.Point) ([]throng.Point, bool) {
		floors[s.FloorOf(a)] = true
		return []throng.Point{to}, true
	}
	s = engineOn(t, houseConfig+"link: [{name: Stairs}]", options)
	top, bed := throng.Place{At: throng.Point{X: 1.5, Y: 6.5}, Floor: 1}, throng.Point{X: 6, Y: 6}
	succeed(t, s.AddLink(throng.Link{Kind: "Stairs", From: throng.Place{At: throng.Point{X: 6.5, Y: 1.5}}, To: top}))
	maid := s.spawnOn(0, "maid", "Maid", throng.Point{X: 1, Y: 1})
	s.SetVar(maid, s.variable("Home"), throng.PlaceValue(bed).On(1))
	var reported []throng.Place
	for range 200 {
		s.Step()
		for e := range s.Events() {
			if e.Name == "Stairs" {
				reported = append(reported, throng.Place{At: e.At, Floor: e.Floor})
			}
		}
	}
	s.isOn(maid, 1, bed)
	if !slices.Equal(reported, []throng.Place{top, top}) || len(floors) != 2 {
		t.Errorf("the crossing is reported at %v, and the game was asked on the floors %v", reported, floors)
	}
}

func TestAPointOfInterestCountsOnItsOwnFloor(t *testing.T) {
	s, at := engineOn(t, houseConfig, throng.Options{Grid: openFloors(t, 8, 8)}), throng.Point{X: 1, Y: 1}
	succeed(t, s.SetDetailOverFloors([]throng.Place{{At: at, Floor: 1}}, []throng.DetailBand{{Beyond: 1000}}))
	for floor, name := range []string{"below", "above"} {
		s.SetVar(s.spawnOn(floor, name, "Maid", at), s.variable("Home"), throng.PlaceValue(throng.Point{X: 2, Y: 1}).On(floor))
	}
	s.through(30).isAt("below", 1, 1)
	s.isOn(s.Named("above"), 1, throng.Point{X: 2, Y: 1})
}

func TestStoredFilesKeepFloors(t *testing.T) {
	s, home := engineOn(t, houseConfig, throng.Options{Grid: openFloors(t, 8, 20, 12)}), throng.PlaceValue(throng.Point{X: 9, Y: 3}).On(2)
	recording := s.Record(1 << 20)
	maid := s.spawnOn(2, "maid", "Maid", throng.Point{X: 1, Y: 3})
	s.SetVar(maid, s.variable("Home"), home)
	s.Floor(1).SetTile(3, 3, grid.Wall)
	s.through(5)
	saved, err := s.Save(nil)
	succeed(t, err)
	agent, err := s.Export(maid)
	succeed(t, err)

	restored := engineOn(t, houseConfig, throng.Options{})
	succeed(t, restored.Restore(saved))
	config, _ := defs.Parse("house.yaml", []byte(houseConfig))
	succeed(t, restored.Reload(config))
	if s.through(20).Hash() != restored.through(20).Hash() || restored.Floors() != 3 || restored.FloorOf(maid) != 2 {
		t.Error("the restored world is not the saved one")
	}
	playback, err := recording.Seek(s.Tick())
	succeed(t, err)
	if playback.Hash() != s.Hash() {
		t.Error("the recording plays another world")
	}

	other := engineOn(t, houseConfig, throng.Options{Grid: openFloors(t, 90, 5, 40)})
	moved, err := other.Floor(1).Import(agent, throng.Point{X: 2, Y: 2})
	succeed(t, err)
	other.isOn(moved, 1, throng.Point{X: 2, Y: 2})
	other.holds("maid", "Home", home)
	flat := engineOn(t, houseConfig, throng.Options{})
	if _, err := flat.Import(agent, throng.Point{}); err == nil || !strings.Contains(err.Error(), `"Home": there is no floor 2`) {
		t.Errorf("an agent with a home upstairs gives %v", err)
	}

	upstairs := strings.Replace(houseConfig, "value: [1, 1]", "value: [1, 1, 2]", 1)
	config, _ = defs.Parse("house.yaml", []byte(upstairs))
	reel, err := engineOn(t, upstairs, throng.Options{Grid: openFloors(t, 4, 4, 4)}).Record(1 << 20).Save(nil)
	succeed(t, err)
	_, err = throng.OpenRecording(reel, config, throng.Options{})
	succeed(t, err)
	succeed(t, engineOn(t, upstairs, throng.Options{}).Restore(saved))
	saved, _ = flat.Save(nil)
	for _, err := range []error{flat.Reload(config), engineOn(t, upstairs, throng.Options{Grid: openFloors(t, 4, 4, 4)}).Restore(saved)} {
		if err == nil || !strings.Contains(err.Error(), "house.yaml:10") || !strings.Contains(err.Error(), "there is no floor 2") {
			t.Errorf("a config that needs more floors gives %v", err)
		}
	}
}

func TestFaultsOfFloors(t *testing.T) {
	const two = "map: {floors: [{width: 4, height: 4}, {rows: ['..']}]}"
	task := func(text string) string { return "scene: {" + two + "}\nai_behavior: [{name: B, task: " + text + "}]" }
	actor := func(text string) string { return "scene: {" + two + ",\n actors: [" + text + "]}" }
	for text, want := range map[string]string{
		task("{MoveTo: [1, 1, 2]}"):                                            "there is no floor 2: the map has the floors 0 to 1",
		task("{MoveTo: '[x(self), 1, 3]'}"):                                    "there is no floor 3",
		task("{Patrol: {points: [[1, 1], [1, 1, 4]]}}"):                        "there is no floor 4",
		task("{SetVar: {varKey: V, value: [[1, 1, 4]]}}"):                      "there is no floor 4",
		task("{MoveTo: [1, 1, 0.5]}"):                                          "whole number",
		task("{MoveTo: '[1, 1, -1] + self'}"):                                  "a floor is a whole number",
		task("{Wait: 'curve(1, [[0, 0, 1]])'}"):                                "two numbers",
		actor("{at: [1, 1, 2]}"):                                               "there is no floor 2",
		actor("{area: [0, 0, 1, 1, 2]}"):                                       "there is no floor 2",
		actor("{at: [3, 0, 1]}"):                                               "[3, 0, 1] is off floor 1, which is 2 x 1",
		actor("{at: [0, 0, 0], floor: 1}"):                                     "floor is 1, but at is on floor 0",
		"scene: {}\nnav_graph: [{name: G, nodes: [{name: A, at: [1, 1, 1]}]}]": "the map has only floor 0",
		"ai_behavior: [{name: B, task: {MoveTo: [1, 1, 1]}}]\nscene: {map: {floors: [{}, {rows: ['?']}]}}": "is not a tile",
		"scene:\n  map: {rows: ['.'], floors: [{}]}":                                                       "give each floor its own",
		"scene:\n  map: {floors: [{floors: [{}]}]}":                                                        "cannot have floors",
	} {
		config, err := defs.Parse("bad.yaml", []byte(text))
		if err == nil {
			_, err = scene.New(config, throng.Options{})
		}
		if err == nil || !strings.Contains(err.Error(), "bad.yaml:2:") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\ngives %v, want %s on line 2", text, err, want)
		}
	}
}

const crowdedFloorsConfig = `
ai_goal_definition: [{name: One}, {name: Few}, {name: Ahead}, {name: Best}]
ai_goal_generator:
  - {name: A, generator: {SpatialScan: {generatedGoal: One, query: {SphereScan: {radius: 500, maxResults: 1, relation: Enemy}}}}}
  - {name: B, generator: {SpatialScan: {generatedGoal: Few, query: {SphereScan: {radius: 500, maxResults: 3, where: x(it) > 20, requireLineOfSight: true}}}}}
  - {name: C, generator: {SpatialScan: {generatedGoal: Ahead, query: {ConeScan: {range: 500, angle: 30, maxResults: 2}}}}}
  - {name: D, generator: {SpatialScan: {generatedGoal: Best, query: {SphereScan: {radius: 500, maxResults: 2, score: y(it)}}}}}
ai_archetype:
  - {name: Small, goalGenerators: [A, B, C, D]}
  - {name: Large, extends: Small, radius: 0.75}
  - {name: Hut, extends: Small, footprint: [2, 2]}
`

func TestEachFloorIsSensedAsIfItWereAlone(t *testing.T) {
	const floors = 5
	for seed := range uint64(6) {
		dice := rand.New(rand.NewPCG(seed, 0))
		var grids []*grid.Grid
		var alone []*scenario
		for n := range floors {
			g, _ := grid.Random(40, 30+10*n, 0.05, seed+uint64(n))
			grids, alone = append(grids, g), append(alone, engineOn(t, crowdedFloorsConfig, throng.Options{Grid: g, Workers: 1, HostMoves: true}))
		}
		stack, _ := grid.Stack(grids...)
		all := engineOn(t, crowdedFloorsConfig, throng.Options{Grid: stack, HostMoves: true})
		for n := range 20 << seed {
			spec, floor := throng.Spawn{Name: fmt.Sprint(n), Archetype: []string{"Small", "Large", "Hut"}[dice.IntN(int(seed%3)+1)],
				Team: fmt.Sprint(dice.IntN(2 + int(seed))), Facing: float32(90 * dice.IntN(4)),
				At: throng.Point{X: float32(dice.IntN(160)) / 4, Y: float32(dice.IntN(120)) / 4}}, dice.IntN(floors)
			_, err := all.Floor(floor).Spawn(spec)
			_, errAlone := alone[floor].Spawn(spec)
			succeed(t, errors.Join(err, errAlone))
		}
		known := func(s *scenario, name string) (goals []string) {
			for kind, goal := range s.Goals(s.Named(name)) {
				goals = append(goals, fmt.Sprint(kind, s.Name(goal.Actor()), goal.At()))
			}
			return goals
		}
		all.through(3)
		if seed == 5 && alloctest.Count(func() { all.Step() }) > 0 {
			t.Error("a step on floors allocates")
		}
		for _, s := range alone {
			s.through(all.Tick() - 1)
			for a := range s.Actors() {
				if got, want := known(all, s.Name(a)), known(s, s.Name(a)); !slices.Equal(got, want) {
					t.Fatalf("seed %d: %s knows %v, and on a map of its own %v", seed, s.Name(a), got, want)
				}
			}
		}
	}
}

func TestABadLinkIsToldByItsFloor(t *testing.T) {
	s := engineOn(t, surveyConfig, throng.Options{Grid: openFloors(t, 8, 8)})
	err := s.AddLink(throng.Link{Kind: "Stairs", To: throng.Place{At: throng.Point{X: 9.5, Y: 1}, Floor: 1}})
	if err == nil || !strings.Contains(err.Error(), "at (9.5, 1) on floor 1, which is off the map") {
		t.Error(err)
	}
}

func TestAnUnknownTerrainIsFoundOnItsFloor(t *testing.T) {
	attic := openFloors(t, 8)
	succeed(t, attic.SetTerrain(2, 3, "Dust"))
	house, err := grid.Stack(openFloors(t, 8), attic)
	succeed(t, err)
	if _, err := throng.New(new(defs.Config), throng.Options{Grid: house}); err == nil || !strings.Contains(err.Error(), `tile (2, 3) of floor 1 has the terrain "Dust"`) {
		t.Error(err)
	}
}
