package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/brain"
	"github.com/throng/throng/internal/engine/program"
	"github.com/throng/throng/internal/engine/sim"
	"github.com/throng/throng/internal/engine/state"
)

// nodesOf lists the running nodes by actor, behavior and place, each with its slots by family, and what nodes keep
// between runs.
func nodesOf(e *throng.Engine) (lines []string) {
	s := sim.Of(e)
	for _, a := range slices.Sorted(e.Actors()) {
		r, _ := s.World.Find(a)
		if s.Brain(r) == nil || s.Brain(r).Running(r) == nil {
			continue
		}
		b := s.Brain(r).Running(r)
		lines = append(lines, fmt.Sprintf("%d %s since: %d", a, b.Def.Name, r.Word(program.Started)))
		for place, n := range b.Nodes {
			for _, line := range slotsOf(r, n) {
				lines = append(lines, fmt.Sprintf("%d %s %d %s %s", a, b.Def.Name, place, n.Kind, line))
			}
		}
	}
	return lines
}

func slotsOf(r state.Row, n brain.TreeNode) (lines []string) {
	running := n.Flag != program.None && r.Flag(n.Flag)
	if running {
		lines = append(lines, "runs:")
	}
	add := func(c program.Column, value string) {
		family, _, _ := strings.Cut(c.Name, "/")
		if c.Owner == "" && (!running || c.Role != program.Instance || family == "node") {
			return
		}
		at := slices.IndexFunc(lines, func(line string) bool { return strings.HasPrefix(line, family+":") })
		if at < 0 {
			at, lines = len(lines), append(lines, family+":")
		}
		lines[at] += " " + value
	}
	columns := &r.Table.W.Program.Columns
	for _, id := range n.Own[0].Floats {
		add(columns.Floats.All[id], fmt.Sprint(r.Float(id)))
	}
	for _, id := range n.Own[0].Words {
		if c := columns.Words.All[id]; c.List {
			add(c, strings.ReplaceAll(fmt.Sprint(r.List(id)), " ", ","))
		} else {
			add(c, fmt.Sprint(r.Word(id)))
		}
	}
	for _, id := range n.Own[0].Flags {
		add(columns.Flags.All[id], fmt.Sprint(r.Flag(id)))
	}
	return lines
}

// expectStoredNodes compares an engine with the .nodes file of a snapshot, which a release wrote by its own layout.
// A node may since have gained slots, after those that it had.
func expectStoredNodes(t *testing.T, e *throng.Engine, snapshot string) {
	t.Helper()
	got, want := nodesOf(e), strings.Split(strings.TrimSpace(strings.ReplaceAll(string(stored(t, snapshot+".nodes")), "\r", "")), "\n")
	for _, line := range want {
		if !slices.ContainsFunc(got, func(today string) bool { return strings.HasPrefix(today+" ", line+" ") }) {
			t.Errorf("%s has lost %q", snapshot, line)
		}
	}
	for _, line := range got {
		if strings.HasSuffix(line, "runs:") && !slices.Contains(want, line) {
			t.Errorf("%s has gained %q", snapshot, line)
		}
	}
}

func TestStoredNodesKeepTheirState(t *testing.T) {
	for _, snapshot := range []string{"v1.drill.snapshot", "v2.drill.snapshot"} {
		e := vacant(t, storedConfig(t, "drill"), 10)
		succeed(t, e.Restore(stored(t, snapshot)))
		expectStoredNodes(t, e, snapshot)
		expectToRunOn(t, e, storedConfig(t, "drill"))
	}
}

func TestAFlightOfVersion1GetsItsDistance(t *testing.T) {
	e := vacant(t, storedConfig(t, "drill"), 10)
	succeed(t, e.Restore(stored(t, "v1.drill.snapshot")))
	for range 50 {
		e.Step()
	}
	if x := e.Position(e.Named("runner")).X; x < 26 || x > 26.5 {
		t.Errorf("the runner has stopped at %v, and not 25 from its threat at 1", x)
	}
}

// These versions hold no config, so today's task gives the endings.
func TestAStoredBehaviorThatHasChangedIsEnded(t *testing.T) {
	for _, snapshot := range []string{"v1.drill.snapshot", "v2.drill.snapshot"} {
		e := vacant(t, edited(t, "testdata/snapshot/drill.yaml", "          - name: Second\n", "          - name: Second\n            onExit: {PlayCue: Left}\n"), 10)
		succeed(t, e.Restore(stored(t, snapshot)))
		expect(t, snapshot, nextTick(e, throng.Canceled, throng.Cue, throng.Aborted), []string{"holder cancel Call", "holder cue Left", "holder abort Hold"})
	}
}

func TestAStoredColonyLeavesNobodyBusy(t *testing.T) {
	run := func(edits ...string) (hauled, stuck int) {
		e := vacant(t, edited(t, "testdata/snapshot/colony.yaml", edits...), 15)
		succeed(t, e.Restore(stored(t, "v2.colony.snapshot")))
		return haul(t, e, 300)
	}
	unchanged, _ := run()
	for name, edits := range map[string][]string{
		"a speed":       {"speed: 2,", "speed: 2.5,"},
		"a shared task": {"speed: 3, tolerance: 0.8", "speed: 3.5, tolerance: 0.8"},
		"a step":        {"          - *busy\n", "          - *busy\n          - Wait: 0.2\n"},
	} {
		if hauled, stuck := run(edits...); stuck > 0 || hauled < unchanged*3/4 || unchanged < 30 {
			t.Errorf("after a change of %s, %d crates are hauled against %d, and %d workers are busy with nothing", name, hauled, unchanged, stuck)
		}
	}
}
