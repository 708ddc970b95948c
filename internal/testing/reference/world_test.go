package reference

import (
	"strings"
	"testing"

	"github.com/throng/throng/defs"
)

// The root package's tests run cases and random configs through the reference.

func parsed(t *testing.T, text string) *defs.Config {
	t.Helper()
	cfg, err := defs.Parse("case.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return cfg
}

func TestWhatItDoesNotRunIsAnError(t *testing.T) {
	for want, text := range map[string]string{
		"decay":    "ai_goal_definition: [{name: G, decay: 1}]",
		"Attach":   "scene: {actors: [{name: a}], script: [{actor: a, effect: Attach}]}",
		"external": "ability: [{name: A, external: true}]",
		"radius":   "ai_archetype: [{name: A, radius: 1}]",
	} {
		if _, err := New(parsed(t, text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want an error that names %s", text, err, want)
		}
	}
}

func TestCrowdedStartsPastTheEnginesLimit(t *testing.T) {
	for count, want := range map[string]bool{"256": false, "257": true} {
		w, err := New(parsed(t, "scene: {actors: [{count: "+count+", area: [8, 8, 16, 16]}]}"))
		if err != nil {
			t.Fatal(err)
		}
		if w.Crowded() != want {
			t.Errorf("%s actors in a cell: Crowded is %v", count, !want)
		}
	}
}
