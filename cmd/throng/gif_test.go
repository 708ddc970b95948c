package main

import (
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"os"
	"strings"
	"testing"
)

const walker = `
ai_archetype: [{name: Walker, defaultBehavior: 走}]
ai_behavior: [{name: 走, task: [{MoveTo: {target: [8.5, 0.5], speed: 8}}, {Wait: 1000}]}]
scene:
  tickRate: 10
  map: {rows: [".........#"]}
  actors: [{archetype: Walker, team: red, at: [0.5, 0.5]}]
`

// frames decodes an animation into whole pictures.
func frames(t *testing.T, file string) (pictures []*image.RGBA) {
	t.Helper()
	animation, err := gif.DecodeAll(strings.NewReader(readFile(t, file)))
	if err != nil {
		t.Fatal(err)
	}
	for n, part := range animation.Image {
		picture := image.NewRGBA(animation.Image[0].Rect)
		if n > 0 {
			copy(picture.Pix, pictures[n-1].Pix)
		}
		draw.Draw(picture, part.Rect, part, part.Rect.Min, draw.Over)
		pictures = append(pictures, picture)
	}
	return pictures
}

func TestGIFShowsWallsAndMovingAgents(t *testing.T) {
	inFolder(t, map[string]string{"walk.yaml": walker})
	red, blue := color.RGBA{0xff, 0x61, 0x61, 0xff}, color.RGBA{0x5a, 0xa9, 0xff, 0xff}
	tile := func(picture *image.RGBA, x int) color.RGBA { return picture.RGBAAt(14+28*x+14, picture.Rect.Dy()/2) }

	succeed(t, "run walk.yaml --ticks 30 --gif team.gif --color team")
	pictures := frames(t, "team.gif")
	first, last := pictures[0], pictures[len(pictures)-1]
	floor := tile(first, 5)
	if len(pictures) != 30 || tile(first, 1) != red || tile(first, 8) != floor || tile(last, 8) != red || tile(last, 1) != floor {
		t.Errorf("in %d frames the red walker does not go from tile 1 to tile 8", len(pictures))
	}
	if wall := tile(last, 9); wall == floor || wall == red {
		t.Errorf("the wall is %v", wall)
	}

	r := invoke(t, "run walk.yaml --ticks 30 --gif behavior.gif --view 4,0,10,1")
	wantAll(t, r.stderr, "--view 4,0,10,1", "blue is 走")
	if got := tile(frames(t, "behavior.gif")[29], 4); got != blue {
		t.Errorf("by behavior the walker is %v", got)
	}
}

func TestGIFShowsBodiesFootprintsAndEdits(t *testing.T) {
	inFolder(t, map[string]string{"town.yaml": `
ai_archetype: [{name: Giant, radius: 1.5, clearance: 1, defaultBehavior: Stand}, {name: Hut, footprint: [3, 3]}]
ai_behavior: [{name: Stand, task: {Wait: 1000}}]
scene:
  tickRate: 10
  map: {width: 12, height: 3}
  actors: [{name: giant, archetype: Giant, team: red, at: [2.5, 1.5]}, {name: hut, archetype: Hut, team: red, at: [7.5, 1.5]}]
  script: [{tick: 2, actor: hut, effect: [Destroy, {SetTile: {at: [11, 1], cost: 0}}]}]
`})
	succeed(t, "run town.yaml --ticks 4 --gif town.gif --color team")
	pictures, red := frames(t, "town.gif"), color.RGBA{0xff, 0x61, 0x61, 0xff}
	tile := func(frame, x int) color.RGBA { return pictures[frame].RGBAAt(14+28*x+14, pictures[0].Rect.Dy()/2) }
	floor := tile(0, 10)
	if tile(0, 1) != red || tile(0, 0) != floor {
		t.Errorf("the giant is not 1.5 tiles in radius: %v, %v", tile(0, 1), tile(0, 0))
	}
	if corner := tile(0, 6); corner.R <= 2*corner.G || tile(0, 8) != corner || tile(3, 6) != floor {
		t.Errorf("the hut is %v, and once it has gone %v", corner, tile(3, 6))
	}
	if tile(0, 11) != floor || tile(3, 11) == floor {
		t.Error("the new wall is not drawn")
	}
}

