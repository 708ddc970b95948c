package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/throng/throng/cmd/internal/console"
)

const twitcher = `ai_archetype: [{name: Dog, behaviors: [Bark]}]
ai_behavior: [{name: Bark, task: {PlayCue: Woof}}]
scene: {tickRate: 10, actors: [{name: dog, archetype: Dog, count: 2}]}
tests: [{name: barks, seeds: [1, 2], expect: [{event: cue}]}]`

func TestWarnsOnceOfABehaviorThatFlickers(t *testing.T) {
	inFolder(t, map[string]string{"dog.yaml": twitcher, "calm.yaml": strings.Replace(twitcher, "task:", "cooldown: 0.2, task:", 1)})
	for _, command := range []string{"run", "run --trace", "test"} {
		r := invoke(t, command+" dog.yaml")
		wantAll(t, r.stderr, "dog.yaml:2:", `warning: the behavior "Bark" starts and ends on nearly every tick`)
		if r.status != 0 || strings.Count(r.stderr, "warning") != 1 {
			t.Errorf("%s: status %d\n%s", command, r.status, r.stderr)
		}
		if r := invoke(t, command+" calm.yaml"); r.status != 0 || r.stderr != "" {
			t.Errorf("%s: status %d\n%s", command, r.status, r.stderr)
		}
	}
}

func TestWarnsOfAFlickerBetweenOtherBehaviors(t *testing.T) {
	inFolder(t, map[string]string{"dog.yaml": strings.NewReplacer("[Bark]", "[Bark, Bite]",
		"ai_behavior: [", "ai_behavior: [{name: Bite, score: 9, cooldown: 0.6, task: {Wait: 0.3}}, ").Replace(twitcher)})
	wantAll(t, invoke(t, "run dog.yaml").stderr, `warning: the behavior "Bark" starts and ends`)
}

func TestWarnsOfBehaviorsThatFlickerByTurns(t *testing.T) {
	inFolder(t, map[string]string{"cat.yaml": `ai_archetype: [{name: Cat, behaviors: [In, Out]}]
ai_behavior:
  - {name: In, abortConditions: [vars.Inside], task: [{SetVar: {varKey: Inside, value: 1}}, {Wait: 1}]}
  - {name: Out, abortConditions: [not vars.Inside], task: [{SetVar: {varKey: Inside, value: 0}}, {Wait: 1}]}
scene: {actors: [{archetype: Cat}]}`})
	wantAll(t, invoke(t, "run cat.yaml").stderr, `the behavior "In" starts and ends`, `the behavior "Out" starts and ends`)
}

func TestAFlickeringDefaultIsNotToldToCoolDown(t *testing.T) {
	inFolder(t, map[string]string{"dog.yaml": strings.Replace(twitcher, "behaviors: [Bark]", "defaultBehavior: Bark", 1)})
	wantAll(t, invoke(t, "run dog.yaml").stderr, "a defaultBehavior has no cooldown")
}

func TestExplainTakesTheSeedOfARun(t *testing.T) {
	const field = "ai_archetype: [{name: A}]\nscene: {actors: [{name: a, archetype: A, area: [0, 0, 50, 50]}]}"
	inFolder(t, map[string]string{"any.yaml": field, "seven.yaml": strings.Replace(field, "scene: {", "scene: {seed: 7, ", 1)})
	explain := func(args string) string { return invoke(t, "explain --actor a --tick 0 "+args).stdout }
	if got, want := explain("any.yaml --seed 7"), explain("seven.yaml"); got != want || got == explain("any.yaml") {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTheBuiltInConfigsGetNoWarnings(t *testing.T) {
	for _, name := range console.BuiltIns() {
		if r := invoke(t, "validate --strict "+name); r.status != 0 {
			t.Errorf("%s: %s", name, r.stderr)
		}
	}
}

func TestAFlierMayBeOverAWall(t *testing.T) {
	inFolder(t, map[string]string{"bat.yaml": `{ai_archetype: [{name: Bat, flies: true}], scene: {map: {rows: [".#"]}, actors: [{archetype: Bat, at: [1.5, 0.5]}]}}`})
	succeed(t, "validate --strict bat.yaml")
}

func TestAMapIsNamedByItsWholePath(t *testing.T) {
	inFolder(t, map[string]string{"level.yaml": "scene: {map: {file: gone.txt}}"})
	folder, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	refuse(t, map[string]string{
		"validate level.yaml":                             ": gone.txt: ",
		"validate " + filepath.Join(folder, "level.yaml"): ": " + filepath.Join(folder, "gone.txt") + ": ",
	})
}

func TestWarnsOfAScriptStepThatNamesNobody(t *testing.T) {
	const rats = "scene: {actors: [{name: rat, count: 2}], script: [{actor: rat, source: rat#2, effect: Destroy}]}"
	inFolder(t, map[string]string{"rats.yaml": rats, "none.yaml": strings.NewReplacer("count: 2", "count: 0", "rat#2", "rat").Replace(rats)})
	succeed(t, "validate --strict rats.yaml")
	refuse(t, map[string]string{"validate --strict none.yaml": `no actor named "rat"`})
}
