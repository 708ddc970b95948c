package browsertest

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func TestEditorFormsShowFaultsCompleteAndRename(t *testing.T) {
	const markup = `<img src=x onerror=alert(1)>`
	p := openEditor(t, map[string]string{"ai.yaml": strings.Replace(sentry, "self.Health", "self.Helth", 1)})
	p.awaitPart(`.field[data-key=score] .problem.fault`, `"Helth"`)
	p.fill("/ai_behavior/0/score", "50 * line\tself.H")
	p.awaitPart(".offers .signature", "linear(")
	p.screenshot("editor-completion")
	p.keys("\t, 80, 20)\r")
	p.is()
	p.until("!document.querySelector('.problem.fault')")

	p.click(`[data-record="/stat_definition/0"]`)
	p.keys(kb.F2)
	p.reply("Life")
	p.is("Health", "Life")
	p.keys("z", chromedp.ModifierCtrl)
	p.is()

	p.click(`[data-record="/ai_archetype/0"]`)
	p.answer(control("/ai_archetype/0/defaultBehavior"), markup)
	p.awaitFile("defaultBehavior:")
	p.await(`[data-record="/ai_behavior/2"] .name`, markup)
	if evaluate[bool](p.tab, "!!document.querySelector('img')") {
		t.Error("a name has become an element")
	}
	p.click("#undo")
	p.is()

	p.click(`[data-record="/ai_behavior/1"]`)
	p.click("#duplicate")
	p.await("#subject", "March2")
	p.click("#give")
	p.awaitFile("[Rest, March, March2]")
	p.click("#delete")
	p.click("#problemsButton")
	p.click("#problems .entry.fault")
	p.awaitPart(".field[data-key=behaviors] .problem.fault", "March2")
	p.click(".chip.fault .sign")
	p.is()
}

func TestEditorScoresAreDraggedByPointerAndKeys(t *testing.T) {
	p := openSentry(t)
	p.click("#scoresButton")
	p.until("document.querySelectorAll('.handle').length === 3 && $('axis').value === 'self.Health'")
	p.awaitPart(".winners", "March")
	p.screenshot("editor-scores")

	// The handles are 60 apart on the axis, so half the way from one to the other is 50.
	high, low := p.centre(`.handle[aria-valuenow="80"] .reach`), p.centre(`.handle[aria-valuenow="20"] .reach`)
	p.drag(high, [2]float64{(high[0] + low[0]) / 2, high[1]})
	p.is("80, 20", "50, 20")
	p.keys(kb.ArrowRight + kb.ArrowRight + kb.ArrowRight)
	p.is("80, 20", "53, 20")

	p.click(".curves .record:nth-child(2)")
	flat := p.centre(`.handle[aria-valuenow="30"] .reach`)
	p.drag(flat, [2]float64{flat[0], flat[1] + (high[1]-flat[1])/3})
	p.is("80, 20", "53, 20", "score: 30", "score: 20")
}

func TestEditorLaysOutTheScene(t *testing.T) {
	p := openSentry(t)
	p.click(`[data-record="/scene"]`)
	at := func(x, y float64) [2]float64 { return p.onBoard(12, 4, x, y) }
	p.drag(at(1.5, 1.5), at(2.4, 3.6))
	p.is("[1.5, 1.5]", "[2.5, 3.5]")

	p.click("#routeTool")
	p.choose("#setting", "New route")
	p.reply("Beat")
	p.awaitFile("Beat")
	p.drag(at(8.5, 3.5), at(8.5, 3.5))
	p.awaitFile("[8.5, 3.5]")

	p.click("#paintTool")
	p.drag(at(4.5, 0.5), at(7.5, 0.5))
	p.awaitFile(`"....####...."`)

	// The same by keyboard: the cursor is where the stroke ended.
	p.keys(kb.ArrowDown + kb.ArrowDown + "\r" + kb.ArrowRight + "\r")
	p.awaitFile(`".......##..."`)
	p.keys("a" + kb.ArrowRight + "\r")
	p.awaitFile("guard2")
	p.keys("m\r" + kb.ArrowRight + kb.ArrowUp + kb.ArrowUp + "\r")
	p.awaitFile("[10.5, 0.5]")
	p.screenshot("editor-scene")
	p.keys(kb.Delete)
	p.awaitPart("#told", "Deleted guard2")
	if p.throng("validate"); strings.Contains(p.file(), "guard2") {
		t.Errorf("the file is\n%s", p.file())
	}
}

