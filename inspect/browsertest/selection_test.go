package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestAClickTakesTheAgentAndThenTheNextActorThere(t *testing.T) {
	twin := start(t, "defusal.yaml")
	for range 100 {
		twin.Step()
	}
	p := open(t, start(t, "defusal.yaml"))
	p.runTo(100)
	at := twin.Position(twin.Named("attacker#3"))
	p.clickMap(at)
	p.await("#who", "attacker#3")
	p.screenshot("defusal-100")
	p.clickMap(at)
	p.await("#who", "bomb")
}

func TestSearchIsLenientAndBringsTheAgentIntoView(t *testing.T) {
	p := open(t, start(t, "defusal.yaml"))
	evaluate[bool](p, "steer({x: 500, y: 500, scale: 60, fitted: false}), true")
	p.search(" Attacker 3 ", "attacker#3")
	p.until("(([x, y]) => x > 0 && y > 0 && x < canvas.clientWidth && y < canvas.clientHeight)(toScreen(view.agent.at))")

	listed := evaluate[int](p, "document.querySelectorAll('#legend .swatch').length")
	colours := evaluate[int](p, "new Set([...document.querySelectorAll('#legend .swatch')].map(s => getComputedStyle(s).backgroundColor)).size")
	if listed < 30 || colours != listed {
		t.Errorf("%d rows of the legend have %d colours", listed, colours)
	}
	p.await("#config", "defusal.yaml")
}

func TestBreaksOnATeamsPlanOutlastAReloadAndARestart(t *testing.T) {
	p := open(t, start(t, "defusal.yaml"))
	p.click("#legend [data-key=KeepTime] .break")
	p.until("view.breaks.length")
	p.do(chromedp.KeyEvent(" "))
	p.awaitPart("#hit", "started KeepTime on tick 0")
	p.await("#legend .row:has([aria-pressed=true]) .name", "KeepTime")
	p.click("#legend [data-key=RushA] .break")
	p.until("view.breaks.length === 2")

	p.find("defender#2")
	evaluate[bool](p, "steer({x: 7, y: 9, scale: 33, fitted: false}), window.stale = true")
	p.do(chromedp.Reload())
	p.until("!window.stale && view")
	p.await("#who", "defender#2")
	p.until("camera.x === 7 && camera.scale === 33")
	p.awaitPart("#hit", "started KeepTime")

	p.begin(start(t, "defusal.yaml"))
	p.awaitPart("#newRun", "This is a new run. Breaks set again: 2 of 2.")
	p.until("view.tick === 0 && view.breaks.length === 2 && !view.hit")
	p.await("#who", "defender#2")
}
