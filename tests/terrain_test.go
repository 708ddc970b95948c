package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

const waterTable = "terrain: [{name: Water, symbol: w, cost: 0}]\n"

func TestBadTerrainIsRefusedAtItsPlace(t *testing.T) {
	var profiles strings.Builder
	for n := range 65 {
		fmt.Fprintf(&profiles, "  - {name: A%d, terrain: {Water: {cost: %d}}}\n", n, n)
	}
	for config, want := range map[string]string{
		waterTable + "ai_archetype: [{name: A, terrain: {Watr: {cost: 1}}}]":         `test.yaml:2:36: unknown terrain "Watr"`,
		waterTable + hostTask("{ApplyEffect: {effect: {SetTile: {terrain: Lava}}}}"): `unknown terrain "Lava"`,
		waterTable + hostTask(`{Condition: "terrain(self) == 'Watr'"}`):              `unknown terrain "Watr"`,
		waterTable + hostTask(`{Condition: "terrain(self) > 1"}`):                    "is text",
		waterTable + hostTask("{ApplyEffect: {effect: {SetTile: {at: self}}}}"):      "SetTile needs cost or terrain",
		hostTask("{ApplyEffect: {effect: {SetTile: {cost: 0, duration: 1}}}}"):       "a duration goes with terrain",
		waterTable + "scene: {map: {rows: [.x]}}":                                    `row 1, column 2: 'x' is not a tile`,
		"terrain: [{name: A, symbol: ab}]":                                           "one character",
		`terrain: [{name: A, symbol: "3"}]`:                                          "has a meaning in every map",
		"terrain: [{name: A, symbol: a}, {name: B, symbol: a}]":                      `duplicate symbol "a"`,
		"terrain: [{name: A, speed: 0, cost: 2}]":                                    "write cost: 0",
		"terrain: [{name: A, symbol: ~}]\nscene: {map: {rows: ['.~']}}":              `in quotes`,
		waterTable + "ai_archetype: [{name: A, terrain: {Water: {speed: -1}}}]":      "speed cannot be negative",
		waterTable + "ai_archetype:\n" + profiles.String():                           "limit of 64 different sets",
	} {
		hostFault(t, sceneError(config), want)
	}
}

func TestGameBuildsAndEditsTerrain(t *testing.T) {
	moat := hostMust(grid.FromRowsWith([]string{".w."}, map[rune]string{'w': "Water"}))
	_, err := hostEngine(hostTask("Succeed"), throng.Options{Grid: moat})
	hostFault(t, err, `tile (1, 0) of the map has the terrain "Water"`)

	config := "terrain: [{name: Water, cost: 0}, {name: Ice}]\n" + hostTask("{UntilFail: {Inverter: {MoveTo: {target: [2.5, 0.5], speed: 5}}}}")
	g := newHostGame(t, config, throng.Options{Grid: moat})
	walker := g.agent(0.5, 0.5)
	g.expect(3, "0 start B")
	hostFault(t, g.SetTerrain(1, 0, "Lava", 0), `no terrain "Lava"`)
	hostFault(t, g.SetTerrain(3, 0, "Ice", 0), "off the map")
	hostFault(t, g.SetTerrain(1, 0, "Ice", hostNaN), "cannot last")
	g.ok(g.SetTerrain(1, 0, "Ice", 1))
	g.run(10)
	at := g.Position(walker)
	hostEqual(t, "over the ice", at, hostPoint(2.5, 0.5))
	hostEqual(t, "for ten ticks", g.Terrain(1, 0), "Ice")
	g.Step()
	hostEqual(t, "and then", g.Terrain(1, 0), "Water")
}

func TestReloadChangesWhatATerrainMeans(t *testing.T) {
	moat, task := hostMust(grid.FromRowsWith([]string{".w."}, map[rune]string{'w': "Water"})), hostTask("{MoveTo: {target: [2.5, 0.5], speed: 10}}")
	g := newHostGame(t, waterTable+task, throng.Options{Grid: moat})
	for _, c := range []struct{ table, want string }{{"", "succeed"}, {waterTable, "fail"}, {"terrain: [{name: Water, cost: 1.5}]\n", "succeed"}} {
		g.ok(g.Reload(hostMust(defs.Parse("test.yaml", []byte(c.table+task)))))
		g.agent(0.5, 0.5)
		if events := g.run(4); !strings.Contains(events, c.want) {
			t.Errorf("under %q: %s", c.table, events)
		}
		hostEqual(t, "the tile", g.Terrain(1, 0), "Water")
	}
}
