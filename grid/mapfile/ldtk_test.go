package mapfile_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
)

// intGridDef defines a layer whose values are numbered from 1. A name may be empty, or end in /1 for the group "walls".
func intGridDef(layer string, size int, names ...string) string {
	var values []string
	for i, name := range names {
		name, group, _ := strings.Cut(name, "/")
		values = append(values, fmt.Sprintf(`{"value": %d, "identifier": %s, "groupUid": %d}`, i+1, strings.Replace(`"`+name+`"`, `""`, "null", 1), len(group)))
	}
	return fmt.Sprintf(`{"__type": "IntGrid", "identifier": %q, "gridSize": %d, "intGridValues": [%s], "intGridValuesGroups": [{"uid": 1, "identifier": "walls"}]}`,
		layer, size, strings.Join(values, ", "))
}

// intGrid is a layer of a level, from rows of digits.
func intGrid(layer string, size int, picture string) string {
	rows := strings.Fields(picture)
	return fmt.Sprintf(`{"__identifier": %q, "__type": "IntGrid", "__gridSize": %d, "__cWid": %d, "__cHei": %d, "__pxTotalOffsetX": 0, "intGridCsv": [%s], "autoLayerTiles": [{"px": [0, 0]}]}`,
		layer, size, len(rows[0]), len(rows), strings.Join(strings.Split(strings.Join(rows, ""), ""), ","))
}

// room is a level of 30 x 20 pixels.
func room(name string, x, y, depth int, layers ...string) string {
	return fmt.Sprintf(`{"identifier": %q, "worldX": %d, "worldY": %d, "worldDepth": %d, "pxWid": 30, "pxHei": 20, "externalRelPath": null, "layerInstances": [%s]}`,
		name, x, y, depth, strings.Join(layers, ", "))
}

func project(layout, defs string, levels ...string) string {
	return fmt.Sprintf(`{"jsonVersion": "1.5.3", "defaultGridSize": 10, "worldLayout": %q, "worlds": [], "defs": {"layers": [%s]},`+"\n"+`"levels": [%s]}`, layout, defs, strings.Join(levels, ",\n"))
}

func entities(all ...string) string {
	return `{"__identifier": "Cast", "__type": "Entities", "__gridSize": 10, "entityInstances": [` + strings.Join(all, ", ") + `]}`
}

// entity fills one tile, and stands on its bottom edge.
func entity(class, iid string, x, y int, fields ...string) string {
	return fmt.Sprintf(`{"__identifier": %q, "iid": %q, "px": [%d, %d], "__pivot": [0.5, 1], "width": 10, "height": 10, "fieldInstances": [%s]}`,
		class, iid, 10*x+5, 10*y+10, strings.Join(fields, ", "))
}

func fieldOf(name, typeName, value string) string {
	return fmt.Sprintf(`{"__identifier": %q, "__type": %q, "__value": %s}`, name, typeName, value)
}

func refTo(name, iid string) string { return fieldOf(name, "EntityRef", `{"entityIid": "`+iid+`"}`) }

var (
	wallDef      = intGridDef("Grid", 10, "walls")
	cornered     = intGrid("Grid", 10, "100 000")
	smallProject = project("Free", wallDef, room("A", 0, 0, 0, cornered, entities(entity("Road", "a", 1, 1, refTo("to", "a")))))
)

func TestLevelsJoin(t *testing.T) {
	at := func(name string, x, y, depth int) string { return room(name, x, y, depth, cornered) }
	for _, c := range []struct{ text, level, want string }{
		{project("GridVania", wallDef, at("A", 0, 0, 0), at("B", -30, 20, 0)), "", "####.. ###... #..### ...###"},
		{project("Free", wallDef, at("A", 3, 0, 0), at("B", 33, 4, 0)), "", "#..#.. ......"},
		{project("LinearHorizontal", wallDef, at("A", -1, -1, 0), at("B", -1, -1, 0)), "", "#..#.. ......"},
		{project("LinearVertical", wallDef, at("A", -1, -1, 0), at("B", -1, -1, 0)), "", "#.. ... #.. ..."},
		{project("Free", wallDef, at("A", 0, 0, 0), at("B", 10, 0, -1)), "", "##.. #... | #..# ...#"},
		{project("Free", wallDef, at("A", 0, 0, 0), at("B1", 90, 0, 1), at("B2", 120, 0, 1)), "b*", "#..#.. ......"},
	} {
		if got := load(c.text, mapfile.Options{Level: c.level}); got != c.want {
			t.Errorf("%s\ngives %s, want %s", c.text, got, c.want)
		}
	}
}

