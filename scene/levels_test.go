package scene_test

import (
	"strings"
	"testing"
	"testing/fstest"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

// corridor is a Tiled map of 6 x 1 tiles.
func corridor(objects string) string {
	return `<map orientation="orthogonal" width="6" height="1" tilewidth="10" tileheight="10"><objectgroup name="things">` + objects + `</objectgroup></map>`
}

const (
	cellar = `<object id="1" name="cook" x="5" y="5"/><object id="2" type="Stairs" name="back" x="25" y="5"/><object id="3" type="wall" x="40" width="10" height="10"/>`
	attic  = `<object id="1" type="Stairs" name="back" x="15" y="5"/><object id="2" name="jar" x="55" y="5"/><object id="3" type="Mud" x="20" width="30" height="10"/>`
	house  = `
terrain: [{name: Mud, speed: 0.5}]
link: [{name: Stairs, duration: 1}]
ai_archetype: [{name: Cook, speed: 2, defaultBehavior: Fetch}]
ai_behavior: [{name: Fetch, task: [{MoveTo: {target: vars.Jar, tolerance: 0.1}}, {Wait: 99}]}]
scene:
  tickRate: 10
  map: {floors: [cellar.tmx, attic.tmx]}
  actors: [{object: cook, archetype: Cook, vars: {Jar: jar}}, {object: jar, name: jar}]`
)

func inHouse(config, cellar, attic string) (*throng.Engine, error) {
	c, err := defs.LoadFS(fstest.MapFS{
		"s.yaml": {Data: []byte(config)}, "cellar.tmx": {Data: []byte(corridor(cellar))}, "attic.tmx": {Data: []byte(corridor(attic))},
	}, "s.yaml")
	if err != nil {
		return nil, err
	}
	return scene.New(c, throng.Options{})
}

// The cook takes 1 second to the stairs, 1 on them, 1 on plain ground above, and 3 in the mud.
func TestStairsAndTerrainFromFiles(t *testing.T) {
	e, err := inHouse(house, cellar, attic)
	if err != nil {
		t.Fatal(err)
	}
	cook, ticks := e.Named("cook"), 0
	for ; e.Position(cook).X < 5.3 && ticks < 100; ticks++ {
		e.Step()
	}
	if ticks < 55 || ticks > 64 {
		t.Errorf("the cook took %d ticks", ticks)
	}
}

func TestFaultsOfLinksInFiles(t *testing.T) {
	edit := func(text, old, new string) string { return strings.Replace(text, old, new, 1) }
	for want, c := range map[string][3]string{
		`cellar.tmx: object 2 ("back") of the layer "things": [4.5, 0.5] is in a wall`: {house, edit(cellar, `x="25"`, `x="45"`), attic},
		`"Stairs" is a one-way link`: {edit(house, "duration: 1", "oneWay: true"), cellar, attic},
		`cellar.tmx: object 2 ("back") of the layer "things" is an end of the link`: {house, cellar, edit(attic, "back", "front")},
	} {
		if _, err := inHouse(c[0], c[1], c[2]); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
