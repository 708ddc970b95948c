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

func TestProfileAddsToTheLabelsOfTheContext(t *testing.T) {
	config, err := defs.Parse("look.yaml", []byte(`{ai_archetype: [{name: A, defaultBehavior: B}], ai_behavior: [{name: B, task: {Action: Look}}]}`))
	succeed(t, err)
	var during string
	look := throng.NewAction("Look", throng.Action[struct{}]{Start: func(throng.Agent, *struct{}) { during = labelsNow(t) }})
	east := pprof.WithLabels(t.Context(), pprof.Labels("zone", "east"))
	for _, c := range []struct {
		options       throng.Options
		during, after string
	}{
		{throng.Options{Profile: true, Context: east}, `{"step":"act", "zone":"east"}`, `{"zone":"east"}`},
		{throng.Options{Profile: true}, `{"step":"act"}`, ""},
		{throng.Options{Context: east}, `{"caller":"own"}`, `{"caller":"own"}`},
	} {
		c.options.Nodes = []throng.Node{look}
		e, err := throng.New(config, c.options)
		succeed(t, err)
		_, err = e.Spawn(throng.Spawn{Archetype: "A"})
		succeed(t, err)
		pprof.Do(t.Context(), pprof.Labels("caller", "own"), func(context.Context) {
			e.Step()
			expect(t, "the labels during a step", during, c.during)
			expect(t, "the labels after it", labelsNow(t), c.after)
		})
	}
}
