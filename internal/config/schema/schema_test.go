package schema_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/throng/throng/internal/config/schema"
	"github.com/throng/throng/internal/testing/yamltest"
)

func validator(t *testing.T) func(config []byte) error {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(schema.JSON()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("throng.json", document); err != nil {
		t.Fatal(err)
	}
	compiled, err := compiler.Compile("throng.json")
	if err != nil {
		t.Fatal(err)
	}
	return func(config []byte) error {
		text := yamltest.JSON(t, config)
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		if err != nil {
			t.Fatal(err)
		}
		return compiled.Validate(value)
	}
}

func TestConfigsSatisfyTheSchema(t *testing.T) {
	validate := validator(t)
	cases, _ := filepath.Glob("../../../defs/testdata/cases/*.yaml")
	shipped, _ := filepath.Glob("../../../configs/*.yaml")
	if len(cases) == 0 {
		t.Fatal("no cases")
	}
	for _, name := range append(cases, shipped...) {
		config, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if err := validate(config); (err != nil) != strings.Contains(name, "typos") {
			t.Errorf("%s: %.2000v", name, err)
		}
	}
}

func TestSchemaRejectsTypos(t *testing.T) {
	validate := validator(t)
	for _, c := range []struct{ config, right, wrong string }{
		{"@: []", "ai_behavior", "ai_behaviour"},
		{"ai_behavior: [{name: A, @: 1}]", "cooldown", "cooldwn"},
		{"ai_behavior: [{name: A, cooldown: @}]", "1", "-1"},
		{"ai_behavior: [{name: A, cooldown: @}]", "'1.5'", "soon"},
		{"ai_behavior: [{name: A, task: @}]", "Succeed", "Suceed"},
		{"ai_behavior: [{name: A, task: {@: 1}}]", "Wait", "Wiat"},
		{"ai_behavior: [{name: A, task: {Wait: {@: 1}}}]", "duration", "duraton"},
		{"ai_behavior: [{name: A, task: {$type: @, duration: 1}}]", "AITask.Wait", "Wiat"},
		{"ai_behavior: [{name: A, task: {$type: Wait, @: 1}}]", "duration", "duraton"},
		{"ai_behavior: [{name: A, task: {Wait: 1, @: x}}]", "$note", "PlayCue"},
		{"ai_behavior: [{name: A, task: {Sequence: [{Parallel: {policy: @}}]}}]", "WAIT_ANY", "WaitSome"},
		{"ai_behavior: [{name: A, requiredGoal: {goalDef: G, @: Best}}]", "selector", "selecter"},
		{"ai_goal_definition: [{@: G}]", "name", "nmae"},
		{"scene: {actors: [{at: @}]}", "[1, 2]", "[1, 2, 3, 4]"},
	} {
		if err := validate([]byte(strings.Replace(c.config, "@", c.right, 1))); err != nil {
			t.Errorf("%s with %s: %.500v", c.config, c.right, err)
		}
		if validate([]byte(strings.Replace(c.config, "@", c.wrong, 1))) == nil {
			t.Errorf("%s with %s passes", c.config, c.wrong)
		}
	}
}
