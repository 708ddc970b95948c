package mapfile_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"unicode"

	"golang.org/x/text/encoding"
	utf "golang.org/x/text/encoding/unicode"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/testing/gridtest"
)

const movingAI = "type octile\nheight 2\nwidth 3\nmap\n.T@\nG.O\n"

// loadLevel reads text as maps/m, with the test tilesets in sets/.
func loadLevel(text string, o mapfile.Options) (*mapfile.Level, error) {
	return mapfile.LoadLevelFS(fstest.MapFS{
		"maps/m":      {Data: []byte(text)},
		"sets/t.tsx":  {Data: []byte(tsx)},
		"sets/t.json": {Data: []byte(tsj)},
		"sets/orc.tx": {Data: []byte(template)},
	}, "maps/m", o)
}

// load draws the grid, or gives the error.
func load(text string, o mapfile.Options) string {
	l, err := loadLevel(text, o)
	if err != nil {
		return err.Error()
	}
	return drawing(l.Grid)
}

// drawing has spaces between rows, and bars between floors.
func drawing(g *grid.Grid) string {
	var floors []string
	for n := range g.Floors() {
		floors = append(floors, strings.Join(gridtest.Rows(g.Floor(n)), " "))
	}
	return strings.Join(floors, " | ")
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	in := func(e encoding.Encoding) func(string) string {
		return func(s string) string { s, _ = e.NewEncoder().String(s); return s }
	}
	ending := func(e string) func(string) string {
		return func(s string) string { return strings.ReplaceAll(s, "\n", e) }
	}
	for name, save := range map[string]func(string) string{
		"plain": ending("\n"), "CRLF": ending("\r\n"), "CR": ending("\r"), "spaces": ending(" \t\n"),
		"BOM":         in(utf.UTF8BOM),
		"UTF-16":      in(utf.UTF16(utf.LittleEndian, utf.UseBOM)),
		"UTF-16BE":    in(utf.UTF16(utf.BigEndian, utf.UseBOM)),
		"blank lines": func(s string) string { return "\n" + s + "\n \n\n" },
		"no last end": strings.TrimSpace,
	} {
		for _, text := range []string{
			".##\n..#\n", movingAI, strings.ToUpper(movingAI), strings.ToLower(movingAI),
			tmx(`<layer name="Côté" width="3" height="2"><data encoding="csv">0,1,1,` + "\n0,0,1</data></layer>"),
			tmj(`{"type": "tilelayer", "name": "côté", "width": 3, "height": 2, "data": [0,1,1,` + "\n0,0,1]}"),
		} {
			if got := load(save(text), mapfile.Options{Layer: "côté"}); got != ".## ..#" {
				t.Errorf("%s: %q gives %s", name, text, got)
			}
		}
	}
}

func TestFaultsInTextMaps(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                                   "maps/m: the file is empty",
		"\n..\r\n.x\r\n":                        "maps/m:3:2: 'x' is not a tile",
		"..\n.\xe9":                             "maps/m:2:2: the file is not UTF-8",
		"..\n.\x1b":                             `maps/m:2:2: '\x1b' is not a tile`,
		"...\n..\n":                             "maps/m:2:3: this row has 2 tiles, but the first has 3",
		"version 1\n":                           "maps/m:1:1: this is a scenario file",
		"type hex\n":                            `maps/m:1:1: the type is "hex"`,
		"type octile\nheight 99999\n":           `maps/m:2:1: the height is "99999"`,
		"type octile\nmap\n.":                   "maps/m:2:1: the height and the width must come before map",
		"width 1\nwidth 1":                      "maps/m:2:1: width is given twice",
		movingAI + "...\n":                      "maps/m:4:1: the header says 3 x 2 tiles, but 3 x 3 follow",
		strings.Repeat(".\n", 4097):             "maps/m:4097:1: the map has more than 4096 rows",
		strings.Repeat(".", 4097):               "maps/m: the map is 4097 x 1 tiles",
		strings.Repeat("\n", 20<<20) + ".":      "maps/m: over the limit of 20 MB",
		strings.Replace(movingAI, "G", "#", -1): "maps/m:6:1: '#' is not a tile",
	} {
		if got := load(text, mapfile.Options{}); !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if _, err := mapfile.Load(filepath.Join(t.TempDir(), "none"), mapfile.Options{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file gives %v", err)
	}
}

func TestScenarios(t *testing.T) {
	path := filepath.Join(t.TempDir(), "s")
	read := func(text string) ([]mapfile.Scenario, error) {
		if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		return mapfile.LoadScenarios(path)
	}
	rows, err := read("\ufeffVersion 1\r\n0\tmy map.map\t9\t9\t1\t2\t3\t4\t2.5\r\n\r\n")
	if want := (mapfile.Scenario{Start: gridtest.Centre(1, 2), Goal: gridtest.Centre(3, 4), Length: 2.5}); err != nil || len(rows) != 1 || rows[0] != want {
		t.Errorf("got %v, %v", rows, err)
	}
	other, _ := grid.New(9, 10)
	if _, err := mapfile.LoadScenariosFor(path, other); err == nil || !strings.Contains(err.Error(), ":2:14: this row is for a map of 9 x 9 tiles, but the map is 9 x 10") {
		t.Errorf("a row for another map gives %v", err)
	}
	for text, want := range map[string]string{
		"0 m 9 9 1 2 3 4":      ":1:1: a row has 9 columns",
		"0 m 9 9 1 2 9 4 1":    `:1:13: "9" is not a whole number from 0 to 8`,
		"0 m 9 9 1 2 3 4 2,5":  `:1:17: "2,5" is not a length`,
		"0 m 9 9 1 2 3 4 +Inf": `:1:17: "+Inf" is not a length`,
	} {
		if _, err := read(text); err == nil || !strings.HasPrefix(err.Error(), path+want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzLoad(f *testing.F) {
	for _, seed := range []string{".#\n2.\n", movingAI, tmx(layersXML), tmj(layersJSON), tmx(chunksXML), tmj(chunksJSON), objectsXML, smallProject,
		level(tallTree, topRow("", nested, "1,0,0,1")+objects("walls", `<object gid="1" rotation="9"/><object><polygon points="0,0 9,0 0,9"/></object>`)),
	} {
		f.Add(seed, false)
	}
	for _, compression := range []string{"", "gzip", "zlib", "zstd"} {
		f.Add(tmx(packedXML(compression, pack(compression, 0, 1, 2, 3, 4, 5))), true)
	}
	f.Fuzz(func(t *testing.T, text string, named bool) {
		var o mapfile.Options
		if named {
			o = mapfile.Options{Property: "wall", CostLayer: "walls", Links: []string{"Road"}, Terrains: []string{"Mud"}}
		}
		if l, err := loadLevel(text, o); err == nil {
			l.Objects()
			l.Links()
		}
		got := load(text, o)
		drawn := strings.Trim(got, "#.23456789+ |") == ""
		if !drawn && (!strings.HasPrefix(got, "maps/m:") && !strings.HasPrefix(got, "sets/") || strings.ContainsFunc(got, unicode.IsControl)) {
			t.Errorf("the error has no place, or is not plain text: %q", got)
		}
	})
}
