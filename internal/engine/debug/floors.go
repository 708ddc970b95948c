package debug

import (
	"image"

	"github.com/throng/throng/grid"
)

// The floors of a map lie side by side on one plane. Grid and the places of a Body are those of the plane, so to draw
// one floor, draw the part of the plane that Floors gives for it. The engine's own calls and explanations give
// places within a floor, which OnPlane converts.

// Floors lists the tiles of each floor on the plane.
func (v View) Floors() (floors []image.Rectangle) {
	plane := v.Grid()
	for n := range plane.Floors().Count() {
		box := plane.FloorBox(n)
		floors = append(floors, image.Rect(box.Left, box.Top, box.Right+1, box.Bottom+1))
	}
	return floors
}

// Local is a point of the plane as users know it: its place on its floor, in tiles, and that floor.
func (v View) Local(point grid.Point) (at grid.Point, floor int) {
	return v.running().World.Floors.Local(point)
}

// OnPlane undoes Local, for a floor that exists.
func (v View) OnPlane(at grid.Point, floor int) grid.Point {
	return v.running().World.Floors.Place(at, floor)
}
