package tests

import (
	"context"
	"runtime/pprof"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

// labelsNow is the labels of the running goroutine, as the goroutine profile gives them.
func labelsNow(t *testing.T) string {
	var profile strings.Builder
	succeed(t, pprof.Lookup("goroutine").WriteTo(&profile, 1))
	for stack := range strings.SplitSeq(profile.String(), "\n\n") {
		if _, rest, found := strings.Cut(stack, "# labels: "); found && strings.Contains(stack, "labelsNow") {
			labels, _, _ := strings.Cut(rest, "\n")
			return labels
		}
	}
	return ""
}

func TestProfileKeepsTheCallersLabels(t *testing.T) {
	config, err := defs.Parse("look.yaml", []byte(`{ai_archetype: [{name: A, defaultBehavior: B}], ai_behavior: [{name: B, task: {Action: Look}}]}`))
	succeed(t, err)
	var during string
	look := throng.NewAction("Look", throng.Action[struct{}]{Start: func(throng.Agent, *struct{}) { during = labelsNow(t) }})
	e, err := throng.New(config, throng.Options{Profile: true, Nodes: []throng.Node{look}})
	succeed(t, err)
	_, err = e.Spawn(throng.Spawn{Archetype: "A"})
	succeed(t, err)
	for _, zone := range []string{"east", "west"} {
		pprof.Do(t.Context(), pprof.Labels("zone", zone), func(context.Context) {
			e.Step()
			expect(t, "the labels after a step", labelsNow(t), `{"zone":"`+zone+`"}`)
			expect(t, "the labels during it", during, `{"step":"act", "zone":"`+zone+`"}`)
		})
	}
	e.Step()
	expect(t, "the labels of a caller with none", labelsNow(t), "")
}
