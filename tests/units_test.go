package tests

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

const pixelsToTile = 48

var (
	pixelOrigin = throng.Point{X: -960, Y: 240}
	pixelWorld  = throng.Options{Origin: pixelOrigin, TileSize: pixelsToTile}
)

func inPixels(p throng.Point) throng.Point {
	// A place at the very end of a tile is not rounded up into the next.
	pixel := func(x, origin float32) float32 {
		nextTile := float32((math.Floor(float64(x))+1)*pixelsToTile + float64(origin))
		return min(float32(float64(x)*pixelsToTile+float64(origin)), math.Nextafter32(nextTile, -math.MaxFloat32))
	}
	return throng.Point{X: pixel(p.X, pixelOrigin.X), Y: pixel(p.Y, pixelOrigin.Y)}
}

func sceneIn(t *testing.T, text string, options throng.Options) *scenario {
	t.Helper()
	config, err := defs.Parse("units.yaml", []byte(text))
	succeed(t, err)
	e, err := scene.New(config, options)
	succeed(t, err)
	t.Cleanup(e.Close)
	return &scenario{Engine: e, t: t}
}

// The game in pixels also writes every position back on every tick, which must change nothing.
func TestShiftedGameGivesTheSameTrace(t *testing.T) {
	for seed := range seedsOf(12) {
		config := anyConfig(seed)
		tiles := sceneEngine(t, config, 1)
		shifted, err := scene.New(config, throng.Options{Origin: throng.Point{X: -1234.567, Y: 0.1 * float32(seed)}, TileSize: 0.3 + 7*float32(seed)})
		succeed(t, err)
		for range 60 {
			actors := slices.Collect(shifted.Actors())
			places := make([]throng.Point, len(actors))
			shifted.Positions(actors, places)
			shifted.SetPositions(actors, places)
			tiles.Step()
			shifted.Step()
			var got, want strings.Builder
			succeed(t, scene.Trace(&got, shifted))
			succeed(t, scene.Trace(&want, tiles))
			if got.String() != want.String() || shifted.Hash() != tiles.Hash() {
				t.Fatalf("seed %d differs by tick %d: got\n%swant\n%s", seed, tiles.Tick(), &got, &want)
			}
		}
		shifted.Close()
	}
}

func TestExplanationsSpeakInTiles(t *testing.T) {
	text, err := configs.FS.ReadFile("raid.yaml")
	succeed(t, err)
	var words []string
	for _, options := range []throng.Options{{}, pixelWorld} {
		s := sceneIn(t, string(text), options).through(40)
		x, err := s.Explain(s.Named("tank"))
		succeed(t, err)
		expect(t, "the place", x.At, s.where("tank"))
		words = append(words, x.String())
	}
	expect(t, "the words", words[1], words[0])
}

const cornerConfig = `
ai_archetype: [{name: A, behaviors: [B], vars: {Home: [3, 4], Way: [[1, 1], [2, 5]], Mood: {Text: calm}}}]
ai_behavior:
  - name: B
    task:
      - PlayCue: {cue: Corner, target: [0, 0]}
      - Log: {text: Zeros, values: [0, [0, 0], "toward(self, vars.Unset, 1)", self, vars.Mood]}
      - Wait: 9
      - SetVar: {varKey: Unset, value: [1, 1]}
scene: {actors: [{name: a, archetype: A, at: [5, 5]}]}
`

func TestEventsWithNoPlace(t *testing.T) {
	s := sceneIn(t, cornerConfig, pixelWorld).through(0)
	for _, when := range []string{"as run", "as restored"} {
		var places []throng.Point
		var logged []throng.Value
		for event := range s.Events() {
			if event.Kind == throng.LoggedValue {
				logged = append(logged, event.Logged())
			} else {
				places = append(places, event.At)
			}
		}
		expect(t, "the places "+when, places, []throng.Point{{}, pixelOrigin, {}})
		expect(t, "the values "+when, logged, []throng.Value{throng.NumberValue(0), throng.PlaceValue(pixelOrigin), {}, throng.ActorValue(s.Named("a")), throng.TextValue("calm")})
		succeed(t, s.Restore(snapshotOf(t, s.Engine)))
	}
	var trace strings.Builder
	succeed(t, scene.Trace(&trace, s.Engine))
	for _, end := range []string{`"name":"Zeros","value":0}`, `"name":"[0, 0]","at":[0,0]}`, `"name":"toward(self, vars.Unset, 1)"}`, `"text":"calm"}`} {
		if !strings.Contains(trace.String(), end) {
			t.Errorf("no line ends with %s in\n%s", end, &trace)
		}
	}
}