func TestGridsOfOtherSizesAndOffsets(t *testing.T) {
	fine := intGridDef("Fine", 5, "solid")
	shifted := strings.Replace(cornered, `OffsetX": 0`, `OffsetX": 8`, 1)
	for text, want := range map[string]string{
		project("Free", wallDef+","+fine, room("A", 0, 0, 0, cornered, intGrid("Fine", 5, "000000 000000 000000 000001"))): "##.... ##.... ...... .....#",
		project("Free", wallDef, room("A", 0, 0, 0, shifted)):                                                              ".#. ...",
		project("Free", wallDef+","+intGridDef("Art", 5, "floor"), room("A", 0, 0, 0, cornered)):                           "#.. ...",
		project("Free", `{"__type": "Tiles", "identifier": "Collision", "gridSize": 10}`,
			room("A", 0, 0, 0, `{"__identifier": "Collision", "__type": "Tiles", "__gridSize": 10, "gridTiles": [{"px": [20, 10]}]}`)): "... ..#",
		project("Free", wallDef, room("A", 0, 0, 0, entities(entity("Wall", "", 0, 0), entity("Crate", "", 1, 0, fieldOf("solid", "Bool", "true")),
			entity("Wall", "", 2, 0, fieldOf("solid", "Bool", "false"))))): "##. ...",
	} {
		if got := load(text, mapfile.Options{}); got != want {
			t.Errorf("%s\ngives %s, want %s", text, got, want)
		}
	}
}

func TestWhichValuesAreWalls(t *testing.T) {
	for _, c := range []struct{ layer, values, option, want, message string }{
		{"Grid", "Wall floor SolidRock_block", "", "#.#", ""},
		{"Collisions", "dirt/1 ladder stone/1", "", "#.#", `open ground: "Collisions.ladder". To say so, write layer: [Collisions.dirt, Collisions.stone]`},
		{"Collisions", "  ", "", "###", ""},
		{"Collisions", "dirt ladder stone", "", "", `do not tell which values are walls: "Collisions.dirt", "Collisions.ladder", "Collisions.stone". Write layer: [Collisions.dirt, Collisions.ladder, Collisions.stone]`},
		{"Collisions", "walls  floor", "", "", `are walls: "Collisions.2". Write layer: [Collisions.walls, Collisions.2]`},
		{"Grid", "wall wall_brick floor", "", "", `are walls: "Grid.wall_brick"`},
		{"Grid", "  ", "", "", `Write layer: [Grid.1, Grid.2, Grid.3]`},
		{"Grid", "  ", "Grid.1, grid.3", "#.#", ""},
		{"Grid", "dirt floor stone", "Grid", "#.#", ""},
		{"Grid", "dirt walls stone", "stone", "..#", ""},
		{"Grid", "dirt walls stone", "(marks), Grid.d*", "##.", ""},
		{"Grid", "dirt walls stone", "Grid.rock", "", `no layer or value is named "Grid.rock"; the project has "Grid.dirt", "Grid.walls", "Grid.stone"`},
	} {
		text := project("Free", intGridDef(c.layer, 10, strings.Split(c.values, " ")...), room("A", 0, 0, 0, intGrid(c.layer, 10, "123 000")))
		got, message := "", load(text, mapfile.Options{Layer: c.option})
		if l, err := loadLevel(text, mapfile.Options{Layer: c.option}); err == nil {
			got, message = drawing(l.Grid)[:3], strings.Join(l.Warnings, "\n")
		}
		if got != c.want || !strings.Contains(message, c.message) || c.message == "" && message != "" {
			t.Errorf("%+v gives %q, and says %s", c, got, message)
		}
	}
}

