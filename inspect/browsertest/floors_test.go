package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

const house = `
terrain: [{name: Water, symbol: "~", cost: 0}, {name: Fire}]
link: [{name: Stairs, duration: 1}, {name: Chute, oneWay: true}]
ai_archetype: [{name: Man, speed: 5, behaviors: [Go]}, {name: Door, door: {closeAfter: 60}}]
ai_behavior: [{name: Go, task: [{MoveTo: [1.5, 0.5, 1]}, {Wait: 60}]}]
scene:
  tickRate: 10
  map: {floors: [{rows: ["....~.", "######"]}, {rows: ["....", "....", "...."]}]}
  links: [{link: Stairs, from: [3.5, 0.5], to: [3.5, 0.5, 1]}, {link: Chute, from: [0.5, 2.5, 1], to: [2.5, 2.5, 1], shut: true}]
  actors:
    - {name: man, archetype: Man, team: us, at: [0.5, 0.5]}
    - {archetype: Door, team: us, at: [1.5, 0.5]}
    - {name: cat, at: [0.5, 0.5, 1]}
  script: [{tick: 2, actor: man, effect: {SetTile: {at: [5.5, 0.5], terrain: Fire, duration: 1}}}]
`

// awaitColour waits for the map to be drawn in a colour, which is a script, at a place.
func (p *tab) awaitColour(x, y float64, colour string) {
	p.Helper()
	p.until(`(draw(), new Uint32Array(pen.getImageData(...toScreen({x: %v, y: %v}), 1, 1).data.buffer)[0] === pixel(%s))`, x, y, colour)
}

func TestTheMapShowsOneFloorAndFollowsTheAgent(t *testing.T) {
	config, err := defs.Parse("house.yaml", []byte(house))
	if err != nil {
		t.Fatal(err)
	}
	engine, err := scene.New(config, throng.Options{})
	if err != nil {
		t.Fatal(err)
	}
	const plain, firstFloor, groundFloor = "'#161b24'", "view.floor === 1 && view.width === 4 && $('shownFloor').value === '1'", "view.floor === 0 && view.width === 6"
	p := open(t, engine)
	p.until(groundFloor)
	p.await("#mapKey", "Waterlinkshut dooropen")
	p.awaitColour(4.5, 0.5, "view.terrains[0].colour")
	p.awaitColour(1.5, 0.5, "teamColour('us')")
	p.clickMap(throng.Point{X: 0.5, Y: 0.5})
	p.await("#who", "man")

	p.runTo(11)
	p.until("view.crossings.length === 1")
	p.awaitColour(5.5, 0.5, "view.terrains[1].colour")
	p.awaitColour(1.5, 0.5, plain)
	p.runTo(40)
	p.until(firstFloor)
	p.await("#mapKey", "Waterlinkone-way exitshut link")
	p.awaitColour(1.5, 0.5, "behaviorColour('Go')")

	p.do(chromedp.KeyEvent(kb.PageDown))
	p.until(groundFloor)
	p.awaitColour(5.5, 0.5, plain)
	p.awaitColour(1.5, 0.5, plain)
	p.find("man")
	p.until(firstFloor)
	p.clickMap(throng.Point{X: 0.5, Y: 0.5})
	p.await("#who", "cat")
}

func TestTheFortressIsDrawn(t *testing.T) {
	p := open(t, start(t, "fortress.yaml"))
	p.runTo(275)
	p.find("raider#1")
	p.awaitPart("#mapKey", "WaterBridgeHayFire")
	p.screenshot("fortress")
	p.find("vault")
	p.awaitPart("#mapKey", "locked")
	p.screenshot("fortress-vault")
}

func TestTheEditorsSceneSharesTheFloor(t *testing.T) {
	p := openEditor(t, map[string]string{"ai.yaml": house})
	p.click("#sceneButton")
	p.choose("#floor", "Floor 1")
	p.until("view.floor === 1 && $('shownFloor').value === '1'")
	p.screenshot("editor-shared-floor")
	p.choose("#shownFloor", "Floor 0")
	p.until("$('floor').value === '0'")
}