func TestExportKeepsTheGamesPlaces(t *testing.T) {
	west := sceneIn(t, cornerConfig, pixelWorld)
	east := sceneIn(t, cornerConfig, throng.Options{Origin: throng.Point{X: -1024, Y: 128}, TileSize: 16})
	east.Despawn(east.Named("a"))
	data, err := west.Export(west.Named("a"))
	succeed(t, err)
	recording := east.Record(1 << 20)
	_, err = east.Import(data, west.where("a"))
	succeed(t, err)
	east.through(1)
	for _, e := range []*throng.Engine{east.Engine, seek(t, recording, 1)} {
		expect(t, "the position", e.Position(e.Named("a")), inPixels(throng.Point{X: 5, Y: 5}))
		expect(t, "the home", varOf(t, e, "a", "Home"), throng.PlaceValue(inPixels(throng.Point{X: 3, Y: 4})))
	}
	before := east.Hash()
	east.SetRoute(east.Named("a"), east.variable("Way"), []throng.Point{inPixels(throng.Point{X: 1, Y: 1}), inPixels(throng.Point{X: 2, Y: 5})})
	expect(t, "the hash after setting the route that it has", east.Hash(), before)
}

func TestBadUnits(t *testing.T) {
	nan := float32(math.NaN())
	for want, options := range map[string]throng.Options{"TileSize is -1": {TileSize: -1}, "TileSize is NaN": {TileSize: nan},
		"TileSize is 1e+07": {TileSize: 1e7}, "Origin is": {Origin: throng.Point{Y: nan}}} {
		if _, err := throng.New(&defs.Config{}, options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	s := sceneIn(t, cornerConfig, throng.Options{TileSize: 0.001})
	a := s.Named("a")
	accepted := []bool{s.SetPosition(a, throng.Point{X: nan}), s.SetRadius(a, 0.005), s.SetPosition(a, throng.Point{X: math.MaxFloat32})}
	expect(t, "what is accepted", accepted, []bool{false, false, true})
	var tiles []int
	for _, x := range []float32{nan, -0.0001, 0.0025, math.MaxFloat32} {
		column, _ := s.TileAt(throng.Point{X: x})
		tiles = append(tiles, column)
	}
	width, _ := s.Grid().Size()
	expect(t, "the columns", tiles, []int{-1, -1, 2, width})
}

// An actor at the very edge of its tile is nearer to the wall than the game's numbers can tell.
func TestAPlaceThatIsGivenOutStaysInItsTile(t *testing.T) {
	const text = `
ai_goal_definition: [{name: Other}]
ai_goal_generator: [{name: Ears, generator: {SpatialScan: {generatedGoal: Other, query: {SphereScan: {radius: 90}}}}}]
ai_archetype: [{name: Watcher, goalGenerators: [Ears], behaviors: [Note], vars: {Here: [0, 0]}}]
ai_behavior: [{name: Note, requiredGoal: Other, task: [{SetVar: {varKey: Here, value: self}}, {Wait: 9}]}]
scene:
  actors:
    - {name: low, archetype: Watcher, at: [5, 7]}
    - {name: high, archetype: Watcher, at: [20.99999, 63.99999]}`
	tiles := map[string][2]int{"low": {5, 7}, "high": {20, 63}}
	for n := range 40 {
		s := sceneIn(t, text, throng.Options{Origin: throng.Point{X: 1000.1 * float32(n), Y: -777.7 * float32(n)}, TileSize: []float32{1, 0.3, 32, 1.7}[n%4]})
		check := func(what string, a throng.Actor, at throng.Point) {
			t.Helper()
			if x, y := s.TileAt(at); [2]int{x, y} != tiles[s.Name(a)] {
				t.Errorf("origin %d: %s of %s is %v, in tile (%d, %d)", n, what, s.Name(a), at, x, y)
			}
		}
		for range 12 {
			s.Step()
			for e := range s.Events() {
				if e.Kind == throng.Started {
					check("an event's place", e.Target, e.At)
				}
			}
		}
		actors, places := []throng.Actor{s.Named("low"), s.Named("high")}, make([]throng.Point, 2)
		s.Positions(actors, places)
		for i, a := range actors {
			check("the position", a, s.Position(a))
			check("the position among many", a, places[i])
			here, _ := s.Var(a, s.variable("Here")).Place()
			check("the variable", a, here)
			running, _ := s.BehaviorInstance(a)
			goal, _ := running.Goal()
			check("the goal's place", actors[1-i], goal.At())
			x, err := s.Explain(a)
			succeed(t, err)
			check("the explanation's place", a, x.At)
		}
		for i, a := range actors {
			s.SetPosition(a, places[1-i])
			s.SetPosition(a, places[i])
			check("the position that was written back", a, s.Position(a))
		}
	}
}
