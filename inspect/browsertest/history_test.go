package browsertest

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/inspect"
)

func TestSteppingBackAndForwardKeepsTheTimelines(t *testing.T) {
	p := open(t, start(t, "stealth.yaml"))
	p.find("guard")
	p.runTo(200)
	const spans = "JSON.stringify(view.timeline)"
	before := evaluate[string](p, spans)
	p.scrub(180)
	evaluate[bool](p, "Promise.all(Array.from({length: 20}, () => post({op: 'step'}))).then(() => true)")
	p.await("#tick", "200")
	if after := evaluate[string](p, spans); after != before || strings.Count(before, "behavior") < 2 {
		t.Errorf("the timeline was %s, and is %s", before, after)
	}
}

func TestTheDecisionIsTheOneTaken(t *testing.T) {
	twin := start(t, "stealth.yaml")
	var want *throng.Explanation
	for want == nil || want.Winner != "Investigate" {
		twin.Perceive()
		want, _ = twin.Explain(twin.Named("guard"))
		twin.Think()
		twin.Act()
		twin.Commit()
	}
	p := open(t, start(t, "stealth.yaml"))
	p.find("guard")
	p.runTo(int(want.Tick))
	p.await("#rule", want.Rule)
	p.runTo(int(want.Tick) + 5)
	p.scrub(int(want.Tick))
	p.await("#rule", want.Rule)
	p.awaitPart("#did .start", "Investigate")
	p.screenshot("stealth")
}

func TestSavesOfferARestartOrKeepTheHistory(t *testing.T) {
	p := open(t, start(t, "stealth.yaml"))
	p.runTo(5)
	p.inspector.Load().Reload(load(t, "stealth.yaml", "ai_behavior:", "# A comment.\nai_behavior:"), nil)
	p.awaitPart("#notices", "the history is kept")
	p.until("view.first === 0 && !view.unapplied")

	p.inspector.Load().Reload(load(t, "stealth.yaml", "{name: Away, type: Number}", "{name: Away, type: Number, default: 1}"), nil)
	p.awaitPart("#unapplied", "A starting value of the archetype Guard has changed")
	p.inspector.Load().Reload(load(t, "stealth.yaml", "name: sergeant,", "name: warden,"), nil)
	p.awaitPart("#unapplied", "The scene has changed")
	p.screenshot("restart")
	p.click("#unapplied button")
	p.await("#tick", "0")
	p.await("#unapplied", "")
	p.find("warden")
}

func TestAFrozenOrAbsentGameIsSaidToBeSo(t *testing.T) {
	p := open(t, start(t, "boss.yaml"))
	func() {
		p.frames.Lock()
		defer p.frames.Unlock()
		p.awaitPart("#trouble", "No answer from the game")
	}()
	p.await("#notices", "")

	p.down.Store(true)
	p.click("#step")
	p.until("trouble && refusal")
	p.down.Store(false)
	p.await("#notices", "")
}

func TestARecordingSaysThatItIsOne(t *testing.T) {
	engine := start(t, "boss.yaml")
	recording := engine.Record(1 << 20)
	engine.Step()
	replay, err := inspect.Replay(recording, inspect.Options{Paused: true})
	if err != nil {
		t.Fatal(err)
	}
	p := open(t, start(t, "boss.yaml"))
	p.until("$('replay').hidden")
	p.replace(nil, replay)
	p.until("!$('replay').hidden && document.title.startsWith('boss.yaml · recording')")
}

