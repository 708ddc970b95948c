package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
)

// actionLog records the calls of its actions, as "tick name phase".
type actionLog []string

var outcomeWords = map[throng.Outcome]string{throng.Success: "won", throng.Failure: "lost", throng.Halted: "halted"}

// action makes an action that succeeds on the tick that its argument counts to, or never.
func (l *actionLog) action(name string, onTick func(throng.Agent)) throng.Node {
	note := func(a throng.Agent, phase string) { *l = append(*l, fmt.Sprint(a.Tick(), " ", name, " ", phase)) }
	return throng.NewAction(name, throng.Action[float32]{
		Start: func(a throng.Agent, _ *float32) { note(a, "start") },
		Tick: func(a throng.Agent, ticks *float32) throng.Outcome {
			if onTick != nil {
				onTick(a)
			}
			*ticks++
			if last, _ := a.Arg(0).Number(); *ticks == last {
				return throng.Success
			}
			return throng.Ongoing
		},
		End: func(a throng.Agent, _ *float32, how throng.Outcome) { note(a, outcomeWords[how]) },
	})
}

func (l *actionLog) options(names ...string) (o throng.Options) {
	for _, name := range names {
		o.Nodes = append(o.Nodes, l.action(name, nil))
	}
	return o
}

func (l *actionLog) String() string { return strings.Join(*l, ", ") }

func TestActionStartsFreshEachTime(t *testing.T) {
	var log actionLog
	g := newHostGame(t, hostTask("{Loop: {count: 2, task: {Action: {name: X, args: [3]}}}}"), log.options("X"))
	g.agent(1, 1)
	g.run(10)
	hostEqual(t, "calls", log.String(), "0 X start, 2 X won, 2 X start, 4 X won")
}

func TestActionOutcomes(t *testing.T) {
	for given, want := range map[throng.Outcome]string{throng.Success: "succeed", throng.Failure: "fail", throng.Halted: "fail", 99: "fail"} {
		var told []throng.Outcome
		node := throng.NewAction("X", throng.Action[struct{}]{
			Tick: func(throng.Agent, *struct{}) throng.Outcome { return given },
			End:  func(_ throng.Agent, _ *struct{}, how throng.Outcome) { told = append(told, how) },
		})
		g := newHostGame(t, hostTask("{Action: X}"), throng.Options{Nodes: []throng.Node{node}})
		g.agent(1, 1)
		g.expect(2, "0 start B, 0 "+want+" B")
		hostEqual(t, "ends", fmt.Sprint(told), fmt.Sprint([]throng.Outcome{min(given, throng.Failure)}))
	}
	g := newHostGame(t, hostTask("{Action: X}"), throng.Options{Nodes: []throng.Node{throng.NewAction("X", throng.Action[int]{})}})
	g.agent(1, 1)
	g.expect(1, "0 start B, 0 succeed B")
}

func TestActionUnderAFailedGuardIsHaltedOnce(t *testing.T) {
	for _, guarded := range []string{
		"{RevalSequence: [{Condition: vars.Stop == 0}, {Action: X}]}",
		"{Sequence: {abortType: Self, tasks: [{Condition: vars.Stop == 0}, {Action: X}]}}",
		"{Parallel: [{Loop: {count: -1, task: {Condition: vars.Stop == 0}}}, {Action: X}]}",
	} {
		var log actionLog
		g := newHostGame(t, hostTask(guarded), log.options("X"))
		a := g.agent(1, 1)
		g.run(2)
		g.SetVar(a, hostMust(g.VarID("Stop")), throng.NumberValue(1))
		g.expect(3, "2 fail B")
		g.Despawn(a)
		hostEqual(t, guarded, log.String(), "0 X start, 2 X halted")
	}
}

func TestActionCanceledBeforeItStartsLeavesTheAgentAbleToAct(t *testing.T) {
	var log actionLog
	g := newHostGame(t, hostTask("{Sequence: [{Succeeder: {Timeout: {duration: 0, task: {Action: X}}}}, {Action: {name: Y, args: [2]}}]}"), log.options("X", "Y"))
	a := g.agent(1, 1)
	g.ok(g.ForceBehavior(a, "B"))
	g.ResetBrain(a)
	g.expect(3, "0 start B, 1 succeed B")
	hostEqual(t, "calls", log.String(), "0 Y start, 1 Y won")
}

