package browsertest

import (
	"strings"
	"testing"
)

func TestEditorCopiesAndDeletesNodesFromTheirForms(t *testing.T) {
	p := editGraph(t, `    task:
      StateMachine:
        initial: Two
        states:
          - {name: One, task: {Sequence: [{SetAnimTrigger: Bark}]}}
          - {name: Two}
          - {name: Retreat}
        transitions: [{from: One, to: Two}, {from: Two, to: Retreat}, {from: Retreat, to: One}]`, "")
	p.click(control(work))
	p.click(`.field[data-key=states] .item:nth-child(2) [aria-label^=Remove]`)
	p.shape("StateMachine(initial One(Sequence(SetAnimTrigger Bark)), Retreat[1 → One at once])")

	// The name of a trigger is not the node's own, so a copy keeps it.
	p.click(box(work + "/states/0/task/tasks/0"))
	p.click("#duplicate")
	p.shape("StateMachine(initial One(Sequence(SetAnimTrigger Bark, SetAnimTrigger Bark)), Retreat[1 → One at once])")

	p.answer("#graphAdd", "modify stat")
	p.answer(control(work+"/states/0/task/tasks/2/effect/stat"), "Hunger")
	p.click(box(work + "/states/0"))
	p.answer("#graphTransition", "Eat")
	p.shape("StateMachine(initial One[2 → Eat at once](Sequence(SetAnimTrigger Bark, SetAnimTrigger Bark, ApplyEffect ModifyStat(Hunger))), Retreat[1 → One at once], Eat)")
}

func TestEditorTurnsOffAFlagWhoseDefaultVaries(t *testing.T) {
	p := openSentry(t)
	p.click(`[data-record="/ai_behavior/1"]`)
	p.click(control("/ai_behavior/1/task"))
	p.choose(control("/ai_behavior/1/task/requireLineOfSight"), "no")
	p.is("[10.5, 1.5]}", "[10.5, 1.5], requireLineOfSight: false}")
	p.choose(control("/ai_behavior/1/task/requireLineOfSight"), "default")
	p.is()
}

const pack = `stat_definition: [{name: Hunger, defaultValue: 90, hardMin: 0, hardMax: 100}]
ai_archetype:
  - {name: Sheep, behaviors: [Graze]}
  - {name: Beast, speed: 3, radius: 0.4, solid: true, behaviorGroups: [Wild], tags: [Fierce]}
  - {name: Wolf, extends: Beast}
ai_behavior_group: [{name: Wild, behaviors: [Prowl, Hunt]}]
ai_behavior:
  - {name: Graze, task: {Wait: 100}}
  - {name: Prowl, score: 40, task: {Wait: 100}}
  - {name: Hunt, score: self.Hunger, task: {Wait: 100}}
scene:
  map: {width: 12, height: 4}
  actors:
    - {name: dolly, archetype: Sheep, at: [1.5, 1.5]}
    - {name: grey, archetype: Wolf, at: [9.5, 1.5]}
`

func TestEditorShowsWhatAnArchetypeInherits(t *testing.T) {
	p := openEditor(t, map[string]string{"ai.yaml": pack})
	p.click(`[data-record="/ai_archetype/2"]`)
	p.await(".field[data-key=tags] .inherited", "From Beast: Fierce")
	p.until("document.querySelector(%q).placeholder === '3 (from Beast)'", control("/ai_archetype/2/speed"))
	p.await("#noGraph .chips", "ProwlHuntNew behavior")
	p.click(control("/ai_archetype/2/solid") + "[aria-checked=true]")
	p.awaitFile("{name: Wolf, solid: false, extends: Beast}")
}

func TestEditorScoresFindAnAgentAndSayWhyALowerScoreWins(t *testing.T) {
	p := openEditor(t, map[string]string{"ai.yaml": pack})
	p.runTo(2)
	p.click("#scoresButton")
	p.await("#agentButton", "Agent: dolly")
	p.click(`[data-record="/ai_behavior/1"]`)
	p.await("#agentButton", "Agent: grey")
	p.await(".winners .outscored text", "Hunt (Prowl scores more)")
	if why := p.text(".winners .outscored title"); !strings.Contains(why, "interruptible") {
		t.Errorf("the strip says that Hunt wins because %q", why)
	}
}

func TestEditorStartsARouteAtTheFirstClick(t *testing.T) {
	p := openSentry(t)
	p.click("#sceneButton")
	guard, next := p.onBoard(12, 4, 1.5, 1.5), p.onBoard(12, 4, 8.5, 3.5)
	p.drag(guard, guard)
	p.click("#routeTool")
	p.drag(next, next)
	p.reply("Beat")
	p.awaitFile("[[1.5, 1.5], [8.5, 3.5]]")
	p.awaitPart("#sceneFoot", "vars.Beat")
}
