package browsertest

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/throng/throng/configs"
)

// editGraph edits a config in which the actor "one" runs the behavior Work, which has a task. more follows that behavior.
func editGraph(t *testing.T, task, more string) *editorTab {
	p := openEditor(t, map[string]string{"ai.yaml": `ai_archetype: [{name: A, behaviors: [Work]}]
scene: {tickRate: 10, map: {width: 8, height: 6}, actors: [{name: one, archetype: A, at: [2, 2]}]}
ai_behavior:
  - name: Work
` + task + "\n" + more})
	p.until("document.querySelector('#graphPane .box')")
	return p
}

const work = "/ai_behavior/0/task"

// box is the selector of a node of the graph that is being edited.
func box(pointer string) string { return fmt.Sprintf("#graphPane .box[data-key=%q] .face", pointer) }

// shape waits for the graph in view to be, with its transitions in brackets and its children in parentheses, as wanted.
func (p *editorTab) shape(want string) {
	p.Helper()
	const script = `Promise.all(["graph/nodes", "items", "store"].map(name => import("#editor/" + name + ".js"))).then(([{graphAt}, {graphRoot}, {store}]) => {
		const list = (open, nodes, close) => nodes.length ? open + nodes.map(words).join(", ") + close : "";
		const words = node => [node.tag, node.title, node.detail].filter(Boolean).join(" ") + list("[", node.rows, "]") +
			list("(", node.children.filter(child => child.sort !== "gap"), ")");
		return store.waiting || !graphRoot(store.selection) ? "" : words(graphAt(graphRoot(store.selection))[0]);
	})`
	for began := time.Now(); evaluate[string](p.tab, script) != want; time.Sleep(20 * time.Millisecond) {
		if time.Since(began) > 15*time.Second {
			p.screenshot("failed-" + p.Name())
			p.Fatalf("the graph is\n%s, want\n%s; the notices are %q\n%s", evaluate[string](p.tab, script), want, p.text("#editNotices"), p.file())
		}
	}
}

// dragBox lets a node go at a share of the height of another.
func (p *editorTab) dragBox(from, to string, share float64) {
	p.Helper()
	p.click("#graphFit")
	end := p.centre(box(to))
	end[1] += (share - 0.5) * evaluate[float64](p.tab, "document.querySelector(%q).getBoundingClientRect().height", box(to))
	p.drag(p.centre(box(from)), end)
}

func TestATreeIsBuiltAndRearrangedByKeyboard(t *testing.T) {
	p := editGraph(t, "", "")
	before := p.file()
	p.keys("1", chromedp.ModifierAlt)
	p.until("document.activeElement.id === 'editedGraph'")
	// No key waits for the edit before it.
	p.keys("await\r\r2\r" + kb.Escape + "afail\rasucceed\r")
	p.shape("Sequence(Wait 2, Fail, Succeed)")
	p.keys(kb.ArrowUp+kb.ArrowUp, chromedp.ModifierShift)
	p.shape("Sequence(Succeed, Wait 2, Fail)")
	p.keys(kb.ArrowDown + kb.ArrowDown + "winverter\r" + kb.Home + "kselector\r")
	p.shape("Selector(Succeed, Wait 2, Inverter(Fail))")
	p.keys(kb.ArrowRight + kb.Delete + kb.F2 + "<b>Nap</b>\r")
	p.shape("Selector(<b>Nap</b> Wait 2, Inverter(Fail))")
	p.until("document.querySelector(%q)?.value === '2' && !document.querySelector('.box b b')", control(work+"/tasks/0/body/duration"))
	p.keys("wsequence\r" + kb.ArrowDown)
	p.keys(kb.ArrowRight, chromedp.ModifierShift)
	p.shape("Selector(Sequence(<b>Nap</b> Wait 2, Inverter(Fail)))")
	p.keys(kb.ArrowRight)
	p.keys(kb.ArrowLeft, chromedp.ModifierShift)
	p.shape("Selector(Sequence(<b>Nap</b> Wait 2, Inverter, Fail))")
	p.keys(kb.ArrowLeft + "u")
	p.shape("Selector(<b>Nap</b> Wait 2, Inverter, Fail)")
	after := p.file()

	const edits = 14
	p.keys(strings.Repeat("z", edits), chromedp.ModifierCtrl)
	p.shape("+ task")
	p.same(p.file(), before)
	p.keys(strings.Repeat("y", edits), chromedp.ModifierCtrl)
	p.shape("Selector(<b>Nap</b> Wait 2, Inverter, Fail)")
	p.same(p.file(), after)
}

