package tests

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

const townConfig = `
ai_archetype: [{name: Hut, footprint: [3, 2]}, {name: Post, footprint: [1, 1]}, {name: Cart}]
`

func newTown(t *testing.T, options throng.Options) hostGame {
	options.Grid = hostMust(grid.FromRows([]string{"........", ".5#.....", "........", "........"}))
	return newHostGame(t, townConfig, options)
}

func (g hostGame) build(archetype string, x, y float32) throng.Actor {
	return hostMust(g.Spawn(throng.Spawn{Archetype: archetype, At: hostPoint(x, y)}))
}

// picture is the map's rows, with a space between them.
func (g hostGame) picture() string {
	width, height := g.Grid().Size()
	rows := make([]string, height)
	for y := range rows {
		for x := range width {
			rows[y] += string("#.23456789"[g.Tile(x, y)])
		}
	}
	return strings.Join(rows, " ")
}

func (g hostGame) looks(when, want string) {
	g.t.Helper()
	hostEqual(g.t, "the map "+when, g.picture(), want)
}

func (g hostGame) reload(config string) {
	g.t.Helper()
	g.ok(g.Reload(hostMust(defs.Parse("test.yaml", []byte(config)))))
}

func TestFootprintsCoverTilesAndGiveThemBack(t *testing.T) {
	g := newTown(t, throng.Options{})
	first, second := g.build("Hut", 2.5, 2), g.build("Hut", 4.9, 2.5)
	g.looks("with two huts", "........ .###.... .#####.. ...###..")
	g.SetTile(3, 2, 7)
	g.SetTile(5, 3, grid.Wall)
	g.looks("after edits beneath them", "........ .###.... .#####.. ...###..")
	g.Despawn(first)
	g.looks("with one", "........ .5#..... ...###.. ...###..")
	g.Despawn(second)
	g.looks("with none", "........ .5#..... ...7.... .....#..")
}

func TestFootprintFollowsItsBuilding(t *testing.T) {
	for _, hostMoves := range []bool{false, true} {
		g := newTown(t, throng.Options{HostMoves: hostMoves})
		hut := g.build("Hut", 1.5, 1)
		g.SetPosition(hut, hostPoint(2.5, 2))
		g.looks("after SetPosition", "........ .###.... .###.... ........")
		g.SetPositions([]throng.Actor{hut}, []throng.Point{{X: 7.5, Y: 3.9}})
		g.looks("in a corner", "........ .5#..... ........ ......##")
		data := hostMust(g.Export(hut))
		g.Despawn(hut)
		hostMust(g.Import(data, hostPoint(-5, -5)))
		g.looks("after an import off the map", "##...... .5#..... ........ ........")
	}
}

func TestEffectsRaiseMoveAndRazeBuildings(t *testing.T) {
	s := newScenario(t, townConfig+`
scene:
  map: {width: 8, height: 2}
  actors: [{name: post, archetype: Post, at: [0.5, 0.5]}, {name: cart, archetype: Cart, at: [7.5, 1.5]}]
  script:
    - {tick: 1, actor: post, effect: {Teleport: [2.5, 1.5]}}
    - {tick: 2, actor: post, source: cart, effect: Attach}
    - {tick: 3, actor: cart, effect: {Spawn: {archetype: Hut, at: [5.5, 1]}}}
    - {tick: 4, actor: post, effect: [{SetTile: {cost: 4}}, Destroy]}
`)
	for tick, want := range []string{"#....... ........", "........ ..#.....", "........ ..#.....", "....###. ..#.###.", "....###. ..4.###."} {
		hostGame{s.through(uint32(tick)).Engine, t}.looks(fmt.Sprint("after tick ", tick), want)
	}
}

func TestSceneScattersNobodyIntoABuilding(t *testing.T) {
	s := newScenario(t, townConfig+`
scene:
  map: {width: 5, height: 3}
  actors: [{archetype: Cart, count: 200}, {archetype: Hut, at: [1.5, 1]}, {archetype: Post, count: 2}]
`)
	for a := range s.Actors() {
		at := s.Position(a)
		hostEqual(t, fmt.Sprint("whether the ", s.Archetype(a), " at ", at, " is in a wall"), !s.Grid().Free(at), s.Archetype(a) != "Cart")
	}
}

func TestGroundUnderBuildingsIsSavedAndHashed(t *testing.T) {
	g := newTown(t, throng.Options{})
	hut := g.build("Hut", 2.5, 2)
	saved, hash := snapshotOf(t, g.Engine), g.Hash()
	g.SetTile(3, 2, 7)
	hostEqual(t, "an edit beneath changes the hash", g.Hash() != hash, true)
	for _, into := range []hostGame{g, newHostGame(t, townConfig, throng.Options{})} {
		into.ok(into.Restore(saved))
		hostEqual(t, "the hash", into.Hash(), hash)
		into.Despawn(hut)
		into.looks("restored and razed", "........ .5#..... ........ ........")
	}
}

func TestReloadChangesFootprints(t *testing.T) {
	g := newTown(t, throng.Options{})
	g.build("Hut", 2.5, 2)
	g.build("Cart", 6.5, 0.5)
	saved := snapshotOf(t, g.Engine)
	g.reload("ai_archetype: [{name: Hut, footprint: [1, 4]}, {name: Cart, footprint: [3, 1]}]")
	g.looks("with other footprints", "..#..### .5#..... ..#..... ..#.....")
	g.ok(g.Restore(saved))
	g.looks("restored under them", "..#..### .5#..... ..#..... ..#.....")
	g.reload("ai_archetype: [{name: Cart}]")
	g.looks("with none", "........ .5#..... ........ ........")
	g.reload(townConfig)
	g.looks("with the first again", "........ .###.... .###.... ........")
}

