package scene_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/stage"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/testing/gridtest"
	"github.com/throng/throng/scene"
)

const yard = `<map orientation="orthogonal" width="8" height="4" tilewidth="10" tileheight="10">
<objectgroup name="Rocks"><object x="70" y="30" width="10" height="10"/></objectgroup>
<objectgroup name="Cast">
<object id="1" name="bob" type="guard" x="5" y="5"><properties>
	<property name="health" value="60"/><property name="Elite" value="true"/><property name="tags" value="Night, Unused"/><property name="team" value="red"/>
	<property name="Friend" type="object" value="3"/><property name="Post" value="well"/><property name="Amo" value="3"/><property name="Helth" value="3"/>
</properties></object>
<object id="2" type="guard" x="65" y="5" rotation="90"><properties><property name="Night" value="false"/></properties></object>
<object id="3" type="guard" x="75" y="35"><properties><property name="Beat" value="5"/></properties></object>
<object id="4" name="well" x="30" y="20" width="10" height="10"/>
<object id="5" name="beat" x="5" y="15"><polyline points="0,0 10,0"/></object>
<object id="6" name="beat" x="65" y="15"><polygon points="0,0 10,0 0,10"/></object>
</objectgroup></map>`

func inYard(yard, actors string) (*throng.Engine, *defs.Config, error) {
	config, err := defs.LoadFS(fstest.MapFS{"yard.tmx": {Data: []byte(yard)}, "s.yaml": {Data: []byte(`
stat_definition: {Health: 100}
gameplaytag: [Elite, Night]
ai_archetype: [{name: Guard, vars: [{name: Friend, type: Actor}, {name: Post, type: Place}]}]
scene: {map: {file: yard.tmx, layer: [Rocks]}, actors: [` + actors + `]}`)}}, "s.yaml")
	if err != nil {
		return nil, nil, err
	}
	e, err := scene.New(config, throng.Options{})
	return e, config, err
}

const guards = "{object: Guard, archetype: Guard, tags: [Night], routes: {Beat: beat}}"

func TestActorsFromObjects(t *testing.T) {
	e, config, err := inYard(yard, guards)
	if err != nil {
		t.Fatal(err)
	}
	set, err := stage.Set(config, sim.Of(e).Program.Config)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, g := range set.Groups {
		got = append(got, fmt.Sprint(g.Name, e.Position(e.Named(g.Name)), g.Facing, g.Stats, slices.Compact(slices.Sorted(slices.Values(g.Tags))), g.Team, g.Vars))
	}
	want := []string{
		"bob{0.5 0.5} 0 map[Health:60] [Elite Night]redmap[Beat:[{0.5 1.5 0} {1.5 1.5 0}] Friend:guard#2 Post:{3.5 2.5 0}]",
		"guard#1{6.5 0.5} 90 map[] []map[Beat:[{6.5 1.5 0} {7.5 1.5 0} {6.5 2.5 0}]]",
		"guard#2{7.5 3.5} 0 map[] [Night]map[Beat:[{0.5 1.5 0} {1.5 1.5 0}]]",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
	warnings := stage.Warnings(config, sim.Of(e).Program.Config, e.Tile)
	for _, want := range []string{`the tag "Unused"`, `"Helth", which is left out; did you mean "Health"?`, `"guard#2" at [7.5, 3.5] is in a wall`} {
		if len(warnings) != 3 || !strings.Contains(warnings.Error(), want) {
			t.Errorf("no %s in\n%v", want, warnings)
		}
	}
}

func TestWarningsOfProperties(t *testing.T) {
	e, config, err := inYard(strings.Replace(yard, `"true"`, `"1"`, 1), guards+", {team: Red}")
	if err != nil {
		t.Fatal(err)
	}
	warnings := stage.Warnings(config, sim.Of(e).Program.Config, e.Tile)
	for _, want := range []string{`"Elite", which is left out; to give that tag it must be true, not "1"`, `the team "red", which is not the team "Red"`} {
		if !strings.Contains(warnings.Error(), want) {
			t.Errorf("no %s in\n%v", want, warnings)
		}
	}
}

func TestFaultsOfObjects(t *testing.T) {
	edit := func(old, new string) string { return strings.Replace(yard, old, new, 1) }
	for _, c := range [][3]string{
		{yard, "{object: gaurd}", `s.yaml:5:57: unknown name or class of a map object "gaurd"; did you mean "guard"?`},
		{yard, "{routes: {Beat: well}}", `unknown name or class of a polyline or polygon "well"`},
		{yard, "{object: well, at: [1, 1]}", "does not go with at"},
		{yard, "{object: bob}", `object 1 ("bob") of the layer "Cast": the property "Friend" is "3", but the scene makes no actor of that object`},
		{edit(`"60"`, `"1,5"`), guards, `the property "health" is "1,5", but it must be a number`},
		{edit(`value="well"`, `value="beat"`), guards, "of one object, and 2 have it"},
		{edit(`x="5" y="5"`, `x="-5" y="5"`), guards, "is off the map"},
	} {
		if _, _, err := inYard(c[0], c[1]); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s: got %v, want %s", c[1], err, c[2])
		}
	}
}

