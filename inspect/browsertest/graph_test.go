package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

func TestNodesThatEndWithinATickAreMarked(t *testing.T) {
	twin := start(t, "boss_tree.yaml")
	var cast throng.Event
	for cast.Actor == 0 {
		twin.Step()
		for event := range twin.Events() {
			if event.Kind == throng.Cast {
				cast = event
			}
		}
	}
	p := open(t, start(t, "boss_tree.yaml"))
	p.find("boss")
	p.runTo(int(cast.Tick) + 3)
	p.scrub(int(cast.Tick))
	p.awaitPart("#did .cast", cast.Name)
	p.awaitPart(".box.fresh.succeed[data-title=CastAbility]", cast.Name)
	p.awaitPart("#task", "CastAbility "+cast.Name)
	p.screenshot("tree")
}

func TestAPlanIsDrawnWithItsSteps(t *testing.T) {
	p := open(t, start(t, "villager.yaml"))
	p.find("villager")
	p.runTo(3)
	p.awaitPart(".box.primitive.running .step.running", "step 1")
	p.awaitPart(".box.compound.running", "HaveMeal")
	// Two methods have Chop, and this plan gets to it by the second.
	p.runTo(25)
	p.await(".box.primitive.running b", "Chop")
	p.until(`[...document.querySelectorAll(".box.method.running b")].at(-1).textContent === "method 3"`)
	p.same(p.titles(".box.primitive:has(.step)"), "FetchAxe Chop BuyFlour Bake Eat")
	p.same(p.texts(".box .step"), "step 1 ✓|step 2|step 3|step 4|step 5")
	p.same(p.titles(".box.primitive"), "BuyBread Chop FetchAxe Chop BuyFlour Bake Eat")
	p.until(inOrder, ".box:is([data-title=FetchAxe], [data-title=Chop])")
	p.screenshot("plan-small")
	p.click("#moreGraph")
	p.screenshot("plan")
}

// inOrder is a script that holds if some boxes stand from top to bottom in the order of the document.
const inOrder = `[...document.querySelectorAll(%q)].map(box => box.getBoundingClientRect()).every((r, n, all) => !n || r.top >= all[n - 1].bottom)`

// inView is a script that holds if a box is wholly within its graph.
const inView = `(box => box && ((r, pane) => r.left >= pane.left && r.right <= pane.right && r.top >= pane.top && r.bottom <= pane.bottom)(
	box.getBoundingClientRect(), box.closest(".graph").getBoundingClientRect()))(document.querySelector(%q))`

func (p *tab) titles(selector string) string {
	p.Helper()
	return evaluate[string](p, "[...document.querySelectorAll(%q)].map(box => box.dataset.title).join(' ')", selector)
}

func (p *tab) texts(selector string) string {
	p.Helper()
	return evaluate[string](p, "[...document.querySelectorAll(%q)].map(element => element.textContent).join('|')", selector)
}

func (p *tab) same(got, want string) {
	p.Helper()
	if got != want {
		p.Errorf("the page has %q, want %q", got, want)
	}
}

// solo is a config in which the actor "one" runs the behavior Work, which has a task. more is further tables.
func solo(t *testing.T, task, more string) *defs.Config {
	config, err := defs.Parse("solo.yaml", []byte(`ai_archetype: [{name: A, behaviors: [Work]}]
scene: {tickRate: 10, map: {width: 8, height: 6}, actors: [{name: one, archetype: A, at: [2, 2]}, {name: two, archetype: A, at: [5, 2]}]}
ai_behavior: [{name: Work, task: `+task+"}]\n"+more))
	if err != nil {
		t.Fatal(err)
	}
	return config
}

func engineOf(t *testing.T, config *defs.Config, nodes ...throng.Node) *throng.Engine {
	engine, err := scene.New(config, throng.Options{Nodes: nodes})
	if err != nil {
		t.Fatal(err)
	}
	return engine
}

func openSolo(t *testing.T, task, more string) *tab {
	p := open(t, engineOf(t, solo(t, task, more)))
	p.find("one")
	return p
}

