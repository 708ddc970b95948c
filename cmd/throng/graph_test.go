package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestGraphDrawsMachinesAndPlansAndKeepsNamesText(t *testing.T) {
	inFolder(t, map[string]string{"g.yaml": `ai_archetype: [{name: A, behaviors: [B]}]
shared_ai_task: [{name: Rest, task: {Wait: 2}}]
ai_behavior:
  - name: B
    task:
      StateMachine:
        states:
          - {name: "x\"]<b>` + "`" + `\nclick", task: {RunTask: Rest}}
          - {name: Done, final: true}
        transitions: [{to: Done, after: Success}]
`})
	wantAll(t, succeed(t, "graph g.yaml"), `b0n1(["x#34;#93;#60;b#62;#96;#92;nclick<br>state<br>line 8"])`,
		`b0n3["Wait<br>2<br>line 2"]`, `b0n0 -->|"initial"| b0n1`, `b0n0 -.->|"from any state, after success"| b0n4`)
	wantAll(t, succeed(t, "graph villager"), `[["HaveMeal<br>`, `{{"`)
	refuse(t, map[string]string{"graph g.yaml --behavior b": `did you mean "B"?`})
}

func TestGraphLabelsAreShortAndHoldNoStatement(t *testing.T) {
	inFolder(t, map[string]string{"g.yaml": `ai_archetype: [{name: A, behaviors: [B]}]
ai_behavior: [{name: B, task: [{name: turn in direction LR, Wait: 1}, {MoveTo: {speed: 1, target: {BestPlace: {radius: 3}}}}]}]`})
	path, err := filepath.Abs("g.yaml")
	if err != nil {
		t.Fatal(err)
	}
	chart := succeed(t, "graph "+path)
	wantAll(t, chart, `b0n0["Sequence<br>g.yaml#58;2"]`, `b0n1["turn in direction#32;LR<br>Wait 1<br>line 2"]`, `b0n2["MoveTo<br>`)
	if strings.Contains(chart, "best place") {
		t.Errorf("the chart has a binding that was not written:\n%s", chart)
	}
}
