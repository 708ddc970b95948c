package defs_test

import (
	"strings"
	"testing"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/internal/lint"
	"github.com/throng/throng/internal/resolve"
)

// FuzzConfig wants either faults with positions, or a plain form that is the same each time.
func FuzzConfig(f *testing.F) {
	for _, text := range cases(f) {
		f.Add(text)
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
