package tests

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/components"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/scene"
)

// scenario is a small scene, at 10 Hz unless it says otherwise, and the events that it has given so far.
type scenario struct {
	*throng.Engine
	t     *testing.T
	lines []string
}

func newScenario(t *testing.T, text string) *scenario { return newScenarioOn(t, text, 1) }

func newScenarioOn(t *testing.T, text string, workers int) *scenario {
	t.Helper()
	config, err := defs.Parse("scenario.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	if config.Scene.TickRate == 0 {
		config.Scene.TickRate = 10
	}
	e, err := scene.New(config, throng.Options{Workers: workers})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(e.Close)
	return &scenario{Engine: e, t: t}
}

// through runs every tick up to and including one.
func (s *scenario) through(tick uint32) *scenario {
	for s.Tick() <= tick {
		s.Step()
		for e := range s.Events() {
			s.lines = append(s.lines, strings.TrimSpace(fmt.Sprintln(e.Tick, s.Name(e.Actor), e.Kind, e.Name, s.Name(e.Target))))
		}
	}
	return s
}

// shows checks all the events of some kinds, which are separated by spaces.
func (s *scenario) shows(kinds string, want ...string) {
	s.t.Helper()
	got := slices.DeleteFunc(slices.Clone(s.lines), func(line string) bool {
		return !slices.Contains(strings.Fields(kinds), strings.Split(line, " ")[2])
	})
	if !slices.Equal(got, want) {
		s.t.Errorf("got\n\t%s\nwant\n\t%s", strings.Join(got, "\n\t"), strings.Join(want, "\n\t"))
	}
}

func (s *scenario) where(name string) throng.Point { return s.Position(s.Named(name)) }

func (s *scenario) put(name string, x, y float32) {
	s.SetPosition(s.Named(name), throng.Point{X: x, Y: y})
}

func (s *scenario) isAt(name string, x, y float32) {
	s.t.Helper()
	if got := s.where(name); gapBetween(got, throng.Point{X: x, Y: y}) > 0.011 {
		s.t.Errorf("before tick %d, %s is at %v, want {%v %v}", s.Tick(), name, got, x, y)
	}
}

func (s *scenario) variable(key string) throng.VarID {
	s.t.Helper()
	id, err := s.VarID(key)
	if err != nil {
		s.t.Fatal(err)
	}
	return id
}

// holds checks a variable of an actor, or with the prefix "team." one of a team.
func (s *scenario) holds(owner, key string, want throng.Value) {
	s.t.Helper()
	key, shared := strings.CutPrefix(key, "team.")
	got := s.Var(s.Named(owner), s.variable(key))
	if shared {
		got = s.TeamVar(owner, s.variable(key))
	}
	if got != want {
		s.t.Errorf("before tick %d, %s of %s is %v, want %v", s.Tick(), key, owner, got, want)
	}
}

// knows checks the actors of an agent's goals, and returns the first goal.
func (s *scenario) knows(name string, want ...string) (first components.Goal) {
	s.t.Helper()
	var got []string
	for _, goal := range s.Goals(s.Named(name)) {
		if got = append(got, s.Name(goal.Actor())); len(got) == 1 {
			first = goal
		}
	}
	if !slices.Equal(got, want) {
		s.t.Errorf("before tick %d, %s knows of %q, want %q", s.Tick(), name, got, want)
	}
	return first
}

func gapBetween(a, b throng.Point) float64 { return math.Hypot(float64(a.X-b.X), float64(a.Y-b.Y)) }
