package editor

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/throng/throng"
	"github.com/throng/throng/internal/engine/debug"
)

// The functions of this file put a difference between two runs into words.

// contrast writes two lists of numbers with as few decimals as tell them apart.
func contrast(format string, a, b []float32) (before, after string) {
	write := func(decimals int, numbers []float32) string {
		var args []any
		for _, x := range numbers {
			args = append(args, decimals, x)
		}
		return fmt.Sprintf(format, args...)
	}
	for decimals := len(a) - 1; before == after && decimals < 10; decimals++ {
		before, after = write(decimals, a), write(decimals, b)
	}
	return before, after
}

var verbs = map[throng.EventKind]string{
	throng.Started: "starts", throng.Succeeded: "finishes", throng.Failed: "fails", throng.Aborted: "breaks off", throng.Cast: "casts",
	throng.Speak: "says", throng.Cue: "plays the cue", throng.Animate: "plays", throng.StatusOn: "gains", throng.StatusOff: "loses",
	throng.StateEntered: "enters the state", throng.RoleTaken: "takes the role", throng.Destroyed: "is destroyed as", throng.Spawned: "is spawned as",
}

// deeds words some events of an actor's last tick, or what it does if there are none.
func (s *side) deeds(actor throng.Actor, events []throng.Event) string {
	var deeds []string
	for _, event := range events[:min(len(events), 3)] {
		deed := cmp.Or(verbs[event.Kind], event.Kind.String()) + " " + s.name(event.Name)
		if event.Target != 0 && event.Target != actor {
			deed += " on " + s.label(event.Target)
		}
		deeds = append(deeds, deed)
	}
	switch running := debug.Of(s.Engine).Running(actor); {
	case len(deeds) > 0:
		return strings.Join(deeds, ", ")
	case !s.Exists(actor):
		return "is gone"
	case running != "":
		return "goes on with " + s.name(running)
	}
	return "does nothing"
}