func TestDespawnEndsEachStartedActionOnceChildrenFirst(t *testing.T) {
	var log actionLog
	g := newHostGame(t, hostTask(`{Finally: {onEnd: {Action: {name: Z, args: [1]}},
  task: {Parallel: [{Action: X}, {Sequence: [{Action: {name: Y, args: [1]}}, {Action: Y}, {Action: X}]}]}}}`), log.options("X", "Y", "Z"))
	a := g.agent(1, 1)
	g.run(2)
	g.Despawn(a)
	g.Despawn(a)
	g.expect(2, "2 abort B")
	hostEqual(t, "calls", log.String(), "0 X start, 0 Y start, 0 Y won, 0 Y start, 2 X halted, 2 Y halted, 2 Z start, 2 Z won")
}

func TestActionThatDespawnsItsAgentTakesEffectLater(t *testing.T) {
	var g hostGame
	for name, despawn := range map[string]func(throng.Agent){
		"0 start B, 0 cue After, 0 abort B, 0 destroy A": func(a throng.Agent) { a.Despawn(); a.Despawn() },
		"0 start B, 0 cue After, 1 abort B":              func(a throng.Agent) { g.Despawn(a.Actor()) },
	} {
		var log actionLog
		nodes := []throng.Node{log.action("Y", nil), log.action("X", func(a throng.Agent) {
			despawn(a)
			hostEqual(t, "exists mid-node", g.Exists(a.Actor()), true)
		})}
		g = newHostGame(t, hostTask("{Sequence: [{Action: {name: X, args: [1]}}, {PlayCue: After}, {Action: Y}]}"), throng.Options{Nodes: nodes})
		g.agent(1, 1)
		g.expect(3, name)
		hostEqual(t, "actors", g.Len(), 0)
		hostEqual(t, "halts", strings.Count(log.String(), "Y halted"), 1)
	}
}

func TestStateForcedFromOnEnterTakesEffectInOrderAndLater(t *testing.T) {
	var g hostGame
	for _, force := range []func(throng.Agent){
		func(a throng.Agent) {
			hostEqual(t, "forced", a.ForceState("Mood", "Two") && a.ForceState("", "Three"), true)
			hostEqual(t, "unknown names", a.ForceState("Mood", "Four") || a.ForceState("Other", "Two"), false)
		},
		func(a throng.Agent) {
			g.ok(g.ForceState(a.Actor(), "Mood", "Two"))
			g.ok(g.ForceState(a.Actor(), "", "Three"))
		},
	} {
		var log actionLog
		g = newHostGame(t, hostTask(`{StateMachine: {name: Mood, states: [
  {name: One, onEnter: {Sequence: [{Action: {name: X, args: [1]}}, {PlayCue: In}]}, task: {PlayCue: Task}, onExit: {PlayCue: Out}},
  {name: Two}, {name: Three}]}}`), throng.Options{Nodes: []throng.Node{log.action("X", force)}})
		g.agent(1, 1)
		g.expect(3, "0 start B, 0 state One, 0 cue In, 0 cue Task, 1 cue Out, 1 state Three")
	}
}

func TestActionStillRunningInAnInstantTaskIsHaltedAtOnce(t *testing.T) {
	var log actionLog
	g := newHostGame(t, hostTask(`{StateMachine: {transitions: [{from: One, to: Two, after: Success}], states: [
  {name: One, onEnter: {Sequence: [{Action: X}, {PlayCue: Never}]}, task: {Action: {name: Y, args: [2]}}, onExit: {Action: X}},
  {name: Two, final: true}]}}`), log.options("X", "Y"))
	g.agent(1, 1)
	g.expect(4, "0 start B, 0 state One, 2 state Two, 2 succeed B")
	hostEqual(t, "calls", log.String(), "0 X start, 0 X halted, 0 Y start, 1 Y won, 2 X start, 2 X halted")

	_, err := hostEngine(hostTask("{Finally: {onEnd: [{Action: X}, {Wait: 1}]}}"), log.options("X"))
	hostFault(t, err, `onEnd must be an instant task, but "Wait 1"`)
}

