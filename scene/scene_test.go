package scene_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/throng/throng"
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/scene"
)

func set(text string) (*throng.Engine, error) {
	config, err := defs.Parse("s.yaml", []byte(text))
	if err != nil {
		return nil, err
	}
	return scene.New(config, throng.Options{TickRate: 60})
}

func TestActorsAreSetUp(t *testing.T) {
	e, err := set(`
ai_archetype: [{name: Guard, vars: [{name: Friend, type: Actor}, {name: Post, type: Place}]}]
status: [{name: Wet}]
scene:
  tickRate: 10
  map: {rows: ["..#..", "#.#.."]}
  actors:
    - {name: guard, archetype: Guard, team: red, at: [4.5, 0.5], statuses: [Wet], vars: {Friend: well, Post: well}}
    - {name: hen, count: 50, area: [0, 0, 2.5, 9]}
    - {name: well, at: [3.5, 1.5]}
`)
	if err != nil {
		t.Fatal(err)
	}
	guard, well := e.Named("guard"), e.Named("well")
	friend, _ := e.VarID("Friend")
	post, _ := e.VarID("Post")
	if e.TickRate() != 10 || e.Len() != 52 || e.Team(guard) != "red" || !e.HasStatus(guard, "Wet") ||
		e.Var(guard, friend) != throng.ActorValue(well) || e.Var(guard, post) != throng.PlaceValue(e.Position(well)) {
		t.Error("the guard is not as the scene gives him")
	}
	for hen := e.Named("hen#1"); hen <= e.Named("hen#50"); hen++ {
		if at := e.Position(hen); at.X >= 2 || e.Tile(int(at.X), int(at.Y)) == grid.Wall {
			t.Errorf("%s is at %v", scene.Name(e, hen), at)
		}
	}
}

func TestFaultsHavePositions(t *testing.T) {
	for text, want := range map[string]string{
		"scene: {tickRate: 5000}":                                             "s.yaml:1:19: tickRate must be",
		"scene: {tickRate: 0}":                                                "s.yaml:1:19: tickRate must be",
		"scene: {map: {width: 99999}}":                                        "limit of 4096",
		"scene: {map: {rows: ['..', '.']}}":                                   "s.yaml:1:",
		"scene: {map: {file: gone.txt}}":                                      "gone.txt",
		"scene: {map: {file: gone.txt}, actors: [{archetype: Ghost}]}":        "Ghost",
		"scene: {actors: [{at: [64, 0]}]}":                                    "off the map",
		"scene: {map: {rows: ['.#']}, actors: [{area: [1, 0, 2, 1]}]}":        "no free tile",
		"scene: {actors: [{name: a, count: 2}, {name: 'a#2', at: [1, 1.5]}]}": "a#2",
	} {
		_, err := set(text)
		if faults, _ := errors.AsType[defs.Faults](err); len(faults) == 0 || faults[0].Line != 1 || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	if _, err := scene.New(nil, throng.Options{}); err == nil {
		t.Error("a nil config was taken")
	}
}

// A scan of the map for each group would read twenty billion tiles here, and never finish in a test run.
func TestManyGroupsOnABigMap(t *testing.T) {
	e, err := scene.New(&defs.Config{Scene: &defs.Scene{
		Map:    defs.Map{Width: 1024, Height: 1024, Walls: 0.3},
		Actors: slices.Repeat([]defs.Actor{{Count: 2}}, 20_000),
	}}, throng.Options{})
	if err != nil || e.Len() != 40_000 {
		t.Fatal(err)
	}
}

func TestTraceIsOneSafeLineAnEvent(t *testing.T) {
	e, err := set(`
ai_archetype: [{name: A, defaultBehavior: "<守\n\u009b\U000E0041>"}]
ai_behavior: [{name: "<守\n\u009b\U000E0041>", task: {Wait: 1}}]
scene: {actors: [{archetype: A}]}
`)
	if err != nil {
		t.Fatal(err)
	}
	e.Step()
	var got strings.Builder
	if err := scene.Trace(&got, e); err != nil || got.String() != `{"tick":0,"actor":"#1","event":"start","name":"<守\n\u009b\udb40\udc41>"}`+"\n" {
		t.Errorf("%v: %s", err, got.String())
	}
}