func TestOnlyTheRunningStepOfAnAchieveRuns(t *testing.T) {
	p := open(t, start(t, "town.yaml"))
	p.find("settler")
	p.runTo(40)
	p.same(p.titles(".box.primitive.running"), "Borrow")
	p.same(p.texts("[data-title=Fell] .step.planned"), "step 2|step 3|step 4")
	p.screenshot("town")
}

func TestEachUseOfAStepHasItsOwnResult(t *testing.T) {
	p := openSolo(t, "{Plan: {domain: D}}", `htn_domain: [{name: D, tasks: [
  {name: Job, methods: [{subtasks: [Dig, Dig, Dig, Fill]}]},
  {name: Fill, methods: [{when: vars.N >= 5}, {subtasks: [Dig, Fill]}]},
  {name: Dig, task: [{Wait: 0.5}, {Check: vars.N != 2}], effects: {N: vars.N + 1}}]}]`)
	p.runTo(7)
	p.same(p.texts(".box .step"), "step 1 ✓|step 2|step 3|step 4|step 5")
	p.same(p.texts(".box.primitive .result"), "✓ 5|running||")
	p.same(p.texts("#task .node.running"), "Plan D, root: Job|Dig|Sequence|Wait 0.5")
	p.runTo(15)
	p.same(p.texts(".box .step"), "step 1 ✓|step 2 ✓|step 3 ✕|step 4|step 5")
	p.same(p.texts(".box.primitive .result"), "✓ 5|✓ 10|✕|")
	p.screenshot("steps")
}

func TestTheRunningNodeOfALargeTreeIsInViewAndTheRestFolded(t *testing.T) {
	var branches []string
	for n := range 160 {
		branches = append(branches, fmt.Sprintf("[{Check: %d == 131}, {Wait: %d}]", n, 1000+n))
	}
	p := openSolo(t, "{RevalSelector: ["+strings.Join(branches, ", ")+"]}", "")
	p.runTo(2)
	const running = ".box.running[data-title=Wait]"
	p.until(inView, running)
	p.same(p.texts(".box.more"), "131 more, 131 failed|28 more")
	p.screenshot("large")
	p.click(".box.more .face")
	p.until("document.querySelectorAll('.box').length === 136")
	p.until(inView, running)
	p.until(inOrder, ".box[data-title=Sequence]")
}

func TestActiveOnlyFoldsWhatARevalSelectorHasTried(t *testing.T) {
	p := openSolo(t, "{RevalSelector: [[{Check: time < 0}, {Wait: 1}], [{Check: time >= 0}, {Wait: 9}]]}", "")
	p.runTo(2)
	p.same(p.titles(".box"), "RevalSelector Sequence Condition Wait Sequence Condition Wait")
	p.click("#activeOnly")
	p.same(p.titles(".box"), "RevalSelector Sequence Sequence Condition Wait")
}

func TestNoBoxesOverlapAndChildrenKeepTheirOrder(t *testing.T) {
	p := openSolo(t, "{Wait: 1}", "")
	fault := evaluate[string](p, `import("#graph/layout.js").then(({layOut}) => {
		let seed = 1, keys = 0;
		const below = n => (seed = seed * 48271 %% 2147483647) %% n, sizes = new Map();
		const item = depth => {
			const key = String(keys++), children = Array.from({length: depth ? below(5) : 0}, () => item(depth - 1)), machine = below(4) === 0;
			sizes.set(key, {width: 60 + below(160), height: 20 + below(60)});
			for (const state of machine ? children : []) {
				state.rows = Array.from({length: below(3)}, () => ({...item(0), leadsTo: children[below(children.length)].key}));
			}
			return {key, children, machine};
		};
		for (let round = 0; round < 60; round++) {
			const root = item(4), {rects, width, height} = layOut(root, key => sizes.get(key)), all = [...rects.values()];
			const ordered = ({key, children}) => children.every((child, n) => ordered(child) &&
				rects.get(child.key).x > rects.get(key).x + rects.get(key).width && (!n || rects.get(child.key).y > rects.get(children[n - 1].key).y));
			const meet = (a, b) => a !== b && a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
			if (!ordered(root)) return "children are out of order in round " + round;
			if (all.some(a => all.some(b => meet(a, b)))) return "boxes overlap in round " + round;
			if (all.some(r => r.x < 0 || r.y < 0 || r.x + r.width > width || r.y + r.height > height)) return "a box is off the sheet in round " + round;
		}
		return "";
	})`)
	p.same(fault, "")
}

