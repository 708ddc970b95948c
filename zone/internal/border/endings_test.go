package border

import (
	"strings"
	"testing"

	"github.com/throng/throng/grid"
)

func TestTheEndingsOfAChangedConfigReachTheNeighbours(t *testing.T) {
	const text = `
stat_definition: [{name: Paid}]
ai_archetype: [{name: Smith, defaultBehavior: Work}]
ai_behavior:
  - name: Work
    task:
      Finally:
        task: {Wait: 60}
        onEnd:
          ApplyEffect:
            target: {RuntimeQuery: {SphereScan: {radius: 4, requiredTags: [Client]}}}
            effect: [{ModifyStat: {stat: Paid, op: Add, value: 1}}, {SetTile: {at: [30.5, 9.5], cost: 7}}]
scene:
  actors: [{name: smith, archetype: Smith, at: [31, 5]}, {name: client, tags: [Client], at: [33, 5]}]`
	w := newWorld(t, parse(t, text), cut(2, 1))
	w.run(3)
	for zone := range w.sides {
		w.restart(parse(t, strings.Replace(text, "op: Add", "op: Mul", 1)), zone)
	}
	w.run(2)
	if paid, cost := w.stat("client", "Paid"), w.sides[1].engine.Tile(30, 9); paid != 1 || cost != grid.Cost(7) {
		t.Errorf("next door the client has been paid %v, and the tile costs %d", paid, cost)
	}
}
