package main

import (
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
)

const kitchen = `
ai_archetype: [{name: Cook, behaviors: [Stir]}]
ai_behavior: [{name: Stir, preConditions: [isLit()], task: [{SetAnimParam: {name: Heat, value: heat()}}, {Action: StirPot}]}]
global_ai_settings: {failureCooldown: 0}
scene: {tickRate: 10, actors: [{name: ann, archetype: Cook}, {name: boy, count: 2, archetype: Cook}]}
`

const kitchenStubs = `stubs:
- {action: StirPot, duration: 0.2}
- {action: StirPot, tick: 2, duration: 0.1, result: Failed}
- {action: StirPot, tick: 5, duration: -1}
- {condition: isLit, actor: boy, holds: false}
- {condition: isLit, tick: 7}
- {number: heat, tick: 3, value: 2.5}
`

const kitchenFlags = " --action StirPot --condition isLit --number heat"

func TestFlagsStubGoNodes(t *testing.T) {
	inFolder(t, map[string]string{"k.yaml": kitchen})
	wantAll(t, succeed(t, "run k.yaml --ticks 1 --trace"+kitchenFlags), `{"tick":0,"actor":"ann","event":"succeed","name":"Stir"}`)
	wantAll(t, succeed(t, "explain k.yaml --actor ann --tick 0"+kitchenFlags), "succeed    Stir")
	refuse(t, map[string]string{"run k.yaml": `unknown registered Go action "StirPot"`, "inspect k.yaml --action a,a": "given twice"})
}

func TestStubsScriptResultsAndDurations(t *testing.T) {
	inFolder(t, map[string]string{"k.yaml": kitchen + kitchenStubs})
	short := strings.NewReplacer(`{"tick":`, "", `,"actor":"`, " ", `","event":"`, " ", `","name":"Stir"}`, "", `","name":"Heat"`, "",
		`","name":"Stir","reason":"Action StirPot: the game reported a failure"}`, "", `,"value":`, " ", "}", "", "\n", "; ")
	const want = "0 ann start; 0 ann anim_param; 2 ann succeed; 3 ann start; 3 ann anim_param 2.5; 4 ann fail; 5 ann start; 5 ann anim_param 2.5; " +
		"7 boy#1 start; 7 boy#1 anim_param 2.5; 7 boy#2 start; 7 boy#2 anim_param 2.5; "
	for _, flags := range []string{"", kitchenFlags} {
		if got := short.Replace(succeed(t, "run k.yaml --ticks 50 --trace"+flags)); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
	if _, err := throng.Load("k.yaml", throng.Options{}); err == nil || !strings.Contains(err.Error(), `unknown registered Go action "StirPot"`) {
		t.Errorf("the library gives %v", err)
	}
}

func TestFaultsInStubs(t *testing.T) {
	for stub, want := range map[string]string{
		"{tick: 1}": "k.yaml:13:3: a stub names one", "{action: a, number: b}": "a stub names one", "{number: isLit}": "a condition in an earlier stub",
		"{condition: a, value: 0}": "a condition holds", "{action: a, actor: anne}": `did you mean "ann"?`, "{action: a, tick: -1}": "cannot be negative",
	} {
		inFolder(t, map[string]string{"k.yaml": kitchen + kitchenStubs + "- " + stub})
		refuse(t, map[string]string{"run k.yaml": want})
	}
	inFolder(t, map[string]string{"k.yaml": kitchen + kitchenStubs})
	refuse(t, map[string]string{"run k.yaml --action heat": "one kind of node in the flags"})
}

func TestStubsAreNoPartOfWhatIsSaved(t *testing.T) {
	flags := stubFlags{actions: []string{"StirPot"}, conditions: []string{"isLit"}, numbers: []string{"heat"}}
	var saved []string
	for _, text := range []string{kitchen, kitchen + kitchenStubs} {
		config, err := defs.Parse("k.yaml", []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		engine, err := flags.newScene(config, throng.Options{})
		if err != nil {
			t.Fatal(err)
		}
		defer engine.Close()
		data, err := engine.Save(nil)
		if err != nil {
			t.Fatal(err)
		}
		saved = append(saved, string(data))
	}
	if saved[0] != saved[1] {
		t.Error("stubs change a snapshot")
	}
}
