package border

import (
	"fmt"
	"slices"
	"testing"

	"github.com/throng/throng"
)

// A gate lies on one side of the line or the other. Ours come at it from both, and so does a raider.
const gateOnTheLine = `
ai_archetype:
  - {name: Man, speed: 3, behaviors: [Go], vars: [{name: To, type: Place}, {name: Delay}]}
  - {name: Gate, footprint: [1, 64], door: {opensFor: Ally, openTime: 1, closeAfter: 0.5}}
ai_behavior: [{name: Go, cooldown: 99, task: [{Wait: vars.Delay}, {MoveTo: vars.To}]}]
scene:
  tickRate: 10
  actors:
    - {name: gate, archetype: Gate, team: us, at: [%v, 32]}
    - {name: east, archetype: Man, team: us, at: [28, 30], vars: {To: [38, 30], Delay: 0}}
    - {name: west, archetype: Man, team: us, at: [36, 30], vars: {To: [26, 30], Delay: 5}}
    - {name: raider, archetype: Man, team: them, at: [28, 34], vars: {To: [38, 34], Delay: 0}}
`

func TestAGateOnTheLineSwingsAsInOneEngine(t *testing.T) {
	// A knock at a ghost is reported a tick late.
	onTime := func(events []throng.Event) []throng.Event {
		return slices.DeleteFunc(events, func(e throng.Event) bool { return e.Kind == throng.DoorOpening })
	}
	for _, x := range []float32{31.5, 32.5} {
		config := parse(t, fmt.Sprintf(gateOnTheLine, x))
		w, alone := newWorld(t, config, cut(2, 1)), newEngine(t, config)
		w.run(110)
		want := onTime(runAlone(alone, 110))
		sameEvents(t, onTime(w.events), want)
		counts := map[throng.EventKind]int{}
		for _, e := range want {
			counts[e.Kind]++
		}
		if counts[throng.DoorOpened] != 2 || counts[throng.DoorClosed] != 2 || counts[throng.Succeeded] != 2 || counts[throng.Failed] != 1 {
			t.Errorf("with the gate at %v the events are %v", x, counts)
		}
	}
}
