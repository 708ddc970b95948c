package tiles

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

// Legend says what the characters of a picture stand for.
type Legend struct {
	Symbols string  // ASCII
	Costs   []uint8 // of each symbol
	Hint    string  // the same in words
}

// Picture is the legend of an ASCII map.
var Picture = Legend{"#.123456789", []uint8{Wall, 1, 1, 2, 3, 4, 5, 6, 7, 8, 9}, "use # for a wall, . for open ground or 1 to 9 for a cost"}

// PictureError is a fault at a place in a picture, counted from 1.
type PictureError struct {
	Row, Column int
	Reason      string
}

func (e *PictureError) Error() string {
	return fmt.Sprintf("row %d, column %d: %s", e.Row, e.Column, e.Reason)
}

// FromRows reads a picture with one character a tile.
func FromRows(rows []string, legend *Legend) (*Map, error) {
	if len(rows) == 0 {
		return nil, CheckSize(0, 0)
	}
	var known [256]bool
	var costs [256]uint8
	for i, c := range []byte(legend.Symbols) {
		known[c], costs[c] = true, legend.Costs[i]
	}
	w := len(rows[0])
	for y, row := range rows {
		for x := range len(row) {
			if !known[row[x]] {
				c, _ := utf8.DecodeRuneInString(row[x:])
				return nil, &PictureError{y + 1, x + 1, fmt.Sprintf("%q is not a tile; %s", c, legend.Hint)}
			}
		}
		if len(row) != w {
			return nil, &PictureError{y + 1, min(len(row), w) + 1, fmt.Sprintf("this row has %d tiles, but the first has %d", len(row), w)}
		}
	}
	return New(w, len(rows), func(x, y int) uint8 { return costs[rows[y][x]] })
}

// FromRowsWith is FromRows for a picture in which further characters stand for open ground with a terrain.
func FromRowsWith(rows []string, legend *Legend, terrains map[rune]string) (*Map, error) {
	wider, bare := *legend, make([]string, len(rows))
	if len(terrains) > 0 {
		wider.Hint += fmt.Sprintf(", or the symbol of a terrain: one of %q", string(slices.Sorted(maps.Keys(terrains))))
	}
	for y, row := range rows {
		bare[y] = strings.Map(func(c rune) rune {
			if terrains[c] != "" {
				return '.'
			}
			return c
		}, row)
	}
	m, err := FromRows(bare, &wider)
	for y := 0; y < len(rows) && err == nil && len(terrains) > 0; y++ {
		for x, c := range []rune(rows[y]) {
			var id TerrainID
			if id, err = m.TerrainNamed(terrains[c]); err != nil {
				return nil, err
			}
			m.SetTerrain(x, y, id)
		}
	}
	return m, err
}
