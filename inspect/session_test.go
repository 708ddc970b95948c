package inspect

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

func TestFrameShowsTheWorld(t *testing.T) {
	g := newGame(t, Options{})
	g.run(3)
	f, boss := g.look(), g.engine.Named("boss")
	n := slices.Index(f.ids, uint32(boss))
	if at := g.engine.Position(boss); len(f.ids) != 2 || f.xs[n] != at.X || f.ys[n] != at.Y || f.facings[n] != 128 {
		t.Errorf("the bodies are %+v, and the boss is at %v", f.crowd, at)
	}
	if f.Behaviors[f.doing[n]] != (tally{"Approach", 2}) || f.Teams[f.teams[n]] != (tally{"monsters", 1}) {
		t.Errorf("the tallies are %v and %v", f.Behaviors, f.Teams)
	}
	if f.Tick != 3 || f.Agent.Running != "Approach" || len(f.Profile) == 0 {
		t.Errorf("the frame is %+v", f)
	}
	g.engine.SetTile(3, 1, 0)
	if tiles := g.fetch("GET", "get=terrain", "")[8:]; len(tiles) != 20*12 || slices.Index(tiles, 0) != 23 || g.look().Terrain == f.Terrain {
		t.Errorf("after a new wall the terrain is %v", tiles)
	}
}

func TestPace(t *testing.T) {
	g := newGame(t, Options{Paused: true})
	for _, c := range []struct {
		command string
		want    uint32
	}{{`{"op":"pause"}`, 0}, {`{"op":"step"}`, 1}, {`{"op":"play"}`, 5}, {`{"op":"speed","speed":0.5}`, 7}, {`{"op":"seek","tick":2}`, 7}} {
		g.send(c.command)
		if g.run(4); g.engine.Tick() != c.want {
			t.Fatalf("four frames after %s the tick is %d, want %d", c.command, g.engine.Tick(), c.want)
		}
	}
	g.Close()
	if g.Frame(time.Hour, g.step); g.engine.Tick() <= 7 || g.engine.Tick() > 7+maxCatchUp {
		t.Errorf("a long frame after Close runs to tick %d", g.engine.Tick())
	}
}

func TestLeftoverIsHowFarToDraw(t *testing.T) {
	g := newGame(t, Options{})
	for _, c := range []struct {
		command string
		want    float32
	}{{`{"op":"play"}`, 0.25}, {`{"op":"speed","speed":2}`, 0.75}, {`{"op":"pause"}`, 1}, {`{"op":"seek","tick":0}`, 1}} {
		g.send(c.command)
		if g.Frame(tickTime*5/4, g.step); g.Leftover() != c.want {
			t.Errorf("a tick and a quarter after %s the leftover is %v, want %v", c.command, g.Leftover(), c.want)
		}
	}
}

func TestScrubbingReplaysTheGamesInputs(t *testing.T) {
	g := newGame(t, Options{})
	var hashes []string
	g.step = func() {
		g.engine.SetPosition(g.engine.Named("hero"), throng.Point{X: float32(g.engine.Tick() % 17), Y: 3})
		hashes = append(hashes, fmt.Sprintf("%016x", g.engine.Hash()))
		g.engine.Step()
	}
	g.run(100)
	check := func(g *game) {
		for _, tick := range []uint32{70, 3, 64, 99} {
			g.send(fmt.Sprintf(`{"op":"seek","tick":%d}`, tick))
			if f := g.look(); f.Tick != tick || f.Hash != hashes[tick] || f.Last != 100 {
				t.Errorf("tick %d of %d has the hash %s, want tick %d and %s", f.Tick, f.Last, f.Hash, tick, hashes[tick])
			}
		}
	}
	check(g)

	recording, err := throng.OpenRecording(g.fetch("GET", "get=recording", ""), bossConfig(t), throng.Options{})
	if err != nil {
		t.Fatal(err)
	}
	inspector, err := Replay(recording, Options{})
	if err != nil {
		t.Fatal(err)
	}
	replay := &game{T: t, Inspector: inspector}
	check(replay)
	if got, want := replay.look().Timeline.Spans, g.look().Timeline.Spans; len(want) < 2 || !slices.Equal(got, want) {
		t.Errorf("the replay's timeline is %v, want %v", got, want)
	}

	for _, g := range []*game{g, replay} {
		g.send(`{"op":"play"}`)
		g.run(5)
	}
	if f := replay.look(); g.engine.Tick() != 104 || f.Tick != 100 || !f.Paused {
		t.Errorf("playing on takes the game to tick %d, and the replay to %d", g.engine.Tick(), f.Tick)
	}
}

func TestReplayOfOlderRulesIsMarkedAndPlaysToItsEnd(t *testing.T) {
	const files = "../tests/testdata/snapshot/"
	config, err := defs.Load(files + "maze.yaml")
	if err != nil {
		t.Fatal(err)
	}
	data, err := os.ReadFile(files + "v1.maze.recording")
	if err != nil {
		t.Fatal(err)
	}
	recording, err := throng.OpenRecording(data, config, throng.Options{})
	if err != nil {
		t.Fatal(err)
	}
	inspector, err := Replay(recording, Options{})
	if err != nil {
		t.Fatal(err)
	}
	(&game{T: t, Inspector: inspector}).run(300)
	if f := inspector.session.frame(0, 0); !f.OlderRules || f.Tick != 270 || f.Notice != "" {
		t.Errorf("the replay stands at tick %d with the mark %v and the notice %q", f.Tick, f.OlderRules, f.Notice)
	}
	if newGame(t, Options{}).look().OlderRules {
		t.Error("a live game is marked")
	}
}

