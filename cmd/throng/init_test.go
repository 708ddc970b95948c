package main

import (
	"os"
	"testing"
)

func TestInit(t *testing.T) {
	inFolder(t, nil)
	wantAll(t, succeed(t, "init"), "guard.yaml")
	succeed(t, "validate guard.yaml --strict")
	succeed(t, "init ogre.yml --from barrel")
	if succeed(t, "run ogre.yml --trace") != succeed(t, "run barrel --trace") {
		t.Error("the copy runs differently")
	}
	succeed(t, "init --from colony")
	succeed(t, "init second.yaml --from colony")
	succeed(t, "validate second.yaml")
}

func TestInitNeverOverwrites(t *testing.T) {
	inFolder(t, map[string]string{"guard.yaml": "mine", "maps/colony.txt": "mine too"})
	refuse(t, map[string]string{
		"init":                "guard.yaml exists",
		"init --from colony":  "colony.txt exists",
		"init --from dragon":  "--from must be one of",
		"init guard.json":     "must end in .yaml",
		"init nowhere/a.yaml": "nowhere",
	})
	if left, _ := os.ReadDir("."); len(left) != 2 || readFile(t, "guard.yaml") != "mine" || readFile(t, "maps/colony.txt") != "mine too" {
		t.Errorf("a refusal changed the folder: %v", left)
	}
}
