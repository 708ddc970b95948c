package browsertest

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/chromedp/chromedp"

	"github.com/throng/throng"
	"github.com/throng/throng/configs"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

// load reads a built-in config, after replacing some of its text.
func load(t *testing.T, name string, replacements ...string) *defs.Config {
	text, err := configs.FS.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	edited := strings.NewReplacer(replacements...).Replace(string(text))
	config, err := defs.LoadFS(fstest.MapFS{name: {Data: []byte(edited)}}, name)
	if err != nil {
		t.Fatal(err)
	}
	return config
}

func start(t *testing.T, name string, replacements ...string) *throng.Engine {
	engine, err := scene.New(load(t, name, replacements...), throng.Options{Profile: true})
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

func TestSelectStepAndScrubBack(t *testing.T) {
	twin := start(t, "boss.yaml")
	p := open(t, start(t, "boss.yaml"))
	p.clickMap(twin.Position(twin.Named("boss")))
	p.await("#who", "boss")

	var hashes []string
	for tick := range 6 {
		p.await("#tick", fmt.Sprint(tick))
		if hashes = append(hashes, p.text("#hash")); hashes[tick] != fmt.Sprintf("%016x", twin.Hash()) {
			t.Fatalf("on tick %d the page shows the hash %s, want %016x", tick, hashes[tick], twin.Hash())
		}
		twin.Step()
		p.click("#step")
	}
	p.await("#tick", "6")
	p.await("details.running[data-key=Approach] .score", "10")
	p.await("[data-key=EnterPhase2] .why", "precondition self.Health <= 0.3 * self.MaxHealth is false (1000 vs 300)")
	p.click("details[data-key=EnterPhase2] .row")
	p.await("details[data-key=EnterPhase2] .term .false", "false (1000 vs 300)")

	p.scrub(2)
	p.await("#hash", hashes[2])
	p.click("#back")
	p.await("#hash", hashes[1])
	p.click("#step")
	p.await("#hash", hashes[2])
	p.screenshot("boss")
	p.click("#live")
	p.await("#hash", fmt.Sprintf("%016x", twin.Hash()))
}

func TestNamesAndFaultsStayText(t *testing.T) {
	const markup = "<img src=x onerror=alert(1)>"
	p := open(t, start(t, "boss.yaml", "name: hero,", "name: '"+markup+"',", "source: hero", "source: boss", "Approach", "<b>Approach</b>"))
	p.click("#step")
	p.find(markup)
	p.await("details.running .behavior", "<b>Approach</b>")
	p.inspector.Load().Reload(nil, errors.New(markup))
	p.await("#fault", "The config was not reloaded.\n"+markup)
	if n := evaluate[int](p, "document.querySelectorAll('img, .name b').length"); n != 0 {
		t.Errorf("names made %d elements", n)
	}
}

func TestBreakSelectsTheAgent(t *testing.T) {
	twin := start(t, "defusal.yaml")
	p := open(t, start(t, "defusal.yaml"))
	const behavior = "Engage"
	var first throng.Event
	for first.Actor == 0 && twin.Tick() < 2000 {
		twin.Step()
		for event := range twin.Events() {
			if event.Kind == throng.Started && event.Name == behavior && first.Actor == 0 {
				first = event
			}
		}
	}
	p.click("#legend [data-key=" + behavior + "] .break")
	p.await("#legend .row:has([aria-pressed=true]) .name", behavior)
	evaluate[bool](p, "Object.assign($('speed'), {value: 16}).dispatchEvent(new Event('change'))")
	p.click("#play")
	p.await("#who", twin.Name(first.Actor))
	p.await("#tick", fmt.Sprint(first.Tick))
	p.screenshot("defusal")
}

func TestCrowdIsDrawn(t *testing.T) {
	p := open(t, start(t, "skirmish.yaml"))
	p.await("#population", "100,000")
	p.click("#step")
	p.await("#tick", "1")
	p.click("#byTeam")
	p.await("#legend [data-key=red] .figure", "50,000")
	red := evaluate[int](p, `draw(), new Uint32Array(pen.getImageData(0, 0, canvas.width, canvas.height).data.buffer)
		.filter(word => word === pixel(teamColour("red"))).length`)
	if red < 30000 || red > 50000 {
		t.Errorf("50,000 red agents colour %d pixels", red)
	}
	t.Logf("a map of 100,000 agents is drawn in %.1f ms", evaluate[float64](p, `Math.min(...Array.from({length: 20}, () => {
		const began = performance.now();
		draw();
		pen.getImageData(0, 0, 1, 1);
		return performance.now() - began;
	}))`))
	p.screenshot("crowd")
	before := evaluate[[2]float64](p, "[camera.x, camera.scale]")
	p.do(chromedp.DragAndDropXY(600, 400, 500, 400))
	evaluate[bool](p, "canvas.dispatchEvent(new WheelEvent('wheel', {deltaY: -400, clientX: 600, clientY: 400}))")
	if after := evaluate[[2]float64](p, "[camera.x, camera.scale]"); after[0] < before[0]+100 || after[1] < 2*before[1] {
		t.Errorf("a drag and a turn of the wheel take the camera's x and scale from %v to %v", before, after)
	}
	p.find("#77")
	p.screenshot("crowd-near")
}

func TestANarrowWindowHasEveryControl(t *testing.T) {
	p := open(t, start(t, "stealth.yaml"))
	p.find("guard")
	p.do(chromedp.EmulateViewport(720, 720))
	p.until("innerWidth === 720")
	p.screenshot("narrow")
	p.same(evaluate[string](p, `[...document.querySelectorAll("header :is(button, select, input, a), main nav :is(button, select), #camera button, #find, .tabs button")].filter(control => {
		const r = control.getBoundingClientRect();
		return r.left < 0 || r.right > innerWidth || !control.disabled && !control.contains(document.elementFromPoint(r.right - 3, r.top + r.height / 2));
	}).map(control => control.id).join()`), "")
}

func TestLongNamesAndCausesAreWhole(t *testing.T) {
	const name = "InvestigateTheNoiseBehindTheStables"
	config := solo(t, "[{name: Wait for the captain to turn his back, Wait: 0}, {Check: vars.AlertnessOfTheWatch > vars.ThresholdOfSuspicion}]", "")
	config.Behaviors[0].Name, config.Archetypes[0].Behaviors[0] = name, name
	p := open(t, engineOf(t, config))
	p.find("one")
	p.awaitPart(".box[data-title=Condition] .cause", "vars.AlertnessOfTheWatch > vars.ThresholdOfSuspicion is false")
	p.await(".box.succeed b", "Wait for the captain to turn his back")
	p.screenshot("names")
	p.same(evaluate[string](p, `[...document.querySelectorAll("aside .name, .box .face, .box .face > *")]
		.filter(text => text.scrollWidth > text.clientWidth + 1 || text.scrollHeight > text.clientHeight + 1).map(text => text.textContent).join()`), "")
}

func TestQuickKeysAreAllObeyedInOrder(t *testing.T) {
	p := open(t, start(t, "boss.yaml"))
	const press = `[...%q].map(key => document.body.dispatchEvent(new KeyboardEvent("keydown", {key: {">": "ArrowRight", "<": "ArrowLeft"}[key] ?? key, bubbles: true}))).length`
	evaluate[int](p, press, ">>>>>>>>>><<<<>><")
	p.until("view.tick === 7 && view.last === 10")
	evaluate[int](p, press, "   ")
	p.until("!view.paused")
	evaluate[int](p, press, "     ")
	evaluate[bool](p, "send({op: 'speed', speed: 2}).then(() => true)")
	p.until("view.speed === 2 && view.paused")
}

func TestASearchForAPlaceIsOnTheMap(t *testing.T) {
	twin := start(t, "raid.yaml")
	for hidden := false; !hidden; {
		twin.Step()
		x, _ := twin.Explain(twin.Named("robin"))
		hidden = x.Running == "Hide" && x.Task.Children[1].Status == "running"
	}
	p := open(t, start(t, "raid.yaml"))
	p.runTo(int(twin.Tick()))
	p.find("robin")
	p.awaitPart("#places .chosen", "chosen, with score 0")
	p.awaitPart("#places .where", "refused: not visible(it, target) is false")
	at := twin.Position(twin.Named("robin"))
	p.until("(({at}) => Math.hypot(at.x - %v, at.y - %v) < 1)(view.places[0].tried.find(place => place.verdict === 'chosen'))", at.X, at.Y)
	p.screenshot("cover")
	// The middle of each refused place's cross is red, but for a few that something else is drawn over.
	p.until(`(draw(), refused => refused.length > 5 && refused.filter(({at}) => {
		const [red, green] = pen.getImageData(...toScreen(at), 1, 1).data;
		return red > 150 && red > green + 50;
	}).length > refused.length * 0.9)(view.places[0].tried.filter(place => place.verdict === "where"))`)
}
