package mapfile_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
)

// level is a map of 4 x 3 tiles of 10 pixels, with some tiles of its own.
func level(tiles, layers string) string {
	return `<map orientation="orthogonal" width="4" height="3" tilewidth="10" tileheight="10"><tileset firstgid="1">` + tiles + `</tileset>` + layers + `</map>`
}

// topRow is a tile layer that is empty below its first row.
func topRow(attributes, inner, row string) string {
	return `<layer width="4" height="3" ` + attributes + `>` + inner + `<data encoding="csv">` + row + `,0,0,0,0,0,0,0,0</data></layer>`
}

func objects(layer, inner string) string {
	return `<objectgroup name="` + layer + `">` + inner + `</objectgroup>`
}

func prop(name, value string) string {
	return `<properties><property name="` + name + `" value="` + value + `"/></properties>`
}

// box covers one tile of the top row.
func box(x int, attributes, inner string) string {
	return fmt.Sprintf(`<object x="%d" width="10" height="10" %s>%s</object>`, 10*x, attributes, inner)
}

func TestEveryWayToMarkAWall(t *testing.T) {
	paths, _ := filepath.Glob("testdata/marked/*.tmx")
	if len(paths) < 8 {
		t.Fatal(paths)
	}
	for _, path := range paths {
		l, err := mapfile.LoadLevel(path, mapfile.Options{})
		if err != nil || drawing(l.Grid) != ".#. .#. ..." || l.Warnings != nil {
			t.Errorf("%s: %+v, %v", path, l, err)
		}
	}
}

func TestUsualNames(t *testing.T) {
	for want, names := range map[string]string{
		"#...": "Wall|COLLISIONS|Colliders|obstacle|Solids|water_blocking|treesBlocking|Stone Walls 2|Collision Layer|collision_water|not walkable|wall_north|Light Walls|" +
			"hedge-collisions-over-hero|collisions-background|street-light-collisions|treecollision|volcanocollision|Unwalkable|shadow_collider_2",
		"....": "ground|water_nonblocking|non-blocking|NoCollision|wall shadows|behind walls|wallpaper|solid color|Walkable|Background Walls|collision_off|Light Blockers|nocollision|without collisions|",
	} {
		for name := range strings.SplitSeq(names, "|") {
			for _, text := range []string{
				level("", topRow(`name="`+name+`"`, "", "1,0,0,0")), level("", topRow(`class="`+name+`"`, "", "1,0,0,0")),
				level("", `<group name="`+name+`">`+objects("a", box(0, "", ""))+`</group>`), level("", objects("a", box(0, `name="`+name+`"`, ""))),
				level(`<tile id="0" class="`+name+`"/>`, topRow("", "", "1,2,0,0")),
			} {
				if got := load(text, mapfile.Options{}); got != want+" .... ...." {
					t.Errorf("%s gives %s", text, got)
				}
			}
		}
	}
}

// Only in a layer's name does a word for collision count beside one for something else that is stopped.
func TestALayerThatMayStopSomethingElse(t *testing.T) {
	for name := range strings.SplitSeq("Camera Collision|projectile_blocking|collision_bullets|TriggerCollider|light-collisions", "|") {
		first := topRow(`name="Collisions"`, "", "0,0,0,1")
		text := level("", first+topRow(`name="`+name+`"`, "", "1,0,0,0"))
		l, err := loadLevel(text, mapfile.Options{})
		if err != nil || drawing(l.Grid)[:4] != "#..#" || len(l.Warnings) != 1 || !strings.Contains(l.Warnings[0], "write layer: [Collisions, "+name+"]") {
			t.Errorf("%s: %+v, %v", name, l, err)
		}
		if l, err := loadLevel(text, mapfile.Options{Layer: "Collisions, " + name}); err != nil || drawing(l.Grid)[:4] != "#..#" || l.Warnings != nil {
			t.Errorf("%s, listed: %+v, %v", name, l, err)
		}
		if got := load(level("", first+objects("a", box(0, `class="`+name+`"`, ""))), mapfile.Options{}); got != "...# .... ...." {
			t.Errorf("an object of the class %s gives %s", name, got)
		}
	}
}