func TestDraggingMovesTasksWithTheirCommentsAndWeights(t *testing.T) {
	p := editGraph(t, `    task:
      RandomSelector:
        weights: [1, 2, 3]
        tasks:
          - Wait: 1 # the short one
          - Wait: 2
          - Timeout: {duration: 9, task: {Wait: 3}}`, "")
	p.dragBox(work+"/tasks/0", work+"/tasks/1", 0.9)
	p.shape("RandomSelector(× 2 Wait 2, × 1 Wait 1, × 3 Timeout 9(Wait 3))")
	p.awaitFile("- Wait: 2\n          - Wait: 1 # the short one")
	p.dragBox(work+"/tasks/0", work+"/tasks/2/task", 0.1)
	p.shape("RandomSelector(× 1 Wait 1, × 3 Timeout 9(Sequence(Wait 2, Wait 3)))")
	p.dragBox(work+"/tasks/0", work+"/tasks/1/task", 0.5)
	p.shape("RandomSelector(× 3 Timeout 9(Sequence(Wait 2, Wait 3, Wait 1)))")
	p.await("#graphPane .selected .detail", "1")

	// A task cannot go inside itself.
	before := p.file()
	p.dragBox(work+"/tasks/0", work+"/tasks/0/task", 0.5)
	p.shape("RandomSelector(× 3 Timeout 9(Sequence(Wait 2, Wait 3, Wait 1)))")
	p.same(p.file(), before)
	p.throng("validate")
}

func TestTasksArePastedAcrossBehaviorsAndShared(t *testing.T) {
	p := editGraph(t, "    task: [{Log: a}, {Succeeder: {Wait: 1}}, {Log: b}]", "  - {name: Other, task: {Log: c}}\n")
	p.click(box(work + "/tasks/1"))
	p.keys("x", chromedp.ModifierCtrl)
	p.shape("Sequence(Log a, Log b)")
	evaluate[bool](p.tab, `[...document.querySelectorAll("#records .record")].find(record => record.textContent.includes("Other")).click() ?? true`)
	p.click(box("/ai_behavior/1/task"))
	p.click("#graphPaste")
	p.shape("Sequence(Log c, Succeeder(Wait 1))")
	p.answer("#graphShare", "Pause")
	p.shape("Sequence(Log c, RunTask Pause)")
	p.keys("d", chromedp.ModifierCtrl)
	p.keys("apause\r")
	p.shape("Sequence(Log c, RunTask Pause, RunTask Pause, RunTask Pause)")
	p.keys("o")
	p.shape("Succeeder(Wait 1)")
	p.click("#graphBack")
	p.shape("Sequence(Log c, RunTask Pause, RunTask Pause, RunTask Pause)")
	p.answer("#graphMore", "delete")
	p.shape("Sequence(Log c, RunTask Pause, RunTask Pause)")
	p.throng("validate")
}

