package border

import (
	"cmp"

	"github.com/throng/throng/grid"
	"github.com/throng/throng/internal/engine/state"
)

// Layout cuts a map into rectangles of nearly one size, along the edges of tiles. Zones are numbered in
// reading order. All floors are cut alike, so Width and Height are those of the largest, and places are within a floor.
type Layout struct{ Columns, Rows, Width, Height int }

// Zones is the number of zones.
func (l Layout) Zones() int { return l.Columns * l.Rows }

// Area is a rectangle that includes its least corner and not its greatest.
type Area struct{ Min, Max grid.Point }

func (a Area) grown(by float32) Area {
	return Area{grid.Point{X: a.Min.X - by, Y: a.Min.Y - by}, grid.Point{X: a.Max.X + by, Y: a.Max.Y + by}}
}

func (a Area) holds(p grid.Point) bool {
	return a.Min.X <= p.X && p.X < a.Max.X && a.Min.Y <= p.Y && p.Y < a.Max.Y
}

// Area is the part of the map that is a zone's.
func (l Layout) Area(zone int) Area {
	corner := func(column, row int) grid.Point {
		return grid.Point{X: float32(column * l.Width / l.Columns), Y: float32(row * l.Height / l.Rows)}
	}
	column, row := zone%l.Columns, zone/l.Columns
	return Area{corner(column, row), corner(column+1, row+1)}
}

// At is the zone of a place on the map.
func (l Layout) At(p grid.Point) int {
	part := func(at float32, parts, size int) int { return ((int(at)+1)*parts - 1) / size }
	return part(p.Y, l.Rows, l.Height)*l.Columns + part(p.X, l.Columns, l.Width)
}

// Neighbours lists, in order, the zones that share an edge or a corner with one.
func (l Layout) Neighbours(zone int) (zones []int) {
	column, row := zone%l.Columns, zone/l.Columns
	for y := max(row-1, 0); y <= min(row+1, l.Rows-1); y++ {
		for x := max(column-1, 0); x <= min(column+1, l.Columns-1); x++ {
			if other := y*l.Columns + x; other != zone {
				zones = append(zones, other)
			}
		}
	}
	return zones
}

// toward is the next zone on the way from one to another.
func (l Layout) toward(from, to int) int {
	return from + cmp.Compare(to%l.Columns, from%l.Columns) + l.Columns*cmp.Compare(to/l.Columns, from/l.Columns)
}

// withinFloor is the place by which a point of the plane falls to a zone.
func withinFloor(w *state.World, p grid.Point) grid.Point {
	at, _ := w.Floors.Local(p)
	return at
}

// placeOf is withinFloor for where an actor stands.
func placeOf(r state.Row) grid.Point { return withinFloor(r.Table.W, r.Position()) }
