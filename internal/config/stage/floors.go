package stage

import (
	"fmt"

	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
	"github.com/throng/throng/grid/mapfile"
	"github.com/throng/throng/internal/space/tiles"
)

func (s *Stage) plane() *tiles.Map { return (*tiles.Map)(s.Grid) }

// Place is the point of the plane for a place on a floor that exists.
func (s *Stage) Place(at defs.Point) grid.Point {
	return s.plane().Floors().Place(grid.Point{X: at.X, Y: at.Y}, at.Floor)
}

// pointOn is one of an object's places, as a config has it.
func pointOn(o *mapfile.Object, p grid.Point) defs.Point {
	return defs.Point{X: p.X, Y: p.Y, Floor: o.Floor}
}

// floorOf is the floor that an entry of the scene is scattered over.
func floorOf(actor *defs.Actor) int {
	if actor.Floor == nil {
		return 0
	}
	return *actor.Floor
}

// describeFloor gives, say, "floor 1, which is 20 x 10".
func (s *Stage) describeFloor(floor int) string {
	name, size := "the map", s.plane().FloorBox(floor).Size()
	if s.Grid.Floors() > 1 {
		name = fmt.Sprintf("floor %d", floor)
	}
	return fmt.Sprintf("%s, which is %d x %d", name, size.Width, size.Height)
}

func (s *Stage) checkOnMap(at defs.Point) error {
	if size := s.plane().FloorBox(at.Floor).Size(); at.X < 0 || at.Y < 0 || at.X >= float32(size.Width) || at.Y >= float32(size.Height) {
		return fmt.Errorf("%s is off %s", describePoint(at), s.describeFloor(at.Floor))
	}
	return nil
}

func describePoint(at defs.Point) string {
	if at.Floor > 0 {
		return fmt.Sprintf("[%v, %v, %d]", at.X, at.Y, at.Floor)
	}
	return fmt.Sprintf("[%v, %v]", at.X, at.Y)
}
