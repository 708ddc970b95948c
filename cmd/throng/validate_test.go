package main

import (
	"strings"
	"testing"
)

func TestValidate(t *testing.T) {
	inFolder(t, map[string]string{
		"dog.yaml":    barker,
		"unused.yaml": strings.Replace(barker, "ai_behavior: [", "ai_behavior: [{name: Beg}, ", 1),
		"wall.yaml":   barker + "  map: {rows: ['..', '.#']}\n",
		"faults.yaml": strings.NewReplacer("Wait", "Wiat", "archetype: Dog", "archetype: Dig").Replace(barker),
		"nomap.yaml":  barker + "  map: {file: gone.txt}\n",
		"go.yaml":     strings.Replace(barker, "{PlayCue: Woof}", "{Action: Dig}, {Condition: 'isWet() and smell(self) > 1'}", 1),
	})
	if got := invoke(t, "validate dog.yaml --strict"); got != (result{stdout: "dog.yaml: no faults, no warnings\n"}) {
		t.Errorf("%+v", got)
	}
	r := invoke(t, "validate unused.yaml wall.yaml")
	wantAll(t, r.stderr, "unused.yaml:3:", ": warning: ", `"Beg"`, "wall.yaml:6:", "[1, 1] is in a wall")
	if r.status != 0 || r.stdout != "unused.yaml: no faults, 1 warning\nwall.yaml: no faults, 1 warning\n" {
		t.Errorf("%+v", r)
	}
	if r := invoke(t, "run wall.yaml --ticks 1 --trace"); r.status != 0 || !strings.Contains(r.stderr, "in a wall") || strings.Contains(r.stdout, "wall") {
		t.Errorf("%+v", r)
	}
	if r = invoke(t, "validate faults.yaml dog.yaml"); r.status != 1 || strings.Count(r.stderr, "faults.yaml:") != 2 || !strings.HasPrefix(r.stdout, "dog.yaml") {
		t.Errorf("%+v", r)
	}
	succeed(t, "validate go.yaml --action Dig,Sit --condition isWet --number smell")
	refuse(t, map[string]string{
		"validate":                      "one CONFIG",
		"validate unused.yaml --strict": "warning",
		"validate nomap.yaml":           "gone.txt",
		"validate go.yaml --action Dig --condition isWet": "smell",
		"validate go.yaml --action Dig --number Dig":      "given twice",
	})
}