func TestBreakAndTimeline(t *testing.T) {
	g := newGame(t, Options{})
	g.send(`{"op":"break","behavior":"EnterPhase2","on":true}`)
	g.run(400)
	f := g.look()
	if !f.Paused || f.Hit.Actor != f.Agent.Actor || f.Agent.Winner != "EnterPhase2" || f.Hit.Tick != f.Tick {
		t.Fatalf("the game stands at\n%s", f.Agent)
	}
	first, last := f.Timeline.Spans[0], f.Timeline.Spans[len(f.Timeline.Spans)-1]
	if first.Behavior != "Approach" || first.From != 0 || first.End == "" || last != (span{Behavior: "EnterPhase2", From: f.Tick, To: f.Tick + 1}) {
		t.Errorf("the timeline is %v", f.Timeline)
	}
}

func TestTheInspectorSeesEventsThatTheGameHasNotAskedFor(t *testing.T) {
	for _, history := range []int{0, -1} {
		var shown [2]string
		for n, kinds := range [][]throng.EventKind{nil, {throng.Canceled}} {
			engine, err := scene.New(bossConfig(t), throng.Options{Events: kinds})
			if err != nil {
				t.Fatal(err)
			}
			given := 0
			g := &game{t, New(engine, Options{History: history}), engine, func() {
				engine.Step()
				given += len(slices.Collect(engine.Events()))
			}}
			g.send(`{"op":"break","behavior":"EnterPhase2","on":true}`)
			g.run(400)
			f := g.look()
			shown[n] = fmt.Sprint(f.Tick, f.Paused, f.Timeline.Spans)
			if history == 0 {
				a, _ := g.session.rerun(f.Hit.Actor, f.Hit.Tick)
				shown[n] += fmt.Sprint(a.Did)
			}
			if (given == 0) != (kinds != nil) {
				t.Errorf("a game that asks for %v is given %d events", kinds, given)
			}
		}
		if shown[0] != shown[1] {
			t.Errorf("with a history of %d it shows\n%s, want\n%s", history, shown[1], shown[0])
		}
	}
}

func TestBreakInOneAgent(t *testing.T) {
	g := newGame(t, Options{})
	hero := g.engine.Named("hero")
	g.send(`{"op":"break","behavior":"Approach","on":true}`)
	g.send(fmt.Sprintf(`{"op":"focus","actor":%d}`, hero))
	if g.run(9); g.look().Hit.Actor != hero || g.engine.Tick() != 1 {
		t.Errorf("the game is on tick %d, after %+v", g.engine.Tick(), g.look().Hit)
	}
}

func TestLogIsBounded(t *testing.T) {
	log := behaviorLog{next: maxEntries + 100}
	for tick := range uint32(maxEntries + 100) {
		log.add(1, entry{"Idle", tick, throng.Started})
	}
	spans := log.timeline(&throng.Explanation{Actor: 1, Tick: 1000}, 0, log.next).Spans
	if len(log.entries) != maxEntries || len(spans) != maxSpans || spans[0].From != 1000-maxSpans/2 {
		t.Errorf("%d entries give the timeline %v", len(log.entries), spans)
	}
}

func TestAJumpInARecordingLeavesNoFalseSpan(t *testing.T) {
	g := newGame(t, Options{})
	g.run(190)
	g.send(`{"op":"seek","tick":150}`)
	want := g.look().Timeline

	// A survey that ran out of time has logged only the first ticks, and those played since.
	replay := &game{T: t, Inspector: newInspector(Options{})}
	replay.session.recording = g.session.recording
	for _, tick := range []uint32{0, 185} {
		if err := replay.session.seek(tick); err != nil {
			t.Fatal(err)
		}
		replay.run(3)
	}
	replay.send(`{"op":"seek","tick":150}`)
	if got := replay.look().Timeline; len(want.Spans) < 5 || !slices.Equal(got.Spans, want.Spans) {
		t.Errorf("the timeline is %v, want %v", got, want)
	}
}

func TestReload(t *testing.T) {
	g := newGame(t, Options{})
	g.run(5)
	g.send(`{"op":"seek","tick":2}`)
	config := bossConfig(t)
	config.Archetypes[0].DefaultBehavior = "Nap"
	for want, err := range map[string]error{"bad syntax": errors.New("bad syntax"), `"Nap"`: nil} {
		g.Reload(config, err)
		if f := g.look(); !strings.Contains(f.Fault, want) || f.Tick != 2 {
			t.Errorf("on tick %d the fault is %q, want %s", f.Tick, f.Fault, want)
		}
	}
	config = bossConfig(t)
	config.Behaviors[0].InterruptPriority = 7
	g.Reload(config, nil)
	if f := g.look(); f.Fault != "" || f.Tick != 5 || f.Agent.Candidates[0].Priority != 7 {
		t.Errorf("after a good reload the fault is %q, and the boss\n%s", f.Fault, f.Agent)
	}
}
