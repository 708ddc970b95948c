package mapfile

import (
	"math"
	"strconv"
	"strings"

	"github.com/throng/throng/grid"
)

// Scenario is one row of a Moving AI .scen file.
type Scenario struct {
	// Start and Goal are tile centres.
	Start, Goal grid.Point
	// Length is the published length of the shortest path.
	Length float64
}

// LoadScenarios reads the rows of a Moving AI .scen file.
func LoadScenarios(path string) ([]Scenario, error) { return LoadScenariosFor(path, nil) }

// LoadScenariosFor is LoadScenarios, and refuses a row for a map of another size than g, unless g is nil.
func LoadScenariosFor(path string, g *grid.Grid) ([]Scenario, error) {
	src, err := disk().read(path)
	if err != nil {
		return nil, err
	}
	in := &lines{src: src}
	line := in.read()
	if line == "" {
		return nil, src.errorf(nowhere, "the file is empty")
	}
	if word, _ := keyword(line); word == "version" {
		line = in.read()
	}
	var rows []Scenario
	for ; line != ""; line = in.read() {
		row, err := readScenario(in, line, g)
		if err != nil {
			return nil, err
		}
		rows = append(rows, row)
	}
	return rows, nil
}

// readScenario takes the columns from the right, as the name of the map may hold spaces.
func readScenario(in *lines, line string, g *grid.Grid) (Scenario, error) {
	var columns [7]string // width, height, start x and y, goal x and y, length
	var offsets [7]int
	for i := len(columns) - 1; i >= 0; i-- {
		start := strings.LastIndexAny(line, " \t") + 1
		columns[i], offsets[i], line = line[start:], in.start+start, strings.TrimRight(line[:start], " \t")
	}
	if !strings.ContainsAny(line, " \t") {
		return Scenario{}, in.errorf("a row has 9 columns: bucket, map, width, height, start x and y, goal x and y, length")
	}
	var n [6]int
	for i := range n {
		least, most := 1, grid.MaxSide
		if i >= 2 {
			least, most = 0, n[i%2]-1
		}
		var err error
		if n[i], err = strconv.Atoi(columns[i]); err != nil || n[i] < least || n[i] > most {
			return Scenario{}, in.src.errorf(offsets[i], "%s is not a whole number from %d to %d", quote(columns[i]), least, most)
		}
	}
	if g != nil {
		if width, height := g.Size(); n[0] != width || n[1] != height {
			return Scenario{}, in.src.errorf(offsets[0], "this row is for a map of %d x %d tiles, but the map is %d x %d; is the file for another map?", n[0], n[1], width, height)
		}
	}
	length, err := strconv.ParseFloat(columns[6], 64)
	if err != nil || !(length >= 0 && length <= math.MaxFloat64) {
		return Scenario{}, in.src.errorf(offsets[6], "%s is not a length such as 12.5", quote(columns[6]))
	}
	centre := func(x, y int) grid.Point { return grid.Point{X: float32(x) + 0.5, Y: float32(y) + 0.5} }
	return Scenario{centre(n[2], n[3]), centre(n[4], n[5]), length}, nil
}
