package mapfile

import (
	"errors"
	"strconv"
	"strings"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/space/tiles"
)

// movingAI takes swamp (S) as open and water (W) as blocked, as a walker on land finds them.
var movingAI = tiles.Legend{
	Symbols: ".GgSs@OoTtWw",
	Costs:   []uint8{1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0},
	Hint:    "a Moving AI map has . G S for open ground and @ O T W for walls",
}

// keyword splits a line into its first word, in lower case, and the rest.
func keyword(line string) (word, rest string) {
	const longest = 16
	end := strings.IndexAny(line, " \t\n")
	if end < 0 {
		end = len(line)
	}
	return strings.ToLower(line[:min(end, longest)]), strings.TrimSpace(line[end:])
}

func isMovingAI(text string) bool {
	word, _ := keyword(text)
	return word == "type" || word == "height" || word == "width"
}

func readASCII(src *source, symbols map[rune]string) (*grid.Grid, error) {
	if word, _ := keyword(strings.TrimSpace(src.text)); word == "version" {
		return nil, src.errorf(0, "this is a scenario file, not a map")
	}
	return readRows(&lines{src: src}, &tiles.Picture, symbols)
}

func readMovingAI(src *source) (*grid.Grid, error) {
	in := &lines{src: src}
	size := map[string]int{}
	for word := ""; word != "map"; {
		var value string
		word, value = keyword(in.read())
		if _, seen := size[word]; seen {
			return nil, in.errorf("%s is given twice", word)
		}
		size[word] = 0
		switch word {
		case "type", "map":
			if word == "type" && !strings.EqualFold(value, "octile") {
				return nil, in.errorf("the type is %s, but only octile is supported", quote(value))
			}
		case "width", "height":
			size[word], _ = strconv.Atoi(value[:min(len(value), 20)])
			if size[word] < 1 || size[word] > grid.MaxSide {
				return nil, in.errorf("the %s is %s, but must be a whole number from 1 to %d", word, quote(value), grid.MaxSide)
			}
		default:
			return nil, in.errorf("expected type, height, width or map, but found %s", quote(word))
		}
	}
	header := in.start
	if size["width"] == 0 || size["height"] == 0 {
		return nil, in.errorf("the height and the width must come before map")
	}
	g, err := readRows(in, &movingAI, nil)
	if err != nil {
		return nil, err
	}
	if w, h := g.Size(); w != size["width"] || h != size["height"] {
		return nil, src.errorf(header, "the header says %d x %d tiles, but %d x %d follow", size["width"], size["height"], w, h)
	}
	return g, nil
}

// readRows reads the rest of the lines as a picture.
func readRows(in *lines, legend *tiles.Legend, symbols map[rune]string) (*grid.Grid, error) {
	var rows []string
	var starts []int
	for row := in.read(); row != ""; row = in.read() {
		if len(rows) == grid.MaxSide {
			return nil, in.errorf("the map has more than %d rows", grid.MaxSide)
		}
		rows, starts = append(rows, row), append(starts, in.start)
	}
	m, err := tiles.FromRowsWith(rows, legend, symbols)
	if e, ok := errors.AsType[*tiles.PictureError](err); ok {
		row := []rune(rows[e.Row-1])
		return nil, in.src.errorf(starts[e.Row-1]+len(string(row[:min(e.Column-1, len(row))])), "%s", e.Reason)
	} else if err != nil {
		return nil, in.src.errorf(nowhere, "%w", err)
	}
	return (*grid.Grid)(m), nil
}
