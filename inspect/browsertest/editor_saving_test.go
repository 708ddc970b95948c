package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

const sentry = `# The sentry.
stat_definition:
  - {name: Health, defaultValue: 60, hardMin: 0, hardMax: 100}
ai_archetype:
  - name: Guard
    speed: 2
    behaviors: [Rest, March]
ai_behavior:
  - name: Rest
    cooldown: 1   # seconds
    score: 50 * linear(self.Health, 80, 20)
    task: {Wait: 100}
  - name: March
    score: 30
    task: {MoveTo: {target: [10.5, 1.5]}}
scene:
  tickRate: 10
  map:
    rows:
      - "............"
      - "............"
      - "............"
      - "............"
  actors:
    - {name: guard, archetype: Guard, at: [1.5, 1.5]}
`

func openSentry(t *testing.T) *editorTab { return openEditor(t, map[string]string{"ai.yaml": sentry}) }

// is checks that the file is the sentry with some replacements, and no other change.
func (p *editorTab) is(oldAndNew ...string) {
	p.Helper()
	want := strings.NewReplacer(oldAndNew...).Replace(sentry)
	if p.awaitFile(want); p.file() != want {
		p.Fatalf("the file is\n%s\nwant\n%s", p.file(), want)
	}
}

func TestEditorNeverOverwritesAnOutsideSave(t *testing.T) {
	p := openSentry(t)

	// The record moves down the list while its field is being typed in.
	p.fill("/ai_behavior/0/cooldown", "2")
	nap := "ai_behavior:\n  - {name: Nap, cooldown: 9, task: {Wait: 1}}\n"
	p.saveOutside("ai_behavior:\n", nap)
	p.awaitPart("#records", "Nap")
	p.keys("5\r")
	p.is("ai_behavior:\n", nap, "cooldown: 1 ", "cooldown: 25 ")

	p.fill("/ai_behavior/1/cooldown", "3")
	p.saveOutside("cooldown: 25", "cooldown: 7")
	p.awaitPart("#told", "another program")
	p.keys("\r")
	p.awaitPart(".held", "Rest › cooldown = 3 (the file has 7)")
	p.screenshot("editor-conflict")
	p.is("ai_behavior:\n", nap, "cooldown: 1 ", "cooldown: 7 ")
	p.click(".held .retry")
	p.is("ai_behavior:\n", nap, "cooldown: 1 ", "cooldown: 3 ")
	p.await("#saved", "Saved")

	// The record goes while its field is being typed in.
	p.click(`[data-record="/ai_behavior/0"]`)
	p.fill("/ai_behavior/0/cooldown", "4")
	p.saveOutside(nap, "ai_behavior:\n")
	p.awaitPart(".held", "Nap › cooldown = 4")
	p.click(".held .discard")
	p.await("#saved", "Saved")
	p.is("cooldown: 1 ", "cooldown: 3 ")
}

func TestEditorTabsShareOneConfigAndHistory(t *testing.T) {
	first := openSentry(t)
	second := first.openTab(t, first.url)
	second.fill("/ai_behavior/0/cooldown", "4\r")
	second.is("cooldown: 1 ", "cooldown: 4 ")
	first.until("document.querySelector(%q).value === '4'", control("/ai_behavior/0/cooldown"))
	evaluate[bool](first.tab, "$('undo').click() ?? true")
	second.until("document.querySelector(%q).value === '1'", control("/ai_behavior/0/cooldown"))
	second.is()
	second.keys("Z", chromedp.ModifierCtrl, chromedp.ModifierShift)
	second.is("cooldown: 1 ", "cooldown: 4 ")
}

func TestEditorKeepsWhatIsTypedWhileTheServerIsDown(t *testing.T) {
	p := openSentry(t)
	p.fill("/ai_behavior/0/cooldown", "4")
	kill(p.server)
	p.awaitPart("#stopped", "The editor has stopped")
	p.keys("2\r")
	p.awaitPart(".held", "Rest › cooldown = 42")
	p.await("#saved", "Not saved")
	p.screenshot("editor-stopped")

	address := p.serve(t, p.host())
	p.awaitPart("#stopped", "Open the address")
	p.is()
	again := p.openTab(t, address)
	again.click(".held .retry")
	again.is("cooldown: 1 ", "cooldown: 42 ")
	again.await("#saved", "Saved")
}

func TestEditorMendsAFileThatDoesNotParse(t *testing.T) {
	p := openEditor(t, map[string]string{"ai.yaml": "ai_behavior: [{name: Nap, task: {Wait: 1}}"})
	p.awaitPart("#problems .fault", "ai.yaml:")
	p.click(".mender textarea")
	p.keys("]")
	p.click("#mend")
	p.awaitFile("{Wait: 1}}]")
	p.awaitPart("#records", "Nap")
	p.until("!document.querySelector('.mender')")
}
