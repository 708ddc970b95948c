// Package stubs makes Go nodes that stand in for a game's own, as a config's stubs script them.
package stubs

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/engine/debug"
)

// Set is the stubs of one scene. An answer depends only on the tick and the actor, so a run can be replayed.
type Set struct {
	// byName has each node's stubs, those that count most first.
	byName map[string][]defs.Stub
	names  []string
	// actors has the name that each actor has in the scene.
	actors map[throng.Actor]string
	rate   float32
}

// New gathers stubs. One that applies counts more than any of a later list. If they have faults, an engine
// will refuse the config that they came from.
func New(lists ...[]defs.Stub) *Set {
	s := &Set{byName: map[string][]defs.Stub{}}
	for _, list := range lists {
		ranked := slices.Clone(list)
		slices.Reverse(ranked)
		slices.SortStableFunc(ranked, func(a, b defs.Stub) int { return cmp.Compare(b.Tick, a.Tick) })
		for _, stub := range ranked {
			name := NameOf(stub)
			if s.byName[name] == nil && name != "" {
				s.names = append(s.names, name)
			}
			s.byName[name] = append(s.byName[name], stub)
		}
	}
	return s
}

// NameOf is the name of the node that a stub stands in for.
func NameOf(stub defs.Stub) string { return cmp.Or(stub.Action, stub.Condition, stub.Number) }

// Bind learns the actors and the tick rate of an engine whose scene is set up. It comes before the first step.
func (s *Set) Bind(engine *throng.Engine) {
	s.rate, s.actors = engine.TickRate(), map[throng.Actor]string{}
	for a := range engine.Actors() {
		if len(s.names) > 0 {
			s.actors[a] = debug.Of(engine).Label(a)
		}
	}
}

// Nodes is one node for each name.
func (s *Set) Nodes() (nodes []throng.Node) {
	for _, name := range s.names {
		switch first := s.byName[name][0]; {
		case first.Action != "":
			nodes = append(nodes, s.action(name).Parallel())
		case first.Condition != "":
			nodes = append(nodes, throng.NewCondition(name, func(a throng.Agent) bool {
				holds := s.current(name, a).Holds
				return holds == nil || *holds
			}).Parallel())
		default:
			nodes = append(nodes, throng.NewNumber(name, func(a throng.Agent) float32 { return s.current(name, a).Value }).Parallel())
		}
	}
	return nodes
}

// current is the stub that counts for an agent now. With none, it is one that has every default.
func (s *Set) current(name string, a throng.Agent) defs.Stub {
	for _, stub := range s.byName[name] {
		if int64(stub.Tick) <= int64(a.Tick()) && (stub.Actor == "" || inGroup(s.actors[a.Actor()], stub.Actor)) {
			return stub
		}
	}
	return defs.Stub{}
}

func inGroup(actor, group string) bool {
	rest, ok := strings.CutPrefix(actor, group)
	return ok && (rest == "" || rest[0] == '#' && strings.Trim(rest[1:], "0123456789") == "")
}

// run is the state of an action that has started.
type run struct {
	EndTick uint32
	Fails   bool
}

func (s *Set) action(name string) throng.Node {
	return throng.NewAction(name, throng.Action[run]{
		Start: func(a throng.Agent, state *run) {
			stub := s.current(name, a)
			*state = run{a.Tick() + fmath.Ticks(stub.Duration, s.rate), stub.Result == defs.Failed}
			if stub.Duration < 0 {
				state.EndTick = math.MaxUint32
			}
		},
		Tick: func(a throng.Agent, state *run) throng.Outcome {
			switch {
			case a.Tick() < state.EndTick:
				return throng.Ongoing
			case state.Fails:
				return throng.Failure
			}
			return throng.Success
		},
	})
}
