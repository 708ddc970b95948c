package tests

import (
	"reflect"
	"testing"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/kinds"
)

// sampleWorld has a record named X for every sort of reference. Its first behavior takes the sample.
const sampleWorld = `
ai_archetype: [{name: X, behaviors: [X], vars: [{name: X, default: 1}, {name: Friend, type: Actor}]}]
ai_behavior:
  - {name: X, score: 1}
  - {name: Declarations, task: [{Gate: X}, {Interrupt: X}]}
ai_goal_definition: [X]
stat_definition: [X]
ability: [X]
status: [X]
link: [X]
shared_ai_task: [X]
htn_domain: [{name: X, tasks: [X]}]
scene: {actors: [{name: X, archetype: X, at: [5.5, 5.5]}]}
`

// sampleOf makes a node of a kind. Its operands vary, so that nothing is folded away.
func sampleOf(k *kinds.Kind) reflect.Value {
	node := reflect.New(k.Type).Elem()
	for _, f := range k.Fields {
		switch p := f.In(node).Addr().Interface().(type) {
		case *defs.Number:
			// A SetTile has a cost or a duration.
			if k.Type != reflect.TypeFor[defs.SetTile]() || f.GoName == "Cost" {
				*p = defs.Elapsed{}
			}
		case *defs.Condition:
			*p = defs.BoundGoalLost{}
		case *[]defs.Condition:
			*p = []defs.Condition{defs.BoundGoalLost{}, defs.Not{Condition: defs.BoundGoalLost{}}}
		case *defs.Target:
			*p = defs.Var{VarKey: "Friend"}
		case *[]defs.Target:
			*p = []defs.Target{defs.Point{X: 1, Y: 1}}
		case *[]defs.Point:
			*p = []defs.Point{{X: 1, Y: 1}}
		case *[]defs.State:
			*p = []defs.State{{Name: "X"}}
		case *defs.TagQuery:
			p.RequireAll = []string{"X"}
		case *defs.Query:
			*p = defs.SphereScan{}
		case *defs.Value:
			if k.Type == reflect.TypeFor[defs.SameText]() {
				*p = defs.Text("X")
			}
		case *defs.ActorName:
			*p = "X"
		case *string:
			if f.Need {
				*p = "X"
			}
		}
	}
	return node
}

// sampleConfig puts a node where a config may have it. It reports whether that is in the first behavior's
// score, conditions or task, which an explanation shows.
func sampleConfig(t *testing.T, family string, node reflect.Value) (cfg *defs.Config, explained bool) {
	cfg, err := defs.Parse("sample.yaml", []byte(sampleWorld))
	if err != nil {
		t.Fatal(err)
	}
	b := &cfg.Behaviors[0]
	b.Task = defs.Plan{Domain: "X"}
	hear := func(when defs.Condition) {
		cfg.Generators = []defs.GoalGenerator{{Name: "X", Generator: defs.OnEvent{ListenEventTag: "X", GeneratedGoal: "X", TriggerCondition: when}}}
		cfg.Archetypes[0].GoalGenerators = []string{"X"}
	}
	switch n := node.Interface().(type) {
	case defs.Holder:
		cfg.Teams = []defs.Team{{Name: "X", Roles: []defs.Role{{Tag: "X"}}}}
	case defs.It:
		b.Score = defs.GoalCount{GoalDef: "X", Where: defs.TargetIsDead{Target: n}}
		return cfg, false
	case defs.EffectTarget:
		b.Task = defs.ApplyEffect{Effect: defs.Teleport{Destination: n}}
		return cfg, false
	case defs.ActorName:
		cfg.Scene.Script = []defs.ScriptStep{{Actor: "X", Effect: defs.Teleport{Destination: n}}}
		return cfg, false
	case defs.EventSource:
		hear(defs.TargetIsDead{Target: n})
		return cfg, false
	case defs.EventSourceHasTags, defs.EventSourceDistance:
		hear(n.(defs.Condition))
		return cfg, false
	}
	// A term is in the planner's domain too, so that its readings are worked out.
	planned := &cfg.Domains[0].Tasks[0].When
	switch family {
	case "task":
		b.Task = node.Interface().(defs.Task)
	case "effect":
		b.Task = defs.ApplyEffect{Effect: node.Interface().(defs.Effect)}
	case "condition":
		*planned = node.Interface().(defs.Condition)
		b.PreConditions = []defs.Condition{*planned}
	case "number":
		b.Score = node.Interface().(defs.Number)
		*planned = defs.Compare{A: b.Score}
	case "target":
		target := node.Interface().(defs.Target)
		if _, variable := target.(defs.Var); variable {
			target = defs.Var{VarKey: "Friend"}
		}
		b.Score = defs.Distance{To: target}
		*planned = defs.Compare{A: b.Score}
	default:
		t.Fatalf("no place for a %s", family)
	}
	return cfg, true
}
