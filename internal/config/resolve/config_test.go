package resolve_test

import (
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/resolve"
)

func plain(t *testing.T, text string) *resolve.Resolved {
	t.Helper()
	cfg, err := defs.Parse("c.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	resolved, err := resolve.Config(cfg, host)
	if err != nil {
		t.Fatal(err)
	}
	return resolved
}

func expect[T any](t *testing.T, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %#v\nwant %#v", got, want)
	}
}

func TestPlainForm(t *testing.T) {
	const name = "../../../defs/testdata/cases/every_spelling.yaml"
	cfg, err := defs.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	r, err := resolve.Config(cfg, host)
	if err != nil {
		t.Fatal(err)
	}
	untouched, _ := defs.Load(name)
	expect(t, reflect.DeepEqual(cfg, untouched), true)

	expect(t, r.TagNames, []string{"Behavior", "Behavior.Melee", "Item", "Role", "Role.Lead", "Site", "State", "State.Control", "State.Control.Stun", "State.Dead"})
	expect(t, r.EventNames, []string{"Bell", "Hit"})
	expect(t, r.TeamNames, []string{"red", "blue"})
	expect(t, r.Vars, []resolve.Var{
		{"Ammo", defs.NumberVar}, {"Home", defs.PlaceVar}, {"Pace", defs.NumberVar}, {"Plan", defs.PlaceVar},
		{"Route", defs.RouteVar}, {"Spare", defs.NumberVar}, {"Var.ThrowTarget", defs.NumberVar}, {"Victim", defs.ActorVar},
	})
	expect(t, r.Archetypes[0].Behaviors, []string{"Throw", "Idle", "Walk"})
	expect(t, []int{r.Goals[0].Capacity, r.Goals[1].Capacity}, []int{6, 4})
	expect(t, r.Statuses[0].Behaviors[2], defs.StatusBehavior(defs.AIModifier{ModifierID: "Rage"}))
	expect(t, r.Modifiers[1].Data.DisableBehaviorIDs, []string{"Throw"})
	expect(t, r.Abilities[0].Effect.(defs.Effects)[0], defs.Effect(defs.ModifyStat{Stat: "Stat.Speed", Op: defs.StatMul, Value: defs.Math{
		Op: defs.Div, A: defs.StatValue{Target: defs.EffectTarget{}, StatTag: "Health"}, B: defs.Const(2),
	}}))
	expect(t, r.Scene.Actors[0].Vars["Victim"], defs.Value(defs.ActorName("knight")))
	expect(t, r.Scene.Script[0], defs.ScriptStep{Tick: 1, Actor: "knight", Source: "knight", Effect: defs.Teleport{Destination: defs.ActorName("big ogre")}})
	expect(t, resolve.Format(r.Generators[1].Generator.(defs.OnEvent).TriggerCondition),
		"true and not hasTag(source, 'Item') and distance(self, source) < 9 and (hasTag(self, 'Item') or visible(self, source))")

	var labels []string
	for _, b := range r.Behaviors {
		for _, task := range b.Task.(defs.Sequence).Tasks {
			labels = append(labels, resolve.Format(task))
		}
	}
	expect(t, labels, []string{
		"MoveTo target, speed: self['Stat.Speed'], via: Town", "Interact 1, interactTo: target", "Speak 7", "Speak Hello, speakTo: holder('Role.Lead')",
		"WithLocalVar (Var.ThrowTarget = query(Nearest within 5 ahead of self); Pace = goal.magnitude)", "Loop random(1, 3)", "Inverter",
		"Plan Work, root: Load", "ApplyEffect Spawn Ogre, at: target", "SetVar team.Plan = team.centroid",
		"RunTask Round (Pace = 2)", "Patrol ([1, 2]; vars.Home)",
	})
}

func TestVariableTypes(t *testing.T) {
	r := plain(t, `
shared_ai_task: [{name: Go, task: {Patrol: vars.Path}}]
ai_behavior:
  - name: B
    task:
      - SetVar: {varKey: Copy, value: vars.Foe}
      - SetVar: {varKey: team.Foe, value: target}
      - SetVar: {varKey: Spot, value: target}
      - SetVar: {varKey: Spot, value: position(target)}
      - Condition: vars.Other == vars.Foe and vars.Read.H > vars.Level and exists(vars.Unknown)
      - MoveTo: vars.Somewhere
      - RunTask: {sharedTask: Go, bindings: {Path: vars.Beat}}
      - RunTask: {sharedTask: Go, bindings: {Path: [[1, 2], [3, 4]]}}
      - WithLocalVar: {bindings: {Level: self, Second: vars.Level}, body: [{Claim: vars.Second}, {SetVar: {varKey: Level, value: 1}}]}
stat_definition: [H]`)
	expect(t, r.Vars, []resolve.Var{
		{"Beat", defs.RouteVar}, {"Copy", defs.ActorVar}, {"Foe", defs.ActorVar}, {"Level", defs.NumberVar}, {"Other", defs.ActorVar},
		{"Read", defs.ActorVar}, {"Somewhere", defs.PlaceVar}, {"Spot", defs.PlaceVar}, {"Unknown", defs.NumberVar},
	})
	tasks := r.Behaviors[0].Task.(defs.Sequence).Tasks
	expect(t, tasks[0].(defs.SetVar).Value, defs.Value(defs.ActorOrLocation{Selector: defs.Var{VarKey: "Foe"}}))
	expect(t, resolve.Format(tasks[6].(defs.WithLocalVar).Body), "Patrol (vars.Beat)")
	expect(t, resolve.Format(tasks[7].(defs.WithLocalVar).Body), "Patrol ([1, 2]; [3, 4])")
}