func TestBuildingIsNoBody(t *testing.T) {
	g := newTown(t, throng.Options{})
	carts := []throng.Actor{g.build("Cart", 6.4, 2.5), g.build("Cart", 6.6, 2.5)}
	for _, cart := range carts {
		g.SetRadius(cart, 1)
	}
	g.reload("ai_archetype: [{name: Cart, footprint: [1, 1]}]")
	g.run(10)
	expect(t, "a cart that has become a building", []any{g.SetRadius(carts[0], 1), g.Radius(carts[0]), g.Position(carts[0])}, []any{false, float32(0), hostPoint(6.4, 2.5)})
}

func TestMapIsAlwaysItsGroundUnderItsBuildings(t *testing.T) {
	g, random := newTown(t, throng.Options{}), rand.New(rand.NewPCG(1, 2))
	ground, recording := g.Grid(), g.Record(1<<22)
	for range 600 {
		at, huts := hostPoint(8*random.Float32(), 4*random.Float32()), slices.Sorted(g.Actors())
		switch pick := random.IntN(6); {
		case pick == 0 || len(huts) == 0:
			g.build("Hut", at.X, at.Y)
		case pick == 1:
			g.Despawn(huts[random.IntN(len(huts))])
		case pick == 2:
			g.SetPosition(huts[random.IntN(len(huts))], at)
		case pick == 3 && len(huts) > 3:
			g.Despawn(huts[0])
			g.ok(g.Restore(snapshotOf(t, g.Engine)))
		default:
			cost := grid.Cost(random.IntN(4))
			g.SetTile(int(at.X), int(at.Y), cost)
			ground.Set(int(at.X), int(at.Y), cost)
			g.Step()
		}
		want := ground.Clone()
		for hut := range g.Actors() {
			for n := range 6 {
				want.Set(int(g.Position(hut).X)-1+n%3, int(g.Position(hut).Y+0.5)-1+n/3, grid.Wall)
			}
		}
		for n := range 32 {
			if got := g.Tile(n%8, n/8); got != want.At(n%8, n/8) {
				t.Fatalf("before tick %d tile (%d, %d) is %d in %s", g.Tick(), n%8, n/8, got, g.picture())
			}
		}
	}
	hostEqual(t, "the replay's hash", seek(t, recording, g.Tick()).Hash(), g.Hash())
}

func TestFootprintsThatMakeNoSense(t *testing.T) {
	const walk = "{MoveTo: {target: [1, 1], speed: 1}}"
	building := func(fields string) string { return "ai_archetype: [{name: A, footprint: [2, 2], " + fields + "}]\n" }
	for config, want := range map[string]string{
		"ai_archetype: [{name: A, footprint: [0, 2]}]":                                    "1:38: footprint must be from 1 to 64, not 0",
		"ai_archetype: [{name: A, footprint: [2, 65]}]":                                   "footprint must be from 1 to 64, not 65",
		"ai_archetype: [{name: A, footprint: [2]}]":                                       "footprint",
		"ai_archetype: [{name: A, footprint: [2.5, 1]}]":                                  "whole number",
		building("flies: true"):                                                           `1:52: "A" has a footprint, so it stands as walls do and cannot have flies`,
		building("radius: 1"):                                                             "cannot have radius",
		building("clearance: 1"):                                                          "cannot have clearance",
		building("id: 1") + "ai_team: [{name: T, archetype: A}]":                          `the brain of the team "T"`,
		building("defaultBehavior: B") + "ai_behavior: [{name: B, task: [" + walk + "]}]": `cannot walk, but its behavior "B" has "MoveTo`,
		building("behaviorGroups: [G]") + "ai_behavior_group: [{name: G, subGroups: [H]}, {name: H, behaviors: [B]}]\n" +
			"ai_behavior: [{name: B, task: {StateMachine: {states: [{name: S, task: {Plan: D}}]}}}]\n" +
			"htn_domain: [{name: D, tasks: [{name: Go, task: " + walk + "}]}]": "cannot walk",
	} {
		_, err := hostEngine(config, throng.Options{})
		hostFault(t, err, want)
	}
}

// The order of rows is no part of a world, and two with the same hash may differ in it.
func TestNewFootprintsEditTheMapAlikeInAnyOrderOfRows(t *testing.T) {
	const text = "ai_archetype: [{name: Hut, footprint: [%d, %d]}]\nscene: {tickRate: 30}"
	live, restored := newScenario(t, fmt.Sprintf(text, 1, 1)), newScenario(t, fmt.Sprintf(text, 1, 1))
	var huts []throng.Actor
	for n := range 12 {
		hut, err := live.Spawn(throng.Spawn{Archetype: "Hut", At: throng.Point{X: float32(5 + 7*n%24), Y: float32(9 + n*n%7)}})
		succeed(t, err)
		huts = append(huts, hut)
	}
	live.Despawn(huts[1])
	live.Despawn(huts[4])
	saved, err := live.Save(nil)
	succeed(t, err)
	succeed(t, restored.Restore(saved))
	larger, err := defs.Parse("larger.yaml", fmt.Appendf(nil, text, 3, 2))
	succeed(t, err)
	for tick := range 14 {
		for _, s := range []*scenario{live, restored} {
			if s.Step(); tick == 1 {
				succeed(t, s.Reload(larger))
			}
		}
		if live.Hash() != restored.Hash() {
			t.Fatalf("the hashes differ after tick %d", tick)
		}
	}
}