func TestGIFShowsFloorsTerrainLinksAndDoors(t *testing.T) {
	inFolder(t, map[string]string{"house.yaml": `
terrain: [{name: Water, symbol: "~", cost: 0}, {name: Fire}]
link: [{name: Stairs, duration: 1}]
ai_archetype: [{name: Man, speed: 5, behaviors: [Go]}, {name: Door, door: {closeAfter: 60}}]
ai_behavior: [{name: Go, task: [{MoveTo: [1.5, 0.5, 1]}, {Wait: 60}]}]
scene:
  tickRate: 10
  map: {floors: [{rows: ["....~."]}, {rows: ["...."]}]}
  links: [{link: Stairs, from: [3.5, 0.5], to: [3.5, 0.5, 1]}]
  actors: [{name: man, archetype: Man, team: red, at: [0.5, 0.5]}, {archetype: Door, team: red, at: [1.5, 0.5]}]
  script: [{tick: 2, actor: man, effect: {SetTile: {at: [5.5, 0.5], terrain: Fire, duration: 1}}}]
`})
	const second = 14 + 6*28 + 14
	red, violet := color.RGBA{0xff, 0x61, 0x61, 0xff}, color.RGBA{0xb9, 0x8c, 0xff, 0xff}
	succeed(t, "run house.yaml --ticks 50 --gif all.gif --color team")
	pictures := frames(t, "all.gif")
	pixel := func(frame, x int) color.RGBA { return pictures[frame].RGBAAt(x, pictures[0].Rect.Dy()/2+10) }
	tile := func(frame, left, x int) color.RGBA { return pixel(frame, left+28*x+14) }
	floor := tile(0, second, 0)
	if water, fire := tile(0, 14, 4), tile(5, 14, 5); water.B <= 2*water.R || fire.R <= 2*fire.B || tile(0, 14, 5) != floor || tile(49, 14, 5) != floor {
		t.Errorf("water is %v, and fire is %v for a time", water, fire)
	}
	if door := tile(0, 14, 1); door.R <= 2*door.G || tile(49, 14, 1) != floor {
		t.Errorf("the door is %v, and once it is open %v", door, tile(49, 14, 1))
	}
	if pixel(0, 14+3*28+1) != violet || pixel(0, second+3*28+1) != violet {
		t.Error("the stairs are not on both floors")
	}
	if tile(0, second, 1) != floor || tile(49, second, 1) != red {
		t.Error("the man does not come upstairs")
	}

	succeed(t, "run house.yaml --ticks 50 --gif upper.gif --color team --floor 1")
	if pictures = frames(t, "upper.gif"); pictures[0].Rect.Dx() != 14+4*28+204 || tile(0, 14, 0) != floor || tile(49, 14, 1) != red {
		t.Errorf("the picture of floor 1 is %v, or lacks the man", pictures[0].Rect)
	}
}

func TestGIFOfALongRunOrABigMapIsBounded(t *testing.T) {
	inFolder(t, map[string]string{"walk.yaml": strings.Replace(walker, `rows: [".........#"]`, "width: 1000, height: 2", 1)})
	wantAll(t, invoke(t, "run walk.yaml --ticks 1300 --gif long.gif").stderr, "--view 0,0,72,2")
	if animation, err := gif.DecodeAll(strings.NewReader(readFile(t, "long.gif"))); err != nil || len(animation.Image) != 325 {
		t.Errorf("%v, or not a frame every 4 ticks", err)
	}
}

func TestGIFRefuses(t *testing.T) {
	inFolder(t, map[string]string{"walk.yaml": walker})
	refuse(t, map[string]string{
		"run walk.yaml --gif walk.yaml":             "ends in .gif",
		"run walk.yaml --gif nowhere/a.gif":         `no folder "nowhere"`,
		"run walk.yaml --gif a.gif --color mood":    "behavior or team",
		"run walk.yaml --gif a.gif --ticks 0":       "at least one tick",
		"run walk.yaml --gif a.gif --floor 1":       "there is no floor 1",
		"run walk.yaml --gif a.gif --floor -1":      "there is no floor -1",
		"run walk.yaml --floor 0":                   "need --gif",
		"run walk.yaml --gif a.gif --view 1,2":      "four tile coordinates",
		"run walk.yaml --gif a.gif --view 0,0,0,0":  "x0 < x1",
		"run walk.yaml --gif a.gif --view 5,0,2,1":  "x0 < x1",
		"run walk.yaml --gif a.gif --view 0,0,11,1": "10 x 1",
	})
	if left, _ := os.ReadDir("."); len(left) != 1 || readFile(t, "walk.yaml") != walker {
		t.Errorf("a refusal changed the folder: %v", left)
	}
}
