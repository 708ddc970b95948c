package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/throng/throng/cmd/internal/console"
)

// result is what a command left behind.
type result struct {
	stdout, stderr string
	status         int
}

// invoke runs a command line whose arguments hold no spaces.
func invoke(t *testing.T, line string) result {
	var stdout, stderr strings.Builder
	status := console.Run(t.Context(), rootCommand(), strings.Fields(line), &stdout, &stderr)
	return result{stdout.String(), stderr.String(), status}
}

// succeed runs a command line that must work, and returns its standard output.
func succeed(t *testing.T, line string) string {
	t.Helper()
	r := invoke(t, line)
	if r.status != 0 {
		t.Fatalf("%s: status %d\n%s", line, r.status, r.stderr)
	}
	return r.stdout
}

// refuse checks that each command line fails with a message, and prints no result.
func refuse(t *testing.T, messages map[string]string) {
	t.Helper()
	for line, want := range messages {
		if r := invoke(t, line); r.status != 1 || r.stdout != "" || !strings.Contains(r.stderr, want) {
			t.Errorf("%s: want status 1 and %q, got %+v", line, want, r)
		}
	}
}

// inFolder moves the test to a new folder that holds some files.
func inFolder(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		writeFile(t, name, text)
	}
}

func writeFile(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func wantAll(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in\n%s", part, text)
		}
	}
}

func TestHelpAndMistypedCommands(t *testing.T) {
	wantAll(t, succeed(t, ""), "init", "run", "validate", "schema", "path", "boss, boss_tree")
	refuse(t, map[string]string{
		"rn boss":            "run",
		"run boss --tick 3":  "Run 'throng run --help'",
		"run boss --\x1b[2J": `--\x1b[2J`,
		"schema extra":       "extra",
	})
}

func TestSchemaIsJSON(t *testing.T) {
	var schema struct{ Properties map[string]json.RawMessage }
	if err := json.Unmarshal([]byte(succeed(t, "schema")), &schema); err != nil || schema.Properties["ai_behavior"] == nil {
		t.Errorf("%v, with %d properties", err, len(schema.Properties))
	}
}
