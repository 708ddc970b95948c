package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/throng/throng/cmd/internal/console"
)

func explainBoss(t *testing.T, flags ...string) (output string, status int) {
	var out strings.Builder
	status = console.Run(t.Context(), rootCommand(), append([]string{"explain", "boss"}, flags...), &out, &out)
	return out.String(), status
}

func TestExplainCommand(t *testing.T) {
	for _, c := range []struct {
		flags  string
		status int
		want   string
	}{
		{"--actor boss --tick 10", 0, "EnterPhase2: refused, priority 100\n    why not: precondition self.Health <= 0.3 * self.MaxHealth is false (1000 vs 300)\n"},
		{"--actor boss --tick 0", 0, "On this tick\n  start      Approach -> hero\n"},
		{"--actor boss --tick 50", 0, ", because global abort condition hasTag(self, 'State.Control') is true"},
		{"--actor bos", 1, `"boss"`},
		{"--actor boss --tick -1", 1, "--tick must be from 0"},
		{"--tick 3", 1, "needs --actor"},
	} {
		if got, status := explainBoss(t, strings.Fields(c.flags)...); status != c.status || !strings.Contains(got, c.want) {
			t.Errorf("%s: status %d, and no %q in\n%s", c.flags, status, c.want, got)
		}
	}
}

func TestExplainCommandAsJSON(t *testing.T) {
	text, _ := explainBoss(t, "--actor", "hero", "--json")
	var got account
	if err := json.Unmarshal([]byte(text), &got); err != nil {
		t.Fatal(err, text)
	}
	if got.Winner != "Approach" || len(got.Did) != 1 || got.Did[0] != (deed{Event: "start", Name: "Approach", Target: "boss"}) {
		t.Errorf("got %s", text)
	}
}