func TestZombiesOfAPublishedLevelChaseItsPlayer(t *testing.T) {
	e, err := set(fmt.Sprintf(`
ai_archetype: [{name: Zombie, defaultBehavior: Chase}]
ai_behavior: [{name: Chase, task: {MoveTo: {target: vars.Prey, speed: 4, tolerance: 1}}}]
scene:
  tickRate: 10
  map: %q
  actors: [{object: player, name: player}, {object: zombie, archetype: Zombie, vars: {Prey: player}}]
`, gridtest.Published(t, "games/*/level1.tmx")[0]))
	if err != nil {
		t.Fatal(err)
	}
	defer e.Close()
	for range 300 {
		e.Step()
	}
	player, arrived := e.Position(e.Named("player")), 0
	for a := range e.Actors() {
		if at := e.Position(a); a != e.Named("player") && (at.X-player.X)*(at.X-player.X)+(at.Y-player.Y)*(at.Y-player.Y) < 1.1 {
			arrived++
		}
	}
	if player != (throng.Point{X: 5.5, Y: 3.5}) || e.Len() != 31 || arrived != 30 {
		t.Errorf("the player is at %v, and %d of %d zombies have reached him", player, arrived, e.Len()-1)
	}
}

const keep = `{"jsonVersion": "1.5.3", "defaultGridSize": 10, "worldLayout": "Free", "defs": {"layers": []}, "levels": [
{"identifier": "Hall", "pxWid": 40, "pxHei": 20, "layerInstances": [{"__identifier": "Cast", "__type": "Entities", "__gridSize": 10, "entityInstances": [
	{"__identifier": "Well", "iid": "w", "px": [30, 0], "width": 10, "height": 10}]}]},
{"identifier": "Loft", "worldDepth": 1, "pxWid": 40, "pxHei": 20, "layerInstances": [{"__identifier": "Cast", "__type": "Entities", "__gridSize": 10, "entityInstances": [
	{"__identifier": "Guard", "iid": "g", "px": [0, 10], "width": 10, "height": 10, "fieldInstances": [
		{"__identifier": "health", "__type": "Int", "__value": 60},
		{"__identifier": "tags", "__type": "Array<LocalEnum.Tag>", "__value": ["Elite", "Night"]},
		{"__identifier": "post", "__type": "EntityRef", "__value": {"entityIid": "w"}},
		{"__identifier": "bed", "__type": "Point", "__value": {"cx": 3, "cy": 1}},
		{"__identifier": "patrol", "__type": "Array<Point>", "__value": [{"cx": 1, "cy": 0}, {"cx": 2, "cy": 1}]}]}]}]}]}`

func TestActorsFromEntities(t *testing.T) {
	config, err := defs.LoadFS(fstest.MapFS{"keep.ldtk": {Data: []byte(keep)}, "s.yaml": {Data: []byte(`
stat_definition: {Health: 100}
gameplaytag: [Elite, Night]
ai_archetype: [{name: Guard, vars: [{name: Post, type: Place}, {name: Bed, type: Place}]}]
scene: {map: {file: keep.ldtk}, actors: [{object: Guard, archetype: Guard, routes: {Beat: patrol}}]}`)}}, "s.yaml")
	if err != nil {
		t.Fatal(err)
	}
	e, err := scene.New(config, throng.Options{})
	if err != nil {
		t.Fatal(err)
	}
	set, err := stage.Set(config, sim.Of(e).Program.Config)
	if err != nil {
		t.Fatal(err)
	}
	g := set.Groups[0]
	const want = "{0.5 1.5 1} map[Health:60] [Elite Night] map[Beat:[{1.5 0.5 1} {2.5 1.5 1}] Bed:{3.5 1.5 1} Post:{3.5 0.5 0}]"
	if got := fmt.Sprint(*g.At, g.Stats, g.Tags, g.Vars); got != want {
		t.Error(got)
	}
}
