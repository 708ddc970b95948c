package main

import (
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/testing/gridtest"
)

var pathFiles = map[string]string{
	"yard.txt":  ".#.#.\n.#.#.\n...#5\n",
	"yard.scen": "version 1\n0\tyard\t5\t3\t0\t0\t2\t0\t6\n0\tyard\t5\t3\t0\t0\t4\t0\t0\n0\tyard\t5\t3\t4\t0\t4\t2\t4\n",
	"far.scen":  "version 1\n0\tyard\t9\t9\t0\t0\t8\t8\t6\n",
	"ford.txt":  ".~.\n.~.\n.m.\n",
	"ford.yaml": "terrain: [{name: Water, symbol: '~', cost: 0}, {name: Mud, symbol: m, speed: 0.5}]\nai_archetype: [{name: Newt, terrain: {Water: {speed: 2}}}]",
	"wide.txt":  strings.Repeat(strings.Repeat(".", 300)+"\n", 3),
}

func TestPath(t *testing.T) {
	inFolder(t, pathFiles)
	for line, want := range map[string]string{
		"path ford.txt 0 0 2 0 --config ford.yaml":                  "S#G\n*#*\n***\nLength 7.0000, in 6 steps.\n",
		"path ford.txt 0 0 2 0 --config ford.yaml --archetype Newt": "S*G\n...\n.2.\nLength 1.5000, in 2 steps.\n",
		"path yard.txt 0 0 2 0":                                     "S#G#.\n*#*#.\n***#5\nLength 6.0000, in 6 steps.\n",
		"path yard.txt 0.5 0.5 0.9 1.2":                             "S#.#.\nG#.#.\n...#5\nLength 1.0000, in 1 step.\n",
		"path yard.txt --scen yard.scen":                            "6.00000000\ninf\n4.00000000\n",
		"path wide.txt 0 1 299 1":                                   "Tiles 0 0 to 299 2, with 3 x 3 to a character:\nS" + strings.Repeat("*", 98) + "G\nLength 299.0000, in 299 steps.\n",
		"path wide.txt 50 1 52 1":                                   "Tiles 46 0 to 56 2, with 1 x 1 to a character:\n...........\n....S*G....\n...........\nLength 2.0000, in 2 steps.\n",
	} {
		if got := succeed(t, line); got != want {
			t.Errorf("%s: got\n%swant\n%s", line, got, want)
		}
	}
}

func TestPathRefuses(t *testing.T) {
	inFolder(t, pathFiles)
	refuse(t, map[string]string{
		"path yard.txt 0 0":                                        "MAP X1 Y1 X2 Y2",
		"path yard.txt 0 0 2 0 --scen yard.scen":                   "MAP X1 Y1 X2 Y2",
		"path ford.txt 0 0 2 0":                                    "for the symbols of terrains, give --config",
		"path ford.txt 1 0 2 0 --config ford.yaml":                 `the start, 1 0, is on "Water", which is shut`,
		"path ford.txt 0 0 2 0 --archetype Newt":                   "needs --config",
		"path ford.txt 0 0 2 0 --config ford.yaml --archetype Eft": `no archetype "Eft"`,
		"path none.txt 0 0 2 0":                                    "none.txt",
		"path yard.txt 0 0 4 0":                                    "no path",
		"path yard.txt 1 0 2 0":                                    "the start, 1 0, is in a wall",
		"path yard.txt 0 0 5 0":                                    "the goal, 5 0, is off the map, which is 5 x 3",
		"path yard.txt 0 0 inf 0":                                  "off the map",
		"path yard.txt 0 NaN 2 0":                                  "two numbers",
		"path yard.txt 0 1,5 2 0":                                  "two numbers",
		"path yard.txt --scen far.scen":                            "far.scen:2:8: this row is for a map of 9 x 9 tiles",
		"path yard.txt --scen yard.txt":                            "yard.txt",
	})
}

func TestPathMatchesPublishedLengths(t *testing.T) {
	name := gridtest.Published(t, "movingai/den312d.map")[0]
	rows, err := mapfile.LoadScenarios(name + ".scen")
	if err != nil {
		t.Fatal(err)
	}
	lengths := strings.Fields(succeed(t, "path "+name+" --scen "+name+".scen"))
	if len(lengths) != len(rows) {
		t.Fatalf("%d lengths for %d rows", len(lengths), len(rows))
	}
	for n, row := range rows {
		if got, _ := strconv.ParseFloat(lengths[n], 64); math.Abs(got-row.Length) > 1e-3 {
			t.Errorf("row %d: %v, and %v is published", n+1, got, row.Length)
		}
	}
}