const kitchen = `ai_archetype: [{name: Cook, behaviors: [Work]}]
ai_behavior:
  - name: Work
    task:
      StateMachine:
        states:
          - {name: Idle, task: {Wait: 60}}
          - name: <img src=x>
            task:
              - Action: Stir
              - Check: heat() > 50
        transitions:
          - {from: Idle, to: <img src=x>, when: isLit()}
          - {from: <img src=x>, to: Idle, after: Failure}
scene: {tickRate: 10, map: {width: 8, height: 6}, actors: [{name: cook, archetype: Cook, at: [2, 2]}]}
`

// openKitchen mounts the inspector in a game whose Go nodes read its own clock, which no replay turns back.
func openKitchen(t *testing.T) *tab {
	config, err := defs.Parse("kitchen.yaml", []byte(kitchen))
	if err != nil {
		t.Fatal(err)
	}
	clock := 0
	engine, err := scene.New(config, throng.Options{Nodes: []throng.Node{
		throng.NewCondition("isLit", func(throng.Agent) bool { return clock == 5 }),
		throng.NewNumber("heat", func(throng.Agent) float32 { return float32(clock) }),
		throng.NewAction("Stir", throng.Action[struct{}]{Tick: func(a throng.Agent, _ *struct{}) throng.Outcome {
			if a.Replaying() {
				t.Error("an action was called in a replay")
			}
			if clock < 9 {
				return throng.Ongoing
			}
			return throng.Success
		}}),
	}})
	if err != nil {
		t.Fatal(err)
	}
	p := openGame(t, newGame(t, engine, func() { clock++ }))
	p.find("cook")
	return p
}

func TestABreakOnANodeAndScrubbingInAGameWithGoNodes(t *testing.T) {
	p := openKitchen(t)
	p.await(".box[data-title=Condition] .place", "kitchen.yaml:11")
	p.await("#config", "kitchen.yaml")
	p.click("#fitGraph")
	p.click(".box[data-title=Condition] .face")
	p.await(".box.breaks b", "Condition")
	p.do(chromedp.KeyEvent(" "))
	p.awaitPart("#hit", "cook started Condition heat() > 50 in Work on tick 8")
	p.await(".box.fresh.fail[data-title=Condition] .cause", "heat() > 50 is false")
	p.same(p.texts(".box.transition"), "→ <img src=x>when isLit()|→ Idleafter failure")
	p.screenshot("machine")
	p.scrub(6)
	p.await(".box.state.running b", "<img src=x>")
	p.await(".box.running[data-title=Action] .result", "running")
	p.scrub(2)
	p.await(".box.state.running b", "Idle")
	p.until("!document.querySelector('img') && !refusal && !view.notice")
}

func TestTheGraphFoldsPansAndZooms(t *testing.T) {
	p := openKitchen(t)
	const boxes = "document.querySelectorAll('.box:not(.transition)').length"
	p.until(boxes + " === 7")
	p.click("#fitGraph")
	p.click(".box[data-title=Sequence] .fold")
	p.until(boxes + " === 5")
	p.await(".box[data-title=Sequence] .fold", "+2")

	const sheet = "new DOMMatrix(document.querySelector('.sheet').style.transform)"
	before := evaluate[[2]float64](p, "[%s.e, %[1]s.a]", sheet)
	p.do(chromedp.DragAndDropXY(500, 700, 400, 700))
	p.until("%s.e < %v", sheet, before[0]-90)
	evaluate[bool](p, "$('graph').dispatchEvent(new WheelEvent('wheel', {deltaY: 400}))")
	p.until("%s.a < %v && !view.nodeBreaks.length", sheet, before[1]/2)
}
