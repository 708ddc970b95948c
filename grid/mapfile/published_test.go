package mapfile_test

import (
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/testing/gridtest"
)

func TestEveryScenarioHasItsPublishedLength(t *testing.T) {
	for _, path := range gridtest.Published(t, "movingai/*.scen") {
		g, err := mapfile.Load(strings.TrimSuffix(path, ".scen"), mapfile.Options{})
		if err != nil {
			t.Fatal(err)
		}
		rows, err := mapfile.LoadScenariosFor(path, g)
		if err != nil || len(rows) == 0 {
			t.Fatalf("%s: %d rows, %v", path, len(rows), err)
		}
		for _, row := range rows {
			if _, length, ok := g.Path(nil, row.Start, row.Goal); !ok || math.Abs(length-row.Length) > 1e-3 {
				t.Errorf("%s: %+v has length %v", path, row, length)
			}
		}
	}
}

// Each sample holds tiles 1 to 48 in order, so as a cost layer it shows every cell.
func TestTMXAndJSONGiveTheSameGrid(t *testing.T) {
	for _, path := range gridtest.Published(t, "tiled/*/map.*") {
		g, err := mapfile.Load(path, mapfile.Options{CostLayer: "Tile Layer 1"})
		if strings.Contains(path, "hexagonal") {
			if err == nil || !strings.Contains(err.Error(), `the map is "hexagonal"`) {
				t.Errorf("%s: %v", path, err)
			}
			continue
		} else if err != nil {
			t.Fatal(err)
		}
		left, top := 0, 0
		if filepath.Base(filepath.Dir(path)) == "infinite_map" {
			left, top = 5, 4 // its layer has an offset of 163, 116 pixels, and a tile has 32
		}
		if w, h := g.Size(); w != left+8 || h != top+6 {
			t.Errorf("%s is %d x %d", path, w, h)
		}
		for i := range 48 {
			if got := int(g.At(left+i%8, top+i/8)); got != i+1 {
				t.Errorf("%s: cell %d is %d", path, i, got)
			}
		}
	}
}

// The game collides with the layers whose names end in _blocking.
func TestAPublishedGameHasItsWalls(t *testing.T) {
	path := gridtest.Published(t, "games/community-rpg/maps/main_map.json")[0]
	want, err := mapfile.Load(path, mapfile.Options{Layer: "water_blocking, misc_blocking, trees_blocking"})
	if err != nil || !strings.Contains(drawing(want), "#") {
		t.Fatal("no walls: ", err)
	}
	for _, o := range []mapfile.Options{{}, {Layer: "*_blocking"}} {
		if got, err := mapfile.Load(path, o); err != nil || drawing(got) != drawing(want) {
			t.Errorf("%+v gives other walls: %v", o, err)
		}
	}
}
