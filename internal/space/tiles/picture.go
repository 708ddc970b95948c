package tiles

import (
	"fmt"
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
