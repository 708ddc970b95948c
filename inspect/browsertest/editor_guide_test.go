package browsertest

import (
	"strings"
	"testing"
)

// The steps are those of docs/guide/editor.md.
func TestEditorBuildsAnAIFromAnEmptyFile(t *testing.T) {
	p := openEditor(t, map[string]string{"ai.yaml": ""})
	p.screenshot("editor-empty")
	p.answer("#step1", "")
	p.answer("#step2:enabled", "")
	p.click("#step3:enabled")
	p.click("#step4:enabled")
	p.awaitPart("#rule", "Stroll")
	p.click("#play")
	p.until("view.paused")

	p.click("#sceneButton")
	p.click("#actorTool")
	p.choose("#setting", "An object")
	spot := p.onBoard(24, 12, 16.5, 5.5)
	p.drag(spot, spot)
	p.fill("/scene/actors/1/name", "thief\r")
	p.awaitFile("thief")

	const scan = "/ai_goal_generator/0/generator"
	p.answer("#addRecord", "goal gen")
	p.reply("Eyes")
	p.answer(control(scan), "Spatial")
	p.until("document.querySelector('#form [aria-invalid]')")
	p.answer(control(scan+"/generatedGoal"), "Intruder")
	p.answer(control(scan+"/query"), "Sphere")
	p.fill(scan+"/query/shape/radius", "20\r")
	p.awaitFile("20")
	p.screenshot("editor-eyes")
	p.click("#give")
	p.click(`[data-record="/ai_goal_definition/0"] .warning`)
	p.awaitPart("#form .warning", "forgetAfter")
	p.fill("/ai_goal_definition/0/forgetAfter", "3\r")

	const chase = "/ai_behavior/1"
	p.answer(`[aria-label="New behavior"]`, "Chase")
	p.answer(control(chase+"/requiredGoal/goalDef"), "Intruder")
	p.fill(chase+"/score", "10\r")
	p.click("#give")
	p.awaitPart(".uses", "Used by")
	p.answer(control(chase+"/task"), "MoveTo")
	p.fill(chase+"/task/target", "target\r")
	p.awaitFile("target")
	p.click("#graphButton")
	p.answer("#graphWrap", "Sequence")
	p.answer("#graphAdd", "Wait")
	p.fill(chase+"/task/tasks/1/duration", "1\r")
	p.until("document.querySelector('#graphPane').textContent.match(/Wait\\s*1/)")
	if got := p.throng("run", "--ticks", "10"); !strings.Contains(got, "Chase -> thief") {
		t.Fatalf("the guard does not chase:\n%s\n%s", got, p.file())
	}

	p.click(`[data-record="/ai_behavior/1"]`)
	p.fill(chase+"/score", "100 * linear(distance(target), 12, 2)\r")
	p.awaitFile("linear")
	p.click(`[data-record="/ai_behavior/0"]`)
	p.fill("/ai_behavior/0/score", "40\r")
	p.click(control("/ai_behavior/0/isInterruptible"))
	p.awaitFile("isInterruptible")
	p.click(`[data-record="/ai_archetype/0"]`)
	p.answer(control("/ai_archetype/0/behaviors"), "Stroll")
	p.click("#scoresButton")
	p.until("view.agent && ['Chase', 'Stroll'].every(name => document.querySelector('.winners')?.textContent.includes(name))")

	p.click("#restart")
	p.until("view.last === 0 && view.agent?.name === 'guard'")
	p.runTo(30)
	p.click(".curves [title=Stroll]")
	handle, strip := p.centre(`.handle[aria-valuenow="40"] .reach`), p.centre(".winners")
	p.drag(handle, [2]float64{handle[0], handle[1] + (strip[1]-31-handle[1])*3/4})
	p.awaitFile("score: 10\n")
	p.click("#whatIfButton")
	p.awaitPart("#verdict", "for guard")
	p.click("#makeTest:enabled")
	p.await(".test .count", "passed")
	if got := p.throng("validate") + p.throng("test"); !strings.Contains(got, "no faults, no warnings") || !strings.Contains(got, "1 passed") {
		t.Errorf("throng says:\n%s\n%s", got, p.file())
	}
}
