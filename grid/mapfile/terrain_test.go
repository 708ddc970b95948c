package mapfile_test

import (
	"strings"
	"testing"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
)

var terrains = mapfile.Options{Terrains: []string{"Mud", "Deep Water", "Low Wall"}, Symbols: map[rune]string{'≈': "Deep Water", '<': "Mud"}}

// topTerrain draws the top row of the top floor, with each terrain as its first letter.
func topTerrain(text string, o mapfile.Options) string {
	l, err := loadLevel(text, o)
	if err != nil {
		return err.Error()
	}
	g := l.Grid.Floor(l.Grid.Floors() - 1)
	row := []byte(strings.Fields(drawing(g))[0])
	for x := range row {
		if name := g.Terrain(x, 0); name != "" && g.At(x, 0) != grid.Wall {
			row[x] = name[0]
		}
	}
	return string(row)
}

func TestTerrain(t *testing.T) {
	tiles := `<tile id="0" type="mud"/><tile id="1">` + prop("Terrain", "deep_water") + `</tile><tile id="2">` + prop("terrain", "none") + `</tile><tile id="3" type="LowWall"/>`
	values := intGridDef("Grid", 10, "Deep_water", "Low_wall", "walls")
	for text, want := range map[string]string{
		"<≈#2\n....":                            "MD#2",
		"≈≈x":                                   "maps/m:1:3: 'x' is not a tile",
		level(tiles, topRow("", "", "1,2,4,9")): "MDL.",
		level(tiles, topRow(`class="Mud"`, "", "9,2,0,9")+topRow("", "", "9,0,0,3")):                                                                               "MD..",
		level(tiles, `<group>`+prop("terrain", "Mud")+topRow("", "", "9,9,0,0")+objects("a", box(3, "", ""))+`</group>`):                                           "MM.M",
		level(tiles, topRow(`name="walls"`, "", "9,0,0,0")+objects("a", `<object class="Mud" width="20" height="10"/>`+box(1, "", prop("terrain", "Deep Water")))): "#D..",
		level(tiles, objects("Obstacles", box(0, "", "")+box(1, `class="Mud"`, ""))):                                                                               "#M..",
		level("", topRow("", prop("terrain", "Mood"), "9,0,0,0")):                                                                                                  `maps/m:1:156: the terrain "Mood" is unknown; the terrains are ["Mud" "Deep Water" "Low Wall"]`,
		project("Free", values, room("A", 0, 0, 0), room("B", 0, 0, 1, intGrid("Grid", 10, "123 000"))):                                                            "DL#",
		project("Free", intGridDef("Mud", 10, ""), room("A", 0, 0, 0, entities(entity("Deep_water", "", 1, 0)), intGrid("Mud", 10, "110 000"))):                    "MD.",
	} {
		if got := topTerrain(text, terrains); !strings.HasPrefix(got, want) {
			t.Errorf("%s\ngives %s, want %s", text, got, want)
		}
	}
}

func TestTerrainThatIsNotLaidIsWarnedOf(t *testing.T) {
	walls := topRow(`name="walls"`, "", "0,0,0,1")
	for _, c := range []struct {
		layer string
		optionsCase
	}{
		{topRow(`name="mud"`, "", "1,0,0,0"), optionsCase{terrains, "give the layer that class"}},
		{topRow("", prop("terrain", "Mud"), "1,0,0,0"), optionsCase{mapfile.Options{}, "no terrains are known"}},
	} {
		l, err := loadLevel(level("", c.layer+walls), c.options)
		if err != nil || len(l.Warnings) != 1 || !strings.Contains(l.Warnings[0], c.want) {
			t.Errorf("%+v, %v", l, err)
		}
	}
}
