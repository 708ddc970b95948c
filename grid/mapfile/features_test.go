package mapfile_test

import (
	"image"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
)

func wallsOf(g *grid.Grid) (count int, box image.Rectangle) {
	width, height := g.Size()
	for i := range width * height {
		if x, y := i%width, i/width; g.At(x, y) == grid.Wall {
			count, box = count+1, box.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return count, box
}

func TestFeaturesOfTiled(t *testing.T) {
	for name, want := range map[string]struct {
		walls int
		box   image.Rectangle
	}{
		"capsule":               {100, image.Rect(1, 1, 15, 9)},
		"classdefault":          {2, image.Rect(1, 1, 4, 2)},
		"collision_drawn_over":  {2, image.Rect(1, 0, 2, 2)},
		"door_off_grid":         {2, image.Rect(0, 1, 4, 2)},
		"emptyclass":            {2, image.Rect(1, 1, 4, 2)},
		"far":                   {256, image.Rect(0, 0, 16, 16)},
		"fillmode":              {1, image.Rect(3, 2, 4, 3)},
		"groupoffset":           {16, image.Rect(2, 0, 7, 5)},
		"rendersize":            {1, image.Rect(2, 4, 3, 5)},
		"walls_hide_Collisions": {2, image.Rect(1, 0, 2, 2)},
	} {
		l, err := mapfile.LoadLevel("testdata/features/"+name+".tmx", mapfile.Options{})
		if err != nil {
			t.Fatal(err)
		}
		if walls, box := wallsOf(l.Grid); walls != want.walls || box != want.box || l.Warnings != nil {
			t.Errorf("%s has %d walls in %v, and warns of %v", name, walls, box, l.Warnings)
		}
		if name == "far" && l.Origin != (grid.Point{X: 300 * 16}) {
			t.Errorf("the far map starts at %v", l.Origin)
		}
	}
}

// propertiesIn shows those of a level's first object.
func propertiesIn(l *mapfile.Level, err error) string {
	if err != nil {
		return err.Error()
	}
	objects, _ := l.Objects()
	return shown(objects[0].Properties)
}

func shown(properties []mapfile.Property) string {
	var all []string
	for _, p := range properties {
		value := p.Value
		if p.Type == "list" || p.Type == "class" {
			value = "[" + shown(p.Items) + "]"
		}
		all = append(all, strings.TrimPrefix(p.Name+"="+value, "="))
	}
	return strings.Join(all, " ")
}

func TestLists(t *testing.T) {
	for name, want := range map[string]string{"list.tmx": "tags=[Boss Armored]", "list.tmj": "tags=[Boss Armored]", "classdefault.tmx": "Health=500"} {
		if got := propertiesIn(mapfile.LoadLevel("testdata/features/"+name, mapfile.Options{})); got != want {
			t.Errorf("%s has %s", name, got)
		}
	}
	for _, text := range []string{
		level("", objects("a", `<object><properties><property name="none" type="list"/><property name="a" type="class"><properties>
			<property name="b" type="list"><item type="list"><item>x</item></item><item type="class">`+prop("c", "1")+`</item></property>
			</properties></property></properties></object>`)),
		`{"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 9, "tileheight": 9, "layers": [{"type": "objectgroup", "objects": [{"properties": [
			{"name": "none", "type": "list", "value": []}, {"name": "a", "type": "class", "value": {"b": [
			{"type": "list", "value": [{"type": "string", "value": "x"}]}, {"type": "class", "value": {"c": 1}}]}}]}]}]}`,
	} {
		if got := propertiesIn(loadLevel(text, mapfile.Options{})); got != "none=[] a.b=[[x] [c=1]]" {
			t.Errorf("%.5s has %s", text, got)
		}
	}
}

func TestDefaultsOfClasses(t *testing.T) {
	const project = `{"folders": ["maps"], "propertyTypes": [
		{"name": "Body", "type": "class", "members": [{"name": "mass", "type": "int", "value": 1}, {"name": "size", "type": "int", "value": 2}]},
		{"name": "Cliff", "type": "class", "members": [{"name": "solid", "type": "bool", "value": true}]},
		{"name": "Ogre", "type": "class", "members": [{"name": "hp", "type": "int", "value": 5}, {"name": "rage", "type": "int", "value": 6},
			{"name": "body", "type": "class", "propertyType": "Body", "value": {"size": 3}}, {"name": "cub", "type": "class", "propertyType": "Ogre", "value": {}}]}]}`
	text := level(`<tile id="0" type="Ogre">`+prop("rage", "7")+`</tile>`, topRow(`class="Cliff"`, "", "2,0,0,0")+
		objects("a", `<object gid="1"><properties><property name="pack" type="class" propertytype="Body">`+prop("mass", "9")+`</property></properties></object>`))
	files := fstest.MapFS{"game.tiled-project": {Data: []byte(project)}, "maps/deep/m.tmx": {Data: []byte(text)}, "other/m.tmx": {Data: []byte(text)}}
	l, err := mapfile.LoadLevelFS(files, "maps/deep/m.tmx", mapfile.Options{})
	if got := propertiesIn(l, err); got != "pack.mass=9 pack.size=2 rage=7 hp=5 body.size=3 body.mass=1" || drawing(l.Grid) != "#... .... ...." {
		t.Errorf("got %s", got)
	}
	if got := propertiesIn(mapfile.LoadLevelFS(files, "other/m.tmx", mapfile.Options{})); got != "pack.mass=9 rage=7" {
		t.Errorf("a map outside the project has %s", got)
	}
	files["old.tiled-project"] = &fstest.MapFile{Data: []byte(strings.Replace(project, "true", "false", 1))}
	if got := propertiesIn(mapfile.LoadLevelFS(files, "maps/deep/m.tmx", mapfile.Options{})); !strings.Contains(got, `the class "Cliff" has other members in "game.tiled-project"`) {
		t.Errorf("with two projects: %s", got)
	}
}

func TestOffsetsMoveCostsAndShapes(t *testing.T) {
	tiles := `<tile id="0">` + prop("cost", "5") + `</tile><tile id="1"><objectgroup><object width="10" height="10"/></objectgroup></tile>`
	for offsets, want := range map[string]string{
		`offsetx="4" offsety="-4"`: "5#.. .... ....",
		`offsetx="6" offsety="14"`: ".... .5#. ....",
		`offsetx="-10"`:            "#... .... ....",
	} {
		if got := load(level(tiles, topRow(offsets, "", "1,2,0,0")), mapfile.Options{}); got != want {
			t.Errorf("%s gives %s", offsets, got)
		}
	}
}

func TestAnInfiniteMapOfObjects(t *testing.T) {
	for x, want := range map[int]string{4: "....# ..... .....", -2: "#..... ...... ......"} {
		text := strings.Replace(level("", objects("walls", box(x, "", ""))), "<map", `<map infinite="1"`, 1)
		if got := load(text, mapfile.Options{}); got != want {
			t.Errorf("a box at %d gives %s", x, got)
		}
	}
}

var layerLines = regexp.MustCompile(`layer: \[(.*?)\]`)

// followed draws the map with each line that a message proposes.
func followed(text, message string) (drawings []string) {
	for _, line := range layerLines.FindAllStringSubmatch(message, -1) {
		l, err := loadLevel(text, mapfile.Options{Layer: strings.ReplaceAll(line[1], `"`, "")})
		if err != nil || l.Warnings != nil {
			return []string{line[0] + " does not settle it"}
		}
		drawings = append(drawings, drawing(l.Grid))
	}
	return drawings
}

func TestLayersThatDisagree(t *testing.T) {
	art := topRow(`name="Obstacles"`, "", "9,9,0,0")
	for _, c := range []struct {
		text, want string
		warning    bool
	}{
		{text: level("", art+objects("Collisions", box(0, "", ""))),
			want: `Collision is marked in "Collisions" (1), but by name "Obstacles" (1) would add more. If that is only art, write layer: [Collisions]; if it is walls too, write layer: [Collisions, Obstacles]`},
		{text: level(`<tile id="0">`+shaped+`</tile>`, topRow(`name="ground"`, "", "1,2,2,2")+art), want: "layer: [(marks), Obstacles]"},
		{text: level("", objects("a", box(0, "", nested))+`<group name="2: walls">`+topRow("", "", "0,9,0,0")+`</group>`), want: `layer: [(marks), "2: walls"]`},
		{text: level("", objects("a", box(0, `name="wall"`, ""))+art), warning: true, want: `things are named as walls in "a" (1), and by name "Obstacles" (1) added more`},
		{text: level("", topRow(`name="walls"`, "", "9,0,0,0")+topRow(`name="wall tops"`, "", "9,0,0,0")+topRow(`name="Wall Shadows"`, "", "9,9,0,0")),
			warning: true, want: `"Wall Shadows" (1) may be only art`},
	} {
		message := load(c.text, mapfile.Options{})
		if l, err := loadLevel(c.text, mapfile.Options{}); c.warning && err == nil {
			message = strings.Join(l.Warnings, "\n")
		}
		if got := followed(c.text, message); !strings.Contains(message, c.want) || !cmp.Equal(got, []string{"#... .... ....", "##.. .... ...."}) {
			t.Errorf("%s\ngives %q", message, got)
		}
	}
}

func TestWallsAreCountedByLayer(t *testing.T) {
	l, err := loadLevel(level(`<tile id="0">`+prop("cost", "0")+`</tile>`, topRow(`name="ground"`, "", "1,2,2,2")+
		objects("Obstacles", box(0, `name="wall"`, "")+box(1, `name="wall"`, "")+box(1, `name="wall"`, "")+box(2, `name="zombie"`, ""))), mapfile.Options{})
	want := []mapfile.WallCount{{File: "maps/m", Layer: "ground", Walls: 1}, {File: "maps/m", Layer: "Obstacles", Walls: 2, LeftOut: []string{"zombie"}}}
	if err != nil || !cmp.Equal(l.Walls, want) {
		t.Errorf("%+v, %v", l, err)
	}
}
