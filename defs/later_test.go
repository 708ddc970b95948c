package defs_test

import (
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