func TestSaltsDifferByUseAndOutliveOtherRecords(t *testing.T) {
	salts := func(before string) (all []uint64) {
		r := plain(t, "shared_ai_task: [{name: S, task: {Wait: 'random(0, 1) + random(0, 1)'}}]\nai_behavior: ["+before+"{name: B, task: [{RunTask: S}, {RunTask: S}]}]")
		for _, use := range r.Behaviors[len(r.Behaviors)-1].Task.(defs.Sequence).Tasks {
			sum := use.(defs.WithLocalVar).Body.(defs.Wait).Duration.(defs.Math)
			all = append(all, sum.A.(defs.RandomRange).Salt, sum.B.(defs.RandomRange).Salt)
		}
		return all
	}
	expect(t, salts("A, "), salts(""))
	expect(t, len(slices.Compact(slices.Sorted(slices.Values(append(salts(""), 0))))), 5)
}

type foreign struct{ defs.Wait }

func TestConfigsBuiltInCode(t *testing.T) {
	loop := &defs.Inverter{}
	loop.Task = loop
	var doubling defs.Task
	for range 99 {
		doubling = defs.Sequence{Tasks: []defs.Task{doubling, doubling}}
	}
	nan := float32(math.NaN())
	for _, c := range []struct {
		behavior defs.Behavior
		want     string
	}{
		{defs.Behavior{Task: &defs.Sequence{Tasks: []defs.Task{nil, (*defs.Wait)(nil), &defs.Wait{Duration: new(defs.Expr("1"))}}}}, ""},
		{defs.Behavior{Score: defs.Expr("1 + self.Helth")}, `ai_behavior[Flee].score: unknown stat "Helth"`},
		{defs.Behavior{Score: defs.Const(nan)}, "ai_behavior[Flee].score: value must be a finite number"},
		{defs.Behavior{Cooldown: nan}, "ai_behavior[Flee].cooldown: "},
		{defs.Behavior{Task: defs.Face{Target: defs.Point{Y: nan}}}, "ai_behavior[Flee].task.target.y: "},
		{defs.Behavior{PreConditions: []defs.Condition{nil, defs.Compare{Op: 9}}}, "ai_behavior[Flee].preConditions[1].op: 9 is not a value"},
		{defs.Behavior{Task: foreign{}}, "is not a node"},
		{defs.Behavior{Task: loop}, "limit of 256 levels"},
		{defs.Behavior{Task: doubling}, "limit of 500000 nodes"},
	} {
		c.behavior.Name = "Flee"
		_, err := resolve.Config(&defs.Config{Behaviors: []defs.Behavior{c.behavior}}, host)
		if faults, _ := err.(defs.Faults); len(faults) != min(len(c.want), 1) || !strings.Contains(faults.Error(), c.want) {
			t.Errorf("got %v, want %s", err, c.want)
		}
	}
}

func TestMapFileAndFaultAt(t *testing.T) {
	files := fstest.MapFS{
		"game/levels/c.yaml": {Data: []byte("scene:\n  map: {file: ../../maps/a.map}\n  actors: [{name: a}, {at: [1, 2]}]")},
		"maps/a.map":         {Data: []byte("the map")},
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Join(folder, "maps"))
	embedded, _ := defs.LoadFS(files, "game")
	relative, _ := defs.Load("../game/levels/c.yaml")
	absolute, _ := defs.Load(filepath.Join(folder, "game"))
	inCode := &defs.Config{Scene: &defs.Scene{Map: defs.Map{File: filepath.Join(folder, "maps", "a.map")}}}
	for _, cfg := range []*defs.Config{embedded, relative, absolute, inCode} {
		if data, err := fs.ReadFile(resolve.Open(cfg, cfg.Scene.Map.File)); string(data) != "the map" {
			t.Error(resolve.Files(cfg), err)
		}
	}
	expect(t, resolve.Files(embedded), []string{"game/levels/c.yaml", "maps/a.map"})
	expect(t, resolve.FaultAt(embedded, "scene.actors[1].at", "m").Error(), "game/levels/c.yaml:3:28: m")
	expect(t, resolve.FaultAt(embedded, "scene.actors[0].at", "m").Error(), "game/levels/c.yaml:3:12: m")
	expect(t, resolve.FaultAt(inCode, "scene.actors[1].at", "m").Error(), "scene.actors[1].at: m")
}
