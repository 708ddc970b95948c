package expect

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/config/source"
	"github.com/throng/throng/internal/engine/debug"
)

// newRun checks what a test names against its scene, so that a slip of the pen cannot pass as an event that never happens.
func newRun(engine *throng.Engine, config *defs.Config, index int) (*run, error) {
	view, test := debug.Of(engine), &config.Tests[index]
	conditions, err := resolve.Holds(config, view.GoNodes(), index, view.Config().TagNames, engine.Floors())
	if err != nil {
		return nil, err
	}
	for node := range kinds.Nodes(conditions) {
		switch node.(type) {
		case defs.Velocity, defs.Intercept:
			view.TrackMotion()
		}
	}
	r := &run{engine: engine, view: view, test: test.Name, seed: config.Scene.Seed, ticks: test.Ticks}
	if r.ticks == 0 {
		r.ticks = int(20 * engine.TickRate())
	}
	for _, x := range test.Expect {
		if x.Between != nil {
			r.ticks = max(r.ticks, min(x.Between[1], throng.MaxTick)+1)
		}
	}
	r.ticks = min(r.ticks, throng.MaxTick)
	check := slips{config: config, engine: engine, known: vocabularyOf(view.Config(), conditions)}
	for n, stub := range test.Stubs {
		check.checkStub(fmt.Sprintf("tests[%d].stubs[%d]", index, n), stub)
	}
	for n, x := range test.Expect {
		path := fmt.Sprintf("tests[%d].expect[%d]", index, n)
		e := &expectation{Expectation: x, last: r.ticks - 1, at: resolve.FaultAt(config, path, "")}
		if x.Between != nil {
			e.first, e.last = x.Between[0], min(x.Between[1], e.last)
		}
		if conditions[n] != nil {
			e.probe = &debug.Probe{Def: conditions[n]}
		}
		check.checkExpectation(path, x)
		r.expectations = append(r.expectations, e)
	}
	if len(check.faults) > 0 {
		return nil, check.faults
	}
	return r, nil
}

// slips collects the faults in what a test names.
type slips struct {
	config *defs.Config
	engine *throng.Engine
	known  *vocabulary
	faults defs.Faults
}

func (s *slips) add(path, message string) {
	s.faults = append(s.faults, resolve.FaultAt(s.config, path, message))
}

// among checks a name, if one is given.
func (s *slips) among(path, what, name string, known []string) {
	if name != "" && !slices.Contains(known, name) {
		s.add(path, new(source.Faults).Unknown(what, name, known))
	}
}

func (s *slips) checkStub(path string, stub defs.Stub) {
	s.among(path+".action", "Go node", stub.Action, s.known.nodes)
	s.among(path+".condition", "Go node", stub.Condition, s.known.nodes)
	s.among(path+".number", "Go node", stub.Number, s.known.nodes)
}

func (s *slips) checkExpectation(path string, x defs.Expectation) {
	s.among(path+".event", "event", x.Event, EventNames())
	s.checkActor(path+".actor", x.Actor)
	s.checkActor(path+".target", x.Target)
	kind := eventKind(x.Event)
	if subject, ok := eventSubjects[kind]; ok {
		s.among(path+".name", subject, x.Name, s.known.events[kind])
	}
	if kind == throng.LoggedValue {
		s.among(path+".name", "value of a Log", x.Name, debug.Of(s.engine).EventNames())
	}
	if x.Target != "" && slices.Contains(untargeted, kind) {
		s.add(path+".target", "the event "+x.Event+" has no target")
	}
}

func (s *slips) checkActor(path, name string) {
	// An actor that has only a number may be spawned later.
	if actor := numbered(name); actor != 0 && (s.known.spawns || s.engine.Exists(actor)) {
		return
	}
	var actors []string
	for _, named := range debug.Of(s.engine).Names() {
		group, _, _ := strings.Cut(named.Name, "#")
		actors = append(actors, group, named.Name)
	}
	s.among(path, "actor", name, actors)
}

// numbered is the actor that a name such as #7 stands for, or 0.
func numbered(name string) throng.Actor {
	digits, ok := strings.CutPrefix(name, "#")
	if !ok {
		return 0
	}
	number, err := strconv.ParseUint(digits, 10, 32)
	if err != nil {
		return 0
	}
	return throng.Actor(number)
}