func TestUsualProperties(t *testing.T) {
	for _, c := range []struct {
		names, walls string
		warnings     int
	}{
		{"blocking|isSolid|has_collision|movementBlocking|physics.blocking|mine.solid|collision.enabled|notWalkable|isWall|blocksMovement|ge_collide|Collidable|impassable", "#..#", 0},
		{"lightBlocking|blocksLight|light.blocking|bulletSolid|wallHeight|isWalkable|noCollision|ignoreCollision", "...#", 0},
		{"smellBlocking|nearWall|magic.blocking|questBlocked|boatImpassable|collidesTop", "...#", 1},
	} {
		for name := range strings.SplitSeq(c.names, "|") {
			// The second tile is a wall, so that the map has some.
			text := level(`<tile id="0">`+prop(name, "true")+`</tile><tile id="1" type="wall"/>`, topRow("", "", "1,0,0,2"))
			l, err := mapfile.LoadLevelFS(fstest.MapFS{"m.tmx": {Data: []byte(text)}}, "m.tmx", mapfile.Options{})
			if err != nil {
				t.Fatal(err)
			}
			if got := drawing(l.Grid); got[:4] != c.walls || len(l.Warnings) != c.warnings {
				t.Errorf("%s gives %s, and warns of %v", name, got, l.Warnings)
			}
		}
	}
}

const (
	shaped   = `<objectgroup><object x="1" y="6" width="3" height="3"/></objectgroup>`
	tallTree = `<tile id="0"><image width="20" height="30"/><objectgroup><object x="0" y="10" width="10" height="10"/></objectgroup></tile>`
	nested   = `<properties><property name="body" type="class">` + `<properties><property name="isSolid" value="true"/></properties></property></properties>`
)

