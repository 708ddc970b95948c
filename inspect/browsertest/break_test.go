package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"
)

func TestABreakStaysOnItsNodeAsOthersAreInserted(t *testing.T) {
	const marked = `[...document.querySelectorAll(".box")].findIndex(box => box.matches(".breaks")) === %d`
	p := openSolo(t, "[{Wait: 1}, {Log: a}, {Wait: 1}, {Log: b}]", "")
	p.click(`.box[data-key="3"] .face`)
	p.until(marked, 3)
	p.inspector.Load().Reload(solo(t, "[{Wait: 1}, {Log: z}, {Wait: 1}, {Log: a}, {Wait: 1}, {Log: b}]", ""), nil)
	p.until(marked, 5)
	p.begin(engineOf(t, solo(t, "[{Log: y}, {Log: x}, {Wait: 1}, {Log: z}, {Wait: 1}, {Log: a}, {Succeeder: {Wait: 1}}, {Log: b}]", "")))
	p.until(marked, 8)
	p.inspector.Load().Reload(solo(t, "[{Log: y}, {Log: x}, {Wait: 1}, {Log: z}, {Wait: 1}, {Log: a}, {Succeeder: {Wait: 2}}, {Log: b}]", ""), nil)
	p.awaitPart("#notices", "Breaks dropped, as what they were on has changed: Wait 1 in Work")
	p.until(marked, -1)
}

func TestSelectingInAnotherTabLeavesABreakInItsAgent(t *testing.T) {
	p := openSolo(t, "[{Wait: 1}, {Log: a}]", "")
	p.click(".box[data-title=Log] .face")
	p.await("#nodeBreaks .name", "Log a")
	p.click("#focus")
	p.await("#focused", "Break in one only")
	other := openGame(t, p.game)
	other.find("two")
	other.do(chromedp.KeyEvent(" "))
	other.awaitPart("#hit", "one started Log a in Work")
	other.await("#focused", "Break in one only")
}

func TestABreakShowsItsTickAndNodeAndPlaysOn(t *testing.T) {
	p := openSolo(t, "{Plan: {domain: D}}", `htn_domain: [{name: D, tasks: [
  {name: Job, methods: [{subtasks: [Rest, Dig]}]}, {name: Rest, task: {Wait: 0.5}}, {name: Dig, task: [{Log: a}, {Check: time < 0}]}]}]`)
	p.click("#fitGraph")
	p.click(".box[data-title=Dig] .face")
	p.await("#nodeBreaks .name", "the step Dig")
	p.do(chromedp.KeyEvent(" "))
	p.await("#hit", "Paused: one started the step Dig in Work on tick 5")
	p.await("#tick", "5")
	p.awaitPart(".box.hit.fresh.fail[data-title=Dig] .step", "step 2 ✕")
	p.until(inView, ".box.hit")
	p.screenshot("break")
	p.do(chromedp.KeyEvent(" "))
	p.until("view.paused && view.hit?.tick > 5 && view.tick === view.hit.tick")
}