func TestEntities(t *testing.T) {
	guard := entity("Guard", "g", 0, 1, fieldOf("Name", "String", `"b\u00f6b"`), fieldOf("hp", "Int", "5"), fieldOf("unset", "Float", "null"),
		fieldOf("loot", "Array<LocalEnum.Item>", `["Key", null, "Gold"]`), fieldOf("beat", "Array<Point>", `[{"cx": 2, "cy": 0}]`),
		refTo("post", "w"), refTo("far", "elsewhere"), fieldOf("icon", "Tile", `{"x": 0}`))
	l, err := loadLevel(project("Free", wallDef, room("A", 130, 50, 1, entities(guard), cornered), room("B", 100, 50, 0, entities(entity("Well", "w", 1, 0)))), mapfile.Options{})
	if err != nil {
		t.Fatal(err)
	}
	want := []mapfile.Object{
		{ID: 1, IID: "g", Name: "böb", Class: "Guard", File: "maps/m", Layer: "Cast", Floor: 1, At: grid.Point{X: 3.5, Y: 1.5}, Properties: []mapfile.Property{
			{Name: "Name", Type: "string", Value: "böb"}, {Name: "hp", Type: "int", Value: "5"},
			{Name: "loot", Type: "list", Value: "Key\nGold", Items: []mapfile.Property{{Type: "string", Value: "Key"}, {Type: "string", Value: "Gold"}}},
			{Name: "beat", Type: "list", Value: "5.5,0.5", Items: []mapfile.Property{{Type: "point", Value: "5.5,0.5", At: grid.Point{X: 5.5, Y: 0.5}}}},
			{Name: "post", Type: "object", Value: "2"}, {Name: "far", Type: "object", Value: "0"},
		}},
		{ID: 2, IID: "w", Class: "Well", File: "maps/m", Layer: "Cast", At: grid.Point{X: 1.5, Y: 0.5}},
	}
	if got, err := l.Objects(); err != nil || !cmp.Equal(want, got) {
		t.Error(err, cmp.Diff(want, got))
	}
	if l.Origin != (grid.Point{X: 10, Y: 5}) || l.TileSize != (grid.Point{X: 10, Y: 10}) {
		t.Errorf("the origin is %v, and a tile is %v", l.Origin, l.TileSize)
	}
}

func TestExternalLevelsAndWorlds(t *testing.T) {
	stub := strings.Replace(room("A", 0, 0, 0), `null, "layerInstances": []`, `"w\\A.ldtkl", "layerInstances": null`, 1)
	worlds := fmt.Sprintf(`"worlds": [{"identifier": "Up", "worldLayout": "Free", "levels": [%s]}, {"identifier": "Down", "worldLayout": "Free", "levels": [%s]},
		{"identifier": "Lost", "worldLayout": "Free", "levels": [%s]}]`, stub, room("B", 0, 0, 0, intGrid("Grid", 10, "000 001")), strings.ReplaceAll(stub, "A", "C"))
	files := fstest.MapFS{
		"w.ldtk":    {Data: []byte(strings.Replace(project("", wallDef), `"worlds": []`, worlds, 1))},
		"w/A.ldtkl": {Data: []byte("\ufeff" + room("A", 0, 0, 0, cornered))},
	}
	for _, c := range []optionsCase{
		{mapfile.Options{World: "up"}, "#.. ..."},
		{mapfile.Options{Level: "B"}, "... ..#"},
		{mapfile.Options{}, `w.ldtk:1:1: the project has the worlds ["Up" "Down" "Lost"]; say which to read, as in world: Up`},
		{mapfile.Options{World: "Left"}, `no world is named "Left"`},
		{mapfile.Options{World: "Up", Level: "B"}, `no level is named "B"; the world has ["A"]`},
		{mapfile.Options{World: "Lost"}, `the level "w\\C.ldtkl" cannot be read`},
	} {
		g, err := mapfile.LoadFS(files, "w.ldtk", c.options)
		if err == nil && drawing(g) != c.want || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: %v, want %s", c.options, err, c.want)
		}
	}
}

func TestFaultsInLDtk(t *testing.T) {
	edit := func(old, new string) string { return strings.Replace(smallProject, old, new, 1) }
	for text, want := range map[string]string{
		room("A", 0, 0, 0):                  "read the project and write level: A",
		project("Free", wallDef):            "the project has no levels",
		edit("Free", "Spiral"):              `the world's layout is "Spiral"`,
		edit("[1,0,", "[1,"):                ":2:272: the data holds 5 tiles, but 3 x 2 are stated",
		edit("[1,0,", "[1,7,"):              "has the value 7 at 1, 0, which the project does not define",
		edit("intGridCsv", "intGrid"):       "save the project again",
		edit(`"Entities"`, `"Things"`):      `the unknown type "Things"`,
		edit("[15, 20]", `"here"`):          `px is "\"here\""`,
		edit(`{"entityIid": "a"}`, "3"):     `the field "to" is "3", which is not of its type`,
		edit(`"pxWid": 30`, `"pxWid": 9e4`): "read only some of the levels, as in level: A",
	} {
		if got := load(text, mapfile.Options{}); !strings.HasPrefix(got, "maps/m:") || !strings.Contains(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
