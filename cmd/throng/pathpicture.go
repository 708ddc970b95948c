package main

import (
	"fmt"
	"image"
	"io"

	"github.com/throng/throng/grid"
)

// pictureSide is the most characters across or down that a path is drawn in.
const pictureSide = 100

// drawPath draws a path from S to G. Of a large map it shows the part around the path, shrunk if need be.
func drawPath(w io.Writer, tiles *grid.Grid, path []grid.Point) {
	width, height := tiles.Size()
	whole := image.Rect(0, 0, width, height)
	view := whole
	if max(width, height) > pictureSide {
		view = image.Rectangle{}
		for _, p := range path {
			view = view.Union(image.Rect(-4, -4, 5, 5).Add(tileOf(p)).Intersect(whole))
		}
	}
	shrink := (max(view.Dx(), view.Dy()) + pictureSide - 1) / pictureSide
	var rows [][]byte
	for y := view.Min.Y; y < view.Max.Y; y += shrink {
		var row []byte
		for x := view.Min.X; x < view.Max.X; x += shrink {
			row = append(row, tileMark(tiles, image.Rect(x, y, x+shrink, y+shrink).Intersect(view)))
		}
		rows = append(rows, row)
	}
	mark := func(p grid.Point, c byte) {
		at := tileOf(p).Sub(view.Min).Div(shrink)
		rows[at.Y][at.X] = c
	}
	for _, p := range path {
		mark(p, '*')
	}
	mark(path[0], 'S')
	mark(path[len(path)-1], 'G')
	if view != whole || shrink > 1 {
		fmt.Fprintf(w, "Tiles %d %d to %d %d, with %d x %[5]d to a character:\n", view.Min.X, view.Min.Y, view.Max.X-1, view.Max.Y-1, shrink)
	}
	for _, row := range rows {
		fmt.Fprintf(w, "%s\n", row)
	}
}

func tileOf(p grid.Point) image.Point { return image.Pt(int(p.X), int(p.Y)) }

// tileMark is # for a block that is mostly wall, and otherwise its highest cost: '.', a digit, or + above 9.
func tileMark(tiles *grid.Grid, block image.Rectangle) byte {
	walls, highest := 0, grid.Open
	for y := block.Min.Y; y < block.Max.Y; y++ {
		for x := block.Min.X; x < block.Max.X; x++ {
			highest = max(highest, tiles.At(x, y))
			if tiles.At(x, y) == grid.Wall {
				walls++
			}
		}
	}
	if 2*walls >= block.Dx()*block.Dy() {
		return '#'
	}
	return ".23456789+"[min(highest, 10)-1]
}
