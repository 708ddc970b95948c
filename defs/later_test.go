package defs_test

import (
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/throng/throng/defs"
)

func TestNamesLikeThoseOfLaterTablesStayFree(t *testing.T) {
	config, err := defs.LoadFS(fstest.MapFS{
		"ai/a.yaml":        {Data: []byte("rest: &rest {Wait: 1}\ntests: [&low self.Health < 3]\nai_behavior: [{name: A, preConditions: [*low], task: *rest}]")},
		"ai/_tests/b.yaml": {Data: []byte("ai_behavior: [{name: B}]")},
		"ai/_rest/c.yaml":  {Data: []byte("ai_behavior: [{name: C}]")},
		"ai/d.yaml":        {Data: []byte("tests: [{name: T, expect: [&starts {event: start}, *starts]}]")},
	}, "ai")
	if err != nil {
		t.Fatal(err)
	}
	if len(config.Behaviors) != 3 || len(config.Tests) != 1 {
		t.Errorf("there are %d behaviors and %d tests, want 3 and 1", len(config.Behaviors), len(config.Tests))
	}
}

func TestArgumentsMayBeNamedLikeLaterKinds(t *testing.T) {
	read := func(args string) defs.Task {
		t.Helper()
		config, err := defs.Parse("a.yaml", []byte("ai_behavior: [{name: A, task: {Action: {name: Go, args: "+args+"}}}]"))
		if err != nil {
			t.Fatal(err)
		}
		return config.Behaviors[0].Task
	}
	for named, listed := range map[string]string{
		"{floor: 1.5}":                      "[1.5]",
		"{text: vars.Line}":                 "[vars.Line]",
		"{toward: target}":                  "[target]",
		"{coordinates: [1, 2]}":             "[[1, 2]]",
		"{ahead: {Distance: {to: target}}}": "[{Distance: {to: target}}]",
		"{BestPlace: {radius: 3}}":          "[{BestPlace: {radius: 3}}]",
	} {
		if got, want := read(named), read(listed); !reflect.DeepEqual(got, want) {
			t.Errorf("%s is read as %#v, want %#v", named, got, want)
		}
	}
}

func TestRecordsMayBeNamedLikeLaterFields(t *testing.T) {
	config, err := defs.Parse("a.yaml", []byte(`
ai_archetype: {offers: {}, solid: {}}
ai_team: {stances: {}}
ability: {requireLineOfSight: {}}
htn_domain: [{name: D, tasks: {cost: {task: Succeed}}}]`))
	if err != nil {
		t.Fatal(err)
	}
	got := []string{config.Archetypes[0].Name, config.Teams[0].Name, config.Domains[0].Tasks[0].Name, config.Abilities[0].Name}
	if want := []string{"offers", "stances", "cost", "requireLineOfSight"}; !reflect.DeepEqual(got, want) {
		t.Errorf("the records are named %q, want %q", got, want)
	}
}
