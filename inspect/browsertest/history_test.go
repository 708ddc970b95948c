package browsertest

import (
	"strings"
	"testing"

	"github.com/throng/throng"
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
	// Each child is drawn under the one before it.
	p.until(`drawing.graph.nodes.every((node, n, all) => all.every((other, k) =>
		k <= n || other.parent !== node.parent || drawing.boxes[k].y > drawing.boxes[n].y))`)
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
