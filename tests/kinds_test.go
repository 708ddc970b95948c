package tests

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
	"github.com/throng/throng/internal/config/lint"
	"github.com/throng/throng/internal/config/resolve"
	"github.com/throng/throng/internal/testing/reference"
	"github.com/throng/throng/scene"
)

// beyondReference lists the kinds that need a game, or that the reference leaves to other tests.
var beyondReference = []string{
	"Action", "HostCondition", "HostNumber",
	"Carrier", "Attach", "Detach", "Spawn",
	"MoveStraight", "Push", "Velocity", "Intercept",
	"AddLink", "RemoveLink", "ShutLink", "OpenLink",
	"OpenDoor", "CloseDoor", "LockDoor", "UnlockDoor", "DoorIsOpen", "DoorIsLocked",
}

// A sample of each kind goes through every stage. That each is drawn at random is tested in randomconfig.
func TestEveryStageHandlesEveryKind(t *testing.T) {
	for _, of := range []reflect.Type{
		reflect.TypeFor[defs.Task](), reflect.TypeFor[defs.Number](), reflect.TypeFor[defs.Condition](),
		reflect.TypeFor[defs.Target](), reflect.TypeFor[defs.Effect](),
	} {
		family := kinds.FamilyOf(of)
		for _, k := range family.Kinds {
			t.Run(family.Name+"/"+k.Type.Name(), func(t *testing.T) { checkKind(t, family.Name, k) })
		}
	}
}

func checkKind(t *testing.T, family string, k *kinds.Kind) {
	defer func() {
		if failure := recover(); failure != nil {
			t.Error(failure)
		}
	}()
	cfg, explained := sampleConfig(t, family, sampleOf(k))
	host, nodes := sampleHost(k)
	resolved, err := resolve.Config(cfg, host)
	if err != nil {
		t.Fatal(err)
	}
	lint.Warnings(cfg, resolved)
	checkReadsBack(t, cfg, host, resolved.Behaviors[0])

	engine, err := scene.New(cfg, throng.Options{Nodes: nodes})
	if err != nil {
		t.Fatal(err)
	}
	defer engine.Close()
	before, err := engine.Explain(engine.Named("X"))
	if err != nil {
		t.Fatal(err)
	}
	engine.Step()
	switch b := resolved.Behaviors[0]; {
	case !explained:
	case family == "condition":
		checkTerm(t, before.Candidates[0].Conditions[0], b.PreConditions[0])
	case family == "number" || family == "target":
		checkTerm(t, *before.Candidates[0].Score, b.Score)
	default:
		checkTask(t, engine, cfg, nodes, b.Task)
	}

	if slices.Contains(beyondReference, k.Type.Name()) {
		if _, err := reference.New(cfg); nodes == nil && !errors.Is(err, errors.ErrUnsupported) {
			t.Errorf("the reference is said to refuse the kind, but gives %v", err)
		}
		return
	}
	followReference(t, cfg, 3, 1)
}

// sampleHost registers the Go node that a kind calls, if it calls one.
func sampleHost(k *kinds.Kind) (resolve.Host, []throng.Node) {
	names := []string{"X"}
	switch k.Type {
	case reflect.TypeFor[defs.Action]():
		return resolve.Host{Actions: names}, []throng.Node{throng.NewAction("X", throng.Action[struct{}]{
			Tick: func(throng.Agent, *struct{}) throng.Outcome { return throng.Ongoing },
		})}
	case reflect.TypeFor[defs.HostCondition]():
		return resolve.Host{Conditions: names}, []throng.Node{throng.NewCondition("X", func(throng.Agent) bool { return true })}
	case reflect.TypeFor[defs.HostNumber]():
		return resolve.Host{Numbers: names}, []throng.Node{throng.NewNumber("X", func(throng.Agent) float32 { return 1 })}
	}
	return resolve.Host{}, nil
}

// checkReadsBack wants the text of a behavior's score and conditions to compile to the same nodes.
func checkReadsBack(t *testing.T, cfg *defs.Config, host resolve.Host, want defs.Behavior) {
	written := cfg.Behaviors[0]
	written.Score, written.PreConditions = defs.Expr(resolve.Format(want.Score)), nil
	for _, condition := range want.PreConditions {
		written.PreConditions = append(written.PreConditions, defs.Expr(resolve.Format(condition)))
	}
	if strings.Contains(resolve.Format(written.Score), "query(") {
		return // A query is described, and has no form in an expression.
	}
	edited := *cfg
	edited.Behaviors = append([]defs.Behavior{written}, cfg.Behaviors[1:]...)
	again, err := resolve.Config(&edited, host)
	if err != nil {
		t.Fatal(err)
	}
	if got := again.Behaviors[0]; !reflect.DeepEqual(got, want) {
		t.Errorf("%v %v reads back as\n%#v, not\n%#v", written.Score, written.PreConditions, got, want)
	}
}

// checkTerm wants an explanation to give a node's text, its value, and the operands that were evaluated.
func checkTerm[T any](t *testing.T, term throng.Term, def T) {
	if term.Text != resolve.Format(def) || term.Shown == "" {
		t.Errorf("%s is explained as %+v", resolve.Format(def), term)
	}
	var want, got []string
	for field, f := range kinds.FieldsOf(def) {
		if kinds.FamilyOf(f.Type) == nil || f.It || f.AnyVar {
			continue
		}
		switch operand := field.Interface().(type) {
		case defs.Const, defs.Self, defs.Point:
		default:
			want = append(want, resolve.Format(operand))
		}
	}
	for _, part := range term.Parts {
		got = append(got, part.Text)
	}
	for _, text := range want {
		if !slices.Contains(got, text) {
			t.Errorf("the explanation of %s has the parts %q, without %s", term.Text, got, text)
		}
	}
}

// checkTask holds the engine, one tick in, to what is said of a task's timing, and wants it in the explained tree.
func checkTask(t *testing.T, engine *throng.Engine, cfg *defs.Config, nodes []throng.Node, task defs.Task) {
	instant := resolve.Lasting(task, func(string) defs.Ability { return cfg.Abilities[0] }) == nil
	if running, _ := engine.BehaviorInstance(engine.Named("X")); instant && running.Behavior() != "" {
		t.Errorf("%s is said to be instant, but outlasts its tick", resolve.Format(task))
	}

	held := *cfg
	held.Behaviors = slices.Clone(cfg.Behaviors)
	held.Behaviors[0].Task = defs.Sequence{Tasks: []defs.Task{defs.Wait{Duration: defs.Const(1)}, cfg.Behaviors[0].Task}}
	waiting, err := scene.New(&held, throng.Options{Nodes: nodes})
	if err != nil {
		t.Fatal(err)
	}
	defer waiting.Close()
	waiting.Step()
	x, err := waiting.Explain(waiting.Named("X"))
	if err != nil {
		t.Fatal(err)
	}
	if got := x.Task.Children[1].Text; got == "" || got != resolve.Format(task) {
		t.Errorf("%s is explained as %q", resolve.Format(task), got)
	}
}
