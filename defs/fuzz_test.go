package defs_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/config/lint"
	"github.com/throng/throng/internal/config/resolve"
)

// FuzzConfig wants either faults with positions, or a plain form that is the same each time.
func FuzzConfig(f *testing.F) {
	for name, text := range cases(f) {
		f.Add(text)
		if name == "every_spelling.yaml" {
			// Short inputs run faster, and more of their mutations reach the checks.
			for _, table := range regexp.MustCompile(`(?m)^\w+:.*\n( .*\n)*`).FindAllString(text, -1) {
				f.Add(table)
			}
		}
	}
	f.Add(`{"ai_behavior": [{"name": "B", "task": {"$type": "Wait", "duration": "min(1, vars.X)"},}]} // end`)
	f.Fuzz(func(t *testing.T, text string) {
		first, err := plain("c.yaml", text)
		if err != nil {
			for _, fault := range err.(defs.Faults) {
				if fault.File != "c.yaml" || fault.Line < 1 || fault.Column < 1 || strings.Contains(fault.Error(), "\n") {
					t.Fatalf("%#v", fault)
				}
			}
			return
		}
		cfg, _ := defs.Parse("c.yaml", []byte(text))
		again, _ := resolve.Config(cfg, resolve.Host{})
		if d := diff(first, again); d != "" {
			t.Fatal(d)
		}
		lint.Warnings(cfg, first)
		for _, behavior := range first.Behaviors {
			resolve.Format(behavior.Score)
			resolve.Format(behavior.Task)
		}
	})
}
