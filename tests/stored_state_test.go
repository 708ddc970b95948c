package tests

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

// stateNames is what stateOf asks an engine about, beside what every actor has.
type stateNames struct{ stats, tags, statuses, vars, teams, teamVars []string }

// expectStoredState compares an engine with the .state file of a snapshot. The release that saved the
// snapshot wrote that file, with stateOf, so it does not depend on today's loader or rules.
func expectStoredState(t *testing.T, e *throng.Engine, snapshot string, names stateNames) {
	t.Helper()
	want := strings.ReplaceAll(string(stored(t, snapshot+".state")), "\r", "")
	if diff := cmp.Diff(want, stateOf(t, e, names)); diff != "" {
		t.Errorf("%s did not load as it was saved:\n%s", snapshot, diff)
	}
}

// expectToRunOn steps a loaded engine, and checks only what holds under any rules: someone moves, nobody
// leaves the map, and a copy that was saved in today's format goes on alike.
func expectToRunOn(t *testing.T, e *throng.Engine, config *defs.Config) {
	t.Helper()
	twin := vacant(t, config, e.TickRate())
	succeed(t, twin.Restore(snapshotOf(t, e)))
	actors, moved := slices.Collect(e.Actors()), false
	before, after := make([]throng.Point, len(actors)), make([]throng.Point, len(actors))
	width, height := e.Grid().Size()
	for range 300 {
		e.Positions(actors, before)
		e.Step()
		twin.Step()
		sameState(t, "saved again", twin, e)
		e.Positions(actors, after)
		moved = moved || !slices.Equal(before, after)
		for n, p := range after {
			if !(p.X >= 0 && p.X < float32(width) && p.Y >= 0 && p.Y < float32(height)) {
				t.Fatalf("before tick %d, %s is off the map at %v", e.Tick(), e.Name(actors[n]), p)
			}
		}
	}
	expect(t, "someone moved", moved, true)
}

// stateOf writes out what a game can read of an engine. Stored files hold this text, so its form must not change.
func stateOf(t *testing.T, e *throng.Engine, names stateNames) string {
	var out strings.Builder
	fmt.Fprintln(&out, "tick", e.Tick())
	width, height := e.Grid().Size()
	for y := range height {
		out.WriteString("tiles")
		for x := range width {
			fmt.Fprintf(&out, " %d", e.Tile(x, y))
		}
		out.WriteString("\n")
	}
	for _, team := range names.teams {
		for _, name := range names.teamVars {
			id, err := e.VarID(name)
			succeed(t, err)
			fmt.Fprintln(&out, "team", team, name, valueText(e.TeamVar(team, id)))
		}
	}
	for _, a := range slices.Sorted(e.Actors()) {
		writeActor(t, &out, e, a, names)
	}
	for event := range e.Events() {
		fmt.Fprintf(&out, "event %v %q of %d at %d\n", event.Kind, event.Name, event.Actor, event.Target)
	}
	return out.String()
}

func writeActor(t *testing.T, out *strings.Builder, e *throng.Engine, a throng.Actor, names stateNames) {
	fmt.Fprintf(out, "actor %d %q archetype %q team %q\n", a, e.Name(a), e.Archetype(a), e.Team(a))
	fmt.Fprintln(out, "  at", pointText(e.Position(a)), "facing", e.Facing(a), "velocity", pointText(e.Velocity(a)))
	for _, name := range names.stats {
		id, err := e.StatID(name)
		succeed(t, err)
		fmt.Fprintln(out, "  stat", name, e.Stat(a, id))
	}
	for _, name := range names.tags {
		id, err := e.TagID(name)
		succeed(t, err)
		if e.HasTag(a, id) {
			fmt.Fprintln(out, "  tag", name)
		}
	}
	for _, name := range names.statuses {
		if e.HasStatus(a, name) {
			fmt.Fprintln(out, "  status", name)
		}
	}
	for _, name := range names.vars {
		id, err := e.VarID(name)
		succeed(t, err)
		if value := e.Var(a, id); value.IsSet() {
			fmt.Fprintln(out, "  var", name, valueText(value))
		}
	}
	if run, ok := e.BehaviorInstance(a); ok {
		fmt.Fprintln(out, "  runs", run.Behavior(), "since", run.Since())
		if goal, ok := run.Goal(); ok {
			fmt.Fprintln(out, "  bound to", goalText(goal))
		}
	}
	if state, ok := e.State(a, ""); ok {
		fmt.Fprintln(out, "  state", state)
	}
	var goals []string
	for name, goal := range e.Goals(a) {
		goals = append(goals, fmt.Sprintln("  goal", name, goalText(goal)))
	}
	slices.Sort(goals)
	out.WriteString(strings.Join(goals, ""))
}

func pointText(p throng.Point) string { return fmt.Sprintf("%v,%v", p.X, p.Y) }

func goalText(g throng.Goal) string {
	return fmt.Sprintf("%d at %s magnitude %v created %d sensed %d", g.Actor(), pointText(g.At()), g.Magnitude(), g.Created(), g.Sensed())
}

func valueText(v throng.Value) string {
	if n, ok := v.Number(); ok {
		return fmt.Sprint(n)
	}
	if a, ok := v.Actor(); ok {
		return fmt.Sprintf("actor %d", a)
	}
	if p, ok := v.Place(); ok {
		return pointText(p)
	}
	if v.IsSet() {
		return "a text"
	}
	return "unset"
}