func TestWhatTheGameWasNotAskedIsMarkedSo(t *testing.T) {
	config, err := defs.Parse("door.yaml", []byte(`ai_archetype: [{name: A, behaviors: [Idle, Enter, Knock], thinkInterval: 1}]
ai_behavior:
  - {name: Idle, score: 5, isInterruptible: true, task: {Wait: 99}}
  - {name: Enter, score: 9, preConditions: [time >= 0, isOpen()], task: {Wait: 99}}
  - {name: Knock, score: urge(), task: {Wait: 99}}
scene: {tickRate: 10, actors: [{name: one, archetype: A, at: [2, 2]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	// The door opens on tick 15, and the agent thinks on one tick in ten.
	clock, asked := 0, map[int]bool{}
	engine := engineOf(t, config, throng.NewCondition("isOpen", func(a throng.Agent) bool {
		asked[clock-1] = true
		return clock > 15
	}), throng.NewNumber("urge", func(throng.Agent) float32 { return 1 }))
	p := openGame(t, newGame(t, engine, func() { clock++ }))
	p.runTo(30)
	p.frames.Lock()
	thought, idled := 1, 1
	for ; !asked[thought]; thought++ {
	}
	for ; asked[idled]; idled++ {
	}
	p.frames.Unlock()
	p.find("one")
	p.scrub(idled)
	p.await("[data-key=Enter] .why", "not asked on this tick: isOpen()")
	p.await("[data-key=Knock] .why", "not asked on this tick: urge()")
	p.click("details[data-key=Enter] .row")
	p.awaitPart("details[data-key=Enter] .term:last-child", "isOpen()not asked")
	p.screenshot("unasked")
	p.scrub(thought)
	p.await("[data-key=Enter] .why", "precondition isOpen() is false")
}

func TestATimelineIsTrueOrMarksItsGaps(t *testing.T) {
	// The log of a crowd that starts a behavior on every tick soon loses its oldest ticks.
	config, err := defs.Parse("busy.yaml", []byte(`ai_archetype: [{name: A, behaviors: [Even, Odd]}, {name: Gnat, behaviors: [Buzz]}]
ai_behavior:
  - {name: Even, preConditions: [time % 4 < 2], abortConditions: [time % 4 >= 2], task: {Wait: 99}}
  - {name: Odd, preConditions: [time % 4 >= 2], abortConditions: [time % 4 < 2], task: {Wait: 99}}
  - {name: Buzz, task: Succeed}
scene: {tickRate: 10, actors: [{name: one, archetype: A, at: [2, 2]}, {archetype: Gnat, count: 1500, area: [0, 0, 20, 20]}]}`))
	if err != nil {
		t.Fatal(err)
	}
	p := open(t, engineOf(t, config))
	p.runTo(700)
	p.find("one")
	p.awaitPart("#explanation", "to 700")
	p.until("document.querySelector('.timeline > :first-child.gap')")
	p.scrub(100)
	var want []string
	for from := 0; from < 356; from += 20 {
		want = append(want, fmt.Sprint([]string{"Even", "Odd"}[from/20%2], " ", from))
	}
	p.same(evaluate[string](p, "view.timeline.spans.map(s => `${s.behavior} ${s.from}`).join()"), strings.Join(append(want, " 356"), ","))
	p.await(".timeline .gap", "not known")
	p.screenshot("gap")
}

func TestALongReplaySaysThatItIsOne(t *testing.T) {
	var held atomic.Bool
	engine := engineOf(t, solo(t, "{Loop: {count: -1, task: {Check: slow()}}}", ""), throng.NewCondition("slow", func(a throng.Agent) bool {
		for a.Replaying() && held.Load() && t.Context().Err() == nil {
			time.Sleep(time.Millisecond)
		}
		return true
	}))
	p := open(t, start(t, "boss.yaml"))
	p.replace(engine, inspect.New(engine, inspect.Options{Paused: true, RerunNodes: true}))
	p.await("#config", "solo.yaml")
	p.runTo(5)
	held.Store(true)
	p.click("#back")
	p.awaitPart("#replaying", "Replaying")
	// It outlasts the time after which a silent game is given up.
	evaluate[bool](p, "new Promise(done => setTimeout(done, silence + 900, true))")
	p.until("!trouble && $('replaying')")
	held.Store(false)
	p.await("#tick", "4")
	p.await("#replaying", "")
}
