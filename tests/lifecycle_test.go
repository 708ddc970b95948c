package tests

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
)

// tracedTree writes random trees whose leaves are Go actions, and whose every inner node is bracketed
// by two more. A node is its number, and has its parent's as a second argument.
type tracedTree struct {
	*rand.Rand
	nodes int
}

func (w *tracedTree) node(parent, depth int) string {
	w.nodes++
	id := w.nodes
	call := func(name string) string { return fmt.Sprintf("{Action: {name: %s, args: [%d, %d]}}", name, id, parent) }
	if depth == 0 {
		return call("Leaf")
	}
	forms := []string{
		"{Sequence: [@, @]}", "{Selector: [@, @]}", "{RandomSelector: [@, @]}", "{Parallel: [@, @]}",
		"{Parallel: {policy: WaitAny, tasks: [@, @]}}", "{Parallel: {successThreshold: 2, tasks: [@, @, @]}}",
		"{RevalSelector: [[{Condition: coin()}, @], @]}", "{Sequence: {abortType: Self, tasks: [{Condition: coin()}, @]}}",
		"{Selector: [{Sequence: {abortType: Both, tasks: [{Condition: coin()}, @]}}, @]}",
		"{Timeout: {duration: 0.2, task: @}}", "{Loop: {count: 2, task: @}}", "{Retry: {count: 2, task: @}}", "{Inverter: @}",
		"{StateMachine: {states: [{name: S, task: @}, {name: T, task: @}], transitions: [{from: S, to: T, when: coin()}, {from: T, to: S, after: Failed}]}}",
	}
	body := forms[w.IntN(len(forms))]
	for range strings.Count(body, "@") {
		body = strings.Replace(body, "@", w.node(id, w.IntN(depth)), 1)
	}
	return fmt.Sprintf("{Finally: {task: [%s, %s], onEnd: %s}}", call("Open"), body, call("Close"))
}

func TestEveryGoActionEndsOnceChildrenFirst(t *testing.T) {
	type started struct{ id, parent float32 }
	var open map[throng.Actor][]started
	starts, halts := 0, 0
	start := func(a throng.Agent) {
		if starts++; slices.Contains(open[a.Actor()], started{nodeArg(a, 0), nodeArg(a, 1)}) {
			t.Fatalf("node %v started twice", nodeArg(a, 0))
		}
		open[a.Actor()] = append(open[a.Actor()], started{nodeArg(a, 0), nodeArg(a, 1)})
	}
	end := func(a throng.Agent) {
		id, running := nodeArg(a, 0), open[a.Actor()]
		n := slices.Index(running, started{id, nodeArg(a, 1)})
		if n < 0 || slices.ContainsFunc(running, func(s started) bool { return s.parent == id }) {
			t.Fatalf("node %v ended while these were running: %v", id, running)
		}
		open[a.Actor()] = slices.Delete(running, n, n+1)
	}
	nodes := []throng.Node{nodeOnce("Open", start), nodeOnce("Close", end),
		throng.NewCondition("coin", func(a throng.Agent) bool { return a.Random() < 0.7 }),
		throng.NewAction("Leaf", throng.Action[struct{}]{
			Start: func(a throng.Agent, _ *struct{}) { start(a) },
			Tick: func(a throng.Agent, _ *struct{}) throng.Outcome {
				if a.Random() < 0.005 {
					a.Despawn()
				}
				return []throng.Outcome{throng.Success, throng.Failure, throng.Ongoing, throng.Ongoing}[int(4*a.Random())]
			},
			End: func(a throng.Agent, _ *struct{}, how throng.Outcome) {
				if end(a); how == throng.Halted {
					halts++
				}
			}})}
	for seed := range uint64(40) {
		open = map[throng.Actor][]started{}
		tree := tracedTree{Rand: rand.New(rand.NewPCG(seed, 0))}
		g := newHostGame(t, hostTask("{Loop: {count: -1, task: {Succeeder: "+tree.node(0, 4)+"}}}"), throng.Options{Nodes: nodes, Seed: seed})
		actors := g.crowd(12, 64)
		for range 30 {
			g.Step()
			g.ResetBrain(actors[tree.IntN(len(actors))])
		}
		for _, a := range actors {
			g.Despawn(a)
			hostEqual(t, fmt.Sprint("nodes left running with seed ", seed), len(open[a]), 0)
		}
	}
	if starts < 5000 || halts < 500 {
		t.Errorf("only %d starts and %d halts were tried", starts, halts)
	}
}

func TestActionStateSurvivesARestore(t *testing.T) {
	var log actionLog
	config := hostTask("{Action: {name: X, args: [5]}}")
	g, other := newHostGame(t, config, log.options("X")), newHostGame(t, config, log.options("X"))
	g.agent(1, 1)
	g.run(3)
	other.ok(other.Restore(hostMust(g.Save(nil))))
	other.run(4)
	hostEqual(t, "calls", log.String(), "0 X start, 4 X won")
}
