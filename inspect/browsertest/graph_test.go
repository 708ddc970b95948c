package browsertest

import (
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
	p.awaitPart(".box.primitive.running .result", "step ")
	p.awaitPart(".box.compound.running", "HaveMeal")
	// Chop is drawn under the first method that has it, but this plan gets to it by another.
	p.runTo(25)
	p.await(".box.primitive.running b", "Chop")
	p.until(`[...document.querySelectorAll(".box.method.running b")].at(-1).textContent === "method 3"`)
	p.click("#moreGraph")
	p.screenshot("plan")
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
	p.click("#hit button")
	p.await(".box.fresh.fail[data-title=Condition] .cause", "heat() > 50 is false")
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
	const boxes = "document.querySelectorAll('.box').length"
	p.until(boxes + " === 7")
	p.click("#fitGraph")
	p.click(".box[data-title=Sequence] .fold")
	p.until(boxes + " === 5")
	p.await(".box[data-title=Sequence] .fold", "+2")

	before := evaluate[[2]float64](p, "[picture.x, picture.scale]")
	p.do(chromedp.DragAndDropXY(500, 700, 400, 700))
	p.until("picture.x < %v", before[0]-90)
	evaluate[bool](p, "$('graph').dispatchEvent(new WheelEvent('wheel', {deltaY: 400}))")
	p.until("picture.scale < %v && !view.nodeBreaks.length", before[1]/2)
}
