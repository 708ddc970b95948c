package grid

import (
	"fmt"

	"github.com/throng/throng/internal/base/fmath"
	"github.com/throng/throng/internal/space/tiles"
)

// New returns a grid of Open tiles. Each side must be 1 to MaxSide.
func New(w, h int) (*Grid, error) { return FromFunc(w, h, func(int, int) Cost { return Open }) }

// FromFunc returns a grid whose tiles are given by cost, which it calls once for each, row by row.
func FromFunc(w, h int, cost func(x, y int) Cost) (*Grid, error) {
	if cost == nil {
		panic("grid: FromFunc needs a cost function")
	}
	m, err := tiles.New(w, h, func(x, y int) uint8 { return uint8(cost(x, y)) })
	return (*Grid)(m), err
}

// FromRows reads a picture, top row first: '#' is a wall, '.' is open, and 1 to 9 are costs.
func FromRows(rows []string) (*Grid, error) {
	m, err := tiles.FromRows(rows, &tiles.Picture)
	return (*Grid)(m), err
}

// Random returns a grid in which each tile is a wall with a chance of walls, from 0 to 1. The same
// arguments give the same grid everywhere.
func Random(w, h int, walls float32, seed uint64) (*Grid, error) {
	if !(walls >= 0 && walls <= 1) {
		return nil, fmt.Errorf("the share of walls is %v, but must be 0 to 1", walls)
	}
	salt := fmath.HashString("walls")
	return FromFunc(w, h, func(x, y int) Cost {
		if fmath.Random(seed, salt, uint32(x), uint32(y), 0) < walls {
			return Wall
		}
		return Open
	})
}

// FromRowsWith is FromRows for a picture in which further characters stand for open ground with a terrain.
func FromRowsWith(rows []string, terrains map[rune]string) (*Grid, error) {
	m, err := tiles.FromRowsWith(rows, &tiles.Picture, terrains)
	return (*Grid)(m), err
}
