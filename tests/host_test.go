package tests

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

// hostGame is an engine at 10 Hz, driven as a game would drive it.
type hostGame struct {
	*throng.Engine
	t *testing.T
}

var (
	hostNaN = float32(math.NaN())
	hostInf = float32(math.Inf(1))
)

func hostEngine(config string, options throng.Options) (*throng.Engine, error) {
	parsed, err := defs.Parse("test.yaml", []byte(config))
	if err != nil {
		return nil, err
	}
	options.TickRate = 10
	return throng.New(parsed, options)
}

func newHostGame(t *testing.T, config string, options throng.Options) hostGame {
	t.Helper()
	e, err := hostEngine(config, options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Close)
	return hostGame{e, t}
}

// hostTask is a config whose archetype A runs one task, as behavior B, once.
func hostTask(task string) string {
	return "ai_archetype: [{name: A, behaviors: [B]}]\nai_behavior: [{name: B, cooldown: 1000, task: " + task + "}]\n"
}

// hostMust returns a result that cannot fail in a test.
func hostMust[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func hostEqual[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func hostFault(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}

func hostPanic(do func()) (value any) {
	defer func() { value = recover() }()
	do()
	return nil
}

func hostPoint(x, y float32) throng.Point { return throng.Point{X: x, Y: y} }

func (g hostGame) ok(err error) {
	g.t.Helper()
	if err != nil {
		g.t.Fatal(err)
	}
}

// agent spawns an agent of archetype A.
func (g hostGame) agent(x, y float32) throng.Actor {
	return hostMust(g.Spawn(throng.Spawn{Archetype: "A", At: hostPoint(x, y)}))
}

// crowd spawns agents of archetype A, spread evenly over a square.
func (g hostGame) crowd(agents int, side float32) []throng.Actor {
	places := make([]throng.Point, agents)
	for n := range places {
		places[n] = hostPoint(float32(n*37%101)*side/101, float32(n*53%103)*side/103)
	}
	return hostMust(g.SpawnMany(throng.Spawn{Archetype: "A"}, places))
}

// run steps, and gives the events as "tick kind name".
func (g hostGame) run(ticks int) string {
	var lines []string
	for range ticks {
		g.Step()
		for e := range g.Events() {
			lines = append(lines, fmt.Sprintf("%d %v %s", e.Tick, e.Kind, e.Name))
		}
	}
	return strings.Join(lines, ", ")
}

func (g hostGame) expect(ticks int, events string) {
	g.t.Helper()
	hostEqual(g.t, "events", g.run(ticks), events)
}

// event is the first event of a kind in the last step.
func (g hostGame) event(kind throng.EventKind) throng.Event {
	g.t.Helper()
	for e := range g.Events() {
		if e.Kind == kind {
			return e
		}
	}
	g.t.Fatalf("no %v event", kind)
	return throng.Event{}
}
