package source_test

import (
	"testing"

	"github.com/throng/throng/internal/config/source"
)

func TestHintsAreNotFarFetched(t *testing.T) {
	known := []string{"name", "speed", "cooldown", "thinkInterval", "perceiveInterval", "requireLineOfSight"}
	for word, hint := range map[string]string{
		"cooldwn": "cooldown", "nmae": "name", "lineOfSight": "requireLineOfSight", "maxSpeed": "speed",
		"turnRate": "", "interval": "", "x": "", "displayName": "",
	} {
		want := `unknown field "` + word + `"`
		if hint != "" {
			want += `; did you mean "` + hint + `"?`
		}
		if got := new(source.Faults).Unknown("field", word, known); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
