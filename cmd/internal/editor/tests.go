package editor

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/edit"
	"github.com/throng/throng/internal/config/expect"
	"github.com/throng/throng/internal/engine/debug"
)

type testRequest struct {
	Revision string       `json:"revision"`
	Actor    throng.Actor `json:"actor"`
	Name     string       `json:"name"`
	// From is the first tick that counts, and To the first that does not. Default: the tick in view.
	From uint32  `json:"from"`
	To   *uint32 `json:"to"`
}

// writtenTest is a defs.Test as a config has it.
type writtenTest struct {
	Name   string        `json:"name"`
	Ticks  uint32        `json:"ticks"`
	Expect []expectation `json:"expect"`
}

type expectation struct {
	Actor   string    `json:"actor"`
	Event   string    `json:"event"`
	Name    string    `json:"name"`
	Target  string    `json:"target,omitempty"`
	Between [2]uint32 `json:"between"`
}

// deedKinds are the events that a test is made of, and maxDeeds how many. The latest count, as they are those in view.
var deedKinds = []throng.EventKind{throng.Started, throng.StateEntered, throng.Cast, throng.Speak, throng.Cue, throng.Interact, throng.Destroyed}

const maxDeeds = 12

// makeTest adds a test that expects what an agent has done. It is run before it is saved.
func (e *Editor) makeTest(ctx context.Context, r testRequest) (edited, error) {
	var doc *edit.Document
	e.scene.look(func(run *run, shown *throng.Engine) { doc, r.To = run.doc, cmp.Or(r.To, new(shown.Tick())) })
	if now, _ := e.present(); now.Revision != r.Revision {
		return edited{}, edit.ErrConflict
	} else if !now.Running || doc.Revision() != r.Revision {
		return edited{}, refuse("the scene is not that of the config as it is now; mend its faults, or wait for it to run again")
	}
	test, err := e.observe(ctx, doc, r)
	if err != nil {
		return edited{}, refusal{err}
	}
	value, _ := json.Marshal(test) // it has only texts and whole numbers
	add := edit.Op{Op: "insert", Path: edit.Path{}.Field("tests").Item(-1), Value: value}
	draft, err := doc.Apply(add)
	if err != nil {
		return edited{}, refusal{err}
	}
	config, err := draft.Config()
	if err == nil {
		err = e.runTest(ctx, config, draft.Path[1].Index)
	}
	if err != nil {
		return edited{}, refuse("the test would not pass: %w", err)
	}
	return e.edit(ctx, editRequest{Revision: r.Revision, Ops: []edit.Op{add}, Label: "Make a test"})
}

// observe runs the scene again, and notes the deeds of an actor.
func (e *Editor) observe(ctx context.Context, doc *edit.Document, r testRequest) (writtenTest, error) {
	world, err := newRun(doc, e.setup)
	if err != nil {
		return writtenTest{}, err
	}
	defer world.close()
	engine, view := world.engine, debug.Of(world.engine)
	// Half a second either way lets a test outlive tuning that changes nothing that matters.
	slack, end := uint32(engine.TickRate()/2), min(*r.To, throng.MaxTick)
	test := writtenTest{Ticks: end + slack}
	for engine.Tick() < end && ctx.Err() == nil {
		engine.Step()
		for event := range engine.Events() {
			if event.Actor != r.Actor || event.Tick < r.From || !slices.Contains(deedKinds, event.Kind) {
				continue
			}
			x := expectation{view.Label(event.Actor), event.Kind.String(), event.Name, "", [2]uint32{event.Tick - min(slack, event.Tick), event.Tick + slack}}
			if event.Target != event.Actor {
				x.Target = view.Name(event.Target)
			}
			// A deed that is only done again and again is expected once.
			if last := len(test.Expect) - 1; last < 0 || test.Expect[last].Event != x.Event || test.Expect[last].Name != x.Name || test.Expect[last].Target != x.Target {
				test.Expect = append(test.Expect[max(len(test.Expect)+1-maxDeeds, 0):], x)
			}
		}
	}
	if len(test.Expect) == 0 {
		return test, fmt.Errorf("this actor has done nothing from tick %d to tick %d", r.From, end)
	}
	last := test.Expect[len(test.Expect)-1]
	title := cmp.Or(strings.TrimSpace(r.Name), fmt.Sprintf("what %s does up to tick %d", last.Actor, end))
	test.Name = title
	for n := 2; slices.ContainsFunc(world.config.Tests, func(other defs.Test) bool { return other.Name == test.Name }); n++ {
		test.Name = fmt.Sprint(title, " ", n)
	}
	return test, ctx.Err()
}

func (e *Editor) runTest(ctx context.Context, config *defs.Config, index int) error {
	setup := func(own *defs.Config) (*throng.Engine, error) { return e.setup(own, config.Tests[index].Stubs) }
	return expect.Run(ctx, config, index, setup, nil)
}

type testResults struct {
	Results []testResult `json:"results"`
}

type testResult struct {
	Name     string    `json:"name"`
	Path     edit.Path `json:"path"`
	Passed   bool      `json:"passed"`
	Failures []string  `json:"failures"`
}

func (e *Editor) runTests(ctx context.Context, _ struct{}) (testResults, error) {
	all := testResults{[]testResult{}}
	config, err := e.document().Config()
	if err != nil {
		return all, refuse("the tests cannot run while the config has faults")
	}
	for i, test := range config.Tests {
		err := e.runTest(ctx, config, i)
		result := testResult{test.Name, edit.Path{}.Field("tests").Item(i), err == nil, []string{}}
		if failure, ok := errors.AsType[*expect.Failure](err); ok {
			result.Failures = append(result.Failures, failure.Fault.Message)
		} else if err != nil {
			for _, fault := range faultsOf(err) {
				result.Failures = append(result.Failures, fault.Message)
			}
		}
		all.Results = append(all.Results, result)
	}
	return all, ctx.Err()
}