func TestEditorPaintsTerrainAndLinksFloors(t *testing.T) {
	p := openSentry(t)
	p.click("#sceneButton")
	at := func(x, y float64) [2]float64 { return p.onBoard(12, 4, x, y) }
	p.choose("#floor", "New floor")
	p.until("$('floor').value === '1'")
	p.click("#paintTool")
	p.choose("#setting", "New terrain")
	p.reply("Pond")
	p.until("$('setting').value === '~'")
	p.drag(at(0.5, 0.5), at(2.5, 0.5))
	p.awaitFile("~~~.........")

	p.click("#linkTool")
	p.drag(at(5.5, 2.5), at(5.5, 2.5))
	p.keys(kb.PageDown)
	p.drag(at(3.5, 2.5), at(3.5, 2.5))
	p.reply("Stairs")
	p.awaitFile("[5.5, 2.5, 1]")
	p.screenshot("editor-floors")
	if p.throng("validate"); !regexp.MustCompile(`link: Stairs\W+from: \[5.5, 2.5, 1\]\W+to: \[3.5, 2.5\]`).MatchString(p.file()) {
		t.Errorf("the file is\n%s", p.file())
	}
}

func TestEditorShowsWhatAnEditChangedAndMakesATest(t *testing.T) {
	p := openSentry(t)
	p.runTo(20)
	p.click("#whatIfButton")
	p.fill("/ai_behavior/0/cooldown", "2\r")
	p.await("#verdict", "Everything went the same up to tick 20.")
	p.fill("/ai_behavior/0/score", "90\r")
	p.awaitPart("#verdict", "first went differently on tick 0, for guard")
	p.awaitPart("button.difference", "Rest")
	p.screenshot("editor-what-if")

	p.click("button.difference")
	p.await("#who", "guard")
	p.scrub(20)
	p.click("#makeTest")
	p.await(".test .count", "passed")
	if got := p.throng("test"); !strings.Contains(got, "1 passed") {
		t.Errorf("throng test prints %q", got)
	}
	p.click(`[data-record="/ai_behavior/0"]`)
	p.fill("/ai_behavior/0/score", "1\r")
	p.await(".test .count", "not run")
	p.awaitPart("#verdict", "first went differently") // which moves the button down
	p.click("#runTests")
	p.await(".test .count", "failed")
}

func TestEditorPaintsOverRandomWallsAndKeepsTheRest(t *testing.T) {
	p := openEditor(t, map[string]string{"ai.yaml": "ai_archetype: [Guard]\nscene:\n  map: {width: 12, height: 4, walls: 1}\n"})
	p.click("#sceneButton")
	p.await("#size:enabled", "12 × 4")
	p.click("#paintTool")
	p.choose("#setting", "Cost 3")
	p.drag(p.onBoard(12, 4, 1.5, 1.5), p.onBoard(12, 4, 3.5, 1.5))
	p.awaitFile("#333########")
	p.answer("#size", "5 x 2")
	p.awaitFile(`#333#"`)
	if p.throng("validate"); strings.Contains(p.file(), "walls") || strings.Count(p.file(), "#") != 7 {
		t.Errorf("the file is\n%s", p.file())
	}
}

func TestEditorIsWorkedByKeysAlone(t *testing.T) {
	p := openSentry(t)
	p.keys("n", chromedp.ModifierAlt)
	p.reply("behavior")
	p.reply("Nap")
	p.await("#subject", "Nap")
	p.keys("o", chromedp.ModifierAlt)
	p.keys("\t\t\r")
	p.reply("Bed")
	p.until("document.activeElement.dataset.path === '/ai_behavior/2/requiredGoal/goalDef' && document.activeElement.textContent === 'Bed'")
	p.keys("\t\t\t\ttime > 3\r")
	p.awaitFile("time > 3")
	p.keys("r", chromedp.ModifierAlt)
	p.keys(kb.ArrowUp + kb.Delete)
	p.until("!$('records').textContent.includes('March')")
	p.keys("zzzz", chromedp.ModifierCtrl)
	p.is()
}