func TestAStateMachineIsBuiltInTheGraph(t *testing.T) {
	p := editGraph(t, "", "")
	p.answer(box(work), "statemachine")
	p.shape("StateMachine")
	p.answer(box(work+"/states/0"), "Idle")
	p.keys("atask\rwait\r\r1\r" + kb.Escape + kb.ArrowLeft + "tAlert\r")
	p.shape("StateMachine(initial Idle[1 → Alert at once](Wait 1), Alert)")
	p.choose(control(work+"/transitions/0/after"), "Success")
	p.shape("StateMachine(initial Idle[1 → Alert after Success](Wait 1), Alert)")
	p.dragBox(work+"/states/1", work+"/states/0", 0.5)
	p.shape("StateMachine(initial Idle[1 → Alert after Success](Wait 1), Alert[2 → Idle at once])")
	p.keys(kb.Home + "tDone\r")
	p.keys(kb.ArrowUp, chromedp.ModifierShift)
	p.shape("StateMachine(Any state[2 → Done at once], initial Idle[1 → Alert after Success](Wait 1), Alert[3 → Idle at once], Done)")
	p.screenshot("edit-machine")

	// The machine goes on starting in Idle when another state comes first.
	p.click(box(work + "/states/1"))
	p.keys(kb.ArrowUp, chromedp.ModifierShift)
	p.keys(kb.F2 + "Wary\r")
	p.shape("StateMachine(Any state[2 → Done at once], Wary[3 → Idle at once], initial Idle[1 → Wary after Success](Wait 1), Done)")
	p.keys("i")
	p.shape("StateMachine(Any state[2 → Done at once], initial Wary[3 → Idle at once], Idle[1 → Wary after Success](Wait 1), Done)")
	p.dragBox(work+"/transitions/1", work+"/states/1", 0.5)
	p.shape("StateMachine(initial Wary[2 → Idle at once], Idle[1 → Wary after Success, 3 → Done at once](Wait 1), Done)")
	p.click(box(work + "/states/0"))
	p.keys(kb.Delete)
	p.shape("StateMachine(initial Idle[1 → Done at once](Wait 1), Done)")
	p.throng("validate")
}

func TestAPlanIsBuiltInTheGraph(t *testing.T) {
	p := editGraph(t, "    task: {Plan: {domain: Farm}}", "htn_domain:\n  - name: Farm\n")
	p.click(box(work))
	p.keys("o")
	p.shape("Farm")
	p.keys("acompound\rHarvest\r" + kb.ArrowRight + "aSow\raReap\r")
	p.shape("Farm(root Harvest(method 1(1 Sow, 2 Reap)), action Sow, action Reap)")
	p.keys("oatask\rlog\r\rreaped\r" + kb.Escape + kb.ArrowLeft + kb.F2 + "Mow\r")
	p.shape("Farm(root Harvest(method 1(1 Sow, 2 Mow)), action Sow, action Mow(Log reaped))")
	const tasks = "/htn_domain/0/tasks"
	p.click(box(tasks + "/0"))
	p.keys("a")
	p.shape("Farm(root Harvest(method 1(1 Sow, 2 Mow), method 2), action Sow, action Mow(Log reaped))")
	p.dragBox(tasks+"/2", tasks+"/0/methods/1", 0.5)
	p.shape("Farm(root Harvest(method 1(1 Sow, 2 Mow), method 2(1 Mow)), action Sow, action Mow(Log reaped))")
	p.keys(kb.ArrowLeft)
	p.keys(kb.ArrowUp, chromedp.ModifierShift)
	p.shape("Farm(root Harvest(method 1(1 Mow), method 2(1 Sow, 2 Mow)), action Sow, action Mow(Log reaped))")
	if trace := p.throng("run", "--ticks", "2"); !strings.Contains(trace, "reaped") {
		t.Errorf("the plan does not run:\n%s", trace)
	}
}

func TestFaultsStandAtTheirNodesAndAreMendedThere(t *testing.T) {
	p := editGraph(t, "    task: [{Wiat: {duration: 1}}, {Succeeder: {CastAbility: '<img src=x>'}}, {Wait: 5}]", "")
	p.awaitPart(box(work+"/tasks/0")+" .cause", `"Wait"`)
	p.awaitPart(box(work+"/tasks/1/task")+" .cause", "<img src=x>")
	p.same(p.titles("#graphPane .box.fault"), "Wiat CastAbility")
	p.screenshot("edit-faults")
	p.click(box(work + "/tasks/1"))
	p.keys(" ")
	p.awaitPart(box(work+"/tasks/1")+" .cause", "<img src=x>")
	p.keys(kb.Delete + kb.ArrowUp + "kwait\r")
	p.shape("Sequence(Wait 1, Wait 5)")
	p.until("!document.querySelector('#graphPane .box.fault, img')")
}

