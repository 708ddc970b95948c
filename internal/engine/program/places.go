package program

import (
	"github.com/throng/throng/defs"
	"github.com/throng/throng/grid"
)

// Place is the point of the plane for a place of the config. One on a floor that the map lacks is off the map.
func (p *Program) Place(at defs.Point) grid.Point {
	if !p.Floors.Has(at.Floor) {
		return grid.Point{X: -grid.MaxSide, Y: -grid.MaxSide}
	}
	return p.Floors.Place(grid.Point{X: at.X, Y: at.Y}, at.Floor)
}

// Points converts a route.
func (p *Program) Points(route defs.Route) []grid.Point {
	points := make([]grid.Point, len(route))
	for i, at := range route {
		points[i] = p.Place(at)
	}
	return points
}

// Written is a point of the plane as a config would write it.
func (p *Program) Written(point grid.Point) defs.Point {
	at, floor := p.Floors.Local(point)
	return defs.Point{X: at.X, Y: at.Y, Floor: floor}
}