// Whatever the page throws fails the test.
func TestEditorShowsEveryRecordOfTheLargestConfigs(t *testing.T) {
	for _, name := range []string{"defusal", "town"} {
		text, err := os.ReadFile("../../configs/" + name + ".yaml")
		if err != nil {
			t.Fatal(err)
		}
		p := openEditor(t, map[string]string{"ai.yaml": string(text)})
		wrong := evaluate[[]string](p.tab, `(async () => {
			const wrong = [];
			for (const record of document.querySelectorAll("#records .record")) {
				await record.click();
				if ($("subject")?.textContent !== record.title || !document.querySelector("#form .field")) wrong.push(record.title);
			}
			return wrong;
		})()`)
		if len(wrong) > 0 || p.file() != string(text) {
			t.Errorf("in %s these have no form, or the file has changed: %v", name, wrong)
		}
	}
}

func TestEditorDragsThePointsOfACurve(t *testing.T) {
	for _, score := range []string{
		`"2 * curve(self.Health, [[0, 20], [50, 10], [100, 0]])"`,
		`{Curve: {value: self.Health, points: [[0, 20], [50, 10], [100, 0]]}}`,
	} {
		const plain = "50 * linear(self.Health, 80, 20)"
		p := openEditor(t, map[string]string{"ai.yaml": strings.Replace(sentry, plain, score, 1)})
		p.click("#scoresButton")
		first, middle := p.centre(`.handle.both[aria-valuenow="0"] .reach`), p.centre(`.handle.both[aria-valuenow="50"] .reach`)
		p.drag(middle, [2]float64{(first[0] + middle[0]) / 2, (first[1] + middle[1]) / 2})
		p.is(plain, strings.Replace(score, "[50, 10]", "[25, 15]", 1))
	}
}

func TestEditorFormsFillMapsListsAndMenus(t *testing.T) {
	p := openSentry(t)
	p.click(`[data-record="/ai_archetype/0"]`)
	p.answer(control("/ai_archetype/0/stats"), "Health")
	p.keys("75\r")
	p.awaitFile("Health: 75")
	p.fill("/ai_archetype/0/speed", "fast\r")
	p.awaitPart(".field[data-key=speed] .problem.fault", "fast")
	p.fill("/ai_archetype/0/speed", kb.Backspace+"\r")
	p.answer(control("/ai_archetype/0/vars"), "Post")
	p.choose(control("/ai_archetype/0/vars/0/type"), "Place")
	p.fill("/ai_archetype/0/vars/0/default", "3, 2.5\r")
	p.awaitFile("[3, 2.5]")
	p.screenshot("editor-archetype")

	p.click(`[data-record="/ai_behavior/1"]`)
	p.fill("/ai_behavior/1/preConditions/0", "time > 1\r")
	p.fill("/ai_behavior/1/preConditions/1", "exists(vars.Po\t)\r")
	p.click(`[aria-label="Move up"]`)
	p.until("document.querySelector(%q).value === 'exists(vars.Post)'", control("/ai_behavior/1/preConditions/0"))
	p.fill("/ai_behavior/1/name", "Rest\r")
	p.awaitPart(".field[data-key=name] .problem.fault", "“Rest” was not saved")
	if p.throng("validate"); strings.Contains(p.file(), "speed") || !strings.Contains(p.file(), "name: March") {
		t.Errorf("the file is\n%s", p.file())
	}
}

func TestEditorFormsKeepWeightsWithTheirTasks(t *testing.T) {
	random := func(tasks, weights string) string {
		return "{RandomSelector: {tasks: [" + tasks + "], weights: [" + weights + "]}}"
	}
	p := openEditor(t, map[string]string{"ai.yaml": strings.Replace(sentry, "{Wait: 100}", random("{Wait: 1}, {Wait: 2}", "10, 20"), 1)})
	p.click(control("/ai_behavior/0/task"))
	p.click(`.field[data-key=tasks] [aria-label="Move up"]`)
	p.is("{Wait: 100}", random("{Wait: 2}, {Wait: 1}", "20, 10"))
	p.click(control("/ai_behavior/0/task/tasks/0"))
	p.click("#duplicate")
	p.is("{Wait: 100}", random("{Wait: 2}, {Wait: 2}, {Wait: 1}", "20, 20, 10"))
	p.click("#delete")
	p.is("{Wait: 100}", random("{Wait: 2}, {Wait: 1}", "20, 10"))
}