func TestActionThatUndoesThePlanDoesNotHangTheTick(t *testing.T) {
	var log actionLog
	undo := log.action("X", func(a throng.Agent) { a.SetVar("Ready", throng.NumberValue(0)) })
	g := newHostGame(t, hostTask("{Plan: {domain: D, root: Job}}")+`htn_domain: [{name: D, tasks: [
  {name: Job, methods: [{subtasks: [Prepare, Spoil, Use]}]},
  {name: Prepare, task: Succeed, effects: [{varKey: Ready, value: 1}]},
  {name: Spoil, task: {Action: {name: X, args: [1]}}},
  {name: Use, when: vars.Ready > 0, task: {PlayCue: Used}}]}]`, throng.Options{Nodes: []throng.Node{undo}})
	g.agent(1, 1)
	g.expect(6, "0 start B")
	if runs := strings.Count(log.String(), "X won"); runs < 3 || runs > 6 {
		t.Errorf("want a new plan every tick or two, and no more; got %v", log.String())
	}
}

func TestActionsAreCalledInActorOrderAfterDespawns(t *testing.T) {
	var order []throng.Actor
	var log actionLog
	node := log.action("X", func(a throng.Agent) { order = append(order, a.Actor()) })
	g := newHostGame(t, hostTask("{Action: X}"), throng.Options{Nodes: []throng.Node{node}, Workers: 4})
	g.ok(g.SetDetail(nil, []throng.DetailBand{{Every: 1}})) // which would have rows sorted by place
	for n, a := range g.crowd(5000, 64) {
		if n%7 == 0 {
			g.Despawn(a)
		}
	}
	g.crowd(100, 64)
	g.Step()
	hostEqual(t, "calls", len(order), g.Len())
	hostEqual(t, "in order", slices.IsSorted(order), true)
}

// mixedState has padding, and an odd size.
type mixedState struct {
	On    bool
	Owner throng.Actor
	Sum   float64
	Tail  [3]uint8
}

func (s *mixedState) tick(t *testing.T, a throng.Agent) throng.Outcome {
	if !s.On || s.Owner != a.Actor() || s.Tail[2] != uint8(a.Actor()) {
		t.Errorf("actor %d has state %+v", a.Actor(), *s)
	}
	s.Sum += float64(a.Random())
	a.SetVar("Sum", throng.NumberValue(float32(s.Sum)))
	if a.Random() < 0.01 {
		a.Despawn()
	}
	if s.Sum > 2 {
		return throng.Success
	}
	return throng.Ongoing
}

func TestEveryFormOfAnActionGivesTheSameWorld(t *testing.T) {
	start := func(a throng.Agent, s *mixedState) {
		*s = mixedState{On: true, Owner: a.Actor(), Sum: s.Sum, Tail: [3]uint8{2: uint8(a.Actor())}}
	}
	single := throng.NewAction("X", throng.Action[mixedState]{Start: start,
		Tick: func(a throng.Agent, s *mixedState) throng.Outcome { return s.tick(t, a) }})
	batched := throng.NewBatchAction("X", throng.BatchAction[mixedState]{
		Start: func(b throng.Batch, states []mixedState) {
			for n := range b.Len() {
				start(b.Agent(n), &states[n])
			}
		},
		Tick: func(b throng.Batch, states []mixedState, outcomes []throng.Outcome) {
			for n := range b.Len() {
				outcomes[n] = states[n].tick(t, b.Agent(n))
			}
		}})
	hashes := map[uint64]bool{}
	for _, node := range []throng.Node{single, single.Parallel(), batched, batched.Parallel()} {
		g := newHostGame(t, hostTask("{Loop: {count: -1, task: {Parallel: [{Action: X}, {Condition: vars.Sum < 9}, {Wander: {radius: 3, speed: 9}}]}}}"),
			throng.Options{Nodes: []throng.Node{node}, Workers: 3})
		g.ok(g.SetDetail(nil, []throng.DetailBand{{Every: 1}}))
		g.crowd(5000, 64)
		for range 12 {
			g.Step()
		}
		if hashes[g.Hash()] = true; g.Len() == 5000 || g.Len() < 4000 {
			t.Errorf("%d agents are left", g.Len())
		}
	}
	hostEqual(t, "different worlds", len(hashes), 1)
}