func TestTheSelectedAgentRunsInTheGraphThatIsEdited(t *testing.T) {
	text, err := configs.FS.ReadFile("villager.yaml")
	if err != nil {
		t.Fatal(err)
	}
	p := openEditor(t, map[string]string{"ai.yaml": string(text)})
	p.click("#agentButton")
	p.find("villager")
	p.runTo(25)
	p.await("#graphAgent", "villager runs Dine")
	p.click("#graphPane .box.running[data-title=Plan] .face")
	p.keys("o")
	p.until("document.querySelector('#graphPane .use.running')")
	p.same(p.titles("#graphPane .use.running"), "GetBread GetWood Chop")
	p.screenshot("edit-plan")

	// The scene runs again after an edit, and the step that runs is then the third.
	evaluate[bool](p.tab, `import("#editor/store.js").then(({store}) => store.select(["htn_domain", 0, "tasks", 2, "methods", 2, "subtasks", 0]) ?? true)`)
	p.keys("d", chromedp.ModifierCtrl)
	p.awaitFile("[FetchAxe, FetchAxe, Chop]")
	p.until("document.querySelector(%q)?.matches('.running > *')", box("/htn_domain/0/tasks/2/methods/2/subtasks/2"))
}

func TestAnyMoveIsTakenKeepsEveryNodeAndIsUndone(t *testing.T) {
	p := editGraph(t, `    task:
      - &nap {Wait: 1} # a comment
      - name: Pick
        RandomSelector: {weights: [1, 2], tasks: [*nap, {Inverter: {Log: a}}]}
      - Conditional: {condition: time > 1, then: {Log: b}}
      - StateMachine:
          states:
            - {name: X, onEnter: {Log: c}, task: [{Log: d}, {Log: e}]}
            - name: Y
            - {name: Z, task: {Finally: {task: {Log: f}, onEnd: {Log: g}}}}
          transitions: [{from: X, to: Y}, {to: Z, when: time > 2}, {from: Y, to: X}]`, "")
	before := p.file()
	fault := evaluate[string](p.tab, `Promise.all(["graph/nodes", "graph/ops", "graph/commands", "store"].map(name => import("#editor/" + name + ".js")))
	.then(async ([{graphAt, isWritten}, {spotBy}, {moving}, {store}]) => {
		let seed = 7;
		const any = list => list[(seed = seed * 48271 %% 2147483647) %% list.length], nodes = () => graphAt(["ai_behavior", 0, "task"]);
		const kept = () => nodes().filter(node => isWritten(node) && node.title !== "Sequence").map(node => node.title + node.detail).sort().join();
		const weighed = () => nodes().every(({fields}) => (fields.weights ?? fields.tasks)?.length === fields.tasks?.length), all = kept();
		for (let moves = 0; moves < 40;) {
			const node = any(nodes()), target = any(nodes()), side = any(["inside", "before", "after"]);
			const act = node !== target && moving(node, spotBy(target, node.sort, side));
			if (!act) continue;
			const what = [node.key, side, target.key].join(" "), made = await act();
			if (!made && store.notice || kept() !== all || !weighed()) return what + ": " + store.notice;
			if (made && !nodes().some(other => other.title === node.title && String(other.body) === String(store.selection))) return what + " selects " + store.selection;
			moves++;
		}
		while (store.state.undo) await store.undo();
		return "";
	})`)
	if fault != "" {
		t.Fatalf("%s\n%s", fault, p.file())
	}
	p.same(p.file(), before)
}