func TestWhatCountsAsAWall(t *testing.T) {
	all := topRow("", "", "1,2,3,4")
	for _, c := range []struct {
		name, text string
		options    mapfile.Options
		want       string
	}{
		{name: "tile properties", want: "##..", text: level(`<tile id="0">`+prop("walkable", "false")+`</tile><tile id="1">`+nested+
			`</tile><tile id="2">`+prop("walkable", "true")+`</tile><tile id="3">`+prop("wallHeight", "1")+`</tile>`, all)},
		{name: "properties about something else", want: "...#", text: level(`<tile id="0">`+prop("ignoreCollision", "true")+`</tile><tile id="1">`+
			prop("disable_collision", "false")+`</tile><tile id="2">`+prop("sightBlocking", "true")+`</tile><tile id="3">`+prop("hasCollision", "true")+`</tile>`, all)},
		{name: "a property outweighs a class and a shape", want: "..#.", text: level(`<tile id="0" type="wall">`+prop("solid", "false")+
			`</tile><tile id="1">`+prop("passable", "true")+shaped+`</tile><tile id="2">`+shaped+`</tile><tile id="3"><objectgroup/></tile>`, all)},
		{name: "shapes in an open layer", want: "....", text: level(`<tile id="0">`+shaped+`</tile>`, topRow(`name="a_nonblocking"`, "", "1,0,0,0"))},
		{name: "a class counts beside a layer", want: "##..", text: level(`<tile id="1" type="wall"/>`, topRow(`name="walls"`, "", "1,0,0,0")+all)},
		{name: "all marks count together", want: "####", text: level(`<tile id="0">`+prop("collides", "true")+`</tile><tile id="1"><objectgroup>`+box(0, "", "")+`</objectgroup></tile>`,
			all+topRow(`name="a collision b"`, "", "0,0,9,0")+objects("things", box(3, `type="wall"`, ""))+topRow(`name="walls"`, "", "9,9,0,0"))},
		{name: "empty marks leave it to the names", want: "#...", text: level("", topRow(`name="walls"`, "", "1,0,0,0")+objects("Collisions", ""))},
		{name: "every shape of a collision layer", want: "###.", text: level("", objects("Collisions", box(0, `name="wall"`, "")+box(1, `name="tree"`, "")+box(2, "", "")))},
		{name: "a blank property says nothing", want: "#...", text: level(`<tile id="0">`+prop("collides", "")+shaped+`</tile>`, all)},
		{name: "a layer that is not needed", want: "#...", options: mapfile.Options{Layer: "a"}, text: level("",
			topRow(`name="a"`, "", "1,0,0,0")+objects("b", `<object template="gone.tx"/>`))},
		{name: "an empty wall layer", want: ".#..", text: level(`<tile id="1" type="wall"/>`, topRow(`name="walls"`, "", "0,0,0,0")+all)},
		{name: "layers of walls count together", want: "#..#", text: level("", topRow(`name="walls"`, "", "1,0,0,0")+objects("Obstacles", box(3, "", "")))},
		{name: "only those named", want: "#.#.", text: level("", objects("Obstacles", box(0, `name="wall"`, "")+box(1, `name="zombie"`, "")+box(2, `type="Wall"`, "")+box(3, "", "")))},
		{name: "none named", want: "##..", text: level("", objects("Obstacles", box(0, `name="tree"`, "")+box(1, "", "")+box(2, "", prop("solid", "false"))+box(3, "", "<point/>")))},
		{name: "several layers", want: "##.#", options: mapfile.Options{Layer: "A, [b]\nc*"}, text: level("", topRow(`name="a"`, "", "1,0,0,0")+
			topRow(`name="[b]"`, "", "0,1,0,0")+topRow(`name="walls"`, "", "0,0,1,0")+objects("C/1", box(3, "", "")))},
		{name: "a name with a comma", want: "#...", options: mapfile.Options{Layer: "a,b"}, text: level("", objects("a,b", box(0, "", ""))+objects("a", box(1, `name="wall"`, "")))},
		{name: "a named property", want: "#.#.", options: mapfile.Options{Property: "isSolid"}, text: level(`<tile id="1" type="wall">`+shaped+`</tile>`,
			topRow("", nested, "1,0,0,0")+all+objects("a", box(2, "", nested)))},
		{name: "JSON", want: "###.", text: `{"orientation": "orthogonal", "width": 4, "height": 3, "tilewidth": 10, "tileheight": 10, "layers": [
			{"type": "imagelayer"}, {"type": "objectgroup", "objects": [
			{"width": 10, "height": 10, "properties": [{"name": "body", "type": "class", "value": {"a": {"solid": true}}}]},
			{"x": 10, "width": 10, "height": 10, "ellipse": true, "properties": {"name": "x", "collides": true}},
			{"x": 20, "class": "wall", "polygon": [{"x": 0, "y": 0}, {"x": 10, "y": 0}, {"x": 0, "y": 10}]},
			{"x": 30, "width": 10, "height": 10, "name": "wall", "text": {"text": "wall"}}]}]}`},
	} {
		if got := load(c.text, c.options); got != c.want+" .... ...." {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestShapes(t *testing.T) {
	for object, want := range map[string]string{
		`<object x="9" y="9" width="22" height="12"/>`:                         ".... .##. ....",
		`<object x="10" width="1" height="30"/>`:                               ".#.. .#.. .#..",
		`<object x="-50" y="20" width="500" height="500"/>`:                    ".... .... ####",
		`<object x="20" width="30" height="10" rotation="90"/>`:                ".#.. .#.. .#..",
		`<object x="2" y="8" width="36" height="14"><ellipse/></object>`:       ".... #### ....",
		`<object><polygon points="0,0 30,0 0,30"/></object>`:                   "##.. #... ....",
		`<object x="5" y="5"><polyline points="0,0 30,0 30,20"/></object>`:     "#### ...# ...#",
		`<object><polygon points="0,0 40,0 40,30 30,30 30,10 0,10"/></object>`: "#### ...# ...#",
		`<object gid="2" x="10" y="20" width="20" height="10"/>`:               ".... .##. ....",
		`<object gid="1" x="10" y="30" width="20" height="30"/>`:               ".... .#.. ....",
		`<object gid="2147483649" x="10" y="30" width="20" height="30"/>`:      ".... ..#. ....",
	} {
		if got := load(level(tallTree, objects("walls", object)), mapfile.Options{}); got != want {
			t.Errorf("%s: got %s, want %s", object, got, want)
		}
	}
	for layers, want := range map[string]string{
		`<group offsetx="10"><objectgroup name="walls" offsety="20">` + box(1, "", "") + `</objectgroup></group>`: ".... .... ..#.",
		`<layer width="4" height="3"><data encoding="csv">0,0,0,0,0,0,0,0,1,0,2147483649,0</data></layer>`:        ".... #..# ....",
	} {
		if got := load(level(tallTree, layers), mapfile.Options{}); got != want {
			t.Errorf("%s: got %s, want %s", layers, got, want)
		}
	}
}

// A tile is a wall if its centre is in the rectangle, and not if the rectangle is clear of it.
func TestTurnedRectangles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		x, y, w, h, degrees := random.IntN(40), random.IntN(30), 1+random.IntN(40), 1+random.IntN(20), random.IntN(720)-360
		object := fmt.Sprintf(`<object x="%d" y="%d" width="%d" height="%d" rotation="%d"/>`, x, y, w, h, degrees)
		l, err := loadLevel(level("", objects("walls", object)), mapfile.Options{})
		if err != nil {
			t.Fatal(err)
		}
		sin, cos := math.Sincos(float64(degrees) * math.Pi / 180)
		for i := range 12 {
			dx, dy := float64(i%4*10+5-x), float64(i/4*10+5-y)
			along, across := dx*cos+dy*sin, dy*cos-dx*sin
			outside := math.Hypot(max(-along, along-float64(w), 0), max(-across, across-float64(h), 0))
			if wall := l.Grid.At(i%4, i/4) == grid.Wall; min(along, float64(w)-along, across, float64(h)-across) > 0.01 && !wall || outside > 7.1 && wall {
				t.Fatalf("%s gives %s", object, drawing(l.Grid))
			}
		}
	}
}

func TestNamelessShapesBesideNamedWallsAreWarnedOf(t *testing.T) {
	for other, want := range map[string]int{box(1, "", ""): 1, box(1, `name="zombie"`, ""): 0, box(1, "", "<point/>"): 0, box(1, "", prop("solid", "false")): 0} {
		l, err := loadLevel(level("", objects("Obstacles", box(0, `name="wall"`, "")+other+other)), mapfile.Options{})
		if err != nil || len(l.Warnings) != want {
			t.Errorf("%s: %+v, %v", other, l, err)
		}
	}
}

func TestWarningsAndFaultsOfWalls(t *testing.T) {
	l, err := loadLevel(level("", topRow(`name="Rocks"`, prop("solid", "stone"), "1,0,0,0")+objects("Things", "")), mapfile.Options{})
	const want = `but must be true or false|maps/m:1:1: no walls were found; say which layer or property marks them. The layers are ["Rocks" "Things"]`
	if err != nil || !strings.HasSuffix(strings.Join(l.Warnings, "|"), want) {
		t.Errorf("%+v, %v", l, err)
	}
	wide := strings.Replace(level("", objects("walls", strings.Repeat(`<object width="1e9" height="1e9"/>`, 50))), `width="4" height="3"`, `width="4000" height="4000"`, 1)
	for text, want := range map[string]string{
		level("", objects("walls", `<object x="1,5"/>`)):                        `the x of this object is "1,5"`,
		level("", objects("walls", `<object><polygon points="1;2"/></object>`)): `"1;2" is not a point`,
		level("", objects("walls", `<object template="gone.tx"/>`)):             `the template "gone.tx" cannot be read`,
		tmx(objects("walls", "<object/>")):                                      "the tilewidth of this map",
		wide:                                                                    "too many or too large",
	} {
		if got := load(text, mapfile.Options{}); !strings.Contains(got, want) {
			t.Errorf("got %.200s, want %s", got, want)
		}
	}
}

func TestALevelMayLeaveItsLayerOfWallsEmpty(t *testing.T) {
	ground := topRow(`name="Ground"`, "", "1,1,1,1")
	ldtk := func(layer string) string {
		return project("Free", intGridDef(layer, 10, ""), room("A", 0, 0, 0, intGrid(layer, 10, "000 000")))
	}
	for name, c := range map[string]struct {
		text  string
		warns bool
	}{
		"no tiles":             {level("", ground+topRow(`name="Walls"`, "", "0,0,0,0")), false},
		"no objects":           {level("", ground+objects("Collisions", "")), false},
		"no values":            {ldtk("Walls"), false},
		"no layer":             {level("", ground), true},
		"no layer in LDtk":     {ldtk("Stuff"), true},
		"only an empty group":  {level("", ground+`<group name="Walls"/>`), true},
		"only art":             {level("", ground+topRow(`name="Wall Shadows"`, "", "0,0,0,0")), true},
		"objects with no area": {level("", topRow(`name="Walls"`, "", "0,0,0,0")+objects("Collisions", `<object x="5" y="5"><point/></object>`)), true},
	} {
		l, err := loadLevel(c.text, mapfile.Options{})
		if err != nil || strings.Contains(strings.Join(l.Warnings, "|"), "no walls were found") != c.warns {
			t.Errorf("%s: %+v, %v", name, l, err)
		}
	}
}
