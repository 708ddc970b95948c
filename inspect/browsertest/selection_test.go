package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/throng/throng"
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

func TestASearchTakesAnArchetypeAndCanBeRepeated(t *testing.T) {
	config := solo(t, "{Wait: 9}", "")
	config.Archetypes[0].Name = "Goblin"
	for n := range config.Scene.Actors {
		config.Scene.Actors[n].Archetype = "Goblin"
	}
	p := open(t, engineOf(t, config))
	p.search("goblin", "one")
	p.search("goblin", "two")
	p.search("gob", "one")
	p.click("#find")
	p.do(chromedp.KeyEvent("late\r"))
	p.awaitPart("#notices", `there is no actor "late"`)
	p.frames.Lock()
	_, err := p.engine.Spawn(throng.Spawn{Name: "late"})
	p.frames.Unlock()
	if err != nil {
		t.Fatal(err)
	}
	p.do(chromedp.KeyEvent("\r"))
	p.await("#who", "late")
}

func TestAfterARestartTheSameActorIsSelectedOrThePageSaysSo(t *testing.T) {
	world := func(first string) *throng.Engine {
		config := solo(t, "{Wait: 9}", "")
		config.Scene.Actors[0].Name, config.Scene.Actors[1].Name = first, "orc_chief"
		return engineOf(t, config)
	}
	p := open(t, world("orc"))
	p.find("orc")
	p.frames.Lock()
	p.engine.Despawn(p.engine.Named("orc"))
	p.frames.Unlock()
	p.awaitPart("#explanation", "does not exist on this tick")
	p.begin(world("orc"))
	p.await("#who", "orc")

	p.begin(world("elf"))
	p.awaitPart("#newRun", "orc is not there on tick 0, so nobody is selected")
	p.until("!view.agent && !selected")
}
