package main

import "testing"

func TestRunShowsLoggedValues(t *testing.T) {
	inFolder(t, map[string]string{"l.yaml": `
ai_archetype: [{name: A, behaviors: [B]}]
ai_behavior: [{name: B, task: {Log: {text: hello, values: ["7 % 4", time, self, "self + [1, 0]", "'calm'", "[0, 0]", "carrier(self)"]}}}]
scene: {actors: [{name: ann, archetype: A, at: [2, 3.5]}]}`})
	wantAll(t, succeed(t, "run l.yaml --ticks 1"), "hello\n", "7 % 4 = 3\n", "time = 0\n", "self = ann\n", "self + [1, 0] = [3, 3.5]\n", "calm\n",
		"[0, 0] = [0, 0]\n", "carrier(self) is missing\n")
	wantAll(t, succeed(t, "run l.yaml --ticks 1 --trace"), `"name":"self + [1, 0]","at":[3,3.5]}`)
}
